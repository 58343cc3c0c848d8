# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "9bc10ca1"
check: crash
verdict: bug
status: known
reason: "False: a check for nil is missing, but the group would have to vanish between two reads in a row."
resource: vault_okta_auth_backend_group.ops
type: vault_okta_auth_backend_group
impact: Apply stops because the provider crashes
message: |-
  panic: runtime error: invalid memory address or nil pointer dereference
  in vault.readOktaGroup (okta.go:112)
cause: part of the answer is used without a check for nil, its length or its type.
faults:
  - kind: not-found
    resource: vault_okta_auth_backend_group.ops
    phase: create/apply
    action: create
    request: GET vault.test/v1/auth/okta/groups/ops
    once: 2
    fairness: assumed
    basis: 'The API is eventually consistent: a read may not yet see what was just created.'
    change:
      request: GET vault.test/v1/auth/okta/groups/ops
      recorded: 200 OK
      served: 404 Not Found
versions:
  - terraform 1.15.5
  - hashicorp/vault 5.9.0
