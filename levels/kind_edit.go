package levels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"retake/sim"
)

// KindEdit is a change to one kind. Given the kind as it is defined, or nil, it returns the
// new version, or nil to remove it, and what that means for entities. See Edit, and project.Project.Edit.
type KindEdit struct {
	// Name is the kind's, before the edit.
	Name   string
	change func(old *sim.Kind, all sim.Catalog) (*sim.Kind, Rewording, error)
}

// Edit changes a kind of the level's own, and the entities with it. The level may be a project's definitions.
func Edit(level *sim.Level, edit KindEdit) (*sim.Level, Rewording, error) {
	kind, w, err := edit.change(sim.KindNamed(level.OwnKinds, edit.Name), level.Kinds)
	if err != nil {
		return nil, w, err
	}
	w.Kind = edit.Name
	edited, err := w.apply(level, kind)
	return edited, w, err
}

// SetKind adds a kind, or replaces the one of its name. The values of fields, and
// the overrides of and links to members, that the new version lacks are dropped.
func SetKind(kind *sim.Kind) KindEdit {
	return KindEdit{kind.Name, func(old *sim.Kind, _ sim.Catalog) (*sim.Kind, Rewording, error) {
		return kind, lost(old, kind), nil
	}}
}

// lost lists the fields and members that a kind no longer has.
func lost(old, kind *sim.Kind) Rewording {
	w := Rewording{Fields: map[string]string{}, Members: map[string]string{}}
	if old == nil {
		return w
	}
	for _, field := range old.Fields() {
		if !kind.Takes(field.Name) {
			w.Fields[field.Name] = ""
		}
	}
	for _, m := range old.Members() {
		if kind.Member(m.ID) == nil {
			w.Members[m.ID] = ""
		}
	}
	return w
}

// RemoveKind removes a definition. Entities of a built-in kind go back to that, and lose its fields.
func RemoveKind(name string) KindEdit {
	return KindEdit{name, func(old *sim.Kind, _ sim.Catalog) (*sim.Kind, Rewording, error) {
		if builtIn := sim.BuiltIn.Named(name); builtIn != nil {
			return nil, lost(old, builtIn), nil
		}
		return nil, Rewording{}, nil
	}}
}

// redefinition makes an edit of the definition of a kind that must be there.
func redefinition(name string, change func(*sim.Definition, sim.Catalog) (Rewording, error)) KindEdit {
	return KindEdit{name, func(old *sim.Kind, all sim.Catalog) (*sim.Kind, Rewording, error) {
		if old == nil {
			return nil, Rewording{}, errNotDefined(name)
		}
		d := old.Definition()
		w, err := change(&d, all)
		if err != nil {
			return nil, w, err
		}
		kind, err := d.Kind()
		return kind, w, err
	}}
}

// RenameKind gives a kind another name.
func RenameKind(from, to string) KindEdit {
	return redefinition(from, func(d *sim.Definition, all sim.Catalog) (w Rewording, err error) {
		if sim.BuiltIn.Named(from) != nil {
			return w, fmt.Errorf("%q is a built-in kind, and keeps its name", from)
		}
		if all.Named(to) != nil && !strings.EqualFold(from, to) {
			return w, fmt.Errorf("there is a kind named %q already", to)
		}
		d.Name = to
		return Rewording{NewName: to}, nil
	})
}

// RenameField gives a kind's field another name, or removes it and its values where that is empty.
func RenameField(kind, from, to string) KindEdit {
	return redefinition(kind, func(d *sim.Definition, _ sim.Catalog) (w Rewording, err error) {
		switch i := slices.IndexFunc(d.Fields, func(p sim.Prop) bool { return p.Name == from }); {
		case i < 0:
			return w, fmt.Errorf("a %s has no field %q", kind, from)
		case to == "":
			d.Fields = slices.Delete(d.Fields, i, i+1)
		default:
			d.Fields[i].Name = to
		}
		return Rewording{Fields: map[string]string{from: to}}, nil
	})
}

// RenameMember gives a prefab's member another id. See Rewording.Renames for the recorded tracks.
func RenameMember(prefab, from, to string) KindEdit {
	return redefinition(prefab, func(d *sim.Definition, _ sim.Catalog) (w Rewording, err error) {
		members := &sim.Level{Entities: d.Members}
		if members.Find(from) == nil {
			return w, fmt.Errorf("the prefab %q has no member %q", prefab, from)
		}
		d.Members = members.Renamed(from, to).Entities
		return Rewording{Members: map[string]string{from: to}}, nil
	})
}

// apply edits a kind of the level's own. Kind is its new version, or nil to remove it. It is an
// error if a definition is then wrong, or an entity that could be read no longer can.
func (w Rewording) apply(level *sim.Level, kind *sim.Kind) (*sim.Level, error) {
	own := slices.Clone(level.OwnKinds)
	switch i := slices.IndexFunc(own, w.isOf); {
	case i < 0 && kind == nil:
		return nil, errNotDefined(w.Kind)
	case i < 0:
		own = append(own, kind)
	case kind == nil:
		own = slices.Delete(own, i, i+1)
	default:
		own[i] = kind
	}
	edited, err := w.relink(level, level.Shared, own)
	if err != nil {
		return nil, err
	}
	wasResolved := level.FirstPlaceholder() == nil && unresolvedMember(level.OwnKinds) == nil
	if err := cmp.Or(unresolvedMember(edited.OwnKinds), Unresolved(edited)); err != nil && wasResolved {
		return nil, err
	}
	if err := cmp.Or(validateKinds(edited.OwnKinds), Validate(edited)); err != nil {
		return nil, err
	}
	return edited, nil
}

func errNotDefined(name string) error {
	return fmt.Errorf("the kind %q is not defined in this file", name)
}

func unresolvedMember(kinds []*sim.Kind) error {
	for _, kind := range kinds {
		for _, m := range kind.Members() {
			if m.Kind.Missing != nil {
				return fmt.Errorf("the prefab %q could not hold %q: %s", kind.Name, m.ID, m.Kind.Missing.Reason)
			}
		}
	}
	return nil
}
