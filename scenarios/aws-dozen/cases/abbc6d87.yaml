# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "abbc6d87"
check: inconsistent-final-plan
verdict: bug
status: known
reason: "With an unknown value in it, the planned cors_rule does not match the final one."
resource: aws_s3_bucket_cors_configuration.receipts
type: aws_s3_bucket_cors_configuration
attribute: cors_rule
impact: Apply stops after the plan was approved
message: .cors_rule has a planned item that the final plan lacks
cause: a DiffSuppressFunc or CustomizeDiff reads an unknown value as empty, and decides otherwise once it is known.
faults:
  - kind: late-value
    resource: aws_s3_bucket_cors_configuration.receipts
    phase: create/replan
    path: cors_rule.allowed_methods
    fairness: fair
    change:
      recorded: known
      served: known after apply
versions:
  - terraform 1.15.5
  - hashicorp/aws 5.68.0
