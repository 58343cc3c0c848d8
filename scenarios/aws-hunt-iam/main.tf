# Users, groups and their policies. Recorded from moto.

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

locals {
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect   = "Allow"
      Action   = ["s3:GetObject", "s3:ListBucket"]
      Resource = ["arn:aws:s3:::reports-${var.revision}", "arn:aws:s3:::reports-${var.revision}/*"]
    }]
  })
}

resource "aws_iam_user" "analyst" {
  name = "analyst"
  tags = { Revision = var.revision }
}

resource "aws_iam_group" "analysts" {
  name = "analysts"
}

resource "aws_iam_group" "auditors" {
  name = "auditors"
}

resource "aws_iam_policy" "reports" {
  name   = "reports"
  policy = local.policy
}

resource "aws_iam_user_policy" "reports" {
  name   = "reports"
  user   = aws_iam_user.analyst.name
  policy = local.policy
}

resource "aws_iam_group_policy" "reports" {
  name   = "reports"
  group  = aws_iam_group.analysts.name
  policy = local.policy
}

resource "aws_iam_group_policy_attachment" "reports" {
  group      = aws_iam_group.auditors.name
  policy_arn = aws_iam_policy.reports.arn
}

resource "aws_iam_user_group_membership" "analyst" {
  user   = aws_iam_user.analyst.name
  groups = [aws_iam_group.analysts.name, aws_iam_group.auditors.name]
}

resource "aws_iam_access_key" "analyst" {
  user   = aws_iam_user.analyst.name
  status = var.revision == 1 ? "Active" : "Inactive"
}

resource "aws_iam_account_alias" "main" {
  account_alias = "example-reports"
}

resource "aws_iam_account_password_policy" "main" {
  minimum_password_length = 12 + var.revision
  require_numbers         = true
}
