# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "2ebb96db"
check: inconsistent-final-plan
verdict: bug
status: known
reason: 'The DiffSuppressFunc of member_entity_ids reads an unknown flag as false.'
resource: vault_identity_group.ops
type: vault_identity_group
attribute: member_entity_ids
impact: Apply stops after the plan was approved
message: |-
  .member_entity_ids actual set element "7463088d-41b3-768c-9a39-38febfd37ae9" does not correlate with any element in plan
  .member_entity_ids actual set element "e843f7d1-1f3b-da84-9a8d-07982300b78e" does not correlate with any element in plan
  .member_entity_ids length changed from 0 to 2
cause: a DiffSuppressFunc or CustomizeDiff reads an unknown value as empty, and decides otherwise once it is known.
faults:
  - kind: late-value
    resource: vault_identity_group.ops
    phase: create/replan
    path: external_member_entity_ids
    fairness: fair
    change:
      recorded: known
      served: known after apply
versions:
  - terraform 1.15.5
  - hashicorp/vault 5.9.0
