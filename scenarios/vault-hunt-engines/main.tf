# Engines that hand out credentials, set up so that Vault never calls the systems
# behind them. Recorded from a Vault development server.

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

resource "vault_aws_secret_backend" "aws" {
  access_key                = "dummy-aws-access-key-1Vb7"
  secret_key                = "dummy-aws-secret-key-8Rk3Tz"
  region                    = "eu-west-1"
  default_lease_ttl_seconds = var.revised ? 1800 : 3600
}

resource "vault_aws_secret_backend_role" "deploy" {
  backend         = vault_aws_secret_backend.aws.path
  name            = "deploy"
  credential_type = "iam_user"
  iam_groups      = ["ops", "audit"]

  policy_document = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = var.revised ? ["s3:PutObject", "s3:GetObject"] : ["s3:GetObject"], Resource = "*" }]
  })
}

resource "vault_mount" "database" {
  path = "database"
  type = "database"
}

resource "vault_database_secret_backend_connection" "orders" {
  backend           = vault_mount.database.path
  name              = "orders"
  allowed_roles     = var.revised ? ["writer", "reader"] : ["reader"]
  verify_connection = false

  postgresql {
    connection_url = "postgresql://{{username}}:{{password}}@db.test/orders"
    username       = "vault"
    password       = "dummy-orders-password-4Mf9"
  }
}

resource "vault_database_secret_backend_role" "reader" {
  backend             = vault_mount.database.path
  name                = "reader"
  db_name             = vault_database_secret_backend_connection.orders.name
  creation_statements = ["CREATE ROLE \"{{name}}\";", "GRANT reader TO \"{{name}}\";"]
  default_ttl         = var.revised ? 1200 : 600
}

resource "vault_rabbitmq_secret_backend" "queues" {
  connection_uri    = "https://queues.test"
  username          = "vault"
  password          = "dummy-queues-password-7Cw2"
  verify_connection = false
}

resource "vault_rabbitmq_secret_backend_role" "consumer" {
  backend = vault_rabbitmq_secret_backend.queues.path
  name    = "consumer"
  tags    = var.revised ? "monitoring" : "management"

  vhost {
    host      = "/shop"
    configure = ""
    read      = ".*"
    write     = ""
  }

  vhost {
    host      = "/mail"
    configure = ""
    read      = ".*"
    write     = ".*"
  }
}

resource "vault_consul_secret_backend" "consul" {
  address = var.revised ? "consul.test:8501" : "consul.test:8500"
  token   = "dummy-consul-token-5Jn8Qe"
}

resource "vault_consul_secret_backend_role" "web" {
  backend         = vault_consul_secret_backend.consul.path
  name            = "web"
  consul_policies = ["web", "keys"]
  ttl             = var.revised ? 1200 : 600
}

resource "vault_nomad_secret_backend" "nomad" {
  address = "https://nomad.test"
  token   = "dummy-nomad-token-3Hy6Ua"
  ttl     = var.revised ? 1200 : 600
}

resource "vault_nomad_secret_role" "jobs" {
  backend  = vault_nomad_secret_backend.nomad.backend
  role     = "jobs"
  policies = ["submit", "read"]
}
