package standin

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"strings"
)

// ArtifactRegistry returns a stand-in for the repositories of Google's Artifact
// Registry, and for the userinfo endpoint that the provider asks at its start.
// Lists come back in the order they were sent, and operations are done at once.
func ArtifactRegistry() http.Handler {
	const collection = "/v1/projects/{project}/locations/{location}/repositories"
	registry := &artifactRegistry{repositories: map[string]object{}}
	return serve(map[string]endpoint{
		"GET /v1/userinfo":               fixed(object{"email": "terraform@example.com", "email_verified": true}),
		"POST " + collection:             registry.create,
		"GET " + collection + "/{id}":    registry.existing(registry.get),
		"PATCH " + collection + "/{id}":  registry.existing(registry.patch),
		"DELETE " + collection + "/{id}": registry.existing(registry.delete),
	})
}

type artifactRegistry struct {
	repositories map[string]object // by resource name
	operations   int
}

func (a *artifactRegistry) create(r *http.Request) (int, object) {
	// Google takes a parameter's name in either spelling.
	id := cmp.Or(r.URL.Query().Get("repository_id"), r.URL.Query().Get("repositoryId"))
	var sent object
	if err := json.NewDecoder(r.Body).Decode(&sent); err != nil || id == "" {
		return googleError(http.StatusBadRequest, "INVALID_ARGUMENT", "A repository and its id are required.")
	}
	name := resourceName(r) + "/" + id
	if a.repositories[name] != nil {
		return googleError(http.StatusConflict, "ALREADY_EXISTS", "The repository already exists.")
	}
	repository := object{"name": name, "mode": "STANDARD_REPOSITORY", "createTime": timestamp, "updateTime": timestamp}
	maps.Copy(repository, sent)
	a.repositories[name] = repository
	return a.finished(r, "google.devtools.artifactregistry.v1.Repository", repository)
}

// existing answers "not found" unless the repository in the URL exists.
func (a *artifactRegistry) existing(next endpoint) endpoint {
	return func(r *http.Request) (int, object) {
		if a.repositories[resourceName(r)] == nil {
			return googleError(http.StatusNotFound, "NOT_FOUND", "Requested entity was not found.")
		}
		return next(r)
	}
}

func (a *artifactRegistry) get(r *http.Request) (int, object) {
	return http.StatusOK, a.repositories[resourceName(r)]
}

func (a *artifactRegistry) patch(r *http.Request) (int, object) {
	var sent object
	if err := json.NewDecoder(r.Body).Decode(&sent); err != nil {
		return googleError(http.StatusBadRequest, "INVALID_ARGUMENT", "The body is not a repository.")
	}
	repository := a.repositories[resourceName(r)]
	for field := range strings.SplitSeq(r.URL.Query().Get("updateMask"), ",") {
		if value, ok := sent[field]; ok {
			repository[field] = value
		} else {
			delete(repository, field)
		}
	}
	return http.StatusOK, repository
}

func (a *artifactRegistry) delete(r *http.Request) (int, object) {
	delete(a.repositories, resourceName(r))
	return a.finished(r, "google.protobuf.Empty", nil)
}

// finished answers with a long-running operation that is already done.
func (a *artifactRegistry) finished(r *http.Request, resultType string, result object) (int, object) {
	a.operations++
	response := object{"@type": "type.googleapis.com/" + resultType}
	maps.Copy(response, result)
	name := fmt.Sprintf("projects/%s/locations/%s/operations/%d", r.PathValue("project"), r.PathValue("location"), a.operations)
	return http.StatusOK, object{"name": name, "done": true, "response": response}
}

func resourceName(r *http.Request) string { return strings.TrimPrefix(r.URL.Path, "/v1/") }

func googleError(code int, status, message string) (int, object) {
	return code, object{"error": object{"code": code, "status": status, "message": message}}
}
