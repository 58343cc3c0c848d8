package report_test

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/report"
)

func TestScreenOfABug(t *testing.T) {
	NewWithT(t).Expect(report.Screen(bug())).To(Equal(`BUG 3f9c1a7e  inconsistent final plan
  shop_repository.public  .mirror.upstreams

  Apply stops after the plan was approved, when both happen:
  1. reorder     GET shop.example/v1/repositories/public
                 $.mirror.upstreams
                 recorded [east, west]   served [west, east]
  2. late-value  upstreams[0].repository is not known until apply

  Terraform: .upstreams[1].id was "west", but now "east"
  Likely cause: a list whose order is ignored in the diff only while all its values are known.
  Seen 2 of 2 times · terraform 1.15.5 · example/shop 5.29.1

  tfchaos replay scenarios/mirror/cases/3f9c1a7e.yaml
`))
}

func TestScreenOfAFailedRecording(t *testing.T) {
	NewWithT(t).Expect(report.Screen(blamed())).To(Equal(`BUG b1a3ed00  error
  shop_server.web

  Apply fails, with no fault: the recorded answers are enough.
  The failure ends with this change, which points to its cause:
  1. omit  GET shop.example/images/7
           $.properties
           recorded "{'a': 'b'}"   served nothing

  Terraform: Error reading the image

                 cannot unmarshal string into a map
  Also: shop_server.web is left tainted.

  tfchaos replay scenarios/server/cases/b1a3ed00.yaml
`))
}

func TestScreenOfAReservedName(t *testing.T) {
	NewWithT(t).Expect(report.Screen(linted())).To(Equal(`BUG 11e7ed00  reserved name
  modules/pool/main.tf:12  shop_pool.main  .count

  Terraform takes this value as its own, and the provider never gets it.

  Remedy: move it into a block named _
          _ {
            count = 3
          }
`))
}

func TestScreenSaysWhenAndWhereAFaultStrikes(t *testing.T) {
	f := bug()
	f.Check = finding.Crash
	call := fault.Fault{Resource: f.Resource, Phase: "create/apply", Action: "create", Request: "GET /things/{id}"}
	once, later, elsewhere := call, call, call
	once.Kind, once.Once, once.Fairness, once.Basis = fault.NotFound, 2, fault.Fair, "the provider retries it at another read"
	later.Kind, later.From = fault.Reorder, 3
	elsewhere.Kind, elsewhere.Variant, elsewhere.Resource = fault.Error, "503", "shop_key.main"
	f.Faults = []finding.Injected{{Fault: once}, {Fault: later}, {Fault: elsewhere}}
	NewWithT(t).Expect(report.Screen(f)).To(And(
		ContainSubstring(`when all 3 happen:
  1. not-found  GET /things/{id}, only answer 2 (create in create/apply)
  2. reorder    GET /things/{id}, from answer 3 on (create in create/apply)
  3. error      GET /things/{id}, for shop_key.main
                503
`),
		ContainSubstring("  Provider: "),
		ContainSubstring("  Fair: the provider retries it at another read.\n"),
	))
}

func TestTextOfAWholeRun(t *testing.T) {
	g := NewWithT(t)
	text := render(t, plainText, nightly())
	g.Expect(regexp.MustCompile(`(?m)^[A-Z]{3,}\b`).FindAllString(text, -1)).
		To(Equal([]string{"BUG", "BUG", "BUG", "SUSPECT", "KNOWN", "FIXED", "INCONCLUSIVE", "ERROR"}))
	g.Expect(text).To(HavePrefix(report.Screen(bug())))
	g.Expect(text).To(ContainSubstring("  shop_server.web\n  This has come back: its case is marked fixed.\n"))
	g.Expect(text).To(HaveSuffix(`
KNOWN 0ddba110  perpetual diff  shop_queue.orders  .host  https://tracker.example/17

FIXED 1 of 1  90e90e00  perpetual diff  shop_queue.orders  .host
  This known case has gone. To guard the fix, set its status to fixed in
  scenarios/mirror/cases/90e90e00.yaml
INCONCLUSIVE 1 of 1  d0b7d0b7  perpetual diff  shop_queue.orders  .host
  the fault did not fire
  record the scenario again

ERROR scenarios/old could not run
  scenarios/old/cassette.yaml:4: unknown field "exchange"
  record it again

Failed: 3 bugs, 1 suspect, 1 back after a fix, 1 known, 1 case inconclusive, 1 known case gone, 1 scenario could not run
408 of 412 faults judged · 6.1 s · 3 random rounds · seed 9223372036854775850
4 faults inconclusive
  3 × a request is not in the cassette
  1 × the provider was killed
`))
}

func TestSuspectsAreBriefAndCanBeSettled(t *testing.T) {
	g := NewWithT(t)
	var r finding.Report
	for i := range 12 {
		r.Findings = append(r.Findings, suspect(fmt.Sprintf("%08x", i)))
	}
	text := render(t, plainText, r)
	g.Expect(strings.Count(text, "\n")).To(BeNumerically("<=", 12*15))
	g.Expect(strings.Count(text, "tfchaos replay")).To(Equal(1))
	g.Expect(strings.Count(text, "Assumes: letter case has no meaning in a host name.")).To(Equal(12))
	for line := range strings.Lines(r.Findings[0].Faults[0].Settle()) {
		g.Expect(strings.Count(text, "    "+line)).To(BeNumerically(">=", 12), line)
	}

	r.FailOn = finding.Suspect
	g.Expect(render(t, plainText, r)).To(HavePrefix(report.Screen(r.Findings[0])))
}

func TestACrashSuspectFitsTheScreen(t *testing.T) {
	f := suspect("5a5bec70")
	f.Check, f.Attribute, f.Impact = finding.Crash, "", "Plan stops because the provider crashes"
	f.Message = "panic: interface conversion: interface {} is string, not map[string]interface {}\n" +
		"in queues.flattenQueueDeliveryPolicyRetryScheduleBackoffSettings (resource_shop_queue_delivery_policy.go:1460)"
	f.Command = []string{"tfchaos", "replay", "scenarios/mirror/cases/5a5bec70.yaml", "--cli", "/opt/terraform", "--plugin-dir", "/var/cache/terraform/mirror"}
	f.Faults = []finding.Injected{{
		Kind: fault.Retype, Resource: f.Resource, Path: "$.backoff", Fairness: fault.Hostile, Once: 1, Action: "read", Phase: "create/replan",
		Change: fault.Change{
			Request:  "GET shop.example/v1/organisations/example-organisation/projects/example-project/regions/north/queues/orders",
			Recorded: `{"first":"1s","longest":"600s","factor":2}`, Served: `"{\"first\":\"1s\",\"longest\":\"600s\"}"`,
		},
	}}
	NewWithT(t).Expect(render(t, plainText, of(f))).To(Equal(`SUSPECT 5a5bec70  crash  shop_queue.orders
  Plan stops because the provider crashes, when this happens:
  1. retype  GET shop.example/v1/…/projects/example-project/regions/north/queues/orders
             only answer 1 (read in create/replan)
             $.backoff
             recorded {"first":"1s","longest":"600s","factor":2}
             served   "{\"first\":\"1s\",\"longest\":\"600s\"}"
  Provider: panic: interface conversion: interface {} is string, not map[string]interface {}
    in queues.flattenQueueDeliveryPolicyRetryScheduleBackoffSettings
    (resource_shop_queue_delivery_policy.go:1460)
  Case: scenarios/mirror/cases/5a5bec70.yaml

To see a suspect in full, replay its case:
  tfchaos replay scenarios/mirror/cases/5a5bec70.yaml --cli /opt/terraform \
    --plugin-dir /var/cache/terraform/mirror

Passed: 1 suspect
`))
}

func TestOneBlockSettlesSuspectsThatAreAlike(t *testing.T) {
	lagging := func(id, resource string) finding.Finding {
		f := suspect(id)
		f.Resource, f.Faults[0].Resource, f.Faults[0].Kind = resource, resource, fault.Stale
		return f
	}
	r := of(finding.Gather([]finding.Finding{lagging("0a", "shop_a.main"), lagging("0b", "shop_b.main"), lagging("0c", "shop_c.main")})...)
	g := NewWithT(t)
	g.Expect(render(t, plainText, r)).To(And(ContainSubstring(`
  Likewise: 0b  perpetual diff  shop_b.main  .host
            0c  perpetual diff  shop_c.main  .host
    fault "stale" {
      fairness = "fair"
    }
`), HaveSuffix("Passed: 1 suspect\n")))
	for _, write := range formats() {
		g.Expect(render(t, write, r)).To(ContainSubstring("shop_c.main"))
	}
}

func TestScreenSaysWhichPartOfAValueIsLate(t *testing.T) {
	for variant, want := range map[string]string{
		fault.FirstItem:  "the first item of rule.ports is not known until apply",
		fault.FirstBlock: "rule.ports, in the first block, is not known until apply",
	} {
		f := bug()
		f.Faults[1].Path, f.Faults[1].Variant = "rule.ports", variant
		NewWithT(t).Expect(report.Screen(f)).To(ContainSubstring(want))
	}
}

func TestReplaysShowTheirCounts(t *testing.T) {
	mixed := replayed(bug(), finding.Reproduced, 17)
	mixed.Counts[finding.Gone], mixed.Counts[finding.Inconclusive] = 2, 1
	for name, c := range map[string]struct {
		replay      finding.Replay
		start, also string
		screen      bool
	}{
		"reproduced": {replayed(bug(), finding.Reproduced, 20), "REPRODUCED 20 of 20  3f9c1a7e", "Failed: 1 case reproduced", true},
		"mixed":      {mixed, "REPRODUCED 17 of 20, 2 fixed, 1 inconclusive  ", "Failed", true},
		"come back":  {replayed(withStatus(bug(), finding.Fixed), finding.Reproduced, 1), "REPRODUCED", "has come back", true},
		"known":      {replayed(withStatus(bug(), finding.Known), finding.Reproduced, 1), "REPRODUCED", "Known: https://", false},
		"fixed":      {replayed(bug(), finding.Gone, 20), "FIXED 20 of 20", "Passed: 1 case fixed", false},
		"unsure":     {replayed(bug(), finding.Inconclusive, 1), "INCONCLUSIVE 1 of 1", "the fault did not fire", false},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			text := render(t, plainText, finding.Report{Replays: []finding.Replay{c.replay}})
			g.Expect(text).To(And(HavePrefix(c.start), ContainSubstring(c.also)))
			g.Expect(strings.Contains(text, report.Screen(c.replay.Finding))).To(Equal(c.screen))
		})
	}
}

func TestDoubtIsNeverShownAsAPass(t *testing.T) {
	for why, r := range map[string]finding.Report{
		"interrupted":   {Interrupted: true},
		"over a fifth":  {Stats: finding.Stats{FaultsTotal: 10, FaultsJudged: 7, Inconclusive: 3}},
		"could not run": {Scenarios: []finding.Scenario{{Dir: "a", Error: "no cassette"}}},
		"did not fire":  {Replays: []finding.Replay{replayed(bug(), finding.Inconclusive, 1)}},
	} {
		t.Run(why, func(t *testing.T) {
			g := NewWithT(t)
			for _, write := range []format{plainText, report.HTML, report.Markdown} {
				g.Expect(render(t, write, r)).To(And(ContainSubstring("Could not tell"), ContainSubstring(why), Not(ContainSubstring("Passed"))))
			}
			g.Expect(render(t, report.Annotations, r)).To(And(HavePrefix("::error "), ContainSubstring(why)))
		})
	}
}

func TestOnlyTheCommonestReasonsAreListed(t *testing.T) {
	stats := finding.Stats{FaultsTotal: 9000, Inconclusive: 820, Reasons: map[string]int{}}
	for i := 1; i <= 40; i++ {
		stats.Reasons[fmt.Sprint("reason ", i)] = i
	}
	NewWithT(t).Expect(render(t, plainText, finding.Report{Stats: stats})).To(And(
		ContainSubstring("820 faults inconclusive\n  40 × reason 40\n"),
		HaveSuffix("  33 × reason 33\n  and 32 rarer reasons, listed in the JSON report\n"),
	))
}

func TestEmptyReport(t *testing.T) {
	g := NewWithT(t)
	g.Expect(render(t, plainText, finding.Report{})).To(Equal("Passed: nothing found\n"))
	g.Expect(render(t, report.Markdown, finding.Report{})).To(Equal("## tfchaos · Passed: nothing found\n"))
	g.Expect(render(t, report.Annotations, finding.Report{})).To(BeEmpty())
}

func TestColourAddsNothingElse(t *testing.T) {
	g := NewWithT(t)
	for _, r := range []finding.Report{nightly(), spoiled(markup)} {
		coloured := render(t, func(w io.Writer, r finding.Report) error { return report.Text(w, r, report.Options{Color: true}) }, r)
		g.Expect(coloured).To(HavePrefix("\x1b[1;31mBUG\x1b[0m "))
		g.Expect(regexp.MustCompile("\x1b\\[[0-9;]+m").ReplaceAllString(coloured, "")).To(Equal(render(t, plainText, r)))
	}
}

var errFull = errors.New("disk full")

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestFormatsAreSteadyAndReportWriteErrors(t *testing.T) {
	for name, write := range formats() {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			r := nightly()
			g.Expect(render(t, write, r)).To(Equal(render(t, write, r)))
			g.Expect(r).To(Equal(nightly()))
			g.Expect(write(fullDisk{}, r)).To(MatchError(errFull))
		})
	}
}
