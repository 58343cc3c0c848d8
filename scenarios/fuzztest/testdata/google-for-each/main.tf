# The resource of scenarios/google-virtual-repository in another configuration:
# other names, for_each in place of count, and more upstreams.

terraform {
  required_providers {
    google = { source = "hashicorp/google" }
  }
}

provider "google" {
  project = "other-project"
}

locals {
  ranks = { quay = 40, ghcr = 30, hub = 20, internal = 10 }
}

resource "google_artifact_registry_repository" "mirror" {
  for_each = local.ranks

  location      = "us-east1"
  repository_id = "mirror-${each.key}"
  format        = "DOCKER"
}

resource "google_artifact_registry_repository" "front" {
  location      = "us-east1"
  repository_id = "front"
  format        = "DOCKER"
  mode          = "VIRTUAL_REPOSITORY"

  virtual_repository_config {
    dynamic "upstream_policies" {
      for_each = google_artifact_registry_repository.mirror
      iterator = mirror

      content {
        id         = mirror.key
        repository = mirror.value.id
        priority   = local.ranks[mirror.key]
      }
    }
  }
}
