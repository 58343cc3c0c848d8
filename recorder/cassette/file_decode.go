package cassette

import (
	"bytes"
	"cmp"
	"runtime"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/sync/errgroup"
)

func decodeFile(text []byte) (*Cassette, *mistake) {
	head, batches := splitCalls(text)
	c, wrong := decodeHead(head)
	if wrong != nil || len(batches) == 0 {
		return c, wrong
	}
	c.Calls, wrong = decodeBatches(batches)
	return c, wrong
}

// A batch is some whole items of the list of calls.
type batch struct {
	text        []byte
	linesBefore int
}

// splitCalls cuts the list of calls into batches, and leaves blank lines in its
// place. YAML is slow to parse and its tree is large; batches can be parsed in
// parallel and dropped. A list in another layout, such as JSON's, stays in the head.
func splitCalls(text []byte) (head []byte, batches []batch) {
	const batchBytes = 64 << 10
	var item []byte // how each item's first line starts
	inList, start, at, lines := false, 0, 0, 0
	for line := range bytes.Lines(text) {
		content := bytes.TrimLeft(line, " ")
		if inList && item == nil && bytes.HasPrefix(content, []byte("- ")) {
			item = line[:len(line)-len(content)+len("- ")]
		}
		startsItem := inList && item != nil && bytes.HasPrefix(line, item)
		blank := len(content) == 0 || content[0] == '\n' || content[0] == '#'
		switch {
		case startsItem && (batches == nil || at-start > batchBytes):
			batches, start = append(batches, batch{linesBefore: lines}), at
		case !startsItem && !blank && (item == nil || startsKey(line)):
			inList = item == nil && string(bytes.TrimSpace(line)) == callsKey+":" && line[0] != ' '
		}
		at, lines = at+len(line), lines+1
		if inList && batches != nil {
			batches[len(batches)-1].text = text[start:at]
			line = []byte("\n")
		}
		head = append(head, line...)
	}
	return head, batches
}

func startsKey(line []byte) bool {
	return line[0] == '"' || line[0] == '\'' || !notLetter(rune(line[0]))
}

func decodeHead(text []byte) (*Cassette, *mistake) {
	root, wrong := parseYAML(text)
	if wrong != nil {
		return nil, wrong
	}
	if wrong := checkVersion(root); wrong != nil {
		return nil, wrong
	}
	c, end := &Cassette{}, ""
	schema := append(headSchema(c), optional(callsKey, listOf(&c.Calls, callSchema)), optional(endKey, textOf(&end)))
	if wrong := schema.decode(root); wrong != nil {
		return nil, wrong
	}
	if !strings.EqualFold(end, "true") {
		lastLine := lineAt(text, len(text)-1)
		return nil, &mistake{lastLine, `the cassette is cut short: "end: true" is missing; restore it or record it again`}
	}
	return c, nil
}

// checkVersion comes before all else, since a newer format may have any keys.
func checkVersion(root *yaml.Node) *mistake {
	for pair := range slices.Chunk(root.Content, 2) {
		if root.Kind != yaml.MappingNode || pair[0].Value != "version" {
			continue
		}
		var version int
		switch wrong := (yamlInteger{&version}).decode(pair[1]); {
		case wrong != nil:
			return wrong
		case version > formatVersion:
			return mistakeAt(pair[1], "the cassette has format version %d, newer than the version %d that this tfchaos reads; upgrade tfchaos", version, formatVersion)
		case version < formatVersion:
			return mistakeAt(pair[1], "there is no format version %d", version)
		}
		return nil
	}
	return &mistake{1, `this is not a tfchaos cassette: it has no "version"`}
}

func decodeBatches(batches []batch) ([]Call, *mistake) {
	calls, mistakes := make([][]Call, len(batches)), make([]*mistake, len(batches))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, b := range batches {
		group.Go(func() error {
			calls[i], mistakes[i] = b.decode()
			return nil
		})
	}
	_ = group.Wait() // Mistakes are kept by batch, so that the first in the file is the one reported.
	return slices.Concat(calls...), cmp.Or(mistakes...)
}

func (b batch) decode() (calls []Call, wrong *mistake) {
	root, wrong := parseYAML(b.text)
	if wrong == nil {
		wrong = listOf(&calls, callSchema).decode(root)
	}
	if wrong != nil {
		wrong.line += b.linesBefore
	}
	return calls, wrong
}
