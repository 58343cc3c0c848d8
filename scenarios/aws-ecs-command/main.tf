# A task definition with a command, whose order matters. Replacing it after a
# reorder is right, so that must never be called a bug. Recorded from moto.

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

resource "aws_ecs_task_definition" "backup" {
  family = "backup"

  container_definitions = jsonencode([{
    name      = "archive"
    image     = "alpine:3.20"
    essential = true
    memory    = 256
    command   = ["tar", "-czf", "/backup/site.tgz", "/srv/site"]
  }])
}
