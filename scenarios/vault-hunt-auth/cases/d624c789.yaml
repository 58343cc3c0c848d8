# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "d624c789"
check: lost-resource
verdict: bug
status: known
reason: 'Read takes every error of the lookup for "not there". Upstream report 1854.'
resource: vault_token.ci
type: vault_token
impact: The resource leaves the state although it exists, and the next apply creates it again
cause: a failure is taken to mean "not there", or the id is not saved as soon as the create has succeeded.
faults:
  - kind: error
    variant: cut-off
    resource: vault_token.ci
    phase: create/replan
    action: read
    request: POST vault.test/v1/auth/token/lookup-accessor
    once: 1
    fairness: fair
    change:
      request: POST vault.test/v1/auth/token/lookup-accessor
      recorded: 200 OK
      served: 200 OK, cut off half way
versions:
  - terraform 1.15.5
  - hashicorp/vault 5.9.0
