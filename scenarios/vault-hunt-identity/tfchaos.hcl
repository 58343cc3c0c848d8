step "create" {}

step "revise" {
  variables = { revised = true }
}

step "adopt" {
  import = "vault_identity_entity.app"
}
