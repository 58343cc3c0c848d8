# Projects, users, roles and credentials. Recorded from real Keystone.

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

resource "openstack_identity_project_v3" "shop" {
  name        = "shop"
  description = var.revised ? "The web shop" : "Shop"
  tags        = ["web", "eu"]
}

resource "openstack_identity_user_v3" "deployer" {
  name                      = "deployer"
  description               = var.revised ? "Deploys the shop" : "Deploys"
  default_project_id        = openstack_identity_project_v3.shop.id
  password                  = "dummy-deployer-password-6Yh3Kp"
  extra                     = { email = "deployer@example.com" }
  multi_factor_auth_enabled = true

  multi_factor_auth_rule {
    rule = ["password", "totp"]
  }
}

resource "openstack_identity_group_v3" "ops" {
  name        = "ops"
  description = var.revised ? "Operators" : "Ops"
}

resource "openstack_identity_user_membership_v3" "deployer" {
  user_id  = openstack_identity_user_v3.deployer.id
  group_id = openstack_identity_group_v3.ops.id
}

resource "openstack_identity_role_v3" "auditor" {
  name = var.revised ? "reviewer" : "auditor"
}

resource "openstack_identity_role_assignment_v3" "deployer" {
  user_id    = openstack_identity_user_v3.deployer.id
  project_id = openstack_identity_project_v3.shop.id
  role_id    = openstack_identity_role_v3.auditor.id
}

resource "openstack_identity_inherit_role_assignment_v3" "ops" {
  group_id  = openstack_identity_group_v3.ops.id
  domain_id = "default"
  role_id   = openstack_identity_role_v3.auditor.id
}

resource "openstack_identity_application_credential_v3" "monitor" {
  name       = "monitor"
  roles      = ["reader"]
  expires_at = "2099-01-01T00:00:00Z"

  access_rules {
    service = "image"
    method  = "GET"
    path    = "/v2/images"
  }
}

resource "openstack_identity_ec2_credential_v3" "backup" {}
