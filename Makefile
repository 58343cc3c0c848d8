# Terraform, providers, servers and the linter install themselves on first use,
# at pinned versions, in the user's cache folder: see scenarios/testkit/tools.

KIT := ./scenarios/testkit/cmd
# A first run installs tools inside the tests, which can outlast Go's 10 minutes.
TEST := go test -timeout 60m $(if $(filter 1,$(RACE)),-race)

.PHONY: build test test-browser lint record demo

build:
	go build -o bin/tfchaos ./cmd/tfchaos

# RACE=1 adds the race detector.
test:
	$(TEST) ./...

# The HTML report in a real browser.
test-browser:
	@command -v chromium >/dev/null || { \
		[ "$$(id -u)" = 0 ] || { echo "test-browser needs chromium on PATH; on Debian: apt-get install chromium" >&2; exit 1; }; \
		apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium fonts-dejavu-core; }
	$(TEST) -tags browser ./harness/report/...

lint:
	linter="$$(go run $(KIT)/tool golangci-lint)" && "$$linter" run ./...
	go vet -tags browser ./...

# Makes the cassettes again; SCENARIOS="aws-dozen vault-basics" picks some.
# The OpenStack scenarios need Debian, and root to install Keystone and Glance.
record: build
	go run $(KIT)/record $(SCENARIOS)

demo: build
	@go run $(KIT)/demo
