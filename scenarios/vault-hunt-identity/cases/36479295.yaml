# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "36479295"
check: swallowed-error
verdict: suspect
status: known
reason: 'Update returns the wrong error variable, which is nil. Upstream report 2983.'
resource: vault_auth_backend.userpass
type: vault_auth_backend
impact: Apply reports success, and a change was never made
message: POST vault.test/v1/sys/mounts/auth/people/tune failed and was not sent again
cause: an error is only logged or taken for "not there", or d.SetId or d.Partial comes too late for the request that failed.
faults:
  - kind: error
    variant: "403"
    resource: vault_auth_backend.userpass
    phase: revise/apply
    action: update
    request: POST vault.test/v1/sys/mounts/auth/people/tune
    once: 1
    fairness: fair
    change:
      request: POST vault.test/v1/sys/mounts/auth/people/tune
      recorded: 204 No Content
      served: 403 Forbidden
versions:
  - terraform 1.15.5
  - hashicorp/vault 5.9.0
