package tools

import (
	"slices"
	"strconv"
	"strings"

	"retake/editor/host"
	"retake/levels"
	"retake/sim"
)

// Field is one row of the inspector, or one of the boxes in a row.
type Field struct {
	// Name tells the row from the others, Label is for people, and Key is the file's word for it, if any.
	Name, Label, Key, Help string
	// Prop is nil for free text.
	Prop *sim.Prop
	// Indented marks a detail of the row above.
	Indented bool
	// Text is the value as it is typed. It is empty where the entities differ, and then Mixed is set.
	Text  string
	Mixed bool
	// Set takes typed text, as one undo step.
	Set func(text string) error
	// Reset goes back to the default or the inherited value. It is nil where that is in use, or there is none.
	Reset func() error

	// values has one for each of the things that the row stands for, and store replaces them as one undo step.
	values []sim.Value
	store  func([]sim.Value) error
	// refuse tells of text that is no value.
	refuse func(error) error
	// onGrid marks a number of a place or a size.
	onGrid bool
}

func newField(p *sim.Prop, values []sim.Value, store func([]sim.Value) error, refuse func(error) error) Field {
	f := Field{
		Name: p.Name, Label: host.LabelOf(p), Key: p.Name, Help: strings.ReplaceAll(p.Help, "`", `"`), Prop: p,
		values: values, store: store, refuse: refuse,
	}
	f.Mixed = slices.ContainsFunc(values, func(v sim.Value) bool { return !v.Equal(values[0]) })
	if !f.Mixed {
		f.Text = fieldText(p, values[0])
	}
	f.Set = func(text string) error {
		typed, err := levels.ParseValue(p, text)
		if err != nil {
			return refuse(err)
		}
		return f.change(func(sim.Value) sim.Value { return typed })
	}
	return f
}

// typedField is for one value.
func (b *Board) typedField(p *sim.Prop, value sim.Value, set func(sim.Value) error) Field {
	return newField(p, []sim.Value{value}, func(values []sim.Value) error { return set(values[0]) }, b.user.Refuse)
}

// textField is for text that no property describes.
func textField(key, help, text string, set func(text string) error) Field {
	return Field{Name: key, Label: host.Plain(key), Key: key, Help: help, Text: text, Set: set}
}

// fieldText leaves out the brackets of a pair or a list.
func fieldText(p *sim.Prop, v sim.Value) string {
	text := levels.FieldText(p, v)
	if p.Type != sim.TextProp && p.Type != sim.ChoiceProp && strings.HasPrefix(text, "[") {
		return text[1 : len(text)-1]
	}
	return text
}

func mapped[From, To any](all []From, change func(From) To) []To {
	changed := make([]To, len(all))
	for i, one := range all {
		changed[i] = change(one)
	}
	return changed
}

func (f Field) change(to func(sim.Value) sim.Value) error { return f.store(mapped(f.values, to)) }

func (f Field) resetting(differs bool, reset func() error) Field {
	if differs {
		f.Reset = reset
	}
	return f
}

// defaultingTo is for a value that has no other way back than being set.
func (f Field) defaultingTo(defaults ...sim.Value) Field {
	return f.resetting(!slices.EqualFunc(f.values, defaults, sim.Value.Equal), func() error { return f.store(defaults) })
}

// optional is for text that is empty by default.
func (f Field) optional() Field { return f.resetting(f.Text != "", func() error { return f.Set("") }) }

// inheriting also resets a field when it is emptied.
func (f Field) inheriting(stated bool, reset func() error) Field {
	set := f.Set
	f.Set = func(text string) error {
		if strings.TrimSpace(text) == "" {
			return reset()
		}
		return set(text)
	}
	return f.resetting(stated, reset)
}

// part is a field for a piece of each value, which leaves the rest of each as it is.
func (f Field) part(p *sim.Prop, get func(sim.Value) sim.Value, put func(whole *sim.Value, piece sim.Value)) Field {
	part := newField(p, mapped(f.values, get), func(pieces []sim.Value) error {
		wholes := slices.Clone(f.values)
		for i := range wholes {
			put(&wholes[i], pieces[i])
		}
		return f.store(wholes)
	}, f.refuse)
	part.Key, part.Help = f.Key, f.Help
	return part
}

// pairNames names the two numbers of each type that has two.
var pairNames = map[sim.PropType][]string{
	sim.PointProp: {"x", "y"}, sim.OffsetProp: {"x", "y"}, sim.PairProp: {"x", "y"},
	sim.SizeProp: {"width", "height"}, sim.RangeProp: {"min", "max"},
}

// Halves has a field for each number of a pair, and none for any other value.
func (f Field) Halves() (halves []Field) {
	if f.Prop == nil {
		return nil
	}
	names := pairNames[f.Prop.Type]
	if names != nil && f.Prop.Name == sim.LevelSize.Name { // A sprite's size has the type of an offset.
		names = pairNames[sim.SizeProp]
	}
	for i, name := range names {
		p := &sim.Prop{Name: name, Min: f.Prop.Min, Max: f.Prop.Max, Measure: f.Prop.Measure}
		axis := func(v *sim.Value) *sim.Fixed { return [...]*sim.Fixed{&v.Vec.X, &v.Vec.Y}[i] }
		get := func(v sim.Value) sim.Value { return sim.Value{Number: *axis(&v)} }
		put := func(v *sim.Value, half sim.Value) { *axis(v) = half.Number }
		if f.Prop.Type == sim.PairProp {
			p.Type, get = sim.DecimalProp, func(v sim.Value) sim.Value { return v.Items[i] }
			put = func(v *sim.Value, half sim.Value) { v.Items = replacedAt(v.Items, i, half) }
		}
		half := f.part(p, get, put)
		half.onGrid = p.Measure == sim.InUnits
		halves = append(halves, half)
	}
	return halves
}

func replacedAt[T any](items []T, i int, item T) []T {
	items = slices.Clone(items)
	items[i] = item
	return items
}

// mostPointRows keeps a long path from burying the rows after it. Its text still has every point.
const mostPointRows = 8

// pointFields has a row for each point of a path that all the entities have.
func (f Field) pointFields() (points []Field) {
	count := mostPointRows
	for _, v := range f.values {
		count = min(count, len(v.Path))
	}
	for i := range count {
		p := &sim.Prop{
			Name: "point " + strconv.Itoa(i+1), Type: sim.OffsetProp, Min: f.Prop.Min, Max: f.Prop.Max,
			Measure: f.Prop.Measure,
		}
		point := f.part(p, func(v sim.Value) sim.Value { return sim.Value{Vec: v.Path[i]} },
			func(v *sim.Value, point sim.Value) { v.Path = replacedAt(v.Path, i, point.Vec) })
		point.Indented = true
		points = append(points, point)
	}
	return points
}

// LooksLike reports whether the widgets of one row can show the other.
func (f Field) LooksLike(o Field) bool {
	if f.Name != o.Name || f.Label != o.Label || f.Prop == nil || o.Prop == nil {
		return f.Name == o.Name && f.Label == o.Label && f.Prop == o.Prop
	}
	return f.Prop.Takes(o.Prop) && f.Prop.Measure == o.Prop.Measure && slices.Equal(f.Prop.Choices, o.Prop.Choices)
}
