package main

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/hashicorp/go-version"
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/gohcl"
	"github.com/hashicorp/hcl/v2/hclparse"

	"github.com/tfchaos/tfchaos/scenarios/testkit/specimen"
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

// providerFlags installs or builds a scenario's providers, and returns the flags that name them.
func providerFlags(ctx context.Context, dir string) (flags []string, err error) {
	providers, err := pinnedProviders(dir)
	if err != nil {
		return nil, err
	}
	released := slices.DeleteFunc(slices.Clone(providers), func(p tools.Tool) bool { return p.Name == specimen.Source })
	if len(released) < len(providers) {
		binary, err := specimen.Build(ctx, 5)
		if err != nil {
			return nil, err
		}
		flags = []string{"--provider", specimen.Source + "=" + binary}
	}
	mirror, err := tools.Mirror(ctx, released...)
	return append(flags, "--plugin-dir", mirror), err
}

// pinnedProviders reads the required_providers blocks of the scenario in dir.
// The specimen is built from this tree, and so has no version.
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
		_, err := version.NewVersion(entry["version"])
		if diags.HasErrors() || entry["source"] == "" || err != nil && entry["source"] != specimen.Source {
			return nil, fmt.Errorf("%s: provider %s needs a source and one exact version", entries[name].NameRange, name)
		}
		providers = append(providers, tools.Provider(entry["source"], entry["version"]))
	}
	return providers, nil
}
