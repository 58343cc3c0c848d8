# Events, logs and alarms. Recorded from moto.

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

resource "aws_cloudwatch_event_bus" "orders" {
  name = "orders"
}

resource "aws_cloudwatch_event_rule" "placed" {
  name           = "placed"
  event_bus_name = aws_cloudwatch_event_bus.orders.name
  event_pattern  = jsonencode({ source = ["example.orders"] })
}

resource "aws_cloudwatch_event_target" "audit" {
  target_id      = "audit"
  rule           = aws_cloudwatch_event_rule.placed.name
  event_bus_name = aws_cloudwatch_event_bus.orders.name
  arn            = "arn:aws:sqs:eu-west-1:123456789012:audit"
  input          = jsonencode({ kind = "placed", revision = var.revision })
}

resource "aws_cloudwatch_event_archive" "orders" {
  name             = "orders"
  event_source_arn = aws_cloudwatch_event_bus.orders.arn
  retention_days   = 7 * var.revision
  event_pattern    = jsonencode({ source = ["example.orders", "example.refunds"] })
}

resource "aws_cloudwatch_log_group" "orders" {
  name = "/orders"
}

resource "aws_cloudwatch_log_stream" "audit" {
  name           = "audit"
  log_group_name = aws_cloudwatch_log_group.orders.name
}

resource "aws_cloudwatch_log_metric_filter" "errors" {
  name           = "errors"
  log_group_name = aws_cloudwatch_log_group.orders.name
  pattern        = "ERROR"

  metric_transformation {
    name      = "Errors"
    namespace = "Orders"
    value     = "1"
    unit      = "Count"
  }
}

resource "aws_cloudwatch_log_resource_policy" "events" {
  policy_name = "events"

  policy_document = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { Service = "events.amazonaws.com" }
      Action    = ["logs:CreateLogStream", "logs:PutLogEvents"]
      Resource  = "arn:aws:logs:eu-west-1:123456789012:log-group:/orders/${var.revision}:*"
    }]
  })
}

resource "aws_scheduler_schedule_group" "orders" {
  name = "orders"
}

resource "aws_scheduler_schedule" "sweep" {
  name                = "sweep"
  group_name          = aws_scheduler_schedule_group.orders.name
  schedule_expression = "rate(${var.revision + 1} hours)"

  flexible_time_window {
    mode = "OFF"
  }

  target {
    arn      = "arn:aws:sqs:eu-west-1:123456789012:audit"
    role_arn = "arn:aws:iam::123456789012:role/scheduler"
    input    = jsonencode({ kind = "sweep", limit = 100 })
  }
}

resource "aws_sns_topic" "alerts" {
  name = "alerts"
}

resource "aws_sns_topic_policy" "alerts" {
  arn = aws_sns_topic.alerts.arn

  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { Service = ["events.amazonaws.com", "cloudwatch.amazonaws.com"] }
      Action    = "sns:Publish"
      Resource  = aws_sns_topic.alerts.arn
    }]
  })
}

resource "aws_sns_topic_subscription" "pager" {
  topic_arn     = aws_sns_topic.alerts.arn
  protocol      = "sqs"
  endpoint      = "arn:aws:sqs:eu-west-1:123456789012:pager"
  filter_policy = jsonencode({ severity = ["high", "critical"] })
}
