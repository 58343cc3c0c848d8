# An image with custom properties, and an instance made from it: the healthy run
# behind terraform-provider-openstack#1706. Recorded from real Keystone and
# Glance, with stand-ins for Nova and Neutron.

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

resource "openstack_images_image_v2" "base" {
  name             = "base"
  container_format = "bare"
  disk_format      = "raw"
  local_file_path  = "${path.module}/disk.raw"

  properties = {
    architecture    = "x86_64"
    hypervisor_type = "qemu"
  }
}

resource "openstack_compute_instance_v2" "web" {
  name        = "web"
  image_id    = openstack_images_image_v2.base.id
  flavor_name = "m1.small"

  network {
    name = "private"
  }
}
