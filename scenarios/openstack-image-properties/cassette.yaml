version: 1
recorded: '2027-01-05T17:50:39Z'
setup:
  configuration: '2c8b'
  versions:
    terraform: '1.15.5'
    terraform-provider-openstack/openstack: '3.4.0'
  environment:
    OS_PASSWORD: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
calls:
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: create
  type: openstack_images_image_v2
  resource: openstack_images_image_v2.base
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/auth/tokens
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
        body: |-
          {"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"id":"default"},"name":"admin","password":"Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}},"scope":{"project":{"domain":{"id":"default"},"name":"admin"}}}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:40 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-4d60ed9e-49de-42c2-a914-3861789223a3
          X-Subject-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "91a8e3e83ff94269a382266e441f70ba", "name": "admin", "password_expires_at": null}, "audit_ids": ["gf2EE74ISkuYw1264zbQhA"], "expires_at": "2099-01-01T18:50:40.000000Z", "issued_at": "2027-01-05T17:50:40.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "3967f2b075e94ab5afd131f29cb7a9a6", "name": "admin"}, "is_domain": false, "roles": [{"id": "08bcf746c2fe4960931e552e6257c5e6", "name": "reader"}, {"id": "8836ef17dfc441e9825ffb9de5ebc634", "name": "member"}, {"id": "6ff7235e69ab497293f671e8a719b809", "name": "admin"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: POST
        url: https://glance.test/v2/images
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"architecture":"x86_64","container_format":"bare","disk_format":"raw","hypervisor_type":"qemu","name":"base","protected":false,"visibility":"private"}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
          Location: http://glance.test/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c
          Openstack-Image-Import-Methods: glance-direct,web-download,copy-image
          Openstack-Image-Store-Ids: local,os_glance_staging_store,os_glance_tasks_store
          X-Openstack-Request-Id: req-106acb7a-063c-4fbc-98a1-262627da75ed
        body: |-
          {"architecture": "x86_64", "hypervisor_type": "qemu", "name": "base", "disk_format": "raw", "container_format": "bare", "visibility": "private", "size": null, "virtual_size": null, "status": "queued", "checksum": null, "protected": false, "min_ram": 0, "min_disk": 0, "owner": "3967f2b075e94ab5afd131f29cb7a9a6", "os_hidden": false, "os_hash_algo": null, "os_hash_value": null, "id": "c42faf47-3128-4f87-a7e4-55e59e32223c", "created_at": "2027-01-05T17:50:41Z", "updated_at": "2027-01-05T17:50:41Z", "tags": [], "self": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c", "file": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c/file", "schema": "/v2/schemas/image"}
    - request:
        method: PUT
        url: https://glance.test/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c/file
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/octet-stream
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          Glance stores these bytes; nothing boots them.
      response:
        status: 204
        headers:
          Content-Length: '0'
          Content-Type: text/html; charset=UTF-8
          Date: Tue, 05 Jan 2027 17:50:41 GMT
          X-Openstack-Request-Id: req-f1002421-f69e-44f7-9070-2bc2da5ea0ac
    - request:
        method: GET
        url: https://glance.test/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
          X-Openstack-Request-Id: req-308cd5e0-eaa3-46d1-b5eb-d3c5b06a2ce6
        body: |-
          {"architecture": "x86_64", "hypervisor_type": "qemu", "name": "base", "disk_format": "raw", "container_format": "bare", "visibility": "private", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 0, "min_disk": 0, "owner": "3967f2b075e94ab5afd131f29cb7a9a6", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "c42faf47-3128-4f87-a7e4-55e59e32223c", "created_at": "2027-01-05T17:50:41Z", "updated_at": "2027-01-05T17:50:41Z", "tags": [], "self": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c", "file": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c/file", "schema": "/v2/schemas/image", "stores": "local"}
    - request:
        method: GET
        url: https://glance.test/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
          X-Openstack-Request-Id: req-003820d1-6140-4d9c-b6f7-e31c8e415185
        body: |-
          {"architecture": "x86_64", "hypervisor_type": "qemu", "name": "base", "disk_format": "raw", "container_format": "bare", "visibility": "private", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 0, "min_disk": 0, "owner": "3967f2b075e94ab5afd131f29cb7a9a6", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "c42faf47-3128-4f87-a7e4-55e59e32223c", "created_at": "2027-01-05T17:50:41Z", "updated_at": "2027-01-05T17:50:41Z", "tags": [], "self": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c", "file": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c/file", "schema": "/v2/schemas/image", "stores": "local"}
    - request:
        method: GET
        url: https://glance.test/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
          X-Openstack-Request-Id: req-153aa91c-0120-4f92-9194-17a61e64fced
        body: |-
          {"architecture": "x86_64", "hypervisor_type": "qemu", "name": "base", "disk_format": "raw", "container_format": "bare", "visibility": "private", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 0, "min_disk": 0, "owner": "3967f2b075e94ab5afd131f29cb7a9a6", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "c42faf47-3128-4f87-a7e4-55e59e32223c", "created_at": "2027-01-05T17:50:41Z", "updated_at": "2027-01-05T17:50:41Z", "tags": [], "self": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c", "file": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c/file", "schema": "/v2/schemas/image", "stores": "local"}
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: create
  type: openstack_compute_instance_v2
  resource: openstack_compute_instance_v2.web
  exchanges:
    - request:
        method: GET
        url: https://nova.test/v2.1/flavors/detail
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
        body: |
          {"flavors":[{"OS-FLV-EXT-DATA:ephemeral":0,"disk":20,"id":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6","name":"m1.small","os-flavor-access:is_public":true,"ram":2048,"rxtx_factor":1,"swap":"","vcpus":1}]}
    - request:
        method: GET
        url: https://neutron.test/v2.0/networks?name=private&status=ACTIVE
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
        body: |
          {"networks":[{"admin_state_up":true,"id":"9a27d5e0-41c6-4b8f-b3a9-70f1e6c2d845","name":"private","shared":false,"status":"ACTIVE"}]}
    - request:
        method: POST
        url: https://nova.test/v2.1/servers
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"server":{"config_drive":false,"flavorRef":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6","imageRef":"c42faf47-3128-4f87-a7e4-55e59e32223c","name":"web","networks":[{"uuid":"9a27d5e0-41c6-4b8f-b3a9-70f1e6c2d845"}],"user_data":""}}
      response:
        status: 202
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
        body: |
          {"server":{"id":"c4e8a1d7-35b9-4f02-a6d3-000000000001"}}
    - request:
        method: GET
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000001
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
        body: |
          {"server":{"OS-EXT-AZ:availability_zone":"nova","accessIPv4":"","accessIPv6":"","addresses":{"private":[{"OS-EXT-IPS-MAC:mac_addr":"fa:16:3e:5b:7c:01","OS-EXT-IPS:type":"fixed","addr":"192.0.2.11","version":4}]},"created":"2024-05-15T09:30:00Z","flavor":{"id":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6"},"id":"c4e8a1d7-35b9-4f02-a6d3-000000000001","image":{"id":"c42faf47-3128-4f87-a7e4-55e59e32223c"},"key_name":null,"metadata":{},"name":"web","security_groups":[{"name":"default"}],"status":"ACTIVE","updated":"2024-05-15T09:30:00Z"}}
    - request:
        method: GET
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000001
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
        body: |
          {"server":{"OS-EXT-AZ:availability_zone":"nova","accessIPv4":"","accessIPv6":"","addresses":{"private":[{"OS-EXT-IPS-MAC:mac_addr":"fa:16:3e:5b:7c:01","OS-EXT-IPS:type":"fixed","addr":"192.0.2.11","version":4}]},"created":"2024-05-15T09:30:00Z","flavor":{"id":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6"},"id":"c4e8a1d7-35b9-4f02-a6d3-000000000001","image":{"id":"c42faf47-3128-4f87-a7e4-55e59e32223c"},"key_name":null,"metadata":{},"name":"web","security_groups":[{"name":"default"}],"status":"ACTIVE","updated":"2024-05-15T09:30:00Z"}}
    - request:
        method: GET
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000001
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
        body: |
          {"server":{"OS-EXT-AZ:availability_zone":"nova","accessIPv4":"","accessIPv6":"","addresses":{"private":[{"OS-EXT-IPS-MAC:mac_addr":"fa:16:3e:5b:7c:01","OS-EXT-IPS:type":"fixed","addr":"192.0.2.11","version":4}]},"created":"2024-05-15T09:30:00Z","flavor":{"id":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6"},"id":"c4e8a1d7-35b9-4f02-a6d3-000000000001","image":{"id":"c42faf47-3128-4f87-a7e4-55e59e32223c"},"key_name":null,"metadata":{},"name":"web","security_groups":[{"name":"default"}],"status":"ACTIVE","updated":"2024-05-15T09:30:00Z"}}
    - request:
        method: GET
        url: https://neutron.test/v2.0/networks?name=private&status=ACTIVE
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
        body: |
          {"networks":[{"admin_state_up":true,"id":"9a27d5e0-41c6-4b8f-b3a9-70f1e6c2d845","name":"private","shared":false,"status":"ACTIVE"}]}
    - request:
        method: GET
        url: https://nova.test/v2.1/flavors/6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
        body: |
          {"flavor":{"OS-FLV-EXT-DATA:ephemeral":0,"disk":20,"id":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6","name":"m1.small","os-flavor-access:is_public":true,"ram":2048,"rxtx_factor":1,"swap":"","vcpus":1}}
    - request:
        method: GET
        url: https://glance.test/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
          X-Openstack-Request-Id: req-1f173afa-75c0-41be-9598-f3d3e1dcfdcf
        body: |-
          {"architecture": "x86_64", "hypervisor_type": "qemu", "name": "base", "disk_format": "raw", "container_format": "bare", "visibility": "private", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 0, "min_disk": 0, "owner": "3967f2b075e94ab5afd131f29cb7a9a6", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "c42faf47-3128-4f87-a7e4-55e59e32223c", "created_at": "2027-01-05T17:50:41Z", "updated_at": "2027-01-05T17:50:41Z", "tags": [], "self": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c", "file": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c/file", "schema": "/v2/schemas/image", "stores": "local"}
    - request:
        method: GET
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000001/tags
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Openstack-Api-Version: compute 2.26
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          X-Openstack-Nova-Api-Version: '2.26'
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
        body: |
          {"tags":[]}
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_v2
  resource: openstack_images_image_v2.base
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/auth/tokens
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
        body: |-
          {"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"id":"default"},"name":"admin","password":"Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}},"scope":{"project":{"domain":{"id":"default"},"name":"admin"}}}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-7ca9463a-4e22-4d61-af34-3cce147662e4
          X-Subject-Token: gAAAAARedacted03xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "91a8e3e83ff94269a382266e441f70ba", "name": "admin", "password_expires_at": null}, "audit_ids": ["aNmvxm3_RiO7Wl7ZVBzQ2Q"], "expires_at": "2099-01-01T18:50:41.000000Z", "issued_at": "2027-01-05T17:50:41.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "3967f2b075e94ab5afd131f29cb7a9a6", "name": "admin"}, "is_domain": false, "roles": [{"id": "08bcf746c2fe4960931e552e6257c5e6", "name": "reader"}, {"id": "8836ef17dfc441e9825ffb9de5ebc634", "name": "member"}, {"id": "6ff7235e69ab497293f671e8a719b809", "name": "admin"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: GET
        url: https://glance.test/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted03xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
          X-Openstack-Request-Id: req-981063e8-a486-428b-83b0-60ac38a3abe8
        body: |-
          {"architecture": "x86_64", "hypervisor_type": "qemu", "name": "base", "disk_format": "raw", "container_format": "bare", "visibility": "private", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 0, "min_disk": 0, "owner": "3967f2b075e94ab5afd131f29cb7a9a6", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "c42faf47-3128-4f87-a7e4-55e59e32223c", "created_at": "2027-01-05T17:50:41Z", "updated_at": "2027-01-05T17:50:41Z", "tags": [], "self": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c", "file": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c/file", "schema": "/v2/schemas/image", "stores": "local"}
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_compute_instance_v2
  resource: openstack_compute_instance_v2.web
  exchanges:
    - request:
        method: GET
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000001
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted03xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
        body: |
          {"server":{"OS-EXT-AZ:availability_zone":"nova","accessIPv4":"","accessIPv6":"","addresses":{"private":[{"OS-EXT-IPS-MAC:mac_addr":"fa:16:3e:5b:7c:01","OS-EXT-IPS:type":"fixed","addr":"192.0.2.11","version":4}]},"created":"2024-05-15T09:30:00Z","flavor":{"id":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6"},"id":"c4e8a1d7-35b9-4f02-a6d3-000000000001","image":{"id":"c42faf47-3128-4f87-a7e4-55e59e32223c"},"key_name":null,"metadata":{},"name":"web","security_groups":[{"name":"default"}],"status":"ACTIVE","updated":"2024-05-15T09:30:00Z"}}
    - request:
        method: GET
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000001
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted03xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
        body: |
          {"server":{"OS-EXT-AZ:availability_zone":"nova","accessIPv4":"","accessIPv6":"","addresses":{"private":[{"OS-EXT-IPS-MAC:mac_addr":"fa:16:3e:5b:7c:01","OS-EXT-IPS:type":"fixed","addr":"192.0.2.11","version":4}]},"created":"2024-05-15T09:30:00Z","flavor":{"id":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6"},"id":"c4e8a1d7-35b9-4f02-a6d3-000000000001","image":{"id":"c42faf47-3128-4f87-a7e4-55e59e32223c"},"key_name":null,"metadata":{},"name":"web","security_groups":[{"name":"default"}],"status":"ACTIVE","updated":"2024-05-15T09:30:00Z"}}
    - request:
        method: GET
        url: https://nova.test/v2.1/flavors/6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted03xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
        body: |
          {"flavor":{"OS-FLV-EXT-DATA:ephemeral":0,"disk":20,"id":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6","name":"m1.small","os-flavor-access:is_public":true,"ram":2048,"rxtx_factor":1,"swap":"","vcpus":1}}
    - request:
        method: GET
        url: https://glance.test/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted03xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
          X-Openstack-Request-Id: req-fbdbf82c-65f1-41b6-be4a-15f875ab48ee
        body: |-
          {"architecture": "x86_64", "hypervisor_type": "qemu", "name": "base", "disk_format": "raw", "container_format": "bare", "visibility": "private", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 0, "min_disk": 0, "owner": "3967f2b075e94ab5afd131f29cb7a9a6", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "c42faf47-3128-4f87-a7e4-55e59e32223c", "created_at": "2027-01-05T17:50:41Z", "updated_at": "2027-01-05T17:50:41Z", "tags": [], "self": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c", "file": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c/file", "schema": "/v2/schemas/image", "stores": "local"}
    - request:
        method: GET
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000001/tags
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Openstack-Api-Version: compute 2.26
          X-Auth-Token: gAAAAARedacted03xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          X-Openstack-Nova-Api-Version: '2.26'
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:41 GMT
        body: |
          {"tags":[]}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_v2
  resource: openstack_images_image_v2.base
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/auth/tokens
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
        body: |-
          {"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"id":"default"},"name":"admin","password":"Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}},"scope":{"project":{"domain":{"id":"default"},"name":"admin"}}}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:42 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-b153eab7-97c5-4308-8a36-e5bb2c68d0e7
          X-Subject-Token: gAAAAARedacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "91a8e3e83ff94269a382266e441f70ba", "name": "admin", "password_expires_at": null}, "audit_ids": ["1iyRebx6T7OSONyuq06tOA"], "expires_at": "2099-01-01T18:50:42.000000Z", "issued_at": "2027-01-05T17:50:42.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "3967f2b075e94ab5afd131f29cb7a9a6", "name": "admin"}, "is_domain": false, "roles": [{"id": "08bcf746c2fe4960931e552e6257c5e6", "name": "reader"}, {"id": "8836ef17dfc441e9825ffb9de5ebc634", "name": "member"}, {"id": "6ff7235e69ab497293f671e8a719b809", "name": "admin"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: GET
        url: https://glance.test/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:42 GMT
          X-Openstack-Request-Id: req-04375bc9-60b3-497e-9176-bc0267f165c1
        body: |-
          {"architecture": "x86_64", "hypervisor_type": "qemu", "name": "base", "disk_format": "raw", "container_format": "bare", "visibility": "private", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 0, "min_disk": 0, "owner": "3967f2b075e94ab5afd131f29cb7a9a6", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "c42faf47-3128-4f87-a7e4-55e59e32223c", "created_at": "2027-01-05T17:50:41Z", "updated_at": "2027-01-05T17:50:41Z", "tags": [], "self": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c", "file": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c/file", "schema": "/v2/schemas/image", "stores": "local"}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_compute_instance_v2
  resource: openstack_compute_instance_v2.web
  exchanges:
    - request:
        method: GET
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000001
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:42 GMT
        body: |
          {"server":{"OS-EXT-AZ:availability_zone":"nova","accessIPv4":"","accessIPv6":"","addresses":{"private":[{"OS-EXT-IPS-MAC:mac_addr":"fa:16:3e:5b:7c:01","OS-EXT-IPS:type":"fixed","addr":"192.0.2.11","version":4}]},"created":"2024-05-15T09:30:00Z","flavor":{"id":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6"},"id":"c4e8a1d7-35b9-4f02-a6d3-000000000001","image":{"id":"c42faf47-3128-4f87-a7e4-55e59e32223c"},"key_name":null,"metadata":{},"name":"web","security_groups":[{"name":"default"}],"status":"ACTIVE","updated":"2024-05-15T09:30:00Z"}}
    - request:
        method: GET
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000001
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:42 GMT
        body: |
          {"server":{"OS-EXT-AZ:availability_zone":"nova","accessIPv4":"","accessIPv6":"","addresses":{"private":[{"OS-EXT-IPS-MAC:mac_addr":"fa:16:3e:5b:7c:01","OS-EXT-IPS:type":"fixed","addr":"192.0.2.11","version":4}]},"created":"2024-05-15T09:30:00Z","flavor":{"id":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6"},"id":"c4e8a1d7-35b9-4f02-a6d3-000000000001","image":{"id":"c42faf47-3128-4f87-a7e4-55e59e32223c"},"key_name":null,"metadata":{},"name":"web","security_groups":[{"name":"default"}],"status":"ACTIVE","updated":"2024-05-15T09:30:00Z"}}
    - request:
        method: GET
        url: https://nova.test/v2.1/flavors/6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:42 GMT
        body: |
          {"flavor":{"OS-FLV-EXT-DATA:ephemeral":0,"disk":20,"id":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6","name":"m1.small","os-flavor-access:is_public":true,"ram":2048,"rxtx_factor":1,"swap":"","vcpus":1}}
    - request:
        method: GET
        url: https://glance.test/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:42 GMT
          X-Openstack-Request-Id: req-b3113d87-94d8-4dfb-a0b6-ae7bf4728bb1
        body: |-
          {"architecture": "x86_64", "hypervisor_type": "qemu", "name": "base", "disk_format": "raw", "container_format": "bare", "visibility": "private", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 0, "min_disk": 0, "owner": "3967f2b075e94ab5afd131f29cb7a9a6", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "c42faf47-3128-4f87-a7e4-55e59e32223c", "created_at": "2027-01-05T17:50:41Z", "updated_at": "2027-01-05T17:50:41Z", "tags": [], "self": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c", "file": "/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c/file", "schema": "/v2/schemas/image", "stores": "local"}
    - request:
        method: GET
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000001/tags
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Openstack-Api-Version: compute 2.26
          X-Auth-Token: gAAAAARedacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          X-Openstack-Nova-Api-Version: '2.26'
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:42 GMT
        body: |
          {"tags":[]}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: delete
  type: openstack_compute_instance_v2
  resource: openstack_compute_instance_v2.web
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/auth/tokens
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
        body: |-
          {"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"id":"default"},"name":"admin","password":"Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}},"scope":{"project":{"domain":{"id":"default"},"name":"admin"}}}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:42 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-fb5426f3-db24-44c6-8194-73b0fb1ee819
          X-Subject-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "91a8e3e83ff94269a382266e441f70ba", "name": "admin", "password_expires_at": null}, "audit_ids": ["nwhj6t0vRsSCcYYug556DQ"], "expires_at": "2099-01-01T18:50:42.000000Z", "issued_at": "2027-01-05T17:50:42.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "3967f2b075e94ab5afd131f29cb7a9a6", "name": "admin"}, "is_domain": false, "roles": [{"id": "08bcf746c2fe4960931e552e6257c5e6", "name": "reader"}, {"id": "8836ef17dfc441e9825ffb9de5ebc634", "name": "member"}, {"id": "6ff7235e69ab497293f671e8a719b809", "name": "admin"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: DELETE
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000001
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Date: Tue, 05 Jan 2027 17:50:42 GMT
    - request:
        method: GET
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000001
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:42 GMT
        body: |
          {"itemNotFound":{"code":404,"message":"Instance c4e8a1d7-35b9-4f02-a6d3-000000000001 could not be found."}}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: delete
  type: openstack_images_image_v2
  resource: openstack_images_image_v2.base
  exchanges:
    - request:
        method: DELETE
        url: https://glance.test/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Content-Type: text/html; charset=UTF-8
          Date: Tue, 05 Jan 2027 17:50:42 GMT
          X-Openstack-Request-Id: req-89b19fe6-7d5b-4aaa-b892-b88bfc759ed6
- phase: gone
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_v2
  resource: openstack_images_image_v2.base
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/auth/tokens
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
        body: |-
          {"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"id":"default"},"name":"admin","password":"Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}},"scope":{"project":{"domain":{"id":"default"},"name":"admin"}}}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:42 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-89ffe6f9-fb94-447e-a345-9c595d65a6a6
          X-Subject-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "91a8e3e83ff94269a382266e441f70ba", "name": "admin", "password_expires_at": null}, "audit_ids": ["pCEdu7dBRPGN8UtqAXkaIg"], "expires_at": "2099-01-01T18:50:42.000000Z", "issued_at": "2027-01-05T17:50:42.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "3967f2b075e94ab5afd131f29cb7a9a6", "name": "admin"}, "is_domain": false, "roles": [{"id": "08bcf746c2fe4960931e552e6257c5e6", "name": "reader"}, {"id": "8836ef17dfc441e9825ffb9de5ebc634", "name": "member"}, {"id": "6ff7235e69ab497293f671e8a719b809", "name": "admin"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: GET
        url: https://glance.test/v2/images/c42faf47-3128-4f87-a7e4-55e59e32223c
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:42 GMT
          X-Openstack-Request-Id: req-1f41802d-53d9-4850-ae44-f051b391c421
        body: |-
          {"message": "No image found with ID c42faf47-3128-4f87-a7e4-55e59e32223c<br /><br />\n\n\n", "code": "404 Not Found", "title": "Not Found"}
- phase: gone
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_compute_instance_v2
  resource: openstack_compute_instance_v2.web
  exchanges:
    - request:
        method: GET
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000001
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:43 GMT
        body: |
          {"itemNotFound":{"code":404,"message":"Instance c4e8a1d7-35b9-4f02-a6d3-000000000001 could not be found."}}
end: true
