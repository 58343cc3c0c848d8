package standin_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/scenarios/testkit/standin"
)

func ask(api http.Handler, method, url, body string) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	api.ServeHTTP(answer, httptest.NewRequest(method, url, strings.NewReader(body)))
	return answer
}

const repositories = "/v1/projects/p/locations/l/repositories"

func TestArtifactRegistryKeepsARepositoryUntilItIsDeleted(t *testing.T) {
	g, api := NewWithT(t), standin.ArtifactRegistry()
	const sent = `{"description": "old", "labels": {"a": "b"}, "upstreams": ["z", "a"]}`

	g.Expect(ask(api, "POST", repositories+"?repository_id=r", sent)).To(HaveHTTPBody(ContainSubstring(`"done":true`)))
	g.Expect(ask(api, "POST", repositories+"?repositoryId=r", sent)).To(HaveHTTPStatus(http.StatusConflict))

	ask(api, "PATCH", repositories+"/r?updateMask=description,labels", `{"description": "new", "upstreams": []}`)
	g.Expect(ask(api, "GET", repositories+"/r", "")).To(HaveHTTPBody(And(
		ContainSubstring(`"description":"new"`),
		ContainSubstring(`"upstreams":["z","a"]`),
		Not(ContainSubstring("labels")),
	)))

	g.Expect(ask(api, "DELETE", repositories+"/r", "")).To(HaveHTTPStatus(http.StatusOK))
	g.Expect(ask(api, "GET", repositories+"/r", "")).To(HaveHTTPStatus(http.StatusNotFound))
}

func TestNovaKeepsAServerUntilItIsDeleted(t *testing.T) {
	g, api := NewWithT(t), standin.Nova()
	var answers struct {
		Flavors []struct{ ID string }
		Server  struct{ ID string }
	}
	g.Expect(json.NewDecoder(ask(api, "GET", "/v2.1/flavors/detail", "").Body).Decode(&answers)).To(Succeed())
	sent := `{"server": {"name": "web", "imageRef": "base", "flavorRef": "` + answers.Flavors[0].ID + `"}}`
	g.Expect(json.NewDecoder(ask(api, "POST", "/v2.1/servers", sent).Body).Decode(&answers)).To(Succeed())
	server := "/v2.1/servers/" + answers.Server.ID

	g.Expect(ask(api, "GET", server, "")).To(HaveHTTPBody(And(
		ContainSubstring(`"status":"ACTIVE"`),
		ContainSubstring(`"image":{"id":"base"}`),
	)))
	g.Expect(ask(api, "DELETE", server, "")).To(HaveHTTPStatus(http.StatusNoContent))
	g.Expect(ask(api, "GET", server, "")).To(HaveHTTPStatus(http.StatusNotFound))
}

func TestNeutronFiltersNetworks(t *testing.T) {
	g, api := NewWithT(t), standin.Neutron()

	g.Expect(ask(api, "GET", "/v2.0/networks?name=private&status=ACTIVE", "")).To(HaveHTTPBody(ContainSubstring(`"name":"private"`)))
	g.Expect(ask(api, "GET", "/v2.0/networks?name=public", "")).To(HaveHTTPBody(MatchJSON(`{"networks": []}`)))
}

func TestMalformedCreatesAreRefused(t *testing.T) {
	for name, create := range map[string]struct {
		api       http.Handler
		url, body string
	}{
		"repository without an id": {standin.ArtifactRegistry(), repositories, `{}`},
		"repository not in JSON":   {standin.ArtifactRegistry(), repositories + "?repository_id=r", `{`},
		"server of unknown flavor": {standin.Nova(), "/v2.1/servers", `{"server": {"name": "web", "flavorRef": "huge"}}`},
	} {
		t.Run(name, func(t *testing.T) {
			NewWithT(t).Expect(ask(create.api, "POST", create.url, create.body)).To(HaveHTTPStatus(http.StatusBadRequest))
		})
	}
}
