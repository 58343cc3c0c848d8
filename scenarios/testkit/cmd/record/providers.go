package main

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hashicorp/go-version"
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/gohcl"
	"github.com/hashicorp/hcl/v2/hclparse"

	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

// requirements is the part of a .tf file that names its providers.
type requirements struct {
	Terraform []struct {
		Required []struct {
			Providers hcl.Attributes `hcl:",remain"`
		} `hcl:"required_providers,block"`
		Rest hcl.Body `hcl:",remain"`
	} `hcl:"terraform,block"`
	Rest hcl.Body `hcl:",remain"`
}

// pinnedProviders reads the required_providers blocks of the scenario in dir.
func pinnedProviders(dir string) ([]tools.Tool, error) {
	entries := hcl.Attributes{}
	for _, path := range terraformFiles(dir) {
		file, diags := hclparse.NewParser().ParseHCLFile(path)
		if diags.HasErrors() {
			return nil, diags
		}
		var found requirements
		if diags := gohcl.DecodeBody(file.Body, nil, &found); diags.HasErrors() {
			return nil, diags
		}
		for _, terraform := range found.Terraform {
			for _, required := range terraform.Required {
				maps.Copy(entries, required.Providers)
			}
		}
	}
	if len(entries) == 0 {
		return nil, fmt.Errorf("%s pins no provider in a required_providers block", dir)
	}

	var providers []tools.Tool
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		var entry map[string]string
		diags := gohcl.DecodeExpression(entries[name].Expr, nil, &entry)
		if _, err := version.NewVersion(entry["version"]); diags.HasErrors() || err != nil || entry["source"] == "" {
			return nil, fmt.Errorf("%s: provider %s needs a source and one exact version", entries[name].NameRange, name)
		}
		providers = append(providers, tools.Provider(entry["source"], entry["version"]))
	}
	return providers, nil
}
