step "create" {}

step "revise" {
  variables = { revised = true }
}

step "adopt" {
  import = "consul_acl_role.web"
}
