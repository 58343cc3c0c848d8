# An image that is shared with other projects. Recorded from real Keystone and Glance.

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

variable "revised" {
  type    = bool
  default = false
}

resource "openstack_images_image_v2" "base" {
  name             = "shared-base"
  container_format = "bare"
  disk_format      = "raw"
  local_file_path  = "${path.module}/disk.raw"
  visibility       = "shared"
  min_ram_mb       = var.revised ? 512 : 256
  tags             = var.revised ? ["stable", "linux"] : ["testing", "linux"]
  properties       = { os_distro = var.revised ? "debian" : "ubuntu" }
}

resource "openstack_images_image_access_v2" "partner" {
  image_id  = openstack_images_image_v2.base.id
  member_id = "0f3b1c6e5d7a4b29a8c4e2d1f6a79b35"
  status    = var.revised ? "accepted" : "pending"
}

resource "openstack_images_image_access_v2" "customer" {
  image_id  = openstack_images_image_v2.base.id
  member_id = "7c2e9a41b8d34f60915e3a7bc4d8f201"

  lifecycle {
    ignore_changes = [status]
  }
}

resource "openstack_images_image_access_accept_v2" "customer" {
  image_id  = openstack_images_image_v2.base.id
  member_id = openstack_images_image_access_v2.customer.member_id
  status    = "accepted"
}

data "openstack_images_image_v2" "base" {
  name = openstack_images_image_v2.base.name
}

data "openstack_images_image_ids_v2" "linux" {
  tag        = "linux"
  depends_on = [openstack_images_image_v2.base]
}
