version: 1
recorded: '2027-01-05T18:30:14Z'
setup:
  configuration: df97
  versions:
    hashicorp/vault: '5.9.0'
    terraform: '1.15.5'
  environment:
    VAULT_TOKEN: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
calls:
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_github_auth_backend
  resource: vault_github_auth_backend.github
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ad542102-cbd7-cd37-ea48-872040ac3a57","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:16 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0cf95896-d61c-77eb-6d66-73f94e67a0f5","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted04xxxxxxxxxxxxxx","accessor":"EeIYlgMgC5BUG9iees5wYxMc","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/sys/auth/github
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"type":"github","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: PUT
        url: https://vault.test/v1/auth/github/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"organization":"example","organization_id":1234,"token_ttl":600,"token_type":"default"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/github
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","description":"","local":false,"seal_wrap":false,"options":null,"running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"github","accessor":"auth_github_c0165422","external_entropy_access":false,"uuid":"f44417d3-4084-9c9b-1822-16885fd42c9c","plugin_version":"","request_id":"49d91ae0-15ac-efff-1525-2c5199ff2678","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_github_c0165422","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"github","uuid":"f44417d3-4084-9c9b-1822-16885fd42c9c"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/github/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c079fb9a-67af-db86-b316-f094cdd80276","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"","organization":"example","organization_id":1234,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/github/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"edf6b91b-54fb-da3e-32fb-d52f49174a99","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_ldap_auth_backend
  resource: vault_ldap_auth_backend.directory
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/auth/ldap
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"type":"ldap","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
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
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: PUT
        url: https://vault.test/v1/auth/ldap/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"anonymous_group_search":false,"case_sensitive_names":false,"deny_null_bind":true,"discoverdn":false,"groupattr":"cn","groupdn":"ou=groups,dc=example,dc=com","insecure_tls":false,"max_page_size":-1,"starttls":false,"token_type":"default","url":"ldaps://ldap.example.com","use_token_groups":false,"userdn":"ou=people,dc=example,dc=com","username_as_alias":false}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/ldap
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"ldap","description":"","accessor":"auth_ldap_9c9406fc","local":false,"external_entropy_access":false,"options":null,"uuid":"82c6d3b3-fcf6-0f16-e228-8b07669a434a","plugin_version":"","seal_wrap":false,"request_id":"af2d8814-f12a-6338-e6b9-6516f98d6bda","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_ldap_9c9406fc","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ldap","uuid":"82c6d3b3-fcf6-0f16-e228-8b07669a434a"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"449951c6-02f8-1865-5e7f-441a8f487d8e","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"anonymous_group_search":false,"binddn":"","case_sensitive_names":false,"certificate":"","connection_timeout":30,"deny_null_bind":true,"dereference_aliases":"never","disable_automated_rotation":false,"discoverdn":false,"enable_samaccountname_login":false,"groupattr":"cn","groupdn":"ou=groups,dc=example,dc=com","groupfilter":"(|(memberUid={{.Username}})(member={{.UserDN}})(uniqueMember={{.UserDN}}))","insecure_tls":false,"max_page_size":-1,"password_policy":"","request_timeout":90,"rotation_period":0,"rotation_schedule":"","rotation_url":"","rotation_window":0,"starttls":false,"tls_max_version":"tls12","tls_min_version":"tls12","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","upndomain":"","url":"ldaps://ldap.example.com","use_pre111_group_cn_behavior":false,"use_token_groups":false,"userattr":"cn","userdn":"ou=people,dc=example,dc=com","userfilter":"({{.UserAttr}}={{.Username}})","username_as_alias":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/ldap/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","description":"","request_id":"d0f7eab0-1292-8c2b-48d6-3f49a8166691","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_token_auth_backend_role
  resource: vault_token_auth_backend_role.ci
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/token/roles/ci
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"alias_metadata":{},"allowed_entity_aliases":["builder","runner"],"allowed_policies":["deploy","audit"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"orphan":false,"path_suffix":"","renewable":true,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":3600,"token_policies":[],"token_type":"default-service"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/roles/ci
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a3635d9e-e303-25b6-30bc-4cdc5a175eb8","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_entity_aliases":["builder","runner"],"allowed_policies":["audit","deploy"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"explicit_max_ttl":0,"name":"ci","orphan":false,"path_suffix":"","period":0,"renewable":true,"token_explicit_max_ttl":0,"token_no_default_policy":false,"token_period":3600,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_jwt_auth_backend
  resource: vault_jwt_auth_backend.jwt
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/auth/jwt
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"type":"jwt","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: PUT
        url: https://vault.test/v1/auth/jwt/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"bound_issuer":"https://id.example.com","jwt_supported_algs":["RS256","ES256"],"jwt_validation_pubkeys":["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE0rMeDziOdzNc7h+Q05ebeAbuoiRr\nE685XxesKn2Z+0oQVLUdcZHijMOLqiBgigMpZqecLNgygSc5T37TJ5Xj1w==\n-----END PUBLIC KEY-----\n"],"namespace_in_state":true}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/jwt
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"jwt","description":"","accessor":"auth_jwt_6c7e5e8c","local":false,"seal_wrap":false,"options":null,"uuid":"b6859e20-5162-0e52-a115-cf74d58400fe","running_plugin_version":"v0.25.0+builtin","external_entropy_access":false,"plugin_version":"","running_sha256":"","request_id":"b1ee935e-e873-fe14-9764-b774fdc079e3","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_jwt_6c7e5e8c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"jwt","uuid":"b6859e20-5162-0e52-a115-cf74d58400fe"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/jwt/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5b09d70d-9709-78af-080c-2f0d1d19481e","lease_id":"","renewable":false,"lease_duration":0,"data":{"bound_issuer":"https://id.example.com","default_role":"","jwks_ca_pem":"","jwks_pairs":[],"jwks_url":"","jwt_supported_algs":["RS256","ES256"],"jwt_validation_pubkeys":["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE0rMeDziOdzNc7h+Q05ebeAbuoiRr\nE685XxesKn2Z+0oQVLUdcZHijMOLqiBgigMpZqecLNgygSc5T37TJ5Xj1w==\n-----END PUBLIC KEY-----"],"namespace_in_state":true,"oidc_client_id":"","oidc_discovery_ca_pem":"","oidc_discovery_url":"","oidc_response_mode":"","oidc_response_types":[],"provider_config":{},"unsupported_critical_cert_extensions":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/jwt/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"request_id":"b2c7db04-2035-5637-db20-3dcdf6fc17c1","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_auth_backend
  resource: vault_auth_backend.kubernetes
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/auth/kubernetes
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"type":"kubernetes","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/kubernetes
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"","local":false,"seal_wrap":false,"external_entropy_access":false,"options":null,"running_plugin_version":"v0.23.1+builtin","running_sha256":"","type":"kubernetes","accessor":"auth_kubernetes_27df2477","uuid":"c5b0b469-7696-81a5-8633-d213dabe271e","plugin_version":"","deprecation_status":"supported","request_id":"a44cbe72-a1dd-b225-d20f-26453c281907","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_kubernetes_27df2477","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"c5b0b469-7696-81a5-8633-d213dabe271e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/kubernetes/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"317631bf-303f-d193-d782-5ebb0ffe8bbc","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_token
  resource: vault_token.ci
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"policies":["deploy","audit"],"meta":{"purpose":"ci"},"ttl":"24h","display_name":"token","num_uses":0,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"39abdf49-fcb0-003d-3ffc-7425cefffa19","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":["Policy \"audit\" does not exist","Policy \"deploy\" does not exist"],"auth":{"client_token":"hvs.Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx","accessor":"i2fHiD5dVXWStdBfEUTzmSPZ","policies":["audit","default","deploy"],"token_policies":["audit","default","deploy"],"metadata":{"purpose":"ci"},"lease_duration":86400,"renewable":true,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/lookup-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"79e4df43-acb2-f795-6e18-b2c08ffba2d0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ","creation_time":1799173817,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2027-01-06T18:30:17.35706752Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-05T18:30:17.357073351Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86400,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_auth_backend
  resource: vault_auth_backend.approle
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/auth/machines
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"type":"approle","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/machines
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","accessor":"auth_approle_fd1b3b8e","local":false,"seal_wrap":false,"options":null,"uuid":"57afd95e-2bef-c6ca-b314-a9ce2c567490","plugin_version":"","deprecation_status":"supported","type":"approle","external_entropy_access":false,"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"785b917f-8f9b-3a91-6f83-0ce800db58d3","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_fd1b3b8e","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"57afd95e-2bef-c6ca-b314-a9ce2c567490"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/machines/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"9c72213c-d026-0f67-7204-424377c5d486","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_github_team
  resource: vault_github_team.ops
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/github/map/teams/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"key":"ops","value":"deploy,audit"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/github/map/teams/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9c7dd344-612d-7245-5bbb-3ca52b38f6f5","lease_id":"","renewable":false,"lease_duration":0,"data":{"key":"ops","value":"deploy,audit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_ldap_auth_backend_group
  resource: vault_ldap_auth_backend_group.admins
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/ldap/groups/admins
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"policies":["deploy","audit"]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/groups/admins
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"18989367-639f-13f7-f25b-dce45edf38e0","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_ldap_auth_backend_user
  resource: vault_ldap_auth_backend_user.operator
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/ldap/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"groups":"ops,admins","policies":["audit","read"]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2cadeef2-ddd1-73e8-60a5-61a992b00b16","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_jwt_auth_backend_role
  resource: vault_jwt_auth_backend_role.pipeline
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/jwt/role/pipeline
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"bound_audiences":["ci","vault"],"bound_claims":{"branch":["main","hotfix"]},"claim_mappings":{"project":"project"},"clock_skew_leeway":0,"expiration_leeway":0,"not_before_leeway":0,"role_type":"jwt","token_type":"default","user_claim":"sub","user_claim_json_pointer":false,"verbose_oidc_logging":false}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/jwt/role/pipeline
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"81953c13-2227-0ccc-662b-46badf940583","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allowed_redirect_uris":null,"bound_audiences":["ci","vault"],"bound_claims":{"branch":["main","hotfix"]},"bound_claims_type":"string","bound_subject":"","claim_mappings":{"project":"project"},"clock_skew_leeway":0,"expiration_leeway":0,"groups_claim":"","max_age":0,"not_before_leeway":0,"oidc_scopes":null,"role_type":"jwt","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","user_claim":"sub","user_claim_json_pointer":false,"verbose_oidc_logging":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_kubernetes_auth_backend_role
  resource: vault_kubernetes_auth_backend_role.web
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/kubernetes/role/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"audience":"vault","bound_service_account_names":["web","api"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop"],"token_type":"default"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/kubernetes/role/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"11280f67-c3c0-5f18-2a0a-5f5b5fb7e408","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","audience":"vault","bound_service_account_names":["web","api"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.worker
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/machines/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"bind_secret_id":true,"local_secret_ids":false,"token_bound_cidrs":["10.1.0.0/16","10.2.0.0/16"],"token_policies":["audit","jobs"],"token_ttl":600,"token_type":"default"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/machines/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0871a46c-770c-e73b-6427-22153ab600fd","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":null,"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":["10.1.0.0/16","10.2.0.0/16"],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["audit","jobs"],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/machines/role/worker/role-id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ee28754f-a8ee-c26b-4358-33eff3065fa6","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"6767347e-93af-7eaf-c1fd-32f6e702e37a"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_approle_auth_backend_role_secret_id
  resource: vault_approle_auth_backend_role_secret_id.worker
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/machines/role/worker/secret-id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"cidr_list":"10.1.0.0/16,10.2.0.0/16","metadata":"{\"host\":\"worker-1\",\"zone\":\"a\"}"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ff92c11a-3102-cb72-6183-a4cc705c7d63","lease_id":"","renewable":false,"lease_duration":0,"data":{"secret_id":"deadbeef-0000-4000-8000-000000000001","secret_id_accessor":"91cd863c-577b-1a9f-3831-7c77f68a084e","secret_id_num_uses":0,"secret_id_ttl":0},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
    - request:
        method: PUT
        url: https://vault.test/v1/auth/machines/role/worker/secret-id-accessor/lookup
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"secret_id_accessor":"91cd863c-577b-1a9f-3831-7c77f68a084e"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a8d1a693-536c-028d-7bab-68dc89aec5fb","lease_id":"","renewable":false,"lease_duration":0,"data":{"cidr_list":["10.1.0.0/16","10.2.0.0/16"],"creation_time":"2027-01-05T18:30:17.663269162Z","expiration_time":"0001-01-01T00:00:00Z","last_updated_time":"2027-01-05T18:30:17.663269162Z","metadata":{"host":"worker-1","zone":"a"},"secret_id_accessor":"91cd863c-577b-1a9f-3831-7c77f68a084e","secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_token_auth_backend_role
  resource: vault_token_auth_backend_role.ci
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1ff6d84b-6b48-2195-e572-b04d237002c3","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"415b6856-db2a-abee-9176-400645b12096","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted05xxxxxxxxxxxxxx","accessor":"z1ksOpPXH2TZTrlRsknibEAS","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/roles/ci
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"68479485-1020-e1c0-9bab-0bdb0a008e1b","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_entity_aliases":["builder","runner"],"allowed_policies":["audit","deploy"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"explicit_max_ttl":0,"name":"ci","orphan":false,"path_suffix":"","period":0,"renewable":true,"token_explicit_max_ttl":0,"token_no_default_policy":false,"token_period":3600,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_jwt_auth_backend
  resource: vault_jwt_auth_backend.jwt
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
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/jwt
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"jwt","description":"","accessor":"auth_jwt_6c7e5e8c","local":false,"seal_wrap":false,"uuid":"b6859e20-5162-0e52-a115-cf74d58400fe","plugin_version":"","running_plugin_version":"v0.25.0+builtin","external_entropy_access":false,"options":null,"running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"1f05b45b-a179-fc0c-44b7-c58adfee6534","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_jwt_6c7e5e8c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"jwt","uuid":"b6859e20-5162-0e52-a115-cf74d58400fe"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/jwt/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1fd4912a-fdb0-85bb-6e00-48e383eb323e","lease_id":"","renewable":false,"lease_duration":0,"data":{"bound_issuer":"https://id.example.com","default_role":"","jwks_ca_pem":"","jwks_pairs":[],"jwks_url":"","jwt_supported_algs":["RS256","ES256"],"jwt_validation_pubkeys":["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE0rMeDziOdzNc7h+Q05ebeAbuoiRr\nE685XxesKn2Z+0oQVLUdcZHijMOLqiBgigMpZqecLNgygSc5T37TJ5Xj1w==\n-----END PUBLIC KEY-----"],"namespace_in_state":true,"oidc_client_id":"","oidc_discovery_ca_pem":"","oidc_discovery_url":"","oidc_response_mode":"","oidc_response_types":[],"provider_config":{},"unsupported_critical_cert_extensions":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/jwt/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","description":"","request_id":"579e07b9-cfcf-101a-5d0d-33acf6ec4b7b","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_token
  resource: vault_token.ci
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/lookup-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
        body: |-
          {"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"650a6b80-dedd-eb17-90b8-4d4759630240","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ","creation_time":1799173817,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2027-01-06T18:30:17.35706752Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-05T18:30:17.357073351Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86399,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/lookup-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
        body: |-
          {"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8e6f218f-7a4e-ce58-8f95-5988efa8e3a9","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ","creation_time":1799173817,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2027-01-06T18:30:17.35706752Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-05T18:30:17.357073351Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86399,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.approle
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/machines
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"uuid":"57afd95e-2bef-c6ca-b314-a9ce2c567490","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","accessor":"auth_approle_fd1b3b8e","seal_wrap":false,"plugin_version":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"approle","description":"","local":false,"external_entropy_access":false,"options":null,"request_id":"3c51c94a-b727-a905-c9c6-78c5c995bd86","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_fd1b3b8e","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"57afd95e-2bef-c6ca-b314-a9ce2c567490"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/machines/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"8c854ea6-0c4a-390b-af99-3834741de525","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.kubernetes
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/kubernetes
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"kubernetes","accessor":"auth_kubernetes_27df2477","local":false,"seal_wrap":false,"uuid":"c5b0b469-7696-81a5-8633-d213dabe271e","plugin_version":"","deprecation_status":"supported","description":"","external_entropy_access":false,"options":null,"running_plugin_version":"v0.23.1+builtin","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"a55f648a-df47-0c47-13b4-aa6aa9677898","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_kubernetes_27df2477","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"c5b0b469-7696-81a5-8633-d213dabe271e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/kubernetes/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"request_id":"0ed1ccdf-9d82-5084-4c90-5f6c544d03d6","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_github_auth_backend
  resource: vault_github_auth_backend.github
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/github
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"plugin_version":"","seal_wrap":false,"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"github","description":"","accessor":"auth_github_c0165422","local":false,"external_entropy_access":false,"options":null,"uuid":"f44417d3-4084-9c9b-1822-16885fd42c9c","request_id":"c0dccf9d-3898-a24e-1824-62e43288325a","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_github_c0165422","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"github","uuid":"f44417d3-4084-9c9b-1822-16885fd42c9c"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/github/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"13f0dc1b-a7c3-0f34-2862-c22c542c0f7a","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"","organization":"example","organization_id":1234,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/github/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"73c318dd-fe1b-8129-6291-4b4427248669","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend
  resource: vault_ldap_auth_backend.directory
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/ldap
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"","accessor":"auth_ldap_9c9406fc","local":false,"seal_wrap":false,"external_entropy_access":false,"options":null,"uuid":"82c6d3b3-fcf6-0f16-e228-8b07669a434a","plugin_version":"","type":"ldap","running_plugin_version":"v1.21.4+builtin.vault","request_id":"192ba483-0db9-3780-0f57-92d00a734c1e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_ldap_9c9406fc","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ldap","uuid":"82c6d3b3-fcf6-0f16-e228-8b07669a434a"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ee1df121-8640-5fd4-2bf7-2512dc678eea","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"anonymous_group_search":false,"binddn":"","case_sensitive_names":false,"certificate":"","connection_timeout":30,"deny_null_bind":true,"dereference_aliases":"never","disable_automated_rotation":false,"discoverdn":false,"enable_samaccountname_login":false,"groupattr":"cn","groupdn":"ou=groups,dc=example,dc=com","groupfilter":"(|(memberUid={{.Username}})(member={{.UserDN}})(uniqueMember={{.UserDN}}))","insecure_tls":false,"max_page_size":-1,"password_policy":"","request_timeout":90,"rotation_period":0,"rotation_schedule":"","rotation_url":"","rotation_window":0,"starttls":false,"tls_max_version":"tls12","tls_min_version":"tls12","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","upndomain":"","url":"ldaps://ldap.example.com","use_pre111_group_cn_behavior":false,"use_token_groups":false,"userattr":"cn","userdn":"ou=people,dc=example,dc=com","userfilter":"({{.UserAttr}}={{.Username}})","username_as_alias":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/ldap/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","description":"","request_id":"b658149d-e0ec-f86f-e205-72f20f59de8d","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_jwt_auth_backend_role
  resource: vault_jwt_auth_backend_role.pipeline
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/jwt/role/pipeline
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c2f3b272-e26a-25a6-8ea2-e0b0cfd337e4","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allowed_redirect_uris":null,"bound_audiences":["ci","vault"],"bound_claims":{"branch":["main","hotfix"]},"bound_claims_type":"string","bound_subject":"","claim_mappings":{"project":"project"},"clock_skew_leeway":0,"expiration_leeway":0,"groups_claim":"","max_age":0,"not_before_leeway":0,"oidc_scopes":null,"role_type":"jwt","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","user_claim":"sub","user_claim_json_pointer":false,"verbose_oidc_logging":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.worker
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/machines/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"721e84c9-c8a8-956c-2e8a-374cdb8c2818","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":null,"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":["10.1.0.0/16","10.2.0.0/16"],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["audit","jobs"],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/machines/role/worker/role-id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4fdab662-deb7-0396-cfa7-863e701b6fe4","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"6767347e-93af-7eaf-c1fd-32f6e702e37a"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_kubernetes_auth_backend_role
  resource: vault_kubernetes_auth_backend_role.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/kubernetes/role/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0ff0fc8c-bcf9-f4b0-6c75-3b782e5e66c5","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","audience":"vault","bound_service_account_names":["web","api"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_github_team
  resource: vault_github_team.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/github/map/teams/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1adc4f9d-55e2-3285-4332-54d657f56dba","lease_id":"","renewable":false,"lease_duration":0,"data":{"key":"ops","value":"deploy,audit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend_user
  resource: vault_ldap_auth_backend_user.operator
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"475d3784-817e-d849-64fd-8eeb92f8da67","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c7c7ce42-eb4b-5e4e-9bad-09ab1380b2d9","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend_group
  resource: vault_ldap_auth_backend_group.admins
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/groups/admins
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"99eec400-b3e6-bd5f-2120-d8b819534894","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/groups/admins
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"feb9460d-ed89-bf61-c8d1-a40f4acbc76c","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role_secret_id
  resource: vault_approle_auth_backend_role_secret_id.worker
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/machines/role/worker/secret-id-accessor/lookup
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
        body: |-
          {"secret_id_accessor":"91cd863c-577b-1a9f-3831-7c77f68a084e"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"08d48c47-a4a8-663a-88fc-514e24dbe50f","lease_id":"","renewable":false,"lease_duration":0,"data":{"cidr_list":["10.1.0.0/16","10.2.0.0/16"],"creation_time":"2027-01-05T18:30:17.663269162Z","expiration_time":"0001-01-01T00:00:00Z","last_updated_time":"2027-01-05T18:30:17.663269162Z","metadata":{"host":"worker-1","zone":"a"},"secret_id_accessor":"91cd863c-577b-1a9f-3831-7c77f68a084e","secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_jwt_auth_backend
  resource: vault_jwt_auth_backend.jwt
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d9336aab-9898-558f-b4de-0dc3a4fa04f1","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ff08a6d8-a20b-cdf0-b664-b169dbb739a8","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted06xxxxxxxxxxxxxx","accessor":"pLqqrEU0Kqh5z3K1STGzutL7","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/jwt
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"deprecation_status":"supported","description":"","uuid":"b6859e20-5162-0e52-a115-cf74d58400fe","plugin_version":"","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"jwt","accessor":"auth_jwt_6c7e5e8c","local":false,"seal_wrap":false,"external_entropy_access":false,"options":null,"running_plugin_version":"v0.25.0+builtin","request_id":"6956e37e-479f-9eb0-7fad-1154847b5ce6","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_jwt_6c7e5e8c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"jwt","uuid":"b6859e20-5162-0e52-a115-cf74d58400fe"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/jwt/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1d9fee1c-6d7c-5bbb-1fa7-bc5ba64dc709","lease_id":"","renewable":false,"lease_duration":0,"data":{"bound_issuer":"https://id.example.com","default_role":"","jwks_ca_pem":"","jwks_pairs":[],"jwks_url":"","jwt_supported_algs":["RS256","ES256"],"jwt_validation_pubkeys":["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE0rMeDziOdzNc7h+Q05ebeAbuoiRr\nE685XxesKn2Z+0oQVLUdcZHijMOLqiBgigMpZqecLNgygSc5T37TJ5Xj1w==\n-----END PUBLIC KEY-----"],"namespace_in_state":true,"oidc_client_id":"","oidc_discovery_ca_pem":"","oidc_discovery_url":"","oidc_response_mode":"","oidc_response_types":[],"provider_config":{},"unsupported_critical_cert_extensions":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/jwt/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"a681df26-8cda-d645-99df-62f6c851ccc5","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend
  resource: vault_ldap_auth_backend.directory
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/ldap
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"accessor":"auth_ldap_9c9406fc","local":false,"uuid":"82c6d3b3-fcf6-0f16-e228-8b07669a434a","plugin_version":"","running_sha256":"","description":"","seal_wrap":false,"external_entropy_access":false,"options":null,"running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"ldap","request_id":"ff608d79-7886-4589-8865-d447ad69ebc2","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_ldap_9c9406fc","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ldap","uuid":"82c6d3b3-fcf6-0f16-e228-8b07669a434a"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"856d8b60-5788-7192-d89d-32888bb4a602","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"anonymous_group_search":false,"binddn":"","case_sensitive_names":false,"certificate":"","connection_timeout":30,"deny_null_bind":true,"dereference_aliases":"never","disable_automated_rotation":false,"discoverdn":false,"enable_samaccountname_login":false,"groupattr":"cn","groupdn":"ou=groups,dc=example,dc=com","groupfilter":"(|(memberUid={{.Username}})(member={{.UserDN}})(uniqueMember={{.UserDN}}))","insecure_tls":false,"max_page_size":-1,"password_policy":"","request_timeout":90,"rotation_period":0,"rotation_schedule":"","rotation_url":"","rotation_window":0,"starttls":false,"tls_max_version":"tls12","tls_min_version":"tls12","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","upndomain":"","url":"ldaps://ldap.example.com","use_pre111_group_cn_behavior":false,"use_token_groups":false,"userattr":"cn","userdn":"ou=people,dc=example,dc=com","userfilter":"({{.UserAttr}}={{.Username}})","username_as_alias":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/ldap/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","description":"","request_id":"3dc70bdf-17cf-26b6-c5de-b42ebfff2e4d","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.kubernetes
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/kubernetes
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"external_entropy_access":false,"uuid":"c5b0b469-7696-81a5-8633-d213dabe271e","running_plugin_version":"v0.23.1+builtin","running_sha256":"","description":"","accessor":"auth_kubernetes_27df2477","local":false,"seal_wrap":false,"options":null,"plugin_version":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"kubernetes","request_id":"ca1034ef-b37c-410b-01c0-9201d61e3477","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_kubernetes_27df2477","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"c5b0b469-7696-81a5-8633-d213dabe271e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/kubernetes/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"bee56f2a-a449-ba90-5e20-025e5563bae4","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_token
  resource: vault_token.ci
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/lookup-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"33eb7387-78af-8bfb-7578-39759bb3bf0c","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ","creation_time":1799173817,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2027-01-06T18:30:17.35706752Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-05T18:30:17.357073351Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86397,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/lookup-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"107bff90-de79-a819-f642-0434589c857e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ","creation_time":1799173817,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2027-01-06T18:30:17.35706752Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-05T18:30:17.357073351Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86397,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.approle
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/machines
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_sha256":"","accessor":"auth_approle_fd1b3b8e","external_entropy_access":false,"plugin_version":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"approle","description":"","local":false,"seal_wrap":false,"options":null,"uuid":"57afd95e-2bef-c6ca-b314-a9ce2c567490","running_plugin_version":"v1.21.4+builtin.vault","request_id":"065df618-0dc3-ff61-5136-76663243ae01","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_fd1b3b8e","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"57afd95e-2bef-c6ca-b314-a9ce2c567490"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/machines/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"request_id":"9106e03a-434e-44ee-5561-804c34842838","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_token_auth_backend_role
  resource: vault_token_auth_backend_role.ci
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/roles/ci
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c08c8fd4-958a-1be4-9d90-915e2610a4e5","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_entity_aliases":["builder","runner"],"allowed_policies":["audit","deploy"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"explicit_max_ttl":0,"name":"ci","orphan":false,"path_suffix":"","period":0,"renewable":true,"token_explicit_max_ttl":0,"token_no_default_policy":false,"token_period":3600,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_github_auth_backend
  resource: vault_github_auth_backend.github
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/github
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"","options":null,"uuid":"f44417d3-4084-9c9b-1822-16885fd42c9c","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","type":"github","accessor":"auth_github_c0165422","local":false,"seal_wrap":false,"external_entropy_access":false,"running_sha256":"","deprecation_status":"supported","request_id":"d4aa076b-98c9-6d98-371f-7aca97638b27","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_github_c0165422","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"github","uuid":"f44417d3-4084-9c9b-1822-16885fd42c9c"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/github/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"696c4d57-2fa0-163f-65bc-5214d51abba1","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"","organization":"example","organization_id":1234,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/github/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"request_id":"323d84b7-394b-f2ee-036a-c9c5d4c6658b","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_jwt_auth_backend_role
  resource: vault_jwt_auth_backend_role.pipeline
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/jwt/role/pipeline
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"746d41e7-e8fd-1353-0587-48d552d2bf36","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allowed_redirect_uris":null,"bound_audiences":["ci","vault"],"bound_claims":{"branch":["main","hotfix"]},"bound_claims_type":"string","bound_subject":"","claim_mappings":{"project":"project"},"clock_skew_leeway":0,"expiration_leeway":0,"groups_claim":"","max_age":0,"not_before_leeway":0,"oidc_scopes":null,"role_type":"jwt","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","user_claim":"sub","user_claim_json_pointer":false,"verbose_oidc_logging":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend_group
  resource: vault_ldap_auth_backend_group.admins
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/groups/admins
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"df50fa2a-78db-49f6-97c3-565efa752e35","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/groups/admins
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"bd740343-b5d6-f925-044e-d537137c7cde","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend_user
  resource: vault_ldap_auth_backend_user.operator
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"abdad24f-30b5-edd4-f7af-50d885442c97","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"fe494566-57b7-bbde-73a4-1feef33ede25","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_kubernetes_auth_backend_role
  resource: vault_kubernetes_auth_backend_role.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/kubernetes/role/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"01ff1b1f-72e6-2eec-6192-52566cf8005d","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","audience":"vault","bound_service_account_names":["web","api"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.worker
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/machines/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2743f67d-33f8-0b0c-ad2c-42808a0ca9d8","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":null,"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":["10.1.0.0/16","10.2.0.0/16"],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["audit","jobs"],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/machines/role/worker/role-id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"76d6e312-f5e0-9fd7-36ba-1512721f18e5","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"6767347e-93af-7eaf-c1fd-32f6e702e37a"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_github_team
  resource: vault_github_team.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/github/map/teams/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e5c93f41-ee45-8c72-8c56-fde9539c688c","lease_id":"","renewable":false,"lease_duration":0,"data":{"key":"ops","value":"deploy,audit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role_secret_id
  resource: vault_approle_auth_backend_role_secret_id.worker
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/machines/role/worker/secret-id-accessor/lookup
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"secret_id_accessor":"91cd863c-577b-1a9f-3831-7c77f68a084e"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e0ff1bd4-42f8-3d7b-eb58-d63a8d2836f5","lease_id":"","renewable":false,"lease_duration":0,"data":{"cidr_list":["10.1.0.0/16","10.2.0.0/16"],"creation_time":"2027-01-05T18:30:17.663269162Z","expiration_time":"0001-01-01T00:00:00Z","last_updated_time":"2027-01-05T18:30:17.663269162Z","metadata":{"host":"worker-1","zone":"a"},"secret_id_accessor":"91cd863c-577b-1a9f-3831-7c77f68a084e","secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.worker
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c4016a98-1152-77ca-893d-d5b1735490ff","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"482bc6b4-4590-d4e2-9556-b4451c5102e3","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted07xxxxxxxxxxxxxx","accessor":"t0abn1HEIzCTNjkXkrZ3Sflr","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: PUT
        url: https://vault.test/v1/auth/machines/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
        body: |-
          {"token_ttl":900}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/machines/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3d1adaa7-c2f4-bb15-43bc-720487bed75a","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":null,"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":["10.1.0.0/16","10.2.0.0/16"],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["audit","jobs"],"token_ttl":900,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/machines/role/worker/role-id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7e935b24-37d8-3cad-530e-42f02fad97e1","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"6767347e-93af-7eaf-c1fd-32f6e702e37a"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_ldap_auth_backend
  resource: vault_ldap_auth_backend.directory
  exchanges:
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
          Date: Tue, 05 Jan 2027 18:30:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: PUT
        url: https://vault.test/v1/auth/ldap/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
        body: |-
          {"anonymous_group_search":false,"case_sensitive_names":false,"connection_timeout":30,"deny_null_bind":true,"dereference_aliases":"never","discoverdn":false,"groupattr":"ou","groupdn":"ou=groups,dc=example,dc=com","groupfilter":"(|(memberUid={{.Username}})(member={{.UserDN}})(uniqueMember={{.UserDN}}))","insecure_tls":false,"max_page_size":-1,"request_timeout":90,"starttls":false,"tls_max_version":"tls12","tls_min_version":"tls12","url":"ldaps://ldap.example.com","use_token_groups":false,"userattr":"cn","userdn":"ou=people,dc=example,dc=com","userfilter":"({{.UserAttr}}={{.Username}})","username_as_alias":false}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/ldap
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"uuid":"82c6d3b3-fcf6-0f16-e228-8b07669a434a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"","accessor":"auth_ldap_9c9406fc","seal_wrap":false,"external_entropy_access":false,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","type":"ldap","local":false,"options":null,"request_id":"2aad4080-a073-3f8a-651c-412225732eab","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_ldap_9c9406fc","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ldap","uuid":"82c6d3b3-fcf6-0f16-e228-8b07669a434a"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6035c189-6a48-ca84-1773-fbcca019f8ff","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"anonymous_group_search":false,"binddn":"","case_sensitive_names":false,"certificate":"","connection_timeout":30,"deny_null_bind":true,"dereference_aliases":"never","disable_automated_rotation":false,"discoverdn":false,"enable_samaccountname_login":false,"groupattr":"ou","groupdn":"ou=groups,dc=example,dc=com","groupfilter":"(|(memberUid={{.Username}})(member={{.UserDN}})(uniqueMember={{.UserDN}}))","insecure_tls":false,"max_page_size":-1,"password_policy":"","request_timeout":90,"rotation_period":0,"rotation_schedule":"","rotation_url":"","rotation_window":0,"starttls":false,"tls_max_version":"tls12","tls_min_version":"tls12","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","upndomain":"","url":"ldaps://ldap.example.com","use_pre111_group_cn_behavior":false,"use_token_groups":false,"userattr":"cn","userdn":"ou=people,dc=example,dc=com","userfilter":"({{.UserAttr}}={{.Username}})","username_as_alias":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/ldap/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"request_id":"7b25f541-3cf6-3d6c-797a-3d9aade9f721","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_jwt_auth_backend
  resource: vault_jwt_auth_backend.jwt
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/jwt/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
        body: |-
          {"bound_issuer":"https://id.example.org","default_role":"","jwks_ca_pem":"","jwks_pairs":[],"jwks_url":"","jwt_supported_algs":["RS256","ES256"],"jwt_validation_pubkeys":["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE0rMeDziOdzNc7h+Q05ebeAbuoiRr\nE685XxesKn2Z+0oQVLUdcZHijMOLqiBgigMpZqecLNgygSc5T37TJ5Xj1w==\n-----END PUBLIC KEY-----\n"],"namespace_in_state":true,"oidc_client_id":"","oidc_discovery_ca_pem":"","oidc_discovery_url":"","oidc_response_mode":"","oidc_response_types":[],"provider_config":{}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/jwt
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_sha256":"","deprecation_status":"supported","description":"","accessor":"auth_jwt_6c7e5e8c","local":false,"seal_wrap":false,"external_entropy_access":false,"uuid":"b6859e20-5162-0e52-a115-cf74d58400fe","running_plugin_version":"v0.25.0+builtin","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"jwt","options":null,"plugin_version":"","request_id":"6ff02042-b7eb-0bd0-0ccd-6f70d619a674","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_jwt_6c7e5e8c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"jwt","uuid":"b6859e20-5162-0e52-a115-cf74d58400fe"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/jwt/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a01cd0be-fb03-89d7-dba6-39c5fb7ac023","lease_id":"","renewable":false,"lease_duration":0,"data":{"bound_issuer":"https://id.example.org","default_role":"","jwks_ca_pem":"","jwks_pairs":[],"jwks_url":"","jwt_supported_algs":["RS256","ES256"],"jwt_validation_pubkeys":["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE0rMeDziOdzNc7h+Q05ebeAbuoiRr\nE685XxesKn2Z+0oQVLUdcZHijMOLqiBgigMpZqecLNgygSc5T37TJ5Xj1w==\n-----END PUBLIC KEY-----"],"namespace_in_state":true,"oidc_client_id":"","oidc_discovery_ca_pem":"","oidc_discovery_url":"","oidc_response_mode":"","oidc_response_types":[],"provider_config":{},"unsupported_critical_cert_extensions":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/jwt/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"request_id":"980ee250-e4d2-5452-deef-556536cb452c","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_kubernetes_auth_backend_role
  resource: vault_kubernetes_auth_backend_role.web
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/kubernetes/role/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
        body: |-
          {"bound_service_account_names":["web","api"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop","staging"]}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/kubernetes/role/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b878c169-cc49-b109-3014-0433c038f340","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","audience":"vault","bound_service_account_names":["web","api"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop","staging"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_token_auth_backend_role
  resource: vault_token_auth_backend_role.ci
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/token/roles/ci
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
        body: |-
          {"alias_metadata":{},"allowed_entity_aliases":["builder","runner"],"allowed_policies":["deploy","audit"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"orphan":false,"path_suffix":"","renewable":true,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":7200,"token_policies":[],"token_type":"default-service"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/roles/ci
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"93a8edd6-fd24-5eb0-c85a-d56ddc38e8ad","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_entity_aliases":["builder","runner"],"allowed_policies":["audit","deploy"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"explicit_max_ttl":0,"name":"ci","orphan":false,"path_suffix":"","period":0,"renewable":true,"token_explicit_max_ttl":0,"token_no_default_policy":false,"token_period":7200,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_github_auth_backend
  resource: vault_github_auth_backend.github
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/github/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
        body: |-
          {"organization":"example","organization_id":1234,"token_ttl":900}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/github
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","accessor":"auth_github_c0165422","seal_wrap":false,"external_entropy_access":false,"options":null,"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"github","local":false,"uuid":"f44417d3-4084-9c9b-1822-16885fd42c9c","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","request_id":"5b0135ff-9fde-6ac3-1cd6-c8f99469718c","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_github_c0165422","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"github","uuid":"f44417d3-4084-9c9b-1822-16885fd42c9c"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/github/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"cd35b8b4-a9d7-0b1d-3e99-dc7e2b33c4a1","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"","organization":"example","organization_id":1234,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":900,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/github/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"a90a9816-c926-b5e0-ee26-39f5c09d4530","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_jwt_auth_backend_role
  resource: vault_jwt_auth_backend_role.pipeline
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/jwt/role/pipeline
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
        body: |-
          {"bound_audiences":["ci","vault"],"bound_claims":{"branch":["main","release"]},"bound_claims_type":"string","bound_subject":"","claim_mappings":{"project":"project"},"clock_skew_leeway":0,"expiration_leeway":0,"groups_claim":"","not_before_leeway":0,"role_type":"jwt","user_claim":"sub","user_claim_json_pointer":false,"verbose_oidc_logging":false}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/auth/jwt/role/pipeline
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b9c3424d-6426-647f-b206-d832dae4b172","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allowed_redirect_uris":null,"bound_audiences":["ci","vault"],"bound_claims":{"branch":["main","release"]},"bound_claims_type":"string","bound_subject":"","claim_mappings":{"project":"project"},"clock_skew_leeway":0,"expiration_leeway":0,"groups_claim":"","max_age":0,"not_before_leeway":0,"oidc_scopes":null,"role_type":"jwt","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","user_claim":"sub","user_claim_json_pointer":false,"verbose_oidc_logging":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_token_auth_backend_role
  resource: vault_token_auth_backend_role.ci
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"cc66ccbc-7d37-fc82-4385-9d1d9f325964","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9835a70a-6fd0-ecfd-5363-b8035a5832f3","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted08xxxxxxxxxxxxxx","accessor":"MDvwPNihOs4sVB0pYdWegBTA","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/roles/ci
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a369690e-062d-ad26-7c1b-7448f72bdd68","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_entity_aliases":["builder","runner"],"allowed_policies":["audit","deploy"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"explicit_max_ttl":0,"name":"ci","orphan":false,"path_suffix":"","period":0,"renewable":true,"token_explicit_max_ttl":0,"token_no_default_policy":false,"token_period":7200,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_jwt_auth_backend
  resource: vault_jwt_auth_backend.jwt
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/seal-status
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/jwt
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"accessor":"auth_jwt_6c7e5e8c","external_entropy_access":false,"options":null,"running_plugin_version":"v0.25.0+builtin","type":"jwt","local":false,"seal_wrap":false,"uuid":"b6859e20-5162-0e52-a115-cf74d58400fe","plugin_version":"","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"","request_id":"87d475db-6da7-238b-9b35-3763bd83d91c","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_jwt_6c7e5e8c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"jwt","uuid":"b6859e20-5162-0e52-a115-cf74d58400fe"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/jwt/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0bbb8e88-9389-de95-af53-38cd4c88f308","lease_id":"","renewable":false,"lease_duration":0,"data":{"bound_issuer":"https://id.example.org","default_role":"","jwks_ca_pem":"","jwks_pairs":[],"jwks_url":"","jwt_supported_algs":["RS256","ES256"],"jwt_validation_pubkeys":["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE0rMeDziOdzNc7h+Q05ebeAbuoiRr\nE685XxesKn2Z+0oQVLUdcZHijMOLqiBgigMpZqecLNgygSc5T37TJ5Xj1w==\n-----END PUBLIC KEY-----"],"namespace_in_state":true,"oidc_client_id":"","oidc_discovery_ca_pem":"","oidc_discovery_url":"","oidc_response_mode":"","oidc_response_types":[],"provider_config":{},"unsupported_critical_cert_extensions":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/jwt/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"request_id":"c9a515ea-3e46-e8c0-1fc2-1c04ac6ace1a","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.approle
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/machines
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"accessor":"auth_approle_fd1b3b8e","local":false,"seal_wrap":false,"uuid":"57afd95e-2bef-c6ca-b314-a9ce2c567490","running_sha256":"","deprecation_status":"supported","type":"approle","external_entropy_access":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"","request_id":"39b9b1ad-2370-e435-4c0e-937e46a86538","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_fd1b3b8e","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"57afd95e-2bef-c6ca-b314-a9ce2c567490"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/machines/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"390476ab-6707-0eab-9b5f-6df72fb08d4e","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_token
  resource: vault_token.ci
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/lookup-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f437a7c8-1bb5-7f99-2746-9b2a26c0f2fd","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ","creation_time":1799173817,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2027-01-06T18:30:17.35706752Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-05T18:30:17.357073351Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86395,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/lookup-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"19ed0493-d4cf-4d76-1101-9220f08c40db","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ","creation_time":1799173817,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2027-01-06T18:30:17.35706752Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-05T18:30:17.357073351Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86395,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.kubernetes
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/kubernetes
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"external_entropy_access":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","deprecation_status":"supported","accessor":"auth_kubernetes_27df2477","local":false,"seal_wrap":false,"uuid":"c5b0b469-7696-81a5-8633-d213dabe271e","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"kubernetes","description":"","request_id":"0c7a2ff5-fb31-2e87-e474-8e14e55d0b41","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_kubernetes_27df2477","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"c5b0b469-7696-81a5-8633-d213dabe271e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/kubernetes/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"16d3dab9-ebfc-c492-b9e1-75ff57297aa1","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend
  resource: vault_ldap_auth_backend.directory
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/ldap
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","accessor":"auth_ldap_9c9406fc","local":false,"seal_wrap":false,"external_entropy_access":false,"options":null,"plugin_version":"","running_sha256":"","type":"ldap","uuid":"82c6d3b3-fcf6-0f16-e228-8b07669a434a","running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"f39f0399-85d5-cb3a-294a-c519cb3debe9","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_ldap_9c9406fc","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ldap","uuid":"82c6d3b3-fcf6-0f16-e228-8b07669a434a"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e657e399-037c-b733-6f64-d34398b53019","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"anonymous_group_search":false,"binddn":"","case_sensitive_names":false,"certificate":"","connection_timeout":30,"deny_null_bind":true,"dereference_aliases":"never","disable_automated_rotation":false,"discoverdn":false,"enable_samaccountname_login":false,"groupattr":"ou","groupdn":"ou=groups,dc=example,dc=com","groupfilter":"(|(memberUid={{.Username}})(member={{.UserDN}})(uniqueMember={{.UserDN}}))","insecure_tls":false,"max_page_size":-1,"password_policy":"","request_timeout":90,"rotation_period":0,"rotation_schedule":"","rotation_url":"","rotation_window":0,"starttls":false,"tls_max_version":"tls12","tls_min_version":"tls12","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","upndomain":"","url":"ldaps://ldap.example.com","use_pre111_group_cn_behavior":false,"use_token_groups":false,"userattr":"cn","userdn":"ou=people,dc=example,dc=com","userfilter":"({{.UserAttr}}={{.Username}})","username_as_alias":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/ldap/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"request_id":"4e6274b6-e978-9c42-f9bd-43fdea36756a","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_github_auth_backend
  resource: vault_github_auth_backend.github
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/github
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"github","description":"","accessor":"auth_github_c0165422","seal_wrap":false,"external_entropy_access":false,"uuid":"f44417d3-4084-9c9b-1822-16885fd42c9c","running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","local":false,"options":null,"plugin_version":"","running_sha256":"","request_id":"1b7f472b-51ae-d56c-b1e4-0f313e62add4","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_github_c0165422","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"github","uuid":"f44417d3-4084-9c9b-1822-16885fd42c9c"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/github/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1bef29c5-e1fa-c225-2dfd-f00e357a340e","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"","organization":"example","organization_id":1234,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":900,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/github/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"ae3b0f1f-77ba-dc44-76c2-e1d012502b74","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_jwt_auth_backend_role
  resource: vault_jwt_auth_backend_role.pipeline
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/jwt/role/pipeline
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"15920543-a6af-c371-0966-7f27a7d9b918","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allowed_redirect_uris":null,"bound_audiences":["ci","vault"],"bound_claims":{"branch":["main","release"]},"bound_claims_type":"string","bound_subject":"","claim_mappings":{"project":"project"},"clock_skew_leeway":0,"expiration_leeway":0,"groups_claim":"","max_age":0,"not_before_leeway":0,"oidc_scopes":null,"role_type":"jwt","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","user_claim":"sub","user_claim_json_pointer":false,"verbose_oidc_logging":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.worker
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/machines/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"066f777e-7a0d-7534-831a-00afaf555a34","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":null,"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":["10.1.0.0/16","10.2.0.0/16"],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["audit","jobs"],"token_ttl":900,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/machines/role/worker/role-id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5d3d5c50-c4d6-7b86-465d-e3b4aa7ab591","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"6767347e-93af-7eaf-c1fd-32f6e702e37a"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_kubernetes_auth_backend_role
  resource: vault_kubernetes_auth_backend_role.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/kubernetes/role/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1ad150b8-8c47-1e1a-d4e8-c08747e53108","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","audience":"vault","bound_service_account_names":["web","api"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop","staging"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend_user
  resource: vault_ldap_auth_backend_user.operator
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"12423f7d-f8e5-c0c9-d9af-e20a4b6921b7","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"70034bc3-d4cc-6b44-9f37-3ddd84f37157","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend_group
  resource: vault_ldap_auth_backend_group.admins
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/groups/admins
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"52bea4b9-148d-49ca-6818-a811395304bd","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/groups/admins
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"03ef5837-22cc-f00d-3160-6db6f5a756b3","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_github_team
  resource: vault_github_team.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/github/map/teams/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c49b082d-e57b-40c9-a8f6-4d982a1d38e1","lease_id":"","renewable":false,"lease_duration":0,"data":{"key":"ops","value":"deploy,audit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role_secret_id
  resource: vault_approle_auth_backend_role_secret_id.worker
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/machines/role/worker/secret-id-accessor/lookup
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"secret_id_accessor":"91cd863c-577b-1a9f-3831-7c77f68a084e"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c83e653e-f692-fc0c-e28d-3e663a350735","lease_id":"","renewable":false,"lease_duration":0,"data":{"cidr_list":["10.1.0.0/16","10.2.0.0/16"],"creation_time":"2027-01-05T18:30:17.663269162Z","expiration_time":"0001-01-01T00:00:00Z","last_updated_time":"2027-01-05T18:30:17.663269162Z","metadata":{"host":"worker-1","zone":"a"},"secret_id_accessor":"91cd863c-577b-1a9f-3831-7c77f68a084e","secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: adopt/import
  client: hashicorp/vault
  action: import
  type: vault_token_auth_backend_role
  resource: vault_token_auth_backend_role.ci
  result: '{"state":{"alias_metadata":null,"allowed_entity_aliases":null,"allowed_policies":null,"allowed_policies_glob":null,"disallowed_policies":null,"disallowed_policies_glob":null,"id":"auth/token/roles/ci","namespace":null,"orphan":null,"path_suffix":null,"renewable":null,"role_name":null,"token_bound_cidrs":null,"token_explicit_max_ttl":null,"token_max_ttl":null,"token_no_default_policy":null,"token_num_uses":null,"token_period":null,"token_policies":null,"token_ttl":null,"token_type":null}}'
- phase: adopt/import
  client: hashicorp/vault
  action: read
  type: vault_token_auth_backend_role
  resource: vault_token_auth_backend_role.ci
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c5eb2f26-1a8e-a6b9-b30a-1a891ee3d076","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d61a412a-8b7b-818b-1d31-906eb08b7c23","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted09xxxxxxxxxxxxxx","accessor":"6h0DQ94MbJZVeqUnB38izbD4","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/roles/ci
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"65bb1ebb-33a6-76f9-2c80-cc64872fa265","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_entity_aliases":["builder","runner"],"allowed_policies":["audit","deploy"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"explicit_max_ttl":0,"name":"ci","orphan":false,"path_suffix":"","period":0,"renewable":true,"token_explicit_max_ttl":0,"token_no_default_policy":false,"token_period":7200,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_github_auth_backend
  resource: vault_github_auth_backend.github
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"21f26f53-d913-9578-2746-9a4d2ce4eac3","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1a5fc00c-6fd4-20fe-5868-ab90e5f95a80","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted010xxxxxxxxxxxxx","accessor":"G7umuwFkhzIRm5GpgrI5D8sF","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/github
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"accessor":"auth_github_c0165422","local":false,"external_entropy_access":false,"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"github","description":"","seal_wrap":false,"options":null,"uuid":"f44417d3-4084-9c9b-1822-16885fd42c9c","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","request_id":"7361e670-2c9c-989d-1c59-789533b9c5ed","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_github_c0165422","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"github","uuid":"f44417d3-4084-9c9b-1822-16885fd42c9c"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/github/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f7c1a793-a409-36aa-bf12-4c9e99b96747","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"","organization":"example","organization_id":1234,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":900,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/github/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"9ab2c466-dd83-f68b-900e-a3e475f702b7","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend
  resource: vault_ldap_auth_backend.directory
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/ldap
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"options":null,"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","type":"ldap","local":false,"seal_wrap":false,"external_entropy_access":false,"uuid":"82c6d3b3-fcf6-0f16-e228-8b07669a434a","plugin_version":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"","accessor":"auth_ldap_9c9406fc","request_id":"2751f498-ec7d-f0cf-781d-6a0ee1f187b8","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_ldap_9c9406fc","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ldap","uuid":"82c6d3b3-fcf6-0f16-e228-8b07669a434a"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7aa47dc4-0a36-b6fa-8edd-569d7a995e21","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"anonymous_group_search":false,"binddn":"","case_sensitive_names":false,"certificate":"","connection_timeout":30,"deny_null_bind":true,"dereference_aliases":"never","disable_automated_rotation":false,"discoverdn":false,"enable_samaccountname_login":false,"groupattr":"ou","groupdn":"ou=groups,dc=example,dc=com","groupfilter":"(|(memberUid={{.Username}})(member={{.UserDN}})(uniqueMember={{.UserDN}}))","insecure_tls":false,"max_page_size":-1,"password_policy":"","request_timeout":90,"rotation_period":0,"rotation_schedule":"","rotation_url":"","rotation_window":0,"starttls":false,"tls_max_version":"tls12","tls_min_version":"tls12","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","upndomain":"","url":"ldaps://ldap.example.com","use_pre111_group_cn_behavior":false,"use_token_groups":false,"userattr":"cn","userdn":"ou=people,dc=example,dc=com","userfilter":"({{.UserAttr}}={{.Username}})","username_as_alias":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/ldap/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"6bcc83a9-eeb3-c33c-d8f9-5af44b0d4255","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_jwt_auth_backend
  resource: vault_jwt_auth_backend.jwt
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/jwt
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"jwt","description":"","accessor":"auth_jwt_6c7e5e8c","local":false,"seal_wrap":false,"external_entropy_access":false,"uuid":"b6859e20-5162-0e52-a115-cf74d58400fe","running_sha256":"","options":null,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"b4394d01-79a1-e16c-f493-e2052e1c22f2","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_jwt_6c7e5e8c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"jwt","uuid":"b6859e20-5162-0e52-a115-cf74d58400fe"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/jwt/config
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"cca7bc1e-a561-ac8a-423d-7a3c733bcbc4","lease_id":"","renewable":false,"lease_duration":0,"data":{"bound_issuer":"https://id.example.org","default_role":"","jwks_ca_pem":"","jwks_pairs":[],"jwks_url":"","jwt_supported_algs":["RS256","ES256"],"jwt_validation_pubkeys":["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE0rMeDziOdzNc7h+Q05ebeAbuoiRr\nE685XxesKn2Z+0oQVLUdcZHijMOLqiBgigMpZqecLNgygSc5T37TJ5Xj1w==\n-----END PUBLIC KEY-----"],"namespace_in_state":true,"oidc_client_id":"","oidc_discovery_ca_pem":"","oidc_discovery_url":"","oidc_response_mode":"","oidc_response_types":[],"provider_config":{},"unsupported_critical_cert_extensions":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/jwt/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","description":"","request_id":"6dd14498-15fb-91f7-dbbb-1c5382cc220a","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_token_auth_backend_role
  resource: vault_token_auth_backend_role.ci
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/roles/ci
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"80790ee4-d0a2-f493-46f2-462d2bf83d04","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_entity_aliases":["builder","runner"],"allowed_policies":["audit","deploy"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"explicit_max_ttl":0,"name":"ci","orphan":false,"path_suffix":"","period":0,"renewable":true,"token_explicit_max_ttl":0,"token_no_default_policy":false,"token_period":7200,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_token
  resource: vault_token.ci
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/lookup-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9c333789-3813-310d-bd6c-0a583c6d3cb4","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ","creation_time":1799173817,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2027-01-06T18:30:17.35706752Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-05T18:30:17.357073351Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86393,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/lookup-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4339aae9-a6a3-a8ea-471a-552301d50eef","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ","creation_time":1799173817,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2027-01-06T18:30:17.35706752Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-05T18:30:17.357073351Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86393,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.kubernetes
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/kubernetes
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","accessor":"auth_kubernetes_27df2477","local":false,"external_entropy_access":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","type":"kubernetes","seal_wrap":false,"uuid":"c5b0b469-7696-81a5-8633-d213dabe271e","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"c934dc11-8bbf-ea21-13a7-5610c691f287","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_kubernetes_27df2477","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"c5b0b469-7696-81a5-8633-d213dabe271e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/kubernetes/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"request_id":"3ddfb014-195d-8038-bf41-eb2d0e4ee597","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.approle
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/machines
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"local":false,"seal_wrap":false,"options":null,"uuid":"57afd95e-2bef-c6ca-b314-a9ce2c567490","running_plugin_version":"v1.21.4+builtin.vault","external_entropy_access":false,"plugin_version":"","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"approle","description":"","accessor":"auth_approle_fd1b3b8e","request_id":"22462292-c169-0aeb-5d63-c04992575c97","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_fd1b3b8e","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"57afd95e-2bef-c6ca-b314-a9ce2c567490"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/machines/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"933fdba5-98aa-ff2b-61bc-6dc56c6a11e0","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_github_team
  resource: vault_github_team.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/github/map/teams/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3c932a97-625f-1265-9fe5-2a6901288bb3","lease_id":"","renewable":false,"lease_duration":0,"data":{"key":"ops","value":"deploy,audit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend_user
  resource: vault_ldap_auth_backend_user.operator
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a33edb4c-b0cc-5f90-3628-493e1af389cc","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"30c1099a-56c8-4be3-666d-9461e9763bbe","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend_group
  resource: vault_ldap_auth_backend_group.admins
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/groups/admins
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"100438e6-4e8b-0eb9-b813-f0f1ec12c551","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/groups/admins
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a0b2ed0e-f5b2-f349-3a87-20ff15ce054b","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_jwt_auth_backend_role
  resource: vault_jwt_auth_backend_role.pipeline
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/jwt/role/pipeline
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6dd80ca4-d769-7797-ed0c-270e2b4cc37e","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allowed_redirect_uris":null,"bound_audiences":["ci","vault"],"bound_claims":{"branch":["main","release"]},"bound_claims_type":"string","bound_subject":"","claim_mappings":{"project":"project"},"clock_skew_leeway":0,"expiration_leeway":0,"groups_claim":"","max_age":0,"not_before_leeway":0,"oidc_scopes":null,"role_type":"jwt","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","user_claim":"sub","user_claim_json_pointer":false,"verbose_oidc_logging":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_kubernetes_auth_backend_role
  resource: vault_kubernetes_auth_backend_role.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/kubernetes/role/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"27b78699-05f7-e41a-7593-9515b1ed7647","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","audience":"vault","bound_service_account_names":["web","api"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop","staging"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.worker
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/machines/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2ab7e945-9c8a-fd3e-dd8f-7110d4b7644c","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":null,"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":["10.1.0.0/16","10.2.0.0/16"],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["audit","jobs"],"token_ttl":900,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/machines/role/worker/role-id
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"38ac91bc-91c2-b5aa-ff14-4c9ad6d6deb5","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"6767347e-93af-7eaf-c1fd-32f6e702e37a"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role_secret_id
  resource: vault_approle_auth_backend_role_secret_id.worker
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/machines/role/worker/secret-id-accessor/lookup
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"secret_id_accessor":"91cd863c-577b-1a9f-3831-7c77f68a084e"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"98c26da9-f499-5889-7080-02637a8063fb","lease_id":"","renewable":false,"lease_duration":0,"data":{"cidr_list":["10.1.0.0/16","10.2.0.0/16"],"creation_time":"2027-01-05T18:30:17.663269162Z","expiration_time":"0001-01-01T00:00:00Z","last_updated_time":"2027-01-05T18:30:17.663269162Z","metadata":{"host":"worker-1","zone":"a"},"secret_id_accessor":"91cd863c-577b-1a9f-3831-7c77f68a084e","secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_github_team
  resource: vault_github_team.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2a090838-a504-0299-856d-b95e6c65b395","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ac6cbf52-45d3-45e2-b76b-a0aeedb2717a","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redactedxbbxxxxxxxxxxxxx","accessor":"iWKYjqVFgziJxXnBcMgY1eIz","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: DELETE
        url: https://vault.test/v1/auth/github/map/teams/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redactedxbbxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_ldap_auth_backend_user
  resource: vault_ldap_auth_backend_user.operator
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/auth/ldap/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redactedxbbxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_token_auth_backend_role
  resource: vault_token_auth_backend_role.ci
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/auth/token/roles/ci
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redactedxbbxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_jwt_auth_backend_role
  resource: vault_jwt_auth_backend_role.pipeline
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/auth/jwt/role/pipeline
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redactedxbbxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_kubernetes_auth_backend_role
  resource: vault_kubernetes_auth_backend_role.web
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/auth/kubernetes/role/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redactedxbbxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_token
  resource: vault_token.ci
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/revoke-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redactedxbbxxxxxxxxxxxxx
        body: |-
          {"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_ldap_auth_backend_group
  resource: vault_ldap_auth_backend_group.admins
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/auth/ldap/groups/admins
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redactedxbbxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_approle_auth_backend_role_secret_id
  resource: vault_approle_auth_backend_role_secret_id.worker
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/machines/role/worker/secret-id-accessor/destroy
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redactedxbbxxxxxxxxxxxxx
        body: |-
          {"secret_id_accessor":"91cd863c-577b-1a9f-3831-7c77f68a084e"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_github_auth_backend
  resource: vault_github_auth_backend.github
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/auth/github
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redactedxbbxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_jwt_auth_backend
  resource: vault_jwt_auth_backend.jwt
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/auth/jwt
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redactedxbbxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_auth_backend
  resource: vault_auth_backend.kubernetes
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/auth/kubernetes
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redactedxbbxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_ldap_auth_backend
  resource: vault_ldap_auth_backend.directory
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/auth/ldap
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redactedxbbxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.worker
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/auth/machines/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redactedxbbxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_auth_backend
  resource: vault_auth_backend.approle
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/auth/machines
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redactedxbbxxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_token
  resource: vault_token.ci
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4912d786-a365-5ed7-784f-f6fbd89bdc35","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"34680e79-9ec1-e37c-cdc9-76aa7782cc67","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted012xxxxxxxxxxxxx","accessor":"nKhV0Zac1Pu954Wv4aiYNYf6","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/lookup-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
        body: |-
          {"accessor":"i2fHiD5dVXWStdBfEUTzmSPZ"}
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["1 error occurred:\n\t* invalid accessor\n\n"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_token_auth_backend_role
  resource: vault_token_auth_backend_role.ci
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/roles/ci
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":[]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_github_auth_backend
  resource: vault_github_auth_backend.github
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/github
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at auth/github/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_jwt_auth_backend
  resource: vault_jwt_auth_backend.jwt
  exchanges:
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
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/jwt
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at auth/jwt/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend
  resource: vault_ldap_auth_backend.directory
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/ldap
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at auth/ldap/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.kubernetes
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/kubernetes
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at auth/kubernetes/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.approle
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/machines
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at auth/machines/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_github_team
  resource: vault_github_team.ops
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/github/map/teams/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/github/map/teams/ops\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_jwt_auth_backend_role
  resource: vault_jwt_auth_backend_role.pipeline
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5a6fcfcd-5fc5-7179-1809-f12824aeed0d","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f50e0b75-dfe7-eaf1-80cd-9f5eb5402a73","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted013xxxxxxxxxxxxx","accessor":"PCt3jT4HZEOwRoJWBO6kpCQa","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/jwt/role/pipeline
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/jwt/role/pipeline\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend_group
  resource: vault_ldap_auth_backend_group.admins
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/groups/admins
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/ldap/groups/admins\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend_user
  resource: vault_ldap_auth_backend_user.operator
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/ldap/users/operator\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_kubernetes_auth_backend_role
  resource: vault_kubernetes_auth_backend_role.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/kubernetes/role/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/kubernetes/role/web\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.worker
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/machines/role/worker
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/machines/role/worker\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_approle_auth_backend_role_secret_id
  resource: vault_approle_auth_backend_role_secret_id.worker
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/auth/machines/role/worker/secret-id-accessor/lookup
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
        body: |-
          {"secret_id_accessor":"91cd863c-577b-1a9f-3831-7c77f68a084e"}
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:26 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/machines/role/worker/secret-id-accessor/lookup\". route entry not found."]}
end: true
