package lint

import (
	"fmt"

	"github.com/tfchaos/tfchaos/harness/finding"
)

// A collision is a reserved name at the top level of a type's schema.
type collision struct {
	reservation
	in typeID
	// defined is the form that the provider gives the name.
	defined            form
	required, settable bool
}

func collisions(id typeID, schema block) []collision {
	var found []collision
	for _, r := range reservations(id.kind) {
		if _, ok := schema.Blocks[r.name]; ok {
			found = append(found, collision{reservation: r, in: id, defined: nestedBlock, settable: true})
		} else if a, ok := schema.Attributes[r.name]; ok {
			c := collision{r, id, argument, a.Required, a.Required || a.Optional}
			if c.settable || c.unreadable() {
				found = append(found, c)
			}
		}
	}
	if _, ok := schema.Blocks[dynamicBlock.name]; ok && id.kind != stateStore {
		found = append(found, collision{reservation: dynamicBlock, in: id, defined: nestedBlock, settable: true})
	}
	return found
}

// escapable reports whether an escape block can deliver the value.
func (c collision) escapable() bool { return c.in.kind != stateStore && c.reservation != dynamicBlock }

// unreadable reports whether the CLI refuses a plain reference to the name.
// That is the one way in which a name that users cannot set does harm.
func (c collision) unreadable() bool { return c.name == "count" && c.in.kind.referable() }

func (c collision) finding() finding.Finding {
	qualified := c.in.kind.qualified(c.in.name)
	f := finding.Finding{
		ID: finding.ID(finding.ReservedName, qualified, c.name), Check: finding.ReservedName, Verdict: finding.Bug, Status: finding.New,
		Resource: qualified, Type: c.in.name, Attribute: c.name, Faults: []finding.Injected{},
	}
	const reading = `A reference that ends in .count fails with "Invalid resource count attribute".`
	if !c.settable {
		f.Impact, f.Message = "Users cannot read this attribute in the usual way", reading
		f.Remedy = `rename it in the provider. Until then, read it with lookup(ADDRESS, "count").`
		return f
	}
	f.Impact = fmt.Sprintf("The provider never gets this %s: the name is reserved in %s blocks", c.defined, c.in.kind)
	f.Message = "The CLI " + c.effect + "."
	switch {
	case c.defined != c.form:
		f.Impact = fmt.Sprintf("The provider never gets this %s from a .tf.json file: the name is reserved in %s blocks", c.defined, c.in.kind)
		f.Message = fmt.Sprintf("In a .tf file it arrives, but JSON cannot tell it from the CLI's own %s of that name.\n%s", c.form, f.Message)
	case c.refusal != "":
		f.Message += fmt.Sprintf("\nIt stops with %q.", c.refusal)
	case c.required:
		f.Message += "\nIf it gets past that, it stops with \"Missing required argument\", though the argument is there."
	}
	if c.unreadable() {
		f.Message += "\n" + reading
	}
	f.Remedy = c.remedy(c.example())
	return f
}

// remedy gives the ways out, with the text that passes the value in an escape block.
func (c collision) remedy(escaped string) string {
	if !c.escapable() {
		return "rename it in the provider. No _ { } block can deliver it."
	}
	return "rename it in the provider, or pass it in a _ { } block:\n" + escaped
}

func (c collision) example() string {
	if c.defined != c.form {
		return fmt.Sprintf(`"_": { %q: ... }`, c.name)
	}
	if c.defined == nestedBlock {
		return fmt.Sprintf("_ {\n  %s { ... }\n}", c.name)
	}
	return fmt.Sprintf("_ {\n  %s = ...\n}", c.name)
}
