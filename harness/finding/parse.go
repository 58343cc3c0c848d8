package finding

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A mistake is something wrong on a line of a case file.
type mistake struct {
	line int
	text string
}

func mistakeAt(node *yaml.Node, format string, args ...any) *mistake {
	return &mistake{node.Line, fmt.Sprintf(format, args...)}
}

// parseCase reads the text of a case whose file is named after id.
func parseCase(text []byte, id string) (Finding, *mistake) {
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		return Finding{}, yamlMistake(err)
	}
	if len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode {
		return Finding{}, &mistake{1, "this is not a case: it should hold version, id, check and faults"}
	}
	root := document.Content[0]
	// The version comes first: a newer file may have fields that are unknown here.
	if slip := checkVersion(root); slip != nil {
		return Finding{}, slip
	}
	var file caseFile
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&file); err != nil {
		return Finding{}, yamlMistake(err)
	}
	f := file.Finding
	f.Status = cmp.Or(Status(strings.ToLower(strings.TrimSpace(string(f.Status)))), New)
	return f, cmp.Or(checkFields(f, id, root), checkFaults(f, root))
}

func checkVersion(root *yaml.Node) *mistake {
	node := field(root, "version")
	version, err := strconv.Atoi(node.Value)
	switch {
	case err != nil || version < 1:
		return mistakeAt(node, "this is not a case: it should have `version: %d`", caseVersion)
	case version > caseVersion:
		return mistakeAt(node, "the case has format version %d, and this tfchaos reads up to %d: upgrade tfchaos", version, caseVersion)
	}
	return nil
}

func checkFields(f Finding, id string, root *yaml.Node) *mistake {
	switch {
	case f.ID == "":
		return mistakeAt(field(root, "id"), "the case has no id")
	case f.ID != id:
		return mistakeAt(field(root, "id"), "a case is named after its id: rename the file to %s%s", f.ID, caseExtension)
	case f.Status == Known && strings.TrimSpace(f.Reason) == "":
		return mistakeAt(field(root, "status"), "a known case needs a reason: add `reason:` with a link or a few words")
	}
	return cmp.Or(
		oneOf(root, "check", f.Check, Checks()...),
		oneOf(root, "verdict", f.Verdict, Bug, Suspect),
		oneOf(root, "status", f.Status, New, Known, Fixed),
	)
}

func checkFaults(f Finding, root *yaml.Node) *mistake {
	return nil
}

func oneOf[T ~string](root *yaml.Node, name string, value T, allowed ...T) *mistake {
	if slices.Contains(allowed, value) {
		return nil
	}
	words := make([]string, len(allowed))
	for i, word := range allowed {
		words[i] = string(word)
	}
	return mistakeAt(field(root, name), "%s is %q: use one of %s", name, value, strings.Join(words, ", "))
}

// field returns the value of a mapping's key or, if it has none, the mapping:
// the place where the key belongs.
func field(mapping *yaml.Node, key string) *yaml.Node {
	for pair := range slices.Chunk(mapping.Content, 2) {
		if pair[0].Value == key {
			return pair[1]
		}
	}
	return mapping
}

var (
	yamlLine     = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)$`)
	unknownField = regexp.MustCompile(`^field (.*) not found in type .*`)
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
	return &mistake{line, wrongType.ReplaceAllString(text, "the value$2 is of the wrong type ($1) for this field")}
}
