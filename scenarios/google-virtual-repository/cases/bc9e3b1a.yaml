# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "bc9e3b1a"
check: inconsistent-final-plan
verdict: bug
status: known
reason: "Reported as hashicorp/terraform-provider-google#18143."
resource: google_artifact_registry_repository.public
type: google_artifact_registry_repository
attribute: virtual_repository_config.upstream_policies
impact: Apply stops after the plan was approved
message: |-
  .virtual_repository_config[0].upstream_policies[0].priority was 20, but now 10
  .virtual_repository_config[0].upstream_policies[0].repository was "projects/example-project/locations/europe-west1/repositories/proxy-gcr", but now "projects/example-project/locations/europe-west1/repositories/proxy-docker"
  .virtual_repository_config[0].upstream_policies[1].priority was 10, but now 20
  .virtual_repository_config[0].upstream_policies[1].repository was "projects/example-project/locations/europe-west1/repositories/proxy-docker", but now "projects/example-project/locations/europe-west1/repositories/proxy-gcr"
cause: a difference is ignored in the diff only while all the values are known, or the plan uses a value that is not known yet.
faults:
  - kind: reorder
    variant: reverse
    resource: google_artifact_registry_repository.public
    phase: create/replan
    action: read
    request: GET artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/public
    path: $.virtualRepositoryConfig.upstreamPolicies
    order: [1, 0]
    fairness: assumed
    basis: The order of this list has no meaning to the API.
    change:
      request: GET artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/public
      recorded: '[proxy-gcr, proxy-docker]'
      served: '[proxy-docker, proxy-gcr]'
  - kind: late-value
    resource: google_artifact_registry_repository.public
    phase: create/replan
    path: virtual_repository_config.upstream_policies.id
    fairness: fair
    change:
      recorded: known
      served: known after apply
versions:
  - terraform 1.15.5
  - hashicorp/google 5.29.1
