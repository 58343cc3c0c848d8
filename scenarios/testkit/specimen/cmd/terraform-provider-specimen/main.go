// Command terraform-provider-specimen serves the provider of package specimen.
package main

import (
	"log"

	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"

	"github.com/tfchaos/tfchaos/scenarios/testkit/specimen"
)

// protocol is set by the linker, since Terraform gives a provider no arguments.
var protocol = "5"

func main() {
	serve := serve5
	if protocol == "6" {
		serve = serve6
	}
	if err := serve(); err != nil {
		log.Fatal(err)
	}
}

func serve5() error {
	server, err := specimen.Protocol5(nil)()
	if err != nil {
		return err
	}
	return tf5server.Serve(specimen.Source, func() tfprotov5.ProviderServer { return server })
}

func serve6() error {
	server, err := specimen.Protocol6(nil)()
	if err != nil {
		return err
	}
	return tf6server.Serve(specimen.Source, func() tfprotov6.ProviderServer { return server })
}
