# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "22e5a415"
check: inconsistent-final-plan
verdict: bug
status: known
reason: "With properties unknown, the plan has fewer of them than the final plan."
resource: openstack_images_image_v2.base
type: openstack_images_image_v2
attribute: properties
impact: Apply stops after the plan was approved
message: |-
  .properties new element "architecture" has appeared
  .properties new element "hypervisor_type" has appeared
cause: a DiffSuppressFunc or CustomizeDiff reads an unknown value as empty, and decides otherwise once it is known.
faults:
  - kind: late-value
    resource: openstack_images_image_v2.base
    phase: create/replan
    path: properties
    fairness: fair
    change:
      recorded: known
      served: known after apply
versions:
  - terraform 1.15.5
  - terraform-provider-openstack/openstack 3.4.0
