package fault_test

import (
	"encoding/json"
	"encoding/xml"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"pgregory.net/rapid"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func TestMain(m *testing.M) {
	// Flags on the command line are parsed later, and win.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true", "rapid.checks": "60"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

var (
	memberNames = []string{"name", "size", "status", "tags", "rules", "key", "value", "nextToken"}
	someTexts   = []string{"", "on", "Off", "7", "0.5", "false", "a/b <é> \"q\"\n", "www.example.com", "2040-01-02T03:04:05Z", "1h", "::1", "hunter2"}
)

func jsonValue(t *rapid.T, depth int) string {
	var parts []string
	switch choice := rapid.IntRange(0, min(6, 2+4*depth)).Draw(t, "kind"); choice {
	case 0:
		return rapid.SampledFrom([]string{"null", "true", "false", "0", "12", "1.5"}).Draw(t, "scalar")
	case 1, 2:
		return quote(rapid.SampledFrom(someTexts).Draw(t, "text"))
	case 3, 4:
		for range rapid.IntRange(0, 3).Draw(t, "items") {
			parts = append(parts, jsonValue(t, depth-1))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case 5:
		return quote(jsonObject(t, depth-1))
	}
	return jsonObject(t, depth-1)
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

func someNames(t *rapid.T) []string {
	return rapid.SliceOfNDistinct(rapid.SampledFrom(memberNames), 0, 4, rapid.ID).Draw(t, "names")
}

func jsonObject(t *rapid.T, depth int) string {
	var members []string
	for _, name := range someNames(t) {
		members = append(members, quote(name)+": "+jsonValue(t, depth))
	}
	return "{" + strings.Join(members, ",") + "}"
}

func xmlElement(t *rapid.T, name string, depth int) string {
	var content strings.Builder
	switch rapid.IntRange(0, min(4, 1+3*depth)).Draw(t, "kind") {
	case 0:
		_ = xml.EscapeText(&content, []byte(rapid.SampledFrom(someTexts).Draw(t, "text")))
	case 1:
		_ = xml.EscapeText(&content, []byte(jsonValue(t, 1)))
	case 2:
		for range rapid.IntRange(1, 3).Draw(t, "items") {
			content.WriteString(xmlElement(t, "item", depth-1))
		}
	default:
		for _, member := range someNames(t) {
			content.WriteString(xmlElement(t, member, depth-1))
		}
	}
	return fmt.Sprintf("<%s>%s</%[1]s>", name, &content)
}

// someRun creates, reads and updates a thing whose answers are random.
func someRun(t *rapid.T) run {
	answer := func() string { return jsonObject(t, 2) }
	if rapid.Bool().Draw(t, "xml") {
		answer = func() string { return "<R>" + xmlElement(t, "Thing", 3) + xmlElement(t, "nextToken", 0) + "</R>" }
	}
	first, second := answer(), answer()
	return run{
		calls: []cassette.Call{
			call(creating, post(first, first), get(first), get(first)),
			call(reading, get(first)),
			call(updating, exchange("PUT", "/things/one", second, 200, answer()), get(second)),
		},
		known: fault.Subject{
			Config: someTexts, Secrets: []string{"hunter2"}, MapAttributes: []string{"tags", "labels"},
			Attributes: []string{"name", "size", "limits"}, Blocks: []string{"limits"},
		},
	}
}

func TestEveryFaultIsValidFiresAndGivesTheSameBytes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, r := NewGomegaWithT(t), someRun(t)
		faults, keys := r.all(), map[string]bool{}
		g.Expect(r.all()).To(Equal(faults))
		for _, f := range faults {
			g.Expect(f.Validate()).To(Succeed())
			g.Expect(keys[f.Key()]).To(BeFalse(), "%s comes twice", f)
			keys[f.Key()] = true
			g.Expect(f.Basis != "" || f.Fairness != fault.Assumed).To(BeTrue(), "%s names no assumption", f)

			replies, changes := r.replay(r.callOf(f), f)
			again, _ := r.replay(r.callOf(f), f)
			g.Expect(changes[0].ServedAnswer).NotTo(Equal(changes[0].RecordedAnswer), "%s did nothing", f)
			g.Expect(again).To(Equal(replies))
			for _, reply := range replies {
				if data := reply.Response.Body; !json.Valid(data) {
					g.Expect(xml.Unmarshal(data, new(struct{}))).To(Succeed(), "%s gave %s", f, data)
				}
			}
		}
	})
}

func TestAFaultChangesOnlyWhatItAddresses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, r := NewGomegaWithT(t), someRun(t)
		for _, f := range r.all() {
			if f.Path == "" || f.Kind == fault.Paginate {
				continue
			}
			path, _ := body.ParsePath(f.Path)
			replies, _ := r.replay(r.callOf(f), f)
			for _, reply := range replies {
				if reply.Recorded.Request.Operation() != f.Request {
					continue
				}
				recorded, _ := body.Parse("", reply.Recorded.Response.Body)
				served, _ := body.Parse("", reply.Response.Body)
				if f.Kind == fault.Reformat {
					g.Expect(served.Canonical()).To(Equal(recorded.Canonical()), "%s", f)
				} else {
					g.Expect(valuesOutside(served, path)).To(Equal(valuesOutside(recorded, path)), "%s", f)
				}
			}
		}
	})
}

// valuesOutside lists the texts that are neither at, above nor below a path.
func valuesOutside(root *body.Node, path body.Path) []string {
	if last := len(path) - 1; last >= 0 && path[last].IsItem {
		// An item that is taken out moves those after it.
		path = path[:last]
	}
	// In XML, [*] also leads to an element that is alone.
	addressed := map[*body.Node]bool{}
	for _, n := range root.Find(path) {
		for _, below := range n.Walk() {
			addressed[below] = true
		}
	}
	var values []string
	for at, n := range root.Walk() {
		if n.Content().IsScalar() && !addressed[n] && !at.Contains(path) && n.Text() != "" {
			values = append(values, at.String()+"="+n.Text())
		}
	}
	return values
}
