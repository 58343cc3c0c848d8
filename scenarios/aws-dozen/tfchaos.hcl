step "create" {}

step "promote" {
  variables = { stage = "production", log_retention_days = 30 }
}

step "adopt" {
  variables = { stage = "production", log_retention_days = 30 }
  import    = "aws_vpc.main"
}
