# Auth methods, their roles, and tokens. Recorded from a Vault development server.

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

resource "vault_auth_backend" "approle" {
  type = "approle"
  path = "machines"
}

resource "vault_approle_auth_backend_role" "worker" {
  backend           = vault_auth_backend.approle.path
  role_name         = "worker"
  token_policies    = ["jobs", "audit"]
  token_bound_cidrs = ["10.2.0.0/16", "10.1.0.0/16"]
  token_ttl         = var.revised ? 900 : 600
}

resource "vault_approle_auth_backend_role_secret_id" "worker" {
  backend   = vault_auth_backend.approle.path
  role_name = vault_approle_auth_backend_role.worker.role_name
  cidr_list = ["10.2.0.0/16", "10.1.0.0/16"]
  metadata  = jsonencode({ host = "worker-1", zone = "a" })
}

resource "vault_token_auth_backend_role" "ci" {
  role_name              = "ci"
  allowed_policies       = ["deploy", "audit"]
  disallowed_policies    = ["admin"]
  allowed_entity_aliases = ["runner", "builder"]
  token_period           = var.revised ? 7200 : 3600
}

resource "vault_token" "ci" {
  policies = ["deploy", "audit"]
  ttl      = "24h"
  metadata = { purpose = "ci" }
}

resource "vault_auth_backend" "kubernetes" {
  type = "kubernetes"
}

resource "vault_kubernetes_auth_backend_role" "web" {
  backend                          = vault_auth_backend.kubernetes.path
  role_name                        = "web"
  bound_service_account_names      = ["web", "api"]
  bound_service_account_namespaces = var.revised ? ["shop", "staging"] : ["shop"]
  audience                         = "vault"
}

resource "vault_jwt_auth_backend" "jwt" {
  path                   = "jwt"
  bound_issuer           = var.revised ? "https://id.example.org" : "https://id.example.com"
  jwt_supported_algs     = ["RS256", "ES256"]
  jwt_validation_pubkeys = [file("${path.module}/issuer.pub")]
}

resource "vault_jwt_auth_backend_role" "pipeline" {
  backend         = vault_jwt_auth_backend.jwt.path
  role_name       = "pipeline"
  role_type       = "jwt"
  user_claim      = "sub"
  bound_audiences = ["vault", "ci"]
  bound_claims    = { branch = var.revised ? "main,release" : "main,hotfix" }
  claim_mappings  = { project = "project" }
}

resource "vault_github_auth_backend" "github" {
  organization    = "example"
  organization_id = 1234
  token_ttl       = var.revised ? 900 : 600
}

resource "vault_github_team" "ops" {
  backend  = vault_github_auth_backend.github.id
  team     = "ops"
  policies = ["deploy", "audit"]
}

resource "vault_ldap_auth_backend" "directory" {
  url       = "ldaps://ldap.example.com"
  userdn    = "ou=people,dc=example,dc=com"
  groupdn   = "ou=groups,dc=example,dc=com"
  groupattr = var.revised ? "ou" : "cn"
}

resource "vault_ldap_auth_backend_group" "admins" {
  backend   = vault_ldap_auth_backend.directory.path
  groupname = "admins"
  policies  = ["deploy", "audit"]
}

resource "vault_ldap_auth_backend_user" "operator" {
  backend  = vault_ldap_auth_backend.directory.path
  username = "operator"
  groups   = ["ops", "admins"]
  policies = ["read", "audit"]
}
