version: 1
recorded: '2027-01-05T17:50:44Z'
setup:
  configuration: '793f'
  versions:
    terraform: '1.15.5'
    terraform-provider-openstack/openstack: '3.4.0'
  environment:
    OS_PASSWORD: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  failed: create/apply
calls:
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: create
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
          Date: Tue, 05 Jan 2027 17:50:45 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-81784324-f8bf-4cde-9409-2b4b1e80616a
          X-Subject-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "91a8e3e83ff94269a382266e441f70ba", "name": "admin", "password_expires_at": null}, "audit_ids": ["EiOmH-03Tk2qD720nlGxqA"], "expires_at": "2099-01-01T18:50:45.000000Z", "issued_at": "2027-01-05T17:50:45.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "3967f2b075e94ab5afd131f29cb7a9a6", "name": "admin"}, "is_domain": false, "roles": [{"id": "08bcf746c2fe4960931e552e6257c5e6", "name": "reader"}, {"id": "8836ef17dfc441e9825ffb9de5ebc634", "name": "member"}, {"id": "6ff7235e69ab497293f671e8a719b809", "name": "admin"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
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
          Date: Tue, 05 Jan 2027 17:50:45 GMT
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
          Date: Tue, 05 Jan 2027 17:50:45 GMT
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
          {"server":{"config_drive":false,"flavorRef":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6","imageRef":"e5b7f1a4-0c39-4d68-8a52-17f06d3c9b2e","name":"web","networks":[{"uuid":"9a27d5e0-41c6-4b8f-b3a9-70f1e6c2d845"}],"user_data":""}}
      response:
        status: 202
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:45 GMT
        body: |
          {"server":{"id":"c4e8a1d7-35b9-4f02-a6d3-000000000002"}}
    - request:
        method: GET
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000002
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:45 GMT
        body: |
          {"server":{"OS-EXT-AZ:availability_zone":"nova","accessIPv4":"","accessIPv6":"","addresses":{"private":[{"OS-EXT-IPS-MAC:mac_addr":"fa:16:3e:5b:7c:02","OS-EXT-IPS:type":"fixed","addr":"192.0.2.12","version":4}]},"created":"2024-05-15T09:30:00Z","flavor":{"id":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6"},"id":"c4e8a1d7-35b9-4f02-a6d3-000000000002","image":{"id":"e5b7f1a4-0c39-4d68-8a52-17f06d3c9b2e"},"key_name":null,"metadata":{},"name":"web","security_groups":[{"name":"default"}],"status":"ACTIVE","updated":"2024-05-15T09:30:00Z"}}
    - request:
        method: GET
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000002
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:45 GMT
        body: |
          {"server":{"OS-EXT-AZ:availability_zone":"nova","accessIPv4":"","accessIPv6":"","addresses":{"private":[{"OS-EXT-IPS-MAC:mac_addr":"fa:16:3e:5b:7c:02","OS-EXT-IPS:type":"fixed","addr":"192.0.2.12","version":4}]},"created":"2024-05-15T09:30:00Z","flavor":{"id":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6"},"id":"c4e8a1d7-35b9-4f02-a6d3-000000000002","image":{"id":"e5b7f1a4-0c39-4d68-8a52-17f06d3c9b2e"},"key_name":null,"metadata":{},"name":"web","security_groups":[{"name":"default"}],"status":"ACTIVE","updated":"2024-05-15T09:30:00Z"}}
    - request:
        method: GET
        url: https://nova.test/v2.1/servers/c4e8a1d7-35b9-4f02-a6d3-000000000002
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:45 GMT
        body: |
          {"server":{"OS-EXT-AZ:availability_zone":"nova","accessIPv4":"","accessIPv6":"","addresses":{"private":[{"OS-EXT-IPS-MAC:mac_addr":"fa:16:3e:5b:7c:02","OS-EXT-IPS:type":"fixed","addr":"192.0.2.12","version":4}]},"created":"2024-05-15T09:30:00Z","flavor":{"id":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6"},"id":"c4e8a1d7-35b9-4f02-a6d3-000000000002","image":{"id":"e5b7f1a4-0c39-4d68-8a52-17f06d3c9b2e"},"key_name":null,"metadata":{},"name":"web","security_groups":[{"name":"default"}],"status":"ACTIVE","updated":"2024-05-15T09:30:00Z"}}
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
          Date: Tue, 05 Jan 2027 17:50:45 GMT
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
          Date: Tue, 05 Jan 2027 17:50:45 GMT
        body: |
          {"flavor":{"OS-FLV-EXT-DATA:ephemeral":0,"disk":20,"id":"6b1f3c52-8d0e-4a77-9c14-2e5a7d90b3f6","name":"m1.small","os-flavor-access:is_public":true,"ram":2048,"rxtx_factor":1,"swap":"","vcpus":1}}
    - request:
        method: GET
        url: https://glance.test/v2/images/e5b7f1a4-0c39-4d68-8a52-17f06d3c9b2e
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:50:45 GMT
          X-Openstack-Request-Id: req-07347424-e971-4ed5-b976-c2a5921a7214
        body: |-
          {"properties": "{'hypervisor_type': 'qemu', 'architecture': 'x86_64'}", "name": "imported", "disk_format": "raw", "container_format": "bare", "visibility": "shared", "size": 19, "virtual_size": 19, "status": "active", "checksum": "d2632cbfb072b3e83a86f8225dda0397", "protected": false, "min_ram": 0, "min_disk": 0, "owner": "3967f2b075e94ab5afd131f29cb7a9a6", "os_hidden": false, "os_hash_algo": "sha512", "os_hash_value": "8b2207fffd87be86805d469a69984e06c0539cf8805835df39d68c0c218876e20c2daf1e97bb4a3b44d9cf8d120b950b5361031496818b7437719439a1071b89", "id": "e5b7f1a4-0c39-4d68-8a52-17f06d3c9b2e", "created_at": "2027-01-05T17:50:39Z", "updated_at": "2027-01-05T17:50:39Z", "tags": [], "self": "/v2/images/e5b7f1a4-0c39-4d68-8a52-17f06d3c9b2e", "file": "/v2/images/e5b7f1a4-0c39-4d68-8a52-17f06d3c9b2e/file", "schema": "/v2/schemas/image", "stores": "local"}
end: true
