# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "2e1fb781"
check: inconsistent-final-plan
verdict: bug
status: known
reason: 'The DiffSuppressFunc of policies reads an unknown flag as false.'
resource: vault_identity_group.ops
type: vault_identity_group
attribute: policies
impact: Apply stops after the plan was approved
message: |-
  .policies actual set element "audit" does not correlate with any element in plan
  .policies actual set element "deploy" does not correlate with any element in plan
  .policies length changed from 0 to 2
cause: a DiffSuppressFunc or CustomizeDiff reads an unknown value as empty, and decides otherwise once it is known.
faults:
  - kind: late-value
    resource: vault_identity_group.ops
    phase: create/replan
    path: external_policies
    fairness: fair
    change:
      recorded: known
      served: known after apply
versions:
  - terraform 1.15.5
  - hashicorp/vault 5.9.0
