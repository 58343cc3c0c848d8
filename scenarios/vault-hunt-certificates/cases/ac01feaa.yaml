# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "ac01feaa"
check: lost-resource
verdict: bug
status: known
reason: 'Read tests for a nil answer before it tests the error.'
resource: vault_pki_secret_backend_issuer.root
type: vault_pki_secret_backend_issuer
impact: The resource leaves the state although it exists, and the next apply creates it again
cause: a failure is taken to mean "not there", or the id is not saved as soon as the create has succeeded.
faults:
  - kind: error
    variant: cut-off
    resource: vault_pki_secret_backend_issuer.root
    phase: create/replan
    action: read
    request: GET vault.test/v1/pki/issuer/*
    once: 1
    fairness: fair
    change:
      request: GET vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9
      recorded: 200 OK
      served: 200 OK, cut off half way
versions:
  - terraform 1.15.5
  - hashicorp/vault 5.9.0
