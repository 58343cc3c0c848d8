package cassette

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"sort"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

func parseYAML(text []byte) (*yaml.Node, *mistake) {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	var document, second yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return nil, &mistake{1, "the cassette is empty; restore it or record it again"}
	} else if err != nil {
		return nil, syntaxMistake(text, err)
	}
	if err := decoder.Decode(&second); err == nil {
		return nil, mistakeAt(&second, "a cassette is one YAML document, and another starts here")
	} else if !errors.Is(err, io.EOF) {
		return nil, syntaxMistake(text, err)
	}
	return document.Content[0], nil
}

var (
	errorWithLine = regexp.MustCompile(`^yaml: line (\d+): (.*)`)
	unknownAnchor = regexp.MustCompile(`unknown anchor '(.*)'`)
)

// syntaxMistake also finds the line for the errors in which the parser gives none.
func syntaxMistake(text []byte, err error) *mistake {
	if match := unknownAnchor.FindStringSubmatch(err.Error()); match != nil {
		return &mistake{lineAt(text, bytes.Index(text, []byte("*"+match[1]))), noAliases}
	}
	line, problem := lineAt(text, firstUnreadable(text)), strings.TrimPrefix(err.Error(), "yaml: ")
	if match := errorWithLine.FindStringSubmatch(err.Error()); match != nil {
		line, _ = strconv.Atoi(match[1])
		problem = match[2]
	}
	if problem == "did not find expected key" || problem == "did not find expected '-' indicator" {
		line = max(line, firstFailingLine(text, err))
	}
	return &mistake{line, "invalid YAML: " + problem}
}

// firstFailingLine is for a line that is wrongly indented, where the parser
// names the start of the enclosing block. In a very long text it gives up.
func firstFailingLine(text []byte, failure error) int {
	const longest = 1 << 20
	if len(text) > longest {
		return 0
	}
	return lineAt(text, sort.Search(len(text), func(length int) bool {
		restOfLine, _, _ := bytes.Cut(text[length:], []byte("\n"))
		err := yaml.Unmarshal(text[:length+len(restOfLine)], new(yaml.Node))
		return err != nil && err.Error() == failure.Error()
	}))
}

func firstUnreadable(text []byte) int {
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRune(text[at:])
		if r == utf8.RuneError && size == 1 || unicode.IsControl(r) && !unicode.IsSpace(r) {
			return at
		}
		at += size
	}
	return 0
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:max(offset, 0)], []byte("\n")) }
