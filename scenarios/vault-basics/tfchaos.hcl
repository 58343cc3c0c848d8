step "create" {}

step "lengthen" {
  variables = { token_ttl = 1800 }
}

step "adopt" {
  variables = { token_ttl = 1800 }
  import    = "vault_approle_auth_backend_role.checkout"
}
