version: 2
project_name: tfchaos

builds:
  - main: ./cmd/tfchaos
    env: [CGO_ENABLED=0]
    goos: [linux, darwin]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=true]
    # The version comes from the build information, as it does under `go install`.
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    files: [LICENSE, README*, CHANGELOG*, docs/*.md]

changelog:
  disable: true
