# A container repository. This release panics when the read after the create is
# refused. Recorded from moto.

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

resource "aws_ecr_repository" "web" {
  name = "web-frontend"
}
