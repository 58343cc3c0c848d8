# The configuration of hashicorp/terraform-provider-google#18143, in outline: a
# virtual repository in front of remote ones. Recorded from a stand-in for
# Artifact Registry.

terraform {
  required_providers {
    google = {
      source  = "registry.terraform.io/hashicorp/google"
      version = "5.29.1"
    }
  }
}

provider "google" {
  project = "example-project"
  region  = "europe-west1"
}

locals {
  upstreams = [
    { name = "proxy-gcr", uri = "https://gcr.io", priority = 20 },
    { name = "proxy-docker", uri = "https://registry-1.docker.io", priority = 10 },
  ]
}

resource "google_artifact_registry_repository" "proxy" {
  count = length(local.upstreams)

  location      = "europe-west1"
  repository_id = local.upstreams[count.index].name
  format        = "DOCKER"
  mode          = "REMOTE_REPOSITORY"

  remote_repository_config {
    docker_repository {
      custom_repository {
        uri = local.upstreams[count.index].uri
      }
    }
  }
}

resource "google_artifact_registry_repository" "public" {
  location      = "europe-west1"
  repository_id = "public"
  format        = "DOCKER"
  mode          = "VIRTUAL_REPOSITORY"

  virtual_repository_config {
    dynamic "upstream_policies" {
      for_each = local.upstreams

      content {
        id         = upstream_policies.value.name
        repository = google_artifact_registry_repository.proxy[upstream_policies.key].id
        priority   = upstream_policies.value.priority
      }
    }
  }
}
