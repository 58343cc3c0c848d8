# The failure of terraform-provider-openstack#1706, so this recording fails on
# purpose: the instance is created, and then its image cannot be read. Recorded
# from real Keystone and Glance, with stand-ins for Nova and Neutron.

terraform {
  required_providers {
    openstack = {
      source  = "registry.terraform.io/terraform-provider-openstack/openstack"
      version = "3.4.0"
    }
  }
}

provider "openstack" {
  auth_url    = "https://keystone.test/v3"
  region      = "RegionOne"
  domain_id   = "default"
  tenant_name = "admin"
  user_name   = "admin"
}

# The image is already in Glance. It has a custom property named "properties",
# whose value is a string.
resource "openstack_compute_instance_v2" "web" {
  name        = "web"
  image_id    = "e5b7f1a4-0c39-4d68-8a52-17f06d3c9b2e"
  flavor_name = "m1.small"

  network {
    name = "private"
  }
}
