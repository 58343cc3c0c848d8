version: 1
recorded: '2027-01-05T18:31:39Z'
setup:
  configuration: '60c3'
  versions:
    hashicorp/consul: '2.23.0'
    terraform: '1.15.5'
  environment:
    CONSUL_HTTP_TOKEN: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
calls:
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_acl_role
  resource: consul_acl_role.batch
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/acl/role?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ID":"","Name":"batch","Description":"","Hash":null,"CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "34cc0c5d-d9cb-d9fc-5f9b-693276eccdca",
              "Name": "batch",
              "Description": "",
              "Hash": "qDiq9xut+VgMRjYu99blFxByzQyHm02ttQm7jM8m0VI=",
              "CreateIndex": 14,
              "ModifyIndex": 14
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '14'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "34cc0c5d-d9cb-d9fc-5f9b-693276eccdca",
              "Name": "batch",
              "Description": "",
              "Hash": "qDiq9xut+VgMRjYu99blFxByzQyHm02ttQm7jM8m0VI=",
              "CreateIndex": 14,
              "ModifyIndex": 14
          }
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_acl_policy
  resource: consul_acl_policy.read
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/acl/policy?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ID":"","Name":"read","Description":"","Rules":"{\"node_prefix\":{\"\":{\"policy\":\"read\"}}}","Datacenters":["dc2","dc1"],"Hash":null,"CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"read\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "C7vTpb7RFFR4TEV0Ps2CC68lyReDLV9LZae9R0FmKQc=",
              "CreateIndex": 15,
              "ModifyIndex": 15
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '15'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"read\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "C7vTpb7RFFR4TEV0Ps2CC68lyReDLV9LZae9R0FmKQc=",
              "CreateIndex": 15,
              "ModifyIndex": 15
          }
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_acl_token
  resource: consul_acl_token.batch
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/acl/token?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"CreateIndex":0,"ModifyIndex":0,"AccessorID":"","SecretID":"","Description":"Batch jobs","Local":false,"CreateTime":"0001-01-01T00:00:00Z"}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "4j0A7bRG/ertyHcikIRAb1j6EuSqe/gZu5nSsoikhz4=",
              "CreateIndex": 16,
              "ModifyIndex": 16
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '16'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "4j0A7bRG/ertyHcikIRAb1j6EuSqe/gZu5nSsoikhz4=",
              "CreateIndex": 16,
              "ModifyIndex": 16
          }
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_acl_policy
  resource: consul_acl_policy.keys
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/acl/policy?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ID":"","Name":"keys","Description":"","Rules":"key_prefix \"shop/\" { policy = \"read\" }","Datacenters":null,"Hash":null,"CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_acl_role_policy_attachment
  resource: consul_acl_role_policy_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '14'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "34cc0c5d-d9cb-d9fc-5f9b-693276eccdca",
              "Name": "batch",
              "Description": "",
              "Hash": "qDiq9xut+VgMRjYu99blFxByzQyHm02ttQm7jM8m0VI=",
              "CreateIndex": 14,
              "ModifyIndex": 14
          }
    - request:
        method: PUT
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ID":"34cc0c5d-d9cb-d9fc-5f9b-693276eccdca","Name":"batch","Description":"","Policies":[{"ID":"","Name":"keys"}],"Hash":"qDiq9xut+VgMRjYu99blFxByzQyHm02ttQm7jM8m0VI=","CreateIndex":14,"ModifyIndex":14}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "34cc0c5d-d9cb-d9fc-5f9b-693276eccdca",
              "Name": "batch",
              "Description": "",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Hash": "+u7rXPy1bsmedbRE92X1b/FVFq0GKkl6oTfyc/Q8JJw=",
              "CreateIndex": 14,
              "ModifyIndex": 18
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '18'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "34cc0c5d-d9cb-d9fc-5f9b-693276eccdca",
              "Name": "batch",
              "Description": "",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Hash": "+u7rXPy1bsmedbRE92X1b/FVFq0GKkl6oTfyc/Q8JJw=",
              "CreateIndex": 14,
              "ModifyIndex": 18
          }
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_acl_token_policy_attachment
  resource: consul_acl_token_policy_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '16'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "4j0A7bRG/ertyHcikIRAb1j6EuSqe/gZu5nSsoikhz4=",
              "CreateIndex": 16,
              "ModifyIndex": 16
          }
    - request:
        method: PUT
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"CreateIndex":16,"ModifyIndex":16,"AccessorID":"c26aca8f-919a-9cbc-222d-2d17c622231d","SecretID":"deadbeef-0000-4000-8000-000000000003","Description":"Batch jobs","Policies":[{"ID":"","Name":"keys"}],"Local":false,"CreateTime":"2027-01-05T18:31:41.587182785Z","Hash":"4j0A7bRG/ertyHcikIRAb1j6EuSqe/gZu5nSsoikhz4="}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "6FUCFfxHzHmwpA3SZgXMtrKkn+5Pa2lsjNw5CYXCuhQ=",
              "CreateIndex": 16,
              "ModifyIndex": 19
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '19'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "6FUCFfxHzHmwpA3SZgXMtrKkn+5Pa2lsjNw5CYXCuhQ=",
              "CreateIndex": 16,
              "ModifyIndex": 19
          }
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_acl_role
  resource: consul_acl_role.web
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"read\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "C7vTpb7RFFR4TEV0Ps2CC68lyReDLV9LZae9R0FmKQc=",
              "CreateIndex": 15,
              "ModifyIndex": 15
          }
    - request:
        method: PUT
        url: https://consul.test/v1/acl/role?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ID":"","Name":"web","Description":"Web","Policies":[{"ID":"418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8","Name":""},{"ID":"d2752cd8-fbbc-f539-430a-e33aef3765d3","Name":""}],"ServiceIdentities":[{"ServiceName":"web","Datacenters":["dc2","dc1"]}],"Hash":null,"CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
              "Name": "web",
              "Description": "Web",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  },
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Hash": "DIsn7k/gX2kEgP3N2eSMMYnc8zWN9C6K2BxMrhPmuWI=",
              "CreateIndex": 20,
              "ModifyIndex": 20
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/14590112-d7d2-aad1-bb5e-8983799addd6?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '20'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
              "Name": "web",
              "Description": "Web",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  },
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Hash": "DIsn7k/gX2kEgP3N2eSMMYnc8zWN9C6K2BxMrhPmuWI=",
              "CreateIndex": 20,
              "ModifyIndex": 20
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"read\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "C7vTpb7RFFR4TEV0Ps2CC68lyReDLV9LZae9R0FmKQc=",
              "CreateIndex": 15,
              "ModifyIndex": 15
          }
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_acl_token
  resource: consul_acl_token.web
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/acl/token?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"CreateIndex":0,"ModifyIndex":0,"AccessorID":"","SecretID":"","Description":"Web","Policies":[{"ID":"","Name":"read"},{"ID":"","Name":"keys"}],"Roles":[{"ID":"","Name":"web"}],"ServiceIdentities":[{"ServiceName":"web","Datacenters":["dc2","dc1"]},{"ServiceName":"api"}],"Local":false,"CreateTime":"0001-01-01T00:00:00Z"}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
        body: |
          {
              "AccessorID": "549819fc-dafc-289a-d5d3-fdca449d05fe",
              "SecretID": "deadbeef-0000-4000-8000-000000000001",
              "Description": "Web",
              "Policies": [
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  },
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "api"
                  },
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.704624549Z",
              "Hash": "yp/g9db2C7agK7/FFvLgMQ1RVuXejXdRibP5STZlHoU=",
              "CreateIndex": 21,
              "ModifyIndex": 21
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/549819fc-dafc-289a-d5d3-fdca449d05fe?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '21'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "549819fc-dafc-289a-d5d3-fdca449d05fe",
              "SecretID": "deadbeef-0000-4000-8000-000000000001",
              "Description": "Web",
              "Policies": [
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  },
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "api"
                  },
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.704624549Z",
              "Hash": "yp/g9db2C7agK7/FFvLgMQ1RVuXejXdRibP5STZlHoU=",
              "CreateIndex": 21,
              "ModifyIndex": 21
          }
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_acl_token_role_attachment
  resource: consul_acl_token_role_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '21'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "6FUCFfxHzHmwpA3SZgXMtrKkn+5Pa2lsjNw5CYXCuhQ=",
              "CreateIndex": 16,
              "ModifyIndex": 19
          }
    - request:
        method: PUT
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"CreateIndex":16,"ModifyIndex":19,"AccessorID":"c26aca8f-919a-9cbc-222d-2d17c622231d","SecretID":"deadbeef-0000-4000-8000-000000000003","Description":"Batch jobs","Policies":[{"ID":"418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8","Name":"keys"}],"Roles":[{"ID":"","Name":"web"}],"Local":false,"CreateTime":"2027-01-05T18:31:41.587182785Z","Hash":"6FUCFfxHzHmwpA3SZgXMtrKkn+5Pa2lsjNw5CYXCuhQ="}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk=",
              "CreateIndex": 16,
              "ModifyIndex": 22
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '22'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk=",
              "CreateIndex": 16,
              "ModifyIndex": 22
          }
- phase: create/apply
  client: hashicorp/consul
  action: lookup
  type: consul_acl_token_secret_id
  resource: data.consul_acl_token_secret_id.web
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/549819fc-dafc-289a-d5d3-fdca449d05fe?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '22'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "549819fc-dafc-289a-d5d3-fdca449d05fe",
              "SecretID": "deadbeef-0000-4000-8000-000000000001",
              "Description": "Web",
              "Policies": [
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  },
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "api"
                  },
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.704624549Z",
              "Hash": "yp/g9db2C7agK7/FFvLgMQ1RVuXejXdRibP5STZlHoU=",
              "CreateIndex": 21,
              "ModifyIndex": 21
          }
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_role
  resource: consul_acl_role.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '20'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "34cc0c5d-d9cb-d9fc-5f9b-693276eccdca",
              "Name": "batch",
              "Description": "",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Hash": "+u7rXPy1bsmedbRE92X1b/FVFq0GKkl6oTfyc/Q8JJw=",
              "CreateIndex": 14,
              "ModifyIndex": 18
          }
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_policy
  resource: consul_acl_policy.keys
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_policy
  resource: consul_acl_policy.read
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"read\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "C7vTpb7RFFR4TEV0Ps2CC68lyReDLV9LZae9R0FmKQc=",
              "CreateIndex": 15,
              "ModifyIndex": 15
          }
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_token
  resource: consul_acl_token.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '22'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk=",
              "CreateIndex": 16,
              "ModifyIndex": 22
          }
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_role_policy_attachment
  resource: consul_acl_role_policy_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '20'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "34cc0c5d-d9cb-d9fc-5f9b-693276eccdca",
              "Name": "batch",
              "Description": "",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Hash": "+u7rXPy1bsmedbRE92X1b/FVFq0GKkl6oTfyc/Q8JJw=",
              "CreateIndex": 14,
              "ModifyIndex": 18
          }
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_role
  resource: consul_acl_role.web
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/14590112-d7d2-aad1-bb5e-8983799addd6?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '20'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
              "Name": "web",
              "Description": "Web",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  },
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Hash": "DIsn7k/gX2kEgP3N2eSMMYnc8zWN9C6K2BxMrhPmuWI=",
              "CreateIndex": 20,
              "ModifyIndex": 20
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"read\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "C7vTpb7RFFR4TEV0Ps2CC68lyReDLV9LZae9R0FmKQc=",
              "CreateIndex": 15,
              "ModifyIndex": 15
          }
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_token_policy_attachment
  resource: consul_acl_token_policy_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '22'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk=",
              "CreateIndex": 16,
              "ModifyIndex": 22
          }
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_token
  resource: consul_acl_token.web
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/549819fc-dafc-289a-d5d3-fdca449d05fe?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '22'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "549819fc-dafc-289a-d5d3-fdca449d05fe",
              "SecretID": "deadbeef-0000-4000-8000-000000000001",
              "Description": "Web",
              "Policies": [
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  },
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "api"
                  },
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.704624549Z",
              "Hash": "yp/g9db2C7agK7/FFvLgMQ1RVuXejXdRibP5STZlHoU=",
              "CreateIndex": 21,
              "ModifyIndex": 21
          }
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_token_role_attachment
  resource: consul_acl_token_role_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '22'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk=",
              "CreateIndex": 16,
              "ModifyIndex": 22
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_acl_policy
  resource: consul_acl_policy.keys
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_acl_policy
  resource: consul_acl_policy.read
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"read\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "C7vTpb7RFFR4TEV0Ps2CC68lyReDLV9LZae9R0FmKQc=",
              "CreateIndex": 15,
              "ModifyIndex": 15
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_acl_role
  resource: consul_acl_role.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '20'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "34cc0c5d-d9cb-d9fc-5f9b-693276eccdca",
              "Name": "batch",
              "Description": "",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Hash": "+u7rXPy1bsmedbRE92X1b/FVFq0GKkl6oTfyc/Q8JJw=",
              "CreateIndex": 14,
              "ModifyIndex": 18
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_acl_token
  resource: consul_acl_token.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '22'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk=",
              "CreateIndex": 16,
              "ModifyIndex": 22
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_acl_role
  resource: consul_acl_role.web
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/14590112-d7d2-aad1-bb5e-8983799addd6?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '20'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
              "Name": "web",
              "Description": "Web",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  },
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Hash": "DIsn7k/gX2kEgP3N2eSMMYnc8zWN9C6K2BxMrhPmuWI=",
              "CreateIndex": 20,
              "ModifyIndex": 20
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"read\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "C7vTpb7RFFR4TEV0Ps2CC68lyReDLV9LZae9R0FmKQc=",
              "CreateIndex": 15,
              "ModifyIndex": 15
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_acl_role_policy_attachment
  resource: consul_acl_role_policy_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '20'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "34cc0c5d-d9cb-d9fc-5f9b-693276eccdca",
              "Name": "batch",
              "Description": "",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Hash": "+u7rXPy1bsmedbRE92X1b/FVFq0GKkl6oTfyc/Q8JJw=",
              "CreateIndex": 14,
              "ModifyIndex": 18
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_acl_token_policy_attachment
  resource: consul_acl_token_policy_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '22'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk=",
              "CreateIndex": 16,
              "ModifyIndex": 22
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_acl_token
  resource: consul_acl_token.web
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/549819fc-dafc-289a-d5d3-fdca449d05fe?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '22'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "549819fc-dafc-289a-d5d3-fdca449d05fe",
              "SecretID": "deadbeef-0000-4000-8000-000000000001",
              "Description": "Web",
              "Policies": [
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  },
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "api"
                  },
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.704624549Z",
              "Hash": "yp/g9db2C7agK7/FFvLgMQ1RVuXejXdRibP5STZlHoU=",
              "CreateIndex": 21,
              "ModifyIndex": 21
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_acl_token_role_attachment
  resource: consul_acl_token_role_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '22'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk=",
              "CreateIndex": 16,
              "ModifyIndex": 22
          }
- phase: revise/apply
  client: hashicorp/consul
  action: update
  type: consul_acl_policy
  resource: consul_acl_policy.read
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ID":"d2752cd8-fbbc-f539-430a-e33aef3765d3","Name":"read","Description":"","Rules":"{\"node_prefix\":{\"\":{\"policy\":\"write\"}}}","Datacenters":["dc2","dc1"],"Hash":null,"CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:43 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"write\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "nHDWEilyJD7/XIh9KwRRSQ9WDfO6a0rYXdzyI8pjXR4=",
              "CreateIndex": 15,
              "ModifyIndex": 23
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:43 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"write\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "nHDWEilyJD7/XIh9KwRRSQ9WDfO6a0rYXdzyI8pjXR4=",
              "CreateIndex": 15,
              "ModifyIndex": 23
          }
- phase: revise/apply
  client: hashicorp/consul
  action: update
  type: consul_acl_role
  resource: consul_acl_role.web
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:43 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:43 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"write\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "nHDWEilyJD7/XIh9KwRRSQ9WDfO6a0rYXdzyI8pjXR4=",
              "CreateIndex": 15,
              "ModifyIndex": 23
          }
    - request:
        method: PUT
        url: https://consul.test/v1/acl/role/14590112-d7d2-aad1-bb5e-8983799addd6?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ID":"14590112-d7d2-aad1-bb5e-8983799addd6","Name":"web","Description":"Web servers","Policies":[{"ID":"418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8","Name":""},{"ID":"d2752cd8-fbbc-f539-430a-e33aef3765d3","Name":""}],"ServiceIdentities":[{"ServiceName":"web","Datacenters":["dc2","dc1"]}],"Hash":null,"CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:43 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
              "Name": "web",
              "Description": "Web servers",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  },
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Hash": "LZH/qLPOWtV3fu9mEtOBGfpyOnxbQXaxsz9WakNFi6w=",
              "CreateIndex": 20,
              "ModifyIndex": 24
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/14590112-d7d2-aad1-bb5e-8983799addd6?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:43 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '24'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
              "Name": "web",
              "Description": "Web servers",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  },
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Hash": "LZH/qLPOWtV3fu9mEtOBGfpyOnxbQXaxsz9WakNFi6w=",
              "CreateIndex": 20,
              "ModifyIndex": 24
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:43 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:43 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"write\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "nHDWEilyJD7/XIh9KwRRSQ9WDfO6a0rYXdzyI8pjXR4=",
              "CreateIndex": 15,
              "ModifyIndex": 23
          }
- phase: revise/apply
  client: hashicorp/consul
  action: update
  type: consul_acl_token
  resource: consul_acl_token.web
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/acl/token/549819fc-dafc-289a-d5d3-fdca449d05fe?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"CreateIndex":0,"ModifyIndex":0,"AccessorID":"549819fc-dafc-289a-d5d3-fdca449d05fe","SecretID":"","Description":"Web servers","Policies":[{"ID":"","Name":"read"},{"ID":"","Name":"keys"}],"Roles":[{"ID":"","Name":"web"}],"ServiceIdentities":[{"ServiceName":"web","Datacenters":["dc2","dc1"]},{"ServiceName":"api"}],"Local":false,"CreateTime":"0001-01-01T00:00:00Z"}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:43 GMT
          Vary: Accept-Encoding
        body: |
          {
              "AccessorID": "549819fc-dafc-289a-d5d3-fdca449d05fe",
              "SecretID": "deadbeef-0000-4000-8000-000000000001",
              "Description": "Web servers",
              "Policies": [
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  },
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "api"
                  },
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.704624549Z",
              "Hash": "oV3QU9I5Wtgfsg6Finh6y+IWF1tWfvVtpUIuPfUVhAM=",
              "CreateIndex": 21,
              "ModifyIndex": 25
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/549819fc-dafc-289a-d5d3-fdca449d05fe?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:43 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '25'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "549819fc-dafc-289a-d5d3-fdca449d05fe",
              "SecretID": "deadbeef-0000-4000-8000-000000000001",
              "Description": "Web servers",
              "Policies": [
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  },
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "api"
                  },
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.704624549Z",
              "Hash": "oV3QU9I5Wtgfsg6Finh6y+IWF1tWfvVtpUIuPfUVhAM=",
              "CreateIndex": 21,
              "ModifyIndex": 25
          }
- phase: revise/apply
  client: hashicorp/consul
  action: lookup
  type: consul_acl_token_secret_id
  resource: data.consul_acl_token_secret_id.web
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/549819fc-dafc-289a-d5d3-fdca449d05fe?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:43 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '25'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "549819fc-dafc-289a-d5d3-fdca449d05fe",
              "SecretID": "deadbeef-0000-4000-8000-000000000001",
              "Description": "Web servers",
              "Policies": [
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  },
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "api"
                  },
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.704624549Z",
              "Hash": "oV3QU9I5Wtgfsg6Finh6y+IWF1tWfvVtpUIuPfUVhAM=",
              "CreateIndex": 21,
              "ModifyIndex": 25
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_token
  resource: consul_acl_token.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '25'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk=",
              "CreateIndex": 16,
              "ModifyIndex": 22
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_policy
  resource: consul_acl_policy.read
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"write\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "nHDWEilyJD7/XIh9KwRRSQ9WDfO6a0rYXdzyI8pjXR4=",
              "CreateIndex": 15,
              "ModifyIndex": 23
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_role
  resource: consul_acl_role.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '24'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "34cc0c5d-d9cb-d9fc-5f9b-693276eccdca",
              "Name": "batch",
              "Description": "",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Hash": "+u7rXPy1bsmedbRE92X1b/FVFq0GKkl6oTfyc/Q8JJw=",
              "CreateIndex": 14,
              "ModifyIndex": 18
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_policy
  resource: consul_acl_policy.keys
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_role_policy_attachment
  resource: consul_acl_role_policy_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '24'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "34cc0c5d-d9cb-d9fc-5f9b-693276eccdca",
              "Name": "batch",
              "Description": "",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Hash": "+u7rXPy1bsmedbRE92X1b/FVFq0GKkl6oTfyc/Q8JJw=",
              "CreateIndex": 14,
              "ModifyIndex": 18
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_token_policy_attachment
  resource: consul_acl_token_policy_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '25'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk=",
              "CreateIndex": 16,
              "ModifyIndex": 22
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_role
  resource: consul_acl_role.web
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/14590112-d7d2-aad1-bb5e-8983799addd6?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '24'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
              "Name": "web",
              "Description": "Web servers",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  },
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Hash": "LZH/qLPOWtV3fu9mEtOBGfpyOnxbQXaxsz9WakNFi6w=",
              "CreateIndex": 20,
              "ModifyIndex": 24
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"write\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "nHDWEilyJD7/XIh9KwRRSQ9WDfO6a0rYXdzyI8pjXR4=",
              "CreateIndex": 15,
              "ModifyIndex": 23
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_token
  resource: consul_acl_token.web
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/549819fc-dafc-289a-d5d3-fdca449d05fe?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '25'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "549819fc-dafc-289a-d5d3-fdca449d05fe",
              "SecretID": "deadbeef-0000-4000-8000-000000000001",
              "Description": "Web servers",
              "Policies": [
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  },
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "api"
                  },
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.704624549Z",
              "Hash": "oV3QU9I5Wtgfsg6Finh6y+IWF1tWfvVtpUIuPfUVhAM=",
              "CreateIndex": 21,
              "ModifyIndex": 25
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_acl_token_role_attachment
  resource: consul_acl_token_role_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '25'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk=",
              "CreateIndex": 16,
              "ModifyIndex": 22
          }
- phase: adopt/import
  client: hashicorp/consul
  action: read
  type: consul_acl_policy
  resource: consul_acl_policy.read
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:45 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"write\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "nHDWEilyJD7/XIh9KwRRSQ9WDfO6a0rYXdzyI8pjXR4=",
              "CreateIndex": 15,
              "ModifyIndex": 23
          }
- phase: adopt/import
  client: hashicorp/consul
  action: read
  type: consul_acl_policy
  resource: consul_acl_policy.keys
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:45 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
- phase: adopt/import
  client: hashicorp/consul
  action: import
  type: consul_acl_role
  resource: consul_acl_role.web
  result: '{"state":{"description":null,"id":"14590112-d7d2-aad1-bb5e-8983799addd6","name":null,"namespace":null,"node_identities":[],"partition":null,"policies":null,"service_identities":[],"templated_policies":[]}}'
- phase: adopt/import
  client: hashicorp/consul
  action: read
  type: consul_acl_role
  resource: consul_acl_role.web
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/14590112-d7d2-aad1-bb5e-8983799addd6?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:45 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '24'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
              "Name": "web",
              "Description": "Web servers",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  },
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Hash": "LZH/qLPOWtV3fu9mEtOBGfpyOnxbQXaxsz9WakNFi6w=",
              "CreateIndex": 20,
              "ModifyIndex": 24
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_acl_role
  resource: consul_acl_role.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:45 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '24'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "34cc0c5d-d9cb-d9fc-5f9b-693276eccdca",
              "Name": "batch",
              "Description": "",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Hash": "+u7rXPy1bsmedbRE92X1b/FVFq0GKkl6oTfyc/Q8JJw=",
              "CreateIndex": 14,
              "ModifyIndex": 18
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:45 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_acl_policy
  resource: consul_acl_policy.read
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:45 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"write\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "nHDWEilyJD7/XIh9KwRRSQ9WDfO6a0rYXdzyI8pjXR4=",
              "CreateIndex": 15,
              "ModifyIndex": 23
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_acl_policy
  resource: consul_acl_policy.keys
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:45 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_acl_token
  resource: consul_acl_token.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:45 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '25'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk=",
              "CreateIndex": 16,
              "ModifyIndex": 22
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_acl_role
  resource: consul_acl_role.web
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/14590112-d7d2-aad1-bb5e-8983799addd6?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:45 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '24'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
              "Name": "web",
              "Description": "Web servers",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  },
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Hash": "LZH/qLPOWtV3fu9mEtOBGfpyOnxbQXaxsz9WakNFi6w=",
              "CreateIndex": 20,
              "ModifyIndex": 24
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:45 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
              "Name": "keys",
              "Description": "",
              "Rules": "key_prefix \"shop/\" { policy = \"read\" }",
              "Hash": "04FgHg21eX/6mKZVL04LydtsG9QKM6FKRWuZF0ON4fE=",
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:45 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '23'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
              "Name": "read",
              "Description": "",
              "Rules": "{\"node_prefix\":{\"\":{\"policy\":\"write\"}}}",
              "Datacenters": [
                  "dc2",
                  "dc1"
              ],
              "Hash": "nHDWEilyJD7/XIh9KwRRSQ9WDfO6a0rYXdzyI8pjXR4=",
              "CreateIndex": 15,
              "ModifyIndex": 23
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_acl_role_policy_attachment
  resource: consul_acl_role_policy_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:45 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '24'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "34cc0c5d-d9cb-d9fc-5f9b-693276eccdca",
              "Name": "batch",
              "Description": "",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Hash": "+u7rXPy1bsmedbRE92X1b/FVFq0GKkl6oTfyc/Q8JJw=",
              "CreateIndex": 14,
              "ModifyIndex": 18
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_acl_token_policy_attachment
  resource: consul_acl_token_policy_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:45 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '25'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk=",
              "CreateIndex": 16,
              "ModifyIndex": 22
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_acl_token
  resource: consul_acl_token.web
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/549819fc-dafc-289a-d5d3-fdca449d05fe?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:45 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '25'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "549819fc-dafc-289a-d5d3-fdca449d05fe",
              "SecretID": "deadbeef-0000-4000-8000-000000000001",
              "Description": "Web servers",
              "Policies": [
                  {
                      "ID": "d2752cd8-fbbc-f539-430a-e33aef3765d3",
                      "Name": "read"
                  },
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "ServiceIdentities": [
                  {
                      "ServiceName": "api"
                  },
                  {
                      "ServiceName": "web",
                      "Datacenters": [
                          "dc2",
                          "dc1"
                      ]
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.704624549Z",
              "Hash": "oV3QU9I5Wtgfsg6Finh6y+IWF1tWfvVtpUIuPfUVhAM=",
              "CreateIndex": 21,
              "ModifyIndex": 25
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_acl_token_role_attachment
  resource: consul_acl_token_role_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:45 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '25'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk=",
              "CreateIndex": 16,
              "ModifyIndex": 22
          }
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_acl_role_policy_attachment
  resource: consul_acl_role_policy_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '24'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ID": "34cc0c5d-d9cb-d9fc-5f9b-693276eccdca",
              "Name": "batch",
              "Description": "",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Hash": "+u7rXPy1bsmedbRE92X1b/FVFq0GKkl6oTfyc/Q8JJw=",
              "CreateIndex": 14,
              "ModifyIndex": 18
          }
    - request:
        method: PUT
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ID":"34cc0c5d-d9cb-d9fc-5f9b-693276eccdca","Name":"batch","Description":"","Hash":"+u7rXPy1bsmedbRE92X1b/FVFq0GKkl6oTfyc/Q8JJw=","CreateIndex":14,"ModifyIndex":18}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "34cc0c5d-d9cb-d9fc-5f9b-693276eccdca",
              "Name": "batch",
              "Description": "",
              "Hash": "qDiq9xut+VgMRjYu99blFxByzQyHm02ttQm7jM8m0VI=",
              "CreateIndex": 14,
              "ModifyIndex": 26
          }
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_acl_token
  resource: consul_acl_token.web
  exchanges:
    - request:
        method: DELETE
        url: https://consul.test/v1/acl/token/549819fc-dafc-289a-d5d3-fdca449d05fe?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
        body: |
          true
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_acl_token_role_attachment
  resource: consul_acl_token_role_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '27'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Roles": [
                  {
                      "ID": "14590112-d7d2-aad1-bb5e-8983799addd6",
                      "Name": "web"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk=",
              "CreateIndex": 16,
              "ModifyIndex": 22
          }
    - request:
        method: PUT
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"CreateIndex":16,"ModifyIndex":22,"AccessorID":"c26aca8f-919a-9cbc-222d-2d17c622231d","SecretID":"deadbeef-0000-4000-8000-000000000003","Description":"Batch jobs","Policies":[{"ID":"418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8","Name":"keys"}],"Local":false,"CreateTime":"2027-01-05T18:31:41.587182785Z","Hash":"IXUSsWLJQamqF2F4fXWuQqdkKGCjXMHlmQjROv0zXYk="}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "6FUCFfxHzHmwpA3SZgXMtrKkn+5Pa2lsjNw5CYXCuhQ=",
              "CreateIndex": 16,
              "ModifyIndex": 28
          }
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_acl_role
  resource: consul_acl_role.batch
  exchanges:
    - request:
        method: DELETE
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
        body: |
          true
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_acl_role
  resource: consul_acl_role.web
  exchanges:
    - request:
        method: DELETE
        url: https://consul.test/v1/acl/role/14590112-d7d2-aad1-bb5e-8983799addd6?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
        body: |
          true
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_acl_token_policy_attachment
  resource: consul_acl_token_policy_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '28'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Policies": [
                  {
                      "ID": "418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8",
                      "Name": "keys"
                  }
              ],
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "6FUCFfxHzHmwpA3SZgXMtrKkn+5Pa2lsjNw5CYXCuhQ=",
              "CreateIndex": 16,
              "ModifyIndex": 28
          }
    - request:
        method: PUT
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"CreateIndex":16,"ModifyIndex":28,"AccessorID":"c26aca8f-919a-9cbc-222d-2d17c622231d","SecretID":"deadbeef-0000-4000-8000-000000000003","Description":"Batch jobs","Local":false,"CreateTime":"2027-01-05T18:31:41.587182785Z","Hash":"6FUCFfxHzHmwpA3SZgXMtrKkn+5Pa2lsjNw5CYXCuhQ="}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
        body: |
          {
              "AccessorID": "c26aca8f-919a-9cbc-222d-2d17c622231d",
              "SecretID": "deadbeef-0000-4000-8000-000000000003",
              "Description": "Batch jobs",
              "Local": false,
              "CreateTime": "2027-01-05T18:31:41.587182785Z",
              "Hash": "4j0A7bRG/ertyHcikIRAb1j6EuSqe/gZu5nSsoikhz4=",
              "CreateIndex": 16,
              "ModifyIndex": 31
          }
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_acl_policy
  resource: consul_acl_policy.read
  exchanges:
    - request:
        method: DELETE
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
        body: |
          true
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_acl_token
  resource: consul_acl_token.batch
  exchanges:
    - request:
        method: DELETE
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
        body: |
          true
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_acl_policy
  resource: consul_acl_policy.keys
  exchanges:
    - request:
        method: DELETE
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
        body: |
          true
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_acl_token
  resource: consul_acl_token.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 403
        headers:
          Content-Type: text/plain; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '33'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |-
          ACL not found
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_acl_policy
  resource: consul_acl_policy.read
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/d2752cd8-fbbc-f539-430a-e33aef3765d3?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 403
        headers:
          Content-Type: text/plain; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '34'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |-
          ACL not found
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_acl_role
  resource: consul_acl_role.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '30'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_acl_policy
  resource: consul_acl_policy.keys
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/policy/418a0fc7-c2c5-3e36-d61a-c73c5d98f7d8?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 403
        headers:
          Content-Type: text/plain; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '34'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |-
          ACL not found
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_acl_token_policy_attachment
  resource: consul_acl_token_policy_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 403
        headers:
          Content-Type: text/plain; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '33'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |-
          ACL not found
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_acl_role_policy_attachment
  resource: consul_acl_role_policy_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/34cc0c5d-d9cb-d9fc-5f9b-693276eccdca?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '30'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_acl_role
  resource: consul_acl_role.web
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/role/14590112-d7d2-aad1-bb5e-8983799addd6?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '30'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_acl_token
  resource: consul_acl_token.web
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/549819fc-dafc-289a-d5d3-fdca449d05fe?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 403
        headers:
          Content-Type: text/plain; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '33'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |-
          ACL not found
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_acl_token_role_attachment
  resource: consul_acl_token_role_attachment.batch
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/acl/token/c26aca8f-919a-9cbc-222d-2d17c622231d?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 403
        headers:
          Content-Type: text/plain; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:46 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '33'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |-
          ACL not found
end: true
