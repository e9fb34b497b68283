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

const overridesKey = "set"

// markKeys are the keys of sim.Marks.
var markKeys = []string{"locked", "hidden", "note"}

// MarkKey is the key under which an entity of a kind has a mark. A field of the same name goes first, and
// a placeholder's kind may turn out to have one.
func MarkKey(kind *sim.Kind, mark string) string {
	if kind.Missing != nil || slices.ContainsFunc(kind.Fields(), isNamed(mark)) {
		return sim.MarkPrefix + mark
	}
	return mark
}

func isNamed(name string) func(*sim.Prop) bool {
	return func(p *sim.Prop) bool { return strings.EqualFold(p.Name, name) }
}

// entityKeys lists all that an entity of the kind can have.
func entityKeys(kind *sim.Kind) []string {
	keys := kind.Keys()
	if kind.IsPrefab() {
		keys = append(keys, overridesKey)
	}
	for _, mark := range markKeys {
		keys = append(keys, MarkKey(kind, mark))
	}
	return keys
}

func (r *reader) entities(items []*yaml.Node) ([]*sim.Entity, error) {
	entities, weight := make([]*sim.Entity, len(items)), 0
	keysOf := map[*sim.Kind][]string{}
	for i, item := range items {
		m, err := r.doc.Mapping(item, "an entity")
		if err != nil {
			return nil, err
		}
		entities[i], err = r.entity(m, keysOf)
		if err != nil {
			return nil, err
		}
		weight += entities[i].Weight()
		if weight > sim.MaxEntities && entities[i].Kind.IsPrefab() { // Each further instance could take long.
			return nil, r.doc.At(item).Errorf("%w", errTooManyEntities)
		}
	}
	return entities, nil
}

func (r *reader) entity(m yamldoc.Mapping, keysOf map[*sim.Kind][]string) (*sim.Entity, error) {
	n, err := m.Require("kind", "an entity")
	if err != nil { // A misspelt key is the likelier cause.
		var anyKindsKeys []string
		for _, kind := range r.Shared.OrBuiltIn().Kinds.All() {
			anyKindsKeys = append(anyKindsKeys, entityKeys(kind)...)
		}
		return nil, cmp.Or(m.Only(anyKindsKeys, "an entity"), err)
	}
	kind, err := r.kinds.kind(n.Value)
	if _, placed := err.(*textfile.Error); err != nil && !placed { //nolint:errorlint // Only the outermost counts.
		err = r.doc.At(n).Errorf("%w", err)
	}
	if err != nil {
		return r.placeholder(m, err)
	}
	if keysOf[kind] == nil {
		keysOf[kind] = entityKeys(kind)
	}
	if err := withoutPrefixedMarks(m).Only(keysOf[kind], "this "+kind.Name); err != nil {
		return r.placeholder(m, err)
	}
	e, err := r.blank(m, kind)
	if err != nil {
		return nil, err
	}
	for _, p := range kind.Props {
		if p.Required && m.Get(p.Name) == nil {
			return r.placeholder(m, r.doc.At(m.Node).Errorf("%s %q needs %q", kind.Name, e.ID, p.Name))
		}
	}
	statements, err := r.statements(m, kind)
	switch {
	case err == nil:
		return e.Stating(statements...), nil
	case kind.IsBuiltIn():
		return nil, err
	}
	return r.placeholder(m, err)
}

// withoutPrefixedMarks leaves out the keys that any entity may have for its marks.
func withoutPrefixedMarks(m yamldoc.Mapping) yamldoc.Mapping {
	isMark := func(f yamldoc.Field) bool {
		mark, prefixed := strings.CutPrefix(f.Name, sim.MarkPrefix)
		return prefixed && slices.Contains(markKeys, mark)
	}
	if slices.ContainsFunc(m.Fields, isMark) {
		m.Fields = slices.DeleteFunc(slices.Clone(m.Fields), isMark)
	}
	return m
}

// blank reads an entity's id and marks.
func (r *reader) blank(m yamldoc.Mapping, kind *sim.Kind) (*sim.Entity, error) {
	n, err := m.Require("id", "this "+kind.Name)
	if err != nil {
		return nil, err
	}
	id, err := r.doc.String(n, "id")
	e := sim.NewEntity(id, kind, sim.Vec{})
	mark := func(key string) *yaml.Node { return cmp.Or(m.Get(MarkKey(kind, key)), m.Get(sim.MarkPrefix+key)) }
	if n := mark("locked"); n != nil && err == nil {
		e.Locked, err = r.doc.Flag(n, "locked")
	}
	if n := mark("hidden"); n != nil && err == nil {
		e.Hidden, err = r.doc.Flag(n, "hidden")
	}
	if n := mark("note"); n != nil && err == nil {
		e.Note, err = r.doc.String(n, "note")
	}
	return e, err
}

// statements reads the values that a mapping gives a kind's properties and, for a prefab, its members'.
func (r *reader) statements(m yamldoc.Mapping, kind *sim.Kind) (statements []sim.Statement, err error) {
	for _, p := range kind.Props {
		n, err := r.valueNode(m, p.Name, p)
		if err != nil {
			return nil, err
		}
		if n == nil {
			continue
		}
		value, err := readValue(r.doc, n, p)
		if err != nil {
			return nil, err
		}
		statements = append(statements, sim.Statement{Prop: p, Value: value})
	}
	if !kind.IsPrefab() || m.Get(overridesKey) == nil {
		return statements, nil
	}
	overrides, err := r.overrides(m.Get(overridesKey), kind)
	return append(statements, overrides...), err
}

// valueNode is Mapping.Get, but it notices a colour without quotes, which YAML takes for a comment.
func (r *reader) valueNode(m yamldoc.Mapping, key string, p *sim.Prop) (*yaml.Node, error) {
	n := m.Get(key)
	if n == nil && p.Type == sim.ColourProp && m.Has(key) {
		return nil, r.doc.At(m.Node).Errorf("%w", errNoColour(p))
	}
	return n, nil
}

func (r *reader) overrides(n *yaml.Node, prefab *sim.Kind) (overrides []sim.Statement, err error) {
	entries, err := r.doc.Table(n, overridesKey, true)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		member := prefab.Member(entry.Name)
		if member == nil {
			advice := suggestMember(prefab, entry.Name)
			return nil, r.doc.At(entry.Key).Errorf("the prefab %q has no member %q%s", prefab.Name, entry.Name, advice)
		}
		if yamldoc.IsNull(entry.Value) {
			continue
		}
		m, err := r.doc.Mapping(entry.Value, "what is set on "+entry.Name)
		if err != nil {
			return nil, err
		}
		keys := namesOf(member.Kind.Props)
		if member.Kind.IsPrefab() {
			keys = append(keys, overridesKey)
		}
		if err := m.Only(keys, "what is set on the "+member.Kind.Name+" "+entry.Name); err != nil {
			return nil, err
		}
		statements, err := r.statements(m, member.Kind)
		if err != nil {
			return nil, err
		}
		for _, s := range statements {
			overrides = append(overrides, asOverride(s, prefab, member.WithID(entry.Name)))
		}
	}
	return overrides, nil
}

// asOverride restates what is set on a member as an override of the instance. An
// id is a member's where the prefab has one of that name, and otherwise outside.
func asOverride(s sim.Statement, prefab *sim.Kind, member *sim.Entity) sim.Statement {
	if s.Member == "" {
		s.Member = member.ID
	} else {
		s.Member, s.Value = member.Outward(s.Member), s.Prop.Retargeted(s.Value, member.Outward)
	}
	s.Value = s.Prop.Retargeted(s.Value, func(id string) string {
		first, _, _ := strings.Cut(id, sim.MemberSeparator)
		if prefab.Member(first) != nil || strings.HasPrefix(id, sim.Outside) {
			return id
		}
		return sim.Outside + id
	})
	return s
}

func suggestMember(prefab *sim.Kind, wanted string) string {
	var ids []string
	for _, m := range prefab.Members() {
		ids = append(ids, m.ID)
	}
	return textfile.Suggest(wanted, ids)
}

// placeholder keeps an entity that cannot be read, where that is wanted and it has an id and a place.
func (r *reader) placeholder(m yamldoc.Mapping, cause error) (*sim.Entity, error) {
	name, at := m.Get("kind"), m.Get(sim.At.Name)
	if !r.Placeholders || name.Kind != yaml.ScalarNode || at == nil {
		return nil, cause
	}
	missing := sim.Missing{Reason: textfile.Cause(cause).Error()}
	for _, f := range withoutPrefixedMarks(m).Fields {
		if slices.Contains([]string{"id", "kind", sim.At.Name}, f.Name) {
			continue
		}
		text, err := r.doc.Spell(f.Value)
		if err != nil {
			return nil, err
		}
		missing.Keys = append(missing.Keys, sim.Spelt{Key: f.Key.Value, Text: text})
	}
	e, err := r.blank(m, sim.Placeholder(name.Value, missing))
	if err != nil {
		return nil, err
	}
	place, err := readValue(r.doc, at, sim.At)
	r.unresolved = cmp.Or(r.unresolved, cause)
	return e.With(sim.At, place), err
}
