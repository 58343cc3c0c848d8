# A data catalog, its jobs and its queries. Recorded from moto.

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

resource "aws_glue_catalog_database" "sales" {
  name        = "sales"
  description = "Revision ${var.revision}"
}

resource "aws_glue_catalog_table" "orders" {
  name          = "orders"
  database_name = aws_glue_catalog_database.sales.name
  parameters    = { classification = "csv", revision = var.revision }

  storage_descriptor {
    location = "s3://sales/orders/"

    columns {
      name = "id"
      type = "string"
    }

    columns {
      name = "total"
      type = "double"
    }
  }
}

resource "aws_glue_registry" "sales" {
  registry_name = "sales"
}

resource "aws_glue_workflow" "nightly" {
  name        = "nightly"
  description = "Revision ${var.revision}"
}

resource "aws_sfn_activity" "approve" {
  name = "approve"
  tags = { Revision = var.revision }
}

resource "aws_resourcegroups_group" "sales" {
  name = "sales"

  resource_query {
    query = jsonencode({
      ResourceTypeFilters = ["AWS::EC2::Instance", "AWS::S3::Bucket"]
      TagFilters          = [{ Key = "Revision", Values = [tostring(var.revision)] }]
    })
  }
}

resource "aws_secretsmanager_secret" "warehouse" {
  name                    = "warehouse"
  description             = "Revision ${var.revision}"
  recovery_window_in_days = 0
}

resource "aws_secretsmanager_secret_version" "warehouse" {
  secret_id     = aws_secretsmanager_secret.warehouse.id
  secret_string = "dummy-warehouse-password-7Hq2Lx9Vb4"
}

resource "aws_secretsmanager_secret_policy" "warehouse" {
  secret_arn = aws_secretsmanager_secret.warehouse.arn

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { AWS = "arn:aws:iam::123456789012:root" }
      Action    = ["secretsmanager:GetSecretValue", "secretsmanager:DescribeSecret"]
      Resource  = "*"
    }]
  })
}
