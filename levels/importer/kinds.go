package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"retake/levels"
	"retake/levels/importer/draft"
	"retake/sim"
)

// field is a value that the map gives a thing, and that only the game reads.
type field struct {
	name  string
	holds sim.FieldType
	items []string
}

var fieldTypes = map[draft.ValueType]string{
	draft.Text: "text", draft.Number: "number", draft.Whole: "whole", draft.Bool: "bool", draft.Pair: "pair",
}

// ownName starts with a letter, and is not one of those taken.
func ownName(name string, taken func(string) bool) string {
	name = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || r == '_' {
			return r
		}
		return '-'
	}, slug(name))
	if strings.IndexFunc(name, unicode.IsLetter) != 0 || taken(name) {
		return "map-" + name
	}
	return name
}

func (c *converter) fieldsOf(t *thing) (fields []field) {
	named := func(name string) (*field, bool) {
		name = ownName(name, t.entity.Kind.Takes)
		i := slices.IndexFunc(fields, func(f field) bool { return strings.EqualFold(f.name, name) })
		if i >= 0 {
			return &fields[i], false
		}
		fields = append(fields, field{name: name})
		return &fields[len(fields)-1], true
	}
	for _, r := range t.refs {
		f, _ := named(r.property)
		f.items = append(f.items, r.to.entity.ID)
		f.holds = sim.FieldType{Name: "ref", List: len(f.items) > 1}
	}
	for _, p := range t.extras {
		f, isNew := named(p.Name)
		switch {
		case !isNew: // An object's own comes before its tile's.
		case len(p.Offsets) > 0:
			f.holds = sim.FieldType{Name: fieldTypes[draft.Pair], List: true}
			for _, point := range p.Offsets {
				f.items = append(f.items, c.offset(point).String())
			}
		case p.Items != nil:
			f.holds, f.items = sim.FieldType{Name: fieldTypes[p.Type], List: true}, p.Items
		default:
			f.holds, f.items = sim.FieldType{Name: fieldTypes[p.Type]}, []string{p.Text}
		}
	}
	return fields
}

// family is the things of one type that play alike.
type family struct {
	label  string
	like   *sim.Kind
	things []*thing
	fields map[*thing][]field
}

// defineKinds gives things their sprites, and a kind of their own where a built-in one cannot say all.
func (c *converter) defineKinds() {
	type key struct {
		label string
		like  *sim.Kind
	}
	var families []*family
	byKey, kindNames := map[key]*family{}, names{}
	for _, t := range c.things {
		t.entity = t.entity.With(sim.OwnSprite, sim.Value{Sprite: c.sprite(t)})
		k := key{strings.ToLower(slug(t.Type)), t.entity.Kind}
		if byKey[k] == nil {
			byKey[k] = &family{label: k.label, like: k.like, fields: map[*thing][]field{}}
			families = append(families, byKey[k])
		}
		f := byKey[k]
		f.things, f.fields[t] = append(f.things, t), c.fieldsOf(t)
	}
	for _, f := range families {
		fields := c.declared(f)
		isOurs := f.label == "" || f.label == f.like.Name
		sprite := f.things[0].entity.Get(sim.OwnSprite)
		if len(fields) == 0 && (isOurs || f.like != inert.Kind && sprite.Sprite == nil) {
			continue
		}
		defaults := map[string]sim.Value{}
		if sprite.Sprite != nil {
			defaults[sim.OwnSprite.Name] = sprite
		}
		if size := f.like.PropOfType(sim.SizeProp); size != nil && size.Default.Vec != f.things[0].entity.Size {
			defaults[size.Name] = sim.Value{Vec: f.things[0].entity.Size}
		}
		name := ownName(cmp.Or(f.label, f.like.Name), func(name string) bool { return kinds.Named(name) != nil })
		kind, err := f.like.Derive(kindNames.claim(name), defaults, fields...)
		if err != nil {
			c.say("left out the fields of %s: %v", f.things[0].owner(), err)
			continue
		}
		c.level.OwnKinds = append(c.level.OwnKinds, kind)
		for _, t := range f.things {
			t.entity = c.withFields(t, asKind(t.entity, kind), f.fields[t])
		}
	}
	c.level.Kinds = kinds.With(c.level.OwnKinds...)
}

// declared lists a family's fields. One that is of several types is text.
func (c *converter) declared(f *family) (props []sim.Prop) {
	var all []field
	for _, t := range f.things {
		for _, own := range f.fields[t] {
			switch i := slices.IndexFunc(all, func(o field) bool { return strings.EqualFold(o.name, own.name) }); {
			case i >= 0:
				all[i].holds.List = all[i].holds.List || own.holds.List
				if all[i].holds.Name != own.holds.Name {
					all[i].holds.Name = fieldTypes[draft.Text]
				}
			case len(all) == sim.MaxFields:
				c.say("left out the properties of %s past the first %d", t.owner(), sim.MaxFields)
			default:
				all = append(all, own)
			}
		}
	}
	for _, one := range all {
		prop, _ := one.holds.Field(one.name) // The types are our own.
		props = append(props, prop)
	}
	return props
}

func (c *converter) withFields(t *thing, e *sim.Entity, fields []field) *sim.Entity {
	for _, f := range fields {
		i := slices.IndexFunc(e.Kind.Fields(), func(p *sim.Prop) bool { return strings.EqualFold(p.Name, f.name) })
		if i < 0 {
			continue
		}
		p := e.Kind.Fields()[i]
		if value, err := valueOfField(p, f.items); err != nil {
			c.say("left out the property %q of %s: %v", f.name, t.owner(), err)
		} else {
			e = e.With(p, value)
		}
	}
	return e
}

func valueOfField(p *sim.Prop, items []string) (list sim.Value, err error) {
	if p.Type != sim.ListProp {
		return levels.ParseValue(p, items[0])
	}
	for i, text := range items {
		item, err := levels.ParseValue(p.Item, text)
		if err != nil {
			return list, fmt.Errorf("item %d: %w", i+1, err)
		}
		list.Items = append(list.Items, item)
	}
	return list, nil
}

// asKind keeps each value that the other kind has a place for.
func asKind(e *sim.Entity, kind *sim.Kind) *sim.Entity {
	if e.Kind == kind {
		return e
	}
	changed := e.Blank(kind)
	for _, p := range slices.Backward(kind.Props) { // A facing may turn the size, which comes before it.
		if own := e.Kind.Prop(p.Name); own != nil && p.Takes(own) {
			changed = changed.With(p, e.Get(own))
		}
	}
	return changed
}
