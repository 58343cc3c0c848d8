# Sign-in, devices, mail and a firewall's lists. Recorded from moto.

terraform {
  required_providers {
    aws = {
      source  = "registry.terraform.io/hashicorp/aws"
      version = "6.46.0"
    }
  }
}

provider "aws" {
  region = "eu-west-1"
}

variable "revision" {
  type    = number
  default = 1
}

resource "aws_cognito_user_pool" "customers" {
  name = "customers"
}

resource "aws_cognito_user_pool_client" "shop" {
  name          = "shop"
  user_pool_id  = aws_cognito_user_pool.customers.id
  callback_urls = ["https://shop.example.com/v${var.revision}", "https://admin.example.com/"]
}

resource "aws_cognito_user_group" "staff" {
  name         = "staff"
  user_pool_id = aws_cognito_user_pool.customers.id
  description  = "Revision ${var.revision}"
}

resource "aws_cognito_identity_pool" "customers" {
  identity_pool_name           = "customers"
  openid_connect_provider_arns = ["arn:aws:iam::123456789012:oidc-provider/a.example.com", "arn:aws:iam::123456789012:oidc-provider/b.example.com"]
}

resource "aws_iot_thing" "scanner" {
  name       = "scanner"
  attributes = { revision = var.revision }
}

resource "aws_ses_template" "receipt" {
  name    = "receipt"
  subject = "Your receipt (${var.revision})"
  text    = "Thank you."
  html    = "<p>Thank you.</p>"
}

resource "aws_ses_domain_identity" "shop" {
  domain = "shop.example.com"
}

resource "aws_wafv2_ip_set" "offices" {
  name               = "offices"
  scope              = "REGIONAL"
  ip_address_version = "IPV4"
  addresses          = ["192.0.2.0/24", "198.51.100.${var.revision}/32"]
}

resource "aws_wafv2_regex_pattern_set" "bots" {
  name  = "bots"
  scope = "REGIONAL"

  regular_expression {
    regex_string = "crawler"
  }

  regular_expression {
    regex_string = "spider-${var.revision}"
  }
}

resource "aws_ssm_maintenance_window" "weekly" {
  name     = "weekly"
  schedule = "cron(0 4 ? * SUN *)"
  duration = 3
  cutoff   = 1
}

resource "aws_route53_health_check" "shop" {
  type              = "HTTPS"
  fqdn              = "shop.example.com"
  port              = 443
  request_interval  = 30
  failure_threshold = 2 + var.revision
  regions           = ["eu-west-1", "us-east-1", "us-west-1"]
}
