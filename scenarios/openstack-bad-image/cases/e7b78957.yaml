# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "e7b78957"
check: error
verdict: bug
status: known
reason: "Reported as terraform-provider-openstack/terraform-provider-openstack#1706."
resource: openstack_compute_instance_v2.web
type: openstack_compute_instance_v2
impact: Apply fails and leaves the resource tainted
message: 'json: cannot unmarshal string into Go struct field .properties of type map[string]interface {}'
cause: the provider cannot use the API's last answer.
faults: []
blame:
  kind: omit
  variant: absent
  resource: openstack_compute_instance_v2.web
  phase: create/apply
  action: create
  request: GET glance.test/v2/images/*
  path: $.properties
  fairness: hostile
  change:
    request: GET glance.test/v2/images/e5b7f1a4-0c39-4d68-8a52-17f06d3c9b2e
    recorded: '"{''hypervisor_type'': ''qemu'', ''architecture'': ''x86_64''}"'
    served: absent
versions:
  - terraform 1.15.5
  - terraform-provider-openstack/openstack 3.4.0
