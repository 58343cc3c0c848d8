step "create" {}

step "revise" {
  variables = { revised = true }
}

step "adopt" {
  import = "vault_pki_secret_backend_role.web"
}
