version: 1
recorded: '2027-01-05T18:34:34Z'
setup:
  configuration: d270
  versions:
    hashicorp/consul: '2.23.0'
    terraform: '1.15.5'
  environment:
    CONSUL_HTTP_TOKEN: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
calls:
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_node
  resource: consul_node.search
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/catalog/register?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ID":"","Node":"search","Address":"192.0.2.10","TaggedAddresses":null,"NodeMeta":{"rack":"a"},"Datacenter":"dc1","Service":null,"Check":null,"Checks":null,"SkipNodeUpdate":false}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:47 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: GET
        url: https://consul.test/v1/catalog/node/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:47 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '27'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Node": {
                  "ID": "",
                  "Node": "search",
                  "Address": "192.0.2.10",
                  "Datacenter": "dc1",
                  "TaggedAddresses": null,
                  "Meta": {
                      "rack": "a"
                  },
                  "CreateIndex": 27,
                  "ModifyIndex": 27
              },
              "Services": {}
          }
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_keys
  resource: consul_keys.shop
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/kv/shop/currency?dc=dc1
        headers:
          Content-Type:
            - application/octet-stream
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          USD
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:47 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: PUT
        url: https://consul.test/v1/kv/shop/limits?dc=dc1
        headers:
          Content-Type:
            - application/octet-stream
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          {"basket":50}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:47 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: GET
        url: https://consul.test/v1/kv/shop/currency?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:47 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '28'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "shop/currency",
                  "Flags": 0,
                  "Value": "VVNE",
                  "CreateIndex": 28,
                  "ModifyIndex": 28
              }
          ]
    - request:
        method: GET
        url: https://consul.test/v1/kv/shop/limits?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:47 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '29'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "shop/limits",
                  "Flags": 0,
                  "Value": "eyJiYXNrZXQiOjUwfQ==",
                  "CreateIndex": 29,
                  "ModifyIndex": 29
              }
          ]
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_key_prefix
  resource: consul_key_prefix.mail
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/kv/mail/?dc=dc1&recurse=
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:34:47 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '29'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
    - request:
        method: PUT
        url: https://consul.test/v1/kv/mail/port?dc=dc1
        headers:
          Content-Type:
            - application/octet-stream
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          25
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:47 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: PUT
        url: https://consul.test/v1/kv/mail/host?dc=dc1
        headers:
          Content-Type:
            - application/octet-stream
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          mail.example.com
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:47 GMT
          Vary: Accept-Encoding
        body: |
          true
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_autopilot_config
  resource: consul_autopilot_config.cluster
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/operator/autopilot/configuration?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"CleanupDeadServers":true,"LastContactThreshold":"1s","MaxTrailingLogs":300,"MinQuorum":0,"ServerStabilizationTime":"10s","RedundancyZoneTag":"","DisableUpgradeMigration":false,"UpgradeVersionTag":"","CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:47 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: GET
        url: https://consul.test/v1/operator/autopilot/configuration?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:47 GMT
          Vary: Accept-Encoding
        body: |
          {
              "CleanupDeadServers": true,
              "LastContactThreshold": "1s",
              "MaxTrailingLogs": 300,
              "MinQuorum": 0,
              "ServerStabilizationTime": "10s",
              "RedundancyZoneTag": "",
              "DisableUpgradeMigration": false,
              "UpgradeVersionTag": "",
              "CreateIndex": 7,
              "ModifyIndex": 32
          }
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_service
  resource: consul_service.search
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/catalog/node/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:48 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '27'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Node": {
                  "ID": "",
                  "Node": "search",
                  "Address": "192.0.2.10",
                  "Datacenter": "dc1",
                  "TaggedAddresses": null,
                  "Meta": {
                      "rack": "a"
                  },
                  "CreateIndex": 27,
                  "ModifyIndex": 27
              },
              "Services": {}
          }
    - request:
        method: PUT
        url: https://consul.test/v1/catalog/register?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ID":"","Node":"search","Address":"192.0.2.10","TaggedAddresses":null,"NodeMeta":null,"Datacenter":"dc1","Service":{"ID":"","Service":"search","Tags":["primary","eu"],"Meta":{"external-source":"terraform","team":"shop"},"Port":9200,"Address":"192.0.2.10","Weights":{"Passing":0,"Warning":0},"EnableTagOverride":false},"Check":null,"Checks":[],"SkipNodeUpdate":true}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:48 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: GET
        url: https://consul.test/v1/catalog/service/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:48 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '33'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "ID": "",
                  "Node": "search",
                  "Address": "192.0.2.10",
                  "Datacenter": "dc1",
                  "TaggedAddresses": null,
                  "NodeMeta": {
                      "rack": "a"
                  },
                  "ServiceKind": "",
                  "ServiceID": "search",
                  "ServiceName": "search",
                  "ServiceTags": [
                      "primary",
                      "eu"
                  ],
                  "ServiceAddress": "192.0.2.10",
                  "ServiceWeights": {
                      "Passing": 1,
                      "Warning": 1
                  },
                  "ServiceMeta": {
                      "external-source": "terraform",
                      "team": "shop"
                  },
                  "ServicePort": 9200,
                  "ServiceEnableTagOverride": false,
                  "ServiceProxy": {
                      "MeshGateway": {},
                      "Expose": {}
                  },
                  "ServiceConnect": {},
                  "CreateIndex": 33,
                  "ModifyIndex": 33
              }
          ]
    - request:
        method: GET
        url: https://consul.test/v1/health/checks/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:48 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '13'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          []
    - request:
        method: GET
        url: https://consul.test/v1/catalog/service/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:48 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '33'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "ID": "",
                  "Node": "search",
                  "Address": "192.0.2.10",
                  "Datacenter": "dc1",
                  "TaggedAddresses": null,
                  "NodeMeta": {
                      "rack": "a"
                  },
                  "ServiceKind": "",
                  "ServiceID": "search",
                  "ServiceName": "search",
                  "ServiceTags": [
                      "primary",
                      "eu"
                  ],
                  "ServiceAddress": "192.0.2.10",
                  "ServiceWeights": {
                      "Passing": 1,
                      "Warning": 1
                  },
                  "ServiceMeta": {
                      "external-source": "terraform",
                      "team": "shop"
                  },
                  "ServicePort": 9200,
                  "ServiceEnableTagOverride": false,
                  "ServiceProxy": {
                      "MeshGateway": {},
                      "Expose": {}
                  },
                  "ServiceConnect": {},
                  "CreateIndex": 33,
                  "ModifyIndex": 33
              }
          ]
    - request:
        method: GET
        url: https://consul.test/v1/health/checks/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:48 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '13'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          []
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_autopilot_config
  resource: consul_autopilot_config.cluster
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/operator/autopilot/configuration?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:52 GMT
          Vary: Accept-Encoding
        body: |
          {
              "CleanupDeadServers": true,
              "LastContactThreshold": "1s",
              "MaxTrailingLogs": 300,
              "MinQuorum": 0,
              "ServerStabilizationTime": "10s",
              "RedundancyZoneTag": "",
              "DisableUpgradeMigration": false,
              "UpgradeVersionTag": "",
              "CreateIndex": 7,
              "ModifyIndex": 32
          }
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_keys
  resource: consul_keys.shop
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/kv/shop/currency?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:52 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '28'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "shop/currency",
                  "Flags": 0,
                  "Value": "VVNE",
                  "CreateIndex": 28,
                  "ModifyIndex": 28
              }
          ]
    - request:
        method: GET
        url: https://consul.test/v1/kv/shop/limits?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:53 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '29'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "shop/limits",
                  "Flags": 0,
                  "Value": "eyJiYXNrZXQiOjUwfQ==",
                  "CreateIndex": 29,
                  "ModifyIndex": 29
              }
          ]
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_key_prefix
  resource: consul_key_prefix.mail
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/kv/mail/?dc=dc1&recurse=
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:53 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '31'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "mail/host",
                  "Flags": 0,
                  "Value": "bWFpbC5leGFtcGxlLmNvbQ==",
                  "CreateIndex": 31,
                  "ModifyIndex": 31
              },
              {
                  "LockIndex": 0,
                  "Key": "mail/port",
                  "Flags": 0,
                  "Value": "MjU=",
                  "CreateIndex": 30,
                  "ModifyIndex": 30
              }
          ]
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_node
  resource: consul_node.search
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/catalog/node/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:53 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '33'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Node": {
                  "ID": "",
                  "Node": "search",
                  "Address": "192.0.2.10",
                  "Datacenter": "dc1",
                  "TaggedAddresses": null,
                  "Meta": {
                      "rack": "a"
                  },
                  "CreateIndex": 27,
                  "ModifyIndex": 27
              },
              "Services": {
                  "search": {
                      "ID": "search",
                      "Service": "search",
                      "Tags": [
                          "primary",
                          "eu"
                      ],
                      "Address": "192.0.2.10",
                      "Meta": {
                          "external-source": "terraform",
                          "team": "shop"
                      },
                      "Port": 9200,
                      "Weights": {
                          "Passing": 1,
                          "Warning": 1
                      },
                      "EnableTagOverride": false,
                      "Proxy": {
                          "MeshGateway": {},
                          "Expose": {}
                      },
                      "Connect": {},
                      "CreateIndex": 33,
                      "ModifyIndex": 33
                  }
              }
          }
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_service
  resource: consul_service.search
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/catalog/service/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:53 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '33'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "ID": "",
                  "Node": "search",
                  "Address": "192.0.2.10",
                  "Datacenter": "dc1",
                  "TaggedAddresses": null,
                  "NodeMeta": {
                      "rack": "a"
                  },
                  "ServiceKind": "",
                  "ServiceID": "search",
                  "ServiceName": "search",
                  "ServiceTags": [
                      "primary",
                      "eu"
                  ],
                  "ServiceAddress": "192.0.2.10",
                  "ServiceWeights": {
                      "Passing": 1,
                      "Warning": 1
                  },
                  "ServiceMeta": {
                      "external-source": "terraform",
                      "team": "shop"
                  },
                  "ServicePort": 9200,
                  "ServiceEnableTagOverride": false,
                  "ServiceProxy": {
                      "MeshGateway": {},
                      "Expose": {}
                  },
                  "ServiceConnect": {},
                  "CreateIndex": 33,
                  "ModifyIndex": 33
              }
          ]
    - request:
        method: GET
        url: https://consul.test/v1/health/checks/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:53 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '13'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          []
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_autopilot_config
  resource: consul_autopilot_config.cluster
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/operator/autopilot/configuration?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:56 GMT
          Vary: Accept-Encoding
        body: |
          {
              "CleanupDeadServers": true,
              "LastContactThreshold": "1s",
              "MaxTrailingLogs": 300,
              "MinQuorum": 0,
              "ServerStabilizationTime": "10s",
              "RedundancyZoneTag": "",
              "DisableUpgradeMigration": false,
              "UpgradeVersionTag": "",
              "CreateIndex": 7,
              "ModifyIndex": 32
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_key_prefix
  resource: consul_key_prefix.mail
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/kv/mail/?dc=dc1&recurse=
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:56 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '31'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "mail/host",
                  "Flags": 0,
                  "Value": "bWFpbC5leGFtcGxlLmNvbQ==",
                  "CreateIndex": 31,
                  "ModifyIndex": 31
              },
              {
                  "LockIndex": 0,
                  "Key": "mail/port",
                  "Flags": 0,
                  "Value": "MjU=",
                  "CreateIndex": 30,
                  "ModifyIndex": 30
              }
          ]
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_keys
  resource: consul_keys.shop
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/kv/shop/currency?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:56 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '28'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "shop/currency",
                  "Flags": 0,
                  "Value": "VVNE",
                  "CreateIndex": 28,
                  "ModifyIndex": 28
              }
          ]
    - request:
        method: GET
        url: https://consul.test/v1/kv/shop/limits?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:56 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '29'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "shop/limits",
                  "Flags": 0,
                  "Value": "eyJiYXNrZXQiOjUwfQ==",
                  "CreateIndex": 29,
                  "ModifyIndex": 29
              }
          ]
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_node
  resource: consul_node.search
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/catalog/node/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:56 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '33'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Node": {
                  "ID": "",
                  "Node": "search",
                  "Address": "192.0.2.10",
                  "Datacenter": "dc1",
                  "TaggedAddresses": null,
                  "Meta": {
                      "rack": "a"
                  },
                  "CreateIndex": 27,
                  "ModifyIndex": 27
              },
              "Services": {
                  "search": {
                      "ID": "search",
                      "Service": "search",
                      "Tags": [
                          "primary",
                          "eu"
                      ],
                      "Address": "192.0.2.10",
                      "Meta": {
                          "external-source": "terraform",
                          "team": "shop"
                      },
                      "Port": 9200,
                      "Weights": {
                          "Passing": 1,
                          "Warning": 1
                      },
                      "EnableTagOverride": false,
                      "Proxy": {
                          "MeshGateway": {},
                          "Expose": {}
                      },
                      "Connect": {},
                      "CreateIndex": 33,
                      "ModifyIndex": 33
                  }
              }
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_service
  resource: consul_service.search
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/catalog/service/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:56 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '33'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "ID": "",
                  "Node": "search",
                  "Address": "192.0.2.10",
                  "Datacenter": "dc1",
                  "TaggedAddresses": null,
                  "NodeMeta": {
                      "rack": "a"
                  },
                  "ServiceKind": "",
                  "ServiceID": "search",
                  "ServiceName": "search",
                  "ServiceTags": [
                      "primary",
                      "eu"
                  ],
                  "ServiceAddress": "192.0.2.10",
                  "ServiceWeights": {
                      "Passing": 1,
                      "Warning": 1
                  },
                  "ServiceMeta": {
                      "external-source": "terraform",
                      "team": "shop"
                  },
                  "ServicePort": 9200,
                  "ServiceEnableTagOverride": false,
                  "ServiceProxy": {
                      "MeshGateway": {},
                      "Expose": {}
                  },
                  "ServiceConnect": {},
                  "CreateIndex": 33,
                  "ModifyIndex": 33
              }
          ]
    - request:
        method: GET
        url: https://consul.test/v1/health/checks/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:57 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '13'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          []
- phase: revise/apply
  client: hashicorp/consul
  action: update
  type: consul_node
  resource: consul_node.search
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/catalog/register?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ID":"","Node":"search","Address":"192.0.2.10","TaggedAddresses":null,"NodeMeta":{"rack":"b"},"Datacenter":"dc1","Service":null,"Check":null,"Checks":null,"SkipNodeUpdate":false}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:00 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: GET
        url: https://consul.test/v1/catalog/node/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:00 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '34'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Node": {
                  "ID": "",
                  "Node": "search",
                  "Address": "192.0.2.10",
                  "Datacenter": "dc1",
                  "TaggedAddresses": null,
                  "Meta": {
                      "rack": "b"
                  },
                  "CreateIndex": 27,
                  "ModifyIndex": 34
              },
              "Services": {
                  "search": {
                      "ID": "search",
                      "Service": "search",
                      "Tags": [
                          "primary",
                          "eu"
                      ],
                      "Address": "192.0.2.10",
                      "Meta": {
                          "external-source": "terraform",
                          "team": "shop"
                      },
                      "Port": 9200,
                      "Weights": {
                          "Passing": 1,
                          "Warning": 1
                      },
                      "EnableTagOverride": false,
                      "Proxy": {
                          "MeshGateway": {},
                          "Expose": {}
                      },
                      "Connect": {},
                      "CreateIndex": 33,
                      "ModifyIndex": 33
                  }
              }
          }
- phase: revise/apply
  client: hashicorp/consul
  action: update
  type: consul_autopilot_config
  resource: consul_autopilot_config.cluster
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/operator/autopilot/configuration?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"CleanupDeadServers":true,"LastContactThreshold":"1s","MaxTrailingLogs":500,"MinQuorum":0,"ServerStabilizationTime":"10s","RedundancyZoneTag":"","DisableUpgradeMigration":false,"UpgradeVersionTag":"","CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:00 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: GET
        url: https://consul.test/v1/operator/autopilot/configuration?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:00 GMT
          Vary: Accept-Encoding
        body: |
          {
              "CleanupDeadServers": true,
              "LastContactThreshold": "1s",
              "MaxTrailingLogs": 500,
              "MinQuorum": 0,
              "ServerStabilizationTime": "10s",
              "RedundancyZoneTag": "",
              "DisableUpgradeMigration": false,
              "UpgradeVersionTag": "",
              "CreateIndex": 7,
              "ModifyIndex": 35
          }
- phase: revise/apply
  client: hashicorp/consul
  action: update
  type: consul_key_prefix
  resource: consul_key_prefix.mail
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/kv/mail/host?dc=dc1
        headers:
          Content-Type:
            - application/octet-stream
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          mail.example.com
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:01 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: PUT
        url: https://consul.test/v1/kv/mail/port?dc=dc1
        headers:
          Content-Type:
            - application/octet-stream
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          587
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:01 GMT
          Vary: Accept-Encoding
        body: |
          true
- phase: revise/apply
  client: hashicorp/consul
  action: update
  type: consul_keys
  resource: consul_keys.shop
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/kv/shop/currency?dc=dc1
        headers:
          Content-Type:
            - application/octet-stream
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |-
          EUR
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:01 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: GET
        url: https://consul.test/v1/kv/shop/currency?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:01 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '38'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "shop/currency",
                  "Flags": 0,
                  "Value": "RVVS",
                  "CreateIndex": 28,
                  "ModifyIndex": 38
              }
          ]
    - request:
        method: GET
        url: https://consul.test/v1/kv/shop/limits?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:01 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '29'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "shop/limits",
                  "Flags": 0,
                  "Value": "eyJiYXNrZXQiOjUwfQ==",
                  "CreateIndex": 29,
                  "ModifyIndex": 29
              }
          ]
- phase: revise/apply
  client: hashicorp/consul
  action: update
  type: consul_service
  resource: consul_service.search
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/catalog/node/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:01 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '34'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Node": {
                  "ID": "",
                  "Node": "search",
                  "Address": "192.0.2.10",
                  "Datacenter": "dc1",
                  "TaggedAddresses": null,
                  "Meta": {
                      "rack": "b"
                  },
                  "CreateIndex": 27,
                  "ModifyIndex": 34
              },
              "Services": {
                  "search": {
                      "ID": "search",
                      "Service": "search",
                      "Tags": [
                          "primary",
                          "eu"
                      ],
                      "Address": "192.0.2.10",
                      "Meta": {
                          "external-source": "terraform",
                          "team": "shop"
                      },
                      "Port": 9200,
                      "Weights": {
                          "Passing": 1,
                          "Warning": 1
                      },
                      "EnableTagOverride": false,
                      "Proxy": {
                          "MeshGateway": {},
                          "Expose": {}
                      },
                      "Connect": {},
                      "CreateIndex": 33,
                      "ModifyIndex": 33
                  }
              }
          }
    - request:
        method: PUT
        url: https://consul.test/v1/catalog/register?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ID":"","Node":"search","Address":"192.0.2.10","TaggedAddresses":null,"NodeMeta":null,"Datacenter":"dc1","Service":{"ID":"search","Service":"search","Tags":["primary","eu"],"Meta":{"external-source":"terraform","team":"shop"},"Port":9201,"Address":"192.0.2.10","Weights":{"Passing":0,"Warning":0},"EnableTagOverride":false},"Check":null,"Checks":[],"SkipNodeUpdate":true}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:01 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: GET
        url: https://consul.test/v1/catalog/service/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:01 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '39'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "ID": "",
                  "Node": "search",
                  "Address": "192.0.2.10",
                  "Datacenter": "dc1",
                  "TaggedAddresses": null,
                  "NodeMeta": {
                      "rack": "b"
                  },
                  "ServiceKind": "",
                  "ServiceID": "search",
                  "ServiceName": "search",
                  "ServiceTags": [
                      "primary",
                      "eu"
                  ],
                  "ServiceAddress": "192.0.2.10",
                  "ServiceWeights": {
                      "Passing": 1,
                      "Warning": 1
                  },
                  "ServiceMeta": {
                      "external-source": "terraform",
                      "team": "shop"
                  },
                  "ServicePort": 9201,
                  "ServiceEnableTagOverride": false,
                  "ServiceProxy": {
                      "MeshGateway": {},
                      "Expose": {}
                  },
                  "ServiceConnect": {},
                  "CreateIndex": 33,
                  "ModifyIndex": 39
              }
          ]
    - request:
        method: GET
        url: https://consul.test/v1/health/checks/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:01 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '13'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          []
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_keys
  resource: consul_keys.shop
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/kv/shop/currency?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:04 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '38'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "shop/currency",
                  "Flags": 0,
                  "Value": "RVVS",
                  "CreateIndex": 28,
                  "ModifyIndex": 38
              }
          ]
    - request:
        method: GET
        url: https://consul.test/v1/kv/shop/limits?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:04 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '29'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "shop/limits",
                  "Flags": 0,
                  "Value": "eyJiYXNrZXQiOjUwfQ==",
                  "CreateIndex": 29,
                  "ModifyIndex": 29
              }
          ]
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_autopilot_config
  resource: consul_autopilot_config.cluster
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/operator/autopilot/configuration?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:04 GMT
          Vary: Accept-Encoding
        body: |
          {
              "CleanupDeadServers": true,
              "LastContactThreshold": "1s",
              "MaxTrailingLogs": 500,
              "MinQuorum": 0,
              "ServerStabilizationTime": "10s",
              "RedundancyZoneTag": "",
              "DisableUpgradeMigration": false,
              "UpgradeVersionTag": "",
              "CreateIndex": 7,
              "ModifyIndex": 35
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_node
  resource: consul_node.search
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/catalog/node/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:04 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '39'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Node": {
                  "ID": "",
                  "Node": "search",
                  "Address": "192.0.2.10",
                  "Datacenter": "dc1",
                  "TaggedAddresses": null,
                  "Meta": {
                      "rack": "b"
                  },
                  "CreateIndex": 27,
                  "ModifyIndex": 34
              },
              "Services": {
                  "search": {
                      "ID": "search",
                      "Service": "search",
                      "Tags": [
                          "primary",
                          "eu"
                      ],
                      "Address": "192.0.2.10",
                      "Meta": {
                          "external-source": "terraform",
                          "team": "shop"
                      },
                      "Port": 9201,
                      "Weights": {
                          "Passing": 1,
                          "Warning": 1
                      },
                      "EnableTagOverride": false,
                      "Proxy": {
                          "MeshGateway": {},
                          "Expose": {}
                      },
                      "Connect": {},
                      "CreateIndex": 33,
                      "ModifyIndex": 39
                  }
              }
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_key_prefix
  resource: consul_key_prefix.mail
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/kv/mail/?dc=dc1&recurse=
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:04 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '37'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "mail/host",
                  "Flags": 0,
                  "Value": "bWFpbC5leGFtcGxlLmNvbQ==",
                  "CreateIndex": 31,
                  "ModifyIndex": 31
              },
              {
                  "LockIndex": 0,
                  "Key": "mail/port",
                  "Flags": 0,
                  "Value": "NTg3",
                  "CreateIndex": 30,
                  "ModifyIndex": 37
              }
          ]
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_service
  resource: consul_service.search
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/catalog/service/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:04 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '39'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "ID": "",
                  "Node": "search",
                  "Address": "192.0.2.10",
                  "Datacenter": "dc1",
                  "TaggedAddresses": null,
                  "NodeMeta": {
                      "rack": "b"
                  },
                  "ServiceKind": "",
                  "ServiceID": "search",
                  "ServiceName": "search",
                  "ServiceTags": [
                      "primary",
                      "eu"
                  ],
                  "ServiceAddress": "192.0.2.10",
                  "ServiceWeights": {
                      "Passing": 1,
                      "Warning": 1
                  },
                  "ServiceMeta": {
                      "external-source": "terraform",
                      "team": "shop"
                  },
                  "ServicePort": 9201,
                  "ServiceEnableTagOverride": false,
                  "ServiceProxy": {
                      "MeshGateway": {},
                      "Expose": {}
                  },
                  "ServiceConnect": {},
                  "CreateIndex": 33,
                  "ModifyIndex": 39
              }
          ]
    - request:
        method: GET
        url: https://consul.test/v1/health/checks/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:04 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '13'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          []
- phase: adopt/import
  client: hashicorp/consul
  action: import
  type: consul_key_prefix
  resource: consul_key_prefix.mail
  result: '{"state":{"datacenter":null,"id":"mail/","namespace":null,"partition":null,"path_prefix":"mail/","subkey":[],"subkeys":null,"token":null}}'
- phase: adopt/import
  client: hashicorp/consul
  action: read
  type: consul_key_prefix
  resource: consul_key_prefix.mail
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/kv/mail/?dc=dc1&recurse=
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:07 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '37'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "mail/host",
                  "Flags": 0,
                  "Value": "bWFpbC5leGFtcGxlLmNvbQ==",
                  "CreateIndex": 31,
                  "ModifyIndex": 31
              },
              {
                  "LockIndex": 0,
                  "Key": "mail/port",
                  "Flags": 0,
                  "Value": "NTg3",
                  "CreateIndex": 30,
                  "ModifyIndex": 37
              }
          ]
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_node
  resource: consul_node.search
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/catalog/node/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:11 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '39'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Node": {
                  "ID": "",
                  "Node": "search",
                  "Address": "192.0.2.10",
                  "Datacenter": "dc1",
                  "TaggedAddresses": null,
                  "Meta": {
                      "rack": "b"
                  },
                  "CreateIndex": 27,
                  "ModifyIndex": 34
              },
              "Services": {
                  "search": {
                      "ID": "search",
                      "Service": "search",
                      "Tags": [
                          "primary",
                          "eu"
                      ],
                      "Address": "192.0.2.10",
                      "Meta": {
                          "external-source": "terraform",
                          "team": "shop"
                      },
                      "Port": 9201,
                      "Weights": {
                          "Passing": 1,
                          "Warning": 1
                      },
                      "EnableTagOverride": false,
                      "Proxy": {
                          "MeshGateway": {},
                          "Expose": {}
                      },
                      "Connect": {},
                      "CreateIndex": 33,
                      "ModifyIndex": 39
                  }
              }
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_key_prefix
  resource: consul_key_prefix.mail
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/kv/mail/?dc=dc1&recurse=
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:11 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '37'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "mail/host",
                  "Flags": 0,
                  "Value": "bWFpbC5leGFtcGxlLmNvbQ==",
                  "CreateIndex": 31,
                  "ModifyIndex": 31
              },
              {
                  "LockIndex": 0,
                  "Key": "mail/port",
                  "Flags": 0,
                  "Value": "NTg3",
                  "CreateIndex": 30,
                  "ModifyIndex": 37
              }
          ]
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_keys
  resource: consul_keys.shop
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/kv/shop/currency?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:11 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '38'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "shop/currency",
                  "Flags": 0,
                  "Value": "RVVS",
                  "CreateIndex": 28,
                  "ModifyIndex": 38
              }
          ]
    - request:
        method: GET
        url: https://consul.test/v1/kv/shop/limits?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:11 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '29'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "LockIndex": 0,
                  "Key": "shop/limits",
                  "Flags": 0,
                  "Value": "eyJiYXNrZXQiOjUwfQ==",
                  "CreateIndex": 29,
                  "ModifyIndex": 29
              }
          ]
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_autopilot_config
  resource: consul_autopilot_config.cluster
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/operator/autopilot/configuration?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:11 GMT
          Vary: Accept-Encoding
        body: |
          {
              "CleanupDeadServers": true,
              "LastContactThreshold": "1s",
              "MaxTrailingLogs": 500,
              "MinQuorum": 0,
              "ServerStabilizationTime": "10s",
              "RedundancyZoneTag": "",
              "DisableUpgradeMigration": false,
              "UpgradeVersionTag": "",
              "CreateIndex": 7,
              "ModifyIndex": 35
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_service
  resource: consul_service.search
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/catalog/service/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:11 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '39'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          [
              {
                  "ID": "",
                  "Node": "search",
                  "Address": "192.0.2.10",
                  "Datacenter": "dc1",
                  "TaggedAddresses": null,
                  "NodeMeta": {
                      "rack": "b"
                  },
                  "ServiceKind": "",
                  "ServiceID": "search",
                  "ServiceName": "search",
                  "ServiceTags": [
                      "primary",
                      "eu"
                  ],
                  "ServiceAddress": "192.0.2.10",
                  "ServiceWeights": {
                      "Passing": 1,
                      "Warning": 1
                  },
                  "ServiceMeta": {
                      "external-source": "terraform",
                      "team": "shop"
                  },
                  "ServicePort": 9201,
                  "ServiceEnableTagOverride": false,
                  "ServiceProxy": {
                      "MeshGateway": {},
                      "Expose": {}
                  },
                  "ServiceConnect": {},
                  "CreateIndex": 33,
                  "ModifyIndex": 39
              }
          ]
    - request:
        method: GET
        url: https://consul.test/v1/health/checks/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:11 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '13'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          []
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_autopilot_config
  resource: consul_autopilot_config.cluster
  result: '{"state":null}'
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_keys
  resource: consul_keys.shop
  exchanges:
    - request:
        method: DELETE
        url: https://consul.test/v1/kv/shop/currency?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:12 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: DELETE
        url: https://consul.test/v1/kv/shop/limits?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:12 GMT
          Vary: Accept-Encoding
        body: |
          true
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_key_prefix
  resource: consul_key_prefix.mail
  exchanges:
    - request:
        method: DELETE
        url: https://consul.test/v1/kv/mail/?dc=dc1&recurse=
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:12 GMT
          Vary: Accept-Encoding
        body: |
          true
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_service
  resource: consul_service.search
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/catalog/deregister?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"Node":"search","Datacenter":"dc1","ServiceID":"search","CheckID":""}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:12 GMT
          Vary: Accept-Encoding
        body: |
          true
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_node
  resource: consul_node.search
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/catalog/deregister?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"Node":"search","Address":"192.0.2.10","Datacenter":"dc1","ServiceID":"","CheckID":""}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:12 GMT
          Vary: Accept-Encoding
        body: |
          true
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_key_prefix
  resource: consul_key_prefix.mail
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/kv/mail/?dc=dc1&recurse=
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:35:16 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '42'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_autopilot_config
  resource: consul_autopilot_config.cluster
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/operator/autopilot/configuration?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:16 GMT
          Vary: Accept-Encoding
        body: |
          {
              "CleanupDeadServers": true,
              "LastContactThreshold": "1s",
              "MaxTrailingLogs": 500,
              "MinQuorum": 0,
              "ServerStabilizationTime": "10s",
              "RedundancyZoneTag": "",
              "DisableUpgradeMigration": false,
              "UpgradeVersionTag": "",
              "CreateIndex": 7,
              "ModifyIndex": 35
          }
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_keys
  resource: consul_keys.shop
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/kv/shop/currency?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:35:16 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '42'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
    - request:
        method: GET
        url: https://consul.test/v1/kv/shop/limits?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Length: '0'
          Date: Tue, 05 Jan 2027 18:35:16 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '42'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_node
  resource: consul_node.search
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/catalog/node/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:16 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '1'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          null
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_service
  resource: consul_service.search
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/catalog/service/search?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:35:16 GMT
          Vary: Accept-Encoding
          X-Consul-Effective-Consistency: leader
          X-Consul-Index: '43'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          []
end: true
