# Secrets engines, policies and quotas. Recorded from a Vault development server.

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

resource "vault_mount" "versioned" {
  path                         = "versioned"
  type                         = "kv"
  options                      = { version = "2" }
  description                  = var.revised ? "Versioned secrets" : "Secrets"
  audit_non_hmac_response_keys = ["version", "created_time"]
}

resource "vault_kv_secret_backend_v2" "versioned" {
  mount                = vault_mount.versioned.path
  max_versions         = var.revised ? 10 : 5
  delete_version_after = 86400
}

resource "vault_kv_secret_v2" "database" {
  mount     = vault_kv_secret_backend_v2.versioned.mount
  name      = "database"
  data_json = jsonencode({ login = "dummy-database-login-4Hs8", phrase = var.revised ? "dummy-second-phrase-9Qm2" : "dummy-first-phrase-5Lw7" })

  custom_metadata {
    max_versions = 3
    data         = { owner = "shop" }
  }
}

resource "vault_mount" "plain" {
  path = "plain"
  type = "kv"
}

resource "vault_generic_secret" "mail" {
  path      = "${vault_mount.plain.path}/mail"
  data_json = jsonencode({ phrase = var.revised ? "dummy-new-mail-phrase-3Xc6" : "dummy-old-mail-phrase-8Nb1" })
}

resource "vault_kv_secret" "search" {
  path      = "${vault_mount.plain.path}/search"
  data_json = jsonencode({ phrase = "dummy-search-phrase-2Gd5" })
}

resource "vault_mount" "transit" {
  path = "transit"
  type = "transit"
}

resource "vault_transit_secret_backend_key" "orders" {
  backend            = vault_mount.transit.path
  name               = "orders"
  deletion_allowed   = true
  auto_rotate_period = var.revised ? 7200 : 3600
}

resource "vault_policy" "reader" {
  name   = "reader"
  policy = jsonencode({ path = { "plain/*" = { capabilities = var.revised ? ["read", "list"] : ["read"] } } })
}

resource "vault_password_policy" "long" {
  name = "long"

  policy = <<-EOT
    length = ${var.revised ? 32 : 24}
    rule "charset" {
      charset = "abcdefghijklmnop0123456789"
    }
  EOT
}

resource "vault_quota_rate_limit" "plain" {
  name = "plain"
  path = "${vault_mount.plain.path}/"
  rate = var.revised ? 2000 : 1000
}

resource "vault_audit_request_header" "trace" {
  name = "X-Trace-Id"
  hmac = var.revised
}

resource "vault_audit" "discard" {
  type    = "file"
  options = { file_path = "discard" }
}

resource "vault_generic_endpoint" "browsers" {
  path                 = "sys/config/cors"
  ignore_absent_fields = true
  data_json            = jsonencode({ allowed_origins = ["https://b.example.com", "https://a.example.com"] })
}
