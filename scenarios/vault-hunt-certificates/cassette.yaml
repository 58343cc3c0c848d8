version: 1
recorded: '2027-01-05T18:30:35Z'
setup:
  configuration: c7e2
  versions:
    hashicorp/vault: '5.9.0'
    terraform: '1.15.5'
  environment:
    VAULT_TOKEN: Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx
calls:
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_mount
  resource: vault_mount.ssh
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
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"67ca35d5-581e-27ed-b380-d78b7c290f33","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7299590e-f69f-1353-94c8-aa84c3cda5ca","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted03xxxxxxxxxxxxxx","accessor":"yBhxHv3dfonWpgbwD1DLp5bv","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/ssh
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"type":"ssh","description":"","config":{"options":null,"default_lease_ttl":"0s","max_lease_ttl":"0s","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":{}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/ssh
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"accessor":"ssh_6210b2ec","local":false,"external_entropy_access":false,"plugin_version":"","type":"ssh","seal_wrap":false,"options":{},"uuid":"7cc51444-61f9-f70a-e5d6-1deef1b44c6e","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"","request_id":"2a881ec0-538d-3478-47fe-a88851fb64c8","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"ssh_6210b2ec","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ssh","uuid":"7cc51444-61f9-f70a-e5d6-1deef1b44c6e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_mount
  resource: vault_mount.pki
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"type":"pki","description":"","config":{"options":null,"default_lease_ttl":"0s","max_lease_ttl":"315360000s","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":{}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"local":false,"external_entropy_access":false,"uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621","plugin_version":"","deprecation_status":"supported","type":"pki","description":"","accessor":"pki_00d85aae","seal_wrap":false,"options":{},"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","request_id":"0fb20b4a-d6ed-8f26-fc32-9861f2622aba","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"pki_00d85aae","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"pki","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_ssh_secret_backend_ca
  resource: vault_ssh_secret_backend_ca.ssh
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/ssh/config/ca
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"generate_signing_key":true,"key_bits":0,"key_type":"ed25519","managed_key_id":"","managed_key_name":"","private_key":"","public_key":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7b1d32d8-72c1-4721-1935-524bc0ca6441","lease_id":"","renewable":false,"lease_duration":0,"data":{"public_key":"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIE8ALhGtm6+Yn1r7EKx4nMbdqVN8neKkHmwe6CuXYZv2\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ssh"}
    - request:
        method: GET
        url: https://vault.test/v1/ssh/config/ca
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7daf30e2-4a39-4c69-9850-6eeb883f2e6c","lease_id":"","renewable":false,"lease_duration":0,"data":{"public_key":"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIE8ALhGtm6+Yn1r7EKx4nMbdqVN8neKkHmwe6CuXYZv2\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ssh"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_ssh_secret_backend_role
  resource: vault_ssh_secret_backend_role.operator
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/ssh/roles/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"allow_bare_domains":false,"allow_empty_principals":false,"allow_host_certificates":false,"allow_subdomains":false,"allow_user_certificates":true,"allow_user_key_ids":false,"allowed_domains_template":false,"allowed_user_key_lengths":{"rsa":[4096,2048]},"allowed_users":"ops","default_extensions":{"permit-pty":""},"key_type":"ca","ttl":"1800"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/ssh/roles/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"059650c1-a6a7-7478-0e06-06f414395d3e","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm_signer":"default","allow_bare_domains":false,"allow_empty_principals":false,"allow_host_certificates":false,"allow_subdomains":false,"allow_user_certificates":true,"allow_user_key_ids":false,"allowed_critical_options":"","allowed_domains":"","allowed_domains_template":false,"allowed_extensions":"","allowed_user_key_lengths":{"rsa":[4096,2048]},"allowed_users":"ops","allowed_users_template":false,"default_critical_options":{},"default_extensions":{"permit-pty":""},"default_extensions_template":false,"default_user":"","default_user_template":false,"key_id_format":"","key_type":"ca","max_ttl":0,"not_before_duration":30,"ttl":1800},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ssh"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_pki_secret_backend_root_cert
  resource: vault_pki_secret_backend_root_cert.root
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/pki/issuers/generate/root/internal
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"common_name":"Example Root","exclude_cn_from_sans":false,"issuer_name":"root","key_bits":256,"key_type":"ec","ttl":"315360000","use_pss":false}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"782fac44-9c7f-0cd9-891f-0811f1586a78","lease_id":"","renewable":false,"lease_duration":0,"data":{"certificate":"-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----","expiration":2114533838,"issuer_id":"7f247f6d-5472-568e-6952-d6987d3ddff9","issuer_name":"root","issuing_ca":"-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----","key_id":"e11be82e-a5e8-dad0-3b59-7e1245d41cc3","key_name":"","serial_number":"4a:ef:ce:c1:6d:40:6f:c4:69:e3:7e:7a:78:25:36:9c:d1:34:a6:ee"},"wrap_info":null,"warnings":["This mount hasn't configured any authority information access (AIA) fields; this may make it harder for systems to find missing certificates in the chain or to validate revocation status of certificates. Consider updating /config/urls or the newly generated issuer with this information."],"auth":null,"mount_type":"pki"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_pki_secret_backend_crl_config
  resource: vault_pki_secret_backend_crl_config.pki
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/pki/config/crl
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"auto_rebuild":false,"disable":false,"enable_delta":false,"expiry":"72h","ocsp_disable":false}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"05a6d4e9-3bc0-ce1e-4bac-55a17a45c109","lease_id":"","renewable":false,"lease_duration":0,"data":{"auto_rebuild":false,"auto_rebuild_grace_period":"12h","cross_cluster_revocation":false,"delta_rebuild_interval":"15m","disable":false,"enable_delta":false,"expiry":"72h","max_crl_entries":100000,"ocsp_disable":false,"ocsp_expiry":"12h","unified_crl":false,"unified_crl_on_existing_paths":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    - request:
        method: GET
        url: https://vault.test/v1/pki/config/crl
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1d7614e2-b56f-2133-4206-39dd0563dedf","lease_id":"","renewable":false,"lease_duration":0,"data":{"auto_rebuild":false,"auto_rebuild_grace_period":"12h","cross_cluster_revocation":false,"delta_rebuild_interval":"15m","disable":false,"enable_delta":false,"expiry":"72h","max_crl_entries":100000,"ocsp_disable":false,"ocsp_expiry":"12h","unified_crl":false,"unified_crl_on_existing_paths":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_pki_secret_backend_config_urls
  resource: vault_pki_secret_backend_config_urls.pki
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/pki/config/urls
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"crl_distribution_points":["http://a.example.com/crl"],"enable_templating":false,"issuing_certificates":["http://b.example.com/ca","http://a.example.com/ca"],"ocsp_servers":[]}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4a0c4ff1-47a8-f30b-517c-869a34be03a1","lease_id":"","renewable":false,"lease_duration":0,"data":{"crl_distribution_points":["http://a.example.com/crl"],"delta_crl_distribution_points":[],"enable_templating":false,"issuing_certificates":["http://b.example.com/ca","http://a.example.com/ca"],"ocsp_servers":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    - request:
        method: GET
        url: https://vault.test/v1/pki/config/urls
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"134b8183-41e1-da21-c941-0d359f9684fd","lease_id":"","renewable":false,"lease_duration":0,"data":{"crl_distribution_points":["http://a.example.com/crl"],"delta_crl_distribution_points":[],"enable_templating":false,"issuing_certificates":["http://b.example.com/ca","http://a.example.com/ca"],"ocsp_servers":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_pki_secret_backend_key
  resource: vault_pki_secret_backend_key.spare
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/pki/keys/generate/internal
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"key_bits":256,"key_name":"spare","key_type":"ec"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"aa4e35e6-0305-78c4-20a0-7ccbc153b96d","lease_id":"","renewable":false,"lease_duration":0,"data":{"key_id":"65e73d16-ffc9-99c1-a0df-7d7572860ccc","key_name":"spare","key_type":"ec"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    - request:
        method: GET
        url: https://vault.test/v1/pki/key/65e73d16-ffc9-99c1-a0df-7d7572860ccc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ea34b7ee-d363-32ae-ae61-9648d9d92b79","lease_id":"","renewable":false,"lease_duration":0,"data":{"key_id":"65e73d16-ffc9-99c1-a0df-7d7572860ccc","key_name":"spare","key_type":"ec","subject_key_id":"e4:e0:69:5b:b7:20:1d:80:ba:2b:d0:5c:88:2f:4b:70:9d:95:39:7e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_pki_secret_backend_issuer
  resource: vault_pki_secret_backend_issuer.root
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"58acefd9-dd51-19ab-623a-65671a00b5f1","lease_id":"","renewable":false,"lease_duration":0,"data":{"ca_chain":["-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n"],"certificate":"-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n","crl_distribution_points":[],"delta_crl_distribution_points":[],"enable_aia_url_templating":false,"issuer_id":"7f247f6d-5472-568e-6952-d6987d3ddff9","issuer_name":"root","issuing_certificates":[],"key_id":"e11be82e-a5e8-dad0-3b59-7e1245d41cc3","leaf_not_after_behavior":"err","manual_chain":null,"ocsp_servers":[],"revocation_signature_algorithm":"ECDSAWithSHA256","revoked":false,"usage":"crl-signing,issuing-certificates,ocsp-signing,read-only"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    - request:
        method: PUT
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"issuer_name":"root","ocsp_servers":["http://b.example.com/ocsp"]}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4707a0a1-3d1b-0013-e414-fffaa77263c7","lease_id":"","renewable":false,"lease_duration":0,"data":{"ca_chain":["-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n"],"certificate":"-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n","crl_distribution_points":null,"delta_crl_distribution_points":null,"enable_aia_url_templating":false,"issuer_id":"7f247f6d-5472-568e-6952-d6987d3ddff9","issuer_name":"root","issuing_certificates":null,"key_id":"e11be82e-a5e8-dad0-3b59-7e1245d41cc3","leaf_not_after_behavior":"err","manual_chain":null,"ocsp_servers":["http://b.example.com/ocsp"],"revocation_signature_algorithm":"","revoked":false,"usage":"crl-signing,issuing-certificates,ocsp-signing,read-only"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    - request:
        method: GET
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d9ec4774-a455-4300-9c12-5c209c358c79","lease_id":"","renewable":false,"lease_duration":0,"data":{"ca_chain":["-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n"],"certificate":"-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n","crl_distribution_points":null,"delta_crl_distribution_points":null,"enable_aia_url_templating":false,"issuer_id":"7f247f6d-5472-568e-6952-d6987d3ddff9","issuer_name":"root","issuing_certificates":null,"key_id":"e11be82e-a5e8-dad0-3b59-7e1245d41cc3","leaf_not_after_behavior":"err","manual_chain":null,"ocsp_servers":["http://b.example.com/ocsp"],"revocation_signature_algorithm":"","revoked":false,"usage":"crl-signing,issuing-certificates,ocsp-signing,read-only"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_pki_secret_backend_role
  resource: vault_pki_secret_backend_role.web
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/pki/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":true,"allow_wildcard_certificates":true,"allowed_domains":["shop.example.com","api.example.com"],"allowed_uri_sans_template":false,"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":256,"key_type":"ec","key_usage":["KeyAgreement","DigitalSignature"],"no_store":false,"require_cn":true,"server_flag":true,"ttl":"3600","use_csr_common_name":true,"use_csr_sans":true}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a9a368b1-61d0-3fe0-4374-a73eb40c0434","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":true,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":["shop.example.com","api.example.com"],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":256,"key_type":"ec","key_usage":["KeyAgreement","DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":30,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":0,"street_address":[],"ttl":3600,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    - request:
        method: GET
        url: https://vault.test/v1/pki/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9a218a04-6305-1c3c-5e56-0ecdf0a022aa","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":true,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":["shop.example.com","api.example.com"],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":256,"key_type":"ec","key_usage":["KeyAgreement","DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":30,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":0,"street_address":[],"ttl":3600,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_pki_secret_backend_cert
  resource: vault_pki_secret_backend_cert.web
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/pki/issue/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted03xxxxxxxxxxxxxx
        body: |-
          {"alt_names":"b.shop.example.com,a.shop.example.com","common_name":"www.shop.example.com","exclude_cn_from_sans":false,"format":"pem","private_key_format":"der","remove_roots_from_chain":false}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:38 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"169859ce-d004-8ffd-5746-f33ff809bc00","lease_id":"","renewable":false,"lease_duration":0,"data":{"authority_key_id":"b4:6a:8f:93:48:39:0c:b2:74:3d:11:7d:91:a4:86:c2:1a:c3:4f:45","ca_chain":["-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----"],"certificate":"-----BEGIN CERTIFICATE-----\nMIICKzCCAdGgAwIBAgIUa3pKJXrLGwLT70yCWvcqqp4fzEswCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTI3MDEw\nNTE5MzAzOFowHzEdMBsGA1UEAxMUd3d3LnNob3AuZXhhbXBsZS5jb20wWTATBgcq\nhkjOPQIBBggqhkjOPQMBBwNCAASEipiuMEmHs9SQz+xvS3VCaz3nqOOcp+RShxS2\nv3qlINXJDvsgS8TBrbkJXVduM2ZvswBjuZoEDILKtjmhcJIbo4HyMIHvMA4GA1Ud\nDwEB/wQEAwIDiDAdBgNVHSUEFjAUBggrBgEFBQcDAQYIKwYBBQUHAwIwHQYDVR0O\nBBYEFI/ZyLGGdv+qfKd6eLnZxASqdEAIMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0R\nfZGkhsIaw09FMDUGCCsGAQUFBwEBBCkwJzAlBggrBgEFBQcwAYYZaHR0cDovL2Iu\nZXhhbXBsZS5jb20vb2NzcDBHBgNVHREEQDA+ghJhLnNob3AuZXhhbXBsZS5jb22C\nEmIuc2hvcC5leGFtcGxlLmNvbYIUd3d3LnNob3AuZXhhbXBsZS5jb20wCgYIKoZI\nzj0EAwIDSAAwRQIhAOQpFMzGleYCDIkB1xx352JsdC38vXbl/4pYtcNkS/zKAiAr\nx6U9qN4s+zKfM26fmB+Z+vKyxutGSEnBM9nId8gTVw==\n-----END CERTIFICATE-----","expiration":1799177438,"issuing_ca":"-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----","private_key":"-----BEGIN EC PRIVATE KEY-----\nMHcCAQEEIAFyZWRhY3RlZCBrZXkgMQAAAAAAAAAAAAAAAAAAAAAAoAoGCCqGSM49\nAwEHoUQDQgAEv4xysAGelYJwyEBMwpAiSsE+pE84I+JRhyWSfSOaEv0iejlAF3/D\nuFjwFCpXYldR3hQZDCod5yiCtOS+N2x+Bw==\n-----END EC PRIVATE KEY-----","private_key_type":"ec","serial_number":"6b:7a:4a:25:7a:cb:1b:02:d3:ef:4c:82:5a:f7:2a:aa:9e:1f:cc:4b"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.pki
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
          Date: Tue, 05 Jan 2027 18:30:39 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"033d852a-0cb3-32c6-8a6a-e3033d540e22","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:30:39 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"53e8e9b3-5b2e-a7ef-cc1a-69fba555bf3c","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted04xxxxxxxxxxxxxx","accessor":"4inpSCzenvhfi8gnUIdK0LUL","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:39 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_plugin_version":"v1.21.4+builtin.vault","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"description":"","accessor":"pki_00d85aae","external_entropy_access":false,"options":{},"uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621","plugin_version":"","running_sha256":"","deprecation_status":"supported","type":"pki","local":false,"seal_wrap":false,"request_id":"a1e194f1-f9cb-e1a8-b314-47df469039f5","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"pki_00d85aae","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"pki","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.ssh
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/ssh
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:39 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"ssh","description":"","local":false,"external_entropy_access":false,"options":{},"uuid":"7cc51444-61f9-f70a-e5d6-1deef1b44c6e","plugin_version":"","accessor":"ssh_6210b2ec","seal_wrap":false,"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"request_id":"919392a1-2dea-3c1c-e731-d697b14df154","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"ssh_6210b2ec","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ssh","uuid":"7cc51444-61f9-f70a-e5d6-1deef1b44c6e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_crl_config
  resource: vault_pki_secret_backend_crl_config.pki
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/config/crl
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:39 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a1e98e09-abd6-6a15-0d69-5874b6530a53","lease_id":"","renewable":false,"lease_duration":0,"data":{"auto_rebuild":false,"auto_rebuild_grace_period":"12h","cross_cluster_revocation":false,"delta_rebuild_interval":"15m","disable":false,"enable_delta":false,"expiry":"72h","max_crl_entries":100000,"ocsp_disable":false,"ocsp_expiry":"12h","unified_crl":false,"unified_crl_on_existing_paths":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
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
          Date: Tue, 05 Jan 2027 18:30:39 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_key
  resource: vault_pki_secret_backend_key.spare
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/key/65e73d16-ffc9-99c1-a0df-7d7572860ccc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:39 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ed7a899c-8b70-d225-1446-b268c3c09c25","lease_id":"","renewable":false,"lease_duration":0,"data":{"key_id":"65e73d16-ffc9-99c1-a0df-7d7572860ccc","key_name":"spare","key_type":"ec","subject_key_id":"e4:e0:69:5b:b7:20:1d:80:ba:2b:d0:5c:88:2f:4b:70:9d:95:39:7e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_config_urls
  resource: vault_pki_secret_backend_config_urls.pki
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/config/urls
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:39 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"81f9619e-78e0-0768-5a4e-00073d137ba0","lease_id":"","renewable":false,"lease_duration":0,"data":{"crl_distribution_points":["http://a.example.com/crl"],"delta_crl_distribution_points":[],"enable_templating":false,"issuing_certificates":["http://b.example.com/ca","http://a.example.com/ca"],"ocsp_servers":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_root_cert
  resource: vault_pki_secret_backend_root_cert.root
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:39 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"type":"pki","local":false,"uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621","plugin_version":"","deprecation_status":"supported","description":"","accessor":"pki_00d85aae","seal_wrap":false,"external_entropy_access":false,"options":{},"running_plugin_version":"v1.21.4+builtin.vault","request_id":"d6a45a0b-c894-adaa-b344-c096d7d76ff0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"pki_00d85aae","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"pki","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: plan
  type: vault_pki_secret_backend_root_cert
  resource: vault_pki_secret_backend_root_cert.root
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9/pem
        headers:
          X-Vault-Request: "true"
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/pem-certificate-chain
          Date: Tue, 05 Jan 2027 18:30:39 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          -----BEGIN CERTIFICATE-----
          MIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw
          FzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw
          MjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI
          KoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE
          cfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG
          MA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F
          MB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA
          MEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY
          qKRnSlu2m18u85/JEborRdfMg2tfOA==
          -----END CERTIFICATE-----
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_ssh_secret_backend_role
  resource: vault_ssh_secret_backend_role.operator
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/ssh/roles/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:39 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a1a3a95f-03fb-7d93-9d4a-6d1f932a9662","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm_signer":"default","allow_bare_domains":false,"allow_empty_principals":false,"allow_host_certificates":false,"allow_subdomains":false,"allow_user_certificates":true,"allow_user_key_ids":false,"allowed_critical_options":"","allowed_domains":"","allowed_domains_template":false,"allowed_extensions":"","allowed_user_key_lengths":{"rsa":[4096,2048]},"allowed_users":"ops","allowed_users_template":false,"default_critical_options":{},"default_extensions":{"permit-pty":""},"default_extensions_template":false,"default_user":"","default_user_template":false,"key_id_format":"","key_type":"ca","max_ttl":0,"not_before_duration":30,"ttl":1800},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ssh"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_ssh_secret_backend_ca
  resource: vault_ssh_secret_backend_ca.ssh
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/ssh/config/ca
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:39 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"dd6631b8-eb6b-64e1-78be-de51d91d57c4","lease_id":"","renewable":false,"lease_duration":0,"data":{"public_key":"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIE8ALhGtm6+Yn1r7EKx4nMbdqVN8neKkHmwe6CuXYZv2\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ssh"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_role
  resource: vault_pki_secret_backend_role.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:39 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b8943fc5-5eda-18a0-d73f-6b5f6688894f","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":true,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":["shop.example.com","api.example.com"],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":256,"key_type":"ec","key_usage":["KeyAgreement","DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":30,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":0,"street_address":[],"ttl":3600,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_issuer
  resource: vault_pki_secret_backend_issuer.root
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:39 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6c49564e-9219-ede4-207f-336f656e4b55","lease_id":"","renewable":false,"lease_duration":0,"data":{"ca_chain":["-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n"],"certificate":"-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n","crl_distribution_points":null,"delta_crl_distribution_points":null,"enable_aia_url_templating":false,"issuer_id":"7f247f6d-5472-568e-6952-d6987d3ddff9","issuer_name":"root","issuing_certificates":null,"key_id":"e11be82e-a5e8-dad0-3b59-7e1245d41cc3","leaf_not_after_behavior":"err","manual_chain":null,"ocsp_servers":["http://b.example.com/ocsp"],"revocation_signature_algorithm":"","revoked":false,"usage":"crl-signing,issuing-certificates,ocsp-signing,read-only"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_cert
  resource: vault_pki_secret_backend_cert.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted04xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:39 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"accessor":"pki_00d85aae","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"type":"pki","description":"","local":false,"seal_wrap":false,"external_entropy_access":false,"options":{},"plugin_version":"","request_id":"2bcd7fd8-a2cc-1a2a-e110-7b75e943f925","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"pki_00d85aae","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"pki","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.pki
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
          Date: Tue, 05 Jan 2027 18:30:40 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"53767ef3-358b-1862-96d0-c17306cff863","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:30:40 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"57d0c3db-2321-05b5-3804-f3e0edb22016","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted05xxxxxxxxxxxxxx","accessor":"YISYHSCoezfjloPzCxEzF7MQ","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:40 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","accessor":"pki_00d85aae","local":false,"external_entropy_access":false,"options":{},"uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"type":"pki","seal_wrap":false,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","request_id":"566549a1-b2c6-4711-0735-5bbd5867c09e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"pki_00d85aae","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"pki","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.ssh
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/ssh
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:40 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"ssh","accessor":"ssh_6210b2ec","seal_wrap":false,"external_entropy_access":false,"options":{},"uuid":"7cc51444-61f9-f70a-e5d6-1deef1b44c6e","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","description":"","local":false,"running_sha256":"","deprecation_status":"supported","request_id":"a7e1381a-8b57-2402-056b-f65075ba5d4e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"ssh_6210b2ec","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ssh","uuid":"7cc51444-61f9-f70a-e5d6-1deef1b44c6e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_root_cert
  resource: vault_pki_secret_backend_root_cert.root
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:40 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"external_entropy_access":false,"options":{},"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"type":"pki","description":"","accessor":"pki_00d85aae","seal_wrap":false,"uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","local":false,"request_id":"cd72cf27-b39b-2f01-85d0-7cece80603b6","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"pki_00d85aae","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"pki","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: plan
  type: vault_pki_secret_backend_root_cert
  resource: vault_pki_secret_backend_root_cert.root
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
          Date: Tue, 05 Jan 2027 18:30:40 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: GET
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9/pem
        headers:
          X-Vault-Request: "true"
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/pem-certificate-chain
          Date: Tue, 05 Jan 2027 18:30:40 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          -----BEGIN CERTIFICATE-----
          MIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw
          FzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw
          MjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI
          KoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE
          cfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG
          MA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F
          MB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA
          MEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY
          qKRnSlu2m18u85/JEborRdfMg2tfOA==
          -----END CERTIFICATE-----
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_key
  resource: vault_pki_secret_backend_key.spare
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/key/65e73d16-ffc9-99c1-a0df-7d7572860ccc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:40 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5cb604df-0696-6698-17d5-db8d5b07c7c0","lease_id":"","renewable":false,"lease_duration":0,"data":{"key_id":"65e73d16-ffc9-99c1-a0df-7d7572860ccc","key_name":"spare","key_type":"ec","subject_key_id":"e4:e0:69:5b:b7:20:1d:80:ba:2b:d0:5c:88:2f:4b:70:9d:95:39:7e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_crl_config
  resource: vault_pki_secret_backend_crl_config.pki
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/config/crl
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:40 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"91107120-cbb9-2bd5-c92a-0d950b7a949c","lease_id":"","renewable":false,"lease_duration":0,"data":{"auto_rebuild":false,"auto_rebuild_grace_period":"12h","cross_cluster_revocation":false,"delta_rebuild_interval":"15m","disable":false,"enable_delta":false,"expiry":"72h","max_crl_entries":100000,"ocsp_disable":false,"ocsp_expiry":"12h","unified_crl":false,"unified_crl_on_existing_paths":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_config_urls
  resource: vault_pki_secret_backend_config_urls.pki
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/config/urls
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:40 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ac46264e-033b-ab4f-2d0a-f090f63b6997","lease_id":"","renewable":false,"lease_duration":0,"data":{"crl_distribution_points":["http://a.example.com/crl"],"delta_crl_distribution_points":[],"enable_templating":false,"issuing_certificates":["http://b.example.com/ca","http://a.example.com/ca"],"ocsp_servers":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_ssh_secret_backend_ca
  resource: vault_ssh_secret_backend_ca.ssh
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/ssh/config/ca
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:40 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"66de4283-a954-9498-602a-12e554c797f6","lease_id":"","renewable":false,"lease_duration":0,"data":{"public_key":"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIE8ALhGtm6+Yn1r7EKx4nMbdqVN8neKkHmwe6CuXYZv2\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ssh"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_ssh_secret_backend_role
  resource: vault_ssh_secret_backend_role.operator
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/ssh/roles/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:40 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"de4ea34b-2688-4650-00a7-642c4e96c093","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm_signer":"default","allow_bare_domains":false,"allow_empty_principals":false,"allow_host_certificates":false,"allow_subdomains":false,"allow_user_certificates":true,"allow_user_key_ids":false,"allowed_critical_options":"","allowed_domains":"","allowed_domains_template":false,"allowed_extensions":"","allowed_user_key_lengths":{"rsa":[4096,2048]},"allowed_users":"ops","allowed_users_template":false,"default_critical_options":{},"default_extensions":{"permit-pty":""},"default_extensions_template":false,"default_user":"","default_user_template":false,"key_id_format":"","key_type":"ca","max_ttl":0,"not_before_duration":30,"ttl":1800},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ssh"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_role
  resource: vault_pki_secret_backend_role.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:40 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f140e088-7f60-5ed5-34ab-5dd776813c52","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":true,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":["shop.example.com","api.example.com"],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":256,"key_type":"ec","key_usage":["KeyAgreement","DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":30,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":0,"street_address":[],"ttl":3600,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_issuer
  resource: vault_pki_secret_backend_issuer.root
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:40 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6a123dc4-cd49-65c7-2894-ab7694ff3f29","lease_id":"","renewable":false,"lease_duration":0,"data":{"ca_chain":["-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n"],"certificate":"-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n","crl_distribution_points":null,"delta_crl_distribution_points":null,"enable_aia_url_templating":false,"issuer_id":"7f247f6d-5472-568e-6952-d6987d3ddff9","issuer_name":"root","issuing_certificates":null,"key_id":"e11be82e-a5e8-dad0-3b59-7e1245d41cc3","leaf_not_after_behavior":"err","manual_chain":null,"ocsp_servers":["http://b.example.com/ocsp"],"revocation_signature_algorithm":"","revoked":false,"usage":"crl-signing,issuing-certificates,ocsp-signing,read-only"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_cert
  resource: vault_pki_secret_backend_cert.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted05xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:40 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"type":"pki","local":false,"seal_wrap":false,"external_entropy_access":false,"options":{},"uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","description":"","accessor":"pki_00d85aae","running_sha256":"","request_id":"e4c65110-bdb5-a47f-7f3a-abccfcc613ce","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"pki_00d85aae","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"pki","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_ssh_secret_backend_role
  resource: vault_ssh_secret_backend_role.operator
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
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9c3e61e9-3d08-2f5b-1b68-aa5b143d4075","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7b81c41e-a139-6737-a765-e8c4e3d4a711","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted06xxxxxxxxxxxxxx","accessor":"3q3LaqtJ2IceTrsxiAmj6syP","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: PUT
        url: https://vault.test/v1/ssh/roles/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"algorithm_signer":"default","allow_bare_domains":false,"allow_empty_principals":false,"allow_host_certificates":false,"allow_subdomains":false,"allow_user_certificates":true,"allow_user_key_ids":false,"allowed_domains_template":false,"allowed_user_key_lengths":{"rsa":[4096,2048]},"allowed_users":"ops,deploy","default_extensions":{"permit-pty":""},"key_type":"ca","max_ttl":"0","not_before_duration":"30","ttl":"1800"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/ssh/roles/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b0fb2024-6780-8499-ae55-e48563641eb8","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm_signer":"default","allow_bare_domains":false,"allow_empty_principals":false,"allow_host_certificates":false,"allow_subdomains":false,"allow_user_certificates":true,"allow_user_key_ids":false,"allowed_critical_options":"","allowed_domains":"","allowed_domains_template":false,"allowed_extensions":"","allowed_user_key_lengths":{"rsa":[4096,2048]},"allowed_users":"ops,deploy","allowed_users_template":false,"default_critical_options":{},"default_extensions":{"permit-pty":""},"default_extensions_template":false,"default_user":"","default_user_template":false,"key_id_format":"","key_type":"ca","max_ttl":0,"not_before_duration":30,"ttl":1800},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ssh"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_pki_secret_backend_key
  resource: vault_pki_secret_backend_key.spare
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/pki/key/65e73d16-ffc9-99c1-a0df-7d7572860ccc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"key_name":"reserve"}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"bf5429c9-201d-9022-aaf3-4eb5e86dc5e0","lease_id":"","renewable":false,"lease_duration":0,"data":{"key_id":"65e73d16-ffc9-99c1-a0df-7d7572860ccc","key_name":"reserve","key_type":"ec"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    - request:
        method: GET
        url: https://vault.test/v1/pki/key/65e73d16-ffc9-99c1-a0df-7d7572860ccc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"31793da4-d9cf-283d-11ba-a7073f5162f3","lease_id":"","renewable":false,"lease_duration":0,"data":{"key_id":"65e73d16-ffc9-99c1-a0df-7d7572860ccc","key_name":"reserve","key_type":"ec","subject_key_id":"e4:e0:69:5b:b7:20:1d:80:ba:2b:d0:5c:88:2f:4b:70:9d:95:39:7e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_pki_secret_backend_config_urls
  resource: vault_pki_secret_backend_config_urls.pki
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/pki/config/urls
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"crl_distribution_points":["http://b.example.com/crl"],"enable_templating":false,"issuing_certificates":["http://b.example.com/ca","http://a.example.com/ca"],"ocsp_servers":[]}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d9b80f6a-1f6b-8699-3088-e06a2bab4f40","lease_id":"","renewable":false,"lease_duration":0,"data":{"crl_distribution_points":["http://b.example.com/crl"],"delta_crl_distribution_points":[],"enable_templating":false,"issuing_certificates":["http://b.example.com/ca","http://a.example.com/ca"],"ocsp_servers":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    - request:
        method: GET
        url: https://vault.test/v1/pki/config/urls
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"95475ebb-992f-2209-b7c4-e343cd4be49f","lease_id":"","renewable":false,"lease_duration":0,"data":{"crl_distribution_points":["http://b.example.com/crl"],"delta_crl_distribution_points":[],"enable_templating":false,"issuing_certificates":["http://b.example.com/ca","http://a.example.com/ca"],"ocsp_servers":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_pki_secret_backend_issuer
  resource: vault_pki_secret_backend_issuer.root
  exchanges:
    - request:
        method: PATCH
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9
        headers:
          Content-Type: application/merge-patch+json
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"ocsp_servers":["http://b.example.com/ocsp","http://a.example.com/ocsp"]}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"25ee0fa1-1650-4f5b-117c-81915cb36ecc","lease_id":"","renewable":false,"lease_duration":0,"data":{"ca_chain":["-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n"],"certificate":"-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n","crl_distribution_points":null,"delta_crl_distribution_points":null,"enable_aia_url_templating":false,"issuer_id":"7f247f6d-5472-568e-6952-d6987d3ddff9","issuer_name":"root","issuing_certificates":null,"key_id":"e11be82e-a5e8-dad0-3b59-7e1245d41cc3","leaf_not_after_behavior":"err","manual_chain":null,"ocsp_servers":["http://b.example.com/ocsp","http://a.example.com/ocsp"],"revocation_signature_algorithm":"","revoked":false,"usage":"crl-signing,issuing-certificates,ocsp-signing,read-only"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    - request:
        method: GET
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"846db4e1-5d85-fcd3-cce5-214bf33b8ea1","lease_id":"","renewable":false,"lease_duration":0,"data":{"ca_chain":["-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n"],"certificate":"-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n","crl_distribution_points":null,"delta_crl_distribution_points":null,"enable_aia_url_templating":false,"issuer_id":"7f247f6d-5472-568e-6952-d6987d3ddff9","issuer_name":"root","issuing_certificates":null,"key_id":"e11be82e-a5e8-dad0-3b59-7e1245d41cc3","leaf_not_after_behavior":"err","manual_chain":null,"ocsp_servers":["http://b.example.com/ocsp","http://a.example.com/ocsp"],"revocation_signature_algorithm":"","revoked":false,"usage":"crl-signing,issuing-certificates,ocsp-signing,read-only"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_pki_secret_backend_crl_config
  resource: vault_pki_secret_backend_crl_config.pki
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/pki/config/crl
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"auto_rebuild":false,"auto_rebuild_grace_period":"12h","cross_cluster_revocation":false,"delta_rebuild_interval":"15m","disable":false,"enable_delta":false,"expiry":"48h","max_crl_entries":100000,"ocsp_disable":false,"ocsp_expiry":"12h","unified_crl":false,"unified_crl_on_existing_paths":false}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b0dbf3c3-7c5d-c091-0065-e96d7d265c6e","lease_id":"","renewable":false,"lease_duration":0,"data":{"auto_rebuild":false,"auto_rebuild_grace_period":"12h","cross_cluster_revocation":false,"delta_rebuild_interval":"15m","disable":false,"enable_delta":false,"expiry":"48h","max_crl_entries":100000,"ocsp_disable":false,"ocsp_expiry":"12h","unified_crl":false,"unified_crl_on_existing_paths":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    - request:
        method: GET
        url: https://vault.test/v1/pki/config/crl
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9c07df6a-cb69-2b59-11cf-fc9116176294","lease_id":"","renewable":false,"lease_duration":0,"data":{"auto_rebuild":false,"auto_rebuild_grace_period":"12h","cross_cluster_revocation":false,"delta_rebuild_interval":"15m","disable":false,"enable_delta":false,"expiry":"48h","max_crl_entries":100000,"ocsp_disable":false,"ocsp_expiry":"12h","unified_crl":false,"unified_crl_on_existing_paths":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_pki_secret_backend_role
  resource: vault_pki_secret_backend_role.web
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/pki/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
        body: |-
          {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":true,"allow_wildcard_certificates":true,"allowed_domains":["shop.example.com","api.example.com"],"allowed_uri_sans_template":false,"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"issuer_ref":"default","key_bits":256,"key_type":"ec","key_usage":["KeyAgreement","DigitalSignature"],"max_ttl":"0","no_store":false,"not_before_duration":"30s","require_cn":true,"serial_number_source":"json-csr","server_flag":true,"ttl":"7200","use_csr_common_name":true,"use_csr_sans":true}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4a62e239-ee62-bc2d-947b-09f333ea61b9","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":true,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":["shop.example.com","api.example.com"],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":256,"key_type":"ec","key_usage":["KeyAgreement","DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":30,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":0,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    - request:
        method: GET
        url: https://vault.test/v1/pki/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted06xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c4a269fe-632a-4150-cee8-c34d653929da","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":true,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":["shop.example.com","api.example.com"],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":256,"key_type":"ec","key_usage":["KeyAgreement","DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":30,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":0,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.ssh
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
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"423ecb90-dde6-8a84-817a-99a72cba870a","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"753bf63c-8852-8867-6921-651e7086cdf4","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted07xxxxxxxxxxxxxx","accessor":"X490AGOcs8HuaTJ1GbaSH6Bc","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/ssh
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"ssh","accessor":"ssh_6210b2ec","seal_wrap":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","description":"","local":false,"external_entropy_access":false,"uuid":"7cc51444-61f9-f70a-e5d6-1deef1b44c6e","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"request_id":"eedfa9b5-9cd4-9e79-15ef-cdf940b2e4e1","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"ssh_6210b2ec","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ssh","uuid":"7cc51444-61f9-f70a-e5d6-1deef1b44c6e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.pki
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","type":"pki","description":"","local":false,"seal_wrap":false,"external_entropy_access":false,"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"accessor":"pki_00d85aae","options":{},"uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621","request_id":"0722bf21-cf27-7d80-105f-a2e1c653225e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"pki_00d85aae","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"pki","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_ssh_secret_backend_ca
  resource: vault_ssh_secret_backend_ca.ssh
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/ssh/config/ca
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3cd3212a-f255-47e1-76d4-8f64dabf385b","lease_id":"","renewable":false,"lease_duration":0,"data":{"public_key":"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIE8ALhGtm6+Yn1r7EKx4nMbdqVN8neKkHmwe6CuXYZv2\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ssh"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_ssh_secret_backend_role
  resource: vault_ssh_secret_backend_role.operator
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/ssh/roles/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"625ff6e3-2e97-edc4-3d3c-f96c6a6ab624","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm_signer":"default","allow_bare_domains":false,"allow_empty_principals":false,"allow_host_certificates":false,"allow_subdomains":false,"allow_user_certificates":true,"allow_user_key_ids":false,"allowed_critical_options":"","allowed_domains":"","allowed_domains_template":false,"allowed_extensions":"","allowed_user_key_lengths":{"rsa":[4096,2048]},"allowed_users":"ops,deploy","allowed_users_template":false,"default_critical_options":{},"default_extensions":{"permit-pty":""},"default_extensions_template":false,"default_user":"","default_user_template":false,"key_id_format":"","key_type":"ca","max_ttl":0,"not_before_duration":30,"ttl":1800},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ssh"}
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
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_root_cert
  resource: vault_pki_secret_backend_root_cert.root
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621","plugin_version":"","deprecation_status":"supported","description":"","accessor":"pki_00d85aae","local":false,"seal_wrap":false,"options":{},"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"type":"pki","external_entropy_access":false,"request_id":"ee28957e-cb78-0c49-d231-f8ddc9013eda","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"pki_00d85aae","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"pki","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: plan
  type: vault_pki_secret_backend_root_cert
  resource: vault_pki_secret_backend_root_cert.root
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9/pem
        headers:
          X-Vault-Request: "true"
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/pem-certificate-chain
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          -----BEGIN CERTIFICATE-----
          MIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw
          FzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw
          MjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI
          KoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE
          cfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG
          MA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F
          MB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA
          MEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY
          qKRnSlu2m18u85/JEborRdfMg2tfOA==
          -----END CERTIFICATE-----
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_config_urls
  resource: vault_pki_secret_backend_config_urls.pki
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/config/urls
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b3c6663e-eeb0-e3fe-57fd-3f00f52a767f","lease_id":"","renewable":false,"lease_duration":0,"data":{"crl_distribution_points":["http://b.example.com/crl"],"delta_crl_distribution_points":[],"enable_templating":false,"issuing_certificates":["http://b.example.com/ca","http://a.example.com/ca"],"ocsp_servers":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_key
  resource: vault_pki_secret_backend_key.spare
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/key/65e73d16-ffc9-99c1-a0df-7d7572860ccc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ae374831-3456-1171-f01e-34c54e8c4e30","lease_id":"","renewable":false,"lease_duration":0,"data":{"key_id":"65e73d16-ffc9-99c1-a0df-7d7572860ccc","key_name":"reserve","key_type":"ec","subject_key_id":"e4:e0:69:5b:b7:20:1d:80:ba:2b:d0:5c:88:2f:4b:70:9d:95:39:7e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_crl_config
  resource: vault_pki_secret_backend_crl_config.pki
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/config/crl
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7f0b8d8d-3064-5daa-3157-7a1c7578492b","lease_id":"","renewable":false,"lease_duration":0,"data":{"auto_rebuild":false,"auto_rebuild_grace_period":"12h","cross_cluster_revocation":false,"delta_rebuild_interval":"15m","disable":false,"enable_delta":false,"expiry":"48h","max_crl_entries":100000,"ocsp_disable":false,"ocsp_expiry":"12h","unified_crl":false,"unified_crl_on_existing_paths":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_role
  resource: vault_pki_secret_backend_role.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ba6c5926-30a3-65cd-3be5-7291a3549d25","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":true,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":["shop.example.com","api.example.com"],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":256,"key_type":"ec","key_usage":["KeyAgreement","DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":30,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":0,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_issuer
  resource: vault_pki_secret_backend_issuer.root
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3db61604-10c4-81ea-8dcc-5909109ebce4","lease_id":"","renewable":false,"lease_duration":0,"data":{"ca_chain":["-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n"],"certificate":"-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n","crl_distribution_points":null,"delta_crl_distribution_points":null,"enable_aia_url_templating":false,"issuer_id":"7f247f6d-5472-568e-6952-d6987d3ddff9","issuer_name":"root","issuing_certificates":null,"key_id":"e11be82e-a5e8-dad0-3b59-7e1245d41cc3","leaf_not_after_behavior":"err","manual_chain":null,"ocsp_servers":["http://b.example.com/ocsp","http://a.example.com/ocsp"],"revocation_signature_algorithm":"","revoked":false,"usage":"crl-signing,issuing-certificates,ocsp-signing,read-only"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_cert
  resource: vault_pki_secret_backend_cert.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted07xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"accessor":"pki_00d85aae","seal_wrap":false,"uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","type":"pki","description":"","local":false,"external_entropy_access":false,"options":{},"running_sha256":"","request_id":"7d466ea9-07db-9868-e753-665f8fd76b9e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"pki_00d85aae","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"pki","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: adopt/import
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.pki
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
          Date: Tue, 05 Jan 2027 18:30:44 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b7ee6d18-67b7-5480-2506-0a929247959b","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:30:44 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a9be7c7e-e933-ae26-3806-3efada916bb2","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted08xxxxxxxxxxxxxx","accessor":"1LZ61qJ7M7uqNyMKlfmfaBFe","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:44 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"accessor":"pki_00d85aae","seal_wrap":false,"options":{},"running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","description":"","local":false,"external_entropy_access":false,"uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621","plugin_version":"","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"type":"pki","request_id":"ec2236b0-2588-dd95-ba59-afb586e63cbd","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"pki_00d85aae","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"pki","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: adopt/import
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_root_cert
  resource: vault_pki_secret_backend_root_cert.root
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:44 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621","plugin_version":"","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"type":"pki","accessor":"pki_00d85aae","local":false,"options":{},"running_plugin_version":"v1.21.4+builtin.vault","description":"","seal_wrap":false,"external_entropy_access":false,"request_id":"24680f06-5c85-6acb-974a-075f18f3f30e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"pki_00d85aae","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"pki","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: adopt/import
  client: hashicorp/vault
  action: plan
  type: vault_pki_secret_backend_root_cert
  resource: vault_pki_secret_backend_root_cert.root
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
          Date: Tue, 05 Jan 2027 18:30:44 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: GET
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9/pem
        headers:
          X-Vault-Request: "true"
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/pem-certificate-chain
          Date: Tue, 05 Jan 2027 18:30:44 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          -----BEGIN CERTIFICATE-----
          MIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw
          FzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw
          MjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI
          KoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE
          cfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG
          MA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F
          MB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA
          MEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY
          qKRnSlu2m18u85/JEborRdfMg2tfOA==
          -----END CERTIFICATE-----
- phase: adopt/import
  client: hashicorp/vault
  action: import
  type: vault_pki_secret_backend_role
  resource: vault_pki_secret_backend_role.web
  result: '{"state":{"allow_any_name":null,"allow_bare_domains":null,"allow_glob_domains":null,"allow_ip_sans":null,"allow_localhost":null,"allow_subdomains":null,"allow_wildcard_certificates":null,"allowed_domains":null,"allowed_domains_template":null,"allowed_other_sans":null,"allowed_serial_numbers":null,"allowed_uri_sans":null,"allowed_uri_sans_template":null,"allowed_user_ids":null,"backend":null,"basic_constraints_valid_for_non_ca":null,"client_flag":null,"cn_validations":null,"code_signing_flag":null,"country":null,"email_protection_flag":null,"enforce_hostnames":null,"ext_key_usage":null,"ext_key_usage_oids":null,"generate_lease":null,"id":"pki/roles/web","issuer_ref":null,"key_bits":null,"key_type":null,"key_usage":null,"locality":null,"max_ttl":null,"name":null,"namespace":null,"no_store":null,"no_store_metadata":null,"not_after":null,"not_before_duration":null,"organization":null,"ou":null,"policy_identifier":[],"policy_identifiers":null,"postal_code":null,"province":null,"require_cn":null,"serial_number_source":null,"server_flag":null,"signature_bits":null,"street_address":null,"ttl":null,"use_csr_common_name":null,"use_csr_sans":null,"use_pss":null}}'
- phase: adopt/import
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_role
  resource: vault_pki_secret_backend_role.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:44 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c61defdb-1159-d025-a967-89473098bc8f","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":true,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":["shop.example.com","api.example.com"],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":256,"key_type":"ec","key_usage":["KeyAgreement","DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":30,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":0,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.pki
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
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"04c8e911-975f-0c3f-e744-8f6aeaa1b4c6","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"51785c6c-64ed-4328-160c-deb3e60d9549","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted09xxxxxxxxxxxxxx","accessor":"1WbITpbi6IT0n5Ice5JlUFv3","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","accessor":"pki_00d85aae","local":false,"options":{},"uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621","plugin_version":"","running_sha256":"","type":"pki","seal_wrap":false,"external_entropy_access":false,"running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"request_id":"e9e33dce-9c41-d567-dc40-caa00f083a78","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"pki_00d85aae","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"pki","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.ssh
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/ssh
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","seal_wrap":false,"options":{},"uuid":"7cc51444-61f9-f70a-e5d6-1deef1b44c6e","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","type":"ssh","accessor":"ssh_6210b2ec","local":false,"external_entropy_access":false,"plugin_version":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"request_id":"1374ba0f-9810-d5da-edc4-9133ef1c8ba3","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"ssh_6210b2ec","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"ssh","uuid":"7cc51444-61f9-f70a-e5d6-1deef1b44c6e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_crl_config
  resource: vault_pki_secret_backend_crl_config.pki
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/config/crl
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"db4b3799-ff71-65af-644c-22e31bdbb0ec","lease_id":"","renewable":false,"lease_duration":0,"data":{"auto_rebuild":false,"auto_rebuild_grace_period":"12h","cross_cluster_revocation":false,"delta_rebuild_interval":"15m","disable":false,"enable_delta":false,"expiry":"48h","max_crl_entries":100000,"ocsp_disable":false,"ocsp_expiry":"12h","unified_crl":false,"unified_crl_on_existing_paths":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/seal-status
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_config_urls
  resource: vault_pki_secret_backend_config_urls.pki
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/config/urls
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a346a600-bf70-1c52-f930-b726b1bda328","lease_id":"","renewable":false,"lease_duration":0,"data":{"crl_distribution_points":["http://b.example.com/crl"],"delta_crl_distribution_points":[],"enable_templating":false,"issuing_certificates":["http://b.example.com/ca","http://a.example.com/ca"],"ocsp_servers":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_key
  resource: vault_pki_secret_backend_key.spare
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/key/65e73d16-ffc9-99c1-a0df-7d7572860ccc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2844e1bf-9c7c-9c9b-d524-767de7410f27","lease_id":"","renewable":false,"lease_duration":0,"data":{"key_id":"65e73d16-ffc9-99c1-a0df-7d7572860ccc","key_name":"reserve","key_type":"ec","subject_key_id":"e4:e0:69:5b:b7:20:1d:80:ba:2b:d0:5c:88:2f:4b:70:9d:95:39:7e"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_root_cert
  resource: vault_pki_secret_backend_root_cert.root
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"deprecation_status":"supported","type":"pki","accessor":"pki_00d85aae","external_entropy_access":false,"options":{},"uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"description":"","local":false,"seal_wrap":false,"plugin_version":"","request_id":"9047c959-0371-2694-c544-9f4ebee41b08","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"pki_00d85aae","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"pki","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: plan
  type: vault_pki_secret_backend_root_cert
  resource: vault_pki_secret_backend_root_cert.root
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9/pem
        headers:
          X-Vault-Request: "true"
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/pem-certificate-chain
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          -----BEGIN CERTIFICATE-----
          MIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw
          FzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw
          MjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI
          KoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE
          cfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG
          MA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F
          MB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA
          MEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY
          qKRnSlu2m18u85/JEborRdfMg2tfOA==
          -----END CERTIFICATE-----
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_ssh_secret_backend_ca
  resource: vault_ssh_secret_backend_ca.ssh
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/ssh/config/ca
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5d769cc4-a680-524d-7e86-843d5c46fb78","lease_id":"","renewable":false,"lease_duration":0,"data":{"public_key":"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIE8ALhGtm6+Yn1r7EKx4nMbdqVN8neKkHmwe6CuXYZv2\n"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ssh"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_ssh_secret_backend_role
  resource: vault_ssh_secret_backend_role.operator
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/ssh/roles/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"eb8c3e34-2dfb-56e4-6b28-cc463b0d99a0","lease_id":"","renewable":false,"lease_duration":0,"data":{"algorithm_signer":"default","allow_bare_domains":false,"allow_empty_principals":false,"allow_host_certificates":false,"allow_subdomains":false,"allow_user_certificates":true,"allow_user_key_ids":false,"allowed_critical_options":"","allowed_domains":"","allowed_domains_template":false,"allowed_extensions":"","allowed_user_key_lengths":{"rsa":[4096,2048]},"allowed_users":"ops,deploy","allowed_users_template":false,"default_critical_options":{},"default_extensions":{"permit-pty":""},"default_extensions_template":false,"default_user":"","default_user_template":false,"key_id_format":"","key_type":"ca","max_ttl":0,"not_before_duration":30,"ttl":1800},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"ssh"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_issuer
  resource: vault_pki_secret_backend_issuer.root
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7de3c54a-f9cd-e206-f859-d42876cd06ca","lease_id":"","renewable":false,"lease_duration":0,"data":{"ca_chain":["-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n"],"certificate":"-----BEGIN CERTIFICATE-----\nMIIBkjCCATmgAwIBAgIUSu/OwW1Ab8Rp4356eCU2nNE0pu4wCgYIKoZIzj0EAwIw\nFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MB4XDTI3MDEwNTE4MzAwOFoXDTM3MDEw\nMjE4MzAzOFowFzEVMBMGA1UEAxMMRXhhbXBsZSBSb290MFkwEwYHKoZIzj0CAQYI\nKoZIzj0DAQcDQgAEV6iz2LTUrcSKYSCDe5cdHgs8uLHAwoR6buykbZnTRnnIrHZE\ncfA1KuKMuvNnadJcmEUGuNcS638zt7N24xkkf6NjMGEwDgYDVR0PAQH/BAQDAgEG\nMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFLRqj5NIOQyydD0RfZGkhsIaw09F\nMB8GA1UdIwQYMBaAFLRqj5NIOQyydD0RfZGkhsIaw09FMAoGCCqGSM49BAMCA0cA\nMEQCIA0odxs3Pm+CKyCJCQZjLNLePOArubrU/Tew1RIekozeAiBKWu94Zz2ctKIY\nqKRnSlu2m18u85/JEborRdfMg2tfOA==\n-----END CERTIFICATE-----\n","crl_distribution_points":null,"delta_crl_distribution_points":null,"enable_aia_url_templating":false,"issuer_id":"7f247f6d-5472-568e-6952-d6987d3ddff9","issuer_name":"root","issuing_certificates":null,"key_id":"e11be82e-a5e8-dad0-3b59-7e1245d41cc3","leaf_not_after_behavior":"err","manual_chain":null,"ocsp_servers":["http://b.example.com/ocsp","http://a.example.com/ocsp"],"revocation_signature_algorithm":"","revoked":false,"usage":"crl-signing,issuing-certificates,ocsp-signing,read-only"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_role
  resource: vault_pki_secret_backend_role.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"09fe9b51-4de9-994b-b0a9-8f9e47b1dd9d","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":true,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":["shop.example.com","api.example.com"],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":256,"key_type":"ec","key_usage":["KeyAgreement","DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":30,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":0,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_cert
  resource: vault_pki_secret_backend_cert.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"plugin_version":"","accessor":"pki_00d85aae","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"type":"pki","description":"","local":false,"seal_wrap":false,"external_entropy_access":false,"options":{},"uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621","request_id":"b0cd3b96-fa55-f586-eceb-6645adc74599","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"pki_00d85aae","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":315360000},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"pki","uuid":"6a8aca4e-b9c9-74bc-2e09-cae795a68621"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_pki_secret_backend_cert
  resource: vault_pki_secret_backend_cert.web
  result: '{"state":null}'
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_pki_secret_backend_config_urls
  resource: vault_pki_secret_backend_config_urls.pki
  result: '{"state":null}'
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_ssh_secret_backend_role
  resource: vault_ssh_secret_backend_role.operator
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
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d2f3d3fb-e902-bd47-61dd-09c9bdf1bb5a","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e7090833-0bbe-f3ef-4f29-49ea1da968af","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted010xxxxxxxxxxxxx","accessor":"0wZIRmhcnJ9t7h9mIaH5zhpv","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: DELETE
        url: https://vault.test/v1/ssh/roles/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_ssh_secret_backend_ca
  resource: vault_ssh_secret_backend_ca.ssh
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/ssh/config/ca
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_pki_secret_backend_issuer
  resource: vault_pki_secret_backend_issuer.root
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"7c2b3cc4-b504-2ea8-644f-38c0c3d74cd9","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":["Deleted issuer 7f247f6d-5472-568e-6952-d6987d3ddff9 (via issuer_ref 7f247f6d-5472-568e-6952-d6987d3ddff9); this was configured as the default issuer. Operations without an explicit issuer will not work until a new default is configured.","1 roles reference default"],"auth":null,"mount_type":"pki"}
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_pki_secret_backend_crl_config
  resource: vault_pki_secret_backend_crl_config.pki
  result: '{"state":null}'
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_pki_secret_backend_key
  resource: vault_pki_secret_backend_key.spare
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/pki/key/65e73d16-ffc9-99c1-a0df-7d7572860ccc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_pki_secret_backend_role
  resource: vault_pki_secret_backend_role.web
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/pki/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_mount
  resource: vault_mount.ssh
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/mounts/ssh
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_pki_secret_backend_root_cert
  resource: vault_pki_secret_backend_root_cert.root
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
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:30:14Z","migration":false,"cluster_name":"vault-cluster-2fe6ee26","cluster_id":"9f108942-e92c-fa9a-0609-7a97311e9d90","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: DELETE
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5e5656e1-0f7c-fcbc-ecb3-5bcdc625b8f4","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_mount
  resource: vault_mount.pki
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.ssh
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
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"6da61ae1-f302-c407-4b11-523cae468dc9","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"q7HS6K0o4z3nEDy5QSKk2Y4J","creation_time":1799173814,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted02-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:30:14.453922698Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"970f3183-8fe8-d9dd-7813-e5f14f0cfe07","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted011xxxxxxxxxxxxx","accessor":"P0cjoYDZXAzcT5oAKyVVEjno","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/ssh
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at ssh/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.pki
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at pki/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_ssh_secret_backend_ca
  resource: vault_ssh_secret_backend_ca.ssh
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/ssh/config/ca
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"ssh/config/ca\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_ssh_secret_backend_role
  resource: vault_ssh_secret_backend_role.operator
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/ssh/roles/operator
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"ssh/roles/operator\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_key
  resource: vault_pki_secret_backend_key.spare
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/key/65e73d16-ffc9-99c1-a0df-7d7572860ccc
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"pki/key/65e73d16-ffc9-99c1-a0df-7d7572860ccc\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_config_urls
  resource: vault_pki_secret_backend_config_urls.pki
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/config/urls
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"pki/config/urls\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_root_cert
  resource: vault_pki_secret_backend_root_cert.root
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at pki/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_crl_config
  resource: vault_pki_secret_backend_crl_config.pki
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/config/crl
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"pki/config/crl\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_role
  resource: vault_pki_secret_backend_role.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"pki/roles/web\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_issuer
  resource: vault_pki_secret_backend_issuer.root
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"pki/issuer/7f247f6d-5472-568e-6952-d6987d3ddff9\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_pki_secret_backend_cert
  resource: vault_pki_secret_backend_cert.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/pki
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at pki/"]}
end: true
