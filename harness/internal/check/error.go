package check

import (
	"fmt"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/internal/value"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

var failure = Definition{
	Name:   finding.Error,
	Broken: "plan, apply or destroy fails; that is expected of the fault error",
	Fair:   finding.Bug, Assumed: finding.Suspect, Hostile: finding.Expected,
	cause: "the provider's plan or state is one that Terraform cannot use.",
	find: func(run Run) []symptom {
		symptoms := eachCall(failedCall)(run)
		for _, c := range run.Complaints {
			if c.Summary != finalPlanSummary && c.Summary != resultSummary {
				symptoms = append(symptoms, symptom{
					address: c.Address, resourceType: c.Type, subject: gist(c.Summary, nil),
					impact: "The run fails", message: c.Summary + ": " + c.Detail,
				})
			}
		}
		return symptoms
	},
}

func failedCall(_ Run, call *Call) (symptom, bool) {
	if len(call.Errors) == 0 || call.Panic != "" || call.Hung {
		return symptom{}, false
	}
	impact := call.activity() + " fails"
	if call.Action == cassette.Create && !call.State.IsNull() {
		impact += " and leaves the resource tainted"
	}
	s := call.symptom(impact, strings.Join(call.Errors, "\n"))
	s.cause = call.whyFailed()
	s.subject = gist(call.Errors[0], slices.Concat(value.Strings(call.Config), value.Strings(call.Prior), value.Strings(call.State)))
	return s, true
}

func (c *Call) whyFailed() string {
	switch {
	case c.LastStatus == 0:
		return "the provider fails before it sends a request."
	case c.LastStatus >= http.StatusBadRequest:
		return fmt.Sprintf("the API refused the request with %d; the configuration may be at fault, and not the provider.", c.LastStatus)
	}
	return "the provider cannot use the API's last answer."
}

// particulars matches what is in brackets or quotes, and words with digits or slashes.
var particulars = regexp.MustCompile(`\([^()]*\)|"[^"]*"|\S*[\d/]\S*`)

// decodedField matches a JSON decoder's path to a field, which depends on the Go release that built the provider.
var decodedField = regexp.MustCompile(`Go struct field \S+`)

// gist returns a message without its ids, names and numbers.
func gist(message string, names []string) string {
	message = decodedField.ReplaceAllStringFunc(message, func(field string) string { return "field" + strings.ToLower(path.Ext(field)) })
	words := strings.Fields(particulars.ReplaceAllString(message, ""))
	return strings.Join(slices.DeleteFunc(words, func(word string) bool {
		return slices.Contains(names, strings.Trim(word, ".,:;'`"))
	}), " ")
}
