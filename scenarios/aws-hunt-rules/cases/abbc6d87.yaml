# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "abbc6d87"
check: inconsistent-final-plan
verdict: bug
status: known
reason: The set item is planned from the configuration while a value is unknown, and comes from the state once it is known.
resource: aws_s3_bucket_cors_configuration.assets
type: aws_s3_bucket_cors_configuration
attribute: cors_rule
impact: Apply stops after the plan was approved
message: .cors_rule has a planned item that the final plan lacks
cause: while a value is unknown, a set's item is planned from the configuration; later it is taken from the state, where unset members differ.
faults:
  - kind: late-value
    resource: aws_s3_bucket_cors_configuration.assets
    phase: create/replan
    path: cors_rule.allowed_methods
    fairness: fair
    change:
      recorded: known
      served: known after apply
versions:
  - terraform 1.15.5
  - hashicorp/aws 6.46.0
