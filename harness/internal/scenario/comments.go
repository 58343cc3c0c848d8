package scenario

import (
	"bytes"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/tfchaos/tfchaos/recorder/body"
)

// withoutComments also closes the gaps that removed blocks have left. In JSON
// those blocks are comments, with all that they held.
func withoutComments(path string, source []byte) []byte {
	if isJSON(path) {
		document, err := body.ParseJSON(string(source))
		if err != nil {
			return nil
		}
		for _, node := range nodesOf(document) {
			if node.Name() == "//" {
				node.Remove()
			}
		}
		return document.Bytes()
	}
	tokens, _ := hclsyntax.LexConfig(source, path, hcl.InitialPos) // It has been parsed before.
	var splices []splice
	lineBreaks := 2
	for _, token := range tokens {
		isComment, endsLine := token.Type == hclsyntax.TokenComment, bytes.HasSuffix(token.Bytes, []byte("\n"))
		switch {
		case !isComment && token.Type != hclsyntax.TokenNewline:
			lineBreaks = 0
		case !endsLine || lineBreaks == 2 || isComment && lineBreaks == 1:
			splices = append(splices, splice{token.Range, " "})
		default:
			splices = append(splices, splice{token.Range, "\n"})
			lineBreaks++
		}
	}
	return hclwrite.Format(spliced(source, splices))
}
