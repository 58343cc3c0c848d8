// Package tap stands between Terraform and its providers. It starts provider
// processes, each behind a proxy of its own, serves their gRPC protocol to
// Terraform, and sends single calls again as probes. It knows no cassette and
// no fault: whoever sends a call supplies the transport that answers its HTTP
// requests.
package tap
