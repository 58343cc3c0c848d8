package servers

import (
	"context"
	"net/http"
)

// badImageID is the image that scenarios/openstack-bad-image boots. The
// scenario cannot make it: the provider fails on Glance's answer to the create.
const badImageID = "e5b7f1a4-0c39-4d68-8a52-17f06d3c9b2e"

// uploadBadImage gives Glance an image with a custom property named properties.
func uploadBadImage(ctx context.Context, cloud openStackSettings) error {
	const (
		login = `{"auth": {
			"identity": {"methods": ["password"], "password": {"user":
				{"name": "admin", "domain": {"id": "default"}, "password": "` + openStackPassword + `"}}},
			"scope": {"project": {"name": "admin", "domain": {"id": "default"}}}}}`
		image = `{"id": "` + badImageID + `", "name": "imported", "container_format": "bare", "disk_format": "raw",
			"properties": "{'hypervisor_type': 'qemu', 'architecture': 'x86_64'}"}`
	)
	header := http.Header{"Content-Type": {"application/json"}}
	answer, err := send(ctx, http.MethodPost, cloud.KeystonePort.url()+"/v3/auth/tokens", header, login)
	if err != nil {
		return err
	}
	header.Set("X-Auth-Token", answer.Get("X-Subject-Token"))
	images := cloud.GlancePort.url() + "/v2/images"
	if _, err := send(ctx, http.MethodPost, images, header, image); err != nil {
		return err
	}
	header.Set("Content-Type", "application/octet-stream")
	_, err = send(ctx, http.MethodPut, images+"/"+badImageID+"/file", header, "not a bootable disk")
	return err
}
