# Searches this repository's tfchaos scenarios every night. It is red only for a
# finding that is new or has come back, or if it could not tell.
#
# Copy it as it is, or call it from another workflow. It needs no secrets. To
# test a provider's own source or use a mirror, add a program .ci/fuzz-setup
# that prepares it and prints the flags for `tfchaos fuzz`, one word on a line.
name: fuzz

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
  workflow_call:
    inputs:
      scenarios:
        description: A scenario's folder, or DIR/... for a tree of them
        type: string
      duration:
        description: How long each shard searches, such as 30m
        type: string
      shards:
        description: The shards' numbers from 1, as JSON, such as [1, 2, 3]
        type: string

permissions:
  contents: read

env:
  SCENARIOS: ${{ inputs.scenarios || './scenarios/...' }}
  DURATION: ${{ inputs.duration || '30m' }}
  # Every shard has this seed, and every night another.
  SEED: ${{ github.run_id }}

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - name: Build one tfchaos for all the jobs
        run: |
          package=github.com/tfchaos/tfchaos/cmd/tfchaos@latest
          if [ -d cmd/tfchaos ]; then package=./cmd/tfchaos; fi
          GOBIN="$RUNNER_TEMP" go install "$package"
      - uses: actions/upload-artifact@v4
        with:
          name: tfchaos-binary
          path: ${{ runner.temp }}/tfchaos
          retention-days: 7
          overwrite: true

  search:
    needs: build
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(inputs.shards || '[1, 2, 3]') }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - uses: hashicorp/setup-terraform@v3
        with:
          terraform_wrapper: false
      - uses: actions/download-artifact@v5
        with:
          name: tfchaos-binary
          path: ${{ runner.temp }}
      - name: Search
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: |
          chmod +x "$RUNNER_TEMP/tfchaos"
          flags=()
          if [ -e .ci/fuzz-setup ]; then
            .ci/fuzz-setup > "$RUNNER_TEMP/flags"
            mapfile -t flags < "$RUNNER_TEMP/flags"
          fi
          # The merged report decides, so a shard fails only if it has no report.
          "$RUNNER_TEMP/tfchaos" fuzz "$SCENARIOS" "${flags[@]}" --duration "$DURATION" --seed "$SEED" \
            --shard "$SHARD/$SHARDS" --json "$RUNNER_TEMP/shard-$SHARD.json" || test -s "$RUNNER_TEMP/shard-$SHARD.json"
      - uses: actions/upload-artifact@v4
        with:
          name: tfchaos-shard-${{ matrix.shard }}
          path: ${{ runner.temp }}/shard-*.json
          overwrite: true

  report:
    needs: search
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: tfchaos-{binary,shard-*}
          merge-multiple: true
          path: ${{ runner.temp }}
      - name: Merge
        run: |
          chmod +x "$RUNNER_TEMP/tfchaos"
          out="$RUNNER_TEMP/report"
          "$RUNNER_TEMP/tfchaos" report "$RUNNER_TEMP"/shard-*.json --save-cases --annotations - \
            --markdown "$GITHUB_STEP_SUMMARY" --json "$out/report.json" --junit "$out/junit.xml" --html "$out/report.html"
      - name: Collect the new cases
        if: ${{ !cancelled() }}
        run: |
          mkdir -p "$RUNNER_TEMP/report"
          git ls-files -z --others --modified -- '*cases/*.yaml' | xargs -0 -r cp --parents -t "$RUNNER_TEMP/report"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: tfchaos-report
          path: ${{ runner.temp }}/report
          overwrite: true
