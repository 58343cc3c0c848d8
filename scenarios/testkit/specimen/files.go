package specimen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
)

const preamble = `terraform {
required_providers {
specimen = { source = "` + Source + `" }
}
}

provider "specimen" {
token = "specimen-made-up-token"
}
`

const (
	revisedVariable = "\nvariable \"revised\" {\ndefault = false\n}\n"
	updateStep      = "\nstep \"update\" {\nvariables = { revised = true }\n}\n"
)

// Files returns, by file name, a scenario with one instance named "it" of each
// given resource type. It has a tfchaos.hcl if a type needs an update step, an
// import step or a fault block. Files panics on a type that the provider lacks.
func Files(resourceTypes ...string) map[string]string {
	designs := allDesigns()
	configuration := preamble
	var imports, faults string
	for _, typeName := range resourceTypes {
		i := slices.IndexFunc(designs, func(d design) bool { return d.typeName() == typeName })
		if i < 0 {
			panic("the specimen provider has no resource type " + typeName)
		}
		d := designs[i]
		configuration += d.configuration()
		if d.imported {
			imports += fmt.Sprintf("\nstep \"import_%s\" {\nimport = \"%s.it\"\n}\n", d.name, typeName)
		}
		if d.declaredFair {
			faults += fmt.Sprintf("\nfault %q {\nfairness = \"fair\"\nresource = %q\n}\n", d.shows.fault, typeName)
		}
	}
	// Imports come before the update, as they use the variable's default.
	settings := imports
	if strings.Contains(configuration, "var.revised") {
		configuration += revisedVariable
		settings += updateStep
	}
	settings += faults

	files := map[string]string{"main.tf": formatted(configuration)}
	if settings != "" {
		files["tfchaos.hcl"] = formatted("step \"create\" {}\n" + settings)
	}
	return files
}

func formatted(source string) string { return string(hclwrite.Format([]byte(source))) }

func (d design) configuration() string {
	var source strings.Builder
	fmt.Fprintf(&source, "\nresource %q \"it\" {\n", d.typeName())
	for _, a := range d.attributes() {
		switch {
		case a.example == "":
		case a.shape == blocks:
			source.WriteString(a.example + "\n")
		case a.name == reserved.name:
			fmt.Fprintf(&source, "_ {\n%s = %s\n}\n", a.name, a.example)
		default:
			fmt.Fprintf(&source, "%s = %s\n", a.name, a.example)
		}
	}
	source.WriteString("}\n")
	if d.lookedUp {
		fmt.Fprintf(&source, "\ndata %q \"it\" {\nname = %s.it.name\n}\n", lookupType, d.typeName())
	}
	return source.String()
}
