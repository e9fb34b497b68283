package levels

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"retake/sim"
)

// maxKinds is the limit of the kinds that one file defines.
const maxKinds = 2000

var errTooManyKinds = errors.New("more than the limit of 2,000 kinds")

// validateKinds says why a file that defines those kinds could not be read.
func validateKinds(kinds []*sim.Kind) error {
	if len(kinds) > maxKinds {
		return errTooManyKinds
	}
	for _, kind := range kinds {
		if err := cmp.Or(validateDefinition(kind), validateMembers(kind)); err != nil {
			return fmt.Errorf("in the kind %q: %w", kind.Name, err)
		}
	}
	return nil
}

func validateDefinition(kind *sim.Kind) (err error) {
	help := kind.Help
	for _, p := range kind.Props {
		help += p.Help
		if !p.Required {
			err = cmp.Or(err, checkValue(p, p.Default))
		}
	}
	if !utf8.ValidString(help) {
		return errors.New("help must be valid Unicode text")
	}
	return err
}

// validateMembers returns a *Fault for the first of a prefab's members that is wrong.
func validateMembers(kind *sim.Kind) error {
	index := sim.Index{}
	for _, m := range kind.Members() {
		if err := ValidateEntity(m); err != nil {
			return err
		}
		if strings.Contains(m.ID, sim.MemberSeparator) || m.ID+sim.MemberSeparator == sim.Outside {
			return &Fault{m, "id", fmt.Errorf("a member's id cannot hold a slash, or be two dots, as %q does", m.ID)}
		}
		if index[m.ID] != nil {
			return &Fault{m, "id", fmt.Errorf("another member has the id %q", m.ID)}
		}
		index[m.ID] = m
	}
	for _, m := range kind.Members() {
		if err := validateReferences(m, index, kind.Members(), "the prefab"); err != nil {
			return err
		}
	}
	return nil
}
