# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "f5b1c9a3"
check: lost-resource
verdict: suspect
status: known
reason: 'The KV helper treats 403 like 404. Upstream report 638.'
resource: vault_generic_secret.mail
type: vault_generic_secret
impact: The resource leaves the state although it exists, and the next apply creates it again
cause: a failure is taken to mean "not there", or the id is not saved as soon as the create has succeeded.
faults:
  - kind: error
    variant: "403"
    resource: vault_generic_secret.mail
    phase: create/replan
    action: read
    request: GET vault.test/v1/plain/mail
    once: 1
    fairness: fair
    change:
      request: GET vault.test/v1/plain/mail
      recorded: 200 OK
      served: 403 Forbidden
versions:
  - terraform 1.15.5
  - hashicorp/vault 5.9.0
