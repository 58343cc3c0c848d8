version: 1
recorded: '2027-01-05T18:33:44Z'
setup:
  configuration: '46e3'
  versions:
    hashicorp/consul: '2.23.0'
    terraform: '1.15.5'
  environment:
    CONSUL_HTTP_TOKEN: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
calls:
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
          Date: Tue, 05 Jan 2027 18:33:55 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "dc000dcf-ce4b-37c9-77ac-cded885e16df"
          }
    - request:
        method: GET
        url: https://consul.test/v1/connect/intentions/dc000dcf-ce4b-37c9-77ac-cded885e16df?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:55 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "dc000dcf-ce4b-37c9-77ac-cded885e16df",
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
              "CreatedAt": "2027-01-05T18:33:55.448025088Z",
              "UpdatedAt": "2027-01-05T18:33:55.448025088Z",
              "Hash": "55kmJN/wU4Ljv8u4n/BqExQcEKRNINJGAVFy5iu7DUY=",
              "CreateIndex": 14,
              "ModifyIndex": 14
          }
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
          Date: Tue, 05 Jan 2027 18:33:55 GMT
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
          Date: Tue, 05 Jan 2027 18:33:55 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '15'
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
              "CreateIndex": 15,
              "ModifyIndex": 15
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
          Date: Tue, 05 Jan 2027 18:33:55 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '15'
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
          Date: Tue, 05 Jan 2027 18:33:55 GMT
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
          Date: Tue, 05 Jan 2027 18:33:55 GMT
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
          Date: Tue, 05 Jan 2027 18:33:55 GMT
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
          {"Kind":"service-router","Name":"shop","Routes":[{"Match":{"HTTP":{"PathPrefix":"/api","Methods":["POST","GET"]}},"Destination":{"Service":"api"}}],"CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:55 GMT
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
          Date: Tue, 05 Jan 2027 18:33:55 GMT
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
          Date: Tue, 05 Jan 2027 18:33:55 GMT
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
        url: https://consul.test/v1/connect/intentions/dc000dcf-ce4b-37c9-77ac-cded885e16df?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:00 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "dc000dcf-ce4b-37c9-77ac-cded885e16df",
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
              "CreatedAt": "2027-01-05T18:33:55.448025088Z",
              "UpdatedAt": "2027-01-05T18:33:55.448025088Z",
              "Hash": "55kmJN/wU4Ljv8u4n/BqExQcEKRNINJGAVFy5iu7DUY=",
              "CreateIndex": 14,
              "ModifyIndex": 14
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
          Date: Tue, 05 Jan 2027 18:34:00 GMT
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
              "CreateIndex": 15,
              "ModifyIndex": 15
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
          Date: Tue, 05 Jan 2027 18:34:00 GMT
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
          Date: Tue, 05 Jan 2027 18:34:00 GMT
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
          Date: Tue, 05 Jan 2027 18:34:04 GMT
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
              "CreateIndex": 15,
              "ModifyIndex": 15
          }
- phase: revise/plan
  client: hashicorp/consul
  action: read
  type: consul_intention
  resource: consul_intention.web_to_api
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/connect/intentions/dc000dcf-ce4b-37c9-77ac-cded885e16df?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:04 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "dc000dcf-ce4b-37c9-77ac-cded885e16df",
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
              "CreatedAt": "2027-01-05T18:33:55.448025088Z",
              "UpdatedAt": "2027-01-05T18:33:55.448025088Z",
              "Hash": "55kmJN/wU4Ljv8u4n/BqExQcEKRNINJGAVFy5iu7DUY=",
              "CreateIndex": 14,
              "ModifyIndex": 14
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
          Date: Tue, 05 Jan 2027 18:34:04 GMT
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
          Date: Tue, 05 Jan 2027 18:34:04 GMT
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
          Date: Tue, 05 Jan 2027 18:34:11 GMT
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
          Date: Tue, 05 Jan 2027 18:34:11 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '18'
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
              "CreateIndex": 15,
              "ModifyIndex": 18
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
          Date: Tue, 05 Jan 2027 18:34:11 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '18'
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
              "CreateIndex": 15,
              "ModifyIndex": 18
          }
- phase: revise/apply
  client: hashicorp/consul
  action: update
  type: consul_intention
  resource: consul_intention.web_to_api
  exchanges:
    - request:
        method: PUT
        url: https://consul.test/v1/connect/intentions/dc000dcf-ce4b-37c9-77ac-cded885e16df?dc=dc1
        headers:
          Content-Type:
            - application/json
            - application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        body: |
          {"ID":"dc000dcf-ce4b-37c9-77ac-cded885e16df","SourceNS":"default","SourceName":"web","DestinationNS":"default","DestinationName":"api","SourceType":"","Action":"deny","Meta":{"ticket":"42"},"Precedence":0,"CreatedAt":"0001-01-01T00:00:00Z","UpdatedAt":"0001-01-01T00:00:00Z","CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:11 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "dc000dcf-ce4b-37c9-77ac-cded885e16df"
          }
    - request:
        method: GET
        url: https://consul.test/v1/connect/intentions/dc000dcf-ce4b-37c9-77ac-cded885e16df?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:11 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "dc000dcf-ce4b-37c9-77ac-cded885e16df",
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
              "CreatedAt": "2027-01-05T18:33:55.448025088Z",
              "UpdatedAt": "2027-01-05T18:34:11.607673911Z",
              "Hash": "Beg8InI16PuGmPFq/RqzKtcovHWyoULCCQn4F3bN0bQ=",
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
          Date: Tue, 05 Jan 2027 18:34:11 GMT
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
          Date: Tue, 05 Jan 2027 18:34:11 GMT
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
          Date: Tue, 05 Jan 2027 18:34:11 GMT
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
- phase: revise/apply
  client: hashicorp/consul
  action: update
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
          {"Kind":"service-router","Name":"shop","Routes":[{"Match":{"HTTP":{"PathPrefix":"/api","Methods":["POST","GET"]}},"Destination":{"Service":"api"}}],"CreateIndex":0,"ModifyIndex":0}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:12 GMT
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
          Date: Tue, 05 Jan 2027 18:34:12 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '21'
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
              "ModifyIndex": 21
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
          Date: Tue, 05 Jan 2027 18:34:12 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '21'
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
              "ModifyIndex": 21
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
          Date: Tue, 05 Jan 2027 18:34:13 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '21'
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
              "CreateIndex": 15,
              "ModifyIndex": 18
          }
- phase: revise/replan
  client: hashicorp/consul
  action: read
  type: consul_intention
  resource: consul_intention.web_to_api
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/connect/intentions/dc000dcf-ce4b-37c9-77ac-cded885e16df?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:14 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "dc000dcf-ce4b-37c9-77ac-cded885e16df",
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
              "CreatedAt": "2027-01-05T18:33:55.448025088Z",
              "UpdatedAt": "2027-01-05T18:34:11.607673911Z",
              "Hash": "Beg8InI16PuGmPFq/RqzKtcovHWyoULCCQn4F3bN0bQ=",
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
          Date: Tue, 05 Jan 2027 18:34:14 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '21'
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
          Date: Tue, 05 Jan 2027 18:34:14 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '21'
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
              "ModifyIndex": 21
          }
- phase: destroy
  client: hashicorp/consul
  action: read
  type: consul_intention
  resource: consul_intention.web_to_api
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/connect/intentions/dc000dcf-ce4b-37c9-77ac-cded885e16df?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:17 GMT
          Vary: Accept-Encoding
        body: |
          {
              "ID": "dc000dcf-ce4b-37c9-77ac-cded885e16df",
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
              "CreatedAt": "2027-01-05T18:33:55.448025088Z",
              "UpdatedAt": "2027-01-05T18:34:11.607673911Z",
              "Hash": "Beg8InI16PuGmPFq/RqzKtcovHWyoULCCQn4F3bN0bQ=",
              "CreateIndex": 14,
              "ModifyIndex": 19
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
          Date: Tue, 05 Jan 2027 18:34:17 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '21'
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
          Date: Tue, 05 Jan 2027 18:34:17 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '21'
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
          Date: Tue, 05 Jan 2027 18:34:17 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '21'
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
              "ModifyIndex": 21
          }
- phase: destroy
  client: hashicorp/consul
  action: delete
  type: consul_intention
  resource: consul_intention.web_to_api
  exchanges:
    - request:
        method: DELETE
        url: https://consul.test/v1/connect/intentions/dc000dcf-ce4b-37c9-77ac-cded885e16df?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:34:18 GMT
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
          Date: Tue, 05 Jan 2027 18:34:18 GMT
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
          Date: Tue, 05 Jan 2027 18:34:18 GMT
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
          Date: Tue, 05 Jan 2027 18:34:18 GMT
          Vary: Accept-Encoding
        body: |
          {}
- phase: gone
  client: hashicorp/consul
  action: read
  type: consul_intention
  resource: consul_intention.web_to_api
  exchanges:
    - request:
        method: GET
        url: https://consul.test/v1/connect/intentions/dc000dcf-ce4b-37c9-77ac-cded885e16df?dc=dc1
        headers:
          Content-Type: application/json
          X-Consul-Token: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      response:
        status: 404
        headers:
          Content-Type: text/plain; charset=utf-8
          Date: Tue, 05 Jan 2027 18:34:19 GMT
          Vary: Accept-Encoding
        body: |-
          Intention not found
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
          Date: Tue, 05 Jan 2027 18:34:19 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '25'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |-
          Config entry not found for "proxy-defaults" / "global"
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
          Date: Tue, 05 Jan 2027 18:34:19 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '25'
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
          Date: Tue, 05 Jan 2027 18:34:19 GMT
          Vary: Accept-Encoding
          X-Consul-Index: '25'
          X-Consul-Knownleader: "true"
          X-Consul-Lastcontact: '0'
        body: |-
          Config entry not found for "service-router" / "shop"
end: true
