# Containers, builds and their settings. Recorded from moto.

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

resource "aws_ecs_task_definition" "web" {
  family = "web"

  container_definitions = jsonencode([{
    name         = "web"
    image        = "example/web:1"
    memory       = 128
    essential    = true
    portMappings = [{ containerPort = 80, hostPort = 80 }, { containerPort = 443, hostPort = 443 }]
    environment  = [{ name = "MODE", value = "live" }, { name = "LOG", value = "info" }]
  }])
}

resource "aws_batch_job_definition" "report" {
  name = "report"
  type = "container"

  container_properties = jsonencode({
    image                = "example/report:1"
    command              = ["report", "--all"]
    environment          = [{ name = "MODE", value = "live" }, { name = "LOG", value = "info" }]
    resourceRequirements = [{ type = "VCPU", value = "1" }, { type = "MEMORY", value = "512" }]
  })
}

resource "aws_lb_target_group" "hooks" {
  name        = "hooks"
  target_type = "lambda"
  tags        = { Revision = var.revision }
}

resource "aws_db_parameter_group" "orders" {
  name   = "orders"
  family = "postgres16"
}

resource "aws_backup_vault" "main" {
  name = "main"
}

resource "aws_kms_key" "main" {
  description = "Orders"
}

resource "aws_kms_alias" "main" {
  name          = "alias/orders"
  target_key_id = aws_kms_key.main.key_id
}

resource "aws_ssm_document" "restart" {
  name          = "restart"
  document_type = "Command"

  content = jsonencode({
    schemaVersion = "2.2"
    mainSteps     = [{ action = "aws:runShellScript", name = "restart", inputs = { runCommand = ["sync", "reboot"] } }]
  })
}

resource "aws_appconfig_application" "web" {
  name        = "web"
  description = "Revision ${var.revision}"
}

resource "aws_service_discovery_http_namespace" "main" {
  name = "main"
}
