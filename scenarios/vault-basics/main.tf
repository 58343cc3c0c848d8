# A secrets engine with one secret, a policy, and an AppRole that holds the
# policy. Recorded from a Vault development server.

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

variable "token_ttl" {
  type    = number
  default = 600
}

variable "api_key" {
  type      = string
  sensitive = true
  default   = "dummy-payments-api-key-6Tf3Hx9Cb5"
}

resource "vault_mount" "shop" {
  path        = "shop"
  type        = "kv"
  description = "Secrets of the shop"
  options     = { version = "1" }
}

resource "vault_kv_secret" "payments" {
  path      = "${vault_mount.shop.path}/payments"
  data_json = jsonencode({ api_key = var.api_key })
}

resource "vault_policy" "reader" {
  name = "shop-reader"

  policy = <<-EOT
    path "${vault_mount.shop.path}/*" {
      capabilities = ["read", "list"]
    }
  EOT
}

resource "vault_auth_backend" "approle" {
  type = "approle"
}

resource "vault_approle_auth_backend_role" "checkout" {
  backend               = vault_auth_backend.approle.path
  role_name             = "checkout"
  token_policies        = ["default", vault_policy.reader.name]
  token_ttl             = var.token_ttl
  secret_id_bound_cidrs = ["10.20.0.0/16", "10.30.0.0/16"]
}
