package servers

import (
	"context"

	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

// Vault starts a Vault development server as vault.test, and installs it first
// if need be.
func Vault(ctx context.Context) (*Server, error) {
	const rootToken = "dummy-vault-root-token-3Bk7Nq5Xs9Dw2Mh6"
	return start("Vault", func(s *Server) error {
		vault, err := tools.Path(ctx, tools.Vault)
		if err != nil {
			return err
		}
		port, err := freePort(ctx)
		if err != nil {
			return err
		}
		s.URL = port.url()
		s.route("vault.test", s.URL)
		s.Env = []string{"VAULT_TOKEN=" + rootToken}
		return s.spawn(ctx, s.URL+"/v1/sys/health", vault, "server", "-dev", "-dev-no-store-token",
			"-dev-listen-address="+port.address(), "-dev-root-token-id="+rootToken)
	})
}
