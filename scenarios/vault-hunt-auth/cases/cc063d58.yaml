# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "cc063d58"
check: crash
verdict: bug
status: known
reason: 'Read uses the answer to a 404 without a check for nil. Upstream report 1720.'
resource: vault_github_team.ops
type: vault_github_team
impact: Plan stops because the provider crashes
message: |-
  panic: runtime error: invalid memory address or nil pointer dereference
  in vault.githubTeamRead (resource_github_team.go:104)
cause: part of the answer is used without a check for nil, its length or its type.
faults:
  - kind: not-found
    variant: deleted
    resource: vault_github_team.ops
    phase: create/replan
    action: read
    request: GET vault.test/v1/auth/github/map/teams/ops
    once: 1
    fairness: fair
    change:
      request: GET vault.test/v1/auth/github/map/teams/ops
      recorded: 200 OK
      served: 404 Not Found
versions:
  - terraform 1.15.5
  - hashicorp/vault 5.9.0
