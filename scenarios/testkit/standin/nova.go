package standin

import (
	"encoding/json"
	"fmt"
	"net/http"
)

// Nova returns a stand-in for the servers and flavors of OpenStack Compute 2.1.
// It has one flavor, m1.small. A server is active at once, on the one network
// of [Neutron], and its image is not looked up.
func Nova() http.Handler {
	flavor := object{
		"id": flavorID, "name": "m1.small", "vcpus": 1, "ram": 2048, "disk": 20, "swap": "",
		"rxtx_factor": 1.0, "OS-FLV-EXT-DATA:ephemeral": 0, "os-flavor-access:is_public": true,
	}
	version := object{"id": "v2.1", "status": "CURRENT", "min_version": "2.1", "version": "2.93"}
	compute := &nova{servers: map[string]object{}}
	return serve(map[string]endpoint{
		"GET /v2.1/{$}":                 fixed(object{"version": version}),
		"GET /v2.1/flavors/detail":      fixed(object{"flavors": []object{flavor}}),
		"GET /v2.1/flavors/" + flavorID: fixed(object{"flavor": flavor}),
		"POST /v2.1/servers":            compute.create,
		"GET /v2.1/servers/{id}":        compute.existing(compute.get),
		"GET /v2.1/servers/{id}/tags":   compute.existing(fixed(object{"tags": []string{}})),
		"DELETE /v2.1/servers/{id}":     compute.existing(compute.delete),
	})
}

const flavorID = "6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6"

type nova struct {
	servers map[string]object // by id
	created int
}

func (n *nova) create(r *http.Request) (int, object) {
	var sent struct {
		Server struct {
			Name, ImageRef, FlavorRef string
			Metadata                  map[string]string
		}
	}
	sent.Server.Metadata = map[string]string{}
	if err := json.NewDecoder(r.Body).Decode(&sent); err != nil || sent.Server.Name == "" || sent.Server.FlavorRef != flavorID {
		return novaError(http.StatusBadRequest, "badRequest", "A server needs a name and a flavor that exists.")
	}
	n.created++
	id := fmt.Sprintf("c4e8a1d7-35b9-4f02-a6d3-%012x", n.created)
	address := object{
		"version": 4, "addr": fmt.Sprintf("192.0.2.%d", 10+n.created),
		"OS-EXT-IPS:type": "fixed", "OS-EXT-IPS-MAC:mac_addr": fmt.Sprintf("fa:16:3e:5b:7c:%02x", n.created),
	}
	n.servers[id] = object{
		"id": id, "name": sent.Server.Name, "status": "ACTIVE", "created": timestamp, "updated": timestamp,
		"image": object{"id": sent.Server.ImageRef}, "flavor": object{"id": flavorID},
		"metadata": sent.Server.Metadata, "key_name": nil, "accessIPv4": "", "accessIPv6": "",
		"addresses":                   object{networkName: []object{address}},
		"security_groups":             []object{{"name": "default"}},
		"OS-EXT-AZ:availability_zone": "nova",
	}
	return http.StatusAccepted, object{"server": object{"id": id}}
}

// existing answers "not found" unless the server in the URL exists.
func (n *nova) existing(next endpoint) endpoint {
	return func(r *http.Request) (int, object) {
		if id := r.PathValue("id"); n.servers[id] == nil {
			return novaError(http.StatusNotFound, "itemNotFound", "Instance "+id+" could not be found.")
		}
		return next(r)
	}
}

func (n *nova) get(r *http.Request) (int, object) {
	return http.StatusOK, object{"server": n.servers[r.PathValue("id")]}
}

func (n *nova) delete(r *http.Request) (int, object) {
	delete(n.servers, r.PathValue("id"))
	return http.StatusNoContent, nil
}

func novaError(code int, kind, message string) (int, object) {
	return code, object{kind: object{"code": code, "message": message}}
}
