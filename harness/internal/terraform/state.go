package terraform

import (
	"encoding/json"
	"fmt"
	"slices"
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
	Address    string
	Resource   StateResource
	Key        json.RawMessage
	Attributes json.RawMessage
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
	if key := instance["index_key"]; key != nil {
		address += "[" + string(key) + "]"
	}
	return address
}

// Instances lists the state's objects.
func (s State) Instances() []Instance {
	var instances []Instance
	for _, r := range s.Resources {
		for _, instance := range r.Instances {
			instances = append(instances, Instance{r.address(instance), r, instance["index_key"], instance["attributes"]})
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
