package acctest

import (
	"context"
	"maps"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-mux/tf5to6server"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
)

// factories make the providers that run in the test binary, by name. All speak
// protocol 6, which can say whatever 5 can, so that one wrapper serves them.
type factories map[string]func() (tfprotov6.ProviderServer, error)

func gather(
	sdk map[string]func() (*schema.Provider, error),
	protocol5 map[string]func() (tfprotov5.ProviderServer, error),
	protocol6 factories,
) factories {
	all := factories{}
	for name, factory := range sdk {
		all.add(name, upgraded(func() (tfprotov5.ProviderServer, error) {
			provider, err := factory()
			return schema.NewGRPCProviderServer(provider), err
		}))
	}
	for name, factory := range protocol5 {
		all.add(name, upgraded(factory))
	}
	for name, factory := range protocol6 {
		all.add(name, factory)
	}
	return all
}

func (f factories) add(name string, factory func() (tfprotov6.ProviderServer, error)) {
	f[strings.TrimPrefix(name, "terraform-provider-")] = factory
}

func upgraded(factory func() (tfprotov5.ProviderServer, error)) func() (tfprotov6.ProviderServer, error) {
	return func() (tfprotov6.ProviderServer, error) {
		server, err := factory()
		if err != nil {
			return nil, err
		}
		return tf5to6server.UpgradeServer(context.Background(), func() tfprotov5.ProviderServer { return server })
	}
}

func caseFactories(c resource.TestCase) factories {
	sdk := map[string]func() (*schema.Provider, error){}
	for name, provider := range c.Providers { //nolint:staticcheck // Many tests still use it.
		sdk[name] = func() (*schema.Provider, error) { return provider, nil } //nolint:unparam // It is a factory.
	}
	maps.Copy(sdk, c.ProviderFactories)
	return gather(sdk, c.ProtoV5ProviderFactories, c.ProtoV6ProviderFactories)
}

func stepFactories(s resource.TestStep) factories {
	return gather(s.ProviderFactories, s.ProtoV5ProviderFactories, s.ProtoV6ProviderFactories)
}

// allFactories returns one factory for each name. Of the steps', the last counts.
func allFactories(c resource.TestCase) factories {
	all := caseFactories(c)
	for _, s := range c.Steps {
		maps.Copy(all, stepFactories(s))
	}
	return all
}
