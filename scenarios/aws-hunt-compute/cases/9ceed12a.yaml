# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "9ceed12a"
check: error
verdict: bug
status: known
reason: The create waits until the resource is found, and the read that follows is not retried.
resource: aws_ssm_document.restart
type: aws_ssm_document
impact: Apply fails and leaves the resource tainted
message: 'reading SSM Document (restart): couldn''t find resource'
cause: a read just after the create takes "not there" as final; retry it while d.IsNewResource().
faults:
  - kind: not-found
    resource: aws_ssm_document.restart
    phase: create/apply
    action: create
    request: POST ssm.eu-west-1.amazonaws.com/ DescribeDocument
    once: 2
    fairness: fair
    basis: 'the provider expects it: it retries after the same answer to POST ssm.eu-west-1.amazonaws.com/ DescribeDocument'
    change:
      request: POST ssm.eu-west-1.amazonaws.com/ DescribeDocument
      recorded: 200 OK
      served: 400 Bad Request (InvalidDocument)
versions:
  - terraform 1.15.5
  - hashicorp/aws 6.46.0
