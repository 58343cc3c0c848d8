step "create" {}

step "revise" {
  variables = { revised = true }
}
