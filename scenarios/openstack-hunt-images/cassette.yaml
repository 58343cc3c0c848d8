version: 1
recorded: '2027-01-05T18:32:50Z'
setup:
  configuration: '9d2c'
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
          Date: Tue, 05 Jan 2027 18:32:52 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-7120df30-3aff-4582-b9d4-b9995191227c
          X-Subject-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "20e14eac89494a9aa993f1902650ef58", "name": "admin", "password_expires_at": null}, "audit_ids": ["1B8THzSRR6G2bek0Bx9CYw"], "expires_at": "2099-01-01T19:32:52.000000Z", "issued_at": "2027-01-05T18:32:52.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "b14434aca3994348b2172cf942362b85", "name": "admin"}, "is_domain": false, "roles": [{"id": "7d7e125ae8af4216ad3011453222b761", "name": "admin"}, {"id": "71ef483eb3a447d7867dd279157ff773", "name": "reader"}, {"id": "c6ca5b7f517c4e929c466aaee3712522", "name": "member"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: POST
        url: https://glance.test/v2/images
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"container_format":"bare","disk_format":"raw","min_ram":256,"name":"shared-base","os_distro":"ubuntu","protected":false,"tags":["linux","testing"],"visibility":"shared"}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:53 GMT
          Location: http://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967
          Openstack-Image-Import-Methods: glance-direct,web-download,copy-image
          Openstack-Image-Store-Ids: local,os_glance_staging_store,os_glance_tasks_store
          X-Openstack-Request-Id: req-f004e75b-70df-4155-aa0d-0950be6ce59a
        body: |-
          {"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": null, "virtual_size": null, "status": "queued", "checksum": null, "protected": false, "min_ram": 256, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": null, "os_hash_value": null, "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:32:52Z", "tags": ["testing", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image"}
    - request:
        method: PUT
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/file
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
          Date: Tue, 05 Jan 2027 18:32:53 GMT
          X-Openstack-Request-Id: req-7f3adea5-fc06-4d9d-95d4-f447b755e174
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:53 GMT
          X-Openstack-Request-Id: req-c60a3160-29e3-40ee-bdc4-d0f099d44688
        body: |-
          {"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 256, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:32:53Z", "tags": ["testing", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:53 GMT
          X-Openstack-Request-Id: req-ff7537f8-d99a-42b7-9869-757377aa06b8
        body: |-
          {"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 256, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:32:53Z", "tags": ["testing", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:53 GMT
          X-Openstack-Request-Id: req-2f5a22f2-1f58-46a0-9129-53a6618691a0
        body: |-
          {"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 256, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:32:53Z", "tags": ["testing", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: create
  type: openstack_images_image_access_v2
  resource: openstack_images_image_access_v2.customer
  exchanges:
    - request:
        method: POST
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"member":"7c2e9a41b8d34f60915e3a7bc4d8f201"}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:53 GMT
          X-Openstack-Request-Id: req-263a873c-012c-4ca2-90ea-1c96bf565f55
        body: |-
          {"member_id": "7c2e9a41b8d34f60915e3a7bc4d8f201", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "pending", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/7c2e9a41b8d34f60915e3a7bc4d8f201
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:53 GMT
          X-Openstack-Request-Id: req-7184e4b1-584c-4926-a173-96088f5874d7
        body: |-
          {"member_id": "7c2e9a41b8d34f60915e3a7bc4d8f201", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "pending", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: lookup
  type: openstack_images_image_ids_v2
  resource: data.openstack_images_image_ids_v2.linux
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images?sort=name%3Aasc&status=active&tag=linux
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:53 GMT
          X-Openstack-Request-Id: req-0aa1c41c-957f-4f3e-b1a0-caa936fc20f3
        body: |-
          {"images": [{"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 256, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:32:53Z", "tags": ["testing", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}], "first": "/v2/images?sort=name%3Aasc&status=active&tag=linux", "schema": "/v2/schemas/images"}
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: create
  type: openstack_images_image_access_v2
  resource: openstack_images_image_access_v2.partner
  exchanges:
    - request:
        method: POST
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"member":"0f3b1c6e5d7a4b29a8c4e2d1f6a79b35"}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:53 GMT
          X-Openstack-Request-Id: req-ebb73d18-cb9d-40ea-bac6-33bf70193bbb
        body: |-
          {"member_id": "0f3b1c6e5d7a4b29a8c4e2d1f6a79b35", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "pending", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
    - request:
        method: PUT
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/0f3b1c6e5d7a4b29a8c4e2d1f6a79b35
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"status":"pending"}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:53 GMT
          X-Openstack-Request-Id: req-f9361461-2780-4106-8475-889e65439e64
        body: |-
          {"member_id": "0f3b1c6e5d7a4b29a8c4e2d1f6a79b35", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "pending", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/0f3b1c6e5d7a4b29a8c4e2d1f6a79b35
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:53 GMT
          X-Openstack-Request-Id: req-df8302d9-2749-4ff9-8078-d774bf847b75
        body: |-
          {"member_id": "0f3b1c6e5d7a4b29a8c4e2d1f6a79b35", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "pending", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: lookup
  type: openstack_images_image_v2
  resource: data.openstack_images_image_v2.base
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images?name=shared-base&sort=name%3Aasc&status=active
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:53 GMT
          X-Openstack-Request-Id: req-03d99834-b279-4ed1-b8fb-53b9c30415dd
        body: |-
          {"images": [{"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 256, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:32:53Z", "tags": ["testing", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}], "first": "/v2/images?name=shared-base&sort=name%3Aasc&status=active", "schema": "/v2/schemas/images"}
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: create
  type: openstack_images_image_access_accept_v2
  resource: openstack_images_image_access_accept_v2.customer
  exchanges:
    - request:
        method: PUT
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/7c2e9a41b8d34f60915e3a7bc4d8f201
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"status":"accepted"}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:53 GMT
          X-Openstack-Request-Id: req-e70eac5b-94f4-4b4b-9afe-d7585063542c
        body: |-
          {"member_id": "7c2e9a41b8d34f60915e3a7bc4d8f201", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "accepted", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/7c2e9a41b8d34f60915e3a7bc4d8f201
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:54 GMT
          X-Openstack-Request-Id: req-0434cd78-cc5e-4aa6-a2f6-c7524aaaee8d
        body: |-
          {"member_id": "7c2e9a41b8d34f60915e3a7bc4d8f201", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "accepted", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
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
          Date: Tue, 05 Jan 2027 18:32:55 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-db10e07d-f806-42cb-92c4-83806bfb1a1a
          X-Subject-Token: gAAAAARedacted03xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "20e14eac89494a9aa993f1902650ef58", "name": "admin", "password_expires_at": null}, "audit_ids": ["eI3hc7_TS7OJTpERvYsB9A"], "expires_at": "2099-01-01T19:32:54.000000Z", "issued_at": "2027-01-05T18:32:54.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "b14434aca3994348b2172cf942362b85", "name": "admin"}, "is_domain": false, "roles": [{"id": "7d7e125ae8af4216ad3011453222b761", "name": "admin"}, {"id": "71ef483eb3a447d7867dd279157ff773", "name": "reader"}, {"id": "c6ca5b7f517c4e929c466aaee3712522", "name": "member"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted03xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:55 GMT
          X-Openstack-Request-Id: req-cbeb1147-bc68-47b2-bddb-6f2068100f3f
        body: |-
          {"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 256, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:32:53Z", "tags": ["testing", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: lookup
  type: openstack_images_image_v2
  resource: data.openstack_images_image_v2.base
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images?name=shared-base&sort=name%3Aasc&status=active
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted03xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:55 GMT
          X-Openstack-Request-Id: req-a296f6d0-0a9d-41ba-bb0d-01cd8815e015
        body: |-
          {"images": [{"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 256, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:32:53Z", "tags": ["testing", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}], "first": "/v2/images?name=shared-base&sort=name%3Aasc&status=active", "schema": "/v2/schemas/images"}
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_access_v2
  resource: openstack_images_image_access_v2.partner
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/0f3b1c6e5d7a4b29a8c4e2d1f6a79b35
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted03xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:55 GMT
          X-Openstack-Request-Id: req-662a1245-8c67-4589-b0de-29a3c412b114
        body: |-
          {"member_id": "0f3b1c6e5d7a4b29a8c4e2d1f6a79b35", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "pending", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_access_v2
  resource: openstack_images_image_access_v2.customer
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/7c2e9a41b8d34f60915e3a7bc4d8f201
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted03xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:55 GMT
          X-Openstack-Request-Id: req-a56268b9-3462-43ce-9e85-d81505decfc3
        body: |-
          {"member_id": "7c2e9a41b8d34f60915e3a7bc4d8f201", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "accepted", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: lookup
  type: openstack_images_image_ids_v2
  resource: data.openstack_images_image_ids_v2.linux
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images?sort=name%3Aasc&status=active&tag=linux
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted03xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:55 GMT
          X-Openstack-Request-Id: req-22e39d54-fc9b-4328-b588-635121c2be82
        body: |-
          {"images": [{"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 256, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:32:53Z", "tags": ["testing", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}], "first": "/v2/images?sort=name%3Aasc&status=active&tag=linux", "schema": "/v2/schemas/images"}
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_access_accept_v2
  resource: openstack_images_image_access_accept_v2.customer
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/7c2e9a41b8d34f60915e3a7bc4d8f201
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted03xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:55 GMT
          X-Openstack-Request-Id: req-9276e959-d6d3-430b-b701-3bb8f3a68459
        body: |-
          {"member_id": "7c2e9a41b8d34f60915e3a7bc4d8f201", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "accepted", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
- phase: revise/plan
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
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-ccb6ce1a-6e03-4214-bd28-12d07fa06cad
          X-Subject-Token: gAAAAARedacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "20e14eac89494a9aa993f1902650ef58", "name": "admin", "password_expires_at": null}, "audit_ids": ["p_uyH1wLTG6BrrsKgm2gpA"], "expires_at": "2099-01-01T19:32:56.000000Z", "issued_at": "2027-01-05T18:32:56.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "b14434aca3994348b2172cf942362b85", "name": "admin"}, "is_domain": false, "roles": [{"id": "7d7e125ae8af4216ad3011453222b761", "name": "admin"}, {"id": "71ef483eb3a447d7867dd279157ff773", "name": "reader"}, {"id": "c6ca5b7f517c4e929c466aaee3712522", "name": "member"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          X-Openstack-Request-Id: req-7b469701-97f3-41c6-bd46-1f704e445cf5
        body: |-
          {"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 256, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:32:53Z", "tags": ["testing", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}
- phase: revise/plan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_access_v2
  resource: openstack_images_image_access_v2.customer
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/7c2e9a41b8d34f60915e3a7bc4d8f201
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          X-Openstack-Request-Id: req-5b86226c-cfb3-4b16-87c0-f1827181ba97
        body: |-
          {"member_id": "7c2e9a41b8d34f60915e3a7bc4d8f201", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "accepted", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
- phase: revise/plan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_access_v2
  resource: openstack_images_image_access_v2.partner
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/0f3b1c6e5d7a4b29a8c4e2d1f6a79b35
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          X-Openstack-Request-Id: req-94022bfa-c256-4d5e-a897-aa0ce2fe7180
        body: |-
          {"member_id": "0f3b1c6e5d7a4b29a8c4e2d1f6a79b35", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "pending", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
- phase: revise/plan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_access_accept_v2
  resource: openstack_images_image_access_accept_v2.customer
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/7c2e9a41b8d34f60915e3a7bc4d8f201
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          X-Openstack-Request-Id: req-9fa86ce2-8c62-4df7-8369-31956a857a9c
        body: |-
          {"member_id": "7c2e9a41b8d34f60915e3a7bc4d8f201", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "accepted", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
- phase: revise/apply
  client: terraform-provider-openstack/openstack
  action: update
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
          Date: Tue, 05 Jan 2027 18:32:59 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-14a71441-69e2-43be-a914-5d5b074cb334
          X-Subject-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "20e14eac89494a9aa993f1902650ef58", "name": "admin", "password_expires_at": null}, "audit_ids": ["QYyEbMgZT0GgxvDjI6a_Dw"], "expires_at": "2099-01-01T19:32:58.000000Z", "issued_at": "2027-01-05T18:32:58.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "b14434aca3994348b2172cf942362b85", "name": "admin"}, "is_domain": false, "roles": [{"id": "7d7e125ae8af4216ad3011453222b761", "name": "admin"}, {"id": "71ef483eb3a447d7867dd279157ff773", "name": "reader"}, {"id": "c6ca5b7f517c4e929c466aaee3712522", "name": "member"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: PATCH
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/openstack-images-v2.1-json-patch
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          [{"op":"replace","path":"/min_ram","value":512},{"op":"replace","path":"/tags","value":["stable","linux"]}]
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          X-Openstack-Request-Id: req-8b8a8aa8-29e8-4d01-be2a-5908a3e43827
        body: |-
          {"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 512, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:33:00Z", "tags": ["stable", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          X-Openstack-Request-Id: req-cb0f086e-841c-46ca-8de8-7f0d29ed1c2a
        body: |-
          {"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 512, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:33:00Z", "tags": ["stable", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}
- phase: revise/apply
  client: terraform-provider-openstack/openstack
  action: update
  type: openstack_images_image_access_v2
  resource: openstack_images_image_access_v2.partner
  exchanges:
    - request:
        method: PUT
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/0f3b1c6e5d7a4b29a8c4e2d1f6a79b35
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"status":"accepted"}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          X-Openstack-Request-Id: req-db3d7c36-5eaf-475d-a05a-b825fb9e468f
        body: |-
          {"member_id": "0f3b1c6e5d7a4b29a8c4e2d1f6a79b35", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "accepted", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:33:00Z", "schema": "/v2/schemas/member"}
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/0f3b1c6e5d7a4b29a8c4e2d1f6a79b35
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          X-Openstack-Request-Id: req-384e865f-8bf6-4692-96f6-d16e80ac80d0
        body: |-
          {"member_id": "0f3b1c6e5d7a4b29a8c4e2d1f6a79b35", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "accepted", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:33:00Z", "schema": "/v2/schemas/member"}
- phase: revise/apply
  client: terraform-provider-openstack/openstack
  action: lookup
  type: openstack_images_image_ids_v2
  resource: data.openstack_images_image_ids_v2.linux
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images?sort=name%3Aasc&status=active&tag=linux
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          X-Openstack-Request-Id: req-63d238db-6981-443a-b92b-222bfa6c849f
        body: |-
          {"images": [{"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 512, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:33:00Z", "tags": ["stable", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}], "first": "/v2/images?sort=name%3Aasc&status=active&tag=linux", "schema": "/v2/schemas/images"}
- phase: revise/apply
  client: terraform-provider-openstack/openstack
  action: lookup
  type: openstack_images_image_v2
  resource: data.openstack_images_image_v2.base
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images?name=shared-base&sort=name%3Aasc&status=active
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:01 GMT
          X-Openstack-Request-Id: req-be663e9f-ffbe-4abe-ac86-287227b5a4fd
        body: |-
          {"images": [{"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 512, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:33:00Z", "tags": ["stable", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}], "first": "/v2/images?name=shared-base&sort=name%3Aasc&status=active", "schema": "/v2/schemas/images"}
- phase: revise/replan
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
          Date: Tue, 05 Jan 2027 18:33:02 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-beebbb32-8e93-4307-9721-60f695a89e7d
          X-Subject-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "20e14eac89494a9aa993f1902650ef58", "name": "admin", "password_expires_at": null}, "audit_ids": ["a6_QY9jXRD-Rhe4P9afNsg"], "expires_at": "2099-01-01T19:33:02.000000Z", "issued_at": "2027-01-05T18:33:02.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "b14434aca3994348b2172cf942362b85", "name": "admin"}, "is_domain": false, "roles": [{"id": "7d7e125ae8af4216ad3011453222b761", "name": "admin"}, {"id": "71ef483eb3a447d7867dd279157ff773", "name": "reader"}, {"id": "c6ca5b7f517c4e929c466aaee3712522", "name": "member"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          X-Openstack-Request-Id: req-f10e2223-4465-4a0a-9ad4-4d519776e853
        body: |-
          {"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 512, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:33:00Z", "tags": ["stable", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}
- phase: revise/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_access_v2
  resource: openstack_images_image_access_v2.partner
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/0f3b1c6e5d7a4b29a8c4e2d1f6a79b35
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          X-Openstack-Request-Id: req-97147de3-9b34-4fac-a57a-e98147e79f76
        body: |-
          {"member_id": "0f3b1c6e5d7a4b29a8c4e2d1f6a79b35", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "accepted", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:33:00Z", "schema": "/v2/schemas/member"}
- phase: revise/replan
  client: terraform-provider-openstack/openstack
  action: lookup
  type: openstack_images_image_ids_v2
  resource: data.openstack_images_image_ids_v2.linux
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images?sort=name%3Aasc&status=active&tag=linux
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          X-Openstack-Request-Id: req-dfacb5ec-534c-41c9-a6a1-7b22195e1417
        body: |-
          {"images": [{"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 512, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:33:00Z", "tags": ["stable", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}], "first": "/v2/images?sort=name%3Aasc&status=active&tag=linux", "schema": "/v2/schemas/images"}
- phase: revise/replan
  client: terraform-provider-openstack/openstack
  action: lookup
  type: openstack_images_image_v2
  resource: data.openstack_images_image_v2.base
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images?name=shared-base&sort=name%3Aasc&status=active
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          X-Openstack-Request-Id: req-f6f21b70-bb36-4836-88c7-dbd90b570501
        body: |-
          {"images": [{"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 512, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:33:00Z", "tags": ["stable", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}], "first": "/v2/images?name=shared-base&sort=name%3Aasc&status=active", "schema": "/v2/schemas/images"}
- phase: revise/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_access_v2
  resource: openstack_images_image_access_v2.customer
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/7c2e9a41b8d34f60915e3a7bc4d8f201
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          X-Openstack-Request-Id: req-98fedde6-a5e6-4f51-af6d-bda6ebf80423
        body: |-
          {"member_id": "7c2e9a41b8d34f60915e3a7bc4d8f201", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "accepted", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
- phase: revise/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_access_accept_v2
  resource: openstack_images_image_access_accept_v2.customer
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/7c2e9a41b8d34f60915e3a7bc4d8f201
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          X-Openstack-Request-Id: req-43f79747-615d-4d3b-9955-545c5d8ff856
        body: |-
          {"member_id": "7c2e9a41b8d34f60915e3a7bc4d8f201", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "accepted", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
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
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-0799b633-47cb-4f66-9183-48b9cc9cd6af
          X-Subject-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "20e14eac89494a9aa993f1902650ef58", "name": "admin", "password_expires_at": null}, "audit_ids": ["BaczO-QUQR2qo-I6qDj4iw"], "expires_at": "2099-01-01T19:33:05.000000Z", "issued_at": "2027-01-05T18:33:05.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "b14434aca3994348b2172cf942362b85", "name": "admin"}, "is_domain": false, "roles": [{"id": "7d7e125ae8af4216ad3011453222b761", "name": "admin"}, {"id": "71ef483eb3a447d7867dd279157ff773", "name": "reader"}, {"id": "c6ca5b7f517c4e929c466aaee3712522", "name": "member"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          X-Openstack-Request-Id: req-55e3f8f7-9b10-4fb3-9c6f-19c2a37c15e9
        body: |-
          {"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 512, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:33:00Z", "tags": ["stable", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: lookup
  type: openstack_images_image_v2
  resource: data.openstack_images_image_v2.base
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images?name=shared-base&sort=name%3Aasc&status=active
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          X-Openstack-Request-Id: req-fc589762-37cd-4ab3-ab5a-31fd1397ce5c
        body: |-
          {"images": [{"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 512, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:33:00Z", "tags": ["stable", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}], "first": "/v2/images?name=shared-base&sort=name%3Aasc&status=active", "schema": "/v2/schemas/images"}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: lookup
  type: openstack_images_image_ids_v2
  resource: data.openstack_images_image_ids_v2.linux
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images?sort=name%3Aasc&status=active&tag=linux
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:06 GMT
          X-Openstack-Request-Id: req-c5724eaa-84e4-4b7e-ab2b-8e96b200f149
        body: |-
          {"images": [{"os_distro": "ubuntu", "name": "shared-base", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 46, "virtual_size": 46, "status": "active", "checksum": "6882ac424d3893550443cf5603795da1", "protected": false, "min_ram": 512, "min_disk": 0, "owner": "b14434aca3994348b2172cf942362b85", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "af5d103ce2e763d138ca1b5e422a093c501ccd8bc0a11a1bc459e2af63fa4690f1014ff9635bc7c5fca597f0ce16522ff91bbeb7f248fc9d32bd5a81e658a6bb", "id": "d035e812-9752-4d65-8a06-498562958967", "created_at": "2027-01-05T18:32:52Z", "updated_at": "2027-01-05T18:33:00Z", "tags": ["stable", "linux"], "self": "/v2/images/d035e812-9752-4d65-8a06-498562958967", "file": "/v2/images/d035e812-9752-4d65-8a06-498562958967/file", "schema": "/v2/schemas/image", "stores": "local"}], "first": "/v2/images?sort=name%3Aasc&status=active&tag=linux", "schema": "/v2/schemas/images"}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_access_v2
  resource: openstack_images_image_access_v2.customer
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/7c2e9a41b8d34f60915e3a7bc4d8f201
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:06 GMT
          X-Openstack-Request-Id: req-9be75c18-cd18-4894-bcc7-76f7a7a8c1f1
        body: |-
          {"member_id": "7c2e9a41b8d34f60915e3a7bc4d8f201", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "accepted", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_access_v2
  resource: openstack_images_image_access_v2.partner
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/0f3b1c6e5d7a4b29a8c4e2d1f6a79b35
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:06 GMT
          X-Openstack-Request-Id: req-bce6316c-8bcc-4e9c-b1e8-4416f05fbe24
        body: |-
          {"member_id": "0f3b1c6e5d7a4b29a8c4e2d1f6a79b35", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "accepted", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:33:00Z", "schema": "/v2/schemas/member"}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_access_accept_v2
  resource: openstack_images_image_access_accept_v2.customer
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/7c2e9a41b8d34f60915e3a7bc4d8f201
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:06 GMT
          X-Openstack-Request-Id: req-def9fd13-1290-4f23-a0d8-dea10974f359
        body: |-
          {"member_id": "7c2e9a41b8d34f60915e3a7bc4d8f201", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "accepted", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:32:53Z", "schema": "/v2/schemas/member"}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: delete
  type: openstack_images_image_access_accept_v2
  resource: openstack_images_image_access_accept_v2.customer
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
          Date: Tue, 05 Jan 2027 18:33:07 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-939f6b05-ebe4-4a95-9b00-36560ee1393d
          X-Subject-Token: gAAAAARedacted08xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "20e14eac89494a9aa993f1902650ef58", "name": "admin", "password_expires_at": null}, "audit_ids": ["zucruLDLS6utZ_1ma4UaaQ"], "expires_at": "2099-01-01T19:33:06.000000Z", "issued_at": "2027-01-05T18:33:06.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "b14434aca3994348b2172cf942362b85", "name": "admin"}, "is_domain": false, "roles": [{"id": "7d7e125ae8af4216ad3011453222b761", "name": "admin"}, {"id": "71ef483eb3a447d7867dd279157ff773", "name": "reader"}, {"id": "c6ca5b7f517c4e929c466aaee3712522", "name": "member"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: PUT
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/7c2e9a41b8d34f60915e3a7bc4d8f201
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted08xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"status":"rejected"}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:07 GMT
          X-Openstack-Request-Id: req-229de24a-04b5-4420-a077-fadca1425378
        body: |-
          {"member_id": "7c2e9a41b8d34f60915e3a7bc4d8f201", "image_id": "d035e812-9752-4d65-8a06-498562958967", "status": "rejected", "created_at": "2027-01-05T18:32:53Z", "updated_at": "2027-01-05T18:33:07Z", "schema": "/v2/schemas/member"}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: delete
  type: openstack_images_image_access_v2
  resource: openstack_images_image_access_v2.partner
  exchanges:
    - request:
        method: DELETE
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/0f3b1c6e5d7a4b29a8c4e2d1f6a79b35
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted08xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:33:07 GMT
          X-Openstack-Request-Id: req-fcdf1cd8-bf8d-4b70-a0af-a128a8fafe25
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: delete
  type: openstack_images_image_access_v2
  resource: openstack_images_image_access_v2.customer
  exchanges:
    - request:
        method: DELETE
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/7c2e9a41b8d34f60915e3a7bc4d8f201
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted08xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:33:08 GMT
          X-Openstack-Request-Id: req-914f61de-9ff4-44aa-916b-0bd130bc5f35
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: delete
  type: openstack_images_image_v2
  resource: openstack_images_image_v2.base
  exchanges:
    - request:
        method: DELETE
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted08xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Content-Type: text/html; charset=UTF-8
          Date: Tue, 05 Jan 2027 18:33:08 GMT
          X-Openstack-Request-Id: req-ca5458d3-6642-4141-9415-b1f65438a5d3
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
          Date: Tue, 05 Jan 2027 18:33:09 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-69542a8e-1eed-4d41-bda2-8b1a66548f45
          X-Subject-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "20e14eac89494a9aa993f1902650ef58", "name": "admin", "password_expires_at": null}, "audit_ids": ["ZUxv88YuS-iwBncIgLCheQ"], "expires_at": "2099-01-01T19:33:09.000000Z", "issued_at": "2027-01-05T18:33:09.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "b14434aca3994348b2172cf942362b85", "name": "admin"}, "is_domain": false, "roles": [{"id": "7d7e125ae8af4216ad3011453222b761", "name": "admin"}, {"id": "71ef483eb3a447d7867dd279157ff773", "name": "reader"}, {"id": "c6ca5b7f517c4e929c466aaee3712522", "name": "member"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:09 GMT
          X-Openstack-Request-Id: req-1ec48458-990d-4900-a01e-cf95635f16e7
        body: |-
          {"message": "No image found with ID d035e812-9752-4d65-8a06-498562958967<br /><br />\n\n\n", "code": "404 Not Found", "title": "Not Found"}
- phase: gone
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_access_v2
  resource: openstack_images_image_access_v2.partner
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/0f3b1c6e5d7a4b29a8c4e2d1f6a79b35
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:09 GMT
          X-Openstack-Request-Id: req-652fd9ef-7bbb-4c79-8f4e-1208d0128908
        body: |-
          {"message": "Image d035e812-9752-4d65-8a06-498562958967 not found.<br /><br />\n\n\n", "code": "404 Not Found", "title": "Not Found"}
- phase: gone
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_access_v2
  resource: openstack_images_image_access_v2.customer
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/7c2e9a41b8d34f60915e3a7bc4d8f201
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:10 GMT
          X-Openstack-Request-Id: req-0316e9b6-ee49-4909-8758-bce348292d54
        body: |-
          {"message": "Image d035e812-9752-4d65-8a06-498562958967 not found.<br /><br />\n\n\n", "code": "404 Not Found", "title": "Not Found"}
- phase: gone
  client: terraform-provider-openstack/openstack
  action: lookup
  type: openstack_images_image_ids_v2
  resource: data.openstack_images_image_ids_v2.linux
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images?sort=name%3Aasc&status=active&tag=linux
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:10 GMT
          X-Openstack-Request-Id: req-73d7c0eb-6ab7-48dc-8492-390468b3e6f7
        body: |-
          {"images": [], "first": "/v2/images?sort=name%3Aasc&status=active&tag=linux", "schema": "/v2/schemas/images"}
- phase: gone
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_images_image_access_accept_v2
  resource: openstack_images_image_access_accept_v2.customer
  exchanges:
    - request:
        method: GET
        url: https://glance.test/v2/images/d035e812-9752-4d65-8a06-498562958967/members/7c2e9a41b8d34f60915e3a7bc4d8f201
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:10 GMT
          X-Openstack-Request-Id: req-29c2219a-466d-4340-bb16-3071f55dac48
        body: |-
          {"message": "Image d035e812-9752-4d65-8a06-498562958967 not found.<br /><br />\n\n\n", "code": "404 Not Found", "title": "Not Found"}
end: true
