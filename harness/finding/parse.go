package finding

import (
	"bytes"
	"cmp"
	"fmt"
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

// parseCase reads the text of a case whose file has that name.
func parseCase(text []byte, name string) (Finding, *mistake) {
	root, slip := parseYAML(text)
	if slip != nil {
		return Finding{}, slip
	}
	if root == nil || root.Kind != yaml.MappingNode {
		return Finding{}, &mistake{1, "this is not a case: it should hold version, id, check and faults"}
	}
	// The version comes first: a newer file may have fields that are unknown here.
	if slip := checkVersion(root); slip != nil {
		return Finding{}, slip
	}
	var file struct {
		Version string `yaml:"version"`
		Finding `yaml:",inline"`
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&file); err != nil {
		return Finding{}, yamlMistake(err)
	}
	f := file.Finding
	f.Check, f.Verdict, f.Status = word(f.Check), word(f.Verdict), cmp.Or(word(f.Status), New)
	if id := strings.TrimSuffix(name, caseExtension); strings.EqualFold(f.ID, id) {
		f.ID = id
	}
	slip = cmp.Or(checkFields(f, name, root), readFaults(&f, root))
	return f, slip
}

// word forgives the letter case and the spaces of a word from a fixed list.
func word[T ~string](typed T) T { return T(strings.ToLower(strings.TrimSpace(string(typed)))) }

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

func checkFields(f Finding, name string, root *yaml.Node) *mistake {
	switch {
	case f.ID == "":
		return mistakeAt(field(root, "id"), "the case has no id")
	case f.ID+caseExtension != name:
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

func readFaults(f *Finding, root *yaml.Node) *mistake {
	// A file that was cut short must not pass for a case that needs no fault.
	list := field(root, "faults")
	if list.Kind != yaml.SequenceNode {
		return mistakeAt(list, "the case has no faults: list them, or write `faults: []` if it needs none")
	}
	for i, item := range list.Content {
		// The decoder drops an empty item.
		if item.ShortTag() == "!!null" {
			return mistakeAt(item, "this fault is empty")
		}
		if slip := readFault(&f.Faults[i], item); slip != nil {
			return slip
		}
	}
	if f.Blame == nil {
		return nil
	}
	return readFault(f.Blame, field(root, "blame"))
}

func readFault(i *Injected, node *yaml.Node) *mistake {
	i.Kind, i.Action, i.Fairness = word(i.Kind), word(i.Action), word(i.Fairness)
	if err := i.Validate(); err != nil {
		return mistakeAt(node, "%v", err)
	}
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
