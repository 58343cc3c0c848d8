# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "0628df6c"
check: replacement
verdict: suspect
status: fixed
reason: "The client ids are a set in this release."
resource: aws_iam_openid_connect_provider.ci
type: aws_iam_openid_connect_provider
attribute: client_id_list
impact: The plan after an apply destroys and recreates the resource
message: |-
  .client_id_list[0]: "release" -> "deploy" forces replacement
  .client_id_list[2]: "deploy" -> "release" forces replacement
cause: a TypeList takes the API's order; make it a TypeSet, or keep the configured order in Read.
faults:
  - kind: reorder
    variant: swap
    resource: aws_iam_openid_connect_provider.ci
    phase: create/replan
    action: read
    request: POST iam.amazonaws.com/ GetOpenIDConnectProvider
    path: $.GetOpenIDConnectProviderResult.ClientIDList
    order: [2, 1, 0]
    fairness: assumed
    basis: The order of this list has no meaning to the API.
    change:
      request: POST iam.amazonaws.com/ GetOpenIDConnectProvider
      recorded: '[deploy, preview, release]'
      served: '[release, preview, deploy]'
versions:
  - terraform 1.15.5
  - hashicorp/aws 4.57.1
