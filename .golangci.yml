version: "2"

run:
  build-tags: [browser]

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - ginkgolinter
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
  settings:
    revive:
      rules:
        - name: exported
        - name: package-comments
    staticcheck:
      dot-import-whitelist:
        - github.com/onsi/ginkgo/v2
        - github.com/onsi/gomega
  exclusions:
    presets:
      # Errors of Close, Print and Remove that nobody could act on.
      - std-error-handling

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/tfchaos/tfchaos]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
