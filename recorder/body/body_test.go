package body_test

import (
	"encoding/json"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"pgregory.net/rapid"

	"github.com/tfchaos/tfchaos/recorder/body"
)

const formType = "application/x-www-form-urlencoded"

func parse(g Gomega, contentType, text string) *body.Node {
	root, err := body.Parse(contentType, []byte(text))
	g.Expect(err).NotTo(HaveOccurred())
	return root
}

func TestEditsLeaveOtherBytesAlone(t *testing.T) {
	set := func(n *body.Node) { n.SetText("<x y>") }
	remove := func(n *body.Node) { n.Remove() }
	swap := func(n *body.Node) { n.Content().Reorder([]int{1, 0}) }
	add := func(n *body.Node) { n.Append("new", body.NewList(body.NewString("v"))) }
	for _, c := range []struct {
		name, contentType, before, path string
		edit                            func(*body.Node)
		after                           string
	}{
		{"JSON text", "", ` {"a" : 1.0, "b":"\u00e9"}` + "\n", "$.a", set, ` {"a" : "<x y>", "b":"\u00e9"}` + "\n"},
		{"JSON first member", "", `{ "a":1, "b":2 }`, "$.a", remove, `{ "b":2 }`},
		{"JSON last member", "", `{ "a":1, "b":2 }`, "$.b", remove, `{ "a":1 }`},
		{"JSON every item", "", `[1, 2, 3]`, "$[*]", remove, `[]`},
		{"JSON order", "", `{"a":[1, 2]}`, "$.a", swap, `{"a":[2, 1]}`},
		{"JSON new member", "", `{"a":1 }`, "$", add, `{"a":1,"new":["v"] }`},
		{"JSON in a string", "", `{"p":"{\"a\": [1, 2]}"}`, "$.p.a", swap, `{"p":"{\"a\": [2, 1]}"}`},
		{"URL-encoded JSON", "", `<r><p>%5B1%2C%202%5D</p></r>`, "$.p", swap, `<r><p>%5B2%2C%201%5D</p></r>`},
		{"XML text", "text/html", `<?xml version="1.0"?><r x='1'><!--c--><a/> <b>&#65;</b></r>`, "$.a", set,
			`<?xml version="1.0"?><r x='1'><!--c--><a>&lt;x y&gt;</a> <b>&#65;</b></r>`},
		{"XML attribute", "", `<r><a k="1"/></r>`, "$.a.@k", set, `<r><a k="&lt;x y&gt;"></a></r>`},
		{"XML wrapper", "", `<r><l><member>1</member> <member>2</member></l></r>`, "$.l", swap, `<r><l><member>2</member> <member>1</member></l></r>`},
		{"XML run", "", `<r><n/><a>1</a><a>2</a></r>`, "$.a", swap, `<r><n/><a>2</a><a>1</a></r>`},
		{"XML run of one", "", `<r><a><b>1</b><c/></a></r>`, "$.a[*].b", remove, `<r><a><c/></a></r>`},
		{"XML new member", "", `<r><a/></r>`, "$.a", add, `<r><a><new><member>v</member></new></a></r>`},
		{"form text", formType, `a.1=%41&b=2&c`, "$.b", set, `a.1=%41&b=%3Cx+y%3E&c`},
		{"form run", formType, `a=1&a=2&b=3`, "$.a[*]", remove, `b=3`},
		{"JSON indent", "", `{"a":[1,2],"b":{}}`, "$", func(n *body.Node) { n.Indent(" ") }, "{\n \"a\": [\n  1,\n  2\n ],\n \"b\": {}\n}"},
		{"XML compact", "", "<r>\n<a>1</a>\n<a> </a>\n</r>", "$", func(n *body.Node) { n.Indent("") }, "<r><a>1</a><a> </a></r>"},
		{"escapes", "", `["a/é"]`, "$[0]", (*body.Node).Escape, `["a\/\u00e9"]`},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := NewWithT(t)
			original := parse(g, c.contentType, c.before)
			root := original.Clone()
			path, err := body.ParsePath(c.path)
			g.Expect(err).NotTo(HaveOccurred())
			for _, node := range root.Find(path) {
				c.edit(node)
			}
			g.Expect(string(root.Bytes())).To(Equal(c.after))
			g.Expect(string(original.Bytes())).To(Equal(c.before))
		})
	}
}

func TestParseRefuses(t *testing.T) {
	g := NewWithT(t)
	for text, want := range map[string]error{
		"": body.ErrOpaque, "plain": body.ErrOpaque, `{"a":`: body.ErrOpaque, "<a><b></a>": body.ErrOpaque,
		"<a/><b/>": body.ErrOpaque, "<html></html>": body.ErrOpaque,
		strings.Repeat("[", 300) + strings.Repeat("]", 300): body.ErrTooDeep,
		strings.Repeat("<a>", 300):                          body.ErrTooDeep,
	} {
		g.Expect(body.Parse("text/plain", []byte(text))).Error().To(MatchError(want), text)
	}
	g.Expect(body.Parse("application/octet-stream", []byte("{}"))).Error().To(MatchError(body.ErrOpaque))
}

func TestParsePathRefuses(t *testing.T) {
	g := NewWithT(t)
	for _, text := range []string{"", "a.b", "$.", "$a", "$[", "$[-1]", "$[x]", `$["a]`, "$.a b"} {
		g.Expect(body.ParsePath(text)).Error().To(MatchError(ContainSubstring("is not a path")), text)
	}
}

func TestCanonicalIgnoresLayout(t *testing.T) {
	g := NewWithT(t)
	a := parse(g, "", `{"b":"{\"y\":\"1\", \"x\":\"2\"}","a":["1"]}`)
	b := parse(g, "", `<r><a><item>1</item></a><b><x>2</x><y>1</y></b></r>`)
	g.Expect(a.Canonical()).To(Equal(b.Canonical()))
}

func jsonText(depth int) *rapid.Generator[string] {
	return rapid.Custom(func(t *rapid.T) string {
		quoted := rapid.Map(rapid.String(), func(s string) string { return body.NewString(s).String() })
		shape := rapid.IntRange(0, min(depth, 1)*3+1).Draw(t, "shape")
		switch shape {
		case 0:
			return quoted.Draw(t, "string")
		case 1:
			return rapid.SampledFrom([]string{"null", "true", "false", "-1.50e3"}).Draw(t, "literal")
		}
		parts := rapid.SliceOfN(jsonText(depth-1), 0, 3).Draw(t, "parts")
		switch shape {
		case 2:
			return "[ " + strings.Join(parts, " ,") + "]"
		case 3:
			return body.NewString("[" + strings.Join(parts, ",") + "]").String()
		}
		for i := range parts {
			parts[i] = quoted.Draw(t, "key") + ": " + parts[i]
		}
		return "{" + strings.Join(parts, ",\n") + " }"
	})
}

func TestEveryNodeCanBeFoundAndEdited(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := NewWithT(t)
		text := jsonText(3).Draw(t, "body")
		root := parse(g, "application/json", text)
		var nodes []*body.Node
		for path, node := range root.Walk() {
			g.Expect(body.ParsePath(path.String())).To(Equal(path))
			g.Expect(root.Find(path)).To(ContainElement(BeIdenticalTo(node)))
			nodes = append(nodes, node)
		}
		node := rapid.SampledFrom(nodes).Draw(t, "node")
		rapid.SampledFrom([]func(){
			func() { node.Remove() }, func() { node.SetText("\x00\"") }, func() { node.Append("k", root) },
			func() { node.Indent("\t") }, node.Escape,
		}).Draw(t, "edit")()
		g.Expect(json.Valid(root.Bytes())).To(BeTrue())
		g.Expect(parse(g, "application/json", string(root.Bytes())).Canonical()).To(Equal(root.Canonical()))
	})
}

func BenchmarkParseAndWrite(b *testing.B) {
	for name, text := range map[string]string{
		"JSON": `[` + strings.Repeat(`{"id":"abc","tags":["x","y"],"size":3},`, 50) + `{}]`,
		"XML":  `<r>` + strings.Repeat(`<item><id>abc</id><size>3</size></item>`, 50) + `</r>`,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				root, err := body.Parse("", []byte(text))
				if err != nil {
					b.Fatal(err)
				}
				root.Children()[0].Remove()
				root.Bytes()
			}
		})
	}
}
