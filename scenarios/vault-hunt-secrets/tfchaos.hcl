step "create" {}

step "revise" {
  variables = { revised = true }
}

step "adopt" {
  import = "vault_kv_secret_v2.database"
}
