package sim

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// MaxFields is the limit of a kind.
	MaxFields   = 40
	longestName = 100
)

// Definition is a kind as a project or a level writes it: one that is like a built-in kind, or a prefab.
type Definition struct {
	Name, Help string

	// Like is the kind that it plays as. It is nil for a prefab, and may be for a built-in name.
	Like *Kind
	// Defaults replaces those of Like's properties by name, and such a property is no longer required.
	// Their ranges are left to the caller, as an entity's are.
	Defaults map[string]Value
	// Fields become further properties, which are only data for the game. See FieldType.
	Fields []Prop

	// Members makes a prefab. Their ids and links are left to the caller, as a level's are.
	Members []*Entity
	// FlipWithin may be nil. See the property of that name.
	FlipWithin *Vec
}

// Kind makes the kind.
func (d Definition) Kind() (*Kind, error) {
	if err := checkName(d.Name); err != nil {
		return nil, err
	}
	if builtIn := BuiltIn.Named(d.Name); builtIn != nil {
		if d.Members != nil || d.Like != nil && d.Like.Base() != builtIn {
			return nil, fmt.Errorf("%q is a built-in kind, and can only be given defaults, fields and a sprite", d.Name)
		}
		d.Name, d.Like = builtIn.Name, cmp.Or(d.Like, builtIn)
	}
	if d.Members != nil {
		return newPrefab(d)
	}
	if d.Like == nil || d.Like.IsPrefab() {
		return nil, fmt.Errorf("the kind %q needs `like` with a built-in kind, or `entities` to be a prefab", d.Name)
	}
	if d.FlipWithin != nil {
		return nil, errors.New("only a prefab has `flip_within`")
	}
	derived := *d.Like
	derived.Name, derived.base, derived.Props = d.Name, d.Like.Base(), slices.Clone(d.Like.Props)
	derived.Help = cmp.Or(d.Help, derived.Help)
	derived.Format = max(derived.Format, secondFormat)
	for _, key := range slices.Sorted(maps.Keys(d.Defaults)) {
		p := d.Like.Prop(key)
		if p == nil || p == At {
			return nil, fmt.Errorf("a %s has no %q to give a default", d.Like.Name, key)
		}
		derived.Props[d.Like.indexOf(p)] = variant(p, func(p *Prop) { p.Default, p.Required = d.Defaults[key], false })
	}
	for _, field := range d.Fields {
		if err := derived.addField(field); err != nil {
			return nil, err
		}
	}
	return &derived, nil
}

func (k *Kind) addField(field Prop) error {
	if err := checkName(field.Name); err != nil {
		return err
	}
	switch {
	case k.Takes(field.Name) || strings.HasPrefix(foldName(field.Name), MarkPrefix):
		return fmt.Errorf("a %s already has %q", k.Name, field.Name)
	case field.FieldType().Name == "":
		return fmt.Errorf("the field %q cannot be of that type", field.Name)
	case len(k.Fields()) == MaxFields:
		return fmt.Errorf("a kind has at most %d fields", MaxFields)
	}
	field.DataOnly, field.Required, field.base = true, false, nil
	k.Props = append(k.Props, &field)
	return nil
}

// Definition returns what the kind can be made from again, for the caller to change.
func (k *Kind) Definition() Definition {
	d := Definition{Name: k.Name}
	usualHelp := k.Base().Help
	if k.IsPrefab() {
		d.Members, d.FlipWithin, usualHelp = slices.Clone(k.prefab.members), k.prefab.flipWithin, prefabHelp
	} else {
		d.Like, d.Defaults = k.Base(), map[string]Value{}
		for i, p := range d.Like.Props {
			if k.Props[i] != p {
				d.Defaults[p.Name] = k.Props[i].Default
			}
		}
		for _, field := range k.Fields() {
			d.Fields = append(d.Fields, *field)
		}
	}
	if k.Help != usualHelp {
		d.Help = k.Help
	}
	return d
}

// Derive is short for a Definition that is like k.
func (k *Kind) Derive(name string, defaults map[string]Value, fields ...Prop) (*Kind, error) {
	return Definition{Name: name, Like: k, Defaults: defaults, Fields: fields}.Kind()
}

// checkName allows what a file can hold without quotes.
func checkName(name string) error {
	rest := strings.TrimLeftFunc(name, unicode.IsLetter)
	isOther := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && r != '_' && r != '-'
	}
	if rest == name || strings.ContainsFunc(rest, isOther) {
		return fmt.Errorf("%.100q is no name: start with a letter, and go on with letters, digits, _ or -", name)
	}
	if utf8.RuneCountInString(name) > longestName {
		return fmt.Errorf("a name is at most %d characters", longestName)
	}
	return nil
}

// Base is the built-in kind that k plays as. That is k itself for a built-in kind, and for a prefab.
func (k *Kind) Base() *Kind {
	if k.base != nil {
		return k.base
	}
	return k
}

// IsBuiltIn reports whether no project or level has defined the kind, or given it anything.
func (k *Kind) IsBuiltIn() bool { return k.base == nil && k.prefab == nil }

// Equal compares definitions by content. The kinds of a prefab's members go by their names.
func (k *Kind) Equal(o *Kind) bool {
	switch {
	case k == o:
		return true
	case o == nil || k.Name != o.Name || k.Help != o.Help || k.base != o.base:
		return false
	case k.prefab == nil || o.prefab == nil:
		return k.prefab == o.prefab && slices.EqualFunc(k.Props, o.Props, (*Prop).equal)
	}
	return (k.prefab.flipWithin == nil) == (o.prefab.flipWithin == nil) &&
		(k.prefab.flipWithin == nil || k.FlipArea() == o.FlipArea()) &&
		slices.EqualFunc(k.prefab.members, o.prefab.members, (*Entity).Equal)
}
