version: 1
recorded: '2027-01-05T18:48:00Z'
setup:
  configuration: '8364'
  versions:
    terraform: '1.15.5'
    terraform-provider-openstack/openstack: '3.4.0'
  environment:
    OS_PASSWORD: Redacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
calls:
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: create
  type: openstack_identity_ec2_credential_v3
  resource: openstack_identity_ec2_credential_v3.backup
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/auth/tokens
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
        body: |-
          {"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"id":"default"},"name":"admin","password":"Redacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}},"scope":{"project":{"domain":{"id":"default"},"name":"admin"}}}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:01 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-b6b6649b-bf1c-4b2b-a2d5-08fed292d11a
          X-Subject-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "a06fe34c4a914e52b593ec866a12b6b8", "name": "admin", "password_expires_at": null}, "audit_ids": ["sMNPlMLlTgSpYU5q4alE-w"], "expires_at": "2099-01-01T19:48:01.000000Z", "issued_at": "2027-01-05T18:48:01.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "59fe070c31f54866ba8bbaad8c816bb9", "name": "admin"}, "is_domain": false, "roles": [{"id": "ee686112cf1c4d7581ebcfeb82bf7563", "name": "member"}, {"id": "affda4b9ee8d4fb1bb5df6d07f00969b", "name": "admin"}, {"id": "de5db1c570d64eb694806181b6f42fd2", "name": "reader"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: POST
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/credentials/OS-EC2
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"tenant_id":"59fe070c31f54866ba8bbaad8c816bb9"}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:01 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-1c3831cd-cdd2-47af-bc73-a76f7d23af59
        body: |
          {"credential": {"user_id": "a06fe34c4a914e52b593ec866a12b6b8", "tenant_id": "59fe070c31f54866ba8bbaad8c816bb9", "access": "16c9d2cc0088432888179fa97a1852c4", "secret": "deadbeef000000000000000000000002", "trust_id": null, "links": {"self": "https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/credentials/OS-EC2/16c9d2cc0088432888179fa97a1852c4"}}}
    - request:
        method: GET
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/credentials/OS-EC2/16c9d2cc0088432888179fa97a1852c4
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:01 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-89299443-0af8-4fc2-91b2-653de80befc6
        body: |
          {"credential": {"user_id": "a06fe34c4a914e52b593ec866a12b6b8", "tenant_id": "59fe070c31f54866ba8bbaad8c816bb9", "access": "16c9d2cc0088432888179fa97a1852c4", "secret": "deadbeef000000000000000000000002", "trust_id": null, "links": {"self": "https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/credentials/OS-EC2/16c9d2cc0088432888179fa97a1852c4"}}}
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: create
  type: openstack_identity_group_v3
  resource: openstack_identity_group_v3.ops
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/groups
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"group":{"description":"Ops","name":"ops"}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:01 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-9fae97c0-a5b0-462c-87df-3c987bd937dd
        body: |
          {"group": {"id": "4c5304548ba54e648753eda361059c89", "name": "ops", "domain_id": "default", "description": "Ops", "links": {"self": "https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89"}}}
    - request:
        method: GET
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:01 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-ad2a3d5b-d645-4cb2-8256-48a3b5c5e531
        body: |
          {"group": {"id": "4c5304548ba54e648753eda361059c89", "name": "ops", "domain_id": "default", "description": "Ops", "links": {"self": "https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89"}}}
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: create
  type: openstack_identity_project_v3
  resource: openstack_identity_project_v3.shop
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/projects
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"project":{"description":"Shop","enabled":true,"is_domain":false,"name":"shop","tags":["eu","web"]}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:01 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-be686d30-46f2-42ec-8cb6-8aaa776e1672
        body: |
          {"project": {"id": "6d4117a2944649b593f7a2626aa2f659", "name": "shop", "domain_id": "default", "description": "Shop", "enabled": true, "parent_id": "default", "is_domain": false, "tags": ["eu", "web"], "options": {}, "links": {"self": "https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659"}}}
    - request:
        method: GET
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:02 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-f952dcca-4459-4ad9-8c8a-f4386a15b59c
        body: |
          {"project": {"id": "6d4117a2944649b593f7a2626aa2f659", "name": "shop", "domain_id": "default", "description": "Shop", "enabled": true, "parent_id": "default", "is_domain": false, "tags": ["eu", "web"], "options": {}, "links": {"self": "https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659"}}}
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: create
  type: openstack_identity_application_credential_v3
  resource: openstack_identity_application_credential_v3.monitor
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/application_credentials
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"application_credential":{"access_rules":[{"method":"GET","path":"/v2/images","service":"image"}],"expires_at":"2099-01-01T00:00:00","name":"monitor","roles":[{"name":"reader"}],"unrestricted":false}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:02 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-b91487e8-0c94-4e6a-8587-f9611c3cd276
        body: |
          {"application_credential": {"id": "d5b04ade19624ba1926e830ed269b9d6", "name": "monitor", "description": null, "user_id": "a06fe34c4a914e52b593ec866a12b6b8", "project_id": "59fe070c31f54866ba8bbaad8c816bb9", "system": null, "expires_at": "2099-01-01T00:00:00.000000", "unrestricted": false, "roles": [{"id": "de5db1c570d64eb694806181b6f42fd2", "name": "reader", "domain_id": null, "description": null, "options": {"immutable": true}}], "access_rules": [{"id": "8b65f647bf544651a3788bc4c3dc724f", "service": "image", "path": "/v2/images", "method": "GET"}], "secret": "Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "links": {"self": "https://keystone.test/v3/application_credentials/d5b04ade19624ba1926e830ed269b9d6"}}}
    - request:
        method: GET
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/application_credentials/d5b04ade19624ba1926e830ed269b9d6
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:02 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-a8003ec8-3341-4600-b739-1b3ffdadb268
        body: |
          {"application_credential": {"id": "d5b04ade19624ba1926e830ed269b9d6", "name": "monitor", "description": null, "user_id": "a06fe34c4a914e52b593ec866a12b6b8", "project_id": "59fe070c31f54866ba8bbaad8c816bb9", "system": null, "expires_at": "2099-01-01T00:00:00.000000", "unrestricted": false, "roles": [{"id": "de5db1c570d64eb694806181b6f42fd2", "name": "reader", "domain_id": null, "description": null, "options": {"immutable": true}}], "access_rules": [{"id": "8b65f647bf544651a3788bc4c3dc724f", "service": "image", "path": "/v2/images", "method": "GET"}], "links": {"self": "https://keystone.test/v3/application_credentials/d5b04ade19624ba1926e830ed269b9d6"}}}
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: create
  type: openstack_identity_role_v3
  resource: openstack_identity_role_v3.auditor
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/roles
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"role":{"name":"auditor"}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:02 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-045ea0dc-1550-4217-aecf-30427dfdda9c
        body: |
          {"role": {"id": "0cfe59996e9b4022b1525f4f87df48d2", "name": "auditor", "domain_id": null, "description": null, "options": {}, "links": {"self": "https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2"}}}
    - request:
        method: GET
        url: https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:02 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-f99abbfe-97c4-4a6c-8040-a7f403f9b49c
        body: |
          {"role": {"id": "0cfe59996e9b4022b1525f4f87df48d2", "name": "auditor", "domain_id": null, "description": null, "options": {}, "links": {"self": "https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2"}}}
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: create
  type: openstack_identity_user_v3
  resource: openstack_identity_user_v3.deployer
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/users
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"user":{"default_project_id":"6d4117a2944649b593f7a2626aa2f659","description":"Deploys","email":"deployer@example.com","enabled":true,"name":"deployer","options":{"multi_factor_auth_enabled":true,"multi_factor_auth_rules":[["password","totp"]]},"password":"Redac-ted03xxx-xxxxxxxx-xxxxxx"}}
        varies:
          - '$.user.password'
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:02 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-557b4559-0bbe-4192-bf66-d1d2245094ff
        body: |
          {"user": {"description": "Deploys", "email": "deployer@example.com", "id": "0e598610187d49a88d89b78e7977e1c8", "name": "deployer", "domain_id": "default", "enabled": true, "default_project_id": "6d4117a2944649b593f7a2626aa2f659", "password_expires_at": null, "options": {"multi_factor_auth_rules": [["password", "totp"]], "multi_factor_auth_enabled": true}, "links": {"self": "https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8"}}}
    - request:
        method: GET
        url: https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:02 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-4e1a6cf4-c2b0-4564-88b1-7d7d09b4a8e1
        body: |
          {"user": {"description": "Deploys", "email": "deployer@example.com", "id": "0e598610187d49a88d89b78e7977e1c8", "name": "deployer", "domain_id": "default", "enabled": true, "default_project_id": "6d4117a2944649b593f7a2626aa2f659", "password_expires_at": null, "options": {"multi_factor_auth_enabled": true, "multi_factor_auth_rules": [["password", "totp"]]}, "links": {"self": "https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8"}}}
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: create
  type: openstack_identity_inherit_role_assignment_v3
  resource: openstack_identity_inherit_role_assignment_v3.ops
  exchanges:
    - request:
        method: PUT
        url: https://keystone.test/v3/OS-INHERIT/domains/default/groups/4c5304548ba54e648753eda361059c89/roles/0cfe59996e9b4022b1525f4f87df48d2/inherited_to_projects
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:02 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-ef1ba6b6-9077-4eca-ab93-37a94fc547a7
    - request:
        method: HEAD
        url: https://keystone.test/v3/OS-INHERIT/domains/default/groups/4c5304548ba54e648753eda361059c89/roles/0cfe59996e9b4022b1525f4f87df48d2/inherited_to_projects
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:02 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-32c026ca-99d4-4570-9a0e-071b282380f9
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: create
  type: openstack_identity_user_membership_v3
  resource: openstack_identity_user_membership_v3.deployer
  exchanges:
    - request:
        method: PUT
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:02 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-0bfe5b64-b927-4182-b6a4-fd60a1570b07
    - request:
        method: HEAD
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:02 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-329a500e-0148-49b4-98ad-88dfca84d163
- phase: create/apply
  client: terraform-provider-openstack/openstack
  action: create
  type: openstack_identity_role_assignment_v3
  resource: openstack_identity_role_assignment_v3.deployer
  exchanges:
    - request:
        method: PUT
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659/users/0e598610187d49a88d89b78e7977e1c8/roles/0cfe59996e9b4022b1525f4f87df48d2
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:03 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-1a5f76ab-73ea-40f9-9183-b062c45808b5
    - request:
        method: GET
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659/users/0e598610187d49a88d89b78e7977e1c8/roles
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:03 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-2adf66ae-273e-49da-a078-efafb530a001
        body: |
          {"roles": [{"id": "0cfe59996e9b4022b1525f4f87df48d2", "name": "auditor", "domain_id": null, "description": null, "options": {}, "links": {"self": "https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2"}}], "links": {"next": null, "self": "https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659/users/0e598610187d49a88d89b78e7977e1c8/roles", "previous": null}}
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_project_v3
  resource: openstack_identity_project_v3.shop
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/auth/tokens
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
        body: |-
          {"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"id":"default"},"name":"admin","password":"Redacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}},"scope":{"project":{"domain":{"id":"default"},"name":"admin"}}}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:03 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-70353e32-5715-4b69-b029-ef86c5fecade
          X-Subject-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "a06fe34c4a914e52b593ec866a12b6b8", "name": "admin", "password_expires_at": null}, "audit_ids": ["WqLabTIpSOWnrUJAjBBWvw"], "expires_at": "2099-01-01T19:48:03.000000Z", "issued_at": "2027-01-05T18:48:03.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "59fe070c31f54866ba8bbaad8c816bb9", "name": "admin"}, "is_domain": false, "roles": [{"id": "ee686112cf1c4d7581ebcfeb82bf7563", "name": "member"}, {"id": "affda4b9ee8d4fb1bb5df6d07f00969b", "name": "admin"}, {"id": "de5db1c570d64eb694806181b6f42fd2", "name": "reader"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: GET
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:03 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-b2d980f1-794b-42f6-848d-882e56f06fd0
        body: |
          {"project": {"id": "6d4117a2944649b593f7a2626aa2f659", "name": "shop", "domain_id": "default", "description": "Shop", "enabled": true, "parent_id": "default", "is_domain": false, "tags": ["eu", "web"], "options": {}, "links": {"self": "https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659"}}}
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_application_credential_v3
  resource: openstack_identity_application_credential_v3.monitor
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/application_credentials/d5b04ade19624ba1926e830ed269b9d6
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:03 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-10b97f60-e71d-47f0-8b7b-d2ab32235524
        body: |
          {"application_credential": {"id": "d5b04ade19624ba1926e830ed269b9d6", "name": "monitor", "description": null, "user_id": "a06fe34c4a914e52b593ec866a12b6b8", "project_id": "59fe070c31f54866ba8bbaad8c816bb9", "system": null, "expires_at": "2099-01-01T00:00:00.000000", "unrestricted": false, "roles": [{"id": "de5db1c570d64eb694806181b6f42fd2", "name": "reader", "domain_id": null, "description": null, "options": {"immutable": true}}], "access_rules": [{"id": "8b65f647bf544651a3788bc4c3dc724f", "service": "image", "path": "/v2/images", "method": "GET"}], "links": {"self": "https://keystone.test/v3/application_credentials/d5b04ade19624ba1926e830ed269b9d6"}}}
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_group_v3
  resource: openstack_identity_group_v3.ops
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:03 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-f507b46c-c8a6-4ddc-af1e-9964cf1e35a6
        body: |
          {"group": {"id": "4c5304548ba54e648753eda361059c89", "name": "ops", "domain_id": "default", "description": "Ops", "links": {"self": "https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89"}}}
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_ec2_credential_v3
  resource: openstack_identity_ec2_credential_v3.backup
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/credentials/OS-EC2/16c9d2cc0088432888179fa97a1852c4
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:03 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-28f24f95-21a6-4b18-a8a6-d4d520eddda1
        body: |
          {"credential": {"user_id": "a06fe34c4a914e52b593ec866a12b6b8", "tenant_id": "59fe070c31f54866ba8bbaad8c816bb9", "access": "16c9d2cc0088432888179fa97a1852c4", "secret": "deadbeef000000000000000000000002", "trust_id": null, "links": {"self": "https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/credentials/OS-EC2/16c9d2cc0088432888179fa97a1852c4"}}}
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_role_v3
  resource: openstack_identity_role_v3.auditor
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:03 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-f6177df2-2ed6-49a1-9c60-102a7a8f85b4
        body: |
          {"role": {"id": "0cfe59996e9b4022b1525f4f87df48d2", "name": "auditor", "domain_id": null, "description": null, "options": {}, "links": {"self": "https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2"}}}
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_user_v3
  resource: openstack_identity_user_v3.deployer
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:03 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-625ae65a-de6c-40e4-8cad-90f5c8297526
        body: |
          {"user": {"description": "Deploys", "email": "deployer@example.com", "id": "0e598610187d49a88d89b78e7977e1c8", "name": "deployer", "domain_id": "default", "enabled": true, "default_project_id": "6d4117a2944649b593f7a2626aa2f659", "password_expires_at": null, "options": {"multi_factor_auth_enabled": true, "multi_factor_auth_rules": [["password", "totp"]]}, "links": {"self": "https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8"}}}
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_inherit_role_assignment_v3
  resource: openstack_identity_inherit_role_assignment_v3.ops
  exchanges:
    - request:
        method: HEAD
        url: https://keystone.test/v3/OS-INHERIT/domains/default/groups/4c5304548ba54e648753eda361059c89/roles/0cfe59996e9b4022b1525f4f87df48d2/inherited_to_projects
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:03 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-9b01d830-12bf-45d4-8516-d56b60d275bf
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_user_membership_v3
  resource: openstack_identity_user_membership_v3.deployer
  exchanges:
    - request:
        method: HEAD
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:03 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-23bff15b-8625-4bed-a6b1-fa29e1127913
- phase: create/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_role_assignment_v3
  resource: openstack_identity_role_assignment_v3.deployer
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659/users/0e598610187d49a88d89b78e7977e1c8/roles
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted06xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:04 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-59f5011c-614a-41a8-9527-661215663670
        body: |
          {"roles": [{"id": "0cfe59996e9b4022b1525f4f87df48d2", "name": "auditor", "domain_id": null, "description": null, "options": {}, "links": {"self": "https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2"}}], "links": {"next": null, "self": "https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659/users/0e598610187d49a88d89b78e7977e1c8/roles", "previous": null}}
- phase: revise/plan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_application_credential_v3
  resource: openstack_identity_application_credential_v3.monitor
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/auth/tokens
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
        body: |-
          {"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"id":"default"},"name":"admin","password":"Redacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}},"scope":{"project":{"domain":{"id":"default"},"name":"admin"}}}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:04 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-e2d55739-448e-4a1c-9e0a-39b1f8bd0e97
          X-Subject-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "a06fe34c4a914e52b593ec866a12b6b8", "name": "admin", "password_expires_at": null}, "audit_ids": ["WgWOxOfDQbuo_3FgoW1dUQ"], "expires_at": "2099-01-01T19:48:04.000000Z", "issued_at": "2027-01-05T18:48:04.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "59fe070c31f54866ba8bbaad8c816bb9", "name": "admin"}, "is_domain": false, "roles": [{"id": "ee686112cf1c4d7581ebcfeb82bf7563", "name": "member"}, {"id": "affda4b9ee8d4fb1bb5df6d07f00969b", "name": "admin"}, {"id": "de5db1c570d64eb694806181b6f42fd2", "name": "reader"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: GET
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/application_credentials/d5b04ade19624ba1926e830ed269b9d6
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:04 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-04ec77de-d977-4deb-9cbe-916c8e457a54
        body: |
          {"application_credential": {"id": "d5b04ade19624ba1926e830ed269b9d6", "name": "monitor", "description": null, "user_id": "a06fe34c4a914e52b593ec866a12b6b8", "project_id": "59fe070c31f54866ba8bbaad8c816bb9", "system": null, "expires_at": "2099-01-01T00:00:00.000000", "unrestricted": false, "roles": [{"id": "de5db1c570d64eb694806181b6f42fd2", "name": "reader", "domain_id": null, "description": null, "options": {"immutable": true}}], "access_rules": [{"id": "8b65f647bf544651a3788bc4c3dc724f", "service": "image", "path": "/v2/images", "method": "GET"}], "links": {"self": "https://keystone.test/v3/application_credentials/d5b04ade19624ba1926e830ed269b9d6"}}}
- phase: revise/plan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_group_v3
  resource: openstack_identity_group_v3.ops
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:04 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-ecc88685-15ce-4e54-91e7-134b1d2a5893
        body: |
          {"group": {"id": "4c5304548ba54e648753eda361059c89", "name": "ops", "domain_id": "default", "description": "Ops", "links": {"self": "https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89"}}}
- phase: revise/plan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_project_v3
  resource: openstack_identity_project_v3.shop
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:04 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-f962cf9b-0ffb-4c31-af78-4df0b7aa173f
        body: |
          {"project": {"id": "6d4117a2944649b593f7a2626aa2f659", "name": "shop", "domain_id": "default", "description": "Shop", "enabled": true, "parent_id": "default", "is_domain": false, "tags": ["eu", "web"], "options": {}, "links": {"self": "https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659"}}}
- phase: revise/plan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_role_v3
  resource: openstack_identity_role_v3.auditor
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:04 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-6ef3f6d1-c864-481e-800d-1c0b480a5268
        body: |
          {"role": {"id": "0cfe59996e9b4022b1525f4f87df48d2", "name": "auditor", "domain_id": null, "description": null, "options": {}, "links": {"self": "https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2"}}}
- phase: revise/plan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_ec2_credential_v3
  resource: openstack_identity_ec2_credential_v3.backup
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/credentials/OS-EC2/16c9d2cc0088432888179fa97a1852c4
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:04 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-ad54947f-4203-48ee-80e2-e3bc0778ca94
        body: |
          {"credential": {"user_id": "a06fe34c4a914e52b593ec866a12b6b8", "tenant_id": "59fe070c31f54866ba8bbaad8c816bb9", "access": "16c9d2cc0088432888179fa97a1852c4", "secret": "deadbeef000000000000000000000002", "trust_id": null, "links": {"self": "https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/credentials/OS-EC2/16c9d2cc0088432888179fa97a1852c4"}}}
- phase: revise/plan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_user_v3
  resource: openstack_identity_user_v3.deployer
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:04 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-36a3087c-eedb-4b2e-852b-05ceceff970a
        body: |
          {"user": {"description": "Deploys", "email": "deployer@example.com", "id": "0e598610187d49a88d89b78e7977e1c8", "name": "deployer", "domain_id": "default", "enabled": true, "default_project_id": "6d4117a2944649b593f7a2626aa2f659", "password_expires_at": null, "options": {"multi_factor_auth_enabled": true, "multi_factor_auth_rules": [["password", "totp"]]}, "links": {"self": "https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8"}}}
- phase: revise/plan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_inherit_role_assignment_v3
  resource: openstack_identity_inherit_role_assignment_v3.ops
  exchanges:
    - request:
        method: HEAD
        url: https://keystone.test/v3/OS-INHERIT/domains/default/groups/4c5304548ba54e648753eda361059c89/roles/0cfe59996e9b4022b1525f4f87df48d2/inherited_to_projects
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:04 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-886f92b1-80f0-4dff-b371-15a19cf05f9d
- phase: revise/plan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_user_membership_v3
  resource: openstack_identity_user_membership_v3.deployer
  exchanges:
    - request:
        method: HEAD
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:04 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-b71ad94e-7b64-4eec-86aa-190a56b13ee5
- phase: revise/plan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_role_assignment_v3
  resource: openstack_identity_role_assignment_v3.deployer
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659/users/0e598610187d49a88d89b78e7977e1c8/roles
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted07xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:04 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-d8fa3bca-676c-44bc-8dcf-c180e3b4d804
        body: |
          {"roles": [{"id": "0cfe59996e9b4022b1525f4f87df48d2", "name": "auditor", "domain_id": null, "description": null, "options": {}, "links": {"self": "https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2"}}], "links": {"next": null, "self": "https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659/users/0e598610187d49a88d89b78e7977e1c8/roles", "previous": null}}
- phase: revise/apply
  client: terraform-provider-openstack/openstack
  action: update
  type: openstack_identity_role_v3
  resource: openstack_identity_role_v3.auditor
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/auth/tokens
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
        body: |-
          {"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"id":"default"},"name":"admin","password":"Redacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}},"scope":{"project":{"domain":{"id":"default"},"name":"admin"}}}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:05 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-5ba1fa61-dd17-4b7d-aa57-6ca94a6da45b
          X-Subject-Token: gAAAAARedacted08xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "a06fe34c4a914e52b593ec866a12b6b8", "name": "admin", "password_expires_at": null}, "audit_ids": ["B-Zv7uhxS0KGrjfAW70DkQ"], "expires_at": "2099-01-01T19:48:05.000000Z", "issued_at": "2027-01-05T18:48:05.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "59fe070c31f54866ba8bbaad8c816bb9", "name": "admin"}, "is_domain": false, "roles": [{"id": "ee686112cf1c4d7581ebcfeb82bf7563", "name": "member"}, {"id": "affda4b9ee8d4fb1bb5df6d07f00969b", "name": "admin"}, {"id": "de5db1c570d64eb694806181b6f42fd2", "name": "reader"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: PATCH
        url: https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted08xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"role":{"name":"reviewer"}}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:05 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-d281ee14-cbd6-4f4d-a7c3-3d485c68680d
        body: |
          {"role": {"id": "0cfe59996e9b4022b1525f4f87df48d2", "name": "reviewer", "domain_id": null, "description": null, "options": {}, "links": {"self": "https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2"}}}
    - request:
        method: GET
        url: https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted08xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:05 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-67e45739-c62d-4610-97b5-9496daf21afe
        body: |
          {"role": {"id": "0cfe59996e9b4022b1525f4f87df48d2", "name": "reviewer", "domain_id": null, "description": null, "options": {}, "links": {"self": "https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2"}}}
- phase: revise/apply
  client: terraform-provider-openstack/openstack
  action: update
  type: openstack_identity_project_v3
  resource: openstack_identity_project_v3.shop
  exchanges:
    - request:
        method: PATCH
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted08xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"project":{"description":"The web shop"}}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:05 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-13a948a2-21df-43a3-80aa-82ecd8d79f91
        body: |
          {"project": {"id": "6d4117a2944649b593f7a2626aa2f659", "name": "shop", "domain_id": "default", "description": "The web shop", "enabled": true, "parent_id": "default", "is_domain": false, "tags": ["eu", "web"], "extra": {}, "options": {}, "links": {"self": "https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659"}}}
    - request:
        method: GET
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted08xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:05 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-25fdc6c9-6879-4059-bac6-096fd51ad713
        body: |
          {"project": {"id": "6d4117a2944649b593f7a2626aa2f659", "name": "shop", "domain_id": "default", "description": "The web shop", "enabled": true, "parent_id": "default", "is_domain": false, "tags": ["eu", "web"], "options": {}, "links": {"self": "https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659"}}}
- phase: revise/apply
  client: terraform-provider-openstack/openstack
  action: update
  type: openstack_identity_group_v3
  resource: openstack_identity_group_v3.ops
  exchanges:
    - request:
        method: PATCH
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted08xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"group":{"description":"Operators"}}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:05 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-9bdf849d-9925-4853-889c-e728e2c58a0c
        body: |
          {"group": {"id": "4c5304548ba54e648753eda361059c89", "name": "ops", "domain_id": "default", "description": "Operators", "links": {"self": "https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89"}}}
    - request:
        method: GET
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted08xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:05 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-f5812567-00f8-4690-aa74-dccdf41837d4
        body: |
          {"group": {"id": "4c5304548ba54e648753eda361059c89", "name": "ops", "domain_id": "default", "description": "Operators", "links": {"self": "https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89"}}}
- phase: revise/apply
  client: terraform-provider-openstack/openstack
  action: update
  type: openstack_identity_user_v3
  resource: openstack_identity_user_v3.deployer
  exchanges:
    - request:
        method: PATCH
        url: https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
          X-Auth-Token: gAAAAARedacted08xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"user":{"description":"Deploys the shop"}}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:05 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-548d6b48-4bdf-4e6d-9d1d-b09b233e8a32
        body: |
          {"user": {"description": "Deploys the shop", "email": "deployer@example.com", "id": "0e598610187d49a88d89b78e7977e1c8", "name": "deployer", "domain_id": "default", "enabled": true, "default_project_id": "6d4117a2944649b593f7a2626aa2f659", "password_expires_at": null, "extra": {"description": "Deploys the shop", "email": "deployer@example.com"}, "options": {"multi_factor_auth_enabled": true, "multi_factor_auth_rules": [["password", "totp"]]}, "links": {"self": "https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8"}}}
    - request:
        method: GET
        url: https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted08xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:05 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-4fba02c7-2584-48c9-8cb5-f4c45cba96c5
        body: |
          {"user": {"description": "Deploys the shop", "email": "deployer@example.com", "id": "0e598610187d49a88d89b78e7977e1c8", "name": "deployer", "domain_id": "default", "enabled": true, "default_project_id": "6d4117a2944649b593f7a2626aa2f659", "password_expires_at": null, "options": {"multi_factor_auth_enabled": true, "multi_factor_auth_rules": [["password", "totp"]]}, "links": {"self": "https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8"}}}
- phase: revise/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_application_credential_v3
  resource: openstack_identity_application_credential_v3.monitor
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/auth/tokens
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
        body: |-
          {"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"id":"default"},"name":"admin","password":"Redacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}},"scope":{"project":{"domain":{"id":"default"},"name":"admin"}}}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:06 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-a7cb2a69-24f2-45bc-b748-f9ab63a54960
          X-Subject-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "a06fe34c4a914e52b593ec866a12b6b8", "name": "admin", "password_expires_at": null}, "audit_ids": ["Xky12hqoSLKSuumtUyBXQQ"], "expires_at": "2099-01-01T19:48:06.000000Z", "issued_at": "2027-01-05T18:48:06.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "59fe070c31f54866ba8bbaad8c816bb9", "name": "admin"}, "is_domain": false, "roles": [{"id": "ee686112cf1c4d7581ebcfeb82bf7563", "name": "member"}, {"id": "affda4b9ee8d4fb1bb5df6d07f00969b", "name": "admin"}, {"id": "de5db1c570d64eb694806181b6f42fd2", "name": "reader"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: GET
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/application_credentials/d5b04ade19624ba1926e830ed269b9d6
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:06 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-dfb061d0-6fc3-4e96-bf4f-9f5614937df1
        body: |
          {"application_credential": {"id": "d5b04ade19624ba1926e830ed269b9d6", "name": "monitor", "description": null, "user_id": "a06fe34c4a914e52b593ec866a12b6b8", "project_id": "59fe070c31f54866ba8bbaad8c816bb9", "system": null, "expires_at": "2099-01-01T00:00:00.000000", "unrestricted": false, "roles": [{"id": "de5db1c570d64eb694806181b6f42fd2", "name": "reader", "domain_id": null, "description": null, "options": {"immutable": true}}], "access_rules": [{"id": "8b65f647bf544651a3788bc4c3dc724f", "service": "image", "path": "/v2/images", "method": "GET"}], "links": {"self": "https://keystone.test/v3/application_credentials/d5b04ade19624ba1926e830ed269b9d6"}}}
- phase: revise/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_group_v3
  resource: openstack_identity_group_v3.ops
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:06 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-6bee0c72-68b2-4adb-acc0-7b136ce472eb
        body: |
          {"group": {"id": "4c5304548ba54e648753eda361059c89", "name": "ops", "domain_id": "default", "description": "Operators", "links": {"self": "https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89"}}}
- phase: revise/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_ec2_credential_v3
  resource: openstack_identity_ec2_credential_v3.backup
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/credentials/OS-EC2/16c9d2cc0088432888179fa97a1852c4
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:06 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-b2ccacbd-6607-4bd7-959a-0047e8f965a1
        body: |
          {"credential": {"user_id": "a06fe34c4a914e52b593ec866a12b6b8", "tenant_id": "59fe070c31f54866ba8bbaad8c816bb9", "access": "16c9d2cc0088432888179fa97a1852c4", "secret": "deadbeef000000000000000000000002", "trust_id": null, "links": {"self": "https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/credentials/OS-EC2/16c9d2cc0088432888179fa97a1852c4"}}}
- phase: revise/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_role_v3
  resource: openstack_identity_role_v3.auditor
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:06 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-9b98c41b-1979-4f20-9034-6010614655a2
        body: |
          {"role": {"id": "0cfe59996e9b4022b1525f4f87df48d2", "name": "reviewer", "domain_id": null, "description": null, "options": {}, "links": {"self": "https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2"}}}
- phase: revise/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_project_v3
  resource: openstack_identity_project_v3.shop
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:06 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-ceecf71d-c251-49f0-b2f0-c666ad340482
        body: |
          {"project": {"id": "6d4117a2944649b593f7a2626aa2f659", "name": "shop", "domain_id": "default", "description": "The web shop", "enabled": true, "parent_id": "default", "is_domain": false, "tags": ["eu", "web"], "options": {}, "links": {"self": "https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659"}}}
- phase: revise/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_inherit_role_assignment_v3
  resource: openstack_identity_inherit_role_assignment_v3.ops
  exchanges:
    - request:
        method: HEAD
        url: https://keystone.test/v3/OS-INHERIT/domains/default/groups/4c5304548ba54e648753eda361059c89/roles/0cfe59996e9b4022b1525f4f87df48d2/inherited_to_projects
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:06 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-ee891ce7-bd59-414a-a4e4-b28fe908e3f5
- phase: revise/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_user_v3
  resource: openstack_identity_user_v3.deployer
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:06 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-fb3fb885-9e41-497d-b701-daad0aaa7464
        body: |
          {"user": {"description": "Deploys the shop", "email": "deployer@example.com", "id": "0e598610187d49a88d89b78e7977e1c8", "name": "deployer", "domain_id": "default", "enabled": true, "default_project_id": "6d4117a2944649b593f7a2626aa2f659", "password_expires_at": null, "options": {"multi_factor_auth_enabled": true, "multi_factor_auth_rules": [["password", "totp"]]}, "links": {"self": "https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8"}}}
- phase: revise/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_user_membership_v3
  resource: openstack_identity_user_membership_v3.deployer
  exchanges:
    - request:
        method: HEAD
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:06 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-42b93795-f087-4e8c-b86c-51eb400e017a
- phase: revise/replan
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_role_assignment_v3
  resource: openstack_identity_role_assignment_v3.deployer
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659/users/0e598610187d49a88d89b78e7977e1c8/roles
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted09xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:06 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-14bb8d8e-28bd-4d66-a39a-f35942eb3459
        body: |
          {"roles": [{"id": "0cfe59996e9b4022b1525f4f87df48d2", "name": "reviewer", "domain_id": null, "description": null, "options": {}, "links": {"self": "https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2"}}], "links": {"next": null, "self": "https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659/users/0e598610187d49a88d89b78e7977e1c8/roles", "previous": null}}
- phase: adopt/import
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_project_v3
  resource: openstack_identity_project_v3.shop
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/auth/tokens
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
        body: |-
          {"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"id":"default"},"name":"admin","password":"Redacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}},"scope":{"project":{"domain":{"id":"default"},"name":"admin"}}}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:07 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-872b8666-0b92-4155-a1d6-a161924f4fbe
          X-Subject-Token: gAAAAARedacted010xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "a06fe34c4a914e52b593ec866a12b6b8", "name": "admin", "password_expires_at": null}, "audit_ids": ["zpUscdbnQWCpiZzuDQq3tA"], "expires_at": "2099-01-01T19:48:06.000000Z", "issued_at": "2027-01-05T18:48:06.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "59fe070c31f54866ba8bbaad8c816bb9", "name": "admin"}, "is_domain": false, "roles": [{"id": "ee686112cf1c4d7581ebcfeb82bf7563", "name": "member"}, {"id": "affda4b9ee8d4fb1bb5df6d07f00969b", "name": "admin"}, {"id": "de5db1c570d64eb694806181b6f42fd2", "name": "reader"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: GET
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted010xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:07 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-1a8ab634-be71-4208-bdf5-882fb9da576d
        body: |
          {"project": {"id": "6d4117a2944649b593f7a2626aa2f659", "name": "shop", "domain_id": "default", "description": "The web shop", "enabled": true, "parent_id": "default", "is_domain": false, "tags": ["eu", "web"], "options": {}, "links": {"self": "https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659"}}}
- phase: adopt/import
  client: terraform-provider-openstack/openstack
  action: import
  type: openstack_identity_user_v3
  resource: openstack_identity_user_v3.deployer
  result: '{"state":{"default_project_id":null,"description":null,"domain_id":null,"enabled":null,"extra":null,"id":"0e598610187d49a88d89b78e7977e1c8","ignore_change_password_upon_first_use":null,"ignore_lockout_failure_attempts":null,"ignore_password_expiry":null,"multi_factor_auth_enabled":null,"multi_factor_auth_rule":[],"name":null,"password":null,"region":null}}'
- phase: adopt/import
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_user_v3
  resource: openstack_identity_user_v3.deployer
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted010xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:07 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-e55c7efa-c111-48b9-8455-072127c07d28
        body: |
          {"user": {"description": "Deploys the shop", "email": "deployer@example.com", "id": "0e598610187d49a88d89b78e7977e1c8", "name": "deployer", "domain_id": "default", "enabled": true, "default_project_id": "6d4117a2944649b593f7a2626aa2f659", "password_expires_at": null, "options": {"multi_factor_auth_enabled": true, "multi_factor_auth_rules": [["password", "totp"]]}, "links": {"self": "https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8"}}}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_project_v3
  resource: openstack_identity_project_v3.shop
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/auth/tokens
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
        body: |-
          {"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"id":"default"},"name":"admin","password":"Redacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}},"scope":{"project":{"domain":{"id":"default"},"name":"admin"}}}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:07 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-07fd965f-422e-4e56-bc97-1ff148f87448
          X-Subject-Token: gAAAAARedacted011xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "a06fe34c4a914e52b593ec866a12b6b8", "name": "admin", "password_expires_at": null}, "audit_ids": ["vbxz6DIOR4qcnsdnnxdMQg"], "expires_at": "2099-01-01T19:48:07.000000Z", "issued_at": "2027-01-05T18:48:07.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "59fe070c31f54866ba8bbaad8c816bb9", "name": "admin"}, "is_domain": false, "roles": [{"id": "ee686112cf1c4d7581ebcfeb82bf7563", "name": "member"}, {"id": "affda4b9ee8d4fb1bb5df6d07f00969b", "name": "admin"}, {"id": "de5db1c570d64eb694806181b6f42fd2", "name": "reader"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: GET
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted011xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:07 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-367280d8-23c8-4a43-a79f-c27e18a75fc6
        body: |
          {"project": {"id": "6d4117a2944649b593f7a2626aa2f659", "name": "shop", "domain_id": "default", "description": "The web shop", "enabled": true, "parent_id": "default", "is_domain": false, "tags": ["eu", "web"], "options": {}, "links": {"self": "https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659"}}}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_group_v3
  resource: openstack_identity_group_v3.ops
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted011xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:07 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-fa6fb691-72d7-4710-a718-6ba03183831e
        body: |
          {"group": {"id": "4c5304548ba54e648753eda361059c89", "name": "ops", "domain_id": "default", "description": "Operators", "links": {"self": "https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89"}}}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_ec2_credential_v3
  resource: openstack_identity_ec2_credential_v3.backup
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/credentials/OS-EC2/16c9d2cc0088432888179fa97a1852c4
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted011xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:07 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-77c19c30-982e-44e5-a4c4-e06dd746d4eb
        body: |
          {"credential": {"user_id": "a06fe34c4a914e52b593ec866a12b6b8", "tenant_id": "59fe070c31f54866ba8bbaad8c816bb9", "access": "16c9d2cc0088432888179fa97a1852c4", "secret": "deadbeef000000000000000000000002", "trust_id": null, "links": {"self": "https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/credentials/OS-EC2/16c9d2cc0088432888179fa97a1852c4"}}}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_role_v3
  resource: openstack_identity_role_v3.auditor
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted011xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:07 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-b9094e7e-696a-43cb-a59a-0c408a3d4651
        body: |
          {"role": {"id": "0cfe59996e9b4022b1525f4f87df48d2", "name": "reviewer", "domain_id": null, "description": null, "options": {}, "links": {"self": "https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2"}}}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_application_credential_v3
  resource: openstack_identity_application_credential_v3.monitor
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/application_credentials/d5b04ade19624ba1926e830ed269b9d6
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted011xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:07 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-08f80bac-df91-4ffc-8401-df6b16b94105
        body: |
          {"application_credential": {"id": "d5b04ade19624ba1926e830ed269b9d6", "name": "monitor", "description": null, "user_id": "a06fe34c4a914e52b593ec866a12b6b8", "project_id": "59fe070c31f54866ba8bbaad8c816bb9", "system": null, "expires_at": "2099-01-01T00:00:00.000000", "unrestricted": false, "roles": [{"id": "de5db1c570d64eb694806181b6f42fd2", "name": "reader", "domain_id": null, "description": null, "options": {"immutable": true}}], "access_rules": [{"id": "8b65f647bf544651a3788bc4c3dc724f", "service": "image", "path": "/v2/images", "method": "GET"}], "links": {"self": "https://keystone.test/v3/application_credentials/d5b04ade19624ba1926e830ed269b9d6"}}}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_user_v3
  resource: openstack_identity_user_v3.deployer
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted011xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:07 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-614245f0-9a1f-4415-b219-d816370605cb
        body: |
          {"user": {"description": "Deploys the shop", "email": "deployer@example.com", "id": "0e598610187d49a88d89b78e7977e1c8", "name": "deployer", "domain_id": "default", "enabled": true, "default_project_id": "6d4117a2944649b593f7a2626aa2f659", "password_expires_at": null, "options": {"multi_factor_auth_enabled": true, "multi_factor_auth_rules": [["password", "totp"]]}, "links": {"self": "https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8"}}}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_inherit_role_assignment_v3
  resource: openstack_identity_inherit_role_assignment_v3.ops
  exchanges:
    - request:
        method: HEAD
        url: https://keystone.test/v3/OS-INHERIT/domains/default/groups/4c5304548ba54e648753eda361059c89/roles/0cfe59996e9b4022b1525f4f87df48d2/inherited_to_projects
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted011xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:07 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-660519db-9220-4413-ae31-ae60d44022c0
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_role_assignment_v3
  resource: openstack_identity_role_assignment_v3.deployer
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659/users/0e598610187d49a88d89b78e7977e1c8/roles
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted011xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:08 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-ae056d3b-e297-447a-870c-2deafcbeb83f
        body: |
          {"roles": [{"id": "0cfe59996e9b4022b1525f4f87df48d2", "name": "reviewer", "domain_id": null, "description": null, "options": {}, "links": {"self": "https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2"}}], "links": {"next": null, "self": "https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659/users/0e598610187d49a88d89b78e7977e1c8/roles", "previous": null}}
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_user_membership_v3
  resource: openstack_identity_user_membership_v3.deployer
  exchanges:
    - request:
        method: HEAD
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted011xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:08 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-c4055f70-22f2-45a5-ac90-5ce664a78569
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: delete
  type: openstack_identity_inherit_role_assignment_v3
  resource: openstack_identity_inherit_role_assignment_v3.ops
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/auth/tokens
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
        body: |-
          {"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"id":"default"},"name":"admin","password":"Redacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}},"scope":{"project":{"domain":{"id":"default"},"name":"admin"}}}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:08 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-58bb0aef-0f7e-4154-bc4f-e1a71305bbff
          X-Subject-Token: gAAAAARedacted012xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "a06fe34c4a914e52b593ec866a12b6b8", "name": "admin", "password_expires_at": null}, "audit_ids": ["m11fn1LTR8OG_GlRVo38uA"], "expires_at": "2099-01-01T19:48:08.000000Z", "issued_at": "2027-01-05T18:48:08.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "59fe070c31f54866ba8bbaad8c816bb9", "name": "admin"}, "is_domain": false, "roles": [{"id": "ee686112cf1c4d7581ebcfeb82bf7563", "name": "member"}, {"id": "affda4b9ee8d4fb1bb5df6d07f00969b", "name": "admin"}, {"id": "de5db1c570d64eb694806181b6f42fd2", "name": "reader"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: DELETE
        url: https://keystone.test/v3/OS-INHERIT/domains/default/groups/4c5304548ba54e648753eda361059c89/roles/0cfe59996e9b4022b1525f4f87df48d2/inherited_to_projects
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted012xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:08 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-e34c0ba0-e1d5-46f9-a6f9-c2202bcedf4a
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: delete
  type: openstack_identity_user_membership_v3
  resource: openstack_identity_user_membership_v3.deployer
  exchanges:
    - request:
        method: DELETE
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted012xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:08 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-599f7a6c-b672-4945-95a7-e4b6ece835e4
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: delete
  type: openstack_identity_role_assignment_v3
  resource: openstack_identity_role_assignment_v3.deployer
  exchanges:
    - request:
        method: DELETE
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659/users/0e598610187d49a88d89b78e7977e1c8/roles/0cfe59996e9b4022b1525f4f87df48d2
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted012xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:08 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-d40db930-c67b-41d9-a799-81919241ce1f
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: delete
  type: openstack_identity_ec2_credential_v3
  resource: openstack_identity_ec2_credential_v3.backup
  exchanges:
    - request:
        method: DELETE
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/credentials/OS-EC2/16c9d2cc0088432888179fa97a1852c4
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted012xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:08 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-1064355c-1856-4824-9f6c-a8c65a741b78
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: delete
  type: openstack_identity_application_credential_v3
  resource: openstack_identity_application_credential_v3.monitor
  exchanges:
    - request:
        method: DELETE
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/application_credentials/d5b04ade19624ba1926e830ed269b9d6
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted012xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:08 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-a30ae930-9550-4fdf-b27c-9e3fa8bc9ad6
    - request:
        method: DELETE
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/access_rules/8b65f647bf544651a3788bc4c3dc724f
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted012xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:08 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-efcc5e01-cc1d-4ff9-b51e-7ad44d67b0a1
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: delete
  type: openstack_identity_group_v3
  resource: openstack_identity_group_v3.ops
  exchanges:
    - request:
        method: DELETE
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted012xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:08 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-9be6075c-2ed8-408a-b582-c1ecfda6d223
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: delete
  type: openstack_identity_role_v3
  resource: openstack_identity_role_v3.auditor
  exchanges:
    - request:
        method: DELETE
        url: https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted012xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:09 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-1f351439-780e-437b-ba41-33b3fc12708c
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: delete
  type: openstack_identity_user_v3
  resource: openstack_identity_user_v3.deployer
  exchanges:
    - request:
        method: DELETE
        url: https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted012xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:09 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-28c78573-a814-48dc-9f07-aad6c21e2c61
- phase: destroy
  client: terraform-provider-openstack/openstack
  action: delete
  type: openstack_identity_project_v3
  resource: openstack_identity_project_v3.shop
  exchanges:
    - request:
        method: DELETE
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted012xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:48:09 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-d236aff7-7544-4e33-abf7-1fa88844f588
- phase: gone
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_project_v3
  resource: openstack_identity_project_v3.shop
  exchanges:
    - request:
        method: POST
        url: https://keystone.test/v3/auth/tokens
        headers:
          Accept: application/json
          Cache-Control: no-cache
          Content-Type: application/json
        body: |-
          {"auth":{"identity":{"methods":["password"],"password":{"user":{"domain":{"id":"default"},"name":"admin","password":"Redacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}},"scope":{"project":{"domain":{"id":"default"},"name":"admin"}}}}
      response:
        status: 201
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:09 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-f3b0cd52-4e93-4649-a43e-5cbe39b88ca8
          X-Subject-Token: gAAAAARedacted013xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"token": {"methods": ["password"], "user": {"domain": {"id": "default", "name": "Default"}, "id": "a06fe34c4a914e52b593ec866a12b6b8", "name": "admin", "password_expires_at": null}, "audit_ids": ["aaGsgGrYRzyQ93uzPuqG6A"], "expires_at": "2099-01-01T19:48:09.000000Z", "issued_at": "2027-01-05T18:48:09.000000Z", "project": {"domain": {"id": "default", "name": "Default"}, "id": "59fe070c31f54866ba8bbaad8c816bb9", "name": "admin"}, "is_domain": false, "roles": [{"id": "ee686112cf1c4d7581ebcfeb82bf7563", "name": "member"}, {"id": "affda4b9ee8d4fb1bb5df6d07f00969b", "name": "admin"}, {"id": "de5db1c570d64eb694806181b6f42fd2", "name": "reader"}], "catalog": [{"type": "identity", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://keystone.test/v3"}], "name": "keystone"}, {"type": "image", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://glance.test"}], "name": "glance"}, {"type": "compute", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://nova.test/v2.1"}], "name": "nova"}, {"type": "network", "endpoints": [{"interface": "public", "region": "RegionOne", "url": "https://neutron.test"}], "name": "neutron"}]}}
    - request:
        method: GET
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted013xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:09 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-32a33281-8d8e-4bbb-b3ae-c3be738b9855
        body: |
          {"error":{"code":404,"message":"Could not find project: 6d4117a2944649b593f7a2626aa2f659.","title":"Not Found"}}
- phase: gone
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_group_v3
  resource: openstack_identity_group_v3.ops
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted013xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:09 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-33faa265-9017-4c1b-a5c5-f81b9aab92a0
        body: |
          {"error":{"code":404,"message":"Could not find group: 4c5304548ba54e648753eda361059c89.","title":"Not Found"}}
- phase: gone
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_role_v3
  resource: openstack_identity_role_v3.auditor
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/roles/0cfe59996e9b4022b1525f4f87df48d2
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted013xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:09 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-681c4819-a70c-43ea-8fb4-ec32c07cf59e
        body: |
          {"error":{"code":404,"message":"Could not find role: 0cfe59996e9b4022b1525f4f87df48d2.","title":"Not Found"}}
- phase: gone
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_application_credential_v3
  resource: openstack_identity_application_credential_v3.monitor
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/application_credentials/d5b04ade19624ba1926e830ed269b9d6
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted013xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:09 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-82b4f9d4-d6b2-45c4-b060-002dedefd750
        body: |
          {"error":{"code":404,"message":"Could not find Application Credential: deadbeef000000000000000000000014.","title":"Not Found"}}
- phase: gone
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_ec2_credential_v3
  resource: openstack_identity_ec2_credential_v3.backup
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/users/a06fe34c4a914e52b593ec866a12b6b8/credentials/OS-EC2/16c9d2cc0088432888179fa97a1852c4
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted013xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:10 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-be802ab8-78d9-4c62-8c78-da83bcf3b61f
        body: |
          {"error":{"code":404,"message":"Could not find credential: deadbeef00000000000000000000000000000000000000000000000000000015.","title":"Not Found"}}
- phase: gone
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_user_v3
  resource: openstack_identity_user_v3.deployer
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted013xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:10 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-53987ec0-7af7-4de7-8444-a1eb5950f513
        body: |
          {"error":{"code":404,"message":"Could not find user: 0e598610187d49a88d89b78e7977e1c8.","title":"Not Found"}}
- phase: gone
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_inherit_role_assignment_v3
  resource: openstack_identity_inherit_role_assignment_v3.ops
  exchanges:
    - request:
        method: HEAD
        url: https://keystone.test/v3/OS-INHERIT/domains/default/groups/4c5304548ba54e648753eda361059c89/roles/0cfe59996e9b4022b1525f4f87df48d2/inherited_to_projects
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted013xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Length: '110'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:10 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-4607ec86-9693-430c-bddb-cb4137d6e0cd
- phase: gone
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_user_membership_v3
  resource: openstack_identity_user_membership_v3.deployer
  exchanges:
    - request:
        method: HEAD
        url: https://keystone.test/v3/groups/4c5304548ba54e648753eda361059c89/users/0e598610187d49a88d89b78e7977e1c8
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted013xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Length: '111'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:10 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-662d3aa4-15ae-4415-bef1-d134ad81f64b
- phase: gone
  client: terraform-provider-openstack/openstack
  action: read
  type: openstack_identity_role_assignment_v3
  resource: openstack_identity_role_assignment_v3.deployer
  exchanges:
    - request:
        method: GET
        url: https://keystone.test/v3/projects/6d4117a2944649b593f7a2626aa2f659/users/0e598610187d49a88d89b78e7977e1c8/roles
        headers:
          Accept: application/json
          Cache-Control: no-cache
          X-Auth-Token: gAAAAARedacted013xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:10 GMT
          Server: WSGIServer/0.2 CPython/3.11.2
          Vary: X-Auth-Token
          X-Openstack-Request-Id: req-6734bf73-b7ed-4f2b-90e1-7334de23bdfe
        body: |
          {"error":{"code":404,"message":"Could not find user: 0e598610187d49a88d89b78e7977e1c8.","title":"Not Found"}}
end: true
