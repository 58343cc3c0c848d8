version: 1
recorded: '2027-01-05T18:31:14Z'
setup:
  configuration: '2224'
  versions:
    hashicorp/vault: '5.9.0'
    terraform: '1.15.5'
  environment:
    VAULT_TOKEN: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
calls:
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_generic_endpoint
  resource: vault_generic_endpoint.browsers
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1f1ad0ff-feb5-efae-598f-87f0cbac9508","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f9ff36ba-d07f-0510-266c-ddc771045e39","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted010xxxxxxxxxxxxx","accessor":"9jh4vB7xIOPAT2rMSXCQAKcP","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: PUT
        url: https://vault.test/v1/sys/config/cors
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"allowed_origins":["https://r.edacted.xbx","https://r.edacted.xcx"]}
        varies:
          - '$.allowed_origins[0]'
          - '$.allowed_origins[1]'
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/cors
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"enabled":true,"allowed_origins":["https://r.edacted.xbx","https://r.edacted.xcx"],"allowed_headers":["Content-Type","X-Requested-With","X-Vault-AWS-IAM-Server-ID","X-Vault-MFA","X-Vault-No-Request-Forwarding","X-Vault-Wrap-Format","X-Vault-Wrap-TTL","X-Vault-Policy-Override","Authorization","X-Vault-Token"],"request_id":"afae7eb3-e4b4-a4b7-3a74-20bba595d22d","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_headers":["Content-Type","X-Requested-With","X-Vault-AWS-IAM-Server-ID","X-Vault-MFA","X-Vault-No-Request-Forwarding","X-Vault-Wrap-Format","X-Vault-Wrap-TTL","X-Vault-Policy-Override","Authorization","X-Vault-Token"],"allowed_origins":["https://r.edacted.xbx","https://r.edacted.xcx"],"enabled":true},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_audit
  resource: vault_audit.discard
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/sys/audit/file
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"type":"file","description":"","options":{"file_path":"discard"},"local":false}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_mount
  resource: vault_mount.plain
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/seal-status
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"type":"kv","description":"","config":{"options":null,"default_lease_ttl":"0s","max_lease_ttl":"0s","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":{}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"accessor":"kv_db52e2d3","local":false,"seal_wrap":false,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","deprecation_status":"supported","description":"","external_entropy_access":false,"options":{},"uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"kv","request_id":"19caef3d-9180-f3be-0876-4f52a851a235","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_db52e2d3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/sys/policies/acl/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"policy":"{\"path\":{\"plain/*\":{\"capabilities\":[\"read\"]}}}"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/acl/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f780dea1-d072-4c5e-c4a2-40f91bb28eba","lease_id":"","renewable":false,"lease_duration":0,"data":{"name":"reader","policy":"{\"path\":{\"plain/*\":{\"capabilities\":[\"read\"]}}}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_audit_request_header
  resource: vault_audit_request_header.trace
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/sys/config/auditing/request-headers/X-Trace-Id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/auditing/request-headers/X-Trace-Id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"X-Trace-Id":{"hmac":false},"request_id":"8937d25d-b09a-2a9a-d7a7-742fd45427f9","lease_id":"","renewable":false,"lease_duration":0,"data":{"X-Trace-Id":{"hmac":false}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_mount
  resource: vault_mount.transit
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/transit
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"type":"transit","description":"","config":{"options":null,"default_lease_ttl":"0s","max_lease_ttl":"0s","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":{}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/transit
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"external_entropy_access":false,"uuid":"a9788f49-04a2-0283-9bd4-750231f3393e","plugin_version":"","description":"","accessor":"transit_160cce8c","options":{},"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"transit","local":false,"seal_wrap":false,"request_id":"83e64b9a-58af-5bd1-7e38-edbe5faa2fbe","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"transit_160cce8c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"transit","uuid":"a9788f49-04a2-0283-9bd4-750231f3393e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_password_policy
  resource: vault_password_policy.long
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/sys/policies/password/long
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"policy":"length = 24\nrule \"charset\" {\n  charset = \"abcdefghijklmnop0123456789\"\n}\n"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_mount
  resource: vault_mount.versioned
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/versioned
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"type":"kv","description":"Secrets","config":{"options":null,"default_lease_ttl":"0s","max_lease_ttl":"0s","force_no_cache":false,"audit_non_hmac_response_keys":["version","created_time"]},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":{"version":"2"}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/versioned
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"kv","description":"Secrets","local":false,"uuid":"d88cc26a-afb2-7d2e-c55f-0af0dbf8dfa4","running_plugin_version":"v0.25.0+builtin","running_sha256":"","deprecation_status":"supported","config":{"audit_non_hmac_response_keys":["version","created_time"],"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"accessor":"kv_c20147db","seal_wrap":false,"external_entropy_access":false,"options":{"version":"2"},"plugin_version":"","request_id":"33d0409d-5c90-c6c9-f088-0ad24cfb32c0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_c20147db","config":{"audit_non_hmac_response_keys":["version","created_time"],"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"Secrets","external_entropy_access":false,"local":false,"options":{"version":"2"},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"d88cc26a-afb2-7d2e-c55f-0af0dbf8dfa4"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_kv_secret
  resource: vault_kv_secret.search
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/plain/search
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"phrase":"Redac-ted04x-xxxxxx-xxxx"}
        varies:
          - '$.phrase'
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/plain/search
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"60ed232d-956e-6f2b-452c-a553815adaf4","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"phrase":"Redac-ted04x-xxxxxx-xxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_generic_secret
  resource: vault_generic_secret.mail
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/internal/ui/mounts/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"823c2fee-2bb8-2876-7f02-67f9a21de71a","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_db52e2d3","config":{"default_lease_ttl":2764800,"force_no_cache":false,"max_lease_ttl":2764800},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"path":"plain/","plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":""}
    - request:
        method: PUT
        url: https://vault.test/v1/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"phrase":"Redac-ted-03xx-xxxxxx-xxxx"}
        varies:
          - '$.phrase'
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/internal/ui/mounts/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"047a9e36-5326-1604-644d-5799b9800e4e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_db52e2d3","config":{"default_lease_ttl":2764800,"force_no_cache":false,"max_lease_ttl":2764800},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"path":"plain/","plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":""}
    - request:
        method: GET
        url: https://vault.test/v1/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a2f76991-5893-c6a6-884c-e0ad8351aa8b","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"phrase":"Redac-ted-03xx-xxxxxx-xxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_quota_rate_limit
  resource: vault_quota_rate_limit.plain
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/sys/quotas/rate-limit/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"path":"plain/","rate":1000}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/quotas/rate-limit/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ef29eb0a-40e3-6d90-3fd8-07ce06a8aea0","lease_id":"","renewable":false,"lease_duration":0,"data":{"block_interval":0,"group_by":"ip","inheritable":false,"interval":1,"name":"plain","path":"plain/","rate":1000,"role":"","secondary_rate":0,"type":"rate-limit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_transit_secret_backend_key
  resource: vault_transit_secret_backend_key.orders
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/transit/keys/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"auto_rotate_period":3600,"convergent_encryption":false,"derived":false,"key_size":0,"type":"aes256-gcm96"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1dca3d47-7859-5859-d89b-7033a00637a9","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_plaintext_backup":false,"auto_rotate_period":3600,"deletion_allowed":false,"derived":false,"exportable":false,"imported_key":false,"keys":{"1":1799173876},"latest_version":1,"min_available_version":0,"min_decryption_version":1,"min_encryption_version":0,"name":"orders","supports_decryption":true,"supports_derivation":true,"supports_encryption":true,"supports_signing":false,"type":"aes256-gcm96"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"transit"}
    - request:
        method: PUT
        url: https://vault.test/v1/transit/keys/orders/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"allow_plaintext_backup":false,"auto_rotate_period":3600,"deletion_allowed":true,"exportable":false,"min_decryption_version":1,"min_encryption_versoin":0}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0377698c-20aa-878c-ab9c-29f9050de946","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_plaintext_backup":false,"auto_rotate_period":3600,"deletion_allowed":true,"derived":false,"exportable":false,"imported_key":false,"keys":{"1":1799173876},"latest_version":1,"min_available_version":0,"min_decryption_version":1,"min_encryption_version":0,"name":"orders","supports_decryption":true,"supports_derivation":true,"supports_encryption":true,"supports_signing":false,"type":"aes256-gcm96"},"wrap_info":null,"warnings":["Endpoint ignored these unrecognized parameters: [min_encryption_versoin]"],"auth":null,"mount_type":"transit"}
    - request:
        method: GET
        url: https://vault.test/v1/transit/keys/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f64cb9bc-1cbe-dccd-80ee-0ee84d5ee6de","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_plaintext_backup":false,"auto_rotate_period":3600,"deletion_allowed":true,"derived":false,"exportable":false,"imported_key":false,"keys":{"1":1799173876},"latest_version":1,"min_available_version":0,"min_decryption_version":1,"min_encryption_version":0,"name":"orders","supports_decryption":true,"supports_derivation":true,"supports_encryption":true,"supports_signing":false,"type":"aes256-gcm96"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"transit"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_kv_secret_backend_v2
  resource: vault_kv_secret_backend_v2.versioned
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/versioned/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"cas_required":false,"delete_version_after":86400,"max_versions":5}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/versioned/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"69d9feb6-b5d2-fb09-ba9e-3e2c5a235e0d","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":false,"delete_version_after":"24h0m0s","max_versions":5},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_kv_secret_v2
  resource: vault_kv_secret_v2.database
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/versioned/data/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"cas":0,"data":{"login":"Redac-ted05xxx-xxxxx-xxxx","phrase":"Redac-ted06-xxxxxx-xxxx"},"options":{}}
        varies:
          - '$.data.login'
          - '$.data.phrase'
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7e09478c-fd5a-17a0-6e5f-d4d685bd4b1d","lease_id":"","renewable":false,"lease_duration":0,"data":{"created_time":"2027-01-05T18:31:16.162559009Z","custom_metadata":null,"deletion_time":"2027-01-06T18:31:16.162559009Z","destroyed":false,"version":1},"wrap_info":null,"warnings":["Endpoint ignored these unrecognized parameters: [cas]"],"auth":null,"mount_type":"kv"}
    - request:
        method: PUT
        url: https://vault.test/v1/versioned/metadata/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"custom_metadata":{"owner":"shop"},"max_versions":3}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/versioned/data/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7700bd1a-953d-daea-2b3f-2daa6ee83131","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"login":"Redac-ted05xxx-xxxxx-xxxx","phrase":"Redac-ted06-xxxxxx-xxxx"},"metadata":{"created_time":"2027-01-05T18:31:16.162559009Z","custom_metadata":{"owner":"shop"},"deletion_time":"2027-01-06T18:31:16.162559009Z","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - request:
        method: GET
        url: https://vault.test/v1/versioned/metadata/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5984d167-0312-07e7-6e30-60b0816c01df","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":false,"created_time":"2027-01-05T18:31:16.162559009Z","current_version":1,"custom_metadata":{"owner":"shop"},"delete_version_after":"0s","last_updated_by":{"actor":"token-terraform","operation":"create","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"max_versions":3,"oldest_version":0,"updated_time":"2027-01-05T18:31:16.162559009Z","versions":{"1":{"created_by":{"actor":"token-terraform","operation":"create","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"created_time":"2027-01-05T18:31:16.162559009Z","deleted_by":null,"deletion_time":"2027-01-06T18:31:16.162559009Z","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_generic_endpoint
  resource: vault_generic_endpoint.browsers
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5a71dcba-22d8-801e-2633-916294c8c04f","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"159b8afb-8f59-a71e-d9c5-4d4b32de068a","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted011xxxxxxxxxxxxx","accessor":"V5iv4ITJBvmCdR1uXOdsxJIE","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/cors
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"enabled":true,"allowed_origins":["https://r.edacted.xbx","https://r.edacted.xcx"],"allowed_headers":["Content-Type","X-Requested-With","X-Vault-AWS-IAM-Server-ID","X-Vault-MFA","X-Vault-No-Request-Forwarding","X-Vault-Wrap-Format","X-Vault-Wrap-TTL","X-Vault-Policy-Override","Authorization","X-Vault-Token"],"request_id":"2c800802-97a4-4c9c-6e13-a4c9cb1b9f92","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_headers":["Content-Type","X-Requested-With","X-Vault-AWS-IAM-Server-ID","X-Vault-MFA","X-Vault-No-Request-Forwarding","X-Vault-Wrap-Format","X-Vault-Wrap-TTL","X-Vault-Policy-Override","Authorization","X-Vault-Token"],"allowed_origins":["https://r.edacted.xbx","https://r.edacted.xcx"],"enabled":true},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.versioned
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/versioned
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"deprecation_status":"supported","type":"kv","local":false,"external_entropy_access":false,"uuid":"d88cc26a-afb2-7d2e-c55f-0af0dbf8dfa4","plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","config":{"audit_non_hmac_response_keys":["version","created_time"],"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"Secrets","accessor":"kv_c20147db","seal_wrap":false,"options":{"version":"2"},"request_id":"76595b93-4b63-1419-32bf-6f819412ef5e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_c20147db","config":{"audit_non_hmac_response_keys":["version","created_time"],"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"Secrets","external_entropy_access":false,"local":false,"options":{"version":"2"},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"d88cc26a-afb2-7d2e-c55f-0af0dbf8dfa4"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/acl/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1cebaf92-ff01-4f22-d044-d018c66a3c82","lease_id":"","renewable":false,"lease_duration":0,"data":{"name":"reader","policy":"{\"path\":{\"plain/*\":{\"capabilities\":[\"read\"]}}}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_password_policy
  resource: vault_password_policy.long
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/password/long
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9b2913d9-03a1-9503-9e05-be093bbc42cc","lease_id":"","renewable":false,"lease_duration":0,"data":{"policy":"length = 24\nrule \"charset\" {\n  charset = \"abcdefghijklmnop0123456789\"\n}\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/seal-status
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_audit_request_header
  resource: vault_audit_request_header.trace
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/auditing/request-headers/X-Trace-Id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"X-Trace-Id":{"hmac":false},"request_id":"cbd65c4b-274a-28c0-0bce-8d74a4ad7780","lease_id":"","renewable":false,"lease_duration":0,"data":{"X-Trace-Id":{"hmac":false}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/auditing/request-headers/X-Trace-Id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"X-Trace-Id":{"hmac":false},"request_id":"09e918fb-bc2c-bbb8-e426-3573bbf91edd","lease_id":"","renewable":false,"lease_duration":0,"data":{"X-Trace-Id":{"hmac":false}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.transit
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/transit
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","accessor":"transit_160cce8c","local":false,"seal_wrap":false,"external_entropy_access":false,"options":{},"plugin_version":"","type":"transit","uuid":"a9788f49-04a2-0283-9bd4-750231f3393e","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"request_id":"186e4da1-020f-63c4-7f57-8a551dbd4f71","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"transit_160cce8c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"transit","uuid":"a9788f49-04a2-0283-9bd4-750231f3393e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_audit
  resource: vault_audit.discard
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/audit
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"file/":{"description":"","local":false,"options":{"file_path":"discard"},"path":"file/","type":"file"},"request_id":"6cf008ac-677f-1ec0-35ef-2846de0f1be4","lease_id":"","renewable":false,"lease_duration":0,"data":{"file/":{"description":"","local":false,"options":{"file_path":"discard"},"path":"file/","type":"file"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.plain
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"kv","accessor":"kv_db52e2d3","local":false,"seal_wrap":false,"external_entropy_access":false,"options":{},"plugin_version":"","running_sha256":"","description":"","uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2","running_plugin_version":"v0.25.0+builtin","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"request_id":"2b623a2b-3a80-5182-4bb9-bf1a9a2d5ca7","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_db52e2d3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_kv_secret_backend_v2
  resource: vault_kv_secret_backend_v2.versioned
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/versioned/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4220e8e3-d9a4-d006-062a-32c1dbfed3a8","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":false,"delete_version_after":"24h0m0s","max_versions":5},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_transit_secret_backend_key
  resource: vault_transit_secret_backend_key.orders
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/transit/keys/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6a1d4f79-85b0-d423-146c-40bd20217fda","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_plaintext_backup":false,"auto_rotate_period":3600,"deletion_allowed":true,"derived":false,"exportable":false,"imported_key":false,"keys":{"1":1799173876},"latest_version":1,"min_available_version":0,"min_decryption_version":1,"min_encryption_version":0,"name":"orders","supports_decryption":true,"supports_derivation":true,"supports_encryption":true,"supports_signing":false,"type":"aes256-gcm96"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"transit"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_quota_rate_limit
  resource: vault_quota_rate_limit.plain
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/quotas/rate-limit/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"54ff7b80-af35-3a35-768a-50a794672bbc","lease_id":"","renewable":false,"lease_duration":0,"data":{"block_interval":0,"group_by":"ip","inheritable":false,"interval":1,"name":"plain","path":"plain/","rate":1000,"role":"","secondary_rate":0,"type":"rate-limit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/quotas/rate-limit/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"898a7779-87fe-6d6f-842b-dbdb2797f043","lease_id":"","renewable":false,"lease_duration":0,"data":{"block_interval":0,"group_by":"ip","inheritable":false,"interval":1,"name":"plain","path":"plain/","rate":1000,"role":"","secondary_rate":0,"type":"rate-limit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_kv_secret
  resource: vault_kv_secret.search
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/plain/search
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9fa50319-1beb-2624-2455-d154df31cd98","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"phrase":"Redac-ted04x-xxxxxx-xxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_generic_secret
  resource: vault_generic_secret.mail
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/internal/ui/mounts/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8e7918e7-aa82-ec11-0b46-8fc91ede11ef","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_db52e2d3","config":{"default_lease_ttl":2764800,"force_no_cache":false,"max_lease_ttl":2764800},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"path":"plain/","plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":""}
    - request:
        method: GET
        url: https://vault.test/v1/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"501bd2c6-e459-4944-b84b-adba83bd5ac0","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"phrase":"Redac-ted-03xx-xxxxxx-xxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_kv_secret_v2
  resource: vault_kv_secret_v2.database
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/versioned/data/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"dac29fe7-5389-f439-5e7e-21079c269456","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"login":"Redac-ted05xxx-xxxxx-xxxx","phrase":"Redac-ted06-xxxxxx-xxxx"},"metadata":{"created_time":"2027-01-05T18:31:16.162559009Z","custom_metadata":{"owner":"shop"},"deletion_time":"2027-01-06T18:31:16.162559009Z","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - request:
        method: GET
        url: https://vault.test/v1/versioned/metadata/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2793057c-b1f6-2cc6-52d8-5ff6d5832ef7","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":false,"created_time":"2027-01-05T18:31:16.162559009Z","current_version":1,"custom_metadata":{"owner":"shop"},"delete_version_after":"0s","last_updated_by":{"actor":"token-terraform","operation":"create","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"max_versions":3,"oldest_version":0,"updated_time":"2027-01-05T18:31:16.162559009Z","versions":{"1":{"created_by":{"actor":"token-terraform","operation":"create","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"created_time":"2027-01-05T18:31:16.162559009Z","deleted_by":null,"deletion_time":"2027-01-06T18:31:16.162559009Z","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.transit
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e541aa69-ee79-3b64-51fd-bedf5c0f48bf","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4b5819a2-a02a-43af-2d27-c6ed954aa1a5","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted012xxxxxxxxxxxxx","accessor":"dcgcM5xvpFuF9EytMZu5v3lV","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/transit
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_plugin_version":"v1.21.4+builtin.vault","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"","external_entropy_access":false,"options":{},"uuid":"a9788f49-04a2-0283-9bd4-750231f3393e","plugin_version":"","running_sha256":"","deprecation_status":"supported","type":"transit","accessor":"transit_160cce8c","local":false,"seal_wrap":false,"request_id":"fd72642d-4377-de16-0148-736187812e59","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"transit_160cce8c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"transit","uuid":"a9788f49-04a2-0283-9bd4-750231f3393e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_password_policy
  resource: vault_password_policy.long
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/password/long
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d5f7c8c4-e431-92b7-6ee1-9553f82e65fc","lease_id":"","renewable":false,"lease_duration":0,"data":{"policy":"length = 24\nrule \"charset\" {\n  charset = \"abcdefghijklmnop0123456789\"\n}\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/seal-status
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_audit_request_header
  resource: vault_audit_request_header.trace
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/auditing/request-headers/X-Trace-Id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"X-Trace-Id":{"hmac":false},"request_id":"40f578e9-d694-7466-1571-962aa72704b3","lease_id":"","renewable":false,"lease_duration":0,"data":{"X-Trace-Id":{"hmac":false}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/auditing/request-headers/X-Trace-Id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"X-Trace-Id":{"hmac":false},"request_id":"69b622cd-76be-54b5-cac5-27cead069b56","lease_id":"","renewable":false,"lease_duration":0,"data":{"X-Trace-Id":{"hmac":false}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.versioned
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/versioned
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"kv","description":"Secrets","local":false,"options":{"version":"2"},"uuid":"d88cc26a-afb2-7d2e-c55f-0af0dbf8dfa4","plugin_version":"","running_plugin_version":"v0.25.0+builtin","accessor":"kv_c20147db","seal_wrap":false,"external_entropy_access":false,"running_sha256":"","deprecation_status":"supported","config":{"audit_non_hmac_response_keys":["version","created_time"],"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"request_id":"2ac2bc92-3e33-97d0-8aa1-6968c6106a66","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_c20147db","config":{"audit_non_hmac_response_keys":["version","created_time"],"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"Secrets","external_entropy_access":false,"local":false,"options":{"version":"2"},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"d88cc26a-afb2-7d2e-c55f-0af0dbf8dfa4"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_generic_endpoint
  resource: vault_generic_endpoint.browsers
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/cors
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"enabled":true,"allowed_origins":["https://r.edacted.xbx","https://r.edacted.xcx"],"allowed_headers":["Content-Type","X-Requested-With","X-Vault-AWS-IAM-Server-ID","X-Vault-MFA","X-Vault-No-Request-Forwarding","X-Vault-Wrap-Format","X-Vault-Wrap-TTL","X-Vault-Policy-Override","Authorization","X-Vault-Token"],"request_id":"d5ca3755-1a41-9469-c32f-6491edadcc52","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_headers":["Content-Type","X-Requested-With","X-Vault-AWS-IAM-Server-ID","X-Vault-MFA","X-Vault-No-Request-Forwarding","X-Vault-Wrap-Format","X-Vault-Wrap-TTL","X-Vault-Policy-Override","Authorization","X-Vault-Token"],"allowed_origins":["https://r.edacted.xbx","https://r.edacted.xcx"],"enabled":true},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/acl/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"87a1c436-8ba0-cc21-25a9-09666dd7981d","lease_id":"","renewable":false,"lease_duration":0,"data":{"name":"reader","policy":"{\"path\":{\"plain/*\":{\"capabilities\":[\"read\"]}}}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.plain
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"external_entropy_access":false,"uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2","plugin_version":"","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"","accessor":"kv_db52e2d3","local":false,"seal_wrap":false,"options":{},"running_plugin_version":"v0.25.0+builtin","deprecation_status":"supported","type":"kv","request_id":"6146ff1e-439f-5234-2e2d-8baa815411c8","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_db52e2d3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_audit
  resource: vault_audit.discard
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/audit
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"file/":{"description":"","local":false,"options":{"file_path":"discard"},"path":"file/","type":"file"},"request_id":"0f3df403-a4f9-d9bf-b6fc-83b940ba242f","lease_id":"","renewable":false,"lease_duration":0,"data":{"file/":{"description":"","local":false,"options":{"file_path":"discard"},"path":"file/","type":"file"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_transit_secret_backend_key
  resource: vault_transit_secret_backend_key.orders
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/transit/keys/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"47475a41-a87b-835e-3241-5e1f005da2e1","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_plaintext_backup":false,"auto_rotate_period":3600,"deletion_allowed":true,"derived":false,"exportable":false,"imported_key":false,"keys":{"1":1799173876},"latest_version":1,"min_available_version":0,"min_decryption_version":1,"min_encryption_version":0,"name":"orders","supports_decryption":true,"supports_derivation":true,"supports_encryption":true,"supports_signing":false,"type":"aes256-gcm96"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"transit"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_kv_secret_backend_v2
  resource: vault_kv_secret_backend_v2.versioned
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/versioned/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0d730eb3-0eb3-9f55-0d9a-48727e5f838e","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":false,"delete_version_after":"24h0m0s","max_versions":5},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_kv_secret
  resource: vault_kv_secret.search
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/plain/search
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"914cb5f4-12c3-c722-175b-b59fb1aca4f6","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"phrase":"Redac-ted04x-xxxxxx-xxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_quota_rate_limit
  resource: vault_quota_rate_limit.plain
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/quotas/rate-limit/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"32cace5c-c89d-4838-a25e-de31fe0e45fc","lease_id":"","renewable":false,"lease_duration":0,"data":{"block_interval":0,"group_by":"ip","inheritable":false,"interval":1,"name":"plain","path":"plain/","rate":1000,"role":"","secondary_rate":0,"type":"rate-limit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/quotas/rate-limit/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1ebb90f0-7311-43a0-f7b3-e9c6164e4386","lease_id":"","renewable":false,"lease_duration":0,"data":{"block_interval":0,"group_by":"ip","inheritable":false,"interval":1,"name":"plain","path":"plain/","rate":1000,"role":"","secondary_rate":0,"type":"rate-limit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_generic_secret
  resource: vault_generic_secret.mail
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/internal/ui/mounts/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ee6bd682-453d-9401-7d7a-29281db7ee25","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_db52e2d3","config":{"default_lease_ttl":2764800,"force_no_cache":false,"max_lease_ttl":2764800},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"path":"plain/","plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":""}
    - request:
        method: GET
        url: https://vault.test/v1/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"052562cd-cc93-b940-24e1-11f2cd676434","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"phrase":"Redac-ted-03xx-xxxxxx-xxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_kv_secret_v2
  resource: vault_kv_secret_v2.database
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/versioned/data/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"95141aee-2833-8574-3d2a-155feba026dd","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"login":"Redac-ted05xxx-xxxxx-xxxx","phrase":"Redac-ted06-xxxxxx-xxxx"},"metadata":{"created_time":"2027-01-05T18:31:16.162559009Z","custom_metadata":{"owner":"shop"},"deletion_time":"2027-01-06T18:31:16.162559009Z","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - request:
        method: GET
        url: https://vault.test/v1/versioned/metadata/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"46c374be-38ed-30e6-d329-7baae380e93b","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":false,"created_time":"2027-01-05T18:31:16.162559009Z","current_version":1,"custom_metadata":{"owner":"shop"},"delete_version_after":"0s","last_updated_by":{"actor":"token-terraform","operation":"create","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"max_versions":3,"oldest_version":0,"updated_time":"2027-01-05T18:31:16.162559009Z","versions":{"1":{"created_by":{"actor":"token-terraform","operation":"create","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"created_time":"2027-01-05T18:31:16.162559009Z","deleted_by":null,"deletion_time":"2027-01-06T18:31:16.162559009Z","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_mount
  resource: vault_mount.versioned
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"fa66cc74-fce2-b365-06d4-9e178d7af882","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6e0059a0-a810-fcd3-90d0-df762991d3ac","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted013xxxxxxxxxxxxx","accessor":"Ylqd0GtC82k6BHD2Oy8MvlAv","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/seal-status
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/versioned/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
        body: |-
          {"default_lease_ttl":"0s","description":"Versioned secrets","max_lease_ttl":"0s","options":{"version":"2"}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/versioned
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_sha256":"","deprecation_status":"supported","type":"kv","description":"Versioned secrets","external_entropy_access":false,"running_plugin_version":"v0.25.0+builtin","config":{"audit_non_hmac_response_keys":["version","created_time"],"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"accessor":"kv_c20147db","local":false,"seal_wrap":false,"options":{"version":"2"},"uuid":"d88cc26a-afb2-7d2e-c55f-0af0dbf8dfa4","plugin_version":"","request_id":"ccffdc6a-ecb6-dde1-3b32-4888db7604f8","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_c20147db","config":{"audit_non_hmac_response_keys":["version","created_time"],"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"Versioned secrets","external_entropy_access":false,"local":false,"options":{"version":"2"},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"d88cc26a-afb2-7d2e-c55f-0af0dbf8dfa4"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/sys/policies/acl/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
        body: |-
          {"policy":"{\"path\":{\"plain/*\":{\"capabilities\":[\"read\",\"list\"]}}}"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/acl/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f75eedf7-ea52-172b-0c40-ebb6cf06d15e","lease_id":"","renewable":false,"lease_duration":0,"data":{"name":"reader","policy":"{\"path\":{\"plain/*\":{\"capabilities\":[\"read\",\"list\"]}}}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_password_policy
  resource: vault_password_policy.long
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/sys/policies/password/long
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
        body: |-
          {"policy":"length = 32\nrule \"charset\" {\n  charset = \"abcdefghijklmnop0123456789\"\n}\n"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_audit_request_header
  resource: vault_audit_request_header.trace
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/sys/config/auditing/request-headers/X-Trace-Id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
        body: |-
          {"hmac":true}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/auditing/request-headers/X-Trace-Id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"X-Trace-Id":{"hmac":true},"request_id":"b04d1795-f1b5-485b-797d-73bcbf449163","lease_id":"","renewable":false,"lease_duration":0,"data":{"X-Trace-Id":{"hmac":true}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_transit_secret_backend_key
  resource: vault_transit_secret_backend_key.orders
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/transit/keys/orders/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
        body: |-
          {"allow_plaintext_backup":false,"auto_rotate_period":7200,"deletion_allowed":true,"exportable":false,"min_decryption_version":1,"min_encryption_version":0}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0b8e153b-1ab2-ffeb-3882-e5a9f6fffb8d","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_plaintext_backup":false,"auto_rotate_period":7200,"deletion_allowed":true,"derived":false,"exportable":false,"imported_key":false,"keys":{"1":1799173876},"latest_version":1,"min_available_version":0,"min_decryption_version":1,"min_encryption_version":0,"name":"orders","supports_decryption":true,"supports_derivation":true,"supports_encryption":true,"supports_signing":false,"type":"aes256-gcm96"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"transit"}
    - request:
        method: GET
        url: https://vault.test/v1/transit/keys/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b82e6984-41ff-4c78-a45e-33920d20b2d4","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_plaintext_backup":false,"auto_rotate_period":7200,"deletion_allowed":true,"derived":false,"exportable":false,"imported_key":false,"keys":{"1":1799173876},"latest_version":1,"min_available_version":0,"min_decryption_version":1,"min_encryption_version":0,"name":"orders","supports_decryption":true,"supports_derivation":true,"supports_encryption":true,"supports_signing":false,"type":"aes256-gcm96"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"transit"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_quota_rate_limit
  resource: vault_quota_rate_limit.plain
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/sys/quotas/rate-limit/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
        body: |-
          {"group_by":"ip","interval":1,"path":"plain/","rate":2000}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/quotas/rate-limit/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2aba7617-b4eb-5ec9-5545-08ad910d6bcb","lease_id":"","renewable":false,"lease_duration":0,"data":{"block_interval":0,"group_by":"ip","inheritable":false,"interval":1,"name":"plain","path":"plain/","rate":2000,"role":"","secondary_rate":0,"type":"rate-limit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_generic_secret
  resource: vault_generic_secret.mail
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/internal/ui/mounts/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"868781c1-917d-56ed-bb17-8897509a64a1","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_db52e2d3","config":{"default_lease_ttl":2764800,"force_no_cache":false,"max_lease_ttl":2764800},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"path":"plain/","plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":""}
    - request:
        method: PUT
        url: https://vault.test/v1/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
        body: |-
          {"phrase":"Redac-ted-07xx-xxxxxx-xxxx"}
        varies:
          - '$.phrase'
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/internal/ui/mounts/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1d66a532-96dd-3e02-58a9-7c2b1a9b39c1","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_db52e2d3","config":{"default_lease_ttl":2764800,"force_no_cache":false,"max_lease_ttl":2764800},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"path":"plain/","plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":""}
    - request:
        method: GET
        url: https://vault.test/v1/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ddcee6ae-e374-d2e8-96e3-a3baef6c87c0","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"phrase":"Redac-ted-07xx-xxxxxx-xxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_kv_secret_backend_v2
  resource: vault_kv_secret_backend_v2.versioned
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/versioned/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
        body: |-
          {"cas_required":false,"delete_version_after":86400,"max_versions":10}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/versioned/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9fb45551-b0d4-f164-2567-2555afca103a","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":false,"delete_version_after":"24h0m0s","max_versions":10},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_kv_secret_v2
  resource: vault_kv_secret_v2.database
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/versioned/data/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
        body: |-
          {"cas":0,"data":{"login":"Redac-ted05xxx-xxxxx-xxxx","phrase":"Redac-ted08x-xxxxxx-xxxx"},"options":{}}
        varies:
          - '$.data.phrase'
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"cce70894-ac84-71b8-7f23-c0809127c774","lease_id":"","renewable":false,"lease_duration":0,"data":{"created_time":"2027-01-05T18:31:18.963175803Z","custom_metadata":{"owner":"shop"},"deletion_time":"2027-01-06T18:31:18.963175803Z","destroyed":false,"version":2},"wrap_info":null,"warnings":["Endpoint ignored these unrecognized parameters: [cas]"],"auth":null,"mount_type":"kv"}
    - request:
        method: PUT
        url: https://vault.test/v1/versioned/metadata/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
        body: |-
          {"custom_metadata":{"owner":"shop"},"max_versions":3}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/versioned/data/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"684cd0a7-3227-0507-5072-7386960e9f9d","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"login":"Redac-ted05xxx-xxxxx-xxxx","phrase":"Redac-ted08x-xxxxxx-xxxx"},"metadata":{"created_time":"2027-01-05T18:31:18.963175803Z","custom_metadata":{"owner":"shop"},"deletion_time":"2027-01-06T18:31:18.963175803Z","destroyed":false,"version":2}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - request:
        method: GET
        url: https://vault.test/v1/versioned/metadata/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ebef7a5a-1dfd-d6ac-77c1-486e751b13f0","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":false,"created_time":"2027-01-05T18:31:16.162559009Z","current_version":2,"custom_metadata":{"owner":"shop"},"delete_version_after":"0s","last_updated_by":{"actor":"token-terraform","operation":"update","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"max_versions":3,"oldest_version":0,"updated_time":"2027-01-05T18:31:18.963175803Z","versions":{"1":{"created_by":{"actor":"token-terraform","operation":"create","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"created_time":"2027-01-05T18:31:16.162559009Z","deleted_by":null,"deletion_time":"2027-01-06T18:31:16.162559009Z","destroyed":false},"2":{"created_by":{"actor":"token-terraform","operation":"update","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"created_time":"2027-01-05T18:31:18.963175803Z","deleted_by":null,"deletion_time":"2027-01-06T18:31:18.963175803Z","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.plain
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b147a80b-b909-f30c-4197-6b0dc02da9ba","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d68404b8-fe1b-e77f-6385-3ad38ddb3e8a","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted014xxxxxxxxxxxxx","accessor":"PqwXuuL5qKYhIPKTS5FuwxSj","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"","accessor":"kv_db52e2d3","local":false,"seal_wrap":false,"external_entropy_access":false,"options":{},"uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2","running_plugin_version":"v0.25.0+builtin","type":"kv","plugin_version":"","running_sha256":"","request_id":"9814903a-3ac5-4cc2-80e2-9814b0edac31","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_db52e2d3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_generic_endpoint
  resource: vault_generic_endpoint.browsers
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/cors
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"enabled":true,"allowed_origins":["https://r.edacted.xbx","https://r.edacted.xcx"],"allowed_headers":["Content-Type","X-Requested-With","X-Vault-AWS-IAM-Server-ID","X-Vault-MFA","X-Vault-No-Request-Forwarding","X-Vault-Wrap-Format","X-Vault-Wrap-TTL","X-Vault-Policy-Override","Authorization","X-Vault-Token"],"request_id":"bb2c166e-46a3-c746-cbc8-485f293ccdf8","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_headers":["Content-Type","X-Requested-With","X-Vault-AWS-IAM-Server-ID","X-Vault-MFA","X-Vault-No-Request-Forwarding","X-Vault-Wrap-Format","X-Vault-Wrap-TTL","X-Vault-Policy-Override","Authorization","X-Vault-Token"],"allowed_origins":["https://r.edacted.xbx","https://r.edacted.xcx"],"enabled":true},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_audit
  resource: vault_audit.discard
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/audit
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"file/":{"description":"","local":false,"options":{"file_path":"discard"},"path":"file/","type":"file"},"request_id":"086f56bd-0554-2e06-0183-bd38d82323b1","lease_id":"","renewable":false,"lease_duration":0,"data":{"file/":{"description":"","local":false,"options":{"file_path":"discard"},"path":"file/","type":"file"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_audit_request_header
  resource: vault_audit_request_header.trace
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/auditing/request-headers/X-Trace-Id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"X-Trace-Id":{"hmac":true},"request_id":"f029d37c-9ef7-f1dd-8e7f-97b8d114dac9","lease_id":"","renewable":false,"lease_duration":0,"data":{"X-Trace-Id":{"hmac":true}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/auditing/request-headers/X-Trace-Id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"X-Trace-Id":{"hmac":true},"request_id":"61775e51-1a78-f9a2-10a1-8a9f10fd4430","lease_id":"","renewable":false,"lease_duration":0,"data":{"X-Trace-Id":{"hmac":true}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_password_policy
  resource: vault_password_policy.long
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/password/long
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e3cdf305-432b-110d-2390-c3c0dfa81376","lease_id":"","renewable":false,"lease_duration":0,"data":{"policy":"length = 32\nrule \"charset\" {\n  charset = \"abcdefghijklmnop0123456789\"\n}\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/seal-status
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.versioned
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/versioned
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"config":{"audit_non_hmac_response_keys":["version","created_time"],"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"accessor":"kv_c20147db","external_entropy_access":false,"options":{"version":"2"},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","type":"kv","description":"Versioned secrets","local":false,"seal_wrap":false,"uuid":"d88cc26a-afb2-7d2e-c55f-0af0dbf8dfa4","running_sha256":"","deprecation_status":"supported","request_id":"26d628d3-e2c8-3a63-d8ab-2cc8c7c518e0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_c20147db","config":{"audit_non_hmac_response_keys":["version","created_time"],"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"Versioned secrets","external_entropy_access":false,"local":false,"options":{"version":"2"},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"d88cc26a-afb2-7d2e-c55f-0af0dbf8dfa4"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/acl/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1292cfac-81f0-83b6-2114-bc3d9d38729e","lease_id":"","renewable":false,"lease_duration":0,"data":{"name":"reader","policy":"{\"path\":{\"plain/*\":{\"capabilities\":[\"read\",\"list\"]}}}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.transit
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/transit
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"local":false,"seal_wrap":false,"uuid":"a9788f49-04a2-0283-9bd4-750231f3393e","running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"","accessor":"transit_160cce8c","external_entropy_access":false,"options":{},"plugin_version":"","running_sha256":"","type":"transit","request_id":"fd2490de-1d12-d41d-1ea0-59b00eb145dd","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"transit_160cce8c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"transit","uuid":"a9788f49-04a2-0283-9bd4-750231f3393e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_quota_rate_limit
  resource: vault_quota_rate_limit.plain
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/quotas/rate-limit/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a1d83ad2-5ec5-5c33-3640-0cc0993cb737","lease_id":"","renewable":false,"lease_duration":0,"data":{"block_interval":0,"group_by":"ip","inheritable":false,"interval":1,"name":"plain","path":"plain/","rate":2000,"role":"","secondary_rate":0,"type":"rate-limit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/quotas/rate-limit/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d98a326c-50dd-d259-58a3-654b13618f3b","lease_id":"","renewable":false,"lease_duration":0,"data":{"block_interval":0,"group_by":"ip","inheritable":false,"interval":1,"name":"plain","path":"plain/","rate":2000,"role":"","secondary_rate":0,"type":"rate-limit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_generic_secret
  resource: vault_generic_secret.mail
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/internal/ui/mounts/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"64d0f74a-1d7a-dbf7-1b13-343641bbd7f5","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_db52e2d3","config":{"default_lease_ttl":2764800,"force_no_cache":false,"max_lease_ttl":2764800},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"path":"plain/","plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":""}
    - request:
        method: GET
        url: https://vault.test/v1/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f2056ac8-d016-9814-d0e1-ea74245d56ed","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"phrase":"Redac-ted-07xx-xxxxxx-xxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_kv_secret
  resource: vault_kv_secret.search
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/plain/search
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"05d642c5-1a66-9c65-dd7d-3145d4af8ef0","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"phrase":"Redac-ted04x-xxxxxx-xxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_kv_secret_backend_v2
  resource: vault_kv_secret_backend_v2.versioned
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/versioned/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e645c52f-16e3-d4e5-3bf8-f571f8ed6980","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":false,"delete_version_after":"24h0m0s","max_versions":10},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_transit_secret_backend_key
  resource: vault_transit_secret_backend_key.orders
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/transit/keys/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"de85c63e-fd37-aee7-ee82-b5652dd10d80","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_plaintext_backup":false,"auto_rotate_period":7200,"deletion_allowed":true,"derived":false,"exportable":false,"imported_key":false,"keys":{"1":1799173876},"latest_version":1,"min_available_version":0,"min_decryption_version":1,"min_encryption_version":0,"name":"orders","supports_decryption":true,"supports_derivation":true,"supports_encryption":true,"supports_signing":false,"type":"aes256-gcm96"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"transit"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_kv_secret_v2
  resource: vault_kv_secret_v2.database
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/versioned/data/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4bbdf168-5bdb-944c-790a-57dbdd7f53a9","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"login":"Redac-ted05xxx-xxxxx-xxxx","phrase":"Redac-ted08x-xxxxxx-xxxx"},"metadata":{"created_time":"2027-01-05T18:31:18.963175803Z","custom_metadata":{"owner":"shop"},"deletion_time":"2027-01-06T18:31:18.963175803Z","destroyed":false,"version":2}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - request:
        method: GET
        url: https://vault.test/v1/versioned/metadata/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f6222e91-a7a2-9cfc-0207-85ab746ea0c8","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":false,"created_time":"2027-01-05T18:31:16.162559009Z","current_version":2,"custom_metadata":{"owner":"shop"},"delete_version_after":"0s","last_updated_by":{"actor":"token-terraform","operation":"update","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"max_versions":3,"oldest_version":0,"updated_time":"2027-01-05T18:31:18.963175803Z","versions":{"1":{"created_by":{"actor":"token-terraform","operation":"create","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"created_time":"2027-01-05T18:31:16.162559009Z","deleted_by":null,"deletion_time":"2027-01-06T18:31:16.162559009Z","destroyed":false},"2":{"created_by":{"actor":"token-terraform","operation":"update","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"created_time":"2027-01-05T18:31:18.963175803Z","deleted_by":null,"deletion_time":"2027-01-06T18:31:18.963175803Z","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: adopt/import
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.versioned
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"11a23fa2-31fb-efe0-7628-33092f6d257a","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9793567f-fccb-90ee-3f60-0c2c7fed20b7","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted015xxxxxxxxxxxxx","accessor":"L14uEsb6MPV9w6yaIxCg1h7M","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/versioned
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted015xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"kv","local":false,"seal_wrap":false,"external_entropy_access":false,"options":{"version":"2"},"plugin_version":"","config":{"audit_non_hmac_response_keys":["version","created_time"],"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"Versioned secrets","accessor":"kv_c20147db","uuid":"d88cc26a-afb2-7d2e-c55f-0af0dbf8dfa4","running_plugin_version":"v0.25.0+builtin","running_sha256":"","deprecation_status":"supported","request_id":"a4ded2a2-45be-c809-f426-eb94791fbd01","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_c20147db","config":{"audit_non_hmac_response_keys":["version","created_time"],"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"Versioned secrets","external_entropy_access":false,"local":false,"options":{"version":"2"},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"d88cc26a-afb2-7d2e-c55f-0af0dbf8dfa4"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: adopt/import
  client: hashicorp/vault
  action: read
  type: vault_kv_secret_backend_v2
  resource: vault_kv_secret_backend_v2.versioned
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/versioned/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted015xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1a0e6028-b126-3b0b-7239-85462856a825","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":false,"delete_version_after":"24h0m0s","max_versions":10},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: adopt/import
  client: hashicorp/vault
  action: import
  type: vault_kv_secret_v2
  resource: vault_kv_secret_v2.database
  result: '{"state":{"cas":null,"custom_metadata":[],"data":null,"data_json":null,"data_json_wo":null,"data_json_wo_version":null,"delete_all_versions":null,"disable_read":null,"id":"versioned/data/database","metadata":null,"mount":null,"name":null,"namespace":null,"options":null,"path":null}}'
- phase: adopt/import
  client: hashicorp/vault
  action: read
  type: vault_kv_secret_v2
  resource: vault_kv_secret_v2.database
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/versioned/data/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted015xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"62160170-db2a-2436-7565-2e51a4a9dc5d","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"login":"Redac-ted05xxx-xxxxx-xxxx","phrase":"Redac-ted08x-xxxxxx-xxxx"},"metadata":{"created_time":"2027-01-05T18:31:18.963175803Z","custom_metadata":{"owner":"shop"},"deletion_time":"2027-01-06T18:31:18.963175803Z","destroyed":false,"version":2}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - request:
        method: GET
        url: https://vault.test/v1/versioned/metadata/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted015xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"734ff796-0454-13ea-a7f3-7f7632422083","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":false,"created_time":"2027-01-05T18:31:16.162559009Z","current_version":2,"custom_metadata":{"owner":"shop"},"delete_version_after":"0s","last_updated_by":{"actor":"token-terraform","operation":"update","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"max_versions":3,"oldest_version":0,"updated_time":"2027-01-05T18:31:18.963175803Z","versions":{"1":{"created_by":{"actor":"token-terraform","operation":"create","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"created_time":"2027-01-05T18:31:16.162559009Z","deleted_by":null,"deletion_time":"2027-01-06T18:31:16.162559009Z","destroyed":false},"2":{"created_by":{"actor":"token-terraform","operation":"update","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"created_time":"2027-01-05T18:31:18.963175803Z","deleted_by":null,"deletion_time":"2027-01-06T18:31:18.963175803Z","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"19d1af83-d020-0d53-a5fc-ee8bf79df9f6","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ce98addd-c486-20e8-07ff-d995944db79f","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted016xxxxxxxxxxxxx","accessor":"jK7dy7CdCZOe77LpiKjOFE7B","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/acl/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"808263ab-e3ad-fc44-7c41-6362bf8f4f69","lease_id":"","renewable":false,"lease_duration":0,"data":{"name":"reader","policy":"{\"path\":{\"plain/*\":{\"capabilities\":[\"read\",\"list\"]}}}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_audit_request_header
  resource: vault_audit_request_header.trace
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/auditing/request-headers/X-Trace-Id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"X-Trace-Id":{"hmac":true},"request_id":"aaf133e2-dcae-84d7-f0e9-7397278c4145","lease_id":"","renewable":false,"lease_duration":0,"data":{"X-Trace-Id":{"hmac":true}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/auditing/request-headers/X-Trace-Id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"X-Trace-Id":{"hmac":true},"request_id":"cc9d42ce-b300-ebc7-fd59-76bc7141e83f","lease_id":"","renewable":false,"lease_duration":0,"data":{"X-Trace-Id":{"hmac":true}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_password_policy
  resource: vault_password_policy.long
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/password/long
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"04826700-d988-7384-bf49-640bad72252b","lease_id":"","renewable":false,"lease_duration":0,"data":{"policy":"length = 32\nrule \"charset\" {\n  charset = \"abcdefghijklmnop0123456789\"\n}\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/seal-status
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.plain
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"local":false,"options":{},"uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"seal_wrap":false,"external_entropy_access":false,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","deprecation_status":"supported","type":"kv","description":"","accessor":"kv_db52e2d3","request_id":"fb11481a-8d0b-1547-9dde-82fb61b9aeb2","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_db52e2d3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_generic_endpoint
  resource: vault_generic_endpoint.browsers
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/cors
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"enabled":true,"allowed_origins":["https://r.edacted.xbx","https://r.edacted.xcx"],"allowed_headers":["Content-Type","X-Requested-With","X-Vault-AWS-IAM-Server-ID","X-Vault-MFA","X-Vault-No-Request-Forwarding","X-Vault-Wrap-Format","X-Vault-Wrap-TTL","X-Vault-Policy-Override","Authorization","X-Vault-Token"],"request_id":"d72a9e89-3003-2a9c-5d36-e575f9773b10","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_headers":["Content-Type","X-Requested-With","X-Vault-AWS-IAM-Server-ID","X-Vault-MFA","X-Vault-No-Request-Forwarding","X-Vault-Wrap-Format","X-Vault-Wrap-TTL","X-Vault-Policy-Override","Authorization","X-Vault-Token"],"allowed_origins":["https://r.edacted.xbx","https://r.edacted.xcx"],"enabled":true},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.transit
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/transit
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"external_entropy_access":false,"running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"","local":false,"options":{},"uuid":"a9788f49-04a2-0283-9bd4-750231f3393e","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","type":"transit","accessor":"transit_160cce8c","seal_wrap":false,"request_id":"812c5e0a-af17-fae5-cb9e-026b892aa4ba","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"transit_160cce8c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"transit","uuid":"a9788f49-04a2-0283-9bd4-750231f3393e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_audit
  resource: vault_audit.discard
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/audit
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"file/":{"description":"","local":false,"options":{"file_path":"discard"},"path":"file/","type":"file"},"request_id":"08825fab-9067-37ba-6f49-33e38dfbf767","lease_id":"","renewable":false,"lease_duration":0,"data":{"file/":{"description":"","local":false,"options":{"file_path":"discard"},"path":"file/","type":"file"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.versioned
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/versioned
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"external_entropy_access":false,"plugin_version":"","running_sha256":"","deprecation_status":"supported","local":false,"options":{"version":"2"},"uuid":"d88cc26a-afb2-7d2e-c55f-0af0dbf8dfa4","running_plugin_version":"v0.25.0+builtin","config":{"audit_non_hmac_response_keys":["version","created_time"],"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"kv","description":"Versioned secrets","accessor":"kv_c20147db","seal_wrap":false,"request_id":"afa67123-83f4-e2c8-c4fe-7aaef149820b","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_c20147db","config":{"audit_non_hmac_response_keys":["version","created_time"],"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"Versioned secrets","external_entropy_access":false,"local":false,"options":{"version":"2"},"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"d88cc26a-afb2-7d2e-c55f-0af0dbf8dfa4"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_kv_secret
  resource: vault_kv_secret.search
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/plain/search
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5cd79371-2fae-351b-675b-58c88e117252","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"phrase":"Redac-ted04x-xxxxxx-xxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_generic_secret
  resource: vault_generic_secret.mail
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/internal/ui/mounts/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"495b79f0-e4f9-7917-6f6e-2691a97ee675","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_db52e2d3","config":{"default_lease_ttl":2764800,"force_no_cache":false,"max_lease_ttl":2764800},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"path":"plain/","plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":""}
    - request:
        method: GET
        url: https://vault.test/v1/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"62c3828c-3696-f9c3-30d9-31935aed2f68","lease_id":"","renewable":false,"lease_duration":2764800,"data":{"phrase":"Redac-ted-07xx-xxxxxx-xxxx"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_quota_rate_limit
  resource: vault_quota_rate_limit.plain
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/quotas/rate-limit/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"514550e8-2d2e-5a39-fbc1-35218548f31b","lease_id":"","renewable":false,"lease_duration":0,"data":{"block_interval":0,"group_by":"ip","inheritable":false,"interval":1,"name":"plain","path":"plain/","rate":2000,"role":"","secondary_rate":0,"type":"rate-limit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/quotas/rate-limit/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f5fb75f9-a3a9-2acf-c84d-b27961e6c9cd","lease_id":"","renewable":false,"lease_duration":0,"data":{"block_interval":0,"group_by":"ip","inheritable":false,"interval":1,"name":"plain","path":"plain/","rate":2000,"role":"","secondary_rate":0,"type":"rate-limit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_transit_secret_backend_key
  resource: vault_transit_secret_backend_key.orders
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/transit/keys/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0dad9f18-e594-1421-b3d6-b993506c39b1","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_plaintext_backup":false,"auto_rotate_period":7200,"deletion_allowed":true,"derived":false,"exportable":false,"imported_key":false,"keys":{"1":1799173876},"latest_version":1,"min_available_version":0,"min_decryption_version":1,"min_encryption_version":0,"name":"orders","supports_decryption":true,"supports_derivation":true,"supports_encryption":true,"supports_signing":false,"type":"aes256-gcm96"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"transit"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_kv_secret_backend_v2
  resource: vault_kv_secret_backend_v2.versioned
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/versioned/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5fce2845-0191-7e49-2fbf-a7378d89da65","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":false,"delete_version_after":"24h0m0s","max_versions":10},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_kv_secret_v2
  resource: vault_kv_secret_v2.database
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/versioned/data/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"cbf7bf09-e158-e2ff-4db7-060b8e01f039","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"login":"Redac-ted05xxx-xxxxx-xxxx","phrase":"Redac-ted08x-xxxxxx-xxxx"},"metadata":{"created_time":"2027-01-05T18:31:18.963175803Z","custom_metadata":{"owner":"shop"},"deletion_time":"2027-01-06T18:31:18.963175803Z","destroyed":false,"version":2}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - request:
        method: GET
        url: https://vault.test/v1/versioned/metadata/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b5a61e26-b725-3ae7-c720-251f8df47de5","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":false,"created_time":"2027-01-05T18:31:16.162559009Z","current_version":2,"custom_metadata":{"owner":"shop"},"delete_version_after":"0s","last_updated_by":{"actor":"token-terraform","operation":"update","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"max_versions":3,"oldest_version":0,"updated_time":"2027-01-05T18:31:18.963175803Z","versions":{"1":{"created_by":{"actor":"token-terraform","operation":"create","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"created_time":"2027-01-05T18:31:16.162559009Z","deleted_by":null,"deletion_time":"2027-01-06T18:31:16.162559009Z","destroyed":false},"2":{"created_by":{"actor":"token-terraform","operation":"update","client_id":"0DHqvq2D77kL2/JTPSZkTMJbkFVmUu0TzMi0jiXcFy8="},"created_time":"2027-01-05T18:31:18.963175803Z","deleted_by":null,"deletion_time":"2027-01-06T18:31:18.963175803Z","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_audit_request_header
  resource: vault_audit_request_header.trace
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d24876a6-725c-5048-bc1a-a41e4afb9676","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a3c796bc-c665-f45e-b3db-3eb3650557d3","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted017xxxxxxxxxxxxx","accessor":"gBWmBOPOhwZnLUc3K6emnglI","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/config/auditing/request-headers/X-Trace-Id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted017xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_kv_secret_v2
  resource: vault_kv_secret_v2.database
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/versioned/data/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted017xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_quota_rate_limit
  resource: vault_quota_rate_limit.plain
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/quotas/rate-limit/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted017xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_generic_secret
  resource: vault_generic_secret.mail
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/internal/ui/mounts/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted017xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"405c3b46-09f4-2ffc-a419-34454cc0101f","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kv_db52e2d3","config":{"default_lease_ttl":2764800,"force_no_cache":false,"max_lease_ttl":2764800},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"path":"plain/","plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"kv","uuid":"ba46bc02-857c-7415-c9e4-c003bba89fe2"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":""}
    - request:
        method: DELETE
        url: https://vault.test/v1/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted017xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_audit
  resource: vault_audit.discard
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/audit/file
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted017xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/policies/acl/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted017xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_kv_secret
  resource: vault_kv_secret.search
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/plain/search
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted017xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_generic_endpoint
  resource: vault_generic_endpoint.browsers
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/config/cors
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted017xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_password_policy
  resource: vault_password_policy.long
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/policies/password/long
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted017xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_transit_secret_backend_key
  resource: vault_transit_secret_backend_key.orders
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/transit/keys/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted017xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_kv_secret_backend_v2
  resource: vault_kv_secret_backend_v2.versioned
  result: '{"state":null}'
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_mount
  resource: vault_mount.plain
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/mounts/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted017xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_mount
  resource: vault_mount.transit
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/mounts/transit
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted017xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_mount
  resource: vault_mount.versioned
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/mounts/versioned
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted017xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_audit_request_header
  resource: vault_audit_request_header.trace
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e90dcdfa-1575-bf86-539b-935711b0a987","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted09-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"56be16f7-185a-6980-c40e-8728a34442c8","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted018xxxxxxxxxxxxx","accessor":"Ob8SjTgtc7YuekZiJh8fKqKw","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/auditing/request-headers/X-Trace-Id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted018xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["Could not find header in config"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_policy
  resource: vault_policy.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/acl/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted018xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_password_policy
  resource: vault_password_policy.long
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/policies/password/long
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted018xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["1 error occurred:\n\t* policy does not exist\n\n"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.versioned
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/versioned
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted018xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at versioned/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_generic_endpoint
  resource: vault_generic_endpoint.browsers
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/config/cors
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted018xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"enabled":false,"request_id":"e37d9a6a-0aa2-a4b9-2584-82f4d7c21018","lease_id":"","renewable":false,"lease_duration":0,"data":{"enabled":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_audit
  resource: vault_audit.discard
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/audit
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted018xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ab1f74a2-8993-de9c-a1e4-90e86bd38044","lease_id":"","renewable":false,"lease_duration":0,"data":{},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.plain
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted018xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at plain/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.transit
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/transit
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted018xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at transit/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_kv_secret_backend_v2
  resource: vault_kv_secret_backend_v2.versioned
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/versioned/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted018xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"versioned/config\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_generic_secret
  resource: vault_generic_secret.mail
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/internal/ui/mounts/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted018xxxxxxxxxxxxx
      response:
        status: 403
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["preflight capability check returned 403, please ensure client's policies grant access to path \"plain/mail/\""]}
    - request:
        method: GET
        url: https://vault.test/v1/plain/mail
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted018xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"plain/mail\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_quota_rate_limit
  resource: vault_quota_rate_limit.plain
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/quotas/rate-limit/plain
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted018xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_kv_secret
  resource: vault_kv_secret.search
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/plain/search
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted018xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"plain/search\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_transit_secret_backend_key
  resource: vault_transit_secret_backend_key.orders
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/transit/keys/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted018xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"transit/keys/orders\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_kv_secret_v2
  resource: vault_kv_secret_v2.database
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/versioned/data/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted018xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"versioned/data/database\". route entry not found."]}
end: true
