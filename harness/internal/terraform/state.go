package terraform

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	tfaddr "github.com/hashicorp/terraform-registry-address"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/tfchaos/tfchaos/harness/internal/value"
)

// State is a state file. What tfchaos has no use for, such as outputs, is dropped.
type State struct {
	Version   int             `json:"version"`
	Serial    int             `json:"serial"`
	Resources []StateResource `json:"resources"`
}

// A StateResource is a resource block's instances.
type StateResource struct {
	Module    string                       `json:"module,omitempty"`
	Mode      string                       `json:"mode"`
	Type      string                       `json:"type"`
	Name      string                       `json:"name"`
	Provider  string                       `json:"provider"`
	Instances []map[string]json.RawMessage `json:"instances"`
}

// An Instance is one object in a state.
type Instance struct {
	Address  string
	Resource StateResource
	// Key is its index or key, if it has one.
	Key        string
	Attributes json.RawMessage

	marks json.RawMessage
}

// ParseState reads a state file. No bytes are an empty state.
func ParseState(data []byte) (State, error) {
	state := State{Version: 4}
	if len(data) == 0 {
		return state, nil
	}
	if err := json.Unmarshal(data, &state); err != nil {
		return State{}, fmt.Errorf("not a Terraform state: %w", err)
	}
	return state, nil
}

// PlannedFrom returns the state on which the plan saved in dir was made. Unlike
// the state file, it has the data sources that the plan read. It is empty
// where a plan failed too early to be saved.
func PlannedFrom(dir string) (State, error) {
	plan, err := zip.OpenReader(filepath.Join(dir, planFile))
	if errors.Is(err, fs.ErrNotExist) {
		return ParseState(nil)
	} else if err != nil {
		return State{}, fmt.Errorf("reading the saved plan: %w", err)
	}
	defer plan.Close()
	data, err := fs.ReadFile(plan, "tfstate")
	if err != nil {
		return State{}, fmt.Errorf("reading the saved plan: %w", err)
	}
	return ParseState(data)
}

// Bytes writes the state file.
func (s State) Bytes() ([]byte, error) { return json.MarshalIndent(s, "", "  ") }

func (r StateResource) address(instance map[string]json.RawMessage) string {
	address := r.Type + "." + r.Name
	if r.Mode == "data" {
		address = "data." + address
	}
	if r.Module != "" {
		address = r.Module + "." + address
	}
	if key, isText := keyOf(instance); isText {
		address += "[" + string(hclwrite.TokensForValue(cty.StringVal(key)).Bytes()) + "]"
	} else if key != "" {
		address += "[" + key + "]"
	}
	return address
}

func keyOf(instance map[string]json.RawMessage) (key string, isText bool) {
	if json.Unmarshal(instance["index_key"], &key) == nil {
		return key, true
	}
	return string(instance["index_key"]), false
}

// Instances lists the state's objects.
func (s State) Instances() []Instance {
	var instances []Instance
	for _, r := range s.Resources {
		for _, instance := range r.Instances {
			key, _ := keyOf(instance)
			instances = append(instances, Instance{r.address(instance), r, key, instance["attributes"], instance["sensitive_attributes"]})
		}
	}
	return instances
}

// Managed returns the addresses of the objects that a destroy would delete.
func (s State) Managed() []string {
	var addresses []string
	for _, instance := range s.Instances() {
		if instance.Resource.Mode == "managed" {
			addresses = append(addresses, instance.Address)
		}
	}
	return addresses
}

// ForEitherCLI returns the state with its providers named as Terraform does,
// which OpenTofu reads too.
func (s State) ForEitherCLI() State {
	s.Resources = slices.Clone(s.Resources)
	for i, r := range s.Resources {
		s.Resources[i].Provider = strings.Replace(r.Provider, openTofuRegistry, tfaddr.DefaultProviderRegistryHost.String(), 1)
	}
	return s
}

// EditObjects passes the JSON of what providers have stored through edit, and leaves the state's own words.
func (s State) EditObjects(edit func(string) string) {
	for _, r := range s.Resources {
		for _, instance := range r.Instances {
			for _, part := range []string{"attributes", "identity", "private"} {
				if text, ok := instance[part]; ok {
					instance[part] = json.RawMessage(edit(string(text)))
				}
			}
		}
	}
}

// Keep returns the state with only the objects whose address passes the test.
func (s State) Keep(wanted func(address string) bool) State {
	kept := State{Version: s.Version, Serial: s.Serial}
	for _, r := range s.Resources {
		r.Instances = slices.DeleteFunc(slices.Clone(r.Instances), func(instance map[string]json.RawMessage) bool {
			return !wanted(r.address(instance))
		})
		if len(r.Instances) > 0 {
			kept.Resources = append(kept.Resources, r)
		}
	}
	return kept
}

// Value returns the attributes, with the types that JSON implies.
func (i Instance) Value() cty.Value {
	var encoded map[string]json.RawMessage
	_ = json.Unmarshal(i.Attributes, &encoded) // A state from before Terraform 0.12 has none.
	attributes := map[string]cty.Value{}
	for name, text := range encoded {
		var plain ctyjson.SimpleJSONValue
		// An attribute of no fixed type is written with its type, which is no part of its value.
		if typed, err := ctyjson.Unmarshal(text, cty.DynamicPseudoType); err == nil {
			attributes[name] = typed
		} else if json.Unmarshal(text, &plain) == nil {
			attributes[name] = plain.Value
		}
	}
	return cty.ObjectVal(attributes)
}

// Marked returns the strings in the attributes that the CLI has marked sensitive.
func (i Instance) Marked() []string {
	var paths [][]struct{ Value json.RawMessage }
	if json.Unmarshal(i.marks, &paths) != nil || len(paths) == 0 {
		return nil
	}
	var marked []string
	attributes := i.Value()
	for _, path := range paths {
		place := attributes
		for _, step := range path {
			place = descend(place, step.Value)
		}
		marked = append(marked, value.Strings(place)...)
	}
	return marked
}

// descend follows one step of a path: an attribute's name, or a key with its type.
func descend(from cty.Value, step json.RawMessage) cty.Value {
	var name string
	if json.Unmarshal(step, &name) == nil {
		return member(from, name)
	}
	key, err := ctyjson.Unmarshal(step, cty.DynamicPseudoType)
	if err == nil && key.Type() == cty.String {
		return member(from, key.AsString())
	}
	if err == nil {
		if item, err := (cty.IndexStep{Key: key}).Apply(from); err == nil {
			return item
		}
	}
	return from
}

func member(from cty.Value, name string) cty.Value {
	if item, err := (cty.IndexStep{Key: cty.StringVal(name)}).Apply(from); err == nil {
		return item
	}
	return value.Member(from, name)
}
