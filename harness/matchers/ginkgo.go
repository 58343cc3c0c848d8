package matchers

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/onsi/ginkgo/v2"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/internal/regression"
)

// A Case is the parameter of an entry that [Entries] made.
type Case struct {
	finding.Finding
	// Err is set, and nothing else, if the cases could not be read. Replay returns it.
	Err error
}

// Replay runs the case once, with the real CLI and fresh providers.
func (c Case) Replay(ctx context.Context, tools harness.Tools) (finding.Report, error) {
	if c.Err != nil {
		return finding.Report{}, c.Err
	}
	return harness.Replay(ctx, []string{regression.File(c.Finding)}, harness.ReplayOptions{Tools: tools})
}

// Entries returns a table entry for each case at the paths, as [harness.Load]
// takes them. Each is labelled with its scenario's name, id, status, verdict,
// check and kinds of fault. Cases that cannot be read, or none at all, give one
// entry that fails.
func Entries(paths ...string) []ginkgo.TableEntry {
	cases, err := harness.Load(paths...)
	if err == nil && len(cases) == 0 {
		err = fmt.Errorf("there is no case in %s: `tfchaos fuzz` saves them", strings.Join(paths, ", "))
	}
	caller := ginkgo.Offset(1)
	if err != nil {
		return []ginkgo.TableEntry{ginkgo.Entry("reads its cases", caller, Case{Err: err})}
	}
	entries := make([]ginkgo.TableEntry, len(cases))
	for i, c := range cases {
		title := strings.Join(strings.Fields(fmt.Sprintln(filepath.ToSlash(c.Scenario), c.ID, c.Check, c.Resource, c.Attribute)), " ")
		entries[i] = ginkgo.Entry(title, caller, labels(c), Case{Finding: c})
	}
	return entries
}

func labels(c finding.Finding) ginkgo.Labels {
	labels := ginkgo.Labels{c.ID, string(c.Status), string(c.Verdict), string(c.Check)}
	for _, injected := range c.Faults {
		labels = append(labels, string(injected.Kind))
	}
	dir, _ := filepath.Abs(c.Scenario) // Loading has resolved it once.
	// Ginkgo refuses a label that holds an operator of its filters.
	name := strings.FieldsFunc(filepath.Base(dir), func(r rune) bool { return strings.ContainsRune("&|!,()/: ", r) })
	if len(name) > 0 {
		labels = append(labels, strings.Join(name, "-"))
	}
	return labels
}

// Fuzz is [harness.Fuzz] for a spec. Unless the options say otherwise, it has
// Ginkgo's seed, so that `ginkgo --seed N` repeats it.
func Fuzz(ctx context.Context, dir string, options harness.FuzzOptions) (finding.Report, error) {
	options.Seed = cmp.Or(options.Seed, uint64(ginkgo.GinkgoRandomSeed()))
	return harness.Fuzz(ctx, []string{dir}, options)
}
