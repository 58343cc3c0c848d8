package finding

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// encodable returns the case as a tree that the YAML library can write and
// read back. Left to itself, it spoils text of several lines that starts with
// white space; in flow style it quotes all such text, so that is the start.
func encodable(file caseFile) (*yaml.Node, error) {
	var tree yaml.Node
	if err := tree.Encode(struct {
		Case caseFile `yaml:"case,flow"`
	}{file}); err != nil {
		return nil, err
	}
	root := field(&tree, "case")
	restyle(root)
	// Other tools would take some ids for numbers.
	field(root, "id").Style = yaml.DoubleQuotedStyle
	return root, nil
}

var fitsABlock = regexp.MustCompile(`^[\pL\pN\pP\pS][\pL\pN\pP\pS \t]*\n[\pL\pN\pP\pS \t\n]*$`)

// restyle makes a tree in flow style pleasant to read.
func restyle(node *yaml.Node) {
	switch {
	case node.Kind == yaml.SequenceNode && len(node.Content) > 0 && node.Content[0].ShortTag() == "!!int":
		return
	case fitsABlock.MatchString(node.Value):
		node.Style = yaml.LiteralStyle
	case node.Style != yaml.DoubleQuotedStyle:
		node.Style = 0
	}
	for _, child := range node.Content {
		restyle(child)
	}
}

// parseYAML returns the root of the text's only document, or nil if it has none.
func parseYAML(text []byte) (*yaml.Node, *mistake) {
	roots, err := documents(text)
	switch {
	case err != nil:
		return nil, &mistake{breakingLine(text, err), yamlMistake(err).text}
	case len(roots) > 1:
		return nil, mistakeAt(roots[1], "a file holds one case: remove the --- above this line")
	case len(roots) == 0:
		return nil, nil
	}
	return roots[0], nil
}

func documents(text []byte) ([]*yaml.Node, error) {
	var roots []*yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return roots, nil
		} else if err != nil {
			return nil, err
		}
		if root := document.Content[0]; root.ShortTag() != "!!null" {
			roots = append(roots, root)
		}
	}
}

// breakingLine finds the first line by which the text has that syntax error.
// The library names the start of the enclosing block, or no line at all.
func breakingLine(text []byte, syntax error) int {
	lines := slices.Collect(bytes.Lines(text))
	return sort.Search(len(lines), func(n int) bool {
		_, err := documents(bytes.Join(lines[:n], nil))
		return err != nil && err.Error() == syntax.Error()
	})
}

var (
	yamlLine     = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)$`)
	unknownField = regexp.MustCompile(`^field (.*) not found in type .*`)
	notUTF8      = regexp.MustCompile(`^(invalid|incomplete).* (UTF-8|Unicode).*`)
	wrongType    = regexp.MustCompile(`^cannot unmarshal !!(\w+)( .*)? into .*`)
)

// yamlMistake takes the line out of the YAML library's message, and the names
// of Go types, which mean nothing to whoever edits a case.
func yamlMistake(err error) *mistake {
	message := err.Error()
	if typeErr, ok := errors.AsType[*yaml.TypeError](err); ok {
		message = typeErr.Errors[0]
	}
	parts := yamlLine.FindStringSubmatch(message)
	line, err := strconv.Atoi(parts[1])
	if err != nil {
		line = 1 // the library leaves out the first line's number
	}
	text := unknownField.ReplaceAllString(parts[2], `unknown field "$1"`)
	text = notUTF8.ReplaceAllString(text, "the text is not UTF-8: save the file in that encoding")
	text = strings.Replace(text, "found character that cannot start any token", "YAML allows no tab, backtick, @ or % here", 1)
	return &mistake{line, wrongType.ReplaceAllString(text, "the value$2 is of the wrong type ($1) for this field")}
}
