# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "8efede9b"
check: crash
verdict: bug
status: known
reason: "The read uses its result after an error. Fixed by 5.68.0."
resource: aws_ecr_repository.web
type: aws_ecr_repository
impact: Apply stops because the provider crashes, and the new resource is missing from the state
message: |-
  panic: interface conversion: interface {} is nil, not *ecr.Repository
  in ecr.resourceRepositoryRead (repository.go:186)
cause: part of the answer is used without a check for nil, its length or its type.
faults:
  - kind: error
    variant: "403"
    resource: aws_ecr_repository.web
    phase: create/apply
    action: create
    request: POST api.ecr.eu-west-1.amazonaws.com/ DescribeRepositories
    once: 1
    fairness: fair
    change:
      request: POST api.ecr.eu-west-1.amazonaws.com/ DescribeRepositories
      recorded: 200 OK
      served: 400 Bad Request (AccessDeniedException)
versions:
  - terraform 1.15.5
  - hashicorp/aws 4.57.1
