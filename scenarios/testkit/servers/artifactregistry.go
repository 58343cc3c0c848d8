package servers

import (
	"context"

	"github.com/tfchaos/tfchaos/scenarios/testkit/standin"
)

// ArtifactRegistry starts the stand-in for Google's Artifact Registry.
func ArtifactRegistry(context.Context) (*Server, error) {
	return start("the Artifact Registry stand-in", func(s *Server) error {
		s.URL = s.serve(standin.ArtifactRegistry())
		s.route("*.googleapis.com", s.URL)
		s.Env = []string{"GOOGLE_OAUTH_ACCESS_TOKEN=dummy-google-access-token-7Qx2Lm9Vt4Rb8Kd3"}
		return nil
	})
}
