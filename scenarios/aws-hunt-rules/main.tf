# Resources whose rules are sets of nested blocks. Recorded from moto.

terraform {
  required_providers {
    aws = {
      source  = "registry.terraform.io/hashicorp/aws"
      version = "6.46.0"
    }
  }
}

provider "aws" {
  region            = "eu-west-1"
  s3_use_path_style = true
}

variable "revision" {
  type    = number
  default = 1
}

resource "aws_s3_bucket" "assets" {
  bucket = "example-assets"
}

resource "aws_s3_bucket_cors_configuration" "assets" {
  bucket = aws_s3_bucket.assets.id

  cors_rule {
    allowed_methods = ["GET", "HEAD"]
    allowed_origins = ["https://shop.example.com"]
  }
}

resource "aws_cognito_user_pool" "staff" {
  name = "staff"
}

resource "aws_cognito_identity_provider" "company" {
  user_pool_id      = aws_cognito_user_pool.staff.id
  provider_name     = "Company"
  provider_type     = "OIDC"
  attribute_mapping = { email = "email" }

  provider_details = {
    client_id                 = "shop"
    oidc_issuer               = "https://login.example.com"
    authorize_scopes          = "openid"
    attributes_request_method = "GET"
  }
}

resource "aws_backup_plan" "daily" {
  name = "daily"

  rule {
    rule_name         = "daily"
    target_vault_name = "main"
    schedule          = "cron(0 5 * * ? *)"
  }
}

resource "aws_wafv2_rule_group" "countries" {
  name     = "countries"
  scope    = "REGIONAL"
  capacity = 10

  rule {
    name     = "block"
    priority = 1

    action {
      block {}
    }

    statement {
      geo_match_statement {
        country_codes = ["AQ", "BV"]
      }
    }

    visibility_config {
      cloudwatch_metrics_enabled = false
      metric_name                = "block"
      sampled_requests_enabled   = false
    }
  }

  visibility_config {
    cloudwatch_metrics_enabled = false
    metric_name                = "countries"
    sampled_requests_enabled   = false
  }
}

resource "aws_iam_role" "build" {
  name        = "build"
  description = "Revision ${var.revision}"

  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
}

resource "aws_iam_instance_profile" "build" {
  name = "build"
  role = aws_iam_role.build.name
}

resource "aws_ecs_cluster" "main" {
  name = "main"

  setting {
    name  = "containerInsights"
    value = "enabled"
  }
}

resource "aws_cloudfront_origin_access_control" "assets" {
  name                              = "assets"
  origin_access_control_origin_type = "s3"
  signing_behavior                  = "always"
  signing_protocol                  = "sigv4"
}
