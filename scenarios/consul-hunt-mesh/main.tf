# Intentions and configuration entries. Recorded from a Consul development agent.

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

resource "consul_intention" "web_to_api" {
  source_name      = "web"
  destination_name = "api"
  action           = var.revised ? "deny" : "allow"
  meta             = { ticket = "42" }
}

resource "consul_config_entry" "proxies" {
  kind        = "proxy-defaults"
  name        = "global"
  config_json = jsonencode({ Config = { protocol = "http", local_connect_timeout_ms = var.revised ? 2000 : 1000 } })
}

resource "consul_config_entry_service_resolver" "api" {
  name            = "api"
  default_subset  = "v1"
  connect_timeout = var.revised ? "20s" : "15s"
  request_timeout = "0s"

  subsets {
    name         = "v1"
    filter       = "Service.Meta.version == v1"
    only_passing = true
  }

  subsets {
    name         = "v2"
    filter       = "Service.Meta.version == v2"
    only_passing = true
  }

  depends_on = [consul_config_entry.proxies]
}

resource "consul_config_entry_service_router" "shop" {
  name = "shop"

  routes {
    match {
      http {
        path_prefix = "/api"
        methods     = ["POST", "GET"]
      }
    }

    destination {
      service   = consul_config_entry_service_resolver.api.name
      namespace = "default"
    }
  }
}
