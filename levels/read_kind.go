package levels

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

func (r *reader) ownKinds(n *yaml.Node) (own []*sim.Kind, all sim.Catalog, err error) {
	entries, err := r.doc.Table(n, "kinds", false)
	if err != nil {
		return nil, all, err
	}
	if len(entries) > maxKinds {
		return nil, all, r.doc.At(entries[maxKinds].Key).Errorf("%w", errTooManyKinds)
	}
	for _, entry := range entries {
		r.kinds.define(entry.Key.Value, func() (*sim.Kind, error) { return r.kind(entry.Key, entry.Value) })
	}
	return r.kinds.link()
}

func (r *reader) kind(key, n *yaml.Node) (*sim.Kind, error) {
	if yamldoc.IsNull(n) {
		n = &yaml.Node{Kind: yaml.MappingNode, Line: key.Line, Column: key.Column}
	}
	d := sim.Definition{Name: key.Value}
	m, err := r.doc.Mapping(n, "the kind "+d.Name)
	if err != nil {
		return nil, err
	}
	var items []*yaml.Node
	if m.Has("entities") {
		items, err = r.prefab(m, &d)
	} else {
		err = r.likeness(m, &d)
	}
	if n := m.Get("help"); n != nil && err == nil {
		d.Help, err = r.doc.String(n, "help")
	}
	if err != nil {
		return nil, err
	}
	kind, err := d.Kind()
	if err != nil {
		return nil, r.doc.At(key).Errorf("%w", err)
	}
	return kind, r.placed(validateMembers(kind), d.Members, items)
}

func (r *reader) prefab(m yamldoc.Mapping, d *sim.Definition) (items []*yaml.Node, err error) {
	if err := m.Only([]string{"entities", "help", sim.FlipWithin.Name}, "the prefab "+d.Name); err != nil {
		return nil, err
	}
	if n := m.Get(sim.FlipWithin.Name); n != nil {
		value, err := readValue(r.doc, n, sim.FlipWithin)
		if err != nil {
			return nil, err
		}
		d.FlipWithin = &value.Vec
	}
	items, err = r.entityNodes(m)
	if err == nil {
		d.Members, err = r.entities(items)
	}
	return items, err
}

var kindKeys = []string{"like", "help", "fields"}

// likeness reads a kind that is no prefab.
func (r *reader) likeness(m yamldoc.Mapping, d *sim.Definition) (err error) {
	d.Like = sim.BuiltIn.Named(d.Name)
	if n := m.Get("like"); n != nil {
		d.Like = sim.BuiltIn.Named(n.Value)
		if d.Like == nil {
			return r.doc.At(n).Errorf("`like` takes a built-in kind, not %q%s",
				n.Value, textfile.Suggest(n.Value, sim.BuiltIn.Names()))
		}
	}
	if d.Like == nil { // Definition.Kind says what is lacking, unless that is only misspelt.
		keys := append(slices.Clone(kindKeys), "entities")
		for _, kind := range sim.BuiltIn.All() {
			keys = append(keys, namesOf(kind.Props[1:])...)
		}
		return m.Only(keys, "the kind "+d.Name)
	}
	if err := m.Only(slices.Concat(kindKeys, namesOf(d.Like.Props[1:])), "the kind "+d.Name); err != nil {
		return err
	}
	defaults, err := r.statements(m, d.Like)
	d.Defaults = map[string]sim.Value{}
	for _, s := range defaults {
		d.Defaults[s.Prop.Name] = s.Value
	}
	if n := m.Get("fields"); n != nil && err == nil {
		err = r.fields(n, d)
	}
	return err
}

func (r *reader) fields(n *yaml.Node, d *sim.Definition) error {
	entries, err := r.doc.Table(n, "fields", false)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		field, err := r.field(entry.Key.Value, entry.Value)
		if err != nil {
			return err
		}
		d.Fields = append(d.Fields, field)
		// Under a name that is sure to be allowed, so that the error is the field's.
		if _, err := d.Like.Derive(d.Like.Name, nil, d.Fields...); err != nil {
			return r.doc.At(entry.Key).Errorf("%w", err)
		}
	}
	return nil
}

func (r *reader) field(name string, n *yaml.Node) (field sim.Prop, err error) {
	if n.Kind == yaml.ScalarNode { // Only its type.
		key := &yaml.Node{Kind: yaml.ScalarNode, Value: "type"}
		n = &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{key, n}, Line: n.Line, Column: n.Column}
	}
	what := "the field " + name
	m, err := r.doc.Mapping(n, what)
	if err != nil {
		return field, err
	}
	t, err := r.fieldType(m, what)
	if err != nil {
		return field, err
	}
	field, err = t.Field(name)
	if err != nil {
		return field, r.doc.At(n).Errorf("%w", err)
	}
	value, err := r.valueNode(m, "default", &field)
	if value != nil {
		field.Default, err = readValue(r.doc, value, &field)
	}
	if n := m.Get("help"); n != nil && err == nil {
		field.Help, err = r.doc.String(n, "help")
	}
	return field, err
}

func (r *reader) fieldType(m yamldoc.Mapping, what string) (t sim.FieldType, err error) {
	n, err := m.Require("type", what)
	err = cmp.Or(m.Only([]string{"type", "of", "list", "default", "help"}, what), err)
	if err != nil {
		return t, err
	}
	t.Name = strings.Replace(strings.ToLower(n.Value), "color", "colour", 1)
	if !slices.Contains(sim.FieldTypes(), t.Name) {
		return t, r.doc.At(n).Errorf("unknown type %q; expected one of: %s", n.Value, strings.Join(sim.FieldTypes(), ", "))
	}
	if n := m.Get("of"); n != nil {
		t.Choices, err = readList(r.doc, asList(n), "of", "each choice of "+what, (*yamldoc.Document).String)
	}
	if n := m.Get("list"); n != nil && err == nil {
		t.List, err = r.doc.Flag(n, "list")
	}
	return t, err
}
