version: 1
recorded: '2027-01-07T17:19:02Z'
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
  type: vault_auth_backend
  resource: vault_auth_backend.approle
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b8607d99-e850-20dd-5410-33a8552c5e29","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"l4XpLKj5cmzehGI45SFQesmX","creation_time":1799342342,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-07T17:19:02.761376806Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a7fc8070-848a-bd65-4874-e01916a90283","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted04xxxxxxxxxxxxxx","accessor":"Q0A0G0yY486Vv5WUcAnafBPf","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-07T17:19:02Z","migration":false,"cluster_name":"vault-cluster-bf72ef4c","cluster_id":"367cfa64-0ad8-c412-31cd-9f7814f3dc3e","recovery_seal":false,"storage_type":"inmem"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","accessor":"auth_approle_c00063dd","local":false,"external_entropy_access":false,"plugin_version":"","running_sha256":"","type":"approle","seal_wrap":false,"options":null,"uuid":"7abcfdd3-03ed-2ef4-73bf-27f086f412b6","running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"ce5375d7-6f03-a5ad-ebcc-60c1cd1b9b53","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_c00063dd","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"7abcfdd3-03ed-2ef4-73bf-27f086f412b6"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"6916f014-be14-015a-5ac2-f09d62b0b910","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"deprecation_status":"supported","description":"","local":false,"external_entropy_access":false,"running_plugin_version":"v0.25.0+builtin","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"jwt","accessor":"auth_jwt_65660bec","seal_wrap":false,"options":null,"uuid":"e958b54f-210a-43b5-5727-99da069665ab","plugin_version":"","running_sha256":"","request_id":"12bb8f66-23d3-0552-68a4-0675971cb185","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_jwt_65660bec","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"jwt","uuid":"e958b54f-210a-43b5-5727-99da069665ab"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"dc86bfce-3b35-b5dc-224c-4f173748c8df","lease_id":"","renewable":false,"lease_duration":0,"data":{"bound_issuer":"https://id.example.com","default_role":"","jwks_ca_pem":"","jwks_pairs":[],"jwks_url":"","jwt_supported_algs":["RS256","ES256"],"jwt_validation_pubkeys":["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE0rMeDziOdzNc7h+Q05ebeAbuoiRr\nE685XxesKn2Z+0oQVLUdcZHijMOLqiBgigMpZqecLNgygSc5T37TJ5Xj1w==\n-----END PUBLIC KEY-----"],"namespace_in_state":true,"oidc_client_id":"","oidc_discovery_ca_pem":"","oidc_discovery_url":"","oidc_response_mode":"","oidc_response_types":[],"provider_config":{},"unsupported_critical_cert_extensions":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"request_id":"32e8bbf9-b793-bf66-838c-2e6f2a7d42aa","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"plugin_version":"","running_sha256":"","accessor":"auth_kubernetes_8840df07","local":false,"seal_wrap":false,"running_plugin_version":"v0.23.1+builtin","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"kubernetes","description":"","external_entropy_access":false,"options":null,"uuid":"8800df65-51d4-0a5d-31a8-cad8a3e1774f","request_id":"99be9cfb-ac00-41ab-4af3-4b52d15c1697","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_kubernetes_8840df07","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"8800df65-51d4-0a5d-31a8-cad8a3e1774f"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"6f2b42ac-497c-0ca7-7e85-3a327701c169","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"106a22f0-482c-80ab-5757-feb6c7504505","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":["Policy \"audit\" does not exist","Policy \"deploy\" does not exist"],"auth":{"client_token":"hvs.Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx","accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA","policies":["audit","default","deploy"],"token_policies":["audit","default","deploy"],"metadata":{"purpose":"ci"},"lease_duration":86400,"renewable":true,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/lookup-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2b031496-0158-4300-2c18-644a2fd26550","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA","creation_time":1799342343,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2099-01-01T17:19:03.773031731Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-07T17:19:03.773035848Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86399,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_github_auth_backend
  resource: vault_github_auth_backend.github
  exchanges:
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"github","seal_wrap":false,"external_entropy_access":false,"plugin_version":"","running_sha256":"","description":"","accessor":"auth_github_216d508a","local":false,"options":null,"uuid":"80e6e45b-cda2-9cb8-3623-219fbb48c018","request_id":"26f9f136-a482-a7a0-84e8-37d2c2237374","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_github_216d508a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"github","uuid":"80e6e45b-cda2-9cb8-3623-219fbb48c018"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8176c33a-1f3a-68a8-7e9d-d3cec748ab16","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"","organization":"example","organization_id":1234,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"4405486c-e24c-3d05-9829-b906b3b29958","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"08dd6e84-67ec-7d41-bc9f-191d20b91a49","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_entity_aliases":["builder","runner"],"allowed_policies":["audit","deploy"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"explicit_max_ttl":0,"name":"ci","orphan":false,"path_suffix":"","period":0,"renewable":true,"token_explicit_max_ttl":0,"token_no_default_policy":false,"token_period":3600,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"ldap","description":"","accessor":"auth_ldap_d707abac","local":false,"external_entropy_access":false,"uuid":"01b62155-3ebd-ecdb-2f3e-1391d7559288","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","seal_wrap":false,"options":null,"running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"2308091d-e92e-c66e-4d28-ee34374e1b4f","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_ldap_d707abac","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ldap","uuid":"01b62155-3ebd-ecdb-2f3e-1391d7559288"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8d745578-642f-0e79-ad05-821d69f1eadc","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"anonymous_group_search":false,"binddn":"","case_sensitive_names":false,"certificate":"","connection_timeout":30,"deny_null_bind":true,"dereference_aliases":"never","disable_automated_rotation":false,"discoverdn":false,"enable_samaccountname_login":false,"groupattr":"cn","groupdn":"ou=groups,dc=example,dc=com","groupfilter":"(|(memberUid={{.Username}})(member={{.UserDN}})(uniqueMember={{.UserDN}}))","insecure_tls":false,"max_page_size":-1,"password_policy":"","request_timeout":90,"rotation_period":0,"rotation_schedule":"","rotation_url":"","rotation_window":0,"starttls":false,"tls_max_version":"tls12","tls_min_version":"tls12","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","upndomain":"","url":"ldaps://ldap.example.com","use_pre111_group_cn_behavior":false,"use_token_groups":false,"userattr":"cn","userdn":"ou=people,dc=example,dc=com","userfilter":"({{.UserAttr}}={{.Username}})","username_as_alias":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"c4bad792-1fa8-e5c5-f6b4-32209ee4c478","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"47d54a73-8aeb-8080-d79c-e33104b57863","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":null,"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":["10.1.0.0/16","10.2.0.0/16"],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["audit","jobs"],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a277228a-128c-1cfb-b1c3-60a3a70c5440","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"7b3067b9-9179-ea5a-05ae-340e498fcbff"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"dcef5933-0ed2-5ce6-2faa-cb01e1633cfb","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allowed_redirect_uris":null,"bound_audiences":["ci","vault"],"bound_claims":{"branch":["main","hotfix"]},"bound_claims_type":"string","bound_subject":"","claim_mappings":{"project":"project"},"clock_skew_leeway":0,"expiration_leeway":0,"groups_claim":"","max_age":0,"not_before_leeway":0,"oidc_scopes":null,"role_type":"jwt","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","user_claim":"sub","user_claim_json_pointer":false,"verbose_oidc_logging":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a9444f7e-3bb4-41a1-88fd-70f98705d469","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","audience":"vault","bound_service_account_names":["web","api"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d504db45-50f3-403d-7e0a-f0f98835f783","lease_id":"","renewable":false,"lease_duration":0,"data":{"key":"ops","value":"deploy,audit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"712f9c38-e0aa-7ec1-bdda-e9d84dcc9d0b","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a80af69b-580e-5dbb-fa0a-0a1b850dffb6","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d2adc653-8b4d-8259-0ad5-feaac4f8b836","lease_id":"","renewable":false,"lease_duration":0,"data":{"secret_id":"deadbeef-0000-4000-8000-000000000001","secret_id_accessor":"77d4b93a-0875-df3d-41e2-b24a8729a016","secret_id_num_uses":0,"secret_id_ttl":0},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
    - request:
        method: PUT
        url: https://vault.test/v1/auth/machines/role/worker/secret-id-accessor/lookup
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
        body: |-
          {"secret_id_accessor":"77d4b93a-0875-df3d-41e2-b24a8729a016"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:03 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ba89f797-dfbd-b0ad-073c-eb86bc2340a2","lease_id":"","renewable":false,"lease_duration":0,"data":{"cidr_list":["10.1.0.0/16","10.2.0.0/16"],"creation_time":"2027-01-07T17:19:03.943565663Z","expiration_time":"0001-01-01T00:00:00Z","last_updated_time":"2027-01-07T17:19:03.943565663Z","metadata":{"host":"worker-1","zone":"a"},"secret_id_accessor":"77d4b93a-0875-df3d-41e2-b24a8729a016","secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: create/replan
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"baae7962-9030-c886-3486-953f753e9482","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"l4XpLKj5cmzehGI45SFQesmX","creation_time":1799342342,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-07T17:19:02.761376806Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"37b95938-100a-7790-50f6-a36d6d0a3a00","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted05xxxxxxxxxxxxxx","accessor":"0mJZlIvIRE9DKgLk2QSU4eOd","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-07T17:19:02Z","migration":false,"cluster_name":"vault-cluster-bf72ef4c","cluster_id":"367cfa64-0ad8-c412-31cd-9f7814f3dc3e","recovery_seal":false,"storage_type":"inmem"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"jwt","description":"","accessor":"auth_jwt_65660bec","local":false,"seal_wrap":false,"external_entropy_access":false,"options":null,"uuid":"e958b54f-210a-43b5-5727-99da069665ab","plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"8de42629-4243-970c-e2e2-10adf208ccc5","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_jwt_65660bec","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"jwt","uuid":"e958b54f-210a-43b5-5727-99da069665ab"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"64b8f313-056b-1c40-429d-409d05bc1988","lease_id":"","renewable":false,"lease_duration":0,"data":{"bound_issuer":"https://id.example.com","default_role":"","jwks_ca_pem":"","jwks_pairs":[],"jwks_url":"","jwt_supported_algs":["RS256","ES256"],"jwt_validation_pubkeys":["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE0rMeDziOdzNc7h+Q05ebeAbuoiRr\nE685XxesKn2Z+0oQVLUdcZHijMOLqiBgigMpZqecLNgygSc5T37TJ5Xj1w==\n-----END PUBLIC KEY-----"],"namespace_in_state":true,"oidc_client_id":"","oidc_discovery_ca_pem":"","oidc_discovery_url":"","oidc_response_mode":"","oidc_response_types":[],"provider_config":{},"unsupported_critical_cert_extensions":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"request_id":"7cf46543-e0a6-a041-1bbb-85d90193f1ab","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          {"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4b6d2531-8c44-45be-e67a-31e1c1181d3c","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA","creation_time":1799342343,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2099-01-01T17:19:03.773031731Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-07T17:19:03.773035848Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86399,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/lookup-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
        body: |-
          {"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"803b0d5c-fec6-9698-e5b0-4315e687b749","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA","creation_time":1799342343,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2099-01-01T17:19:03.773031731Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-07T17:19:03.773035848Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86399,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"github","accessor":"auth_github_216d508a","seal_wrap":false,"uuid":"80e6e45b-cda2-9cb8-3623-219fbb48c018","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","description":"","local":false,"external_entropy_access":false,"options":null,"request_id":"65eda296-1e3f-c1bd-f46d-33cec3427e4c","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_github_216d508a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"github","uuid":"80e6e45b-cda2-9cb8-3623-219fbb48c018"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"64caf036-6a0e-418b-f817-46680eaec16f","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"","organization":"example","organization_id":1234,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"f8580e4c-1bf3-3af8-8784-97ad0fe349fe","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"accessor":"auth_approle_c00063dd","uuid":"7abcfdd3-03ed-2ef4-73bf-27f086f412b6","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","description":"","local":false,"seal_wrap":false,"external_entropy_access":false,"options":null,"plugin_version":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"approle","request_id":"b4cc3887-f402-1b85-f6f1-fa620afe5caa","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_c00063dd","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"7abcfdd3-03ed-2ef4-73bf-27f086f412b6"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"e889fb42-3511-aed4-ca5b-1f9f4078a165","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"","accessor":"auth_kubernetes_8840df07","local":false,"external_entropy_access":false,"running_plugin_version":"v0.23.1+builtin","running_sha256":"","type":"kubernetes","seal_wrap":false,"options":null,"uuid":"8800df65-51d4-0a5d-31a8-cad8a3e1774f","plugin_version":"","deprecation_status":"supported","request_id":"fa76b7ac-bb98-ca4c-45a1-f4f4743c7d1b","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_kubernetes_8840df07","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"8800df65-51d4-0a5d-31a8-cad8a3e1774f"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"e25ed2e8-9e8f-ceb8-d6bf-b72689f9beef","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"external_entropy_access":false,"uuid":"01b62155-3ebd-ecdb-2f3e-1391d7559288","running_sha256":"","deprecation_status":"supported","type":"ldap","description":"","accessor":"auth_ldap_d707abac","seal_wrap":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"local":false,"request_id":"59956ee7-0003-64c0-4ffd-699b9871da1f","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_ldap_d707abac","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ldap","uuid":"01b62155-3ebd-ecdb-2f3e-1391d7559288"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"08ee9797-904f-4da7-f560-a827c5cb8d7a","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"anonymous_group_search":false,"binddn":"","case_sensitive_names":false,"certificate":"","connection_timeout":30,"deny_null_bind":true,"dereference_aliases":"never","disable_automated_rotation":false,"discoverdn":false,"enable_samaccountname_login":false,"groupattr":"cn","groupdn":"ou=groups,dc=example,dc=com","groupfilter":"(|(memberUid={{.Username}})(member={{.UserDN}})(uniqueMember={{.UserDN}}))","insecure_tls":false,"max_page_size":-1,"password_policy":"","request_timeout":90,"rotation_period":0,"rotation_schedule":"","rotation_url":"","rotation_window":0,"starttls":false,"tls_max_version":"tls12","tls_min_version":"tls12","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","upndomain":"","url":"ldaps://ldap.example.com","use_pre111_group_cn_behavior":false,"use_token_groups":false,"userattr":"cn","userdn":"ou=people,dc=example,dc=com","userfilter":"({{.UserAttr}}={{.Username}})","username_as_alias":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"request_id":"b46c27b0-3322-eca2-b378-581f631ef5a5","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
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
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2df688c2-8e8e-6f13-63d5-45eea9009882","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_entity_aliases":["builder","runner"],"allowed_policies":["audit","deploy"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"explicit_max_ttl":0,"name":"ci","orphan":false,"path_suffix":"","period":0,"renewable":true,"token_explicit_max_ttl":0,"token_no_default_policy":false,"token_period":3600,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"977da13c-f355-8404-805d-696906e3885a","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allowed_redirect_uris":null,"bound_audiences":["ci","vault"],"bound_claims":{"branch":["main","hotfix"]},"bound_claims_type":"string","bound_subject":"","claim_mappings":{"project":"project"},"clock_skew_leeway":0,"expiration_leeway":0,"groups_claim":"","max_age":0,"not_before_leeway":0,"oidc_scopes":null,"role_type":"jwt","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","user_claim":"sub","user_claim_json_pointer":false,"verbose_oidc_logging":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f3e58630-ff69-66d3-b11f-b740806a55a2","lease_id":"","renewable":false,"lease_duration":0,"data":{"key":"ops","value":"deploy,audit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"668e2b96-0edc-c160-f159-1469898a7f45","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":null,"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":["10.1.0.0/16","10.2.0.0/16"],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["audit","jobs"],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"87513ebb-05b5-0bc5-e853-89cbc95abe02","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"7b3067b9-9179-ea5a-05ae-340e498fcbff"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"144d738a-3fd0-27dd-5739-0b0ef7649444","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","audience":"vault","bound_service_account_names":["web","api"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"84e59111-9e19-faba-9d4d-01b7e8dd37eb","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4dd8cfb9-77d8-0f66-d4e2-e04c2ed3949f","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2f16c8a4-dfcf-c1ff-2b86-6fdc1156f333","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0d37b8ca-1684-c275-0c34-41508b270fb4","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          {"secret_id_accessor":"77d4b93a-0875-df3d-41e2-b24a8729a016"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"386fa5fc-6557-f5e0-bc8f-252347fb6387","lease_id":"","renewable":false,"lease_duration":0,"data":{"cidr_list":["10.1.0.0/16","10.2.0.0/16"],"creation_time":"2027-01-07T17:19:03.943565663Z","expiration_time":"0001-01-01T00:00:00Z","last_updated_time":"2027-01-07T17:19:03.943565663Z","metadata":{"host":"worker-1","zone":"a"},"secret_id_accessor":"77d4b93a-0875-df3d-41e2-b24a8729a016","secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend
  resource: vault_ldap_auth_backend.directory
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"463ab7fe-c426-1057-9d21-a98c6c4a22f5","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"l4XpLKj5cmzehGI45SFQesmX","creation_time":1799342342,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-07T17:19:02.761376806Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d40eaf6a-935c-7bd0-3593-28deab47f492","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted06xxxxxxxxxxxxxx","accessor":"Au0d5mGdjqRdLIh8yuzML9mG","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"accessor":"auth_ldap_d707abac","local":false,"seal_wrap":false,"external_entropy_access":false,"uuid":"01b62155-3ebd-ecdb-2f3e-1391d7559288","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","type":"ldap","description":"","options":null,"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"60e95286-d245-1c8f-db3d-d364fe72de0f","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_ldap_d707abac","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ldap","uuid":"01b62155-3ebd-ecdb-2f3e-1391d7559288"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c094b88d-cc37-5dcc-0bfb-5327bf22f6b1","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"anonymous_group_search":false,"binddn":"","case_sensitive_names":false,"certificate":"","connection_timeout":30,"deny_null_bind":true,"dereference_aliases":"never","disable_automated_rotation":false,"discoverdn":false,"enable_samaccountname_login":false,"groupattr":"cn","groupdn":"ou=groups,dc=example,dc=com","groupfilter":"(|(memberUid={{.Username}})(member={{.UserDN}})(uniqueMember={{.UserDN}}))","insecure_tls":false,"max_page_size":-1,"password_policy":"","request_timeout":90,"rotation_period":0,"rotation_schedule":"","rotation_url":"","rotation_window":0,"starttls":false,"tls_max_version":"tls12","tls_min_version":"tls12","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","upndomain":"","url":"ldaps://ldap.example.com","use_pre111_group_cn_behavior":false,"use_token_groups":false,"userattr":"cn","userdn":"ou=people,dc=example,dc=com","userfilter":"({{.UserAttr}}={{.Username}})","username_as_alias":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-07T17:19:02Z","migration":false,"cluster_name":"vault-cluster-bf72ef4c","cluster_id":"367cfa64-0ad8-c412-31cd-9f7814f3dc3e","recovery_seal":false,"storage_type":"inmem"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"request_id":"8d7ed7cb-41c2-80fa-bded-e542dadd8cc0","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"kubernetes","description":"","local":false,"seal_wrap":false,"external_entropy_access":false,"options":null,"uuid":"8800df65-51d4-0a5d-31a8-cad8a3e1774f","running_sha256":"","accessor":"auth_kubernetes_8840df07","plugin_version":"","running_plugin_version":"v0.23.1+builtin","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"e8d2a9ba-75d5-f8d9-e4b0-f4fba764d190","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_kubernetes_8840df07","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"8800df65-51d4-0a5d-31a8-cad8a3e1774f"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"6051e0ab-330b-2f2a-6961-ec000e74f05a","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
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
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","local":false,"external_entropy_access":false,"uuid":"e958b54f-210a-43b5-5727-99da069665ab","plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","deprecation_status":"supported","type":"jwt","accessor":"auth_jwt_65660bec","seal_wrap":false,"options":null,"config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"8218ad67-3074-7408-3c4a-a755b34d6f4f","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_jwt_65660bec","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"jwt","uuid":"e958b54f-210a-43b5-5727-99da069665ab"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"941ec6da-a321-c1c0-e9a9-548a60658228","lease_id":"","renewable":false,"lease_duration":0,"data":{"bound_issuer":"https://id.example.com","default_role":"","jwks_ca_pem":"","jwks_pairs":[],"jwks_url":"","jwt_supported_algs":["RS256","ES256"],"jwt_validation_pubkeys":["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE0rMeDziOdzNc7h+Q05ebeAbuoiRr\nE685XxesKn2Z+0oQVLUdcZHijMOLqiBgigMpZqecLNgygSc5T37TJ5Xj1w==\n-----END PUBLIC KEY-----"],"namespace_in_state":true,"oidc_client_id":"","oidc_discovery_ca_pem":"","oidc_discovery_url":"","oidc_response_mode":"","oidc_response_types":[],"provider_config":{},"unsupported_critical_cert_extensions":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"0d7c70f7-790c-e3cb-24b2-b5d9506e7aa9","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8fe4cf36-4f4d-b45d-bd0d-88fc8addfb23","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_entity_aliases":["builder","runner"],"allowed_policies":["audit","deploy"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"explicit_max_ttl":0,"name":"ci","orphan":false,"path_suffix":"","period":0,"renewable":true,"token_explicit_max_ttl":0,"token_no_default_policy":false,"token_period":3600,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","local":false,"external_entropy_access":false,"options":null,"uuid":"80e6e45b-cda2-9cb8-3623-219fbb48c018","plugin_version":"","running_sha256":"","deprecation_status":"supported","type":"github","accessor":"auth_github_216d508a","seal_wrap":false,"running_plugin_version":"v1.21.4+builtin.vault","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"9e87e5e8-3cf3-b361-bc72-c7393b78d153","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_github_216d508a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"github","uuid":"80e6e45b-cda2-9cb8-3623-219fbb48c018"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b6e28bca-2328-02d5-b322-328240755744","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"","organization":"example","organization_id":1234,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"872785ae-2ea3-cc85-36e1-76cc212bba79","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"plugin_version":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"","seal_wrap":false,"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","type":"approle","accessor":"auth_approle_c00063dd","local":false,"external_entropy_access":false,"options":null,"uuid":"7abcfdd3-03ed-2ef4-73bf-27f086f412b6","request_id":"d0266b1b-8c4e-2597-cd2c-d7e656f8654a","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_c00063dd","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"7abcfdd3-03ed-2ef4-73bf-27f086f412b6"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"4679d2ac-d809-b1ef-cbd0-29880c3609d5","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          {"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9e7a56d0-e348-40af-ffb4-a7ce95dfa1c2","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA","creation_time":1799342343,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2099-01-01T17:19:03.773031731Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-07T17:19:03.773035848Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86398,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/lookup-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"bef4b22d-5282-16cc-d9b3-a60762f73496","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA","creation_time":1799342343,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2099-01-01T17:19:03.773031731Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-07T17:19:03.773035848Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86398,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"221711fa-487d-578c-c1da-937306e9f2c2","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"be164ca2-8b01-1d45-72df-88ec35189f3a","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"77e677c9-3c34-f4d1-8e47-0796fe55d4da","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f521790a-1f75-298a-c51d-24b063d31bcc","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"51bbc13d-77e2-6698-f16c-bb5c3e1f90fa","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","audience":"vault","bound_service_account_names":["web","api"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"027d63e0-0035-752d-199a-13a69529aa69","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allowed_redirect_uris":null,"bound_audiences":["ci","vault"],"bound_claims":{"branch":["main","hotfix"]},"bound_claims_type":"string","bound_subject":"","claim_mappings":{"project":"project"},"clock_skew_leeway":0,"expiration_leeway":0,"groups_claim":"","max_age":0,"not_before_leeway":0,"oidc_scopes":null,"role_type":"jwt","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","user_claim":"sub","user_claim_json_pointer":false,"verbose_oidc_logging":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"960ad5cd-16f7-e5df-9559-ee003e89f811","lease_id":"","renewable":false,"lease_duration":0,"data":{"key":"ops","value":"deploy,audit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"829e30ed-44f6-29ba-e3be-9fc912acfc3c","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":null,"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":["10.1.0.0/16","10.2.0.0/16"],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["audit","jobs"],"token_ttl":600,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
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
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b0d1a33f-8c6a-fc0c-1da6-1f534a943848","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"7b3067b9-9179-ea5a-05ae-340e498fcbff"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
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
          {"secret_id_accessor":"77d4b93a-0875-df3d-41e2-b24a8729a016"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:04 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"67e3e9dc-9e1f-7091-37e5-a5ff0750c0bf","lease_id":"","renewable":false,"lease_duration":0,"data":{"cidr_list":["10.1.0.0/16","10.2.0.0/16"],"creation_time":"2027-01-07T17:19:03.943565663Z","expiration_time":"0001-01-01T00:00:00Z","last_updated_time":"2027-01-07T17:19:03.943565663Z","metadata":{"host":"worker-1","zone":"a"},"secret_id_accessor":"77d4b93a-0875-df3d-41e2-b24a8729a016","secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7d622d89-1dc7-68f2-bdc9-42e696ebef44","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"l4XpLKj5cmzehGI45SFQesmX","creation_time":1799342342,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-07T17:19:02.761376806Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"aa08de16-cb6e-270b-d48f-6f33c68e9d8b","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted07xxxxxxxxxxxxxx","accessor":"ooBO9oSWTGOTW1xBqki7fCts","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"deprecation_status":"supported","type":"github","accessor":"auth_github_216d508a","seal_wrap":false,"external_entropy_access":false,"uuid":"80e6e45b-cda2-9cb8-3623-219fbb48c018","plugin_version":"","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"","local":false,"options":null,"running_plugin_version":"v1.21.4+builtin.vault","request_id":"953adb13-1d0a-eab3-a8ff-8696bf669ea9","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_github_216d508a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"github","uuid":"80e6e45b-cda2-9cb8-3623-219fbb48c018"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"bdf581fc-5e72-caeb-fde1-6cd1f147dd91","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"","organization":"example","organization_id":1234,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":900,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"8bdd40f0-455e-73a5-4c51-795f38a396e4","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_approle_auth_backend_role
  resource: vault_approle_auth_backend_role.worker
  exchanges:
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"01c3c35d-56df-bd6c-7136-0f8635502c2a","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":null,"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":["10.1.0.0/16","10.2.0.0/16"],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["audit","jobs"],"token_ttl":900,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e8c6d02b-b08c-0154-029b-fe4f048e867e","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"7b3067b9-9179-ea5a-05ae-340e498fcbff"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-07T17:19:02Z","migration":false,"cluster_name":"vault-cluster-bf72ef4c","cluster_id":"367cfa64-0ad8-c412-31cd-9f7814f3dc3e","recovery_seal":false,"storage_type":"inmem"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"ldap","accessor":"auth_ldap_d707abac","uuid":"01b62155-3ebd-ecdb-2f3e-1391d7559288","plugin_version":"","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"","local":false,"seal_wrap":false,"external_entropy_access":false,"options":null,"running_plugin_version":"v1.21.4+builtin.vault","request_id":"2259cea6-b608-9d87-eedb-42c626b9b616","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_ldap_d707abac","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ldap","uuid":"01b62155-3ebd-ecdb-2f3e-1391d7559288"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"543e50cc-472a-91b2-2eb2-f1a6b0edab9c","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"anonymous_group_search":false,"binddn":"","case_sensitive_names":false,"certificate":"","connection_timeout":30,"deny_null_bind":true,"dereference_aliases":"never","disable_automated_rotation":false,"discoverdn":false,"enable_samaccountname_login":false,"groupattr":"ou","groupdn":"ou=groups,dc=example,dc=com","groupfilter":"(|(memberUid={{.Username}})(member={{.UserDN}})(uniqueMember={{.UserDN}}))","insecure_tls":false,"max_page_size":-1,"password_policy":"","request_timeout":90,"rotation_period":0,"rotation_schedule":"","rotation_url":"","rotation_window":0,"starttls":false,"tls_max_version":"tls12","tls_min_version":"tls12","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","upndomain":"","url":"ldaps://ldap.example.com","use_pre111_group_cn_behavior":false,"use_token_groups":false,"userattr":"cn","userdn":"ou=people,dc=example,dc=com","userfilter":"({{.UserAttr}}={{.Username}})","username_as_alias":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"81dd9ac4-67ac-7c7e-e050-296e5d7eb506","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"jwt","seal_wrap":false,"uuid":"e958b54f-210a-43b5-5727-99da069665ab","running_plugin_version":"v0.25.0+builtin","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"","accessor":"auth_jwt_65660bec","local":false,"external_entropy_access":false,"options":null,"plugin_version":"","request_id":"5e46d40c-16df-7f69-22d4-165651a9b989","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_jwt_65660bec","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"jwt","uuid":"e958b54f-210a-43b5-5727-99da069665ab"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6927b128-88bc-c40f-f3d9-00ca673d89fb","lease_id":"","renewable":false,"lease_duration":0,"data":{"bound_issuer":"https://id.example.org","default_role":"","jwks_ca_pem":"","jwks_pairs":[],"jwks_url":"","jwt_supported_algs":["RS256","ES256"],"jwt_validation_pubkeys":["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE0rMeDziOdzNc7h+Q05ebeAbuoiRr\nE685XxesKn2Z+0oQVLUdcZHijMOLqiBgigMpZqecLNgygSc5T37TJ5Xj1w==\n-----END PUBLIC KEY-----"],"namespace_in_state":true,"oidc_client_id":"","oidc_discovery_ca_pem":"","oidc_discovery_url":"","oidc_response_mode":"","oidc_response_types":[],"provider_config":{},"unsupported_critical_cert_extensions":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"request_id":"1f622d00-33e3-61dd-be2e-e6eda08dc155","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5cf758ea-0602-d09c-1de2-8ad35f297093","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","audience":"vault","bound_service_account_names":["web","api"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop","staging"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"556a498e-d991-09b1-8350-2436011137aa","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_entity_aliases":["builder","runner"],"allowed_policies":["audit","deploy"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"explicit_max_ttl":0,"name":"ci","orphan":false,"path_suffix":"","period":0,"renewable":true,"token_explicit_max_ttl":0,"token_no_default_policy":false,"token_period":7200,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b4c02b96-af7e-d5ae-bb09-e0c1f0976861","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allowed_redirect_uris":null,"bound_audiences":["ci","vault"],"bound_claims":{"branch":["main","release"]},"bound_claims_type":"string","bound_subject":"","claim_mappings":{"project":"project"},"clock_skew_leeway":0,"expiration_leeway":0,"groups_claim":"","max_age":0,"not_before_leeway":0,"oidc_scopes":null,"role_type":"jwt","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","user_claim":"sub","user_claim_json_pointer":false,"verbose_oidc_logging":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
- phase: revise/replan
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"847c7ff4-d521-7e60-e203-8241c632b1ce","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"l4XpLKj5cmzehGI45SFQesmX","creation_time":1799342342,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-07T17:19:02.761376806Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5571dfb1-b75d-8188-c750-14621db661f7","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted08xxxxxxxxxxxxxx","accessor":"4T8UmCjbUPuL04RgoxJoLUb3","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"github","description":"","local":false,"seal_wrap":false,"external_entropy_access":false,"uuid":"80e6e45b-cda2-9cb8-3623-219fbb48c018","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","accessor":"auth_github_216d508a","options":null,"running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"3ecf7ac9-aa3b-2a54-b47d-d2e41b3a1f91","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_github_216d508a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"github","uuid":"80e6e45b-cda2-9cb8-3623-219fbb48c018"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"026ffc58-58ea-30b7-5e10-6eab5467e72c","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"","organization":"example","organization_id":1234,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":900,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"request_id":"653e604c-94eb-a619-d230-6ccdf08e0847","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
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
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e68cb4d2-e686-722c-4e76-6bb5b812c016","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_entity_aliases":["builder","runner"],"allowed_policies":["audit","deploy"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"explicit_max_ttl":0,"name":"ci","orphan":false,"path_suffix":"","period":0,"renewable":true,"token_explicit_max_ttl":0,"token_no_default_policy":false,"token_period":7200,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-07T17:19:02Z","migration":false,"cluster_name":"vault-cluster-bf72ef4c","cluster_id":"367cfa64-0ad8-c412-31cd-9f7814f3dc3e","recovery_seal":false,"storage_type":"inmem"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"jwt","accessor":"auth_jwt_65660bec","local":false,"external_entropy_access":false,"options":null,"uuid":"e958b54f-210a-43b5-5727-99da069665ab","running_plugin_version":"v0.25.0+builtin","running_sha256":"","description":"","seal_wrap":false,"plugin_version":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"request_id":"3c6a4f9f-73d5-7fe4-8af5-2fe7701040b8","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_jwt_65660bec","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"jwt","uuid":"e958b54f-210a-43b5-5727-99da069665ab"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4d00f151-3b44-74ed-f556-dfe63e50c67a","lease_id":"","renewable":false,"lease_duration":0,"data":{"bound_issuer":"https://id.example.org","default_role":"","jwks_ca_pem":"","jwks_pairs":[],"jwks_url":"","jwt_supported_algs":["RS256","ES256"],"jwt_validation_pubkeys":["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE0rMeDziOdzNc7h+Q05ebeAbuoiRr\nE685XxesKn2Z+0oQVLUdcZHijMOLqiBgigMpZqecLNgygSc5T37TJ5Xj1w==\n-----END PUBLIC KEY-----"],"namespace_in_state":true,"oidc_client_id":"","oidc_discovery_ca_pem":"","oidc_discovery_url":"","oidc_response_mode":"","oidc_response_types":[],"provider_config":{},"unsupported_critical_cert_extensions":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"request_id":"a6c14e02-87d2-98f2-afab-3952c45637ed","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","local":false,"seal_wrap":false,"external_entropy_access":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"approle","accessor":"auth_approle_c00063dd","uuid":"7abcfdd3-03ed-2ef4-73bf-27f086f412b6","running_sha256":"","deprecation_status":"supported","request_id":"b17464fc-c8a8-f219-9292-5a335ff1c7f0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_c00063dd","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"7abcfdd3-03ed-2ef4-73bf-27f086f412b6"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"request_id":"9d1b62a4-5cf3-1dc4-d422-2749c0a2232c","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"plugin_version":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null,"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","type":"ldap","description":"","accessor":"auth_ldap_d707abac","uuid":"01b62155-3ebd-ecdb-2f3e-1391d7559288","request_id":"8bea4262-f5fb-eaf2-18b5-2c8abecb8885","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_ldap_d707abac","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ldap","uuid":"01b62155-3ebd-ecdb-2f3e-1391d7559288"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"25eedc5b-420e-5b71-5518-277bddf3457d","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"anonymous_group_search":false,"binddn":"","case_sensitive_names":false,"certificate":"","connection_timeout":30,"deny_null_bind":true,"dereference_aliases":"never","disable_automated_rotation":false,"discoverdn":false,"enable_samaccountname_login":false,"groupattr":"ou","groupdn":"ou=groups,dc=example,dc=com","groupfilter":"(|(memberUid={{.Username}})(member={{.UserDN}})(uniqueMember={{.UserDN}}))","insecure_tls":false,"max_page_size":-1,"password_policy":"","request_timeout":90,"rotation_period":0,"rotation_schedule":"","rotation_url":"","rotation_window":0,"starttls":false,"tls_max_version":"tls12","tls_min_version":"tls12","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","upndomain":"","url":"ldaps://ldap.example.com","use_pre111_group_cn_behavior":false,"use_token_groups":false,"userattr":"cn","userdn":"ou=people,dc=example,dc=com","userfilter":"({{.UserAttr}}={{.Username}})","username_as_alias":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"request_id":"92c5e099-a261-7974-52c3-4376abece2a7","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"accessor":"auth_kubernetes_8840df07","local":false,"seal_wrap":false,"options":null,"plugin_version":"","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"kubernetes","description":"","external_entropy_access":false,"uuid":"8800df65-51d4-0a5d-31a8-cad8a3e1774f","running_plugin_version":"v0.23.1+builtin","request_id":"d84ff702-93ab-b549-650c-c4a1d7940806","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_kubernetes_8840df07","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"8800df65-51d4-0a5d-31a8-cad8a3e1774f"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"request_id":"5668a1a9-353c-5690-497a-613796b684b1","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          {"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c42143b9-9301-66cb-1ee0-41eeffdde03c","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA","creation_time":1799342343,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2099-01-01T17:19:03.773031731Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-07T17:19:03.773035848Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86397,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/lookup-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"da08f2f0-c79f-7029-47a9-4cab735a2d39","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA","creation_time":1799342343,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2099-01-01T17:19:03.773031731Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-07T17:19:03.773035848Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86397,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4eb09380-321b-9708-2000-4978f1e82a0c","lease_id":"","renewable":false,"lease_duration":0,"data":{"key":"ops","value":"deploy,audit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d2f15925-cd45-6962-cacf-1e484d3b9b1e","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allowed_redirect_uris":null,"bound_audiences":["ci","vault"],"bound_claims":{"branch":["main","release"]},"bound_claims_type":"string","bound_subject":"","claim_mappings":{"project":"project"},"clock_skew_leeway":0,"expiration_leeway":0,"groups_claim":"","max_age":0,"not_before_leeway":0,"oidc_scopes":null,"role_type":"jwt","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","user_claim":"sub","user_claim_json_pointer":false,"verbose_oidc_logging":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1b5a4d64-bb1e-00d5-1b67-6c887a7dcdbd","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":null,"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":["10.1.0.0/16","10.2.0.0/16"],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["audit","jobs"],"token_ttl":900,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"62f41ab1-c7e0-8fe3-d34c-b2b5a18be78c","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"7b3067b9-9179-ea5a-05ae-340e498fcbff"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ac05a0a3-8abb-4b8d-ebba-fbf3cc28f75f","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3d8ffb1e-404d-f5a2-b2ce-5ffef4d45920","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"40efb460-763c-cbb2-8ad4-b084fe369a34","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"011000d0-3b65-8772-aee3-e8668c789bb7","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"476f125f-0183-8cbc-8119-c593cb2fe58c","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","audience":"vault","bound_service_account_names":["web","api"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop","staging"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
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
          {"secret_id_accessor":"77d4b93a-0875-df3d-41e2-b24a8729a016"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"dd93888a-b698-961d-63ba-c77af0482666","lease_id":"","renewable":false,"lease_duration":0,"data":{"cidr_list":["10.1.0.0/16","10.2.0.0/16"],"creation_time":"2027-01-07T17:19:03.943565663Z","expiration_time":"0001-01-01T00:00:00Z","last_updated_time":"2027-01-07T17:19:03.943565663Z","metadata":{"host":"worker-1","zone":"a"},"secret_id_accessor":"77d4b93a-0875-df3d-41e2-b24a8729a016","secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"33d039bd-e2f0-6d2e-a09b-b3d6ec5ec5e8","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"l4XpLKj5cmzehGI45SFQesmX","creation_time":1799342342,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-07T17:19:02.761376806Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"62210c1f-d353-a14d-4e76-61b5695029bd","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted09xxxxxxxxxxxxxx","accessor":"ptU0Cmt32Jlx5XHjXWFGv2fD","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:05 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"76219099-361b-d9b3-78d4-d18c89b2b559","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_entity_aliases":["builder","runner"],"allowed_policies":["audit","deploy"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"explicit_max_ttl":0,"name":"ci","orphan":false,"path_suffix":"","period":0,"renewable":true,"token_explicit_max_ttl":0,"token_no_default_policy":false,"token_period":7200,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_auth_backend
  resource: vault_auth_backend.kubernetes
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c653a4c6-dacc-130a-fd99-4ad5521f08fe","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"l4XpLKj5cmzehGI45SFQesmX","creation_time":1799342342,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-07T17:19:02.761376806Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e8ad6310-7a1d-3768-c392-b9ddf8bb9fc9","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted010xxxxxxxxxxxxx","accessor":"6nSoM2UEP1jOGomigG1ZWAR9","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_sha256":"","deprecation_status":"supported","description":"","local":false,"options":null,"uuid":"8800df65-51d4-0a5d-31a8-cad8a3e1774f","running_plugin_version":"v0.23.1+builtin","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"kubernetes","accessor":"auth_kubernetes_8840df07","seal_wrap":false,"external_entropy_access":false,"plugin_version":"","request_id":"ed67bd53-5eff-dbb6-7dbd-fead70813322","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_kubernetes_8840df07","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.23.1+builtin","running_sha256":"","seal_wrap":false,"type":"kubernetes","uuid":"8800df65-51d4-0a5d-31a8-cad8a3e1774f"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"a20a99a7-f6c7-133e-e85e-606582448d63","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          {"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"67b9f80f-2ab7-9394-4308-c5d5a068f654","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA","creation_time":1799342343,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2099-01-01T17:19:03.773031731Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-07T17:19:03.773035848Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86397,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/lookup-accessor
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4e1bbddd-caf9-c388-723b-18d5cfe3c4fe","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA","creation_time":1799342343,"creation_ttl":86400,"display_name":"token-token","entity_id":"","expire_time":"2099-01-01T17:19:03.773031731Z","explicit_max_ttl":0,"id":"","issue_time":"2027-01-07T17:19:03.773035848Z","meta":{"purpose":"ci"},"num_uses":0,"orphan":false,"path":"auth/token/create","policies":["audit","default","deploy"],"renewable":true,"ttl":86397,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"options":null,"uuid":"7abcfdd3-03ed-2ef4-73bf-27f086f412b6","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"approle","description":"","accessor":"auth_approle_c00063dd","local":false,"seal_wrap":false,"external_entropy_access":false,"plugin_version":"","request_id":"edd43433-d9a3-17ed-1bd1-e1076eb81e0a","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_approle_c00063dd","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"approle","uuid":"7abcfdd3-03ed-2ef4-73bf-27f086f412b6"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"928b6e60-6d0b-3beb-84ac-df972b6e1099","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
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
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"github","description":"","accessor":"auth_github_216d508a","local":false,"seal_wrap":false,"external_entropy_access":false,"running_plugin_version":"v1.21.4+builtin.vault","options":null,"uuid":"80e6e45b-cda2-9cb8-3623-219fbb48c018","plugin_version":"","running_sha256":"","request_id":"9a6d3e88-979e-f6ad-3700-df749ae59a1f","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_github_216d508a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"github","uuid":"80e6e45b-cda2-9cb8-3623-219fbb48c018"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a4485846-5291-a6b9-b34f-9aa6ec74d85d","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"base_url":"","organization":"example","organization_id":1234,"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":900,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","request_id":"5b5fdc1d-1815-2345-5540-678af1afdd1c","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"uuid":"01b62155-3ebd-ecdb-2f3e-1391d7559288","plugin_version":"","deprecation_status":"supported","type":"ldap","accessor":"auth_ldap_d707abac","local":false,"seal_wrap":false,"options":null,"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"","external_entropy_access":false,"request_id":"20f4a995-d91a-4909-b4c8-2ed3eb34eedc","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_ldap_d707abac","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ldap","uuid":"01b62155-3ebd-ecdb-2f3e-1391d7559288"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3b1c68ec-97dd-f902-bd9a-4656e09e4b61","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"anonymous_group_search":false,"binddn":"","case_sensitive_names":false,"certificate":"","connection_timeout":30,"deny_null_bind":true,"dereference_aliases":"never","disable_automated_rotation":false,"discoverdn":false,"enable_samaccountname_login":false,"groupattr":"ou","groupdn":"ou=groups,dc=example,dc=com","groupfilter":"(|(memberUid={{.Username}})(member={{.UserDN}})(uniqueMember={{.UserDN}}))","insecure_tls":false,"max_page_size":-1,"password_policy":"","request_timeout":90,"rotation_period":0,"rotation_schedule":"","rotation_url":"","rotation_window":0,"starttls":false,"tls_max_version":"tls12","tls_min_version":"tls12","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","upndomain":"","url":"ldaps://ldap.example.com","use_pre111_group_cn_behavior":false,"use_token_groups":false,"userattr":"cn","userdn":"ou=people,dc=example,dc=com","userfilter":"({{.UserAttr}}={{.Username}})","username_as_alias":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-07T17:19:02Z","migration":false,"cluster_name":"vault-cluster-bf72ef4c","cluster_id":"367cfa64-0ad8-c412-31cd-9f7814f3dc3e","recovery_seal":false,"storage_type":"inmem"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"default_lease_ttl":2764800,"max_lease_ttl":2764800,"force_no_cache":false,"token_type":"default-service","description":"","request_id":"67d8269a-7e99-4731-aac9-56fde1f3d6ae","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"seal_wrap":false,"options":null,"plugin_version":"","local":false,"external_entropy_access":false,"uuid":"e958b54f-210a-43b5-5727-99da069665ab","running_plugin_version":"v0.25.0+builtin","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"type":"jwt","description":"","accessor":"auth_jwt_65660bec","request_id":"d8fac840-f55f-2964-4091-3622807164f2","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"auth_jwt_65660bec","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v0.25.0+builtin","running_sha256":"","seal_wrap":false,"type":"jwt","uuid":"e958b54f-210a-43b5-5727-99da069665ab"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"121a4ded-32b1-77b9-34a4-2732148065be","lease_id":"","renewable":false,"lease_duration":0,"data":{"bound_issuer":"https://id.example.org","default_role":"","jwks_ca_pem":"","jwks_pairs":[],"jwks_url":"","jwt_supported_algs":["RS256","ES256"],"jwt_validation_pubkeys":["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE0rMeDziOdzNc7h+Q05ebeAbuoiRr\nE685XxesKn2Z+0oQVLUdcZHijMOLqiBgigMpZqecLNgygSc5T37TJ5Xj1w==\n-----END PUBLIC KEY-----"],"namespace_in_state":true,"oidc_client_id":"","oidc_discovery_ca_pem":"","oidc_discovery_url":"","oidc_response_mode":"","oidc_response_types":[],"provider_config":{},"unsupported_critical_cert_extensions":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"force_no_cache":false,"token_type":"default-service","description":"","default_lease_ttl":2764800,"max_lease_ttl":2764800,"request_id":"6662c86e-4e1f-53b7-fb64-7b1a795a85e9","lease_id":"","renewable":false,"lease_duration":0,"data":{"default_lease_ttl":2764800,"description":"","force_no_cache":false,"max_lease_ttl":2764800,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e368addc-c16c-a38d-842e-6c1cd982c170","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_entity_aliases":["builder","runner"],"allowed_policies":["audit","deploy"],"allowed_policies_glob":[],"disallowed_policies":["admin"],"disallowed_policies_glob":[],"explicit_max_ttl":0,"name":"ci","orphan":false,"path_suffix":"","period":0,"renewable":true,"token_explicit_max_ttl":0,"token_no_default_policy":false,"token_period":7200,"token_type":"default-service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9ffa1969-45ec-9ec5-144f-c40bb3ad744d","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"alias_name_source":"serviceaccount_uid","audience":"vault","bound_service_account_names":["web","api"],"bound_service_account_namespace_selector":"","bound_service_account_namespaces":["shop","staging"],"token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kubernetes"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"98a95e55-78d3-d85c-e58e-24bd25f46ad3","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"bind_secret_id":true,"local_secret_ids":false,"secret_id_bound_cidrs":null,"secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":["10.1.0.0/16","10.2.0.0/16"],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":["audit","jobs"],"token_ttl":900,"token_type":"default"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5ac67a2e-2555-c462-80de-9d9be5ea5ffc","lease_id":"","renewable":false,"lease_duration":0,"data":{"role_id":"7b3067b9-9179-ea5a-05ae-340e498fcbff"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3067ccff-a62c-ff0c-956b-0d88dd64de59","lease_id":"","renewable":false,"lease_duration":0,"data":{"key":"ops","value":"deploy,audit"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"github"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8877cb84-3492-c574-1322-e47be63d894c","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0c2588e3-fdef-aa76-e9f2-2cc4075668f6","lease_id":"","renewable":false,"lease_duration":0,"data":{"policies":["audit","deploy"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"48552a04-dc54-f8a5-992d-ead8607ba821","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"41f4fc3e-f3a7-c734-8462-0fa8e45b1999","lease_id":"","renewable":false,"lease_duration":0,"data":{"groups":"admins,ops","policies":["audit","read"]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ldap"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ac24eda2-5802-e6c2-c7a5-7a9e47d124c6","lease_id":"","renewable":false,"lease_duration":0,"data":{"alias_metadata":{},"allowed_redirect_uris":null,"bound_audiences":["ci","vault"],"bound_claims":{"branch":["main","release"]},"bound_claims_type":"string","bound_subject":"","claim_mappings":{"project":"project"},"clock_skew_leeway":0,"expiration_leeway":0,"groups_claim":"","max_age":0,"not_before_leeway":0,"oidc_scopes":null,"role_type":"jwt","token_bound_cidrs":[],"token_explicit_max_ttl":0,"token_max_ttl":0,"token_no_default_policy":false,"token_num_uses":0,"token_period":0,"token_policies":[],"token_ttl":0,"token_type":"default","user_claim":"sub","user_claim_json_pointer":false,"verbose_oidc_logging":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"jwt"}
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
          {"secret_id_accessor":"77d4b93a-0875-df3d-41e2-b24a8729a016"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"bc8a25d4-925c-c327-d819-0a33bdc7a06d","lease_id":"","renewable":false,"lease_duration":0,"data":{"cidr_list":["10.1.0.0/16","10.2.0.0/16"],"creation_time":"2027-01-07T17:19:03.943565663Z","expiration_time":"0001-01-01T00:00:00Z","last_updated_time":"2027-01-07T17:19:03.943565663Z","metadata":{"host":"worker-1","zone":"a"},"secret_id_accessor":"77d4b93a-0875-df3d-41e2-b24a8729a016","secret_id_num_uses":0,"secret_id_ttl":0,"token_bound_cidrs":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"approle"}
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
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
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
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_github_team
  resource: vault_github_team.ops
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/auth/github/map/teams/ops
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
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
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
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
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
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
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
        body: |-
          {"secret_id_accessor":"77d4b93a-0875-df3d-41e2-b24a8729a016"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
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
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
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
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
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
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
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
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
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
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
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
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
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
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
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
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: gone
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
          X-Vault-Token: Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b325ef07-eb60-00e7-72ec-f6afbc1d572d","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"l4XpLKj5cmzehGI45SFQesmX","creation_time":1799342342,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-07T17:19:02.761376806Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7ccc14cf-efa2-ab84-b6b0-7506d1c9b60e","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted011xxxxxxxxxxxxx","accessor":"MAAETZjRI897YgmYdlC5X8D3","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/machines
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at auth/machines/"]}
- phase: gone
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
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
        body: |-
          {"accessor":"TXmUmk0gn4Jh8jlR7SrgH6JA"}
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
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
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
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
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at auth/github/"]}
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
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at auth/ldap/"]}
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
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-07T17:19:02Z","migration":false,"cluster_name":"vault-cluster-bf72ef4c","cluster_id":"367cfa64-0ad8-c412-31cd-9f7814f3dc3e","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/auth/jwt
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at auth/jwt/"]}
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
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at auth/kubernetes/"]}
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
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/machines/role/worker\". route entry not found."]}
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
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/github/map/teams/ops\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_ldap_auth_backend_user
  resource: vault_ldap_auth_backend_user.operator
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5c1f918d-9a78-5ee8-6e82-e3ac4f20997d","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"l4XpLKj5cmzehGI45SFQesmX","creation_time":1799342342,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted03-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-07T17:19:02.761376806Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a9a99ac1-bdd2-adfa-a3f0-da0033e67c86","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted012xxxxxxxxxxxxx","accessor":"CujTtPM4cEX32CSG1KXynMXB","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/auth/ldap/users/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/ldap/users/operator\". route entry not found."]}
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
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/ldap/groups/admins\". route entry not found."]}
- phase: gone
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
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/jwt/role/pipeline\". route entry not found."]}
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
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/kubernetes/role/web\". route entry not found."]}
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
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
        body: |-
          {"secret_id_accessor":"77d4b93a-0875-df3d-41e2-b24a8729a016"}
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Thu, 07 Jan 2027 17:19:06 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"auth/machines/role/worker/secret-id-accessor/lookup\". route entry not found."]}
end: true
