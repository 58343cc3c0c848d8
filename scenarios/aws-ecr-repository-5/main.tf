# The configuration of aws-ecr-repository-4, on a release that reports a refused
# read as an ordinary error. Recorded from moto.

terraform {
  required_providers {
    aws = {
      source  = "registry.terraform.io/hashicorp/aws"
      version = "5.68.0"
    }
  }
}

provider "aws" {
  region = "eu-west-1"
}

resource "aws_ecr_repository" "web" {
  name = "web-frontend"
}
