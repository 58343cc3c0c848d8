package cassette

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

const binaryTag = "!!binary"

// textNode picks the most readable notation that no editor or formatter alters.
func textNode(text string) *yaml.Node {
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return binaryNode(text)
	}
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
	switch {
	case fragile(text):
		node.Style = yaml.DoubleQuotedStyle
	case strings.Contains(text, "\n"):
		node.Style = yaml.LiteralStyle
	case text == "" || notLetter(rune(text[0])) || isOldBoolean(text):
		node.Style = yaml.SingleQuotedStyle
	}
	return node
}

// fragile reports whether text has blanks or breaks that an editor would tidy away.
func fragile(text string) bool {
	return strings.TrimSpace(text) != strings.TrimSuffix(text, "\n") || text == "\n" || strings.Contains(text, " \n") ||
		strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) })
}

// isOldBoolean reports whether a formatter that speaks YAML 1.1 would rewrite the word.
func isOldBoolean(word string) bool {
	return slices.ContainsFunc([]string{"y", "n", "yes", "no", "on", "off"}, func(old string) bool { return strings.EqualFold(old, word) })
}

func binaryNode(data string) *yaml.Node {
	const bytesPerLine = 57
	var lines []byte
	for line := range slices.Chunk([]byte(data), bytesPerLine) {
		lines = append(base64.StdEncoding.AppendEncode(lines, line), '\n')
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: binaryTag, Style: yaml.LiteralStyle, Value: string(lines)}
}

func nodeText(node *yaml.Node) (string, *mistake) {
	if wrong := expectKind(node, yaml.ScalarNode, "text"); wrong != nil || node.Tag != binaryTag {
		return node.Value, wrong
	}
	data, err := base64.StdEncoding.DecodeString(strings.ReplaceAll(node.Value, " ", ""))
	if err != nil {
		return "", mistakeAt(node, "this binary value is not valid base64")
	}
	return string(data), nil
}

type yamlText[T ~string] struct{ text *T }

func textOf(text *string) binding { return yamlText[string]{text} }

func (t yamlText[T]) encode() *yaml.Node { return textNode(string(*t.text)) }

func (t yamlText[T]) decode(node *yaml.Node) *mistake {
	text, wrong := nodeText(node)
	*t.text = T(text)
	return wrong
}

// A yamlBody has lines of its own, even when it is a single one.
type yamlBody struct{ data *[]byte }

func (b yamlBody) encode() *yaml.Node {
	node := textNode(string(*b.data))
	if node.Style != yaml.DoubleQuotedStyle {
		node.Style = yaml.LiteralStyle
	}
	return node
}

func (b yamlBody) decode(node *yaml.Node) *mistake {
	text, wrong := nodeText(node)
	if len(text) > MaxBodyBytes {
		return &mistake{node.Line, overLimit("this body", MaxBodyBytes)}
	}
	if text != "" {
		*b.data = []byte(text)
	}
	return wrong
}

type yamlInteger struct{ number *int }

func (i yamlInteger) encode() *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.Itoa(*i.number)}
}

func (i yamlInteger) decode(node *yaml.Node) *mistake {
	number, err := strconv.Atoi(node.Value)
	if err != nil || node.Kind != yaml.ScalarNode {
		return mistakeAt(node, "expected a whole number here")
	}
	*i.number = number
	return nil
}

type yamlTime struct{ moment *time.Time }

func (t yamlTime) encode() *yaml.Node {
	if t.moment.IsZero() {
		return textNode("")
	}
	return textNode(t.moment.Format(time.RFC3339Nano))
}

func (t yamlTime) decode(node *yaml.Node) *mistake {
	// YAML allows a space before the time of day, and some tools write one.
	if t.moment.UnmarshalText([]byte(strings.Replace(node.Value, " ", "T", 1))) != nil {
		return mistakeAt(node, "expected a time such as 2006-01-02T15:04:05Z here")
	}
	return nil
}
