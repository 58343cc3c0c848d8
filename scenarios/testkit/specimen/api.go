package specimen

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
)

const pageSize = 10

// An API is the stand-in that the provider talks to. It keeps objects in memory
// and returns them as they were sent, but for the habits of [present]. Any token
// logs in, and a request with no session is served too.
type API struct {
	routes *http.ServeMux

	mu       sync.Mutex
	objects  map[string]object
	created  int
	requests int
	sessions map[string]bool
	secrets  []string
}

// NewAPI returns an API that holds no objects.
func NewAPI() *API {
	a := &API{routes: http.NewServeMux(), objects: map[string]object{}, sessions: map[string]bool{}}
	a.route("POST /v1/sessions", a.logIn)
	a.route("POST /v1/objects", a.create)
	a.route("GET /v1/objects", a.search)
	a.route("GET /v1/objects/{id}", a.get)
	a.route("PUT /v1/objects/{id}", a.replace)
	a.route("DELETE /v1/objects/{id}", a.remove)
	a.route("GET /v1/objects/{id}/owner", owner)
	a.route("GET /v1/objects/{id}/members", a.members)
	return a
}

// Objects counts the objects that exist.
func (a *API) Objects() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.objects)
}

// Requests counts the requests so far.
func (a *API) Requests() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.requests
}

// Secrets returns every token and password that the API was given or handed out.
func (a *API) Secrets() []string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Compact(slices.Sorted(slices.Values(a.secrets)))
}

// ServeHTTP answers one request at a time.
func (a *API) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.requests++
	a.routes.ServeHTTP(w, r)
}

type handler func(r *http.Request, sent object) (status int, answer object)

func (a *API) route(pattern string, handle handler) {
	a.routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		status, answer := a.admit(r, handle)
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(answer) // It fails only if the client has left.
	})
}

func (a *API) admit(r *http.Request, handle handler) (int, object) {
	if session, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer "); ok && !a.sessions[session] {
		return refusal(http.StatusUnauthorized, "unknown session")
	}
	if id := r.PathValue("id"); id != "" && a.objects[id] == nil {
		return refusal(http.StatusNotFound, "object "+id+" not found")
	}
	var sent object
	if r.Method == http.MethodPost || r.Method == http.MethodPut {
		if err := json.NewDecoder(r.Body).Decode(&sent); err != nil || sent == nil {
			return refusal(http.StatusBadRequest, "the body is not a JSON object")
		}
	}
	for _, name := range []string{"token", "password"} {
		if secret := sent.text(name); secret != "" {
			a.secrets = append(a.secrets, secret)
		}
	}
	return handle(r, sent)
}

func refusal(status int, message string) (int, object) {
	return status, object{"error": object{"code": status, "message": message}}
}

func (a *API) logIn(*http.Request, object) (int, object) {
	session := rand.Text()
	a.sessions[session] = true
	a.secrets = append(a.secrets, session)
	return http.StatusCreated, object{"session_token": session}
}

func (a *API) create(_ *http.Request, sent object) (int, object) {
	for _, earlier := range a.objects {
		if token := sent.text("client_token"); token != "" && token == earlier.text("client_token") {
			return http.StatusOK, present(earlier)
		}
	}
	a.created++
	sent["id"] = fmt.Sprintf("obj-%06d", a.created)
	a.objects[sent.id()] = sent
	return http.StatusCreated, present(sent)
}

func (a *API) get(r *http.Request, _ object) (int, object) {
	return http.StatusOK, present(a.objects[r.PathValue("id")])
}

func (a *API) replace(r *http.Request, sent object) (int, object) {
	sent["id"] = r.PathValue("id")
	a.objects[sent.id()] = sent
	return http.StatusOK, present(sent)
}

func (a *API) remove(r *http.Request, _ object) (int, object) {
	delete(a.objects, r.PathValue("id"))
	return http.StatusOK, object{}
}

func owner(*http.Request, object) (int, object) {
	return http.StatusOK, object{"owner": "storage team"}
}

func (a *API) members(r *http.Request, _ object) (int, object) {
	members, _ := a.objects[r.PathValue("id")]["members"].([]any)
	return page(r, "members", members)
}

func (a *API) search(r *http.Request, _ object) (int, object) {
	var found []any
	for _, id := range slices.Sorted(maps.Keys(a.objects)) {
		if a.objects[id].text("name") == r.URL.Query().Get("name") {
			found = append(found, present(a.objects[id]))
		}
	}
	return page(r, "objects", found)
}

func page(r *http.Request, member string, items []any) (int, object) {
	start := 0
	if token := r.URL.Query().Get("page_token"); token != "" {
		var err error
		if start, err = strconv.Atoi(token); err != nil || start < 0 || start > len(items) {
			return refusal(http.StatusBadRequest, "unknown page token")
		}
	}
	end, next := len(items), ""
	if start+pageSize < end {
		end = start + pageSize
		next = strconv.Itoa(end)
	}
	return http.StatusOK, object{member: append([]any{}, items[start:end]...), "next_page_token": next}
}

// present gives a stored object the API's habits: a region is in lower case,
// mirrors come newest first, and members have a listing of their own.
func present(stored object) object {
	answer := maps.Clone(stored)
	delete(answer, "client_token")
	delete(answer, "members")
	if region := stored.text("region"); region != "" {
		answer["region"] = strings.ToLower(region)
	}
	if mirrors, ok := stored["mirrors"].([]any); ok {
		answer["mirrors"] = reversed(mirrors)
	}
	return answer
}
