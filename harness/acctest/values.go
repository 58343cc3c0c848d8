package acctest

import (
	"cmp"
	"encoding/json"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
	"github.com/zclconf/go-cty/cty/msgpack"

	"github.com/tfchaos/tfchaos/harness/internal/schema"
	"github.com/tfchaos/tfchaos/harness/internal/stage"
	"github.com/tfchaos/tfchaos/harness/internal/value"
)

// An object is a configuration or a state, with the type that its schema gives it.
type object struct {
	cty.Value
	ty cty.Type
}

// read decodes a value and notes its secrets. One that does not fit its schema
// comes back null: Terraform is about to fail the test for it.
func (w *witness) read(s *tfprotov6.Schema, encoded *tfprotov6.DynamicValue) object {
	null := object{cty.NullVal(cty.DynamicPseudoType), cty.DynamicPseudoType}
	if s == nil || isNull(encoded) {
		return null
	}
	typeJSON, err := json.Marshal(s.ValueType())
	ty, typeErr := ctyjson.UnmarshalType(typeJSON)
	if cmp.Or(err, typeErr) != nil {
		return null
	}
	decode, data := msgpack.Unmarshal, encoded.MsgPack
	if len(data) == 0 {
		decode, data = ctyjson.Unmarshal, encoded.JSON
	}
	decoded, err := decode(data, ty)
	if err != nil {
		return null
	}
	for _, secret := range sensitivity(s.Block).Secrets(decoded) {
		stage.NoteSecret(w.redactor, secret)
	}
	return object{decoded, ty}
}

// identify reads the values, and returns the first id among them.
func (w *witness) identify(s *tfprotov6.Schema, values ...*tfprotov6.DynamicValue) (id string) {
	for _, encoded := range values {
		if member := value.Member(w.read(s, encoded).Value, "id"); member.IsKnown() && !member.IsNull() && member.Type() == cty.String {
			id = cmp.Or(id, member.AsString())
		}
	}
	return id
}

// noteSettings notes the credentials in a provider's block that only their names give away.
func (w *witness) noteSettings(settings object) {
	value.EditNamed(settings.Value, func(name, text string) string {
		w.redactor.AddNamed(name, text)
		return text
	})
}

func isNull(encoded *tfprotov6.DynamicValue) bool {
	if encoded == nil {
		return true
	}
	null, err := encoded.IsNull()
	return null || err != nil
}

// sensitivity returns as much of a schema as tells its secrets.
func sensitivity(b *tfprotov6.SchemaBlock) schema.Block {
	block := schema.Block{}
	if b == nil {
		return block
	}
	for _, attribute := range b.Attributes {
		field := schema.Field{Sensitive: attribute.Sensitive || attribute.WriteOnly}
		if attribute.NestedType != nil {
			field.Nested = sensitivity(&tfprotov6.SchemaBlock{Attributes: attribute.NestedType.Attributes})
		}
		block[attribute.Name] = field
	}
	for _, nested := range b.BlockTypes {
		block[nested.TypeName] = schema.Field{Nested: sensitivity(nested.Block)}
	}
	return block
}

// keepResult saves the outcome of a call that made no request.
func (c *call) keepResult(state object) {
	if encoded, err := ctyjson.Marshal(cty.UnknownAsNull(state.Value), state.ty); err == nil && len(c.Exchanges) == 0 {
		c.Result = resultOf(encoded)
	}
}

// resultOf returns a call's result, as a cassette holds it, from its state as JSON.
func resultOf(state []byte) string { return `{"state":` + string(state) + `}` }
