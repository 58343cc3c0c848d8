# A resolver without its optional request_timeout, which the provider
# cannot create. Recorded from a Consul development agent.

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

resource "consul_config_entry_service_resolver" "api" {
  name            = "api"
  connect_timeout = "15s"
}
