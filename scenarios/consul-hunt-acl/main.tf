# Policies, roles and tokens. Recorded from a Consul development agent.

terraform {
  required_providers {
    consul = {
      source  = "registry.terraform.io/hashicorp/consul"
      version = "2.23.0"
    }
  }
}

provider "consul" {
  address    = "https://consul.test"
  datacenter = "dc1"
}

variable "revised" {
  type    = bool
  default = false
}

resource "consul_acl_policy" "read" {
  name        = "read"
  datacenters = ["dc2", "dc1"]
  rules       = jsonencode({ node_prefix = { "" = { policy = var.revised ? "write" : "read" } } })
}

resource "consul_acl_policy" "keys" {
  name  = "keys"
  rules = "key_prefix \"shop/\" { policy = \"read\" }"
}

resource "consul_acl_role" "web" {
  name        = "web"
  description = var.revised ? "Web servers" : "Web"
  policies    = [consul_acl_policy.read.id, consul_acl_policy.keys.id]

  service_identities {
    service_name = "web"
    datacenters  = ["dc2", "dc1"]
  }
}

resource "consul_acl_role" "batch" {
  name = "batch"

  lifecycle {
    ignore_changes = [policies]
  }
}

resource "consul_acl_role_policy_attachment" "batch" {
  role_id = consul_acl_role.batch.id
  policy  = consul_acl_policy.keys.name
}

resource "consul_acl_token" "web" {
  description = var.revised ? "Web servers" : "Web"
  policies    = [consul_acl_policy.read.name, consul_acl_policy.keys.name]
  roles       = [consul_acl_role.web.name]

  service_identities {
    service_name = "web"
    datacenters  = ["dc2", "dc1"]
  }

  service_identities {
    service_name = "api"
  }
}

resource "consul_acl_token" "batch" {
  description = "Batch jobs"

  lifecycle {
    ignore_changes = [policies, roles]
  }
}

resource "consul_acl_token_policy_attachment" "batch" {
  token_id = consul_acl_token.batch.id
  policy   = consul_acl_policy.keys.name
}

resource "consul_acl_token_role_attachment" "batch" {
  token_id = consul_acl_token_policy_attachment.batch.token_id
  role     = consul_acl_role.web.name
}

data "consul_acl_token_secret_id" "web" {
  accessor_id = consul_acl_token.web.id
}
