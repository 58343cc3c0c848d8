package servers

import (
	"context"
	"net/http"
	"testing"

	. "github.com/onsi/gomega"
)

func TestAServerAnswersUntilItIsStopped(t *testing.T) {
	for name, api := range map[string]struct {
		start func(context.Context) (*Server, error)
		path  string
	}{
		"Artifact Registry stand-in": {ArtifactRegistry, "/v1/userinfo"},
		"moto":                       {Moto, "/moto-api/"},
		"Vault":                      {Vault, "/v1/sys/health"},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			starting, started := context.WithCancel(t.Context())
			server, err := api.start(starting)
			started()
			g.Expect(err).NotTo(HaveOccurred())
			t.Cleanup(server.Stop)
			g.Expect(server.Routes).To(ConsistOf(HaveSuffix("=" + server.URL)))
			g.Expect(send(t.Context(), http.MethodGet, server.URL+api.path, nil, "")).NotTo(BeEmpty())

			server.Stop()
			g.Expect(send(t.Context(), http.MethodGet, server.URL+api.path, nil, "")).Error().To(HaveOccurred())
			g.Expect(server.dir).NotTo(BeAnExistingFile())
		})
	}
}

func TestAServerThatExitsIsReportedWithItsOutput(t *testing.T) {
	g := NewWithT(t)
	var scratch string
	_, err := start("a broken server", func(s *Server) error {
		scratch = s.dir
		return s.spawn(t.Context(), s.serve(http.NotFoundHandler()), "sh", "-c", "echo $((6 * 7)) is taken; exit 3")
	})
	g.Expect(err).To(MatchError(And(ContainSubstring("exit status 3"), ContainSubstring("42 is taken"))))
	g.Expect(scratch).NotTo(BeAnExistingFile())
}
