step "create" {}

step "revise" {
  variables = { revised = true }
}

step "adopt" {
  import = "vault_token_auth_backend_role.ci"
}
