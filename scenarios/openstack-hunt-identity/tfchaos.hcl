step "create" {}

step "revise" {
  variables = { revised = true }
}

step "adopt" {
  import = "openstack_identity_user_v3.deployer"
}
