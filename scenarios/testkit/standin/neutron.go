package standin

import "net/http"

// Neutron returns a stand-in for the networks of OpenStack Networking 2.0. It
// has one network, named private.
func Neutron() http.Handler {
	network := object{"id": networkID, "name": networkName, "status": "ACTIVE", "admin_state_up": true, "shared": false}
	return serve(map[string]endpoint{
		"GET /{$}":                        fixed(object{"versions": []object{{"id": "v2.0", "status": "CURRENT"}}}),
		"GET /v2.0/networks/" + networkID: fixed(object{"network": network}),
		"GET /v2.0/networks": func(r *http.Request) (int, object) {
			for _, field := range []string{"id", "name", "status"} {
				if query := r.URL.Query(); query.Has(field) && query.Get(field) != network[field] {
					return http.StatusOK, object{"networks": []object{}}
				}
			}
			return http.StatusOK, object{"networks": []object{network}}
		},
	})
}

const (
	networkID   = "9a27d5e0-41c6-4b8f-b3a9-70f1e6c2d845"
	networkName = "private"
)
