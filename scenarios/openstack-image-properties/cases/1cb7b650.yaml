# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "1cb7b650"
check: error
verdict: bug
status: known
reason: "The cause of terraform-provider-openstack/terraform-provider-openstack#1706, on the image itself."
resource: openstack_images_image_v2.base
type: openstack_images_image_v2
impact: Apply fails and leaves the resource tainted
message: 'Error waiting for Image: json: cannot unmarshal string into Go struct field .properties of type map[string]interface {}'
cause: the API client decodes a member of that name into a map, although the API may put a string there.
faults:
  - kind: single-quote
    variant: member
    resource: openstack_images_image_v2.base
    phase: create/apply
    action: create
    request: GET glance.test/v2/images/*
    path: $
    names:
      - properties
    value: '"{''key'': ''value''}"'
    fairness: fair
    basis: Keys that the user chose, such as "architecture", are members of this object, so any name may be.
    change:
      request: GET glance.test/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c
      recorded: no properties
      served: 'properties: "{''key'': ''value''}"'
versions:
  - terraform 1.15.5
  - terraform-provider-openstack/openstack 3.4.0
