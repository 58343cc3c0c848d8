version: 1
recorded: '2027-01-05T18:48:16Z'
setup:
  configuration: '54aa'
  versions:
    hashicorp/vault: '5.9.0'
    terraform: '1.15.5'
  environment:
    VAULT_TOKEN: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
calls:
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_mount
  resource: vault_mount.database
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ddc9882a-2c09-b9e4-3008-c7f45531f612","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"3wU5QAL73Lx0yc3bTEKFnuRN","creation_time":1799174896,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:48:16.467735371Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a5ecb28c-83ec-0b7f-b89a-1156b0367183","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted08xxxxxxxxxxxxxx","accessor":"sbkbkyU5JSwA9EswaUN96qDZ","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:48:16Z","migration":false,"cluster_name":"vault-cluster-d7ecf4bf","cluster_id":"9d492a89-463d-4fde-ab3a-49f560688f3a","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"type":"database","description":"","config":{"options":null,"default_lease_ttl":"0s","max_lease_ttl":"0s","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":{}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"database","description":"","local":false,"seal_wrap":false,"external_entropy_access":false,"uuid":"ee1f0074-e73c-0540-800a-0d8800c29e80","plugin_version":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"accessor":"database_1f56ada4","options":{},"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","request_id":"ed35f439-48c1-58d3-3c67-7caed8ec84de","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"database_1f56ada4","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"database","uuid":"ee1f0074-e73c-0540-800a-0d8800c29e80"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_aws_secret_backend
  resource: vault_aws_secret_backend.aws
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"type":"aws","description":"","config":{"options":null,"default_lease_ttl":"3600s","max_lease_ttl":"0s","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":{}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: PUT
        url: https://vault.test/v1/aws/config/root
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"access_key":"Redac-ted-01xxxx-xxx-xxxx","max_retries":-1,"region":"eu-west-1","secret_key":"Redac-ted-02xxxx-xxx-xxxxxx"}
        varies:
          - '$.access_key'
          - '$.secret_key'
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/aws/config/root
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b7057982-ee13-6e4d-9db0-f3463f505598","lease_id":"","renewable":false,"lease_duration":0,"data":{"access_key":"Redac-ted-01xxxx-xxx-xxxx","disable_automated_rotation":false,"iam_endpoint":"","identity_token_audience":"","identity_token_ttl":0,"max_retries":-1,"region":"eu-west-1","role_arn":"","rotation_period":0,"rotation_schedule":"","rotation_window":0,"sts_endpoint":"","sts_fallback_endpoints":[],"sts_fallback_regions":[],"sts_region":"","username_template":"{{ if (eq .Type \"STS\") }}{{ printf \"vault-%s-%s\"  (unix_time) (random 20) | truncate 32 }}{{ else }}{{ printf \"vault-%s-%s-%s\" (printf \"%s-%s\" (.DisplayName) (.PolicyName) | truncate 42) (unix_time) (random 20) | truncate 64 }}{{ end }}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"aws","local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","description":"","accessor":"aws_e1847e51","seal_wrap":false,"external_entropy_access":false,"uuid":"a57f20ce-9975-8833-31d9-813708f52526","config":{"default_lease_ttl":3600,"force_no_cache":false,"max_lease_ttl":0},"request_id":"4748a602-b78a-1f39-b0a4-78d21680b66f","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"aws_e1847e51","config":{"default_lease_ttl":3600,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"aws","uuid":"a57f20ce-9975-8833-31d9-813708f52526"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_nomad_secret_backend
  resource: vault_nomad_secret_backend.nomad
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/nomad
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"type":"nomad","description":"","config":{"options":null,"default_lease_ttl":"0s","max_lease_ttl":"0s","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":{}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: PUT
        url: https://vault.test/v1/nomad/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"address":"https://nomad.test","token":"Redac-ted05-xxxxx-xxxxxx"}
        varies:
          - '$.token'
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: PUT
        url: https://vault.test/v1/nomad/config/lease
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"ttl":600}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/nomad
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"nomad","description":"","accessor":"nomad_d5a2e4ed","external_entropy_access":false,"options":{},"uuid":"f90a07f0-84ec-67ec-2dd5-4295c5f608c7","plugin_version":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"local":false,"seal_wrap":false,"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","request_id":"78b3c542-bcf1-b878-80fe-2c9f1bb2cf48","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"nomad_d5a2e4ed","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"nomad","uuid":"f90a07f0-84ec-67ec-2dd5-4295c5f608c7"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/nomad/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"93fc1700-87b2-c264-c7f8-aa2b8f09f220","lease_id":"","renewable":false,"lease_duration":0,"data":{"address":"https://nomad.test","ca_cert":"","client_cert":"","max_token_name_length":0},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
    - request:
        method: GET
        url: https://vault.test/v1/nomad/config/lease
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c1b03219-0cd5-c936-0be5-8e1a58e72ddb","lease_id":"","renewable":false,"lease_duration":0,"data":{"max_ttl":0,"ttl":600},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_rabbitmq_secret_backend
  resource: vault_rabbitmq_secret_backend.queues
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/rabbitmq
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"type":"rabbitmq","description":"","config":{"options":null,"default_lease_ttl":"0s","max_lease_ttl":"0s","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":{}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: PUT
        url: https://vault.test/v1/rabbitmq/config/connection
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"connection_uri":"https://queues.test","password":"Redac-ted06x-xxxxxxxx-xxxx","password_policy":"","username":"vault","username_template":"","verify_connection":false}
        varies:
          - '$.password'
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/rabbitmq
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"accessor":"rabbitmq_3413de62","seal_wrap":false,"external_entropy_access":false,"options":{},"uuid":"18ac6f24-69bb-a085-9bf9-f6b7aab2ac63","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","type":"rabbitmq","description":"","local":false,"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"request_id":"6c771948-0667-b2d6-64ed-f8201f2e4d9f","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"rabbitmq_3413de62","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"rabbitmq","uuid":"18ac6f24-69bb-a085-9bf9-f6b7aab2ac63"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_consul_secret_backend
  resource: vault_consul_secret_backend.consul
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/consul
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"type":"consul","description":"","config":{"options":null,"default_lease_ttl":"0s","max_lease_ttl":"0s","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":{}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: PUT
        url: https://vault.test/v1/consul/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"address":"consul.test:8500","ca_cert":"","client_cert":"","scheme":"http","token":"Redac-ted03x-xxxxx-xxxxxx"}
        varies:
          - '$.token'
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/consul/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"80662da9-6938-87af-ecef-9e7528312c4c","lease_id":"","renewable":false,"lease_duration":0,"data":{"address":"consul.test:8500","scheme":"http"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"consul"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/consul
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"options":{},"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","description":"","accessor":"consul_725eeec1","external_entropy_access":false,"uuid":"9b55850c-116b-13dc-cbba-38658f4619db","plugin_version":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"consul","local":false,"seal_wrap":false,"request_id":"171aa0c8-e33f-7172-edf7-239252251f19","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"consul_725eeec1","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"consul","uuid":"9b55850c-116b-13dc-cbba-38658f4619db"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_database_secret_backend_connection
  resource: vault_database_secret_backend_connection.orders
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/database/config/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"allowed_roles":"reader","connection_url":"postgresql://{{username}}:{{password}}@db.test/orders","disable_escaping":false,"max_open_connections":2,"password":"Redac-ted04x-xxxxxxxx-xxxx","password_authentication":"password","plugin_name":"postgresql-database-plugin","username":"vault","verify_connection":false}
        varies:
          - '$.password'
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/database/config/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2b1c3341-58da-5766-18cc-c6ae7cd2e5fc","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_roles":["reader"],"connection_details":{"connection_url":"postgresql://{{username}}:{{password}}@db.test/orders","disable_escaping":false,"max_open_connections":2,"password_authentication":"password","username":"vault"},"disable_automated_rotation":false,"password_policy":"","plugin_name":"postgresql-database-plugin","plugin_version":"","root_credentials_rotate_statements":[],"rotation_period":0,"rotation_schedule":"","rotation_window":0,"skip_static_role_import_rotation":false,"verify_connection":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"database"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_aws_secret_backend_role
  resource: vault_aws_secret_backend_role.deploy
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/aws/roles/deploy
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"credential_type":"iam_user","iam_groups":["audit","ops"],"policy_document":"{\"Statement\":[{\"Action\":[\"s3:GetObject\"],\"Effect\":\"Allow\",\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/aws/roles/deploy
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"bed7ce63-cd57-8c53-0454-0cb197d9a791","lease_id":"","renewable":false,"lease_duration":0,"data":{"credential_type":"iam_user","default_sts_ttl":0,"external_id":"","iam_groups":["audit","ops"],"iam_tags":null,"max_sts_ttl":0,"mfa_serial_number":"","permissions_boundary_arn":"","policy_arns":null,"policy_document":"{\"Statement\":[{\"Action\":[\"s3:GetObject\"],\"Effect\":\"Allow\",\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}","role_arns":null,"session_tags":null,"user_path":""},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_nomad_secret_role
  resource: vault_nomad_secret_role.jobs
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/nomad/role/jobs
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"policies":["submit","read"],"type":"client"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/nomad/role/jobs
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:17 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"4ad8bf8b-2f90-1917-119d-7995d0105732","lease_id":"","renewable":false,"lease_duration":0,"data":{"global":false,"policies":["submit","read"],"type":"client"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_rabbitmq_secret_backend_role
  resource: vault_rabbitmq_secret_backend_role.consumer
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/rabbitmq/roles/consumer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"tags":"management","vhost_topics":"{}","vhosts":"{\"/mail\":{\"configure\":\"\",\"read\":\".*\",\"write\":\".*\"},\"/shop\":{\"configure\":\"\",\"read\":\".*\",\"write\":\"\"}}"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/rabbitmq/roles/consumer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3dce5911-2745-c72f-dc01-fdcc93a8a430","lease_id":"","renewable":false,"lease_duration":0,"data":{"tags":"management","vhost_topics":{},"vhosts":{"/mail":{"configure":"","read":".*","write":".*"},"/shop":{"configure":"","read":".*","write":""}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"rabbitmq"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_consul_secret_backend_role
  resource: vault_consul_secret_backend_role.web
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/consul/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"consul_policies":["web","keys"],"consul_roles":[],"local":false,"max_ttl":0,"node_identities":[],"service_identities":[],"ttl":600}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/consul/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"46743b9f-dfba-0a9b-e65b-1ef387852cf2","lease_id":"","renewable":false,"lease_duration":0,"data":{"consul_namespace":"","consul_policies":["web","keys"],"lease":600,"local":false,"max_ttl":0,"partition":"","token_type":"client","ttl":600},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"consul"}
- phase: create/apply
  client: hashicorp/vault
  action: create
  type: vault_database_secret_backend_role
  resource: vault_database_secret_backend_role.reader
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/database/roles/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
        body: |-
          {"creation_statements":["CREATE ROLE \"{{name}}\";","GRANT reader TO \"{{name}}\";"],"db_name":"orders","default_ttl":600}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/database/roles/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted08xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"88a699f6-2d94-37a4-7b1f-c9e61d7ac480","lease_id":"","renewable":false,"lease_duration":0,"data":{"creation_statements":["CREATE ROLE \"{{name}}\";","GRANT reader TO \"{{name}}\";"],"credential_type":"password","db_name":"orders","default_ttl":600,"max_ttl":0,"renew_statements":[],"revocation_statements":[],"rollback_statements":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"database"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.database
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"99a1374e-521c-4fa2-e149-f76c704c6c7e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"3wU5QAL73Lx0yc3bTEKFnuRN","creation_time":1799174896,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:48:16.467735371Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1443609e-0c72-1539-c94e-3e81d78a08d3","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted09xxxxxxxxxxxxxx","accessor":"JWh6E0Awgv8GVSytwnoIe3up","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"seal_wrap":false,"plugin_version":"","running_sha256":"","external_entropy_access":false,"options":{},"uuid":"ee1f0074-e73c-0540-800a-0d8800c29e80","running_plugin_version":"v1.21.4+builtin.vault","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"database","description":"","accessor":"database_1f56ada4","local":false,"request_id":"f8b15466-c3c8-40b4-0265-dd22f57dd933","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"database_1f56ada4","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"database","uuid":"ee1f0074-e73c-0540-800a-0d8800c29e80"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_consul_secret_backend
  resource: vault_consul_secret_backend.consul
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/consul/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5e25ec89-13e2-8083-3ac1-f0a94deeeef8","lease_id":"","renewable":false,"lease_duration":0,"data":{"address":"consul.test:8500","scheme":"http"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"consul"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/consul
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_sha256":"","deprecation_status":"supported","local":false,"seal_wrap":false,"uuid":"9b55850c-116b-13dc-cbba-38658f4619db","plugin_version":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"consul","description":"","accessor":"consul_725eeec1","external_entropy_access":false,"options":{},"running_plugin_version":"v1.21.4+builtin.vault","request_id":"e20eeb04-8df7-04c8-cfe3-19d8f7e97a07","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"consul_725eeec1","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"consul","uuid":"9b55850c-116b-13dc-cbba-38658f4619db"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_rabbitmq_secret_backend
  resource: vault_rabbitmq_secret_backend.queues
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/rabbitmq
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"rabbitmq","accessor":"rabbitmq_3413de62","local":false,"seal_wrap":false,"external_entropy_access":false,"options":{},"plugin_version":"","deprecation_status":"supported","description":"","uuid":"18ac6f24-69bb-a085-9bf9-f6b7aab2ac63","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"request_id":"20c36efa-b015-eba6-361c-903fb29c62a0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"rabbitmq_3413de62","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"rabbitmq","uuid":"18ac6f24-69bb-a085-9bf9-f6b7aab2ac63"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_nomad_secret_backend
  resource: vault_nomad_secret_backend.nomad
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/nomad
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"external_entropy_access":false,"uuid":"f90a07f0-84ec-67ec-2dd5-4295c5f608c7","running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"accessor":"nomad_d5a2e4ed","seal_wrap":false,"options":{},"plugin_version":"","running_sha256":"","type":"nomad","description":"","local":false,"request_id":"e5631232-8440-dbe2-84bf-ebb65901d582","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"nomad_d5a2e4ed","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"nomad","uuid":"f90a07f0-84ec-67ec-2dd5-4295c5f608c7"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/nomad/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b03f8a0a-e98c-6ea2-ff41-e006b3f87d82","lease_id":"","renewable":false,"lease_duration":0,"data":{"address":"https://nomad.test","ca_cert":"","client_cert":"","max_token_name_length":0},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
    - request:
        method: GET
        url: https://vault.test/v1/nomad/config/lease
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"38f7475a-8d5a-9a4b-4bbd-11a51e6beeb1","lease_id":"","renewable":false,"lease_duration":0,"data":{"max_ttl":0,"ttl":600},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_aws_secret_backend
  resource: vault_aws_secret_backend.aws
  exchanges:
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
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:48:16Z","migration":false,"cluster_name":"vault-cluster-d7ecf4bf","cluster_id":"9d492a89-463d-4fde-ab3a-49f560688f3a","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: GET
        url: https://vault.test/v1/aws/config/root
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"193e6c5f-dba0-83d5-9995-4ba1fe2f1101","lease_id":"","renewable":false,"lease_duration":0,"data":{"access_key":"Redac-ted-01xxxx-xxx-xxxx","disable_automated_rotation":false,"iam_endpoint":"","identity_token_audience":"","identity_token_ttl":0,"max_retries":-1,"region":"eu-west-1","role_arn":"","rotation_period":0,"rotation_schedule":"","rotation_window":0,"sts_endpoint":"","sts_fallback_endpoints":[],"sts_fallback_regions":[],"sts_region":"","username_template":"{{ if (eq .Type \"STS\") }}{{ printf \"vault-%s-%s\"  (unix_time) (random 20) | truncate 32 }}{{ else }}{{ printf \"vault-%s-%s-%s\" (printf \"%s-%s\" (.DisplayName) (.PolicyName) | truncate 42) (unix_time) (random 20) | truncate 64 }}{{ end }}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_sha256":"","deprecation_status":"supported","type":"aws","description":"","accessor":"aws_e1847e51","seal_wrap":false,"external_entropy_access":false,"options":{},"config":{"default_lease_ttl":3600,"force_no_cache":false,"max_lease_ttl":0},"local":false,"uuid":"a57f20ce-9975-8833-31d9-813708f52526","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","request_id":"2b432bdf-92ab-8782-d576-5492d9c640ad","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"aws_e1847e51","config":{"default_lease_ttl":3600,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"aws","uuid":"a57f20ce-9975-8833-31d9-813708f52526"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_database_secret_backend_connection
  resource: vault_database_secret_backend_connection.orders
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/database/config/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"794f7ed0-af9f-a48a-f024-578915823624","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_roles":["reader"],"connection_details":{"connection_url":"postgresql://{{username}}:{{password}}@db.test/orders","disable_escaping":false,"max_open_connections":2,"password_authentication":"password","username":"vault"},"disable_automated_rotation":false,"password_policy":"","plugin_name":"postgresql-database-plugin","plugin_version":"","root_credentials_rotate_statements":[],"rotation_period":0,"rotation_schedule":"","rotation_window":0,"skip_static_role_import_rotation":false,"verify_connection":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"database"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_consul_secret_backend_role
  resource: vault_consul_secret_backend_role.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/consul/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e1682c05-6e3c-1cf2-a096-9cd1754f9b86","lease_id":"","renewable":false,"lease_duration":0,"data":{"consul_namespace":"","consul_policies":["web","keys"],"lease":600,"local":false,"max_ttl":0,"partition":"","token_type":"client","ttl":600},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"consul"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_rabbitmq_secret_backend_role
  resource: vault_rabbitmq_secret_backend_role.consumer
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/rabbitmq/roles/consumer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"13371e4f-806a-d8f6-9053-2ed6201ec97d","lease_id":"","renewable":false,"lease_duration":0,"data":{"tags":"management","vhost_topics":{},"vhosts":{"/mail":{"configure":"","read":".*","write":".*"},"/shop":{"configure":"","read":".*","write":""}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"rabbitmq"}
    - request:
        method: GET
        url: https://vault.test/v1/rabbitmq/roles/consumer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9c705f23-47fa-4ab1-94e8-565b4c5dc736","lease_id":"","renewable":false,"lease_duration":0,"data":{"tags":"management","vhost_topics":{},"vhosts":{"/mail":{"configure":"","read":".*","write":".*"},"/shop":{"configure":"","read":".*","write":""}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"rabbitmq"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_nomad_secret_role
  resource: vault_nomad_secret_role.jobs
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/nomad/role/jobs
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"09bafdbc-d580-2056-66b9-1601927d1abd","lease_id":"","renewable":false,"lease_duration":0,"data":{"global":false,"policies":["submit","read"],"type":"client"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_aws_secret_backend_role
  resource: vault_aws_secret_backend_role.deploy
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/aws/roles/deploy
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"1649c5c0-99a7-f4d7-78cf-717ef3941cc1","lease_id":"","renewable":false,"lease_duration":0,"data":{"credential_type":"iam_user","default_sts_ttl":0,"external_id":"","iam_groups":["audit","ops"],"iam_tags":null,"max_sts_ttl":0,"mfa_serial_number":"","permissions_boundary_arn":"","policy_arns":null,"policy_document":"{\"Statement\":[{\"Action\":[\"s3:GetObject\"],\"Effect\":\"Allow\",\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}","role_arns":null,"session_tags":null,"user_path":""},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/aws/roles/deploy
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"206c0052-d0a5-99f2-5df8-986b8fa95423","lease_id":"","renewable":false,"lease_duration":0,"data":{"credential_type":"iam_user","default_sts_ttl":0,"external_id":"","iam_groups":["audit","ops"],"iam_tags":null,"max_sts_ttl":0,"mfa_serial_number":"","permissions_boundary_arn":"","policy_arns":null,"policy_document":"{\"Statement\":[{\"Action\":[\"s3:GetObject\"],\"Effect\":\"Allow\",\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}","role_arns":null,"session_tags":null,"user_path":""},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
- phase: create/replan
  client: hashicorp/vault
  action: read
  type: vault_database_secret_backend_role
  resource: vault_database_secret_backend_role.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/database/roles/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted09xxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:18 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f1f827f6-96b4-71a3-8b30-41d6b991c20c","lease_id":"","renewable":false,"lease_duration":0,"data":{"creation_statements":["CREATE ROLE \"{{name}}\";","GRANT reader TO \"{{name}}\";"],"credential_type":"password","db_name":"orders","default_ttl":600,"max_ttl":0,"renew_statements":[],"revocation_statements":[],"rollback_statements":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"database"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_rabbitmq_secret_backend
  resource: vault_rabbitmq_secret_backend.queues
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8d490b7d-3e71-83c5-8a31-9f0a1c814c17","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"3wU5QAL73Lx0yc3bTEKFnuRN","creation_time":1799174896,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:48:16.467735371Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"cbcd8d13-875b-f63d-468a-3e659220ea84","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted010xxxxxxxxxxxxx","accessor":"VEnFt8dTnSNUgGpuWfAvTqVG","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/rabbitmq
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"local":false,"seal_wrap":false,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"external_entropy_access":false,"options":{},"uuid":"18ac6f24-69bb-a085-9bf9-f6b7aab2ac63","running_sha256":"","deprecation_status":"supported","type":"rabbitmq","description":"","accessor":"rabbitmq_3413de62","request_id":"71a03d57-5443-fe5f-6664-b2daf043787e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"rabbitmq_3413de62","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"rabbitmq","uuid":"18ac6f24-69bb-a085-9bf9-f6b7aab2ac63"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_nomad_secret_backend
  resource: vault_nomad_secret_backend.nomad
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/nomad
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"options":{},"uuid":"f90a07f0-84ec-67ec-2dd5-4295c5f608c7","plugin_version":"","running_sha256":"","accessor":"nomad_d5a2e4ed","local":false,"seal_wrap":false,"external_entropy_access":false,"running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"nomad","description":"","request_id":"526707c8-a14c-09e2-90c1-06963c118c65","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"nomad_d5a2e4ed","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"nomad","uuid":"f90a07f0-84ec-67ec-2dd5-4295c5f608c7"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/nomad/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8e1a56ce-9c7a-7a4a-8bf3-59edff14739d","lease_id":"","renewable":false,"lease_duration":0,"data":{"address":"https://nomad.test","ca_cert":"","client_cert":"","max_token_name_length":0},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
    - request:
        method: GET
        url: https://vault.test/v1/nomad/config/lease
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"0e627763-73fd-8610-0e28-f0055d2026b5","lease_id":"","renewable":false,"lease_duration":0,"data":{"max_ttl":0,"ttl":600},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_consul_secret_backend
  resource: vault_consul_secret_backend.consul
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/consul/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"57b312f1-6fb8-1957-ba10-e7002a38ec38","lease_id":"","renewable":false,"lease_duration":0,"data":{"address":"consul.test:8500","scheme":"http"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"consul"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/consul
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_sha256":"","deprecation_status":"supported","accessor":"consul_725eeec1","seal_wrap":false,"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"consul","description":"","local":false,"external_entropy_access":false,"options":{},"uuid":"9b55850c-116b-13dc-cbba-38658f4619db","request_id":"f51c7eb4-e505-ab04-028c-5b4ee1596698","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"consul_725eeec1","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"consul","uuid":"9b55850c-116b-13dc-cbba-38658f4619db"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.database
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"accessor":"database_1f56ada4","local":false,"external_entropy_access":false,"options":{},"uuid":"ee1f0074-e73c-0540-800a-0d8800c29e80","plugin_version":"","running_sha256":"","type":"database","description":"","seal_wrap":false,"running_plugin_version":"v1.21.4+builtin.vault","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"request_id":"3a6b13c9-274f-cd27-4d3a-9c4743fab842","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"database_1f56ada4","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"database","uuid":"ee1f0074-e73c-0540-800a-0d8800c29e80"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_aws_secret_backend
  resource: vault_aws_secret_backend.aws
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
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:48:16Z","migration":false,"cluster_name":"vault-cluster-d7ecf4bf","cluster_id":"9d492a89-463d-4fde-ab3a-49f560688f3a","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: GET
        url: https://vault.test/v1/aws/config/root
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"9dca0344-5c11-7484-1b82-3019dae155c3","lease_id":"","renewable":false,"lease_duration":0,"data":{"access_key":"Redac-ted-01xxxx-xxx-xxxx","disable_automated_rotation":false,"iam_endpoint":"","identity_token_audience":"","identity_token_ttl":0,"max_retries":-1,"region":"eu-west-1","role_arn":"","rotation_period":0,"rotation_schedule":"","rotation_window":0,"sts_endpoint":"","sts_fallback_endpoints":[],"sts_fallback_regions":[],"sts_region":"","username_template":"{{ if (eq .Type \"STS\") }}{{ printf \"vault-%s-%s\"  (unix_time) (random 20) | truncate 32 }}{{ else }}{{ printf \"vault-%s-%s-%s\" (printf \"%s-%s\" (.DisplayName) (.PolicyName) | truncate 42) (unix_time) (random 20) | truncate 64 }}{{ end }}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"external_entropy_access":false,"plugin_version":"","running_sha256":"","deprecation_status":"supported","local":false,"options":{},"uuid":"a57f20ce-9975-8833-31d9-813708f52526","running_plugin_version":"v1.21.4+builtin.vault","config":{"default_lease_ttl":3600,"force_no_cache":false,"max_lease_ttl":0},"type":"aws","description":"","accessor":"aws_e1847e51","seal_wrap":false,"request_id":"485d276e-f7f3-2b57-7d84-ce5ffef0c523","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"aws_e1847e51","config":{"default_lease_ttl":3600,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"aws","uuid":"a57f20ce-9975-8833-31d9-813708f52526"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_rabbitmq_secret_backend_role
  resource: vault_rabbitmq_secret_backend_role.consumer
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/rabbitmq/roles/consumer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3954439a-8ea8-8d46-38e2-888990fec823","lease_id":"","renewable":false,"lease_duration":0,"data":{"tags":"management","vhost_topics":{},"vhosts":{"/mail":{"configure":"","read":".*","write":".*"},"/shop":{"configure":"","read":".*","write":""}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"rabbitmq"}
    - request:
        method: GET
        url: https://vault.test/v1/rabbitmq/roles/consumer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a4c474c0-9dc3-57be-5200-0dd331c45128","lease_id":"","renewable":false,"lease_duration":0,"data":{"tags":"management","vhost_topics":{},"vhosts":{"/mail":{"configure":"","read":".*","write":".*"},"/shop":{"configure":"","read":".*","write":""}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"rabbitmq"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_nomad_secret_role
  resource: vault_nomad_secret_role.jobs
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/nomad/role/jobs
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"77b90943-b267-9167-d72e-ad712528e0b7","lease_id":"","renewable":false,"lease_duration":0,"data":{"global":false,"policies":["submit","read"],"type":"client"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_consul_secret_backend_role
  resource: vault_consul_secret_backend_role.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/consul/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"bdfcd29e-f363-3ef7-d0d0-e2e501b40069","lease_id":"","renewable":false,"lease_duration":0,"data":{"consul_namespace":"","consul_policies":["web","keys"],"lease":600,"local":false,"max_ttl":0,"partition":"","token_type":"client","ttl":600},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"consul"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_database_secret_backend_connection
  resource: vault_database_secret_backend_connection.orders
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/database/config/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"782db2de-7f81-62a6-e1a4-e8c660960949","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_roles":["reader"],"connection_details":{"connection_url":"postgresql://{{username}}:{{password}}@db.test/orders","disable_escaping":false,"max_open_connections":2,"password_authentication":"password","username":"vault"},"disable_automated_rotation":false,"password_policy":"","plugin_name":"postgresql-database-plugin","plugin_version":"","root_credentials_rotate_statements":[],"rotation_period":0,"rotation_schedule":"","rotation_window":0,"skip_static_role_import_rotation":false,"verify_connection":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"database"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_aws_secret_backend_role
  resource: vault_aws_secret_backend_role.deploy
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/aws/roles/deploy
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"07acaca3-bcdd-cfea-0d87-8a0b33125d74","lease_id":"","renewable":false,"lease_duration":0,"data":{"credential_type":"iam_user","default_sts_ttl":0,"external_id":"","iam_groups":["audit","ops"],"iam_tags":null,"max_sts_ttl":0,"mfa_serial_number":"","permissions_boundary_arn":"","policy_arns":null,"policy_document":"{\"Statement\":[{\"Action\":[\"s3:GetObject\"],\"Effect\":\"Allow\",\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}","role_arns":null,"session_tags":null,"user_path":""},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/aws/roles/deploy
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"19367852-4ef8-6464-59bf-107cc87f7298","lease_id":"","renewable":false,"lease_duration":0,"data":{"credential_type":"iam_user","default_sts_ttl":0,"external_id":"","iam_groups":["audit","ops"],"iam_tags":null,"max_sts_ttl":0,"mfa_serial_number":"","permissions_boundary_arn":"","policy_arns":null,"policy_document":"{\"Statement\":[{\"Action\":[\"s3:GetObject\"],\"Effect\":\"Allow\",\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}","role_arns":null,"session_tags":null,"user_path":""},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
- phase: revise/plan
  client: hashicorp/vault
  action: read
  type: vault_database_secret_backend_role
  resource: vault_database_secret_backend_role.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/database/roles/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted010xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:19 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"07551cdb-8c8f-2910-579c-94292d4b5377","lease_id":"","renewable":false,"lease_duration":0,"data":{"creation_statements":["CREATE ROLE \"{{name}}\";","GRANT reader TO \"{{name}}\";"],"credential_type":"password","db_name":"orders","default_ttl":600,"max_ttl":0,"renew_statements":[],"revocation_statements":[],"rollback_statements":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"database"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_rabbitmq_secret_backend_role
  resource: vault_rabbitmq_secret_backend_role.consumer
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"bc3e51e9-83f9-1460-64d2-b960dcf6a93a","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"3wU5QAL73Lx0yc3bTEKFnuRN","creation_time":1799174896,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:48:16.467735371Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"266ff2da-02c7-b6dd-955c-b6223e1fb693","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted011xxxxxxxxxxxxx","accessor":"a0eJjOo1343xY4C3sJSijAwI","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: PUT
        url: https://vault.test/v1/rabbitmq/roles/consumer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
        body: |-
          {"tags":"monitoring","vhost_topics":"{}","vhosts":"{\"/mail\":{\"configure\":\"\",\"read\":\".*\",\"write\":\".*\"},\"/shop\":{\"configure\":\"\",\"read\":\".*\",\"write\":\"\"}}"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/rabbitmq/roles/consumer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ccad020b-008f-9379-44db-aedbdff3d65e","lease_id":"","renewable":false,"lease_duration":0,"data":{"tags":"monitoring","vhost_topics":{},"vhosts":{"/mail":{"configure":"","read":".*","write":".*"},"/shop":{"configure":"","read":".*","write":""}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"rabbitmq"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_aws_secret_backend
  resource: vault_aws_secret_backend.aws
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
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:48:16Z","migration":false,"cluster_name":"vault-cluster-d7ecf4bf","cluster_id":"9d492a89-463d-4fde-ab3a-49f560688f3a","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/aws/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
        body: |-
          {"default_lease_ttl":"1800s","max_lease_ttl":"0s","options":{}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"seal_wrap":false,"options":{},"uuid":"a57f20ce-9975-8833-31d9-813708f52526","plugin_version":"","running_sha256":"","config":{"default_lease_ttl":1800,"force_no_cache":false,"max_lease_ttl":0},"accessor":"aws_e1847e51","local":false,"external_entropy_access":false,"running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","type":"aws","description":"","request_id":"c7354986-e435-e8e8-3ae8-0543cb45d85e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"aws_e1847e51","config":{"default_lease_ttl":1800,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"aws","uuid":"a57f20ce-9975-8833-31d9-813708f52526"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/aws/config/root
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"732de1d8-f227-55f6-c44b-307ef192dd96","lease_id":"","renewable":false,"lease_duration":0,"data":{"access_key":"Redac-ted-01xxxx-xxx-xxxx","disable_automated_rotation":false,"iam_endpoint":"","identity_token_audience":"","identity_token_ttl":0,"max_retries":-1,"region":"eu-west-1","role_arn":"","rotation_period":0,"rotation_schedule":"","rotation_window":0,"sts_endpoint":"","sts_fallback_endpoints":[],"sts_fallback_regions":[],"sts_region":"","username_template":"{{ if (eq .Type \"STS\") }}{{ printf \"vault-%s-%s\"  (unix_time) (random 20) | truncate 32 }}{{ else }}{{ printf \"vault-%s-%s-%s\" (printf \"%s-%s\" (.DisplayName) (.PolicyName) | truncate 42) (unix_time) (random 20) | truncate 64 }}{{ end }}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"uuid":"a57f20ce-9975-8833-31d9-813708f52526","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","description":"","local":false,"options":{},"running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":1800,"force_no_cache":false,"max_lease_ttl":0},"type":"aws","accessor":"aws_e1847e51","seal_wrap":false,"external_entropy_access":false,"request_id":"ab78be2d-64dd-f798-a6d0-d4e127b40670","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"aws_e1847e51","config":{"default_lease_ttl":1800,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"aws","uuid":"a57f20ce-9975-8833-31d9-813708f52526"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_consul_secret_backend
  resource: vault_consul_secret_backend.consul
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/consul/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
        body: |-
          {"default_lease_ttl":"0s","max_lease_ttl":"0s","options":{}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/consul
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"plugin_version":"","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"consul","accessor":"consul_725eeec1","local":false,"seal_wrap":false,"running_plugin_version":"v1.21.4+builtin.vault","description":"","external_entropy_access":false,"options":{},"uuid":"9b55850c-116b-13dc-cbba-38658f4619db","request_id":"979bb7c4-b0b1-6866-9f48-87c3fc31dfd4","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"consul_725eeec1","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"consul","uuid":"9b55850c-116b-13dc-cbba-38658f4619db"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: PUT
        url: https://vault.test/v1/consul/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
        body: |-
          {"address":"consul.test:8501","ca_cert":"","client_cert":"","scheme":"http","token":"Redac-ted03x-xxxxx-xxxxxx"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/consul/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"cd1ce3e0-f4ce-5d85-3f81-679e1abb02c5","lease_id":"","renewable":false,"lease_duration":0,"data":{"address":"consul.test:8501","scheme":"http"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"consul"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/consul
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"options":{},"uuid":"9b55850c-116b-13dc-cbba-38658f4619db","plugin_version":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"consul","description":"","accessor":"consul_725eeec1","seal_wrap":false,"external_entropy_access":false,"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","local":false,"request_id":"12f3eb09-2c57-c83c-f7ab-7e82763bc4a2","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"consul_725eeec1","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"consul","uuid":"9b55850c-116b-13dc-cbba-38658f4619db"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_nomad_secret_backend
  resource: vault_nomad_secret_backend.nomad
  exchanges:
    - request:
        method: POST
        url: https://vault.test/v1/sys/mounts/nomad/tune
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
        body: |-
          {"default_lease_ttl":"0s","max_lease_ttl":"0s","options":{}}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/nomad
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"nomad","description":"","accessor":"nomad_d5a2e4ed","local":false,"seal_wrap":false,"external_entropy_access":false,"uuid":"f90a07f0-84ec-67ec-2dd5-4295c5f608c7","plugin_version":"","options":{},"request_id":"fd65cf8e-1455-1353-8eae-a7fa5716a05d","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"nomad_d5a2e4ed","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"nomad","uuid":"f90a07f0-84ec-67ec-2dd5-4295c5f608c7"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: PUT
        url: https://vault.test/v1/nomad/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
        body: |-
          {"address":"https://nomad.test","token":"Redac-ted05-xxxxx-xxxxxx"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: PUT
        url: https://vault.test/v1/nomad/config/lease
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
        body: |-
          {"ttl":1200}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/nomad
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"nomad","description":"","local":false,"seal_wrap":false,"uuid":"f90a07f0-84ec-67ec-2dd5-4295c5f608c7","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"accessor":"nomad_d5a2e4ed","external_entropy_access":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","request_id":"32ba6478-3cc0-78a8-83c7-5b6ee2f392d3","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"nomad_d5a2e4ed","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"nomad","uuid":"f90a07f0-84ec-67ec-2dd5-4295c5f608c7"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/nomad/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"78c61add-c7e7-4556-5be5-0c11baede732","lease_id":"","renewable":false,"lease_duration":0,"data":{"address":"https://nomad.test","ca_cert":"","client_cert":"","max_token_name_length":0},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
    - request:
        method: GET
        url: https://vault.test/v1/nomad/config/lease
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"535f6ac5-b97e-c124-734d-e0cf58b5d1ff","lease_id":"","renewable":false,"lease_duration":0,"data":{"max_ttl":0,"ttl":1200},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_database_secret_backend_connection
  resource: vault_database_secret_backend_connection.orders
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/database/config/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
        body: |-
          {"allowed_roles":"writer,reader","connection_url":"postgresql://{{username}}:{{password}}@db.test/orders","disable_escaping":false,"max_connection_lifetime":"0s","max_idle_connections":0,"max_open_connections":2,"password_authentication":"password","plugin_name":"postgresql-database-plugin","username":"vault","username_template":"","verify_connection":false}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/database/config/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"3837ad04-d748-48ac-8e25-1a7a0b690f36","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_roles":["writer","reader"],"connection_details":{"connection_url":"postgresql://{{username}}:{{password}}@db.test/orders","disable_escaping":false,"max_connection_lifetime":"0s","max_idle_connections":0,"max_open_connections":2,"password_authentication":"password","username":"vault","username_template":""},"disable_automated_rotation":false,"password_policy":"","plugin_name":"postgresql-database-plugin","plugin_version":"","root_credentials_rotate_statements":[],"rotation_period":0,"rotation_schedule":"","rotation_window":0,"skip_static_role_import_rotation":false,"verify_connection":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"database"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_aws_secret_backend_role
  resource: vault_aws_secret_backend_role.deploy
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/aws/roles/deploy
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
        body: |-
          {"credential_type":"iam_user","policy_document":"{\"Statement\":[{\"Action\":[\"s3:PutObject\",\"s3:GetObject\"],\"Effect\":\"Allow\",\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/aws/roles/deploy
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ce42b96f-bf8d-de49-48b4-bf49d7a4087d","lease_id":"","renewable":false,"lease_duration":0,"data":{"credential_type":"iam_user","default_sts_ttl":0,"external_id":"","iam_groups":["audit","ops"],"iam_tags":null,"max_sts_ttl":0,"mfa_serial_number":"","permissions_boundary_arn":"","policy_arns":null,"policy_document":"{\"Statement\":[{\"Action\":[\"s3:PutObject\",\"s3:GetObject\"],\"Effect\":\"Allow\",\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}","role_arns":null,"session_tags":null,"user_path":""},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_consul_secret_backend_role
  resource: vault_consul_secret_backend_role.web
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/consul/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
        body: |-
          {"consul_namespace":"","consul_policies":["web","keys"],"consul_roles":[],"local":false,"max_ttl":0,"node_identities":[],"partition":"","service_identities":[],"ttl":1200}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/consul/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"63cae613-c995-c541-816b-713aa627318b","lease_id":"","renewable":false,"lease_duration":0,"data":{"consul_namespace":"","consul_policies":["web","keys"],"lease":1200,"local":false,"max_ttl":0,"partition":"","token_type":"client","ttl":1200},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"consul"}
- phase: revise/apply
  client: hashicorp/vault
  action: update
  type: vault_database_secret_backend_role
  resource: vault_database_secret_backend_role.reader
  exchanges:
    - request:
        method: PUT
        url: https://vault.test/v1/database/roles/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
        body: |-
          {"creation_statements":["CREATE ROLE \"{{name}}\";","GRANT reader TO \"{{name}}\";"],"db_name":"orders","default_ttl":1200}
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
    - request:
        method: GET
        url: https://vault.test/v1/database/roles/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted011xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e6102d12-66c6-0920-9846-2938a31cc68b","lease_id":"","renewable":false,"lease_duration":0,"data":{"creation_statements":["CREATE ROLE \"{{name}}\";","GRANT reader TO \"{{name}}\";"],"credential_type":"password","db_name":"orders","default_ttl":1200,"max_ttl":0,"renew_statements":[],"revocation_statements":[],"rollback_statements":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"database"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_rabbitmq_secret_backend
  resource: vault_rabbitmq_secret_backend.queues
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"07cbfbd5-58d4-e8bf-a6c9-ac9b54458436","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"3wU5QAL73Lx0yc3bTEKFnuRN","creation_time":1799174896,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:48:16.467735371Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"41da999f-88da-f8c2-8850-7f22ad4c75d3","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted012xxxxxxxxxxxxx","accessor":"X1ieh579OIpxElTcZAVSZVwK","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/rabbitmq
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"uuid":"18ac6f24-69bb-a085-9bf9-f6b7aab2ac63","running_plugin_version":"v1.21.4+builtin.vault","type":"rabbitmq","local":false,"seal_wrap":false,"plugin_version":"","running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"","accessor":"rabbitmq_3413de62","external_entropy_access":false,"options":{},"request_id":"3cf8e060-8ca9-b1b4-b423-1da964ad2012","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"rabbitmq_3413de62","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"rabbitmq","uuid":"18ac6f24-69bb-a085-9bf9-f6b7aab2ac63"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_consul_secret_backend
  resource: vault_consul_secret_backend.consul
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/consul/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"586c06fb-4eca-24c3-fa6e-dbb8f5883ed5","lease_id":"","renewable":false,"lease_duration":0,"data":{"address":"consul.test:8501","scheme":"http"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"consul"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/consul
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","local":false,"seal_wrap":false,"options":{},"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"consul","description":"","accessor":"consul_725eeec1","external_entropy_access":false,"uuid":"9b55850c-116b-13dc-cbba-38658f4619db","plugin_version":"","request_id":"8c111b7f-f5f9-4e6f-0b84-16e36fa95fe0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"consul_725eeec1","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"consul","uuid":"9b55850c-116b-13dc-cbba-38658f4619db"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_nomad_secret_backend
  resource: vault_nomad_secret_backend.nomad
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/nomad
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"external_entropy_access":false,"options":{},"uuid":"f90a07f0-84ec-67ec-2dd5-4295c5f608c7","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","accessor":"nomad_d5a2e4ed","local":false,"running_sha256":"","deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"nomad","description":"","seal_wrap":false,"request_id":"4d6e9205-37d6-18c7-c874-14c89e397cc8","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"nomad_d5a2e4ed","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"nomad","uuid":"f90a07f0-84ec-67ec-2dd5-4295c5f608c7"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/nomad/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8e2ef614-197e-a672-a945-9af45e4bb9fd","lease_id":"","renewable":false,"lease_duration":0,"data":{"address":"https://nomad.test","ca_cert":"","client_cert":"","max_token_name_length":0},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
    - request:
        method: GET
        url: https://vault.test/v1/nomad/config/lease
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c780c9a5-47ed-4a13-3d47-3221c2334f4d","lease_id":"","renewable":false,"lease_duration":0,"data":{"max_ttl":0,"ttl":1200},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_aws_secret_backend
  resource: vault_aws_secret_backend.aws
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
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:48:16Z","migration":false,"cluster_name":"vault-cluster-d7ecf4bf","cluster_id":"9d492a89-463d-4fde-ab3a-49f560688f3a","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: GET
        url: https://vault.test/v1/aws/config/root
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"be58a110-d8dd-23d0-bfe3-7eb4d8ceca1f","lease_id":"","renewable":false,"lease_duration":0,"data":{"access_key":"Redac-ted-01xxxx-xxx-xxxx","disable_automated_rotation":false,"iam_endpoint":"","identity_token_audience":"","identity_token_ttl":0,"max_retries":-1,"region":"eu-west-1","role_arn":"","rotation_period":0,"rotation_schedule":"","rotation_window":0,"sts_endpoint":"","sts_fallback_endpoints":[],"sts_fallback_regions":[],"sts_region":"","username_template":"{{ if (eq .Type \"STS\") }}{{ printf \"vault-%s-%s\"  (unix_time) (random 20) | truncate 32 }}{{ else }}{{ printf \"vault-%s-%s-%s\" (printf \"%s-%s\" (.DisplayName) (.PolicyName) | truncate 42) (unix_time) (random 20) | truncate 64 }}{{ end }}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","deprecation_status":"supported","description":"","seal_wrap":false,"external_entropy_access":false,"uuid":"a57f20ce-9975-8833-31d9-813708f52526","config":{"default_lease_ttl":1800,"force_no_cache":false,"max_lease_ttl":0},"type":"aws","accessor":"aws_e1847e51","local":false,"request_id":"f3d687d4-17fb-63aa-48b7-6388ffde20f5","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"aws_e1847e51","config":{"default_lease_ttl":1800,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"aws","uuid":"a57f20ce-9975-8833-31d9-813708f52526"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.database
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"database","local":false,"seal_wrap":false,"options":{},"description":"","accessor":"database_1f56ada4","external_entropy_access":false,"uuid":"ee1f0074-e73c-0540-800a-0d8800c29e80","plugin_version":"","request_id":"749c773b-666e-829b-1cd6-5fdc3503296b","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"database_1f56ada4","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"database","uuid":"ee1f0074-e73c-0540-800a-0d8800c29e80"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_rabbitmq_secret_backend_role
  resource: vault_rabbitmq_secret_backend_role.consumer
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/rabbitmq/roles/consumer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"2a828af4-f1c8-1271-295a-0004d5fcf079","lease_id":"","renewable":false,"lease_duration":0,"data":{"tags":"monitoring","vhost_topics":{},"vhosts":{"/mail":{"configure":"","read":".*","write":".*"},"/shop":{"configure":"","read":".*","write":""}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"rabbitmq"}
    - request:
        method: GET
        url: https://vault.test/v1/rabbitmq/roles/consumer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a2d8e4d1-0689-ef27-9777-58af63e3337b","lease_id":"","renewable":false,"lease_duration":0,"data":{"tags":"monitoring","vhost_topics":{},"vhosts":{"/mail":{"configure":"","read":".*","write":".*"},"/shop":{"configure":"","read":".*","write":""}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"rabbitmq"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_consul_secret_backend_role
  resource: vault_consul_secret_backend_role.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/consul/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"8d7c8497-094d-6125-8f12-9859cf74a76c","lease_id":"","renewable":false,"lease_duration":0,"data":{"consul_namespace":"","consul_policies":["web","keys"],"lease":1200,"local":false,"max_ttl":0,"partition":"","token_type":"client","ttl":1200},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"consul"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_nomad_secret_role
  resource: vault_nomad_secret_role.jobs
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/nomad/role/jobs
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"09460ba1-cdf1-6131-0078-df912805a373","lease_id":"","renewable":false,"lease_duration":0,"data":{"global":false,"policies":["submit","read"],"type":"client"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_aws_secret_backend_role
  resource: vault_aws_secret_backend_role.deploy
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/aws/roles/deploy
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"19892546-3e2d-f266-c516-10a01b33655c","lease_id":"","renewable":false,"lease_duration":0,"data":{"credential_type":"iam_user","default_sts_ttl":0,"external_id":"","iam_groups":["audit","ops"],"iam_tags":null,"max_sts_ttl":0,"mfa_serial_number":"","permissions_boundary_arn":"","policy_arns":null,"policy_document":"{\"Statement\":[{\"Action\":[\"s3:PutObject\",\"s3:GetObject\"],\"Effect\":\"Allow\",\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}","role_arns":null,"session_tags":null,"user_path":""},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/aws/roles/deploy
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"14787595-eaed-4ea5-b116-6922cef2bf70","lease_id":"","renewable":false,"lease_duration":0,"data":{"credential_type":"iam_user","default_sts_ttl":0,"external_id":"","iam_groups":["audit","ops"],"iam_tags":null,"max_sts_ttl":0,"mfa_serial_number":"","permissions_boundary_arn":"","policy_arns":null,"policy_document":"{\"Statement\":[{\"Action\":[\"s3:PutObject\",\"s3:GetObject\"],\"Effect\":\"Allow\",\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}","role_arns":null,"session_tags":null,"user_path":""},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_database_secret_backend_connection
  resource: vault_database_secret_backend_connection.orders
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/database/config/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"321c9cc3-4e6c-2ef3-41e7-d42a03dd40a5","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_roles":["writer","reader"],"connection_details":{"connection_url":"postgresql://{{username}}:{{password}}@db.test/orders","disable_escaping":false,"max_connection_lifetime":"0s","max_idle_connections":0,"max_open_connections":2,"password_authentication":"password","username":"vault","username_template":""},"disable_automated_rotation":false,"password_policy":"","plugin_name":"postgresql-database-plugin","plugin_version":"","root_credentials_rotate_statements":[],"rotation_period":0,"rotation_schedule":"","rotation_window":0,"skip_static_role_import_rotation":false,"verify_connection":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"database"}
- phase: revise/replan
  client: hashicorp/vault
  action: read
  type: vault_database_secret_backend_role
  resource: vault_database_secret_backend_role.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/database/roles/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted012xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:20 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"372e9b08-8c35-cf93-288d-d33c6c303095","lease_id":"","renewable":false,"lease_duration":0,"data":{"creation_statements":["CREATE ROLE \"{{name}}\";","GRANT reader TO \"{{name}}\";"],"credential_type":"password","db_name":"orders","default_ttl":1200,"max_ttl":0,"renew_statements":[],"revocation_statements":[],"rollback_statements":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"database"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_aws_secret_backend
  resource: vault_aws_secret_backend.aws
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"b135bdcb-5680-549f-2097-ef128c85263a","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"3wU5QAL73Lx0yc3bTEKFnuRN","creation_time":1799174896,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:48:16.467735371Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e1f673ee-4959-b6f2-aa16-eedb813bb15b","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted013xxxxxxxxxxxxx","accessor":"FENUloy6HgAuo0Kc7u7QvWMI","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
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
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:48:16Z","migration":false,"cluster_name":"vault-cluster-d7ecf4bf","cluster_id":"9d492a89-463d-4fde-ab3a-49f560688f3a","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: GET
        url: https://vault.test/v1/aws/config/root
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"91032591-3fc8-e5f3-9ee8-4bf67bca91d3","lease_id":"","renewable":false,"lease_duration":0,"data":{"access_key":"Redac-ted-01xxxx-xxx-xxxx","disable_automated_rotation":false,"iam_endpoint":"","identity_token_audience":"","identity_token_ttl":0,"max_retries":-1,"region":"eu-west-1","role_arn":"","rotation_period":0,"rotation_schedule":"","rotation_window":0,"sts_endpoint":"","sts_fallback_endpoints":[],"sts_fallback_regions":[],"sts_region":"","username_template":"{{ if (eq .Type \"STS\") }}{{ printf \"vault-%s-%s\"  (unix_time) (random 20) | truncate 32 }}{{ else }}{{ printf \"vault-%s-%s-%s\" (printf \"%s-%s\" (.DisplayName) (.PolicyName) | truncate 42) (unix_time) (random 20) | truncate 64 }}{{ end }}"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","local":false,"uuid":"a57f20ce-9975-8833-31d9-813708f52526","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","config":{"default_lease_ttl":1800,"force_no_cache":false,"max_lease_ttl":0},"type":"aws","accessor":"aws_e1847e51","seal_wrap":false,"external_entropy_access":false,"options":{},"plugin_version":"","deprecation_status":"supported","request_id":"c459bcf3-4d29-a5f9-5866-f82cef231133","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"aws_e1847e51","config":{"default_lease_ttl":1800,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"aws","uuid":"a57f20ce-9975-8833-31d9-813708f52526"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.database
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"","accessor":"database_1f56ada4","seal_wrap":false,"uuid":"ee1f0074-e73c-0540-800a-0d8800c29e80","type":"database","local":false,"external_entropy_access":false,"request_id":"5690835e-e238-d503-cde5-65264c0a8a2c","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"database_1f56ada4","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"database","uuid":"ee1f0074-e73c-0540-800a-0d8800c29e80"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_nomad_secret_backend
  resource: vault_nomad_secret_backend.nomad
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/nomad
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"description":"","accessor":"nomad_d5a2e4ed","local":false,"seal_wrap":false,"external_entropy_access":false,"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"nomad","options":{},"uuid":"f90a07f0-84ec-67ec-2dd5-4295c5f608c7","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","request_id":"ff09ca56-9db4-a0f4-28af-96861d977fae","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"nomad_d5a2e4ed","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"nomad","uuid":"f90a07f0-84ec-67ec-2dd5-4295c5f608c7"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    - request:
        method: GET
        url: https://vault.test/v1/nomad/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"53c140e8-e3a5-7091-352a-a92116ffdae6","lease_id":"","renewable":false,"lease_duration":0,"data":{"address":"https://nomad.test","ca_cert":"","client_cert":"","max_token_name_length":0},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
    - request:
        method: GET
        url: https://vault.test/v1/nomad/config/lease
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"f50a3cc6-a233-bd08-1f36-799425e68026","lease_id":"","renewable":false,"lease_duration":0,"data":{"max_ttl":0,"ttl":1200},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_rabbitmq_secret_backend
  resource: vault_rabbitmq_secret_backend.queues
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/rabbitmq
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"rabbitmq","accessor":"rabbitmq_3413de62","local":false,"external_entropy_access":false,"uuid":"18ac6f24-69bb-a085-9bf9-f6b7aab2ac63","plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","deprecation_status":"supported","description":"","seal_wrap":false,"options":{},"running_sha256":"","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"request_id":"e540efb2-6397-17ac-51af-1b7dc6b37ecc","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"rabbitmq_3413de62","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"rabbitmq","uuid":"18ac6f24-69bb-a085-9bf9-f6b7aab2ac63"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_consul_secret_backend
  resource: vault_consul_secret_backend.consul
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/consul/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"c6a61e44-7258-c8a5-5089-30eb027d2467","lease_id":"","renewable":false,"lease_duration":0,"data":{"address":"consul.test:8501","scheme":"http"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"consul"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/consul
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"deprecation_status":"supported","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"type":"consul","description":"","local":false,"external_entropy_access":false,"uuid":"9b55850c-116b-13dc-cbba-38658f4619db","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","accessor":"consul_725eeec1","seal_wrap":false,"options":{},"plugin_version":"","request_id":"5c3ab0e4-7036-8eb7-0fef-e5b53581f7d5","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"consul_725eeec1","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":{},"plugin_version":"","running_plugin_version":"v1.21.4+builtin.vault","running_sha256":"","seal_wrap":false,"type":"consul","uuid":"9b55850c-116b-13dc-cbba-38658f4619db"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_aws_secret_backend_role
  resource: vault_aws_secret_backend_role.deploy
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/aws/roles/deploy
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"5fa623d7-21e7-8fa8-0f81-3174a5d9c89f","lease_id":"","renewable":false,"lease_duration":0,"data":{"credential_type":"iam_user","default_sts_ttl":0,"external_id":"","iam_groups":["audit","ops"],"iam_tags":null,"max_sts_ttl":0,"mfa_serial_number":"","permissions_boundary_arn":"","policy_arns":null,"policy_document":"{\"Statement\":[{\"Action\":[\"s3:PutObject\",\"s3:GetObject\"],\"Effect\":\"Allow\",\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}","role_arns":null,"session_tags":null,"user_path":""},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
    - request:
        method: GET
        url: https://vault.test/v1/aws/roles/deploy
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"08536cce-f49d-6721-f294-915367671d5e","lease_id":"","renewable":false,"lease_duration":0,"data":{"credential_type":"iam_user","default_sts_ttl":0,"external_id":"","iam_groups":["audit","ops"],"iam_tags":null,"max_sts_ttl":0,"mfa_serial_number":"","permissions_boundary_arn":"","policy_arns":null,"policy_document":"{\"Statement\":[{\"Action\":[\"s3:PutObject\",\"s3:GetObject\"],\"Effect\":\"Allow\",\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}","role_arns":null,"session_tags":null,"user_path":""},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"aws"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_database_secret_backend_connection
  resource: vault_database_secret_backend_connection.orders
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/database/config/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d8988812-3530-1dd5-64c3-8165b950e883","lease_id":"","renewable":false,"lease_duration":0,"data":{"allowed_roles":["writer","reader"],"connection_details":{"connection_url":"postgresql://{{username}}:{{password}}@db.test/orders","disable_escaping":false,"max_connection_lifetime":"0s","max_idle_connections":0,"max_open_connections":2,"password_authentication":"password","username":"vault","username_template":""},"disable_automated_rotation":false,"password_policy":"","plugin_name":"postgresql-database-plugin","plugin_version":"","root_credentials_rotate_statements":[],"rotation_period":0,"rotation_schedule":"","rotation_window":0,"skip_static_role_import_rotation":false,"verify_connection":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"database"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_nomad_secret_role
  resource: vault_nomad_secret_role.jobs
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/nomad/role/jobs
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"968d4a4e-e4dd-2e0d-584f-792a1fd18a58","lease_id":"","renewable":false,"lease_duration":0,"data":{"global":false,"policies":["submit","read"],"type":"client"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"nomad"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_rabbitmq_secret_backend_role
  resource: vault_rabbitmq_secret_backend_role.consumer
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/rabbitmq/roles/consumer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"d058e6c4-7da8-e62f-7668-3946bc100f74","lease_id":"","renewable":false,"lease_duration":0,"data":{"tags":"monitoring","vhost_topics":{},"vhosts":{"/mail":{"configure":"","read":".*","write":".*"},"/shop":{"configure":"","read":".*","write":""}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"rabbitmq"}
    - request:
        method: GET
        url: https://vault.test/v1/rabbitmq/roles/consumer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"52e92482-a54a-c62d-2aa3-5f2430b5be90","lease_id":"","renewable":false,"lease_duration":0,"data":{"tags":"monitoring","vhost_topics":{},"vhosts":{"/mail":{"configure":"","read":".*","write":".*"},"/shop":{"configure":"","read":".*","write":""}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"rabbitmq"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_consul_secret_backend_role
  resource: vault_consul_secret_backend_role.web
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/consul/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"ce4841fb-9986-0cef-4a37-ebaf65f4f538","lease_id":"","renewable":false,"lease_duration":0,"data":{"consul_namespace":"","consul_policies":["web","keys"],"lease":1200,"local":false,"max_ttl":0,"partition":"","token_type":"client","ttl":1200},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"consul"}
- phase: destroy
  client: hashicorp/vault
  action: read
  type: vault_database_secret_backend_role
  resource: vault_database_secret_backend_role.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/database/roles/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted013xxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e5bfcbfd-e4ee-64dc-d7c2-921e2b570666","lease_id":"","renewable":false,"lease_duration":0,"data":{"creation_statements":["CREATE ROLE \"{{name}}\";","GRANT reader TO \"{{name}}\";"],"credential_type":"password","db_name":"orders","default_ttl":1200,"max_ttl":0,"renew_statements":[],"revocation_statements":[],"rollback_statements":[]},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"database"}
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_rabbitmq_secret_backend_role
  resource: vault_rabbitmq_secret_backend_role.consumer
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"45b72072-aa07-ba01-6373-5ac92f68e809","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"3wU5QAL73Lx0yc3bTEKFnuRN","creation_time":1799174896,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:48:16.467735371Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"638c02ef-4568-ca48-9a55-8f072f15e8df","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted014xxxxxxxxxxxxx","accessor":"VYqLtCy9bnTvBV4Niz0O9DJE","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: DELETE
        url: https://vault.test/v1/rabbitmq/roles/consumer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_nomad_secret_role
  resource: vault_nomad_secret_role.jobs
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/nomad/role/jobs
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_aws_secret_backend_role
  resource: vault_aws_secret_backend_role.deploy
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/aws/roles/deploy
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_consul_secret_backend_role
  resource: vault_consul_secret_backend_role.web
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/consul/roles/web
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_database_secret_backend_role
  resource: vault_database_secret_backend_role.reader
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/database/roles/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_rabbitmq_secret_backend
  resource: vault_rabbitmq_secret_backend.queues
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/mounts/rabbitmq
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_nomad_secret_backend
  resource: vault_nomad_secret_backend.nomad
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/mounts/nomad
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_aws_secret_backend
  resource: vault_aws_secret_backend.aws
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/mounts/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_consul_secret_backend
  resource: vault_consul_secret_backend.consul
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/mounts/consul
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_database_secret_backend_connection
  resource: vault_database_secret_backend_connection.orders
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/database/config/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: destroy
  client: hashicorp/vault
  action: delete
  type: vault_mount
  resource: vault_mount.database
  exchanges:
    - request:
        method: DELETE
        url: https://vault.test/v1/sys/mounts/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted014xxxxxxxxxxxxx
      response:
        status: 204
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:21 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_consul_secret_backend
  resource: vault_consul_secret_backend.consul
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"e90ce6b6-20c8-2171-e2f6-880acebc514f","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"3wU5QAL73Lx0yc3bTEKFnuRN","creation_time":1799174896,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:48:16.467735371Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"746635f3-42cc-7d14-5f3f-14be79d48713","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted015xxxxxxxxxxxxx","accessor":"4KUrpHHYpjWn7qNO8YglUT2e","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/consul/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted015xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"consul/config/access\". route entry not found."]}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/consul
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted015xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at consul/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_mount
  resource: vault_mount.database
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/auth/token/lookup-self
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"a3246dab-ae69-6cd0-8245-31d2de3dd4b0","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"3wU5QAL73Lx0yc3bTEKFnuRN","creation_time":1799174896,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx","issue_time":"2027-01-05T18:48:16.467735371Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - request:
        method: POST
        url: https://vault.test/v1/auth/token/create
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: Redac-ted07-xxxx-xxxxx-xxxxxxxxxxxxxxxx
        body: |-
          {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
      response:
        status: 200
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"request_id":"06731b7f-b479-f2a3-c80c-be913bfc5050","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Redacted016xxxxxxxxxxxxx","accessor":"OjRUoLK7N18U8gudlXwSaZfr","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/database
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at database/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_nomad_secret_backend
  resource: vault_nomad_secret_backend.nomad
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/nomad
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at nomad/"]}
    - request:
        method: GET
        url: https://vault.test/v1/nomad/config/access
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"nomad/config/access\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_rabbitmq_secret_backend
  resource: vault_rabbitmq_secret_backend.queues
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/rabbitmq
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at rabbitmq/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_aws_secret_backend
  resource: vault_aws_secret_backend.aws
  exchanges:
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
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"type":"shamir","initialized":true,"sealed":false,"t":1,"n":1,"progress":0,"nonce":"","version":"1.21.4","build_date":"2026-01-05T18:48:16Z","migration":false,"cluster_name":"vault-cluster-d7ecf4bf","cluster_id":"9d492a89-463d-4fde-ab3a-49f560688f3a","recovery_seal":false,"storage_type":"inmem"}
    - request:
        method: GET
        url: https://vault.test/v1/aws/config/root
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"aws/config/root\". route entry not found."]}
    - request:
        method: GET
        url: https://vault.test/v1/sys/mounts/aws
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 400
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["No secret engine mount at aws/"]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_database_secret_backend_connection
  resource: vault_database_secret_backend_connection.orders
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/database/config/orders
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"database/config/orders\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_nomad_secret_role
  resource: vault_nomad_secret_role.jobs
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/nomad/role/jobs
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"nomad/role/jobs\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_rabbitmq_secret_backend_role
  resource: vault_rabbitmq_secret_backend_role.consumer
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/rabbitmq/roles/consumer
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"rabbitmq/roles/consumer\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_aws_secret_backend_role
  resource: vault_aws_secret_backend_role.deploy
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/aws/roles/deploy
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"aws/roles/deploy\". route entry not found."]}
- phase: gone
  client: hashicorp/vault
  action: read
  type: vault_database_secret_backend_role
  resource: vault_database_secret_backend_role.reader
  exchanges:
    - request:
        method: GET
        url: https://vault.test/v1/database/roles/reader
        headers:
          X-Vault-Request: "true"
          X-Vault-Token: hvs.Redacted016xxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Cache-Control: no-store
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:48:22 GMT
          Strict-Transport-Security: max-age=31536000; includeSubDomains
        body: |
          {"errors":["no handler for route \"database/roles/reader\". route entry not found."]}
end: true
