package cassette

import (
	"fmt"
	"net/http"

	"go.yaml.in/yaml/v3"
)

// The functions here bind each part of a cassette to its notation. Reading and
// writing share them, so that the two cannot disagree.

const formatVersion = 1

// headSchema is the file without its calls.
func headSchema(c *Cassette) record {
	return record{
		required("version", yamlInteger{new(formatVersion)}),
		optional("recorded", yamlTime{&c.Recorded}),
		optional("setup", record{
			optional("configuration", textOf(&c.Setup.Configuration)),
			optional("versions", mapOf(&c.Setup.Versions, textOf)),
			optional("environment", mapOf(&c.Setup.Environment, textOf)),
			optional("variables", mapOf(&c.Setup.Variables, textOf)),
			optional("fixtures", mapOf(&c.Setup.Fixtures, textOf)),
			optional("need_credentials", listOf(&c.Setup.NeedCredentials, textOf)),
			optional("failed", textOf(&c.Setup.Failed)),
		}),
	}
}

func callSchema(c *Call) binding {
	return record{
		required("phase", textOf(&c.Phase)),
		optional("client", textOf(&c.Client)),
		optional("action", oneOf(&c.Action, Configure, Plan, Create, Read, Update, Delete, Import, Lookup)),
		optional("type", textOf(&c.Type)),
		optional("resource", textOf(&c.Resource)),
		optional("result", textOf(&c.Result)),
		optional("exchanges", listOf(&c.Exchanges, exchangeSchema)),
	}
}

func exchangeSchema(e *Exchange) binding {
	return record{
		required("request", record{
			required("method", textOf(&e.Request.Method)),
			required("url", textOf(&e.Request.URL)),
			optional("headers", headerSchema(&e.Request.Header)),
			optional("body", yamlBody{&e.Request.Body}),
			optional("varies", listOf(&e.Request.Varies, textOf)),
		}),
		required("response", responseSchema(&e.Response)),
	}
}

func responseSchema(r *Response) binding {
	fields := record{
		required("status", yamlInteger{&r.Status}),
		optional("break", oneOf(&r.Break, Reset, CutOff)),
		optional("headers", headerSchema(&r.Header)),
		optional("body", yamlBody{&r.Body}),
	}
	return checked{fields, func() string {
		if (r.Status < 100 || r.Status > 999) && (r.Status != 0 || r.Break == "") {
			return fmt.Sprintf("%d is not an HTTP status", r.Status)
		}
		return ""
	}}
}

func headerSchema(header *http.Header) binding {
	return mapOf((*map[string][]string)(header), func(values *[]string) binding { return headerValues{values} })
}

// headerValues is one text, or a list for a header that is repeated.
type headerValues struct{ values *[]string }

func (h headerValues) encode() *yaml.Node {
	if len(*h.values) == 1 {
		return textNode((*h.values)[0])
	}
	return listOf(h.values, textOf).encode()
}

func (h headerValues) decode(node *yaml.Node) *mistake {
	if node.Kind == yaml.SequenceNode {
		return listOf(h.values, textOf).decode(node)
	}
	*h.values = make([]string, 1)
	return textOf(&(*h.values)[0]).decode(node)
}
