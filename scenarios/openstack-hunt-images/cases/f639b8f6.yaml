# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "f639b8f6"
check: error
verdict: bug
status: known
reason: 'gophercloud decodes a property named properties into a map.'
resource: data.openstack_images_image_ids_v2.linux
type: openstack_images_image_ids_v2
impact: Plan fails
message: 'Unable to list images in openstack_images_image_ids_v2: json: cannot unmarshal string into Go struct field .properties of type map[string]interface {}'
cause: the API client decodes a member of that name into a map, although the API may put a string there.
faults:
  - kind: single-quote
    variant: member
    resource: data.openstack_images_image_ids_v2.linux
    phase: create/apply
    action: lookup
    request: GET glance.test/v2/images
    path: $.images[*]
    names:
      - properties
    value: '"{''key'': ''value''}"'
    fairness: fair
    basis: Keys that the user chose, such as "os_distro", are members of this object, so any name may be.
    change:
      request: GET glance.test/v2/images
      recorded: no properties
      served: 'properties: "{''key'': ''value''}"'
versions:
  - terraform 1.15.5
  - terraform-provider-openstack/openstack 3.4.0
