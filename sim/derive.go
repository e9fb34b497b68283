package sim

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// derivedFormat is the level format that introduced derived kinds.
const derivedFormat = 2

// Derive returns a kind that plays exactly as k does. Defaults replaces those of k's properties by name, and
// such a property is no longer required. Fields become further properties, which are only data for the game.
// The values' ranges are left to the caller, as an entity's are.
func (k *Kind) Derive(name string, defaults map[string]Value, fields ...Prop) (*Kind, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	derived := *k
	derived.Name, derived.base, derived.Props = name, k.Base(), slices.Clone(k.Props)
	derived.Format = max(k.Format, derivedFormat)
	for _, key := range slices.Sorted(maps.Keys(defaults)) {
		p := k.Prop(key)
		if p == nil || p == At {
			return nil, fmt.Errorf("a %s has no %q to give a default", k.Name, key)
		}
		changed := *p
		changed.Default, changed.Required, changed.base = defaults[key], false, p.original()
		derived.Props[k.indexOf(p)] = &changed
	}
	for _, field := range fields {
		if err := checkName(field.Name); err != nil {
			return nil, err
		}
		isSame := func(key string) bool { return strings.EqualFold(key, field.Name) }
		if slices.ContainsFunc(derived.Keys(), isSame) {
			return nil, fmt.Errorf("a %s already has %q", name, field.Name)
		}
		if field.Type == PointProp || field.Type == SizeProp || field.Type == LinksProp {
			return nil, fmt.Errorf("the field %q cannot be an entity's place, size or switches", field.Name)
		}
		field.DataOnly, field.base = true, nil
		derived.Props = append(derived.Props, &field)
	}
	return &derived, nil
}

// checkName allows what a file can hold without quotes.
func checkName(name string) error {
	rest := strings.TrimLeftFunc(name, unicode.IsLetter)
	isOther := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' }
	if rest == name || strings.ContainsFunc(rest, isOther) {
		return fmt.Errorf("%q is no name: start with a letter, and go on with letters, digits, _ or -", name)
	}
	return nil
}

// Base is the built-in kind that k plays as: k itself, unless it came from Derive.
func (k *Kind) Base() *Kind {
	if k.base != nil {
		return k.base
	}
	return k
}

// original is the property that p gives another default, or else p.
func (p *Prop) original() *Prop {
	if p.base != nil {
		return p.base
	}
	return p
}
