version: 1
recorded: '2027-01-05T18:30:54Z'
setup:
  configuration: f78a
  versions:
    hashicorp/vault: '5.9.0'
    terraform: '1.15.5'
  environment:
    VAULT_TOKEN: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
calls:
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_oidc_scope
  resource: vault_identity_oidc_scope.profile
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
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6ad8c146-1008-6df0-03c3-d07601e49155","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"dd8c4ba5-af7b-de60-e974-5a4d11715463","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted03xxxxxxxxxxxxxx","accessor":"RbNJW5XEH3YlgVzp0IYA1fdQ","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: PUT
        url: https://vault.test/v1/identity/oidc/scope/profile
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"description":"Profile","template":"{\"office\":\"north\"}"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/scope/profile
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e2a46c8b-9eea-87df-e019-2ca600e2e6f4","lease_id":"","renewable":false,"lease_duration":0,"data":{"description":"Profile","template":"{\"office\":\"north\"}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_oidc_key
  resource: vault_identity_oidc_key.signing
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/oidc/key/signing
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"algorithm":"RS256","allowed_client_ids":["*"],"rotation_period":86400,"verification_ttl":86400}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/key/signing
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b98914e0-8080-a964-709c-69f0cc5a4174","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"RS256","allowed_client_ids":["*"],"rotation_period":86400,"verification_ttl":86400},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_entity
  resource: vault_identity_entity.app
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/entity
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"metadata":{"team":"shop","tier":"web"},"name":"app","policies":["audit","read"]}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"82b8ee69-303e-df0c-c863-34d4a77db768","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":null,"id":"7463088d-41b3-768c-9a39-38febfd37ae9","name":"app"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/7463088d-41b3-768c-9a39-38febfd37ae9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"45da9deb-9efd-f5bb-b505-74d3240afcd4","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.542329161Z","direct_group_ids":[],"disabled":false,"group_ids":[],"id":"7463088d-41b3-768c-9a39-38febfd37ae9","inherited_group_ids":[],"last_update_time":"2027-01-05T18:30:57.542329161Z","merged_entity_ids":null,"metadata":{"team":"shop","tier":"web"},"name":"app","namespace_id":"root","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_group
  resource: vault_identity_group.ops
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/group
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"member_group_ids":[],"metadata":{"floor":"2"},"name":"ops","type":"internal"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"34bbd8ed-b8a6-1b9f-e198-4472b4eed5c6","lease_id":"","renewable":false,"lease_duration":0,"data":{"id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","name":"ops"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"75922c48-3f94-482c-7172-a6ca9c4665fe","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:30:57.573338861Z","member_entity_ids":null,"member_group_ids":null,"metadata":{"floor":"2"},"modify_index":1,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":null,"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_auth_backend
  resource: vault_auth_backend.userpass
  exchanges:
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
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: POST
        url: https://vault.test/v1/sys/auth/people
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"type":"userpass","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/auth/people/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"options":null,"default_lease_ttl":"1h","max_lease_ttl":"","force_no_cache":false,"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"passthrough_request_headers":[""],"allowed_response_headers":[""]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/people
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"local":false,"seal_wrap":false,"uuid":"74cb4dd8-c30d-7fe9-7cc3-32fffe6c4f48","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","config":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":3600,"force_no_cache":false,"max_lease_ttl":0,"passthrough_request_headers":[""],"token_type":"default-service"},"type":"userpass","description":"","external_entropy_access":false,"options":null,"running_sha256":"","accessor":"auth_userpass_4277bf81","request_id":"203c20b0-254f-f827-ada2-913732362de3","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_userpass_4277bf81","config":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":3600,"force_no_cache":false,"max_lease_ttl":0,"passthrough_request_headers":[""],"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"74cb4dd8-c30d-7fe9-7cc3-32fffe6c4f48"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/people/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"force_no_cache":false,"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"passthrough_request_headers":[""],"description":"","default_lease_ttl":3600,"max_lease_ttl":2764800,"token_type":"default-service","allowed_response_headers":[""],"request_id":"a1cb97e8-109c-2eaf-60dd-a1ffb34a44b5","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":3600,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"passthrough_request_headers":[""],"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_entity
  resource: vault_identity_entity.batch
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/entity
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"name":"batch"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8d4c891a-d54c-0215-36f2-41dc7172b9bb","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":null,"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","name":"batch"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2be2ebf1-750a-dcc3-3079-5acc3ce1df1b","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":[],"disabled":false,"group_ids":[],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:30:57.636281442Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_group
  resource: vault_identity_group.partners
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/group
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"name":"partners","policies":["read","guest"],"type":"external"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8fe8f1d6-0833-bd73-ac8f-267c30c3039b","lease_id":"","renewable":false,"lease_duration":0,"data":{"id":"ec057d57-3b3b-9c97-2098-ce868396795d","name":"partners"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/ec057d57-3b3b-9c97-2098-ce868396795d
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3bbb796a-1221-6c42-25f0-d6dc2313efac","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.654428724Z","id":"ec057d57-3b3b-9c97-2098-ce868396795d","last_update_time":"2027-01-05T18:30:57.654428724Z","member_entity_ids":null,"member_group_ids":null,"metadata":null,"modify_index":1,"name":"partners","namespace_id":"root","parent_group_ids":null,"policies":["guest","read"],"type":"external"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_oidc_role
  resource: vault_identity_oidc_role.workload
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/oidc/role/workload
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"client_id":"","key":"signing","template":"{\"team\":\"shop\",\"zones\":[\"b\",\"a\"]}","ttl":3600}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/role/workload
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7f9b3a27-0439-0f7e-26f8-ddfc5d8851b9","lease_id":"","renewable":false,"lease_duration":0,"data":{"client_id":"iVRCl25bGLrWz75GAY1PAUWzZ5","key":"signing","template":"{\"team\":\"shop\",\"zones\":[\"b\",\"a\"]}","ttl":3600},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_group_policies
  resource: vault_identity_group_policies.ops
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"policies":["deploy","audit"]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"dc956ede-6784-50da-b42e-901eee979838","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:30:57.697137991Z","member_entity_ids":null,"member_group_ids":null,"metadata":{"floor":"2"},"modify_index":2,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_oidc_assignment
  resource: vault_identity_oidc_assignment.staff
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/oidc/assignment/staff
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9"],"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/assignment/staff
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6e8559c3-d265-a5a2-f79a-ab2689e6552d","lease_id":"","renewable":false,"lease_duration":0,"data":{"entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9"],"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_entity_alias
  resource: vault_identity_entity_alias.app
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/lookup/entity
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"alias_mount_accessor":"auth_userpass_4277bf81","alias_name":"app-login"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: PUT
        url: https://vault.test/v1/identity/entity-alias
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","custom_metadata":{"origin":"manual"},"mount_accessor":"auth_userpass_4277bf81","name":"app-login"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"496b557e-a5d4-e70b-fc3d-1c2761a8e53b","lease_id":"","renewable":false,"lease_duration":0,"data":{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity-alias/id/1ad0b57b-180f-be21-f6b2-1d817f2fefbc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"383ce078-d08a-c12b-1f27-73498a7df503","lease_id":"","renewable":false,"lease_duration":0,"data":{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"manual"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:30:57.7914782Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login","namespace_id":"root"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_entity_policies
  resource: vault_identity_entity_policies.batch
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c6428e69-a09e-1735-91d7-dfc2a0cc34ab","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":[],"disabled":false,"group_ids":[],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:30:57.636281442Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: PUT
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"policies":["audit","jobs"]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3ccce909-bf5e-a9e1-9474-b774ee700058","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":[],"disabled":false,"group_ids":[],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:30:57.827201632Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["audit","jobs"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_group_member_entity_ids
  resource: vault_identity_group_member_entity_ids.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5064f8c0-18cb-de18-af22-4a0d01359353","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:30:57.697137991Z","member_entity_ids":null,"member_group_ids":null,"metadata":{"floor":"2"},"modify_index":2,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: PUT
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"member_entity_ids":["e843f7d1-1f3b-da84-9a8d-07982300b78e","7463088d-41b3-768c-9a39-38febfd37ae9"]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_group_alias
  resource: vault_identity_group_alias.partners
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/group-alias
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"canonical_id":"ec057d57-3b3b-9c97-2098-ce868396795d","mount_accessor":"auth_userpass_4277bf81","name":"partner-staff"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3657ef7b-7353-d6f9-214e-dbffcb150c48","lease_id":"","renewable":false,"lease_duration":0,"data":{"canonical_id":"ec057d57-3b3b-9c97-2098-ce868396795d","id":"79a5ac19-bbae-c79c-a19f-9ae657e2a58e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/group-alias/id/79a5ac19-bbae-c79c-a19f-9ae657e2a58e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a38c0132-b310-db61-9326-56eaa7997695","lease_id":"","renewable":false,"lease_duration":0,"data":{"canonical_id":"ec057d57-3b3b-9c97-2098-ce868396795d","creation_time":"2027-01-05T18:30:57.884378838Z","custom_metadata":null,"id":"79a5ac19-bbae-c79c-a19f-9ae657e2a58e","last_update_time":"2027-01-05T18:30:57.884413123Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"partner-staff","namespace_id":"root"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_oidc_client
  resource: vault_identity_oidc_client.portal
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/oidc/client/portal
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"access_token_ttl":7200,"assignments":["staff"],"id_token_ttl":2400,"key":"signing","redirect_uris":["https://portal.example.com/a","https://portal.example.com/b"]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/client/portal
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"03498cf8-cd02-8b68-f7d9-2ba185343099","lease_id":"","renewable":false,"lease_duration":0,"data":{"access_token_ttl":7200,"assignments":["staff"],"client_id":"th22akecRGwgjdpr84Ayt2wsnyfc8VV0","client_secret":"Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx","client_type":"confidential","id_token_ttl":2400,"key":"signing","redirect_uris":["https://portal.example.com/a","https://portal.example.com/b"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_oidc_provider
  resource: vault_identity_oidc_provider.main
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/oidc/provider/main
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"allowed_client_ids":["th22akecRGwgjdpr84Ayt2wsnyfc8VV0"],"issuer":"https://vault.example.com","scopes_supported":["profile"]}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e0323587-1d9b-4d0f-3b80-21287ac60105","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":["If \"issuer\" is set explicitly, all tokens must be validated against that address, including those issued by secondary clusters. Setting issuer to \"\" will restore the default behavior of using the cluster's api_addr as the issuer."],"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/provider/main
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:57 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"00e8bdb3-d9ab-d8d2-a91d-dbbc980d5676","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_client_ids":["th22akecRGwgjdpr84Ayt2wsnyfc8VV0"],"issuer":"https://vault.example.com/v1/identity/oidc/provider/main","scopes_supported":["profile"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_group
  resource: vault_identity_group.partners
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
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5e9d019a-3d3d-efee-8b5f-d5a9f7e7bea0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"cbc7d080-c1a2-1551-d37a-94b80ad3e4b7","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted04xxxxxxxxxxxxxx","accessor":"MM7ZVkWbIwu47xGBHjjdC9QN","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/ec057d57-3b3b-9c97-2098-ce868396795d
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0e31a737-48e7-348f-c6b3-9ae966764ddd","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{"canonical_id":"ec057d57-3b3b-9c97-2098-ce868396795d","creation_time":"2027-01-05T18:30:57.884378838Z","id":"79a5ac19-bbae-c79c-a19f-9ae657e2a58e","last_update_time":"2027-01-05T18:30:57.884413123Z","merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"partner-staff"},"creation_time":"2027-01-05T18:30:57.654428724Z","id":"ec057d57-3b3b-9c97-2098-ce868396795d","last_update_time":"2027-01-05T18:30:57.884408754Z","member_entity_ids":null,"member_group_ids":null,"metadata":null,"modify_index":2,"name":"partners","namespace_id":"root","parent_group_ids":null,"policies":["guest","read"],"type":"external"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_entity
  resource: vault_identity_entity.batch
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4345fb65-f7d6-0d41-eac6-0b3430cf0b2a","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:30:57.827201632Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["audit","jobs"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1413460e-ab08-b31c-d10a-327a217a54a8","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:30:57.827201632Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["audit","jobs"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_group
  resource: vault_identity_group.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"45d4a566-69aa-498a-7a92-ec673705912d","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:30:57.86432501Z","member_entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9","e843f7d1-1f3b-da84-9a8d-07982300b78e"],"member_group_ids":null,"metadata":{"floor":"2"},"modify_index":3,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_key
  resource: vault_identity_oidc_key.signing
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/key/signing
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"560be2d9-4b06-8b00-a5ee-cbed3913191b","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"RS256","allowed_client_ids":["*"],"rotation_period":86400,"verification_ttl":86400},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/key/signing
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"233bef31-71fa-db52-31ea-be67a2e6b51a","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"RS256","allowed_client_ids":["*"],"rotation_period":86400,"verification_ttl":86400},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_entity
  resource: vault_identity_entity.app
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/7463088d-41b3-768c-9a39-38febfd37ae9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"33466f1a-d919-716d-5203-ba79ec81fa6b","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"manual"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:30:57.7914782Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login"}],"creation_time":"2027-01-05T18:30:57.542329161Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"7463088d-41b3-768c-9a39-38febfd37ae9","inherited_group_ids":[],"last_update_time":"2027-01-05T18:30:57.542329161Z","merged_entity_ids":null,"metadata":{"team":"shop","tier":"web"},"name":"app","namespace_id":"root","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/7463088d-41b3-768c-9a39-38febfd37ae9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3134e736-336e-f3e7-e627-b0897d983fa9","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"manual"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:30:57.7914782Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login"}],"creation_time":"2027-01-05T18:30:57.542329161Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"7463088d-41b3-768c-9a39-38febfd37ae9","inherited_group_ids":[],"last_update_time":"2027-01-05T18:30:57.542329161Z","merged_entity_ids":null,"metadata":{"team":"shop","tier":"web"},"name":"app","namespace_id":"root","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.userpass
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/people
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"userpass","seal_wrap":false,"external_entropy_access":false,"options":null,"uuid":"74cb4dd8-c30d-7fe9-7cc3-32fffe6c4f48","running_plugin_version":"v1.21.4+builtin.vault","description":"","accessor":"auth_userpass_4277bf81","local":false,"plugin_version":"","running_sha256":"","deprecation_status":"supported","config":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":3600,"force_no_cache":false,"max_lease_ttl":0,"passthrough_request_headers":[""],"token_type":"default-service"},"request_id":"47417d61-b784-1940-406f-e4354bb007e0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_userpass_4277bf81","config":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":3600,"force_no_cache":false,"max_lease_ttl":0,"passthrough_request_headers":[""],"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"74cb4dd8-c30d-7fe9-7cc3-32fffe6c4f48"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/people/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"passthrough_request_headers":[""],"allowed_response_headers":[""],"default_lease_ttl":3600,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"587f06ae-f1e9-bcae-e66f-b72cb6ee2d3f","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":3600,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"passthrough_request_headers":[""],"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_scope
  resource: vault_identity_oidc_scope.profile
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/scope/profile
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"fa7f6992-a64e-ef85-5df9-aa6d1cd687eb","lease_id":"","renewable":false,"lease_duration":0,"data":{"description":"Profile","template":"{\"office\":\"north\"}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_entity_policies
  resource: vault_identity_entity_policies.batch
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d8d80971-8a61-b0ab-3cf8-ccadb838691a","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:30:57.827201632Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["audit","jobs"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_group_policies
  resource: vault_identity_group_policies.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8325a07e-5429-1b7c-4805-765a34cf90f6","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:30:57.86432501Z","member_entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9","e843f7d1-1f3b-da84-9a8d-07982300b78e"],"member_group_ids":null,"metadata":{"floor":"2"},"modify_index":3,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_role
  resource: vault_identity_oidc_role.workload
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/role/workload
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"630c3eca-156b-8b23-3691-6db697a8c6c7","lease_id":"","renewable":false,"lease_duration":0,"data":{"client_id":"iVRCl25bGLrWz75GAY1PAUWzZ5","key":"signing","template":"{\"team\":\"shop\",\"zones\":[\"b\",\"a\"]}","ttl":3600},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/role/workload
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ee320761-4c88-9a0f-bdbe-aba6788adf4f","lease_id":"","renewable":false,"lease_duration":0,"data":{"client_id":"iVRCl25bGLrWz75GAY1PAUWzZ5","key":"signing","template":"{\"team\":\"shop\",\"zones\":[\"b\",\"a\"]}","ttl":3600},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_group_member_entity_ids
  resource: vault_identity_group_member_entity_ids.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c0fb4067-b26e-0a99-1861-1653bdbc0e5f","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:30:57.86432501Z","member_entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9","e843f7d1-1f3b-da84-9a8d-07982300b78e"],"member_group_ids":null,"metadata":{"floor":"2"},"modify_index":3,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_assignment
  resource: vault_identity_oidc_assignment.staff
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/assignment/staff
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ff77c164-cb5c-1a8c-4597-0e81b4d451a1","lease_id":"","renewable":false,"lease_duration":0,"data":{"entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9"],"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_entity_alias
  resource: vault_identity_entity_alias.app
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity-alias/id/1ad0b57b-180f-be21-f6b2-1d817f2fefbc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a003a81b-4235-2024-8b5c-d346a191317b","lease_id":"","renewable":false,"lease_duration":0,"data":{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"manual"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:30:57.7914782Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login","namespace_id":"root"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_group_alias
  resource: vault_identity_group_alias.partners
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group-alias/id/79a5ac19-bbae-c79c-a19f-9ae657e2a58e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"095e925b-ec5a-d61c-5365-67742821391b","lease_id":"","renewable":false,"lease_duration":0,"data":{"canonical_id":"ec057d57-3b3b-9c97-2098-ce868396795d","creation_time":"2027-01-05T18:30:57.884378838Z","custom_metadata":null,"id":"79a5ac19-bbae-c79c-a19f-9ae657e2a58e","last_update_time":"2027-01-05T18:30:57.884413123Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"partner-staff","namespace_id":"root"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_client
  resource: vault_identity_oidc_client.portal
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/client/portal
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"764962d7-64d1-65ee-72cd-5b6fc3b4cb07","lease_id":"","renewable":false,"lease_duration":0,"data":{"access_token_ttl":7200,"assignments":["staff"],"client_id":"th22akecRGwgjdpr84Ayt2wsnyfc8VV0","client_secret":"Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx","client_type":"confidential","id_token_ttl":2400,"key":"signing","redirect_uris":["https://portal.example.com/a","https://portal.example.com/b"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_provider
  resource: vault_identity_oidc_provider.main
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/provider/main
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:58 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"333756a4-28b5-514d-6013-54550427018f","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_client_ids":["th22akecRGwgjdpr84Ayt2wsnyfc8VV0"],"issuer":"https://vault.example.com/v1/identity/oidc/provider/main","scopes_supported":["profile"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_entity
  resource: vault_identity_entity.batch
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
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"28004360-5207-4dd2-ab39-033d19fe3ff9","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"05733fcd-e59e-0c9c-7e25-9dcb73789a97","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted05xxxxxxxxxxxxxx","accessor":"aQhYhsFdNoy1QjxyRdxQzed2","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"609f33bd-da9c-bf39-3882-743dfb37a502","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:30:57.827201632Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["audit","jobs"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"46cbe267-e7a2-02b3-3dde-d17d5200d23b","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:30:57.827201632Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["audit","jobs"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_key
  resource: vault_identity_oidc_key.signing
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/key/signing
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"327ef2db-2015-fd44-bb8c-44e278a93fb9","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"RS256","allowed_client_ids":["*"],"rotation_period":86400,"verification_ttl":86400},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/key/signing
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"df3e6ebb-5ade-0d29-5624-8b94a7869812","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"RS256","allowed_client_ids":["*"],"rotation_period":86400,"verification_ttl":86400},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_group
  resource: vault_identity_group.partners
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/ec057d57-3b3b-9c97-2098-ce868396795d
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"dd4fa775-70dc-b501-a9ac-9a9a05de6277","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{"canonical_id":"ec057d57-3b3b-9c97-2098-ce868396795d","creation_time":"2027-01-05T18:30:57.884378838Z","id":"79a5ac19-bbae-c79c-a19f-9ae657e2a58e","last_update_time":"2027-01-05T18:30:57.884413123Z","merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"partner-staff"},"creation_time":"2027-01-05T18:30:57.654428724Z","id":"ec057d57-3b3b-9c97-2098-ce868396795d","last_update_time":"2027-01-05T18:30:57.884408754Z","member_entity_ids":null,"member_group_ids":null,"metadata":null,"modify_index":2,"name":"partners","namespace_id":"root","parent_group_ids":null,"policies":["guest","read"],"type":"external"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_entity
  resource: vault_identity_entity.app
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/7463088d-41b3-768c-9a39-38febfd37ae9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"50c1c22a-8247-ba92-7af7-ac373c7b5dd2","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"manual"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:30:57.7914782Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login"}],"creation_time":"2027-01-05T18:30:57.542329161Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"7463088d-41b3-768c-9a39-38febfd37ae9","inherited_group_ids":[],"last_update_time":"2027-01-05T18:30:57.542329161Z","merged_entity_ids":null,"metadata":{"team":"shop","tier":"web"},"name":"app","namespace_id":"root","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/7463088d-41b3-768c-9a39-38febfd37ae9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0da18dfb-2203-2d20-99a9-944742971b5b","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"manual"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:30:57.7914782Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login"}],"creation_time":"2027-01-05T18:30:57.542329161Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"7463088d-41b3-768c-9a39-38febfd37ae9","inherited_group_ids":[],"last_update_time":"2027-01-05T18:30:57.542329161Z","merged_entity_ids":null,"metadata":{"team":"shop","tier":"web"},"name":"app","namespace_id":"root","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_group
  resource: vault_identity_group.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2a9bb96f-106c-ff3c-d540-50d8bc903cf6","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:30:57.86432501Z","member_entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9","e843f7d1-1f3b-da84-9a8d-07982300b78e"],"member_group_ids":null,"metadata":{"floor":"2"},"modify_index":3,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.userpass
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/people
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"seal_wrap":false,"external_entropy_access":false,"uuid":"74cb4dd8-c30d-7fe9-7cc3-32fffe6c4f48","running_plugin_version":"v1.21.4+builtin.vault","config":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":3600,"force_no_cache":false,"max_lease_ttl":0,"passthrough_request_headers":[""],"token_type":"default-service"},"type":"userpass","description":"","local":false,"options":null,"plugin_version":"","running_sha256":"","deprecation_status":"supported","accessor":"auth_userpass_4277bf81","request_id":"0d31c61a-817b-8778-8a29-dc9df256028c","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_userpass_4277bf81","config":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":3600,"force_no_cache":false,"max_lease_ttl":0,"passthrough_request_headers":[""],"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"74cb4dd8-c30d-7fe9-7cc3-32fffe6c4f48"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/people/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"audit_non_hmac_request_keys":["username","role"],"default_lease_ttl":3600,"max_lease_ttl":2764800,"token_type":"default-service","audit_non_hmac_response_keys":[""],"passthrough_request_headers":[""],"allowed_response_headers":[""],"description":"","force_no_cache":false,"request_id":"2deb0972-811a-f789-c6b3-ab0b27523e05","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":3600,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"passthrough_request_headers":[""],"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_scope
  resource: vault_identity_oidc_scope.profile
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/scope/profile
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ebb5068e-d614-0739-742c-d5ea841f31eb","lease_id":"","renewable":false,"lease_duration":0,"data":{"description":"Profile","template":"{\"office\":\"north\"}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_entity_policies
  resource: vault_identity_entity_policies.batch
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"582293c5-a4f4-2992-5b2d-a67746b5bdb0","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:30:57.827201632Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["audit","jobs"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_role
  resource: vault_identity_oidc_role.workload
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/role/workload
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a1dd1dd3-023b-914c-ab22-edd3e03fea1b","lease_id":"","renewable":false,"lease_duration":0,"data":{"client_id":"iVRCl25bGLrWz75GAY1PAUWzZ5","key":"signing","template":"{\"team\":\"shop\",\"zones\":[\"b\",\"a\"]}","ttl":3600},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/role/workload
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c3783424-8b1d-b8aa-3c3b-cef1c16dc445","lease_id":"","renewable":false,"lease_duration":0,"data":{"client_id":"iVRCl25bGLrWz75GAY1PAUWzZ5","key":"signing","template":"{\"team\":\"shop\",\"zones\":[\"b\",\"a\"]}","ttl":3600},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_group_member_entity_ids
  resource: vault_identity_group_member_entity_ids.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2a1630f4-b39d-b4b8-db44-db270c75e05b","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:30:57.86432501Z","member_entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9","e843f7d1-1f3b-da84-9a8d-07982300b78e"],"member_group_ids":null,"metadata":{"floor":"2"},"modify_index":3,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_group_policies
  resource: vault_identity_group_policies.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"02d05710-097c-c89d-a1a0-b726822b9aa7","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:30:57.86432501Z","member_entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9","e843f7d1-1f3b-da84-9a8d-07982300b78e"],"member_group_ids":null,"metadata":{"floor":"2"},"modify_index":3,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_assignment
  resource: vault_identity_oidc_assignment.staff
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/assignment/staff
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7a824bcb-9d17-d5d4-2dfb-f8ed6fc96c6c","lease_id":"","renewable":false,"lease_duration":0,"data":{"entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9"],"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_group_alias
  resource: vault_identity_group_alias.partners
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group-alias/id/79a5ac19-bbae-c79c-a19f-9ae657e2a58e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:59 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4ce526df-e967-6995-680b-cfa493134965","lease_id":"","renewable":false,"lease_duration":0,"data":{"canonical_id":"ec057d57-3b3b-9c97-2098-ce868396795d","creation_time":"2027-01-05T18:30:57.884378838Z","custom_metadata":null,"id":"79a5ac19-bbae-c79c-a19f-9ae657e2a58e","last_update_time":"2027-01-05T18:30:57.884413123Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"partner-staff","namespace_id":"root"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_entity_alias
  resource: vault_identity_entity_alias.app
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity-alias/id/1ad0b57b-180f-be21-f6b2-1d817f2fefbc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:00 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"93e06579-b15f-308d-a9e8-0eb1e60ac938","lease_id":"","renewable":false,"lease_duration":0,"data":{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"manual"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:30:57.7914782Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login","namespace_id":"root"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_client
  resource: vault_identity_oidc_client.portal
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/client/portal
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:00 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f3618034-f18f-af62-5821-0a0505fa4233","lease_id":"","renewable":false,"lease_duration":0,"data":{"access_token_ttl":7200,"assignments":["staff"],"client_id":"th22akecRGwgjdpr84Ayt2wsnyfc8VV0","client_secret":"Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx","client_type":"confidential","id_token_ttl":2400,"key":"signing","redirect_uris":["https://portal.example.com/a","https://portal.example.com/b"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_provider
  resource: vault_identity_oidc_provider.main
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/provider/main
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:00 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"42c37532-94b1-5758-68b5-04c6e141675c","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_client_ids":["th22akecRGwgjdpr84Ayt2wsnyfc8VV0"],"issuer":"https://vault.example.com/v1/identity/oidc/provider/main","scopes_supported":["profile"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_identity_group
  resource: vault_identity_group.ops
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
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2116be13-2f49-3b69-473c-5a6c0b5e1def","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5a50e305-c0f6-2c2a-415a-c9a834e2aaae","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted06xxxxxxxxxxxxxx","accessor":"Ton2aeId0eHanOROraKE0ZJZ","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: PUT
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"external_policies":true,"member_group_ids":[],"metadata":{"floor":"3"},"name":"ops"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2dbc9026-2d73-bf81-d7c5-f88232e767fc","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:31:01.05988899Z","member_entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9","e843f7d1-1f3b-da84-9a8d-07982300b78e"],"member_group_ids":null,"metadata":{"floor":"3"},"modify_index":4,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_identity_entity
  resource: vault_identity_entity.app
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/entity/id/7463088d-41b3-768c-9a39-38febfd37ae9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"disabled":false,"external_policies":false,"metadata":{"team":"shop","tier":"web"},"name":"app","policies":["audit","write","read"]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/7463088d-41b3-768c-9a39-38febfd37ae9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ebc37cbd-591a-cd5c-e9c1-38df82a39202","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"manual"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:30:57.7914782Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login"}],"creation_time":"2027-01-05T18:30:57.542329161Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"7463088d-41b3-768c-9a39-38febfd37ae9","inherited_group_ids":[],"last_update_time":"2027-01-05T18:31:01.100321315Z","merged_entity_ids":null,"metadata":{"team":"shop","tier":"web"},"name":"app","namespace_id":"root","policies":["audit","read","write"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_identity_oidc_key
  resource: vault_identity_oidc_key.signing
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/oidc/key/signing
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"algorithm":"RS256","rotation_period":43200,"verification_ttl":86400}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/key/signing
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4c91f742-f6d5-b1a1-72bd-6111079c2d53","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"RS256","allowed_client_ids":["*"],"rotation_period":43200,"verification_ttl":86400},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_identity_oidc_scope
  resource: vault_identity_oidc_scope.profile
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/oidc/scope/profile
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"description":"Office"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/scope/profile
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"bd9e4411-1621-fd45-b90e-5ca3deca62a1","lease_id":"","renewable":false,"lease_duration":0,"data":{"description":"Office","template":"{\"office\":\"north\"}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_identity_entity_policies
  resource: vault_identity_entity_policies.batch
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"fc3ac64e-7d4c-a0e7-c663-d54ab81cb0ef","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:30:57.827201632Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["audit","jobs"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: PUT
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"policies":["reports","jobs"]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7f8df312-7d84-f2a7-bdeb-0c253c1cf76d","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:31:01.208824602Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["jobs","reports"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_auth_backend
  resource: vault_auth_backend.userpass
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/auth/people/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"options":null,"default_lease_ttl":"2h","max_lease_ttl":"","force_no_cache":false,"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"passthrough_request_headers":[""],"allowed_response_headers":[""]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/people
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","type":"userpass","local":false,"options":null,"uuid":"74cb4dd8-c30d-7fe9-7cc3-32fffe6c4f48","plugin_version":"","deprecation_status":"supported","config":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":7200,"force_no_cache":false,"max_lease_ttl":0,"passthrough_request_headers":[""],"token_type":"default-service"},"description":"","accessor":"auth_userpass_4277bf81","seal_wrap":false,"external_entropy_access":false,"request_id":"d75efa12-efd8-8af3-4474-04cabf9157c4","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_userpass_4277bf81","config":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":7200,"force_no_cache":false,"max_lease_ttl":0,"passthrough_request_headers":[""],"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"74cb4dd8-c30d-7fe9-7cc3-32fffe6c4f48"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/people/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"force_no_cache":false,"audit_non_hmac_response_keys":[""],"allowed_response_headers":[""],"max_lease_ttl":2764800,"token_type":"default-service","audit_non_hmac_request_keys":["username","role"],"passthrough_request_headers":[""],"description":"","default_lease_ttl":7200,"request_id":"6f47001d-a94e-f682-5e63-bfd1f4bfaeda","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":7200,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"passthrough_request_headers":[""],"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_identity_oidc_client
  resource: vault_identity_oidc_client.portal
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/oidc/client/portal
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"access_token_ttl":7200,"assignments":["staff"],"client_type":"confidential","id_token_ttl":1200,"key":"signing","redirect_uris":["https://portal.example.com/a","https://portal.example.com/b"]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/client/portal
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a07dcbc8-98ff-e0a9-13e2-a64e651e6cf0","lease_id":"","renewable":false,"lease_duration":0,"data":{"access_token_ttl":7200,"assignments":["staff"],"client_id":"th22akecRGwgjdpr84Ayt2wsnyfc8VV0","client_secret":"Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx","client_type":"confidential","id_token_ttl":1200,"key":"signing","redirect_uris":["https://portal.example.com/a","https://portal.example.com/b"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_identity_entity_alias
  resource: vault_identity_entity_alias.app
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/entity-alias/id/1ad0b57b-180f-be21-f6b2-1d817f2fefbc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","custom_metadata":{"origin":"ci"},"mount_accessor":"auth_userpass_4277bf81","name":"app-login"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2f6de2aa-0657-3d5c-e02a-c213466bc01a","lease_id":"","renewable":false,"lease_duration":0,"data":{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity-alias/id/1ad0b57b-180f-be21-f6b2-1d817f2fefbc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:01 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9790c294-c932-f353-2c79-47f301fc00f6","lease_id":"","renewable":false,"lease_duration":0,"data":{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"ci"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:31:01.349355438Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login","namespace_id":"root"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_entity
  resource: vault_identity_entity.batch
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
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4df9551a-1633-d245-d5b0-a1cf7451e4af","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9b85e0e7-ee71-9196-4d80-4c178df4852c","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted07xxxxxxxxxxxxxx","accessor":"oZ1LQz5erH1Kf4mjVl63bnmr","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"40134089-a460-7537-770b-d48fbc7a15ae","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:31:01.208824602Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["jobs","reports"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0d528845-3b1f-2ffc-2b79-6e936819156d","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:31:01.208824602Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["jobs","reports"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_key
  resource: vault_identity_oidc_key.signing
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/key/signing
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e99aa7ab-e7bc-caf1-b62b-1b5b0ab11b28","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"RS256","allowed_client_ids":["*"],"rotation_period":43200,"verification_ttl":86400},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/key/signing
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ce132a2b-7d0b-090d-5b38-f320dd076156","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"RS256","allowed_client_ids":["*"],"rotation_period":43200,"verification_ttl":86400},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_scope
  resource: vault_identity_oidc_scope.profile
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/scope/profile
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"39b3c1e0-9873-23eb-5b5f-c8f680861868","lease_id":"","renewable":false,"lease_duration":0,"data":{"description":"Office","template":"{\"office\":\"north\"}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_entity
  resource: vault_identity_entity.app
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/7463088d-41b3-768c-9a39-38febfd37ae9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c6bc62a5-52c1-4e13-f1d3-27df55cb1f4a","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"ci"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:31:01.349355438Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login"}],"creation_time":"2027-01-05T18:30:57.542329161Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"7463088d-41b3-768c-9a39-38febfd37ae9","inherited_group_ids":[],"last_update_time":"2027-01-05T18:31:01.100321315Z","merged_entity_ids":null,"metadata":{"team":"shop","tier":"web"},"name":"app","namespace_id":"root","policies":["audit","read","write"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/7463088d-41b3-768c-9a39-38febfd37ae9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2a9da556-f2e1-0771-4f6b-fe230aa56c32","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"ci"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:31:01.349355438Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login"}],"creation_time":"2027-01-05T18:30:57.542329161Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"7463088d-41b3-768c-9a39-38febfd37ae9","inherited_group_ids":[],"last_update_time":"2027-01-05T18:31:01.100321315Z","merged_entity_ids":null,"metadata":{"team":"shop","tier":"web"},"name":"app","namespace_id":"root","policies":["audit","read","write"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.userpass
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/people
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"userpass","external_entropy_access":false,"options":null,"uuid":"74cb4dd8-c30d-7fe9-7cc3-32fffe6c4f48","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","description":"","accessor":"auth_userpass_4277bf81","local":false,"seal_wrap":false,"plugin_version":"","config":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":7200,"force_no_cache":false,"max_lease_ttl":0,"passthrough_request_headers":[""],"token_type":"default-service"},"request_id":"6eda717a-652a-1931-cec5-055f5076be7a","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_userpass_4277bf81","config":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":7200,"force_no_cache":false,"max_lease_ttl":0,"passthrough_request_headers":[""],"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"74cb4dd8-c30d-7fe9-7cc3-32fffe6c4f48"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/people/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"max_lease_ttl":2764800,"force_no_cache":false,"audit_non_hmac_request_keys":["username","role"],"passthrough_request_headers":[""],"description":"","default_lease_ttl":7200,"token_type":"default-service","audit_non_hmac_response_keys":[""],"allowed_response_headers":[""],"request_id":"f84b37c0-e9d2-9971-e41b-328c3d3b8726","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":7200,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"passthrough_request_headers":[""],"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_group
  resource: vault_identity_group.partners
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/ec057d57-3b3b-9c97-2098-ce868396795d
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"39722c82-65fd-14eb-3a33-6c0e4c56470f","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{"canonical_id":"ec057d57-3b3b-9c97-2098-ce868396795d","creation_time":"2027-01-05T18:30:57.884378838Z","id":"79a5ac19-bbae-c79c-a19f-9ae657e2a58e","last_update_time":"2027-01-05T18:30:57.884413123Z","merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"partner-staff"},"creation_time":"2027-01-05T18:30:57.654428724Z","id":"ec057d57-3b3b-9c97-2098-ce868396795d","last_update_time":"2027-01-05T18:30:57.884408754Z","member_entity_ids":null,"member_group_ids":null,"metadata":null,"modify_index":2,"name":"partners","namespace_id":"root","parent_group_ids":null,"policies":["guest","read"],"type":"external"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_group
  resource: vault_identity_group.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"59741410-6aba-a29d-4175-3936469aa451","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:31:01.05988899Z","member_entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9","e843f7d1-1f3b-da84-9a8d-07982300b78e"],"member_group_ids":null,"metadata":{"floor":"3"},"modify_index":4,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_entity_policies
  resource: vault_identity_entity_policies.batch
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"02aaa382-68ff-f5bb-4d69-6f4f3d565d7a","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:31:01.208824602Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["jobs","reports"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_role
  resource: vault_identity_oidc_role.workload
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/role/workload
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e48d3758-ace3-dea2-57cd-ea7e6fbac97b","lease_id":"","renewable":false,"lease_duration":0,"data":{"client_id":"iVRCl25bGLrWz75GAY1PAUWzZ5","key":"signing","template":"{\"team\":\"shop\",\"zones\":[\"b\",\"a\"]}","ttl":3600},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/role/workload
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"091950ab-b894-3e1d-70c2-254e2d8efc86","lease_id":"","renewable":false,"lease_duration":0,"data":{"client_id":"iVRCl25bGLrWz75GAY1PAUWzZ5","key":"signing","template":"{\"team\":\"shop\",\"zones\":[\"b\",\"a\"]}","ttl":3600},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_entity_alias
  resource: vault_identity_entity_alias.app
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity-alias/id/1ad0b57b-180f-be21-f6b2-1d817f2fefbc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"32c7e12e-2713-048d-6061-56a74a524732","lease_id":"","renewable":false,"lease_duration":0,"data":{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"ci"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:31:01.349355438Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login","namespace_id":"root"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_group_alias
  resource: vault_identity_group_alias.partners
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group-alias/id/79a5ac19-bbae-c79c-a19f-9ae657e2a58e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0e1f8ecf-22d0-3b8a-631f-87ef93b44e0c","lease_id":"","renewable":false,"lease_duration":0,"data":{"canonical_id":"ec057d57-3b3b-9c97-2098-ce868396795d","creation_time":"2027-01-05T18:30:57.884378838Z","custom_metadata":null,"id":"79a5ac19-bbae-c79c-a19f-9ae657e2a58e","last_update_time":"2027-01-05T18:30:57.884413123Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"partner-staff","namespace_id":"root"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_group_policies
  resource: vault_identity_group_policies.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"fb51429f-6442-c485-91cc-4f02a0e501ca","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:31:01.05988899Z","member_entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9","e843f7d1-1f3b-da84-9a8d-07982300b78e"],"member_group_ids":null,"metadata":{"floor":"3"},"modify_index":4,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_group_member_entity_ids
  resource: vault_identity_group_member_entity_ids.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c08b01d8-bf9c-fbac-3bb0-5b3918356fe1","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:31:01.05988899Z","member_entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9","e843f7d1-1f3b-da84-9a8d-07982300b78e"],"member_group_ids":null,"metadata":{"floor":"3"},"modify_index":4,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_assignment
  resource: vault_identity_oidc_assignment.staff
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/assignment/staff
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6054544e-c44c-d335-6b1e-72383d44bb58","lease_id":"","renewable":false,"lease_duration":0,"data":{"entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9"],"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_client
  resource: vault_identity_oidc_client.portal
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/client/portal
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2eb4f94a-0b62-41a0-f8c7-9e18b7c4a7bc","lease_id":"","renewable":false,"lease_duration":0,"data":{"access_token_ttl":7200,"assignments":["staff"],"client_id":"th22akecRGwgjdpr84Ayt2wsnyfc8VV0","client_secret":"Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx","client_type":"confidential","id_token_ttl":1200,"key":"signing","redirect_uris":["https://portal.example.com/a","https://portal.example.com/b"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_provider
  resource: vault_identity_oidc_provider.main
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/provider/main
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:02 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"04f46fd0-022d-6756-5793-49dba131d9aa","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_client_ids":["th22akecRGwgjdpr84Ayt2wsnyfc8VV0"],"issuer":"https://vault.example.com/v1/identity/oidc/provider/main","scopes_supported":["profile"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: adopt/import
  client: hashicorp/vault
  action: import
  type: vault_identity_entity
  resource: vault_identity_entity.app
  result: '{"state":{"disabled":null,"external_policies":null,"id":"7463088d-41b3-768c-9a39-38febfd37ae9","metadata":null,"name":null,"namespace":null,"policies":null}}'
- phase: adopt/import
  client: hashicorp/vault
  action: read
  type: vault_identity_entity
  resource: vault_identity_entity.app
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
          Date: Tue, 05 Jan 2027 18:31:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"54c40329-9b8d-0dc2-d912-ee489adad3e4","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:31:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6c887b7d-753a-82d7-f849-b057b7223a76","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted08xxxxxxxxxxxxxx","accessor":"bBAUkQf3I6UbjzIZpMZMBIxl","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/7463088d-41b3-768c-9a39-38febfd37ae9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e21d5593-e8f7-6fe1-2187-4775cd31cc79","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"ci"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:31:01.349355438Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login"}],"creation_time":"2027-01-05T18:30:57.542329161Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"7463088d-41b3-768c-9a39-38febfd37ae9","inherited_group_ids":[],"last_update_time":"2027-01-05T18:31:01.100321315Z","merged_entity_ids":null,"metadata":{"team":"shop","tier":"web"},"name":"app","namespace_id":"root","policies":["audit","read","write"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/7463088d-41b3-768c-9a39-38febfd37ae9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"364889aa-a8f8-3843-01e2-919389a713c8","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"ci"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:31:01.349355438Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login"}],"creation_time":"2027-01-05T18:30:57.542329161Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"7463088d-41b3-768c-9a39-38febfd37ae9","inherited_group_ids":[],"last_update_time":"2027-01-05T18:31:01.100321315Z","merged_entity_ids":null,"metadata":{"team":"shop","tier":"web"},"name":"app","namespace_id":"root","policies":["audit","read","write"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_group
  resource: vault_identity_group.ops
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
          Date: Tue, 05 Jan 2027 18:31:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"60835288-b49e-220a-caff-144a71ebf87e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:31:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"156e465d-903a-f5ea-d81e-02c4e7ca37a3","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted09xxxxxxxxxxxxxx","accessor":"YsLhIqYewpGZFLIq6iIfBCTH","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1c515387-d03d-b32b-09eb-46211fe05658","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:31:01.05988899Z","member_entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9","e843f7d1-1f3b-da84-9a8d-07982300b78e"],"member_group_ids":null,"metadata":{"floor":"3"},"modify_index":4,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.userpass
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/people
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_plugin_version":"v1.21.4+builtin.vault","config":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":7200,"force_no_cache":false,"max_lease_ttl":0,"passthrough_request_headers":[""],"token_type":"default-service"},"type":"userpass","description":"","seal_wrap":false,"external_entropy_access":false,"uuid":"74cb4dd8-c30d-7fe9-7cc3-32fffe6c4f48","plugin_version":"","running_sha256":"","deprecation_status":"supported","accessor":"auth_userpass_4277bf81","local":false,"options":null,"request_id":"2c6ae4e5-8aed-d4ad-cae4-fcf652f46921","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_userpass_4277bf81","config":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":7200,"force_no_cache":false,"max_lease_ttl":0,"passthrough_request_headers":[""],"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"74cb4dd8-c30d-7fe9-7cc3-32fffe6c4f48"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/people/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"allowed_response_headers":[""],"default_lease_ttl":7200,"max_lease_ttl":2764800,"token_type":"default-service","audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"description":"","force_no_cache":false,"passthrough_request_headers":[""],"request_id":"8340f1ac-dd1c-5a4d-1ce0-472943d7ce2f","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_response_headers":[""],"audit_non_hmac_request_keys":["username","role"],"audit_non_hmac_response_keys":[""],"default_lease_ttl":7200,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"passthrough_request_headers":[""],"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_group
  resource: vault_identity_group.partners
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/ec057d57-3b3b-9c97-2098-ce868396795d
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b271395e-052f-bf1b-ad5e-ca9094da3a6a","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{"canonical_id":"ec057d57-3b3b-9c97-2098-ce868396795d","creation_time":"2027-01-05T18:30:57.884378838Z","id":"79a5ac19-bbae-c79c-a19f-9ae657e2a58e","last_update_time":"2027-01-05T18:30:57.884413123Z","merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"partner-staff"},"creation_time":"2027-01-05T18:30:57.654428724Z","id":"ec057d57-3b3b-9c97-2098-ce868396795d","last_update_time":"2027-01-05T18:30:57.884408754Z","member_entity_ids":null,"member_group_ids":null,"metadata":null,"modify_index":2,"name":"partners","namespace_id":"root","parent_group_ids":null,"policies":["guest","read"],"type":"external"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_entity
  resource: vault_identity_entity.batch
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a4b836fd-fee1-ce54-4d38-1ad6b19804be","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:31:01.208824602Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["jobs","reports"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"612e9443-b121-df5d-79ac-91461b8756e4","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:31:01.208824602Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["jobs","reports"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_scope
  resource: vault_identity_oidc_scope.profile
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/scope/profile
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0a069786-3c56-c505-50b3-88bb0cb4c51e","lease_id":"","renewable":false,"lease_duration":0,"data":{"description":"Office","template":"{\"office\":\"north\"}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_key
  resource: vault_identity_oidc_key.signing
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/key/signing
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"aa155015-15cf-14b3-fd2a-3f72359d5d4a","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"RS256","allowed_client_ids":["*"],"rotation_period":43200,"verification_ttl":86400},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/key/signing
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"42f91560-d6ed-dcc1-0c88-a58dd3ff365c","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"RS256","allowed_client_ids":["*"],"rotation_period":43200,"verification_ttl":86400},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_entity
  resource: vault_identity_entity.app
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/7463088d-41b3-768c-9a39-38febfd37ae9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1c07e155-d16c-dccf-644d-cff4a2cfaebb","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"ci"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:31:01.349355438Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login"}],"creation_time":"2027-01-05T18:30:57.542329161Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"7463088d-41b3-768c-9a39-38febfd37ae9","inherited_group_ids":[],"last_update_time":"2027-01-05T18:31:01.100321315Z","merged_entity_ids":null,"metadata":{"team":"shop","tier":"web"},"name":"app","namespace_id":"root","policies":["audit","read","write"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/7463088d-41b3-768c-9a39-38febfd37ae9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"84c8ff70-2dcc-0200-37f1-9437b2a7eaa3","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"ci"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:31:01.349355438Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login"}],"creation_time":"2027-01-05T18:30:57.542329161Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"7463088d-41b3-768c-9a39-38febfd37ae9","inherited_group_ids":[],"last_update_time":"2027-01-05T18:31:01.100321315Z","merged_entity_ids":null,"metadata":{"team":"shop","tier":"web"},"name":"app","namespace_id":"root","policies":["audit","read","write"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_group_policies
  resource: vault_identity_group_policies.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1dd7a13e-560c-fb6c-dab4-572b4d282953","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:31:01.05988899Z","member_entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9","e843f7d1-1f3b-da84-9a8d-07982300b78e"],"member_group_ids":null,"metadata":{"floor":"3"},"modify_index":4,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_group_alias
  resource: vault_identity_group_alias.partners
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group-alias/id/79a5ac19-bbae-c79c-a19f-9ae657e2a58e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b3b804c4-1436-73ed-8d3d-c05d4f629896","lease_id":"","renewable":false,"lease_duration":0,"data":{"canonical_id":"ec057d57-3b3b-9c97-2098-ce868396795d","creation_time":"2027-01-05T18:30:57.884378838Z","custom_metadata":null,"id":"79a5ac19-bbae-c79c-a19f-9ae657e2a58e","last_update_time":"2027-01-05T18:30:57.884413123Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"partner-staff","namespace_id":"root"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_entity_policies
  resource: vault_identity_entity_policies.batch
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"40d3f80a-3df8-89fc-21d8-1b91d92e777a","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"disabled":false,"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:31:01.208824602Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["jobs","reports"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_role
  resource: vault_identity_oidc_role.workload
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/role/workload
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1195380b-fe1d-0208-1e8b-149b7a71072d","lease_id":"","renewable":false,"lease_duration":0,"data":{"client_id":"iVRCl25bGLrWz75GAY1PAUWzZ5","key":"signing","template":"{\"team\":\"shop\",\"zones\":[\"b\",\"a\"]}","ttl":3600},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/role/workload
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f575ad3a-9af0-bf16-058e-579d2f16b5ca","lease_id":"","renewable":false,"lease_duration":0,"data":{"client_id":"iVRCl25bGLrWz75GAY1PAUWzZ5","key":"signing","template":"{\"team\":\"shop\",\"zones\":[\"b\",\"a\"]}","ttl":3600},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_group_member_entity_ids
  resource: vault_identity_group_member_entity_ids.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7d26bbec-e395-771c-4dd4-6a82164b4201","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:31:01.05988899Z","member_entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9","e843f7d1-1f3b-da84-9a8d-07982300b78e"],"member_group_ids":null,"metadata":{"floor":"3"},"modify_index":4,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_entity_alias
  resource: vault_identity_entity_alias.app
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity-alias/id/1ad0b57b-180f-be21-f6b2-1d817f2fefbc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e1fcd2ba-7a57-9f25-4b73-c606cd053c43","lease_id":"","renewable":false,"lease_duration":0,"data":{"canonical_id":"7463088d-41b3-768c-9a39-38febfd37ae9","creation_time":"2027-01-05T18:30:57.7914782Z","custom_metadata":{"origin":"ci"},"id":"1ad0b57b-180f-be21-f6b2-1d817f2fefbc","last_update_time":"2027-01-05T18:31:01.349355438Z","local":false,"merged_from_canonical_ids":null,"metadata":null,"mount_accessor":"auth_userpass_4277bf81","mount_path":"auth/people/","mount_type":"userpass","name":"app-login","namespace_id":"root"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_assignment
  resource: vault_identity_oidc_assignment.staff
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/assignment/staff
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5fc6220c-1098-4285-ac21-2fa1862b02f4","lease_id":"","renewable":false,"lease_duration":0,"data":{"entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9"],"group_ids":["bfce5982-bf7d-ff58-92dd-b9cfc6dc283b"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_client
  resource: vault_identity_oidc_client.portal
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/client/portal
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"05f58c06-3bb1-b10a-f964-a937d405261a","lease_id":"","renewable":false,"lease_duration":0,"data":{"access_token_ttl":7200,"assignments":["staff"],"client_id":"th22akecRGwgjdpr84Ayt2wsnyfc8VV0","client_secret":"Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx","client_type":"confidential","id_token_ttl":1200,"key":"signing","redirect_uris":["https://portal.example.com/a","https://portal.example.com/b"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_provider
  resource: vault_identity_oidc_provider.main
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/provider/main
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8fd3152c-6dfe-98b1-dffe-de83bb719d0c","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_client_ids":["th22akecRGwgjdpr84Ayt2wsnyfc8VV0"],"issuer":"https://vault.example.com/v1/identity/oidc/provider/main","scopes_supported":["profile"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_group_member_entity_ids
  resource: vault_identity_group_member_entity_ids.ops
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
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6033d141-2ba9-27f7-0540-3a2e8d960676","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e33a2cf8-adc8-c3f0-4191-9a89539dbd1d","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted010xxxxxxxxxxxxx","accessor":"cM2OqYSbjsBPKgSjgichFkmq","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d1b11bfe-8be1-f41a-ebc7-59153e55d5ba","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias":{},"creation_time":"2027-01-05T18:30:57.573338861Z","id":"bfce5982-bf7d-ff58-92dd-b9cfc6dc283b","last_update_time":"2027-01-05T18:31:01.05988899Z","member_entity_ids":["7463088d-41b3-768c-9a39-38febfd37ae9","e843f7d1-1f3b-da84-9a8d-07982300b78e"],"member_group_ids":null,"metadata":{"floor":"3"},"modify_index":4,"name":"ops","namespace_id":"root","parent_group_ids":null,"policies":["audit","deploy"],"type":"internal"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: PUT
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"member_entity_ids":[]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_entity_alias
  resource: vault_identity_entity_alias.app
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/identity/entity-alias/id/1ad0b57b-180f-be21-f6b2-1d817f2fefbc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_oidc_role
  resource: vault_identity_oidc_role.workload
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/identity/oidc/role/workload
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_group_alias
  resource: vault_identity_group_alias.partners
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/identity/group-alias/id/79a5ac19-bbae-c79c-a19f-9ae657e2a58e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_entity_policies
  resource: vault_identity_entity_policies.batch
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a09e859f-4d85-4752-131c-3a02921e3b7e","lease_id":"","renewable":false,"lease_duration":0,"data":{"aliases":[],"creation_time":"2027-01-05T18:30:57.636281442Z","direct_group_ids":[],"disabled":false,"group_ids":[],"id":"e843f7d1-1f3b-da84-9a8d-07982300b78e","inherited_group_ids":[],"last_update_time":"2027-01-05T18:31:01.208824602Z","merged_entity_ids":null,"metadata":null,"name":"batch","namespace_id":"root","policies":["jobs","reports"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: PUT
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"policies":[]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_group_policies
  resource: vault_identity_group_policies.ops
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"policies":[]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_oidc_provider
  resource: vault_identity_oidc_provider.main
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/identity/oidc/provider/main
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_group
  resource: vault_identity_group.partners
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/identity/group/id/ec057d57-3b3b-9c97-2098-ce868396795d
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_auth_backend
  resource: vault_auth_backend.userpass
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/auth/people
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_entity
  resource: vault_identity_entity.batch
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_oidc_client
  resource: vault_identity_oidc_client.portal
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/identity/oidc/client/portal
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_oidc_scope
  resource: vault_identity_oidc_scope.profile
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/identity/oidc/scope/profile
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_oidc_assignment
  resource: vault_identity_oidc_assignment.staff
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/identity/oidc/assignment/staff
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_oidc_key
  resource: vault_identity_oidc_key.signing
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/identity/oidc/key/signing
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_group
  resource: vault_identity_group.ops
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_entity
  resource: vault_identity_entity.app
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/identity/entity/id/7463088d-41b3-768c-9a39-38febfd37ae9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_group
  resource: vault_identity_group.partners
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
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c2be4187-d988-28eb-8d29-8f1585058312","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9a6fc59e-a401-5158-9df2-1d79e77058c1","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted011xxxxxxxxxxxxx","accessor":"KeQ9XMmNWeho44rMuzAOI4Ep","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/ec057d57-3b3b-9c97-2098-ce868396795d
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_group
  resource: vault_identity_group.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_entity
  resource: vault_identity_entity.batch
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_key
  resource: vault_identity_oidc_key.signing
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/key/signing
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.userpass
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/people
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at auth/people/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_scope
  resource: vault_identity_oidc_scope.profile
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/scope/profile
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_entity
  resource: vault_identity_entity.app
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/7463088d-41b3-768c-9a39-38febfd37ae9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_group_policies
  resource: vault_identity_group_policies.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_entity_policies
  resource: vault_identity_entity_policies.batch
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity/id/e843f7d1-1f3b-da84-9a8d-07982300b78e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_role
  resource: vault_identity_oidc_role.workload
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/role/workload
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_group_alias
  resource: vault_identity_group_alias.partners
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group-alias/id/79a5ac19-bbae-c79c-a19f-9ae657e2a58e
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_entity_alias
  resource: vault_identity_entity_alias.app
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/entity-alias/id/1ad0b57b-180f-be21-f6b2-1d817f2fefbc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_group_member_entity_ids
  resource: vault_identity_group_member_entity_ids.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/group/id/bfce5982-bf7d-ff58-92dd-b9cfc6dc283b
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_assignment
  resource: vault_identity_oidc_assignment.staff
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/assignment/staff
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_client
  resource: vault_identity_oidc_client.portal
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/client/portal
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_oidc_provider
  resource: vault_identity_oidc_provider.main
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/oidc/provider/main
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
end: true
