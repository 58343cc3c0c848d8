# A resource, written on terraform-plugin-go, with a required attribute named
# provider. Only the _ block gets the value past Terraform: without it, Terraform
# looks for a provider named northwind. Recorded from the specimen's stand-in API.

terraform {
  required_providers {
    specimen = {
      source = "tfchaos/specimen"
    }
  }
}

provider "specimen" {
  token = "specimen-made-up-token"
}

resource "specimen_reserved" "payments" {
  name = "payments"

  _ {
    provider = "northwind"
  }
}
