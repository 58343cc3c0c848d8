version: 1
recorded: '2027-01-05T18:33:13Z'
setup:
  configuration: eedf
  versions:
    hashicorp/consul: '2.23.0'
    terraform: '1.15.5'
  environment:
    CONSUL_HTTP_TOKEN: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  failed: create/apply
calls:
- phase: create/apply
  client: hashicorp/consul
  action: create
  type: consul_config_entry_service_resolver
  resource: consul_config_entry_service_resolver.api
  result: '{"state":null,"errors":[{"Summary":"time: invalid duration \"\"","Detail":""}]}'
end: true
