# Entities, groups, aliases and OIDC settings. Recorded from a Vault development server.

terraform {
  required_providers {
    vault = {
      source  = "registry.terraform.io/hashicorp/vault"
      version = "5.9.0"
    }
  }
}

provider "vault" {
  address = "https://vault.test"
}

variable "revised" {
  type    = bool
  default = false
}

resource "vault_auth_backend" "userpass" {
  type = "userpass"
  path = "people"

  tune {
    default_lease_ttl           = var.revised ? "2h" : "1h"
    audit_non_hmac_request_keys = ["username", "role"]
  }
}

resource "vault_identity_entity" "app" {
  name     = "app"
  policies = var.revised ? ["read", "audit", "write"] : ["read", "audit"]
  metadata = { team = "shop", tier = "web" }
}

resource "vault_identity_entity" "batch" {
  name              = "batch"
  external_policies = true
}

resource "vault_identity_entity_policies" "batch" {
  entity_id = vault_identity_entity.batch.id
  policies  = var.revised ? ["jobs", "reports"] : ["jobs", "audit"]
  exclusive = false
}

resource "vault_identity_entity_alias" "app" {
  name            = "app-login"
  mount_accessor  = vault_auth_backend.userpass.accessor
  canonical_id    = vault_identity_entity.app.id
  custom_metadata = { origin = var.revised ? "ci" : "manual" }
}

resource "vault_identity_group" "ops" {
  name                       = "ops"
  external_policies          = true
  external_member_entity_ids = true
  metadata                   = { floor = var.revised ? "3" : "2" }
}

resource "vault_identity_group_policies" "ops" {
  group_id = vault_identity_group.ops.id
  policies = ["deploy", "audit"]
}

resource "vault_identity_group_member_entity_ids" "ops" {
  group_id          = vault_identity_group.ops.id
  member_entity_ids = [vault_identity_entity.app.id, vault_identity_entity.batch.id]
  exclusive         = false
}

resource "vault_identity_group" "partners" {
  name     = "partners"
  type     = "external"
  policies = ["read", "guest"]
}

resource "vault_identity_group_alias" "partners" {
  name           = "partner-staff"
  mount_accessor = vault_auth_backend.userpass.accessor
  canonical_id   = vault_identity_group.partners.id
}

resource "vault_identity_oidc_key" "signing" {
  name               = "signing"
  allowed_client_ids = ["*"]
  rotation_period    = var.revised ? 43200 : 86400
}

resource "vault_identity_oidc_role" "workload" {
  name     = "workload"
  key      = vault_identity_oidc_key.signing.name
  template = jsonencode({ team = "shop", zones = ["b", "a"] })
  ttl      = 3600
}

resource "vault_identity_oidc_scope" "profile" {
  name        = "profile"
  template    = jsonencode({ office = "north" })
  description = var.revised ? "Office" : "Profile"
}

resource "vault_identity_oidc_assignment" "staff" {
  name       = "staff"
  entity_ids = [vault_identity_entity.app.id]
  group_ids  = [vault_identity_group.ops.id]
}

resource "vault_identity_oidc_client" "portal" {
  name             = "portal"
  key              = vault_identity_oidc_key.signing.name
  redirect_uris    = ["https://portal.example.com/b", "https://portal.example.com/a"]
  assignments      = [vault_identity_oidc_assignment.staff.name]
  id_token_ttl     = var.revised ? 1200 : 2400
  access_token_ttl = 7200
}

resource "vault_identity_oidc_provider" "main" {
  name               = "main"
  issuer_host        = "vault.example.com"
  allowed_client_ids = [vault_identity_oidc_client.portal.client_id]
  scopes_supported   = [vault_identity_oidc_scope.profile.name]
}
