version: 1
recorded: '2027-01-05T17:47:52Z'
setup:
  configuration: '760f'
  versions:
    hashicorp/vault: '5.9.0'
    terraform: '1.15.5'
  environment:
    VAULT_TOKEN: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
calls:
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_auth_backend
  resource: vault_auth_backend.approle
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"235f81cd-5b80-a8d5-f165-3a69b29ba051","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"XztnGnEpHa6sGlQY2v8u08uQ","creation_time":1799171272,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T17:47:52.849943695Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"41875349-7a21-929d-55b2-d761e4b2110e","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted03xxxxxxxxxxxxxx","accessor":"bDSUZBGl2iOpp7XPa9KKyS7p","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/seal-status
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T17:47:52Z","migration":false,"cluster_name":"vault-cluster-64339748","cluster_id":"5f029d5d-fdca-ff32-9a89-91ab39f484ec","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: POST
        url: https://vault.test/v1/sys/auth/approle
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"type":"approle","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/approle
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"accessor":"auth_approle_49c2cba3","local":false,"uuid":"baf90009-f0f6-0297-f6f3-a4837e5f3ce4","plugin_version":"","deprecation_status":"supported","seal_wrap":false,"external_entropy_access":false,"options":null,"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"approle","description":"","request_id":"ca5a634a-32b6-a6df-f84b-e4997703ec53","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_49c2cba3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"baf90009-f0f6-0297-f6f3-a4837e5f3ce4"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/approle/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"request_id":"9a4cb34a-4a7c-9a45-1628-2c00705b3dec","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_mount
  resource: vault_mount.shop
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/shop
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"type":"kv","description":"Secrets of the shop","config":{"options":null,"default_lease_ttl":"0s","max_lease_ttl":"0s","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":{"version":"1"}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/shop
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"external_entropy_access":false,"uuid":"8777b8d1-3ce1-528d-5b8b-5e1a8dee20ef","plugin_version":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"local":false,"seal_wrap":false,"options":{"version":"1"},"running_plugin_version":"v0.25.0+builtin","running_sha256":"","type":"kv","description":"Secrets of the shop","accessor":"kv_f2842c80","request_id":"bcc3ea7f-e26a-1b6a-ad83-b8bd8c5298c7","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_f2842c80","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"Secrets of the shop","external_entropy_access":false,"local":false,"options":{"version":"1"},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"8777b8d1-3ce1-528d-5b8b-5e1a8dee20ef"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/sys/policies/acl/shop-reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"policy":"path \"shop/*\" {\n  capabilities = [\"read\", \"list\"]\n}\n"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/acl/shop-reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"45a2d2d1-ed11-299f-e7e2-1bacdf2d0f7b","lease_id":"","renewable":false,"lease_duration":0,"data":{"name":"shop-reader","policy":"path \"shop/*\" {\n  capabilities = [\"read\", \"list\"]\n}\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_kv_secret
  resource: vault_kv_secret.payments
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/shop/payments
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"api_key":"Redac-ted01xxx-xxx-xxx-xxxxxxxxxx"}
        varies:
          - '$.api_key'
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/shop/payments
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c7f187e3-7ed1-009d-f4b2-59f817d75ee5","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"api_key":"Redac-ted01xxx-xxx-xxx-xxxxxxxxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.checkout
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/approle/role/checkout
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":["10.20.0.0/16","10.30.0.0/16"],"token_policies":["default","shop-reader"],"token_ttl":600,"token_type":"default"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/approle/role/checkout
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"84b47795-8ae2-e2c1-23aa-c0063c65150d","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":["10.20.0.0/16","10.30.0.0/16"],"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["default","shop-reader"],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/approle/role/checkout/role-id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"308518c1-8e79-bcdb-5796-25c5bfa9f62b","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"7e057d7d-3fcf-6358-d6a5-4f3d0d63d159"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.approle
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b6bf7ef4-8653-da6c-610d-ff786f387ea3","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"XztnGnEpHa6sGlQY2v8u08uQ","creation_time":1799171272,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T17:47:52.849943695Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"799fd120-368d-4010-ed94-fc66ec1a55fb","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted04xxxxxxxxxxxxxx","accessor":"Kk1IKZjF2IEra7RsVpL4pCbN","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/approle
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"seal_wrap":false,"external_entropy_access":false,"options":null,"plugin_version":"","running_sha256":"","type":"approle","description":"","uuid":"baf90009-f0f6-0297-f6f3-a4837e5f3ce4","running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"accessor":"auth_approle_49c2cba3","local":false,"request_id":"ce1a2f53-0ab7-7756-7191-22ee592330f1","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_49c2cba3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"baf90009-f0f6-0297-f6f3-a4837e5f3ce4"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/approle/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"7301b8dd-da82-bf2a-b76c-1874f5bdbf70","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.shop
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/shop
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"Secrets of the shop","local":false,"seal_wrap":false,"external_entropy_access":false,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"kv","accessor":"kv_f2842c80","options":{"version":"1"},"uuid":"8777b8d1-3ce1-528d-5b8b-5e1a8dee20ef","running_sha256":"","request_id":"4ec5aaf5-2e9d-b3c1-77a8-75d80d6fa00e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_f2842c80","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"Secrets of the shop","external_entropy_access":false,"local":false,"options":{"version":"1"},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"8777b8d1-3ce1-528d-5b8b-5e1a8dee20ef"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/acl/shop-reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"74480052-974f-8885-dade-75ba4e6da70e","lease_id":"","renewable":false,"lease_duration":0,"data":{"name":"shop-reader","policy":"path \"shop/*\" {\n  capabilities = [\"read\", \"list\"]\n}\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_kv_secret
  resource: vault_kv_secret.payments
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/shop/payments
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5d8cfbd4-897c-6006-ca5f-57d6429b5779","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"api_key":"Redac-ted01xxx-xxx-xxx-xxxxxxxxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.checkout
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/approle/role/checkout
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e6e9811b-4be0-6604-5950-ca51261421af","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":["10.20.0.0/16","10.30.0.0/16"],"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["default","shop-reader"],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/approle/role/checkout/role-id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:53 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7c8c4d84-06e9-fe7d-77b9-cebbd5447017","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"7e057d7d-3fcf-6358-d6a5-4f3d0d63d159"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: lengthen/plan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.shop
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c1b9be62-41db-e19d-54c4-1a463b459db8","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"XztnGnEpHa6sGlQY2v8u08uQ","creation_time":1799171272,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T17:47:52.849943695Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1a4ece92-e9b1-3ffe-31e5-35f9f269165a","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted05xxxxxxxxxxxxxx","accessor":"3ykkfULxq2dRFuIcuqBReQaB","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/shop
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"kv","accessor":"kv_f2842c80","external_entropy_access":false,"options":{"version":"1"},"running_plugin_version":"v0.25.0+builtin","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"Secrets of the shop","local":false,"seal_wrap":false,"uuid":"8777b8d1-3ce1-528d-5b8b-5e1a8dee20ef","plugin_version":"","deprecation_status":"supported","request_id":"5cf0ac10-0cd6-0952-1d48-0dd7115d1368","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_f2842c80","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"Secrets of the shop","external_entropy_access":false,"local":false,"options":{"version":"1"},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"8777b8d1-3ce1-528d-5b8b-5e1a8dee20ef"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: lengthen/plan
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.approle
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/approle
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_sha256":"","deprecation_status":"supported","type":"approle","description":"","local":false,"seal_wrap":false,"external_entropy_access":false,"uuid":"baf90009-f0f6-0297-f6f3-a4837e5f3ce4","plugin_version":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"accessor":"auth_approle_49c2cba3","options":null,"running_plugin_version":"v1.21.4+builtin.vault","request_id":"141cef27-180a-ec4a-a39a-ead5f569abfa","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_49c2cba3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"baf90009-f0f6-0297-f6f3-a4837e5f3ce4"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/approle/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"a6793f3a-faad-1218-5f36-75defa1fd8c3","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: lengthen/plan
  client: hashicorp/vault
  action: read
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/acl/shop-reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"da30850a-d334-c750-7bb0-c8ee16e1d626","lease_id":"","renewable":false,"lease_duration":0,"data":{"name":"shop-reader","policy":"path \"shop/*\" {\n  capabilities = [\"read\", \"list\"]\n}\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: lengthen/plan
  client: hashicorp/vault
  action: read
  type: vault_kv_secret
  resource: vault_kv_secret.payments
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/shop/payments
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"fd827f6e-f5e3-3324-f174-9c7ff87fc6ec","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"api_key":"Redac-ted01xxx-xxx-xxx-xxxxxxxxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: lengthen/plan
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.checkout
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/approle/role/checkout
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b851bbb0-d45f-4906-1059-0a2b3456d09f","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":["10.20.0.0/16","10.30.0.0/16"],"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["default","shop-reader"],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/approle/role/checkout/role-id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7b9b42a4-449e-b2ee-be30-dbf61bea3403","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"7e057d7d-3fcf-6358-d6a5-4f3d0d63d159"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: lengthen/apply
  client: hashicorp/vault
  action: update
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.checkout
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6b6bbf0e-9060-f4db-fee8-1339075f8b08","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"XztnGnEpHa6sGlQY2v8u08uQ","creation_time":1799171272,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T17:47:52.849943695Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ffc335f3-bdb0-5e95-947b-2e490c7d84a5","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted06xxxxxxxxxxxxxx","accessor":"KjHGJxKvG6CvsXi3bkgiDamU","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: PUT
        url: https://vault.test/v1/auth/approle/role/checkout
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"token_ttl":1800}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/approle/role/checkout
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e3da6612-1451-5516-cff8-feb93df234ef","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":["10.20.0.0/16","10.30.0.0/16"],"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["default","shop-reader"],"token_ttl":1800,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/approle/role/checkout/role-id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"74c09eb2-2a5c-ec2c-823b-df8cb2db28f3","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"7e057d7d-3fcf-6358-d6a5-4f3d0d63d159"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: lengthen/replan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.shop
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3069dd6c-0987-bbed-4695-43b41025ec68","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"XztnGnEpHa6sGlQY2v8u08uQ","creation_time":1799171272,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T17:47:52.849943695Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1655e602-5ac9-09ff-64c0-da492acc5e03","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted07xxxxxxxxxxxxxx","accessor":"O4rrXpxvUUU7pG8Qo4mAbz13","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/shop
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"kv","seal_wrap":false,"external_entropy_access":false,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","deprecation_status":"supported","description":"Secrets of the shop","accessor":"kv_f2842c80","local":false,"options":{"version":"1"},"uuid":"8777b8d1-3ce1-528d-5b8b-5e1a8dee20ef","running_sha256":"","request_id":"b9841d32-c284-7b1d-76a2-31711ec480bb","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_f2842c80","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"Secrets of the shop","external_entropy_access":false,"local":false,"options":{"version":"1"},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"8777b8d1-3ce1-528d-5b8b-5e1a8dee20ef"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: lengthen/replan
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.approle
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/approle
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"options":null,"uuid":"baf90009-f0f6-0297-f6f3-a4837e5f3ce4","plugin_version":"","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"approle","local":false,"seal_wrap":false,"external_entropy_access":false,"running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","description":"","accessor":"auth_approle_49c2cba3","request_id":"52b4ed9d-6c27-fd29-e522-38a9a1f50ffe","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_49c2cba3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"baf90009-f0f6-0297-f6f3-a4837e5f3ce4"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/approle/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"0f856979-f4e5-28a9-a44c-fe10da436337","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: lengthen/replan
  client: hashicorp/vault
  action: read
  type: vault_kv_secret
  resource: vault_kv_secret.payments
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/shop/payments
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"32b3eb75-af85-a15f-761c-2088b92c5493","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"api_key":"Redac-ted01xxx-xxx-xxx-xxxxxxxxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: lengthen/replan
  client: hashicorp/vault
  action: read
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/acl/shop-reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9bdaa328-11df-fae3-6601-3f41bc2dbfcb","lease_id":"","renewable":false,"lease_duration":0,"data":{"name":"shop-reader","policy":"path \"shop/*\" {\n  capabilities = [\"read\", \"list\"]\n}\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: lengthen/replan
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.checkout
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/approle/role/checkout
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1a6b3b03-ebcb-91ab-0e5f-8ecf5aefd53b","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":["10.20.0.0/16","10.30.0.0/16"],"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["default","shop-reader"],"token_ttl":1800,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/approle/role/checkout/role-id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ecbb778d-7c7d-8ed8-409b-885eb56248ee","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"7e057d7d-3fcf-6358-d6a5-4f3d0d63d159"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: adopt/import
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.shop
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ddbb6cab-4c0a-ab77-6cad-d23f02c88ed4","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"XztnGnEpHa6sGlQY2v8u08uQ","creation_time":1799171272,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T17:47:52.849943695Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0b6652d3-6510-0b89-6d76-b3cba0778103","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted08xxxxxxxxxxxxxx","accessor":"dfGx3DGxs6zw3pKAuC0uK5Lv","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/shop
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"uuid":"8777b8d1-3ce1-528d-5b8b-5e1a8dee20ef","seal_wrap":false,"external_entropy_access":false,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"kv","description":"Secrets of the shop","accessor":"kv_f2842c80","local":false,"options":{"version":"1"},"request_id":"ebbbf2e0-35a6-7dc1-4291-c7bd25e715c7","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_f2842c80","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"Secrets of the shop","external_entropy_access":false,"local":false,"options":{"version":"1"},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"8777b8d1-3ce1-528d-5b8b-5e1a8dee20ef"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: adopt/import
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.approle
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/approle
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","seal_wrap":false,"options":null,"uuid":"baf90009-f0f6-0297-f6f3-a4837e5f3ce4","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"approle","accessor":"auth_approle_49c2cba3","local":false,"external_entropy_access":false,"running_sha256":"","deprecation_status":"supported","request_id":"d91fb25b-c24c-9595-26fa-3db81c6eba19","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_49c2cba3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"baf90009-f0f6-0297-f6f3-a4837e5f3ce4"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/approle/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"5936a3f0-eaf5-578f-1438-37dec4f979dd","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: adopt/import
  client: hashicorp/vault
  action: read
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/acl/shop-reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"680a7dd9-3bc7-5506-ef9c-c5265d15c870","lease_id":"","renewable":false,"lease_duration":0,"data":{"name":"shop-reader","policy":"path \"shop/*\" {\n  capabilities = [\"read\", \"list\"]\n}\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: adopt/import
  client: hashicorp/vault
  action: import
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.checkout
  result: '{"state":{"alias_metadata":null,"backend":null,"bind_secret_id":null,"id":"auth/approle/role/checkout","local_secret_ids":null,"namespace":null,"role_id":null,"role_name":null,"secret_id_bound_cidrs":null,"secret_id_num_uses":null,"secret_id_ttl":null,"token_bound_cidrs":null,"token_explicit_max_ttl":null,"token_max_ttl":null,"token_no_default_policy":null,"token_num_uses":null,"token_period":null,"token_policies":null,"token_ttl":null,"token_type":null}}'
- phase: adopt/import
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.checkout
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/approle/role/checkout
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b2a3dd6d-75f1-2eaa-e594-7c85b4158fcd","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":["10.20.0.0/16","10.30.0.0/16"],"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["default","shop-reader"],"token_ttl":1800,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/approle/role/checkout/role-id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:54 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c087f10f-479a-5dd2-1c62-74882ca3abc4","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"7e057d7d-3fcf-6358-d6a5-4f3d0d63d159"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.approle
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"735fc618-f3d8-3367-5d36-143aec4d60f1","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"XztnGnEpHa6sGlQY2v8u08uQ","creation_time":1799171272,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T17:47:52.849943695Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"bf27646b-aa0b-22c1-9e1f-7f5bfdd42f3f","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted09xxxxxxxxxxxxxx","accessor":"Ed97H9I1JJfPUfhwbNvCB3A3","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/approle
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"external_entropy_access":false,"options":null,"plugin_version":"","description":"","accessor":"auth_approle_49c2cba3","seal_wrap":false,"uuid":"baf90009-f0f6-0297-f6f3-a4837e5f3ce4","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"approle","local":false,"request_id":"8197dd4e-95af-36d7-fff9-9c387841dc2c","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_49c2cba3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"baf90009-f0f6-0297-f6f3-a4837e5f3ce4"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/approle/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"8c6b4dce-c956-95a1-baac-4b37918abadf","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.shop
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/shop
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"uuid":"8777b8d1-3ce1-528d-5b8b-5e1a8dee20ef","running_plugin_version":"v0.25.0+builtin","running_sha256":"","type":"kv","local":false,"seal_wrap":false,"plugin_version":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"Secrets of the shop","accessor":"kv_f2842c80","external_entropy_access":false,"options":{"version":"1"},"request_id":"8e7ffa76-c64b-b313-f2ff-5cdb385f6afe","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_f2842c80","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"Secrets of the shop","external_entropy_access":false,"local":false,"options":{"version":"1"},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"8777b8d1-3ce1-528d-5b8b-5e1a8dee20ef"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/acl/shop-reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3e86ef55-3c6f-ae7e-0f1e-b0fd0fd0b933","lease_id":"","renewable":false,"lease_duration":0,"data":{"name":"shop-reader","policy":"path \"shop/*\" {\n  capabilities = [\"read\", \"list\"]\n}\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_kv_secret
  resource: vault_kv_secret.payments
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/shop/payments
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0ff73a2a-1b02-ddac-0b90-8ec34f0a9838","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"api_key":"Redac-ted01xxx-xxx-xxx-xxxxxxxxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.checkout
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/approle/role/checkout
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"fb99d379-ff92-99b2-4955-26f2a7ea487a","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":["10.20.0.0/16","10.30.0.0/16"],"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["default","shop-reader"],"token_ttl":1800,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/approle/role/checkout/role-id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"73e50ae8-b9d0-5625-5b6f-af6e028d0407","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"7e057d7d-3fcf-6358-d6a5-4f3d0d63d159"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_kv_secret
  resource: vault_kv_secret.payments
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0472ff82-d11a-38b1-6150-b58457ffd071","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"XztnGnEpHa6sGlQY2v8u08uQ","creation_time":1799171272,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T17:47:52.849943695Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0b283ac3-cd55-47dd-ac96-fe50834a260e","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted010xxxxxxxxxxxxx","accessor":"PMmfwznaklk32iwPIKlV1RBz","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: DELETE
        url: https://vault.test/v1/shop/payments
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.checkout
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/auth/approle/role/checkout
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_auth_backend
  resource: vault_auth_backend.approle
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/auth/approle
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/policies/acl/shop-reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_mount
  resource: vault_mount.shop
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/mounts/shop
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.shop
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"cd54b473-dec5-5d04-6637-19e4a353f580","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"XztnGnEpHa6sGlQY2v8u08uQ","creation_time":1799171272,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T17:47:52.849943695Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"adb22de3-b6cb-dbaa-c52d-3d335c31f50e","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted011xxxxxxxxxxxxx","accessor":"6glHwbEk9Clvrj5FJoVQzOpO","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/shop
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at shop/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.approle
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/approle
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at auth/approle/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/acl/shop-reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_kv_secret
  resource: vault_kv_secret.payments
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/shop/payments
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"shop/payments\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.checkout
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/approle/role/checkout
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:55 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/approle/role/checkout\". route entry not found."]}
end: true
