package tap

import (
	"context"
	"fmt"
	"slices"

	"google.golang.org/protobuf/reflect/protoreflect"
)

// OpenNames reads a provider's schema and ends its process, so the result can
// serve nothing but that schema. The given types are whole. Every other type
// keeps only its top level, which for a large provider is a small part.
func OpenNames(ctx context.Context, launch Launch, whole []string) (*Provider, error) {
	running, err := start(launch)
	if err != nil {
		return nil, err
	}
	defer running.stop()
	m := running.method("GetSchema", "GetProviderSchema")
	answer, err := running.invoke(ctx, m, m.newRequest(), nil)
	if err != nil {
		return nil, fmt.Errorf("reading the schema of provider %s: %w", launch.Source, err)
	}
	for _, kind := range []protoreflect.Name{resources, dataSources, ephemerals} {
		answer.get(kind).Map().Range(func(name protoreflect.MapKey, v protoreflect.Value) bool {
			if !slices.Contains(whole, name.String()) {
				keepTopLevel(message{v.Message()}.child("block"))
			}
			return true
		})
	}
	return &Provider{Launch: launch, protocol: running.client.NegotiatedVersion(), schema: answer}, nil
}

func keepTopLevel(block message) {
	for _, attribute := range block.list("attributes") {
		attribute.drop("description")
	}
	for _, nested := range block.list("block_types") {
		nested.child("block").drop("description", "attributes", "block_types")
	}
}

func (m message) drop(names ...protoreflect.Name) {
	for _, name := range names {
		if m.has(name) {
			m.Clear(m.field(name))
		}
	}
}
