package main

import (
	"context"
	"net/http/httptest"

	"github.com/tfchaos/tfchaos/scenarios/testkit/servers"
	"github.com/tfchaos/tfchaos/scenarios/testkit/specimen"
)

// specimenAPI starts the stand-in for the specimen provider. It lasts as long as
// this program, so that an interrupted recording can still clean up.
func specimenAPI(context.Context) (*servers.Server, error) { //nolint:unparam // It is one of the starters.
	url := httptest.NewServer(specimen.NewAPI()).URL
	return &servers.Server{URL: url, Routes: []string{specimen.Host + "=" + url}}, nil
}
