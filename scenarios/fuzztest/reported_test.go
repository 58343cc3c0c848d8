package fuzztest

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
)

func TestTheOpenStackBugIsFoundInAHealthyRecording(t *testing.T) {
	t.Parallel()
	dir, with := fromCorpus(t, "openstack-image-properties")
	r := fuzz(t, dir, harness.FuzzOptions{Tools: with, Kinds: []fault.Kind{fault.SingleQuote}})
	NewWithT(t).Expect(bugs(r)).To(ContainElement(And(
		HaveField("Type", "openstack_compute_instance_v2"), HaveField("Check", finding.Error),
		HaveField("Faults", ConsistOf(HaveField("Names", []string{"properties"}))),
		HaveField("Impact", ContainSubstring("tainted")),
	)))
}

func TestTheOpenStackBugIsBlamedOnItsMemberInAFailedRecording(t *testing.T) {
	t.Parallel()
	dir, with := fromCorpus(t, "openstack-bad-image")
	NewWithT(t).Expect(fuzz(t, dir, harness.FuzzOptions{Tools: with}).Findings).To(ConsistOf(And(
		HaveField("Impact", ContainSubstring("tainted")), HaveField("Faults", BeEmpty()), HaveField("Blame.Path", "$.properties"),
	)))
	NewWithT(t).Expect(harness.Load(dir)).To(ConsistOf(HaveField("Blame.Path", "$.properties")))
}

// This provider logs in at its first call, and keeps the result, even a failure, for all later ones.
func TestAFailedLoginHidesNoLaterFinding(t *testing.T) {
	t.Parallel()
	dir, with := fromCorpus(t, "openstack-image-properties")
	r := fuzz(t, dir, harness.FuzzOptions{Tools: with, Kinds: []fault.Kind{fault.Error, fault.Omit}, Jobs: 1})
	NewWithT(t).Expect(finding.Spread(r.Findings)).To(ContainElements(
		HaveField("Message", ContainSubstring("in openstack.getInstanceAddresses")),
		HaveField("Message", ContainSubstring("in openstack.resourceComputeInstanceV2Read")),
	))
}

func TestARewordedErrorIsNoFix(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"openstack-bad-image", "openstack-image-properties"} {
		g := NewWithT(t)
		dir, with := fromCorpus(t, name)
		saved, err := harness.Load(filepath.Join("..", name))
		g.Expect(err).NotTo(HaveOccurred())
		old := saved[slices.IndexFunc(saved, func(c finding.Finding) bool { return c.Check == finding.Error })]
		old.Scenario, old.ID = dir, finding.ID(old.Check, old.Type, "an earlier wording")
		g.Expect(os.RemoveAll(filepath.Join(dir, finding.CasesDir))).To(Succeed())
		g.Expect(finding.SaveCase(old)).To(Succeed())

		r, err := harness.Replay(t.Context(), []string{dir}, harness.ReplayOptions{Tools: with})
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(r.Replays).To(ConsistOf(HaveField("Outcome", finding.Reproduced)))
	}
}

func TestAListWhoseOrderMattersIsNeverABug(t *testing.T) {
	t.Parallel()
	dir, with := fromCorpus(t, "aws-ecs-command")
	r := fuzz(t, dir, harness.FuzzOptions{Tools: with, Kinds: []fault.Kind{fault.Reorder}, Rounds: 10})
	NewWithT(t).Expect(r.Findings).To(ConsistOf(And(HaveField("Check", finding.Replacement), HaveField("Verdict", finding.Suspect))))
}

// Both releases fail with one message, and so with one id: the later one retries the first read, but not the second.
func TestAFixForOneReadIsToldFromAFixForAll(t *testing.T) {
	t.Parallel()
	g := NewWithT(t)
	dir, with := fromCorpus(t, "aws-event-rule-5")
	old, err := harness.Load(filepath.Join("..", "aws-event-rule-4"))
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(old).To(ConsistOf(HaveField("Faults", ConsistOf(HaveField("Once", 1)))))
	old[0].Scenario = dir
	g.Expect(finding.SaveCase(old[0])).To(Succeed())

	r, err := harness.Replay(t.Context(), []string{dir}, harness.ReplayOptions{Tools: with})
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(r.Replays).To(ConsistOf(HaveField("Outcome", finding.Gone)))
}
