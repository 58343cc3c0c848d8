# An OpenID Connect provider with several client ids. This release replaces it
# when IAM lists the ids in another order. Recorded from moto.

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

resource "aws_iam_openid_connect_provider" "ci" {
  url             = "https://tokens.ci.example.com"
  client_id_list  = ["deploy", "preview", "release"]
  thumbprint_list = ["7c4a91e0d35b68f2a1c09e47b5d8236f90ab14ce"]
}
