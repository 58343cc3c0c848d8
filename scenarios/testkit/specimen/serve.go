package specimen

import (
	"context"
	"net/http"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-mux/tf5muxserver"
	"github.com/hashicorp/terraform-plugin-mux/tf5to6server"
	"github.com/hashicorp/terraform-plugin-mux/tf6muxserver"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// SDKv2 returns a factory of the provider's SDKv2 part alone. Here and in the
// other factories, a nil transport means [http.DefaultTransport].
func SDKv2(transport http.RoundTripper) func() (*schema.Provider, error) {
	return func() (*schema.Provider, error) { return sdkProvider(newClient(transport)), nil }
}

// Protocol5 returns a factory of the whole provider, muxed on protocol 5.
func Protocol5(transport http.RoundTripper) func() (tfprotov5.ProviderServer, error) {
	return func() (tfprotov5.ProviderServer, error) {
		c := newClient(transport)
		parts := append(protocol5Parts(c), providerserver.NewProtocol5(frameworkProvider{c}))
		return tf5muxserver.NewMuxServer(context.Background(), parts...)
	}
}

// Protocol6 returns a factory of the whole provider, muxed on protocol 6.
func Protocol6(transport http.RoundTripper) func() (tfprotov6.ProviderServer, error) {
	return func() (tfprotov6.ProviderServer, error) {
		ctx, c := context.Background(), newClient(transport)
		parts := []func() tfprotov6.ProviderServer{providerserver.NewProtocol6(frameworkProvider{c})}
		for _, part := range protocol5Parts(c) {
			upgraded, err := tf5to6server.UpgradeServer(ctx, part)
			if err != nil {
				return nil, err
			}
			parts = append(parts, func() tfprotov6.ProviderServer { return upgraded })
		}
		return tf6muxserver.NewMuxServer(ctx, parts...)
	}
}

// protocol5Parts returns the parts that speak only protocol 5.
func protocol5Parts(c *client) []func() tfprotov5.ProviderServer {
	return []func() tfprotov5.ProviderServer{
		sdkProvider(c).GRPCProvider,
		func() tfprotov5.ProviderServer { return newBareServer(c) },
	}
}
