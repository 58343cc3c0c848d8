package report_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/report"
)

type format func(io.Writer, finding.Report) error

func plainText(w io.Writer, r finding.Report) error { return report.Text(w, r, report.Options{}) }

func formats() map[string]format {
	return map[string]format{
		"text": plainText, "json": report.JSON, "junit": report.JUnit,
		"html": report.HTML, "markdown": report.Markdown, "annotations": report.Annotations,
	}
}

func render(t *testing.T, write format, r finding.Report) string {
	t.Helper()
	var out strings.Builder
	NewWithT(t).Expect(write(&out, r)).To(Succeed())
	return out.String()
}

func of(findings ...finding.Finding) finding.Report { return finding.Report{Findings: findings} }

func withStatus(f finding.Finding, status finding.Status) finding.Finding {
	if f.Status = status; status == finding.Known {
		f.Reason = "https://tracker.example/17"
	}
	return f
}

func replayed(f finding.Finding, outcome finding.Outcome, runs int) finding.Replay {
	p := finding.Replay{Finding: f, Outcome: outcome, Counts: map[finding.Outcome]int{outcome: runs}}
	if outcome == finding.Inconclusive {
		p.Why = "the fault did not fire\nrecord the scenario again"
	}
	return p
}

func bug() finding.Finding {
	answer := `200 OK
{"name":"public","format":"DOCKER","mode":"VIRTUAL","createTime":"2024-05-01T10:00:00Z","labels":{"team":"build"},` +
		`"mirror":{"upstreams":[%s,%s]},"size":"0","region":"north","tier":"standard","updateTime":"2024-05-01T10:00:00Z"}`
	east, west := `{"id":"east","priority":10}`, `{"id":"west","priority":20}`
	return finding.Finding{
		ID: "3f9c1a7e", Check: finding.InconsistentFinalPlan, Verdict: finding.Bug, Status: finding.New,
		Resource: "shop_repository.public", Type: "shop_repository", Attribute: "mirror.upstreams",
		Impact:  "Apply stops after the plan was approved",
		Message: `.upstreams[1].id was "west", but now "east"`,
		Cause:   "a list whose order is ignored in the diff only while all its values are known",
		Faults: []finding.Injected{{
			Kind: fault.Reorder, Variant: "reverse", Resource: "shop_repository.public", Phase: "create/replan",
			Path: "$.mirror.upstreams", Fairness: fault.Assumed, Basis: "the order of this list has no meaning",
			Change: fault.Change{
				Request: "GET shop.example/v1/repositories/public", Recorded: "[east, west]", Served: "[west, east]",
				RecordedAnswer: fmt.Sprintf(answer, east, west), ServedAnswer: fmt.Sprintf(answer, west, east),
			},
		}, {
			Kind: fault.LateValue, Resource: "shop_repository.public", Phase: "create/replan",
			Path: "upstreams[0].repository", Fairness: fault.Fair,
		}},
		Trail: []finding.Call{
			{Phase: "create/apply", Action: "create", Resource: "shop_repository.public", Requests: []finding.Request{
				{Line: "POST shop.example/v1/repositories", Status: 201}, {Line: "GET shop.example/v1/repositories/public", Status: 200},
			}},
			{Phase: "create/replan", Action: "read", Resource: "shop_repository.public", Requests: []finding.Request{
				{Line: "GET shop.example/v1/repositories/public", Status: 200, Faulted: true},
			}},
		},
		Seen: 2, Runs: 2, Versions: []string{"terraform 1.15.5", "example/shop 5.29.1"},
		Scenario: "scenarios/mirror", Case: "cases/3f9c1a7e.yaml",
		Command: []string{"tfchaos", "replay", "scenarios/mirror/cases/3f9c1a7e.yaml"},
	}
}

func suspect(id string) finding.Finding {
	answer := "200 OK\n<Queue><Name>orders</Name><Owner><Host>%s</Host></Owner><Tags/></Queue>"
	return finding.Finding{
		ID: id, Check: finding.PerpetualDiff, Verdict: finding.Suspect, Status: finding.New,
		Resource: "shop_queue.orders", Type: "shop_queue", Attribute: "host",
		Impact: "Every plan shows a change", Message: `~ host = "MQ.EXAMPLE" -> "mq.example"`,
		Faults: []finding.Injected{{
			Kind: fault.Case, Variant: "upper", Resource: "shop_queue.orders", Phase: "create/replan",
			Path: "$.Owner.Host", Fairness: fault.Assumed, Basis: "letter case has no meaning in a host name",
			Change: fault.Change{
				Request: "POST shop.example/ GetQueue", Recorded: "mq.example", Served: "MQ.EXAMPLE",
				RecordedAnswer: fmt.Sprintf(answer, "mq.example"), ServedAnswer: fmt.Sprintf(answer, "MQ.EXAMPLE"),
			},
		}},
		Seen: 2, Runs: 2, Scenario: "scenarios/mirror", Case: finding.CasePath(id),
	}
}

func blamed() finding.Finding {
	return finding.Finding{
		ID: "b1a3ed00", Check: finding.Error, Verdict: finding.Bug, Status: finding.New,
		Resource: "shop_server.web", Type: "shop_server", Impact: "Apply fails",
		Message:      "Error reading the image\n\n\tcannot unmarshal string into a map",
		Consequences: []string{"shop_server.web is left tainted"},
		Blame: &finding.Injected{
			Kind: fault.Omit, Resource: "shop_server.web", Path: "$.properties", Fairness: fault.Hostile,
			Change: fault.Change{
				Request: "GET shop.example/images/7", Recorded: `"{'a': 'b'}"`, Served: "nothing",
				RecordedAnswer: "200 OK\n" + `{"properties":"{'a': 'b'}","id":7}`, ServedAnswer: "200 OK\n" + `{"id":7}`,
			},
		},
		Scenario: "scenarios/server", Case: "cases/b1a3ed00.yaml",
	}
}

func linted() finding.Finding {
	return finding.Finding{
		ID: "11e7ed00", Check: finding.ReservedName, Verdict: finding.Bug, Status: finding.New,
		Resource: "shop_pool.main", Type: "shop_pool", Attribute: "count",
		Impact:   "Terraform takes this value as its own, and the provider never gets it",
		Location: &finding.Location{File: "modules/pool/main.tf", Line: 12},
		Remedy:   "move it into a block named _\n_ {\n  count = 3\n}",
	}
}

// nightly has one of everything.
func nightly() finding.Report {
	var grid []finding.Cell
	kinds := []fault.Kind{
		fault.Reorder, fault.LateValue, fault.SingleQuote, fault.Reformat, fault.Respell, fault.Case, fault.Empty, fault.Default,
		fault.Extra, fault.Omit, fault.Retype, fault.NotFound, fault.Stale, fault.Paginate, fault.Error,
	}
	for _, resource := range []string{"shop_repository.public", "shop_queue.orders", `shop_repository.proxy["east"]`, "shop_key.main"} {
		for i, kind := range kinds {
			if n := i + len(resource); n%4 != 0 {
				grid = append(grid, finding.Cell{Resource: resource, Kind: kind, Absorbed: n * 7 % 23, Expected: n % 3 / 2 * 12})
			}
		}
	}
	grid = append(grid,
		finding.Cell{Resource: "shop_repository.public", Kind: fault.Reorder, Found: 2},
		finding.Cell{Resource: "shop_queue.orders", Kind: fault.Case, Found: 1},
		finding.Cell{Resource: "shop_key.main", Kind: fault.Error, Inconclusive: 4},
	)
	return finding.Report{
		Findings: []finding.Finding{
			bug(), withStatus(blamed(), finding.Fixed), linted(), suspect("5a5bec70"), withStatus(suspect("0ddba110"), finding.Known),
		},
		Replays: []finding.Replay{
			replayed(withStatus(suspect("90e90e00"), finding.Known), finding.Gone, 1),
			replayed(withStatus(suspect("d0b7d0b7"), finding.Known), finding.Inconclusive, 1),
		},
		Scenarios: []finding.Scenario{
			{Dir: "scenarios/mirror", Grid: grid},
			{Dir: "scenarios/old", Error: "scenarios/old/cassette.yaml:4: unknown field \"exchange\"\nrecord it again"},
		},
		Stats: finding.Stats{
			FaultsTotal: 412, FaultsJudged: 408, Inconclusive: 4, Rounds: 3, Seconds: 6.1,
			Reasons: map[string]int{"a request is not in the cassette": 3, "the provider was killed": 1},
		},
		Seed: 1<<63 + 42,
	}
}
