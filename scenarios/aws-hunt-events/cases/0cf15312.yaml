# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "0cf15312"
check: error
verdict: bug
status: known
reason: The create waits until the resource is found, and the read that follows is not retried.
resource: aws_scheduler_schedule_group.orders
type: aws_scheduler_schedule_group
impact: Apply fails and leaves the resource tainted
message: 'reading EventBridge Scheduler Schedule Group (orders): couldn''t find resource'
cause: a read just after the create takes "not there" as final; retry it while d.IsNewResource().
faults:
  - kind: not-found
    resource: aws_scheduler_schedule_group.orders
    phase: create/apply
    action: create
    request: GET scheduler.eu-west-1.amazonaws.com/schedule-groups/orders
    once: 3
    fairness: fair
    basis: 'the provider expects it: it retries after the same answer to GET scheduler.eu-west-1.amazonaws.com/schedule-groups/orders'
    change:
      request: GET scheduler.eu-west-1.amazonaws.com/schedule-groups/orders
      recorded: 200 OK
      served: 404 Not Found (ResourceNotFoundException)
versions:
  - terraform 1.15.5
  - hashicorp/aws 6.46.0
