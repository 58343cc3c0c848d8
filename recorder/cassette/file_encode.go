package cassette

import (
	"bytes"
	"errors"
	"slices"

	"go.yaml.in/yaml/v3"
)

const (
	callsKey = "calls"
	// endKey is written last, so that a file which was cut short is noticed.
	endKey = "end"
)

func encodeFile(c *Cassette) ([]byte, error) {
	var out bytes.Buffer
	if err := encodeNode(&out, headSchema(c).encode()); err != nil {
		return nil, err
	}
	out.WriteString(callsKey + ":\n")
	// The encoder holds on to all that it has written, so each call gets its own.
	for call := range slices.Chunk(c.Calls, 1) {
		for _, exchange := range call[0].Exchanges {
			if max(len(exchange.Request.Body), len(exchange.Response.Body)) > MaxBodyBytes {
				return nil, errors.New(overLimit("a body of "+exchange.Request.Operation(), MaxBodyBytes))
			}
		}
		if err := encodeNode(&out, listOf(&call, callSchema).encode()); err != nil {
			return nil, err
		}
		if out.Len() > MaxFileBytes-len(endLine) {
			return nil, errFileTooLarge
		}
	}
	out.WriteString(endLine)
	return out.Bytes(), nil
}

const endLine = endKey + ": true\n"

func encodeNode(out *bytes.Buffer, node *yaml.Node) error {
	encoder := yaml.NewEncoder(out)
	encoder.SetIndent(2)
	return errors.Join(encoder.Encode(node), encoder.Close())
}
