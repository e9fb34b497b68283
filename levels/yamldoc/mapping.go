package yamldoc

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels/textfile"
)

// Field is one key of a mapping and its value, with aliases resolved.
type Field struct {
	// Name is the key in lower case.
	Name       string
	Key, Value *yaml.Node
}

// Mapping is a mapping's own fields, then those that merge keys add.
type Mapping struct {
	Node   *yaml.Node
	Fields []Field
	doc    *Document
}

const (
	deepestMerge = 32
	// mostKeys keeps the search for repeated keys cheap; no mapping of ours has as many.
	mostKeys = 64
)

func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// IsNull reports whether a value was left out.
func IsNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

func (d *Document) visit(n *yaml.Node) error {
	const bytesPerVisit = 4
	for _, child := range n.Content {
		d.visitsLeft -= 1 + len(resolve(child).Value)/bytesPerVisit
	}
	d.visitsLeft--
	if d.visitsLeft < 0 {
		return d.At(n).Errorf("aliases expand to far more than the file holds")
	}
	return nil
}

// Mapping reads a node as keys and values. What names it in errors.
func (d *Document) Mapping(n *yaml.Node, what string) (Mapping, error) {
	m := Mapping{Node: resolve(n), Fields: make([]Field, 0, len(n.Content)/2), doc: d}
	err := m.add(n, what, 0)
	return m, err
}

func (m *Mapping) add(n *yaml.Node, what string, depth int) error {
	d := m.doc
	if depth > deepestMerge {
		return d.At(n).Errorf("merge keys refer to each other without end")
	}
	n = resolve(n)
	if n.Kind != yaml.MappingNode {
		return d.At(n).Errorf("%s must be keys and values, not %s", what, describe(n))
	}
	if err := d.visit(n); err != nil {
		return err
	}
	var merged []*yaml.Node
	own := len(m.Fields)
	for i := 0; i < len(n.Content); i += 2 {
		key, value := n.Content[i], resolve(n.Content[i+1])
		name := strings.ToLower(resolve(key).Value)
		switch earlier := m.index(name); {
		case key.Tag == "!!merge" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case key.Tag == "!!merge":
			merged = append(merged, value)
		case earlier >= own:
			return d.givenTwice(key, m.Fields[earlier].Key)
		case len(m.Fields) == mostKeys:
			return d.At(key).Errorf("%s has too many keys", what)
		case earlier < 0:
			m.Fields = append(m.Fields, Field{name, key, value})
		}
	}
	for _, other := range merged {
		if err := m.add(other, "what `<<` merges", depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (m Mapping) index(name string) int {
	return slices.IndexFunc(m.Fields, func(f Field) bool { return f.Name == name })
}

// Get returns a key's value, or nil where the key or its value is left out.
func (m Mapping) Get(name string) *yaml.Node {
	if i := m.index(strings.ToLower(name)); i >= 0 && !IsNull(m.Fields[i].Value) {
		return m.Fields[i].Value
	}
	return nil
}

// Has reports whether a key is there, even with its value left out.
func (m Mapping) Has(name string) bool { return m.index(strings.ToLower(name)) >= 0 }

// Require returns a key's value, or an error that says what lacks it.
func (m Mapping) Require(name, what string) (*yaml.Node, error) {
	if value := m.Get(name); value != nil {
		return value, nil
	}
	return nil, m.doc.At(m.Node).Errorf("%s needs %q", what, name)
}

// Only refuses a key that is not among the known ones, and suggests the nearest.
func (m Mapping) Only(known []string, what string) error {
	for i, f := range m.Fields {
		if slices.ContainsFunc(known, func(key string) bool { return strings.ToLower(key) == f.Name }) {
			continue
		}
		if i > 0 && IsNull(f.Value) && f.Key.Tag == "!!int" {
			before := m.Fields[i-1].Value
			return m.doc.At(before).Errorf("write decimals with a point: %s.%s, not %[1]s,%[2]s", before.Value, f.Key.Value)
		}
		return m.doc.At(f.Key).Errorf("unknown key %q in %s%s", f.Key.Value, what, textfile.Suggest(f.Name, known))
	}
	return nil
}

// List reads a node as a list, with aliases resolved.
func (d *Document) List(n *yaml.Node, what string) ([]*yaml.Node, error) {
	if n.Kind != yaml.SequenceNode {
		return nil, d.At(n).Errorf("%s must be a list, not %s", what, describe(n))
	}
	if err := d.visit(n); err != nil {
		return nil, err
	}
	items := make([]*yaml.Node, len(n.Content))
	for i, item := range n.Content {
		items[i] = resolve(item)
	}
	return items, nil
}

// Table reads keys that are the user's own, and may be many. Two may differ in letter case only if exact is set.
func (d *Document) Table(n *yaml.Node, what string, exact bool) ([]Field, error) {
	if n.Kind != yaml.MappingNode {
		return nil, d.At(n).Errorf("%s must be keys and values, not %s", what, describe(n))
	}
	var fields []Field
	seen := map[string]*yaml.Node{}
	for pair := range slices.Chunk(n.Content, 2) {
		key, value := resolve(pair[0]), resolve(pair[1])
		name := key.Value
		if !exact {
			name = strings.ToLower(name)
		}
		if seen[name] != nil {
			return nil, d.givenTwice(key, seen[name])
		}
		seen[name], fields = key, append(fields, Field{name, key, value})
	}
	return fields, d.visit(n)
}

// EachPair reads a Table of texts.
func (d *Document) EachPair(n *yaml.Node, what string, use func(key, value string) error) error {
	fields, err := d.Table(n, what, false)
	for _, f := range fields {
		text, err := d.String(f.Value, f.Key.Value)
		if err != nil {
			return err
		}
		if err := use(f.Key.Value, text); err != nil {
			return d.At(f.Value).Errorf("%w", err)
		}
	}
	return err
}

func (d *Document) givenTwice(key, first *yaml.Node) error {
	return d.At(key).Errorf("%q is given twice, first on line %d", strings.ToLower(resolve(key).Value), d.At(first).Line)
}
