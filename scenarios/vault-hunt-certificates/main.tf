# A certificate authority and an SSH authority. Recorded from a Vault development server.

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

resource "vault_mount" "pki" {
  path                  = "pki"
  type                  = "pki"
  max_lease_ttl_seconds = 315360000
}

resource "vault_pki_secret_backend_root_cert" "root" {
  backend     = vault_mount.pki.path
  type        = "internal"
  common_name = "Example Root"
  issuer_name = "root"
  ttl         = "315360000"
  key_type    = "ec"
  key_bits    = 256
}

resource "vault_pki_secret_backend_issuer" "root" {
  backend      = vault_mount.pki.path
  issuer_ref   = vault_pki_secret_backend_root_cert.root.issuer_id
  issuer_name  = "root"
  ocsp_servers = var.revised ? ["http://b.example.com/ocsp", "http://a.example.com/ocsp"] : ["http://b.example.com/ocsp"]
}

resource "vault_pki_secret_backend_config_urls" "pki" {
  backend                 = vault_mount.pki.path
  issuing_certificates    = ["http://b.example.com/ca", "http://a.example.com/ca"]
  crl_distribution_points = [var.revised ? "http://b.example.com/crl" : "http://a.example.com/crl"]
}

resource "vault_pki_secret_backend_crl_config" "pki" {
  backend = vault_mount.pki.path
  expiry  = var.revised ? "48h" : "72h"
}

resource "vault_pki_secret_backend_key" "spare" {
  backend  = vault_mount.pki.path
  type     = "internal"
  key_name = var.revised ? "reserve" : "spare"
  key_type = "ec"
  key_bits = 256
}

resource "vault_pki_secret_backend_role" "web" {
  backend          = vault_pki_secret_backend_root_cert.root.backend
  name             = "web"
  allowed_domains  = ["shop.example.com", "api.example.com"]
  allow_subdomains = true
  key_type         = "ec"
  key_bits         = 256
  key_usage        = ["KeyAgreement", "DigitalSignature"]
  ttl              = var.revised ? 7200 : 3600
}

resource "vault_pki_secret_backend_cert" "web" {
  backend     = vault_mount.pki.path
  name        = vault_pki_secret_backend_role.web.name
  common_name = "www.shop.example.com"
  alt_names   = ["b.shop.example.com", "a.shop.example.com"]
}

resource "vault_mount" "ssh" {
  path = "ssh"
  type = "ssh"
}

resource "vault_ssh_secret_backend_ca" "ssh" {
  backend              = vault_mount.ssh.path
  generate_signing_key = true
  key_type             = "ed25519"
}

resource "vault_ssh_secret_backend_role" "operator" {
  backend                 = vault_mount.ssh.path
  name                    = "operator"
  key_type                = "ca"
  allow_user_certificates = true
  allowed_users           = var.revised ? "ops,deploy" : "ops"
  default_extensions      = { permit-pty = "" }
  ttl                     = "1800"

  allowed_user_key_config {
    type    = "rsa"
    lengths = [4096, 2048]
  }
}
