# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "00ee076d"
check: error
verdict: bug
status: known
reason: 'An empty string is parsed as a duration. Upstream report 382.'
resource: consul_config_entry_service_resolver.api
type: consul_config_entry_service_resolver
impact: Apply fails
message: 'time: invalid duration ""'
cause: the provider fails before it sends a request.
faults: []
versions:
  - terraform 1.15.5
  - hashicorp/consul 2.23.0
