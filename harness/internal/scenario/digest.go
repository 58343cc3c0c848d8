package scenario

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfchaos/tfchaos/recorder/body"
)

// Digest sums up what the configurations ask of an API. Layout and comments do
// not count, nor do terraform blocks: another version of a provider may be
// tried on the same recording.
func Digest(configurations []*Configuration) string {
	sum := sha256.New()
	for _, c := range configurations {
		fmt.Fprintln(sum, c.Step.Name, c.Step.Variables, c.Step.Import, c.Step.ID, c.Step.Targets)
		for _, file := range c.files() {
			if !strings.HasPrefix(file.Path, dataDir) {
				writeMeaning(sum, file)
			}
		}
	}
	// Kept short, so that it cannot serve to confirm a guess at a secret in the files.
	return hex.EncodeToString(sum.Sum(nil)[:2])
}

func writeMeaning(w io.Writer, file File) {
	if document, err := body.ParseJSON(string(file.Bytes)); err == nil && isJSON(file.Path) {
		if settings := document.Member("terraform"); settings != nil {
			settings.Remove()
		}
		fmt.Fprintln(w, document.Canonical())
		return
	}
	var settings []splice
	for _, block := range Blocks(file.Body, "terraform", 0) {
		settings = append(settings, withoutBlock(file.Bytes, block))
	}
	tokens, _ := hclsyntax.LexConfig(spliced(file.Bytes, settings), file.Path, hcl.InitialPos)
	for _, token := range tokens {
		switch token.Type {
		case hclsyntax.TokenComment, hclsyntax.TokenNewline, hclsyntax.TokenComma, hclsyntax.TokenEOF:
		default:
			fmt.Fprintf(w, "%s\n", token.Bytes)
		}
	}
}
