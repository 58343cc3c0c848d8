package lint

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/tfchaos/tfchaos/harness/internal/scenario"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// hidden takes the place of a secret in a corrected block, which goes into reports.
const hidden = `"(sensitive)"`

// An edit puts text in the place of a range of a file.
type edit struct {
	place hcl.Range
	text  string
}

// corrected returns the block with all that it loses moved into its escape
// block. Of a block in JSON it returns only the escape block's new members.
func (u use) corrected(schema block, all []collision) string {
	body, native := u.Body.(*hclsyntax.Body)
	if !native {
		return u.correctedJSON(schema, all)
	}
	source, secrets := u.file.Bytes, secretsIn(body, schema, u.file.Bytes)
	var escaped []string
	edits := slices.Clone(secrets)
	move := func(whole, kept hcl.Range) {
		if text := strings.TrimSpace(edited(source, kept, secrets)); text != "" {
			escaped = append(escaped, text)
		}
		edits = append(edits, edit{place: withItsLines(source, whole)})
	}
	// A block may have only one escape block.
	for _, b := range body.Blocks {
		if b.Type == escape {
			move(b.Range(), insideBraces(b))
		}
	}
	for _, c := range all {
		for _, place := range u.lost(c) {
			move(place, place)
		}
	}
	rest := strings.TrimSpace(edited(source, insideBraces(u.syntax()), edits))
	if rest != "" {
		rest += "\n\n"
	}
	text := fmt.Appendf(nil, "%s {\n%s_ {\n%s\n}\n}", u.DefRange.SliceBytes(source), rest, strings.Join(escaped, "\n"))
	return string(hclwrite.Format(text))
}

func (u use) correctedJSON(schema block, all []collision) string {
	var members []string
	for _, c := range all {
		if len(u.lost(c)) == 0 {
			continue
		}
		value := string(scenario.Argument(u.Body, c.name).Expr.Range().SliceBytes(u.file.Bytes))
		if strings.HasPrefix(value, "{") || strings.HasPrefix(value, "[") {
			// Which of its members are sensitive is not worked out, so none is shown.
			value = value[:1] + " ... " + value[len(value)-1:]
		} else if schema.secret(c.name) || givesSecretAway(value) {
			value = hidden
		}
		members = append(members, fmt.Sprintf("  %q: %s", c.name, value))
	}
	return "\"_\": {\n" + strings.Join(members, ",\n") + "\n}"
}

// secretsIn returns the edits that hide what a body spells out of its secrets.
func secretsIn(body *hclsyntax.Body, schema block, source []byte) []edit {
	var edits []edit
	consider := func(name string, value hclsyntax.Expression) {
		if _, diagnostics := hcl.AbsTraversalForExpr(value); !diagnostics.HasErrors() {
			return
		}
		_, isText := value.(*hclsyntax.TemplateExpr)
		if schema.secret(name) || cassette.LooksSecret(name) || isText && givesSecretAway(string(value.Range().SliceBytes(source))) {
			edits = append(edits, edit{value.Range(), hidden})
		}
	}
	_ = hclsyntax.VisitAll(body, func(node hclsyntax.Node) hcl.Diagnostics {
		switch node := node.(type) {
		case *hclsyntax.Attribute:
			consider(node.Name, node.Expr)
		case *hclsyntax.ObjectConsExpr:
			for _, item := range node.Items {
				consider(constantText(item.KeyExpr), item.ValueExpr)
			}
		case *hclsyntax.TemplateExpr:
			consider("", node)
		}
		return nil
	})
	return edits
}

// givesSecretAway reports whether a text holds a key, a token or a URL's password.
func givesSecretAway(text string) bool {
	redactor := cassette.NewRedactor()
	redactor.AddNamed("", strings.Trim(text, `"`))
	return redactor.Text(text) != text
}

// edited returns a part of a file with the edits that lie in it. One that lies in another is left out.
func edited(source []byte, part hcl.Range, edits []edit) string {
	var text strings.Builder
	done := part.Start.Byte
	for _, e := range slices.SortedFunc(slices.Values(edits), func(a, b edit) int {
		return cmp.Or(cmp.Compare(a.place.Start.Byte, b.place.Start.Byte), cmp.Compare(b.place.End.Byte, a.place.End.Byte))
	}) {
		if e.place.Start.Byte >= done && e.place.End.Byte <= part.End.Byte {
			text.Write(source[done:e.place.Start.Byte])
			text.WriteString(e.text)
			done = e.place.End.Byte
		}
	}
	return text.String() + string(source[done:part.End.Byte])
}

// syntax finds a native block in its file, for the places of its braces.
func (u use) syntax() (found *hclsyntax.Block) {
	in := u.file.Body.(*hclsyntax.Body)
	for in != u.Body {
		i, _ := slices.BinarySearchFunc(in.Blocks, u.TypeRange.End.Byte, func(b *hclsyntax.Block, offset int) int {
			return cmp.Compare(b.TypeRange.Start.Byte, offset)
		})
		found = in.Blocks[i-1]
		in = found.Body
	}
	return found
}

func insideBraces(b *hclsyntax.Block) hcl.Range {
	return hcl.Range{Start: b.OpenBraceRange.End, End: b.CloseBraceRange.Start}
}

// withItsLines widens a range to whole lines, if they hold nothing else.
func withItsLines(source []byte, place hcl.Range) hcl.Range {
	before := bytes.TrimRight(source[:place.Start.Byte], " \t")
	after := bytes.TrimLeft(source[place.End.Byte:], " \t")
	if bytes.HasSuffix(before, []byte("\n")) && bytes.HasPrefix(after, []byte("\n")) {
		place.Start.Byte, place.End.Byte = len(before), len(source)-len(after)+1
	}
	return place
}
