package fault

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

var actions = []cassette.Action{cassette.Plan, cassette.Create, cassette.Read, cassette.Update, cassette.Delete, cassette.Import, cassette.Lookup}

// Validate says what is wrong with a fault that was written by hand.
func (f Fault) Validate() error {
	if err := validKind(f.Kind); err != nil {
		return err
	}
	if err := cmp.Or(oneOf("fairness", f.Fairness, degrees), f.validAddress(), f.validChange()); err != nil {
		return fmt.Errorf("%s fault: %w", f.Kind, err)
	}
	return nil
}

func validKind(kind Kind) error {
	parsed, err := ParseKind(string(kind))
	if err == nil && parsed != kind {
		return fmt.Errorf("write the kind %q as %q", kind, parsed)
	}
	return err
}

func (f Fault) validAddress() error {
	switch {
	case f.Resource == "":
		return errors.New("it needs a resource")
	case f.Phase == "":
		return errors.New("it needs a phase")
	case f.Kind == LateValue && f.Path == "":
		return errors.New("it needs the path of an attribute")
	case f.Kind != LateValue && f.Request == "":
		return errors.New("it needs a request")
	case f.Once < 0 || f.From < 0:
		return errors.New("once and from count from 1")
	case f.Once > 0 && f.From > 0:
		return errors.New("it cannot have both once and from")
	case f.Action != "":
		return oneOf("provider action", f.Action, actions)
	}
	return nil
}

func (f Fault) validChange() error {
	family := familyOf(f.Kind)
	if f.Variant != "" || len(family.variants) > 0 {
		if err := oneOf("variant of it", f.Variant, family.variants); err != nil {
			return err
		}
	}
	if family.edit != nil || f.Kind == Paginate {
		if _, err := body.ParsePath(f.Path); err != nil {
			return err
		}
	} else if family.answer != nil && f.Lasting() {
		return errors.New("it needs once: the number of the answer to replace")
	}
	if _, err := body.ParseJSON(f.Value); f.Value != "" && err != nil {
		return fmt.Errorf("its value %s is not JSON", clip(f.Value))
	}
	switch {
	case f.addsMembers() && (len(f.Names) == 0 || f.Value == ""):
		return errors.New("it needs names and a value")
	case slices.Contains(f.Names, ""):
		return errors.New("one of its names is empty")
	case f.Kind == Reorder && f.Variant != reverse && len(f.Order) < 2:
		return errors.New("it needs an order, such as [1, 0]")
	case !slices.Equal(slices.Sorted(slices.Values(f.Order)), inOrder(len(f.Order))):
		return fmt.Errorf("its order must have each index from 0 to %d once", len(f.Order)-1)
	}
	return nil
}
