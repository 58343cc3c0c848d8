version: 1
recorded: '2027-01-05T18:52:21Z'
setup:
  configuration: d546
  versions:
    hashicorp/vault: '5.9.0'
    terraform: '1.15.5'
  environment:
    VAULT_TOKEN: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
calls:
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_kubernetes_secret_backend
  resource: vault_kubernetes_secret_backend.cluster
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"22e7bf5f-daa1-04db-c657-96c06cecac36","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"cYbI2lgaHVTW1RcODIyed8ze","creation_time":1799175141,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:52:21.721203817Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"be38c3f5-4fc4-e8f0-0150-9a6e5edf820c","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted02xxxxxxxxxxxxxx","accessor":"CZ70USEJoBX8LuIzkyItmBgU","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/seal-status
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:52:21Z","migration":false,"cluster_name":"vault-cluster-8fc4f1d8","cluster_id":"5181be0b-9792-d225-a86b-8d22fe7531c5","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/cluster
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
        body: |-
          {"type":"kubernetes","description":"","config":{"options":null,"default_lease_ttl":"0s","max_lease_ttl":"0s","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":{}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: PUT
        url: https://vault.test/v1/cluster/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
        body: |-
          {"disable_local_ca_jwt":true,"kubernetes_host":"https://cluster.test"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/cluster/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"85c07c67-6fa1-0c47-9d4d-08692128fe41","lease_id":"","renewable":false,"lease_duration":0,"data":{"disable_local_ca_jwt":true,"kubernetes_ca_cert":"","kubernetes_host":"https://cluster.test"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/cluster
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"local":false,"seal_wrap":false,"uuid":"65aab762-b4f2-8d0a-1ef2-acb6a388223b","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"","accessor":"kubernetes_bb6c065a","external_entropy_access":false,"options":{},"plugin_version":"","running_plugin_version":"v0.12.0+builtin","running_sha256":"","type":"kubernetes","request_id":"7dfb37b0-526a-e850-d6df-ec54682541ba","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kubernetes_bb6c065a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v0.12.0+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"65aab762-b4f2-8d0a-1ef2-acb6a388223b"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_okta_auth_backend
  resource: vault_okta_auth_backend.okta
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/auth/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
        body: |-
          {"type":"okta","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: PUT
        url: https://vault.test/v1/auth/okta/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
        body: |-
          {"base_url":"okta.test","bypass_okta_mfa":false,"org_name":"example","token_ttl":600,"token_type":"default"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"seal_wrap":false,"external_entropy_access":false,"uuid":"e14326c2-5f96-c4f3-b76f-8dd0741309ee","running_plugin_version":"v1.21.4+builtin.vault","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"","local":false,"options":null,"plugin_version":"","running_sha256":"","deprecation_status":"supported","type":"okta","accessor":"auth_okta_06735beb","request_id":"300bf25b-1274-ec0d-a21e-383d5b3ffadd","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_okta_06735beb","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"okta","uuid":"e14326c2-5f96-c4f3-b76f-8dd0741309ee"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups?list=true
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users?list=true
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9ce4c749-8213-f334-321a-11e124e0688a","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"okta.test","bypass_okta_mfa":false,"org_name":"example","organization":"example","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/okta/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"request_id":"6d690aa9-41b7-ab72-f414-d83a250724a0","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_mfa_totp
  resource: vault_identity_mfa_totp.phone
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/mfa/method/totp
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
        body: |-
          {"algorithm":"SHA256","digits":6,"issuer":"example","key_size":20,"max_validation_attempts":5,"period":30,"skew":1}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"96c8c13e-a5a0-a5e2-962e-c8aea20a0682","lease_id":"","renewable":false,"lease_duration":0,"data":{"method_id":"cfee5585-59cc-cc16-1343-0561eee0bbbf"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
    - request:
        method: GET
        url: https://vault.test/v1/identity/mfa/method/totp/cfee5585-59cc-cc16-1343-0561eee0bbbf
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f797fccc-6a71-1239-187c-09350fbd9433","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"SHA256","digits":6,"id":"cfee5585-59cc-cc16-1343-0561eee0bbbf","issuer":"example","key_size":20,"max_validation_attempts":5,"name":"","namespace_id":"root","namespace_path":"","period":30,"qr_size":200,"skew":1,"type":"totp"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_auth_backend
  resource: vault_auth_backend.aws
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/auth/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
        body: |-
          {"type":"aws","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"plugin_version":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"aws","description":"","local":false,"seal_wrap":false,"external_entropy_access":false,"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","accessor":"auth_aws_76cb70a5","options":null,"uuid":"e43326de-e995-d191-58e7-06f8338d0611","request_id":"1777bb22-da1f-0ea2-cae2-fdfc3fcb3b26","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_aws_76cb70a5","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"aws","uuid":"e43326de-e995-d191-58e7-06f8338d0611"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/aws/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"request_id":"f07880c8-ce80-4aae-a317-0f28207cd5f4","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_kubernetes_secret_backend_role
  resource: vault_kubernetes_secret_backend_role.viewer
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/cluster/roles/viewer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
        body: |-
          {"allowed_kubernetes_namespaces":["shop","mail"],"extra_labels":{"team":"shop"},"generated_role_rules":"{\"rules\":[{\"apiGroups\":[\"\"],\"resources\":[\"pods\"],\"verbs\":[\"list\",\"get\"]}]}","kubernetes_role_type":"Role"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/cluster/roles/viewer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c346d54a-1fc8-b037-4079-28f7eba1e8b8","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_kubernetes_namespace_selector":"","allowed_kubernetes_namespaces":["mail","shop"],"extra_annotations":null,"extra_labels":{"team":"shop"},"generated_role_rules":"{\"rules\":[{\"apiGroups\":[\"\"],\"resources\":[\"pods\"],\"verbs\":[\"list\",\"get\"]}]}","kubernetes_role_name":"","kubernetes_role_type":"Role","name":"viewer","name_template":"","service_account_name":"","token_default_audiences":null,"token_default_ttl":0,"token_max_ttl":0},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_okta_auth_backend_group
  resource: vault_okta_auth_backend_group.ops
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
        body: |-
          {"policies":"deploy"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c30d951c-6344-1993-f271-b896ec725885","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5efd91e1-deb6-adf5-4321-ec1fae1a84b3","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_okta_auth_backend_user
  resource: vault_okta_auth_backend_user.operator
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
        body: |-
          {"groups":"ops,admins","policies":""}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4815ffab-63db-665a-7563-b3995e506a99","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":["ops","admins"],"policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"08a0fad1-f8ae-5b49-7983-594428c5bb2c","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":["ops","admins"],"policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_identity_mfa_login_enforcement
  resource: vault_identity_mfa_login_enforcement.okta
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/mfa/login-enforcement/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
        body: |-
          {"auth_method_accessors":["auth_okta_06735beb"],"mfa_method_ids":["cfee5585-59cc-cc16-1343-0561eee0bbbf"]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/identity/mfa/login-enforcement/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a655c52e-70a5-498a-5ca8-b217372c7100","lease_id":"","renewable":false,"lease_duration":0,"data":{"auth_method_accessors":["auth_okta_06735beb"],"auth_method_types":[],"id":"20993443-bbd5-fef1-c15a-a79985175c74","identity_entity_ids":[],"identity_group_ids":[],"mfa_method_ids":["cfee5585-59cc-cc16-1343-0561eee0bbbf"],"name":"okta","namespace_id":"root","namespace_path":""},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_aws_auth_backend_role
  resource: vault_aws_auth_backend_role.worker
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/aws/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
        body: |-
          {"auth_type":"iam","bound_iam_principal_arn":["arn:aws:iam::123456789012:role/batch","arn:aws:iam::123456789012:role/worker"],"resolve_aws_unique_ids":false,"token_ttl":600,"token_type":"default"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7acfceae-19b2-f031-2d8b-f702db7e831c","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allow_instance_migration":false,"auth_type":"iam","bound_account_id":[],"bound_ami_id":[],"bound_ec2_instance_id":null,"bound_iam_instance_profile_arn":[],"bound_iam_principal_arn":["arn:aws:iam::123456789012:role/batch","arn:aws:iam::123456789012:role/worker"],"bound_iam_principal_id":[],"bound_iam_role_arn":[],"bound_region":[],"bound_subnet_id":[],"bound_vpc_id":[],"disallow_reauthentication":false,"inferred_aws_region":"","inferred_entity_type":"","resolve_aws_unique_ids":false,"role_id":"6c0e9553-99ea-8b2a-e798-ecab393f3440","role_tag":"","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_aws_auth_backend_sts_role
  resource: vault_aws_auth_backend_sts_role.partner
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/aws/config/sts/210987654321
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
        body: |-
          {"external_id":"","sts_role":"arn:aws:iam::210987654321:role/auditor"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/config/sts/210987654321
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted02xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4c0da3ee-dc92-a175-4f97-67304e662d58","lease_id":"","renewable":false,"lease_duration":0,"data":{"sts_role":"arn:aws:iam::210987654321:role/auditor"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.aws
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0434f808-0a4c-d1f9-6842-61e576969a1d","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"cYbI2lgaHVTW1RcODIyed8ze","creation_time":1799175141,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:52:21.721203817Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"82dbf213-f56a-8c93-9d06-3593cef54493","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted03xxxxxxxxxxxxxx","accessor":"1gh2q9XJBSPYecErZkfcp81h","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"local":false,"external_entropy_access":false,"uuid":"e43326de-e995-d191-58e7-06f8338d0611","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"accessor":"auth_aws_76cb70a5","seal_wrap":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","type":"aws","description":"","request_id":"9a0f9530-d8df-9662-6741-784f3036d831","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_aws_76cb70a5","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"aws","uuid":"e43326de-e995-d191-58e7-06f8338d0611"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/aws/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"request_id":"db2c16ea-3021-0925-5717-12b74d384855","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_okta_auth_backend
  resource: vault_okta_auth_backend.okta
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"uuid":"e14326c2-5f96-c4f3-b76f-8dd0741309ee","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","local":false,"options":null,"plugin_version":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"okta","description":"","accessor":"auth_okta_06735beb","seal_wrap":false,"external_entropy_access":false,"request_id":"28a90ceb-0663-37b0-9027-b6fb5352afe0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_okta_06735beb","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"okta","uuid":"e14326c2-5f96-c4f3-b76f-8dd0741309ee"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups?list=true
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4397e317-a468-aeb4-6f24-a9937726d715","lease_id":"","renewable":false,"lease_duration":0,"data":{"keys":["ops"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6e5209c4-0be3-921f-c0b7-2f84c456e733","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users?list=true
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"bd61ce4a-9554-c8ce-26e0-41d178e40d37","lease_id":"","renewable":false,"lease_duration":0,"data":{"keys":["operator"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4df00ffa-a6df-4216-ab80-5d56b4c7cd7f","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":["ops","admins"],"policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"060d03d5-1d4e-efee-bcf7-f646d67fdb44","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"okta.test","bypass_okta_mfa":false,"org_name":"example","organization":"example","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/okta/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"request_id":"efe686b9-da12-2ec7-e4aa-a4a9193894f2","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_mfa_totp
  resource: vault_identity_mfa_totp.phone
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/mfa/method/totp/cfee5585-59cc-cc16-1343-0561eee0bbbf
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"523a1d16-47d4-ed77-5039-b13528a4fad5","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"SHA256","digits":6,"id":"cfee5585-59cc-cc16-1343-0561eee0bbbf","issuer":"example","key_size":20,"max_validation_attempts":5,"name":"","namespace_id":"root","namespace_path":"","period":30,"qr_size":200,"skew":1,"type":"totp"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_kubernetes_secret_backend
  resource: vault_kubernetes_secret_backend.cluster
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/cluster/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2718cff0-9a04-c3e4-a62b-65b108e0187b","lease_id":"","renewable":false,"lease_duration":0,"data":{"disable_local_ca_jwt":true,"kubernetes_ca_cert":"","kubernetes_host":"https://cluster.test"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/cluster
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"local":false,"seal_wrap":false,"external_entropy_access":false,"options":{},"plugin_version":"","running_plugin_version":"v0.12.0+builtin","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"kubernetes","description":"","uuid":"65aab762-b4f2-8d0a-1ef2-acb6a388223b","running_sha256":"","deprecation_status":"supported","accessor":"kubernetes_bb6c065a","request_id":"0a2818c4-fa38-3f1f-0961-4fbab118f583","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kubernetes_bb6c065a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v0.12.0+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"65aab762-b4f2-8d0a-1ef2-acb6a388223b"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_aws_auth_backend_role
  resource: vault_aws_auth_backend_role.worker
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0d86e191-f66d-5ab3-6886-9075a511dfb0","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allow_instance_migration":false,"auth_type":"iam","bound_account_id":[],"bound_ami_id":[],"bound_ec2_instance_id":null,"bound_iam_instance_profile_arn":[],"bound_iam_principal_arn":["arn:aws:iam::123456789012:role/batch","arn:aws:iam::123456789012:role/worker"],"bound_iam_principal_id":[],"bound_iam_role_arn":[],"bound_region":[],"bound_subnet_id":[],"bound_vpc_id":[],"disallow_reauthentication":false,"inferred_aws_region":"","inferred_entity_type":"","resolve_aws_unique_ids":false,"role_id":"6c0e9553-99ea-8b2a-e798-ecab393f3440","role_tag":"","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_aws_auth_backend_sts_role
  resource: vault_aws_auth_backend_sts_role.partner
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/config/sts/210987654321
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ff99a782-7f1a-889a-1611-e5d3c92e0c80","lease_id":"","renewable":false,"lease_duration":0,"data":{"sts_role":"arn:aws:iam::210987654321:role/auditor"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/config/sts/210987654321
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0a1cbf26-e913-ed72-84fc-1b18d71e9f25","lease_id":"","renewable":false,"lease_duration":0,"data":{"sts_role":"arn:aws:iam::210987654321:role/auditor"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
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
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:52:21Z","migration":false,"cluster_name":"vault-cluster-8fc4f1d8","cluster_id":"5181be0b-9792-d225-a86b-8d22fe7531c5","recovery_seal":false,"storage_type":"inmem"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_okta_auth_backend_group
  resource: vault_okta_auth_backend_group.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a8391b5e-59b7-b36e-5d07-5217f6d5e1ae","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"73327c8c-a32a-63e1-e0bf-b978b9878fa2","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"377eace4-13e4-1f20-ad6a-0433edd87fa4","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_okta_auth_backend_user
  resource: vault_okta_auth_backend_user.operator
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e9c0fb8b-270d-c30e-f210-1fdc8b42ed7c","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":["ops","admins"],"policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f646e6cc-96b8-f22d-6274-d9120e08fc80","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":["ops","admins"],"policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_mfa_login_enforcement
  resource: vault_identity_mfa_login_enforcement.okta
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/mfa/login-enforcement/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"72c97e2d-0798-e434-b64b-ef099fa02c13","lease_id":"","renewable":false,"lease_duration":0,"data":{"auth_method_accessors":["auth_okta_06735beb"],"auth_method_types":[],"id":"20993443-bbd5-fef1-c15a-a79985175c74","identity_entity_ids":[],"identity_group_ids":[],"mfa_method_ids":["cfee5585-59cc-cc16-1343-0561eee0bbbf"],"name":"okta","namespace_id":"root","namespace_path":""},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_kubernetes_secret_backend_role
  resource: vault_kubernetes_secret_backend_role.viewer
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/cluster/roles/viewer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"eea08d47-ac7a-2212-2174-c39c314d19d2","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_kubernetes_namespace_selector":"","allowed_kubernetes_namespaces":["mail","shop"],"extra_annotations":null,"extra_labels":{"team":"shop"},"generated_role_rules":"{\"rules\":[{\"apiGroups\":[\"\"],\"resources\":[\"pods\"],\"verbs\":[\"list\",\"get\"]}]}","kubernetes_role_name":"","kubernetes_role_type":"Role","name":"viewer","name_template":"","service_account_name":"","token_default_audiences":null,"token_default_ttl":0,"token_max_ttl":0},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.aws
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"24b0a91f-a48e-5abb-f916-fb82562c4a8c","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"cYbI2lgaHVTW1RcODIyed8ze","creation_time":1799175141,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:52:21.721203817Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"05f92df0-0265-68e6-c770-b5fa5cac6049","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted04xxxxxxxxxxxxxx","accessor":"seRF1NHp0ez09WtLQo1chbZ4","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"aws","accessor":"auth_aws_76cb70a5","local":false,"seal_wrap":false,"external_entropy_access":false,"options":null,"uuid":"e43326de-e995-d191-58e7-06f8338d0611","plugin_version":"","description":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"565eb44d-87f4-c81f-67f9-c845e60007ee","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_aws_76cb70a5","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"aws","uuid":"e43326de-e995-d191-58e7-06f8338d0611"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/aws/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"request_id":"026fda16-0e89-31bf-ed42-58eab4d2015c","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_mfa_totp
  resource: vault_identity_mfa_totp.phone
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/mfa/method/totp/cfee5585-59cc-cc16-1343-0561eee0bbbf
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"714c3633-acc3-b91b-3094-8350eb25e0be","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"SHA256","digits":6,"id":"cfee5585-59cc-cc16-1343-0561eee0bbbf","issuer":"example","key_size":20,"max_validation_attempts":5,"name":"","namespace_id":"root","namespace_path":"","period":30,"qr_size":200,"skew":1,"type":"totp"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_okta_auth_backend
  resource: vault_okta_auth_backend.okta
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"okta","description":"","accessor":"auth_okta_06735beb","local":false,"seal_wrap":false,"external_entropy_access":false,"uuid":"e14326c2-5f96-c4f3-b76f-8dd0741309ee","running_sha256":"","options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"2b317eb5-0d70-be41-727f-24041b301c3a","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_okta_06735beb","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"okta","uuid":"e14326c2-5f96-c4f3-b76f-8dd0741309ee"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups?list=true
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a703428f-e586-890a-49b0-a6dbfbc8758a","lease_id":"","renewable":false,"lease_duration":0,"data":{"keys":["ops"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"58444b9f-65d9-e80b-ff85-9ed036cf3ba4","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users?list=true
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9807b205-2e31-2ad8-bef5-16907f0789d0","lease_id":"","renewable":false,"lease_duration":0,"data":{"keys":["operator"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5b7071cc-cfc5-ed5e-0222-4c6e6babb8d5","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":["ops","admins"],"policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ba422771-c2d4-d9cf-4a94-f9b4e07b2d7e","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"okta.test","bypass_okta_mfa":false,"org_name":"example","organization":"example","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/okta/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"request_id":"304f3e0c-b73d-9f47-d944-79d58272abf1","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_kubernetes_secret_backend
  resource: vault_kubernetes_secret_backend.cluster
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/cluster/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"beef093f-6828-bde0-28df-e907e72be00a","lease_id":"","renewable":false,"lease_duration":0,"data":{"disable_local_ca_jwt":true,"kubernetes_ca_cert":"","kubernetes_host":"https://cluster.test"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/cluster
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"external_entropy_access":false,"options":{},"plugin_version":"","running_plugin_version":"v0.12.0+builtin","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"kubernetes","description":"","accessor":"kubernetes_bb6c065a","seal_wrap":false,"uuid":"65aab762-b4f2-8d0a-1ef2-acb6a388223b","deprecation_status":"supported","local":false,"request_id":"6a7ddef3-52d7-c233-b441-0b77949198e2","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kubernetes_bb6c065a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v0.12.0+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"65aab762-b4f2-8d0a-1ef2-acb6a388223b"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_aws_auth_backend_sts_role
  resource: vault_aws_auth_backend_sts_role.partner
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/config/sts/210987654321
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a64223c8-2de4-1725-ea07-94a6b804242d","lease_id":"","renewable":false,"lease_duration":0,"data":{"sts_role":"arn:aws:iam::210987654321:role/auditor"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/config/sts/210987654321
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"808e62db-6ba5-9dff-c4eb-a6a37a011847","lease_id":"","renewable":false,"lease_duration":0,"data":{"sts_role":"arn:aws:iam::210987654321:role/auditor"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/seal-status
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:52:21Z","migration":false,"cluster_name":"vault-cluster-8fc4f1d8","cluster_id":"5181be0b-9792-d225-a86b-8d22fe7531c5","recovery_seal":false,"storage_type":"inmem"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_aws_auth_backend_role
  resource: vault_aws_auth_backend_role.worker
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"04f713dc-a9a9-dc8c-a08c-c21bf661fdcc","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allow_instance_migration":false,"auth_type":"iam","bound_account_id":[],"bound_ami_id":[],"bound_ec2_instance_id":null,"bound_iam_instance_profile_arn":[],"bound_iam_principal_arn":["arn:aws:iam::123456789012:role/batch","arn:aws:iam::123456789012:role/worker"],"bound_iam_principal_id":[],"bound_iam_role_arn":[],"bound_region":[],"bound_subnet_id":[],"bound_vpc_id":[],"disallow_reauthentication":false,"inferred_aws_region":"","inferred_entity_type":"","resolve_aws_unique_ids":false,"role_id":"6c0e9553-99ea-8b2a-e798-ecab393f3440","role_tag":"","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_okta_auth_backend_group
  resource: vault_okta_auth_backend_group.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ff99ff9f-681c-706b-c344-639aaf7c8807","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6bcb40c7-1344-e0be-18e2-8527ffdd54c8","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"88f40a93-b01f-9856-1c21-92dd317fbf40","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_identity_mfa_login_enforcement
  resource: vault_identity_mfa_login_enforcement.okta
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/mfa/login-enforcement/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8474bcbb-f334-3587-ffb4-549f7d06a0b8","lease_id":"","renewable":false,"lease_duration":0,"data":{"auth_method_accessors":["auth_okta_06735beb"],"auth_method_types":[],"id":"20993443-bbd5-fef1-c15a-a79985175c74","identity_entity_ids":[],"identity_group_ids":[],"mfa_method_ids":["cfee5585-59cc-cc16-1343-0561eee0bbbf"],"name":"okta","namespace_id":"root","namespace_path":""},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_okta_auth_backend_user
  resource: vault_okta_auth_backend_user.operator
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"af06060d-4fa9-d1ac-8ab8-f41f730ff4ad","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":["ops","admins"],"policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"629fe0c2-c812-efa4-c99a-691202ed870b","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":["ops","admins"],"policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_kubernetes_secret_backend_role
  resource: vault_kubernetes_secret_backend_role.viewer
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/cluster/roles/viewer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5e7ddb3d-625d-1be9-13c6-0670812230c4","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_kubernetes_namespace_selector":"","allowed_kubernetes_namespaces":["mail","shop"],"extra_annotations":null,"extra_labels":{"team":"shop"},"generated_role_rules":"{\"rules\":[{\"apiGroups\":[\"\"],\"resources\":[\"pods\"],\"verbs\":[\"list\",\"get\"]}]}","kubernetes_role_name":"","kubernetes_role_type":"Role","name":"viewer","name_template":"","service_account_name":"","token_default_audiences":null,"token_default_ttl":0,"token_max_ttl":0},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_aws_auth_backend_role
  resource: vault_aws_auth_backend_role.worker
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f913986d-3457-16f7-1a80-6f78c7c18f0f","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"cYbI2lgaHVTW1RcODIyed8ze","creation_time":1799175141,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:52:21.721203817Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1be1f0fc-52fe-af2c-ac5f-c18f4eedbf4e","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted05xxxxxxxxxxxxxx","accessor":"eVuPUPaymtPp0p9MgnLhwvD6","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: PUT
        url: https://vault.test/v1/auth/aws/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
        body: |-
          {"bound_iam_principal_arn":["arn:aws:iam::123456789012:role/batch","arn:aws:iam::123456789012:role/worker"],"resolve_aws_unique_ids":false,"token_ttl":1200}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0bc082f0-634f-63df-e0b7-1b7ec074221a","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allow_instance_migration":false,"auth_type":"iam","bound_account_id":[],"bound_ami_id":[],"bound_ec2_instance_id":null,"bound_iam_instance_profile_arn":[],"bound_iam_principal_arn":["arn:aws:iam::123456789012:role/batch","arn:aws:iam::123456789012:role/worker"],"bound_iam_principal_id":[],"bound_iam_role_arn":[],"bound_region":[],"bound_subnet_id":[],"bound_vpc_id":[],"disallow_reauthentication":false,"inferred_aws_region":"","inferred_entity_type":"","resolve_aws_unique_ids":false,"role_id":"6c0e9553-99ea-8b2a-e798-ecab393f3440","role_tag":"","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":1200,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_identity_mfa_totp
  resource: vault_identity_mfa_totp.phone
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/identity/mfa/method/totp/cfee5585-59cc-cc16-1343-0561eee0bbbf
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
        body: |-
          {"algorithm":"SHA256","digits":6,"issuer":"example","key_size":20,"max_validation_attempts":5,"period":60,"qr_size":200,"skew":1,"uuid":"cfee5585-59cc-cc16-1343-0561eee0bbbf"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/identity/mfa/method/totp/cfee5585-59cc-cc16-1343-0561eee0bbbf
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a85bbaed-f6a0-71e3-0f5d-539b73e5b5f0","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"SHA256","digits":6,"id":"cfee5585-59cc-cc16-1343-0561eee0bbbf","issuer":"example","key_size":20,"max_validation_attempts":5,"name":"","namespace_id":"root","namespace_path":"","period":60,"qr_size":200,"skew":1,"type":"totp"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_okta_auth_backend
  resource: vault_okta_auth_backend.okta
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/okta/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
        body: |-
          {"base_url":"okta.test","bypass_okta_mfa":false,"org_name":"example","token_ttl":1200}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"local":false,"seal_wrap":false,"options":null,"uuid":"e14326c2-5f96-c4f3-b76f-8dd0741309ee","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","type":"okta","description":"","accessor":"auth_okta_06735beb","external_entropy_access":false,"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"5baff7f7-f0b3-bc2d-32c2-20764e8d1b7d","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_okta_06735beb","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"okta","uuid":"e14326c2-5f96-c4f3-b76f-8dd0741309ee"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups?list=true
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"18930233-d593-7a8b-af7e-c4b8239908f2","lease_id":"","renewable":false,"lease_duration":0,"data":{"keys":["ops"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5d93a749-2a21-830a-fe67-3c1161bbe348","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users?list=true
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c116d3da-673e-fc9f-04be-65d3ff089b32","lease_id":"","renewable":false,"lease_duration":0,"data":{"keys":["operator"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e82f322d-0e81-9d7d-4b15-2d42ce38fa45","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":["ops","admins"],"policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2aae759f-4f18-054f-0008-30875f1453fb","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"okta.test","bypass_okta_mfa":false,"org_name":"example","organization":"example","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":1200,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/okta/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"56eb400f-3dee-9c79-9ec7-a12b6010607d","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_kubernetes_secret_backend
  resource: vault_kubernetes_secret_backend.cluster
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/seal-status
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:52:21Z","migration":false,"cluster_name":"vault-cluster-8fc4f1d8","cluster_id":"5181be0b-9792-d225-a86b-8d22fe7531c5","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/cluster/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
        body: |-
          {"default_lease_ttl":"0s","max_lease_ttl":"0s","options":{}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/cluster
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","accessor":"kubernetes_bb6c065a","local":false,"seal_wrap":false,"options":{},"plugin_version":"","running_plugin_version":"v0.12.0+builtin","type":"kubernetes","external_entropy_access":false,"uuid":"65aab762-b4f2-8d0a-1ef2-acb6a388223b","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"request_id":"e0bacce4-01f1-72a0-2451-5f0949838c0e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kubernetes_bb6c065a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v0.12.0+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"65aab762-b4f2-8d0a-1ef2-acb6a388223b"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: PUT
        url: https://vault.test/v1/cluster/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
        body: |-
          {"kubernetes_host":"https://cluster.test:6443"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/cluster/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b40545c0-7fbd-11c1-ed80-b0ff87ebcc23","lease_id":"","renewable":false,"lease_duration":0,"data":{"disable_local_ca_jwt":true,"kubernetes_ca_cert":"","kubernetes_host":"https://cluster.test:6443"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/cluster
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"kubernetes","description":"","accessor":"kubernetes_bb6c065a","local":false,"seal_wrap":false,"external_entropy_access":false,"plugin_version":"","running_sha256":"","options":{},"uuid":"65aab762-b4f2-8d0a-1ef2-acb6a388223b","running_plugin_version":"v0.12.0+builtin","deprecation_status":"supported","request_id":"b013d221-d314-9545-c650-f961a83dd238","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kubernetes_bb6c065a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v0.12.0+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"65aab762-b4f2-8d0a-1ef2-acb6a388223b"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_aws_auth_backend_sts_role
  resource: vault_aws_auth_backend_sts_role.partner
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/aws/config/sts/210987654321
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
        body: |-
          {"external_id":"","sts_role":"arn:aws:iam::210987654321:role/reviewer"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/config/sts/210987654321
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9c9dd399-b3ed-bc0a-97b7-b0b2f3586de7","lease_id":"","renewable":false,"lease_duration":0,"data":{"sts_role":"arn:aws:iam::210987654321:role/reviewer"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_okta_auth_backend_group
  resource: vault_okta_auth_backend_group.ops
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
        body: |-
          {"policies":"audit,deploy"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"39bff05e-4b62-43a4-d477-df151be10b70","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c0d97819-5bc5-51ba-5198-79844caf1a1e","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_kubernetes_secret_backend_role
  resource: vault_kubernetes_secret_backend_role.viewer
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/cluster/roles/viewer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
        body: |-
          {"allowed_kubernetes_namespaces":["shop","mail"],"extra_labels":{"team":"ops"}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/cluster/roles/viewer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ac676ac2-0e63-f1c9-ca05-0c7d20099683","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_kubernetes_namespace_selector":"","allowed_kubernetes_namespaces":["mail","shop"],"extra_annotations":null,"extra_labels":{"team":"ops"},"generated_role_rules":"{\"rules\":[{\"apiGroups\":[\"\"],\"resources\":[\"pods\"],\"verbs\":[\"list\",\"get\"]}]}","kubernetes_role_name":"","kubernetes_role_type":"Role","name":"viewer","name_template":"","service_account_name":"","token_default_audiences":null,"token_default_ttl":0,"token_max_ttl":0},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_okta_auth_backend
  resource: vault_okta_auth_backend.okta
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"176ac44b-8182-9f1f-5f10-78a7660bbc78","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"cYbI2lgaHVTW1RcODIyed8ze","creation_time":1799175141,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:52:21.721203817Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a10951c5-1777-9ff2-572d-b4d25a6871db","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted06xxxxxxxxxxxxxx","accessor":"efIxKxCG0w95ktkPbftaGgBw","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"okta","description":"","local":false,"seal_wrap":false,"external_entropy_access":false,"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"accessor":"auth_okta_06735beb","options":null,"uuid":"e14326c2-5f96-c4f3-b76f-8dd0741309ee","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","request_id":"1996422b-5869-5dd3-a59e-56776f7d9825","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_okta_06735beb","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"okta","uuid":"e14326c2-5f96-c4f3-b76f-8dd0741309ee"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups?list=true
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"68e8163a-4111-ae57-fa52-b7ad1579180b","lease_id":"","renewable":false,"lease_duration":0,"data":{"keys":["ops"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a9a82ee6-c500-3324-f957-ac8abffc49c7","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users?list=true
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9dfdf0cc-cca5-187f-57ea-88ad69a7373e","lease_id":"","renewable":false,"lease_duration":0,"data":{"keys":["operator"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f0d3c6e2-33ac-170a-0bc1-166ef120d4ee","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":["ops","admins"],"policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a15b7d79-4b47-927f-c9da-cb195958a632","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"okta.test","bypass_okta_mfa":false,"org_name":"example","organization":"example","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":1200,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/okta/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"75bd39a6-ba5b-f822-d892-f2f5bc666af3","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_kubernetes_secret_backend
  resource: vault_kubernetes_secret_backend.cluster
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/cluster/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"bbec2870-4edb-951b-1b9c-ab8eb1c863cd","lease_id":"","renewable":false,"lease_duration":0,"data":{"disable_local_ca_jwt":true,"kubernetes_ca_cert":"","kubernetes_host":"https://cluster.test:6443"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/cluster
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"kubernetes","seal_wrap":false,"external_entropy_access":false,"uuid":"65aab762-b4f2-8d0a-1ef2-acb6a388223b","plugin_version":"","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"","accessor":"kubernetes_bb6c065a","local":false,"options":{},"running_plugin_version":"v0.12.0+builtin","deprecation_status":"supported","request_id":"989b5748-4296-5122-277a-0f87b26e92eb","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kubernetes_bb6c065a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v0.12.0+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"65aab762-b4f2-8d0a-1ef2-acb6a388223b"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_mfa_totp
  resource: vault_identity_mfa_totp.phone
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/mfa/method/totp/cfee5585-59cc-cc16-1343-0561eee0bbbf
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0e913a9e-3230-62b6-fd09-51c007aa40d6","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"SHA256","digits":6,"id":"cfee5585-59cc-cc16-1343-0561eee0bbbf","issuer":"example","key_size":20,"max_validation_attempts":5,"name":"","namespace_id":"root","namespace_path":"","period":60,"qr_size":200,"skew":1,"type":"totp"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.aws
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"uuid":"e43326de-e995-d191-58e7-06f8338d0611","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","accessor":"auth_aws_76cb70a5","local":false,"plugin_version":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"aws","description":"","seal_wrap":false,"external_entropy_access":false,"options":null,"request_id":"6dcd9c6b-cdc1-b2de-504d-6203877ae4c1","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_aws_76cb70a5","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"aws","uuid":"e43326de-e995-d191-58e7-06f8338d0611"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/aws/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"9a122828-9918-2406-00d6-7fb2974a9ff8","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_okta_auth_backend_user
  resource: vault_okta_auth_backend_user.operator
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8e2340c1-5413-a826-e169-33251506a352","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":["ops","admins"],"policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"80ba5c78-0184-955b-d153-cb67d8901f92","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":["ops","admins"],"policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_okta_auth_backend_group
  resource: vault_okta_auth_backend_group.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e8f73b02-9b6d-16bd-491d-22a8ab4534d9","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"cb4f59e8-db31-2f45-5040-659eeec7028e","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"50bb673d-9ea9-2185-a14d-ef7f0f0a63ab","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_kubernetes_secret_backend_role
  resource: vault_kubernetes_secret_backend_role.viewer
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/cluster/roles/viewer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"814ecf12-7020-ed61-cd71-292abaa77c05","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_kubernetes_namespace_selector":"","allowed_kubernetes_namespaces":["mail","shop"],"extra_annotations":null,"extra_labels":{"team":"ops"},"generated_role_rules":"{\"rules\":[{\"apiGroups\":[\"\"],\"resources\":[\"pods\"],\"verbs\":[\"list\",\"get\"]}]}","kubernetes_role_name":"","kubernetes_role_type":"Role","name":"viewer","name_template":"","service_account_name":"","token_default_audiences":null,"token_default_ttl":0,"token_max_ttl":0},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/seal-status
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:52:21Z","migration":false,"cluster_name":"vault-cluster-8fc4f1d8","cluster_id":"5181be0b-9792-d225-a86b-8d22fe7531c5","recovery_seal":false,"storage_type":"inmem"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_identity_mfa_login_enforcement
  resource: vault_identity_mfa_login_enforcement.okta
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/mfa/login-enforcement/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"22b5397c-8615-bdd6-a23a-8fb90698f3d9","lease_id":"","renewable":false,"lease_duration":0,"data":{"auth_method_accessors":["auth_okta_06735beb"],"auth_method_types":[],"id":"20993443-bbd5-fef1-c15a-a79985175c74","identity_entity_ids":[],"identity_group_ids":[],"mfa_method_ids":["cfee5585-59cc-cc16-1343-0561eee0bbbf"],"name":"okta","namespace_id":"root","namespace_path":""},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_aws_auth_backend_sts_role
  resource: vault_aws_auth_backend_sts_role.partner
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/config/sts/210987654321
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"dd6daad2-60d0-54be-e907-7d13117d09c1","lease_id":"","renewable":false,"lease_duration":0,"data":{"sts_role":"arn:aws:iam::210987654321:role/reviewer"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/config/sts/210987654321
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d362d0d9-5c34-bd3a-f8af-7a10adec58cc","lease_id":"","renewable":false,"lease_duration":0,"data":{"sts_role":"arn:aws:iam::210987654321:role/reviewer"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_aws_auth_backend_role
  resource: vault_aws_auth_backend_role.worker
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"20b22bbb-e7b1-b07c-ba15-6ea27795e94b","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allow_instance_migration":false,"auth_type":"iam","bound_account_id":[],"bound_ami_id":[],"bound_ec2_instance_id":null,"bound_iam_instance_profile_arn":[],"bound_iam_principal_arn":["arn:aws:iam::123456789012:role/batch","arn:aws:iam::123456789012:role/worker"],"bound_iam_principal_id":[],"bound_iam_role_arn":[],"bound_region":[],"bound_subnet_id":[],"bound_vpc_id":[],"disallow_reauthentication":false,"inferred_aws_region":"","inferred_entity_type":"","resolve_aws_unique_ids":false,"role_id":"6c0e9553-99ea-8b2a-e798-ecab393f3440","role_tag":"","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":1200,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.aws
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3fe105b6-fc2d-cd2f-e2a4-3e065378a8d5","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"cYbI2lgaHVTW1RcODIyed8ze","creation_time":1799175141,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:52:21.721203817Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"58dc1376-8aac-1c79-a750-ef97fdd26120","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted07xxxxxxxxxxxxxx","accessor":"sJVo2LStPsoZLSvRaW0JxNKu","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"aws","description":"","accessor":"auth_aws_76cb70a5","seal_wrap":false,"external_entropy_access":false,"options":null,"uuid":"e43326de-e995-d191-58e7-06f8338d0611","running_sha256":"","local":false,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"acbf6487-5084-4a75-43e8-ca7376702aa9","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_aws_76cb70a5","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"aws","uuid":"e43326de-e995-d191-58e7-06f8338d0611"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/aws/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"9600d115-7139-9bf8-1f9e-562af16cfa44","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_kubernetes_secret_backend
  resource: vault_kubernetes_secret_backend.cluster
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/cluster/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f5650819-76dd-8e4c-2d97-3bb05c21a818","lease_id":"","renewable":false,"lease_duration":0,"data":{"disable_local_ca_jwt":true,"kubernetes_ca_cert":"","kubernetes_host":"https://cluster.test:6443"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/cluster
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"options":{},"running_plugin_version":"v0.12.0+builtin","running_sha256":"","deprecation_status":"supported","description":"","accessor":"kubernetes_bb6c065a","local":false,"seal_wrap":false,"uuid":"65aab762-b4f2-8d0a-1ef2-acb6a388223b","plugin_version":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"kubernetes","external_entropy_access":false,"request_id":"5d0e8446-abd5-8e50-9617-84fcf24a3cce","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"kubernetes_bb6c065a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v0.12.0+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"65aab762-b4f2-8d0a-1ef2-acb6a388223b"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_mfa_totp
  resource: vault_identity_mfa_totp.phone
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/mfa/method/totp/cfee5585-59cc-cc16-1343-0561eee0bbbf
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"55a27288-ea5b-fda9-d5f1-7a74d6532dc3","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm":"SHA256","digits":6,"id":"cfee5585-59cc-cc16-1343-0561eee0bbbf","issuer":"example","key_size":20,"max_validation_attempts":5,"name":"","namespace_id":"root","namespace_path":"","period":60,"qr_size":200,"skew":1,"type":"totp"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_okta_auth_backend
  resource: vault_okta_auth_backend.okta
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"okta","description":"","accessor":"auth_okta_06735beb","seal_wrap":false,"external_entropy_access":false,"running_plugin_version":"v1.21.4+builtin.vault","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"local":false,"options":null,"uuid":"e14326c2-5f96-c4f3-b76f-8dd0741309ee","plugin_version":"","running_sha256":"","deprecation_status":"supported","request_id":"72e13900-fcdd-86ca-2726-c1e3ea7ee82c","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_okta_06735beb","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"okta","uuid":"e14326c2-5f96-c4f3-b76f-8dd0741309ee"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups?list=true
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3cabcf68-adec-7f16-7c6c-827a8905fdd9","lease_id":"","renewable":false,"lease_duration":0,"data":{"keys":["ops"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"bbbb27e2-2460-eb48-1087-d1608e515b97","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users?list=true
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c7473ddc-c6ae-ba22-389f-619fb906edd0","lease_id":"","renewable":false,"lease_duration":0,"data":{"keys":["operator"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b23d428b-d220-4462-56c7-e934d1ef8070","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":["ops","admins"],"policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a11790a5-a6bc-dfad-87b8-60b96bd1cb9c","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"okta.test","bypass_okta_mfa":false,"org_name":"example","organization":"example","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":1200,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/okta/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"04e4b3c1-b166-569c-2ce8-278c62fc2537","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_aws_auth_backend_sts_role
  resource: vault_aws_auth_backend_sts_role.partner
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/config/sts/210987654321
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7a8af2ed-7e04-8a4b-6452-562b68f5ea78","lease_id":"","renewable":false,"lease_duration":0,"data":{"sts_role":"arn:aws:iam::210987654321:role/reviewer"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/config/sts/210987654321
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b9b0d033-8d18-3776-1e7e-e77aaeba0491","lease_id":"","renewable":false,"lease_duration":0,"data":{"sts_role":"arn:aws:iam::210987654321:role/reviewer"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/seal-status
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:52:21Z","migration":false,"cluster_name":"vault-cluster-8fc4f1d8","cluster_id":"5181be0b-9792-d225-a86b-8d22fe7531c5","recovery_seal":false,"storage_type":"inmem"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_aws_auth_backend_role
  resource: vault_aws_auth_backend_role.worker
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4c181627-a91c-cb37-c141-24adb3283a15","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allow_instance_migration":false,"auth_type":"iam","bound_account_id":[],"bound_ami_id":[],"bound_ec2_instance_id":null,"bound_iam_instance_profile_arn":[],"bound_iam_principal_arn":["arn:aws:iam::123456789012:role/batch","arn:aws:iam::123456789012:role/worker"],"bound_iam_principal_id":[],"bound_iam_role_arn":[],"bound_region":[],"bound_subnet_id":[],"bound_vpc_id":[],"disallow_reauthentication":false,"inferred_aws_region":"","inferred_entity_type":"","resolve_aws_unique_ids":false,"role_id":"6c0e9553-99ea-8b2a-e798-ecab393f3440","role_tag":"","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":1200,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_kubernetes_secret_backend_role
  resource: vault_kubernetes_secret_backend_role.viewer
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/cluster/roles/viewer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ece100f2-abdf-5129-a174-a60341a36f08","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_kubernetes_namespace_selector":"","allowed_kubernetes_namespaces":["mail","shop"],"extra_annotations":null,"extra_labels":{"team":"ops"},"generated_role_rules":"{\"rules\":[{\"apiGroups\":[\"\"],\"resources\":[\"pods\"],\"verbs\":[\"list\",\"get\"]}]}","kubernetes_role_name":"","kubernetes_role_type":"Role","name":"viewer","name_template":"","service_account_name":"","token_default_audiences":null,"token_default_ttl":0,"token_max_ttl":0},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_identity_mfa_login_enforcement
  resource: vault_identity_mfa_login_enforcement.okta
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/mfa/login-enforcement/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3773cc0f-c83b-ab22-d295-65a85e38a7d3","lease_id":"","renewable":false,"lease_duration":0,"data":{"auth_method_accessors":["auth_okta_06735beb"],"auth_method_types":[],"id":"20993443-bbd5-fef1-c15a-a79985175c74","identity_entity_ids":[],"identity_group_ids":[],"mfa_method_ids":["cfee5585-59cc-cc16-1343-0561eee0bbbf"],"name":"okta","namespace_id":"root","namespace_path":""},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"identity"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_okta_auth_backend_group
  resource: vault_okta_auth_backend_group.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"afba32bf-5ce8-7810-5815-5fafd7691c81","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"63689735-830c-1dd3-532b-b6084ac415d1","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a112d096-01dc-60e0-bde6-9a356981619a","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_okta_auth_backend_user
  resource: vault_okta_auth_backend_user.operator
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c406f9d6-8b6a-be32-7256-3bddfb40ebb8","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":["ops","admins"],"policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c2ff8989-5831-590d-42f6-85a3a670e90e","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":["ops","admins"],"policies":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"okta"}
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_okta_auth_backend_group
  resource: vault_okta_auth_backend_group.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3d537d24-7bdc-b920-edae-53294f98e00e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"cYbI2lgaHVTW1RcODIyed8ze","creation_time":1799175141,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:52:21.721203817Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0887be06-9bf2-4de8-91bd-11d4a3b0f82b","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted08xxxxxxxxxxxxxx","accessor":"UYoS2EwYkqAFDWKDo85YLe8N","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: DELETE
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_aws_auth_backend_sts_role
  resource: vault_aws_auth_backend_sts_role.partner
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/auth/aws/config/sts/210987654321
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_aws_auth_backend_role
  resource: vault_aws_auth_backend_role.worker
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/auth/aws/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_kubernetes_secret_backend_role
  resource: vault_kubernetes_secret_backend_role.viewer
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/cluster/roles/viewer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_okta_auth_backend_user
  resource: vault_okta_auth_backend_user.operator
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_mfa_login_enforcement
  resource: vault_identity_mfa_login_enforcement.okta
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/identity/mfa/login-enforcement/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_auth_backend
  resource: vault_auth_backend.aws
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/auth/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_kubernetes_secret_backend
  resource: vault_kubernetes_secret_backend.cluster
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/mounts/cluster
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_okta_auth_backend
  resource: vault_okta_auth_backend.okta
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/auth/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_identity_mfa_totp
  resource: vault_identity_mfa_totp.phone
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/identity/mfa/method/totp/cfee5585-59cc-cc16-1343-0561eee0bbbf
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.aws
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"dbeac527-f17e-0c2c-c78d-4a204bc13bae","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"cYbI2lgaHVTW1RcODIyed8ze","creation_time":1799175141,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:52:21.721203817Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted01-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b76433b0-9de4-1156-db5c-a635c6288ff6","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted09xxxxxxxxxxxxxx","accessor":"rqNIdFFAilKcLvpoZgxQhaZP","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at auth/aws/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_kubernetes_secret_backend
  resource: vault_kubernetes_secret_backend.cluster
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/cluster/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"cluster/config\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_mfa_totp
  resource: vault_identity_mfa_totp.phone
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/mfa/method/totp/cfee5585-59cc-cc16-1343-0561eee0bbbf
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_okta_auth_backend
  resource: vault_okta_auth_backend.okta
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at auth/okta/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_aws_auth_backend_sts_role
  resource: vault_aws_auth_backend_sts_role.partner
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/config/sts/210987654321
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:27 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/aws/config/sts/210987654321\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_aws_auth_backend_role
  resource: vault_aws_auth_backend_role.worker
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/aws/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:27 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/aws/role/worker\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_kubernetes_secret_backend_role
  resource: vault_kubernetes_secret_backend_role.viewer
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/cluster/roles/viewer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:27 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"cluster/roles/viewer\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_okta_auth_backend_user
  resource: vault_okta_auth_backend_user.operator
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:27 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/okta/users/operator\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_okta_auth_backend_group
  resource: vault_okta_auth_backend_group.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/okta/groups/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:27 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/okta/groups/ops\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_identity_mfa_login_enforcement
  resource: vault_identity_mfa_login_enforcement.okta
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/identity/mfa/login-enforcement/okta
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:52:27 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
end: true
