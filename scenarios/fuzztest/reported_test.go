package fuzztest

import (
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
}

func TestAListWhoseOrderMattersIsNeverABug(t *testing.T) {
	t.Parallel()
	dir, with := fromCorpus(t, "aws-ecs-command")
	r := fuzz(t, dir, harness.FuzzOptions{Tools: with, Kinds: []fault.Kind{fault.Reorder}, Rounds: 10})
	NewWithT(t).Expect(r.Findings).To(ConsistOf(And(HaveField("Check", finding.Replacement), HaveField("Verdict", finding.Suspect))))
}
