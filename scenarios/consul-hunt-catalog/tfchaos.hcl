step "create" {}

step "revise" {
  variables = { revised = true }
}

step "adopt" {
  import = "consul_key_prefix.mail"
}
