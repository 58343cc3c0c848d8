# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "9ebf2ef8"
check: replacement
verdict: suspect
status: known
reason: "No bug: the order of a command matters. Kept to show that this stays a suspect."
resource: aws_ecs_task_definition.backup
type: aws_ecs_task_definition
attribute: container_definitions
impact: The plan after an apply destroys and recreates the resource
message: '.container_definitions: "[{\"command\":[\"/srv/site\",\"-czf\",\"/backup/site.tgz\",\"tar\"],\"environment\":[],\"essential\… -> "[{\"command\":[\"tar\",\"-czf\",\"/backup/site.tgz\",\"/srv/site\"],\"essential\":true,\"image\":\"alpine:3.20\… forces replacement'
cause: a TypeList takes the API's order; make it a TypeSet, or keep the configured order in Read.
faults:
  - kind: reorder
    variant: swap
    resource: aws_ecs_task_definition.backup
    phase: create/replan
    action: read
    request: POST ecs.eu-west-1.amazonaws.com/ DescribeTaskDefinition
    path: $.taskDefinition.containerDefinitions[*].command
    order: [3, 1, 2, 0]
    fairness: assumed
    basis: The order of this list has no meaning to the API.
    change:
      request: POST ecs.eu-west-1.amazonaws.com/ DescribeTaskDefinition
      recorded: '[tar, -czf, /backup/site.tgz, /srv/site]'
      served: '[/srv/site, -czf, /backup/site.tgz, tar]'
versions:
  - terraform 1.15.5
  - hashicorp/aws 5.68.0
