# Auth methods and engines for outside directories, set up so that Vault never
# calls them. Recorded from a Vault development server.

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

resource "vault_okta_auth_backend" "okta" {
  organization = "example"
  base_url     = "okta.test"
  token_ttl    = var.revised ? 1200 : 600
}

resource "vault_okta_auth_backend_group" "ops" {
  path       = vault_okta_auth_backend.okta.path
  group_name = "ops"
  policies   = var.revised ? ["deploy", "audit"] : ["deploy"]
}

resource "vault_okta_auth_backend_user" "operator" {
  path     = vault_okta_auth_backend.okta.path
  username = "operator"
  groups   = ["ops", "admins"]
}

resource "vault_auth_backend" "aws" {
  type = "aws"
}

resource "vault_aws_auth_backend_role" "worker" {
  backend                  = vault_auth_backend.aws.path
  role                     = "worker"
  auth_type                = "iam"
  bound_iam_principal_arns = ["arn:aws:iam::123456789012:role/worker", "arn:aws:iam::123456789012:role/batch"]
  resolve_aws_unique_ids   = false
  token_ttl                = var.revised ? 1200 : 600
}

resource "vault_aws_auth_backend_sts_role" "partner" {
  backend    = vault_auth_backend.aws.path
  account_id = "210987654321"
  sts_role   = "arn:aws:iam::210987654321:role/${var.revised ? "reviewer" : "auditor"}"
}

resource "vault_kubernetes_secret_backend" "cluster" {
  path                 = "cluster"
  kubernetes_host      = var.revised ? "https://cluster.test:6443" : "https://cluster.test"
  disable_local_ca_jwt = true
}

resource "vault_kubernetes_secret_backend_role" "viewer" {
  backend                       = vault_kubernetes_secret_backend.cluster.path
  name                          = "viewer"
  allowed_kubernetes_namespaces = ["shop", "mail"]
  generated_role_rules          = jsonencode({ rules = [{ apiGroups = [""], resources = ["pods"], verbs = ["list", "get"] }] })
  extra_labels                  = { team = var.revised ? "ops" : "shop" }
}

resource "vault_identity_mfa_totp" "phone" {
  issuer = "example"
  period = var.revised ? 60 : 30
}

resource "vault_identity_mfa_login_enforcement" "okta" {
  name                  = "okta"
  mfa_method_ids        = [vault_identity_mfa_totp.phone.method_id]
  auth_method_accessors = [vault_okta_auth_backend.okta.accessor]
}
