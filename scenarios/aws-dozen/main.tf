# A dozen resources of a small service, over the query (EC2, IAM, SNS), REST with
# XML (S3) and JSON protocols. Recorded from moto.

terraform {
  required_providers {
    aws = {
      source  = "registry.terraform.io/hashicorp/aws"
      version = "5.68.0"
    }
  }
}

provider "aws" {
  region            = "eu-west-1"
  s3_use_path_style = true
}

variable "stage" {
  type    = string
  default = "staging"
}

variable "log_retention_days" {
  type    = number
  default = 7
}

variable "database_password" {
  type      = string
  sensitive = true
  default   = "dummy-database-password-4Jw8Qe2Zn6"
}

locals {
  tags = { Service = "orders", Stage = var.stage }
}

data "aws_caller_identity" "current" {}

resource "aws_vpc" "main" {
  cidr_block = "10.20.0.0/16"
  tags       = local.tags
}

resource "aws_subnet" "private" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.20.1.0/24"
  availability_zone = "eu-west-1a"
}

resource "aws_security_group_rule" "https" {
  security_group_id = aws_vpc.main.default_security_group_id
  type              = "ingress"
  protocol          = "tcp"
  from_port         = 443
  to_port           = 443
  cidr_blocks       = ["10.30.0.0/16", "10.40.0.0/16"]
}

resource "aws_iam_role" "worker" {
  name_prefix = "orders-worker-"

  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRole"
      Principal = { Service = ["ec2.amazonaws.com", "ecs-tasks.amazonaws.com"] }
    }]
  })
}

resource "aws_iam_role_policy" "receipts" {
  name = "receipts"
  role = aws_iam_role.worker.id

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect   = "Allow"
      Action   = ["s3:GetObject", "s3:PutObject"]
      Resource = "${aws_s3_bucket.receipts.arn}/*"
    }]
  })
}

resource "aws_sns_topic" "placed" {
  name         = "orders-placed"
  display_name = "Orders (${var.stage})"
}

resource "aws_s3_bucket" "receipts" {
  bucket = "orders-receipts-${data.aws_caller_identity.current.account_id}"
}

resource "aws_s3_bucket_cors_configuration" "receipts" {
  bucket = aws_s3_bucket.receipts.id

  cors_rule {
    allowed_methods = ["GET", "HEAD"]
    allowed_origins = ["https://shop.example.com"]
  }
}

resource "aws_cloudwatch_log_group" "worker" {
  name              = "/orders/worker"
  retention_in_days = var.log_retention_days
  tags              = local.tags
}

resource "aws_ssm_parameter" "database_password" {
  name  = "/orders/database/password"
  type  = "SecureString"
  value = var.database_password
}

resource "aws_ecr_repository" "worker" {
  name = "orders-worker"

  image_scanning_configuration {
    scan_on_push = true
  }
}

resource "aws_cloudwatch_event_rule" "refunds" {
  name = "orders-refunds"

  event_pattern = jsonencode({
    source      = ["example.orders"]
    detail-type = ["RefundAsked", "RefundPaid"]
  })
}
