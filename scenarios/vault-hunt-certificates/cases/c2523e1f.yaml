# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "c2523e1f"
check: inconsistent-final-plan
verdict: bug
status: known
reason: 'A DiffSuppressFunc takes an unknown key_type for one that is not ca.'
resource: vault_ssh_secret_backend_role.operator
type: vault_ssh_secret_backend_role
attribute: default_extensions
impact: Apply stops after the plan was approved
message: |-
  .default_extensions was null, but now cty.MapVal(map[string]cty.Value{"permit-pty":""})
  .default_extensions_template was null, but now cty.False
cause: a plan modifier decides from a value that is still unknown, and decides otherwise once it is known.
faults:
  - kind: late-value
    resource: vault_ssh_secret_backend_role.operator
    phase: create/plan
    path: key_type
    fairness: fair
    change:
      recorded: known
      served: known after apply
versions:
  - terraform 1.15.5
  - hashicorp/vault 5.9.0
