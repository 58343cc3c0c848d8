# Nodes, services and keys. Recorded from a Consul development agent.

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

resource "consul_node" "search" {
  name    = "search"
  address = "192.0.2.10"
  meta    = { rack = var.revised ? "b" : "a" }
}

resource "consul_service" "search" {
  name = "search"
  node = consul_node.search.name
  port = var.revised ? 9201 : 9200
  tags = ["primary", "eu"]
  meta = { team = "shop" }
}

resource "consul_keys" "shop" {
  key {
    path   = "shop/currency"
    value  = var.revised ? "EUR" : "USD"
    delete = true
  }

  key {
    path   = "shop/limits"
    value  = jsonencode({ basket = 50 })
    delete = true
  }
}

resource "consul_key_prefix" "mail" {
  path_prefix = "mail/"
  subkeys     = { host = "mail.example.com", port = var.revised ? "587" : "25" }
}

resource "consul_autopilot_config" "cluster" {
  last_contact_threshold = "1s"
  max_trailing_logs      = var.revised ? 500 : 300
}
