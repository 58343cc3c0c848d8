package lint

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A typeID names a resource type or the like. A provider's own block has the provider's name.
type typeID struct {
	source string
	kind   kind
	name   string
}

func providerID(source string) typeID { return typeID{source, provider, path.Base(source)} }

// schemas holds the types of some providers.
type schemas map[typeID]block

// A block is what a lint needs of a block's schema. The types of
// terraform-json decode every attribute's type too, which takes far longer.
type block struct {
	Attributes map[string]attribute      `json:"attributes"`
	Blocks     map[string]wrappedInBlock `json:"block_types"`
}

type wrappedInBlock struct {
	Block block `json:"block"`
}

type attribute struct {
	Required  bool   `json:"required"`
	Optional  bool   `json:"optional"`
	Sensitive bool   `json:"sensitive"`
	WriteOnly bool   `json:"write_only"`
	Nested    *block `json:"nested_type"`
}

// secret reports whether an attribute of that name, at any depth, is sensitive.
func (b block) secret(name string) bool {
	for other, a := range b.Attributes {
		if other == name && (a.Sensitive || a.WriteOnly) || a.Nested != nil && a.Nested.secret(name) {
			return true
		}
	}
	for _, nested := range b.Blocks {
		if nested.Block.secret(name) {
			return true
		}
	}
	return false
}

// schemaDocument is the output of `terraform providers schema -json`.
type schemaDocument struct {
	FormatVersion string `json:"format_version"`
	Providers     map[string]struct {
		Provider    *wrappedInBlock           `json:"provider"`
		Resources   map[string]wrappedInBlock `json:"resource_schemas"`
		DataSources map[string]wrappedInBlock `json:"data_source_schemas"`
		Ephemerals  map[string]wrappedInBlock `json:"ephemeral_resource_schemas"`
		StateStores map[string]wrappedInBlock `json:"state_store_schemas"`
	} `json:"provider_schemas"`
}

func readSchemaFile(file string) (schemas, error) {
	text, err := os.ReadFile(file)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot read the schema file %s: %w", file, pathErr.Err)
	}
	// PowerShell saves a command's output as UTF-16.
	if text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	found, err := parseSchemas(text)
	if err != nil {
		return nil, fmt.Errorf("%s is not a provider schema: %w; make one with `terraform providers schema -json`", file, err)
	}
	return found, nil
}

func parseSchemas(text []byte) (schemas, error) {
	var document schemaDocument
	if err := json.Unmarshal(text, &document); err != nil {
		return nil, explained(err, text)
	}
	switch major, _, _ := strings.Cut(document.FormatVersion, "."); {
	case len(document.Providers) == 0:
		return nil, errors.New(`it lists no provider under "provider_schemas"`)
	case major != "0" && major != "1":
		return nil, fmt.Errorf(`its "format_version" is %q, and tfchaos reads 0.x and 1.x`, document.FormatVersion)
	}
	found := schemas{}
	for address, p := range document.Providers {
		source, before := shortSource(address), len(found)
		if p.Provider != nil {
			found[providerID(source)] = p.Provider.Block
		}
		for k, types := range map[kind]map[string]wrappedInBlock{resource: p.Resources, data: p.DataSources, ephemeral: p.Ephemerals, stateStore: p.StateStores} {
			for name, schema := range types {
				found[typeID{source, k, name}] = schema.Block
			}
		}
		if _, known := found[providerID(source)]; !known && len(found) == before {
			return nil, fmt.Errorf("provider %q has no schema in it", address)
		}
	}
	return found, nil
}

// explained puts a decoder's error in the file's terms, and not in Go's.
func explained(err error, text []byte) error {
	line := func(offset int64) int { return 1 + bytes.Count(text[:max(offset-1, 0)], []byte("\n")) }
	if len(bytes.TrimSpace(text)) == 0 {
		return errors.New("it is empty")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d is not JSON (%w)", line(syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d has a JSON %s where a schema has none", line(mismatch.Offset), mismatch.Value)
	}
	return err
}

// shortSource leaves out either CLI's default registry, so that both give the same findings.
func shortSource(address string) string {
	return strings.TrimPrefix(strings.TrimPrefix(address, "registry.terraform.io/"), "registry.opentofu.org/")
}
