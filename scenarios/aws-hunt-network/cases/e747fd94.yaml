# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "e747fd94"
check: lost-resource
verdict: bug
status: known
reason: The id is set only after the wait that follows the create.
resource: aws_launch_template.web
type: aws_launch_template
impact: The resource is created but never enters the state
message: 'waiting for EC2 Launch Template (web) to be ready: operation error EC2: DescribeLaunchTemplates, https response error StatusCode: 400, RequestID: request-id, api error AccessDenied: Access is denied.'
cause: a failure is taken to mean "not there", or the id is not saved as soon as the create has succeeded.
faults:
  - kind: error
    variant: "403"
    resource: aws_launch_template.web
    phase: create/apply
    action: create
    request: POST ec2.eu-west-1.amazonaws.com/ DescribeLaunchTemplates
    once: 1
    fairness: fair
    change:
      request: POST ec2.eu-west-1.amazonaws.com/ DescribeLaunchTemplates
      recorded: 200 OK
      served: 400 Bad Request (AccessDenied)
versions:
  - terraform 1.15.5
  - hashicorp/aws 6.46.0
