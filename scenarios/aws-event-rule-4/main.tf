# A scheduled EventBridge rule. This release fails and taints it when the first
# read after the create does not find it yet. Recorded from moto.

terraform {
  required_providers {
    aws = {
      source  = "registry.terraform.io/hashicorp/aws"
      version = "4.57.1"
    }
  }
}

provider "aws" {
  region = "eu-west-1"
}

resource "aws_cloudwatch_event_rule" "nightly" {
  name                = "nightly-report"
  schedule_expression = "rate(1 day)"
}
