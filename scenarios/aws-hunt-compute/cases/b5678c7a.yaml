# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "b5678c7a"
check: lost-resource
verdict: suspect
status: known
reason: The finder takes every status 400 for not found, and ECS also denies access with it.
resource: aws_ecs_task_definition.web
type: aws_ecs_task_definition
impact: The resource leaves the state although it exists, and the next apply creates it again
cause: a failure is taken to mean "not there", or the id is not saved as soon as the create has succeeded.
faults:
  - kind: error
    variant: "403"
    resource: aws_ecs_task_definition.web
    phase: create/replan
    action: read
    request: POST ecs.eu-west-1.amazonaws.com/ DescribeTaskDefinition
    once: 1
    fairness: fair
    change:
      request: POST ecs.eu-west-1.amazonaws.com/ DescribeTaskDefinition
      recorded: 200 OK
      served: 400 Bad Request (AccessDeniedException)
versions:
  - terraform 1.15.5
  - hashicorp/aws 6.46.0
