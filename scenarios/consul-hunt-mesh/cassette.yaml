version: 1
recorded: '2027-01-05T18:45:13Z'
setup:
  configuration: c55f
  versions:
    hashicorp/consul: '2.23.0'
    terraform: '1.15.5'
  environment:
    CONSUL_HTTP_TOKEN: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
calls:
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_config_entry
  resource: consul_config_entry.proxies
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/config?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"Kind":"proxy-defaults","Name":"global","Config":{"local_connect_timeout_ms":1000,"protocol":"http"},"MeshGateway":{},"Expose":{},"CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:15 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: GET
        url: https://consul.test/v1/config/proxy-defaults/global?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:15 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '14'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Kind": "proxy-defaults",
              "Name": "global",
              "Config": {
                  "local_connect_timeout_ms": 1000,
                  "protocol": "http"
              },
              "MeshGateway": {},
              "Expose": {},
              "CreateIndex": 14,
              "ModifyIndex": 14
          }
    - request:
        method: GET
        url: https://consul.test/v1/config/proxy-defaults/global?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:15 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '14'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Kind": "proxy-defaults",
              "Name": "global",
              "Config": {
                  "local_connect_timeout_ms": 1000,
                  "protocol": "http"
              },
              "MeshGateway": {},
              "Expose": {},
              "CreateIndex": 14,
              "ModifyIndex": 14
          }
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_intention
  resource: consul_intention.web_to_api
  exchanges:
    - request:
        method: POST
        url: https://consul.test/v1/connect/intentions?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"SourceNS":"default","SourceName":"web","DestinationNS":"default","DestinationName":"api","SourceType":"","Action":"allow","Meta":{"ticket":"42"},"Precedence":0,"CreatedAt":"0001-01-01T00:00:00Z","UpdatedAt":"0001-01-01T00:00:00Z","CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:16 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "f0ac4d6c-6daf-7c32-50a4-3804554be0e1"
          }
    - request:
        method: GET
        url: https://consul.test/v1/connect/intentions/f0ac4d6c-6daf-7c32-50a4-3804554be0e1?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:16 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "f0ac4d6c-6daf-7c32-50a4-3804554be0e1",
              "Description": "",
              "SourceNS": "default",
              "SourceName": "web",
              "DestinationNS": "default",
              "DestinationName": "api",
              "SourceType": "consul",
              "Action": "allow",
              "DefaultAddr": "",
              "DefaultPort": 0,
              "Meta": {
                  "ticket": "42"
              },
              "Precedence": 9,
              "CreatedAt": "2027-01-05T18:45:16.00306083Z",
              "UpdatedAt": "2027-01-05T18:45:16.00306083Z",
              "Hash": "JfgIld26qP6giXh2iS5+4f4xp55duJUHNMuxwl2qqwM=",
              "CreateIndex": 15,
              "ModifyIndex": 15
          }
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_config_entry_service_resolver
  resource: consul_config_entry_service_resolver.api
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/config?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ConnectTimeout":"15s","Kind":"service-resolver","Name":"api","DefaultSubset":"v1","Subsets":{"v1":{"Filter":"Service.Meta.version == v1","OnlyPassing":true},"v2":{"Filter":"Service.Meta.version == v2","OnlyPassing":true}},"CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:16 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: GET
        url: https://consul.test/v1/config/service-resolver/api?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:16 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '16'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ConnectTimeout": "15s",
              "Kind": "service-resolver",
              "Name": "api",
              "DefaultSubset": "v1",
              "Subsets": {
                  "v1": {
                      "Filter": "Service.Meta.version == v1",
                      "OnlyPassing": true
                  },
                  "v2": {
                      "Filter": "Service.Meta.version == v2",
                      "OnlyPassing": true
                  }
              },
              "CreateIndex": 16,
              "ModifyIndex": 16
          }
    - request:
        method: GET
        url: https://consul.test/v1/config/service-resolver/api?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:16 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '16'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ConnectTimeout": "15s",
              "Kind": "service-resolver",
              "Name": "api",
              "DefaultSubset": "v1",
              "Subsets": {
                  "v1": {
                      "Filter": "Service.Meta.version == v1",
                      "OnlyPassing": true
                  },
                  "v2": {
                      "Filter": "Service.Meta.version == v2",
                      "OnlyPassing": true
                  }
              },
              "CreateIndex": 16,
              "ModifyIndex": 16
          }
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_config_entry_service_router
  resource: consul_config_entry_service_router.shop
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/config?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"Kind":"service-router","Name":"shop","Routes":[{"Match":{"HTTP":{"PathPrefix":"/api","Methods":["POST","GET"]}},"Destination":{"Service":"api","Namespace":"default"}}],"CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:16 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: GET
        url: https://consul.test/v1/config/service-router/shop?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:16 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Kind": "service-router",
              "Name": "shop",
              "Routes": [
                  {
                      "Match": {
                          "HTTP": {
                              "PathPrefix": "/api",
                              "Methods": [
                                  "POST",
                                  "GET"
                              ]
                          }
                      },
                      "Destination": {
                          "Service": "api",
                          "Namespace": "default"
                      }
                  }
              ],
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
    - request:
        method: GET
        url: https://consul.test/v1/config/service-router/shop?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:16 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Kind": "service-router",
              "Name": "shop",
              "Routes": [
                  {
                      "Match": {
                          "HTTP": {
                              "PathPrefix": "/api",
                              "Methods": [
                                  "POST",
                                  "GET"
                              ]
                          }
                      },
                      "Destination": {
                          "Service": "api",
                          "Namespace": "default"
                      }
                  }
              ],
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_intention
  resource: consul_intention.web_to_api
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/connect/intentions/f0ac4d6c-6daf-7c32-50a4-3804554be0e1?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:16 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "f0ac4d6c-6daf-7c32-50a4-3804554be0e1",
              "Description": "",
              "SourceNS": "default",
              "SourceName": "web",
              "DestinationNS": "default",
              "DestinationName": "api",
              "SourceType": "consul",
              "Action": "allow",
              "DefaultAddr": "",
              "DefaultPort": 0,
              "Meta": {
                  "ticket": "42"
              },
              "Precedence": 9,
              "CreatedAt": "2027-01-05T18:45:16.00306083Z",
              "UpdatedAt": "2027-01-05T18:45:16.00306083Z",
              "Hash": "JfgIld26qP6giXh2iS5+4f4xp55duJUHNMuxwl2qqwM=",
              "CreateIndex": 15,
              "ModifyIndex": 15
          }
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_config_entry
  resource: consul_config_entry.proxies
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/config/proxy-defaults/global?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:16 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Kind": "proxy-defaults",
              "Name": "global",
              "Config": {
                  "local_connect_timeout_ms": 1000,
                  "protocol": "http"
              },
              "MeshGateway": {},
              "Expose": {},
              "CreateIndex": 14,
              "ModifyIndex": 14
          }
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_config_entry_service_resolver
  resource: consul_config_entry_service_resolver.api
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/config/service-resolver/api?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:16 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ConnectTimeout": "15s",
              "Kind": "service-resolver",
              "Name": "api",
              "DefaultSubset": "v1",
              "Subsets": {
                  "v1": {
                      "Filter": "Service.Meta.version == v1",
                      "OnlyPassing": true
                  },
                  "v2": {
                      "Filter": "Service.Meta.version == v2",
                      "OnlyPassing": true
                  }
              },
              "CreateIndex": 16,
              "ModifyIndex": 16
          }
- phase: create/replan
  client: hashicorp/consul
  action: read
  type: consul_config_entry_service_router
  resource: consul_config_entry_service_router.shop
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/config/service-router/shop?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:17 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Kind": "service-router",
              "Name": "shop",
              "Routes": [
                  {
                      "Match": {
                          "HTTP": {
                              "PathPrefix": "/api",
                              "Methods": [
                                  "POST",
                                  "GET"
                              ]
                          }
                      },
                      "Destination": {
                          "Service": "api",
                          "Namespace": "default"
                      }
                  }
              ],
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_config_entry
  resource: consul_config_entry.proxies
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/config/proxy-defaults/global?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:17 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Kind": "proxy-defaults",
              "Name": "global",
              "Config": {
                  "local_connect_timeout_ms": 1000,
                  "protocol": "http"
              },
              "MeshGateway": {},
              "Expose": {},
              "CreateIndex": 14,
              "ModifyIndex": 14
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_intention
  resource: consul_intention.web_to_api
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/connect/intentions/f0ac4d6c-6daf-7c32-50a4-3804554be0e1?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:17 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "f0ac4d6c-6daf-7c32-50a4-3804554be0e1",
              "Description": "",
              "SourceNS": "default",
              "SourceName": "web",
              "DestinationNS": "default",
              "DestinationName": "api",
              "SourceType": "consul",
              "Action": "allow",
              "DefaultAddr": "",
              "DefaultPort": 0,
              "Meta": {
                  "ticket": "42"
              },
              "Precedence": 9,
              "CreatedAt": "2027-01-05T18:45:16.00306083Z",
              "UpdatedAt": "2027-01-05T18:45:16.00306083Z",
              "Hash": "JfgIld26qP6giXh2iS5+4f4xp55duJUHNMuxwl2qqwM=",
              "CreateIndex": 15,
              "ModifyIndex": 15
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_config_entry_service_resolver
  resource: consul_config_entry_service_resolver.api
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/config/service-resolver/api?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:17 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ConnectTimeout": "15s",
              "Kind": "service-resolver",
              "Name": "api",
              "DefaultSubset": "v1",
              "Subsets": {
                  "v1": {
                      "Filter": "Service.Meta.version == v1",
                      "OnlyPassing": true
                  },
                  "v2": {
                      "Filter": "Service.Meta.version == v2",
                      "OnlyPassing": true
                  }
              },
              "CreateIndex": 16,
              "ModifyIndex": 16
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_config_entry_service_router
  resource: consul_config_entry_service_router.shop
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/config/service-router/shop?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:17 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '17'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Kind": "service-router",
              "Name": "shop",
              "Routes": [
                  {
                      "Match": {
                          "HTTP": {
                              "PathPrefix": "/api",
                              "Methods": [
                                  "POST",
                                  "GET"
                              ]
                          }
                      },
                      "Destination": {
                          "Service": "api",
                          "Namespace": "default"
                      }
                  }
              ],
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
- phase: revise/apply
  client: hashicorp/consul
  action: update
  type: consul_intention
  resource: consul_intention.web_to_api
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/connect/intentions/f0ac4d6c-6daf-7c32-50a4-3804554be0e1?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ID":"f0ac4d6c-6daf-7c32-50a4-3804554be0e1","SourceNS":"default","SourceName":"web","DestinationNS":"default","DestinationName":"api","SourceType":"","Action":"deny","Meta":{"ticket":"42"},"Precedence":0,"CreatedAt":"0001-01-01T00:00:00Z","UpdatedAt":"0001-01-01T00:00:00Z","CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:21 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "f0ac4d6c-6daf-7c32-50a4-3804554be0e1"
          }
    - request:
        method: GET
        url: https://consul.test/v1/connect/intentions/f0ac4d6c-6daf-7c32-50a4-3804554be0e1?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:21 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "f0ac4d6c-6daf-7c32-50a4-3804554be0e1",
              "Description": "",
              "SourceNS": "default",
              "SourceName": "web",
              "DestinationNS": "default",
              "DestinationName": "api",
              "SourceType": "consul",
              "Action": "deny",
              "DefaultAddr": "",
              "DefaultPort": 0,
              "Meta": {
                  "ticket": "42"
              },
              "Precedence": 9,
              "CreatedAt": "2027-01-05T18:45:16.00306083Z",
              "UpdatedAt": "2027-01-05T18:45:21.628428981Z",
              "Hash": "jd/gzIHa1vSoJcBNY0ue7LtLiLNJVhrr0TlhdveR+n4=",
              "CreateIndex": 15,
              "ModifyIndex": 18
          }
- phase: revise/apply
  client: hashicorp/consul
  action: update
  type: consul_config_entry
  resource: consul_config_entry.proxies
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/config?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"Kind":"proxy-defaults","Name":"global","Config":{"local_connect_timeout_ms":2000,"protocol":"http"},"MeshGateway":{},"Expose":{},"CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:21 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: GET
        url: https://consul.test/v1/config/proxy-defaults/global?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:21 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '19'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Kind": "proxy-defaults",
              "Name": "global",
              "Config": {
                  "local_connect_timeout_ms": 2000,
                  "protocol": "http"
              },
              "MeshGateway": {},
              "Expose": {},
              "CreateIndex": 14,
              "ModifyIndex": 19
          }
    - request:
        method: GET
        url: https://consul.test/v1/config/proxy-defaults/global?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:21 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '19'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Kind": "proxy-defaults",
              "Name": "global",
              "Config": {
                  "local_connect_timeout_ms": 2000,
                  "protocol": "http"
              },
              "MeshGateway": {},
              "Expose": {},
              "CreateIndex": 14,
              "ModifyIndex": 19
          }
- phase: revise/apply
  client: hashicorp/consul
  action: update
  type: consul_config_entry_service_resolver
  resource: consul_config_entry_service_resolver.api
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/config?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ConnectTimeout":"20s","Kind":"service-resolver","Name":"api","DefaultSubset":"v1","Subsets":{"v1":{"Filter":"Service.Meta.version == v1","OnlyPassing":true},"v2":{"Filter":"Service.Meta.version == v2","OnlyPassing":true}},"CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:21 GMT
          Vary: Accept-Encoding
        body: |
          true
    - request:
        method: GET
        url: https://consul.test/v1/config/service-resolver/api?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:21 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '20'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ConnectTimeout": "20s",
              "Kind": "service-resolver",
              "Name": "api",
              "DefaultSubset": "v1",
              "Subsets": {
                  "v1": {
                      "Filter": "Service.Meta.version == v1",
                      "OnlyPassing": true
                  },
                  "v2": {
                      "Filter": "Service.Meta.version == v2",
                      "OnlyPassing": true
                  }
              },
              "CreateIndex": 16,
              "ModifyIndex": 20
          }
    - request:
        method: GET
        url: https://consul.test/v1/config/service-resolver/api?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:21 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '20'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ConnectTimeout": "20s",
              "Kind": "service-resolver",
              "Name": "api",
              "DefaultSubset": "v1",
              "Subsets": {
                  "v1": {
                      "Filter": "Service.Meta.version == v1",
                      "OnlyPassing": true
                  },
                  "v2": {
                      "Filter": "Service.Meta.version == v2",
                      "OnlyPassing": true
                  }
              },
              "CreateIndex": 16,
              "ModifyIndex": 20
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_intention
  resource: consul_intention.web_to_api
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/connect/intentions/f0ac4d6c-6daf-7c32-50a4-3804554be0e1?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:23 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "f0ac4d6c-6daf-7c32-50a4-3804554be0e1",
              "Description": "",
              "SourceNS": "default",
              "SourceName": "web",
              "DestinationNS": "default",
              "DestinationName": "api",
              "SourceType": "consul",
              "Action": "deny",
              "DefaultAddr": "",
              "DefaultPort": 0,
              "Meta": {
                  "ticket": "42"
              },
              "Precedence": 9,
              "CreatedAt": "2027-01-05T18:45:16.00306083Z",
              "UpdatedAt": "2027-01-05T18:45:21.628428981Z",
              "Hash": "jd/gzIHa1vSoJcBNY0ue7LtLiLNJVhrr0TlhdveR+n4=",
              "CreateIndex": 15,
              "ModifyIndex": 18
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_config_entry
  resource: consul_config_entry.proxies
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/config/proxy-defaults/global?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:23 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '20'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Kind": "proxy-defaults",
              "Name": "global",
              "Config": {
                  "local_connect_timeout_ms": 2000,
                  "protocol": "http"
              },
              "MeshGateway": {},
              "Expose": {},
              "CreateIndex": 14,
              "ModifyIndex": 19
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_config_entry_service_resolver
  resource: consul_config_entry_service_resolver.api
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/config/service-resolver/api?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:23 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '20'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ConnectTimeout": "20s",
              "Kind": "service-resolver",
              "Name": "api",
              "DefaultSubset": "v1",
              "Subsets": {
                  "v1": {
                      "Filter": "Service.Meta.version == v1",
                      "OnlyPassing": true
                  },
                  "v2": {
                      "Filter": "Service.Meta.version == v2",
                      "OnlyPassing": true
                  }
              },
              "CreateIndex": 16,
              "ModifyIndex": 20
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_config_entry_service_router
  resource: consul_config_entry_service_router.shop
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/config/service-router/shop?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:23 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '20'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Kind": "service-router",
              "Name": "shop",
              "Routes": [
                  {
                      "Match": {
                          "HTTP": {
                              "PathPrefix": "/api",
                              "Methods": [
                                  "POST",
                                  "GET"
                              ]
                          }
                      },
                      "Destination": {
                          "Service": "api",
                          "Namespace": "default"
                      }
                  }
              ],
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_config_entry
  resource: consul_config_entry.proxies
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/config/proxy-defaults/global?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:26 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '20'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Kind": "proxy-defaults",
              "Name": "global",
              "Config": {
                  "local_connect_timeout_ms": 2000,
                  "protocol": "http"
              },
              "MeshGateway": {},
              "Expose": {},
              "CreateIndex": 14,
              "ModifyIndex": 19
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_intention
  resource: consul_intention.web_to_api
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/connect/intentions/f0ac4d6c-6daf-7c32-50a4-3804554be0e1?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:26 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "f0ac4d6c-6daf-7c32-50a4-3804554be0e1",
              "Description": "",
              "SourceNS": "default",
              "SourceName": "web",
              "DestinationNS": "default",
              "DestinationName": "api",
              "SourceType": "consul",
              "Action": "deny",
              "DefaultAddr": "",
              "DefaultPort": 0,
              "Meta": {
                  "ticket": "42"
              },
              "Precedence": 9,
              "CreatedAt": "2027-01-05T18:45:16.00306083Z",
              "UpdatedAt": "2027-01-05T18:45:21.628428981Z",
              "Hash": "jd/gzIHa1vSoJcBNY0ue7LtLiLNJVhrr0TlhdveR+n4=",
              "CreateIndex": 15,
              "ModifyIndex": 18
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_config_entry_service_resolver
  resource: consul_config_entry_service_resolver.api
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/config/service-resolver/api?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:26 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '20'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "ConnectTimeout": "20s",
              "Kind": "service-resolver",
              "Name": "api",
              "DefaultSubset": "v1",
              "Subsets": {
                  "v1": {
                      "Filter": "Service.Meta.version == v1",
                      "OnlyPassing": true
                  },
                  "v2": {
                      "Filter": "Service.Meta.version == v2",
                      "OnlyPassing": true
                  }
              },
              "CreateIndex": 16,
              "ModifyIndex": 20
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_config_entry_service_router
  resource: consul_config_entry_service_router.shop
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/config/service-router/shop?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:26 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '20'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |
          {
              "Kind": "service-router",
              "Name": "shop",
              "Routes": [
                  {
                      "Match": {
                          "HTTP": {
                              "PathPrefix": "/api",
                              "Methods": [
                                  "POST",
                                  "GET"
                              ]
                          }
                      },
                      "Destination": {
                          "Service": "api",
                          "Namespace": "default"
                      }
                  }
              ],
              "CreateIndex": 17,
              "ModifyIndex": 17
          }
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_intention
  resource: consul_intention.web_to_api
  exchanges:
    - request:
        method: DELETE
        url: https://consul.test/v1/connect/intentions/f0ac4d6c-6daf-7c32-50a4-3804554be0e1?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:26 GMT
          Vary: Accept-Encoding
        body: |
          true
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_config_entry_service_router
  resource: consul_config_entry_service_router.shop
  exchanges:
    - request:
        method: DELETE
        url: https://consul.test/v1/config/service-router/shop?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:26 GMT
          Vary: Accept-Encoding
        body: |
          {}
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_config_entry_service_resolver
  resource: consul_config_entry_service_resolver.api
  exchanges:
    - request:
        method: DELETE
        url: https://consul.test/v1/config/service-resolver/api?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:26 GMT
          Vary: Accept-Encoding
        body: |
          {}
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_config_entry
  resource: consul_config_entry.proxies
  exchanges:
    - request:
        method: DELETE
        url: https://consul.test/v1/config/proxy-defaults/global?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:26 GMT
          Vary: Accept-Encoding
        body: |
          {}
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_config_entry
  resource: consul_config_entry.proxies
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/config/proxy-defaults/global?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: text/plain; charset=utf-8
          Date: Tue, 05 Jan 2027 18:45:28 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '24'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |-
          Config entry not found for "proxy-defaults" / "global"
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_intention
  resource: consul_intention.web_to_api
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/connect/intentions/f0ac4d6c-6daf-7c32-50a4-3804554be0e1?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: text/plain; charset=utf-8
          Date: Tue, 05 Jan 2027 18:45:28 GMT
          Vary: Accept-Encoding
        body: |-
          Intention not found
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_config_entry_service_resolver
  resource: consul_config_entry_service_resolver.api
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/config/service-resolver/api?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: text/plain; charset=utf-8
          Date: Tue, 05 Jan 2027 18:45:28 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '24'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |-
          Config entry not found for "service-resolver" / "api"
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_config_entry_service_router
  resource: consul_config_entry_service_router.shop
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/config/service-router/shop?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: text/plain; charset=utf-8
          Date: Tue, 05 Jan 2027 18:45:28 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '24'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |-
          Config entry not found for "service-router" / "shop"
end: true
