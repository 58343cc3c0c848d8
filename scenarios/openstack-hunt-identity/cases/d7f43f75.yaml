# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "d7f43f75"
check: lost-resource
verdict: bug
status: known
reason: "False: Keystone drops an attribute named extra, so it never gives this answer."
resource: openstack_identity_user_v3.deployer
type: openstack_identity_user_v3
impact: The resource is created but never enters the state
message: 'Error creating openstack_identity_user_v3: json: cannot unmarshal string into Go struct field .extra of type map[string]interface {}'
cause: a failure is taken to mean "not there", or the id is not saved as soon as the create has succeeded.
faults:
  - kind: single-quote
    variant: member
    resource: openstack_identity_user_v3.deployer
    phase: create/apply
    action: create
    request: GET keystone.test/v3/users/*
    path: $.user
    names:
      - extra
    value: '"{''key'': ''value''}"'
    fairness: fair
    basis: Keys that the user chose, such as "email", are members of this object, so any name may be.
    change:
      request: POST keystone.test/v3/users
      recorded: no extra
      served: 'extra: "{''key'': ''value''}"'
versions:
  - terraform 1.15.5
  - terraform-provider-openstack/openstack 3.4.0
