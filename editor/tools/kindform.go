package tools

import (
	"fmt"
	"strconv"
	"strings"

	"retake/editor/host"
	"retake/levels"
	"retake/sim"
)

// kindForm is a kind's definition as it is typed.
type kindForm struct {
	sim.Definition
	old    *sim.Kind
	sprite string
	fields []*fieldForm
}

// fieldForm is a row of fields. One with no name is none.
type fieldForm struct {
	oldName, help                        string
	name, typeName, list, choices, value string
}

// spareFields is how many fields can be added at a time.
const spareFields = 3

func newKindForm(kind *sim.Kind) *kindForm {
	f := &kindForm{Definition: kind.Definition(), old: kind}
	if kind.IsPrefab() {
		return f
	}
	if sprite := f.Defaults[sim.OwnSprite.Name].Sprite; sprite != nil {
		f.sprite = sprite.Image
	}
	for _, p := range kind.Fields() {
		t := p.FieldType()
		f.fields = append(f.fields, &fieldForm{
			oldName: p.Name, help: p.Help, name: p.Name, typeName: t.Name, list: strconv.FormatBool(t.List),
			choices: strings.Join(t.Choices, ", "), value: fieldText(p, p.Default),
		})
	}
	for range spareFields {
		f.fields = append(f.fields, &fieldForm{typeName: sim.FieldTypes()[0]})
	}
	return f
}

func (f *kindForm) text() string {
	if f.Like == nil {
		return "A prefab. To change its members, select a copy and choose Edit > Prefab > Edit in place."
	}
	return "It plays as a " + f.Like.Name + ". Fields are data for your game. A new name reaches every level."
}

func (f *kindForm) rows() []host.FormRow {
	rows := []host.FormRow{
		textRow("name", "Entities of this kind follow a new name.", f.Name, &f.Name),
		textRow("help", "Shown in the palette.", f.Help, &f.Help),
	}
	if f.Like == nil {
		return rows
	}
	sprite := textRow("sprite", "A PNG in the project, such as art/coin.png.", f.sprite, &f.sprite)
	sprite.Cells[0].IsImage, sprite.Defaults = true, []string{""}
	rows = append(rows, sprite)
	for _, p := range f.Like.Props {
		if canHaveDefault(p) {
			rows = append(rows, f.defaultRow(p))
		}
	}
	for _, field := range f.fields {
		kind, list := textCell(field.typeName, &field.typeName), textCell(field.list, &field.list)
		kind.Choices, list.IsFlag = sim.FieldTypes(), true
		rows = append(rows, host.FormRow{
			Name: "field", Help: "Emptying the name removes a field. Choices are for the type choice, as in: owl, fox.",
			Cells: []host.FormCell{
				textCell(field.name, &field.name), kind, list, textCell(field.choices, &field.choices),
				textCell(field.value, &field.value),
			},
		})
	}
	return rows
}

func (f *kindForm) defaultRow(p *sim.Prop) host.FormRow {
	shown := f.old.Prop(p.Name).Default
	return formRow(p, shown, func(value sim.Value) {
		// A default that the kind spells out stays, unless it is reset here. Entities may count on it for a required one.
		_, stated := f.old.Definition().Defaults[p.Name]
		f.Defaults[p.Name] = value
		if value.Equal(p.Default) && (!stated || !p.Required && !shown.Equal(value)) {
			delete(f.Defaults, p.Name)
		}
	})
}

func (f *kindForm) kind() (*sim.Kind, error) {
	d := f.Definition
	d.Fields = nil
	for _, row := range f.fields {
		if row.name == "" {
			continue
		}
		field, err := row.field()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", row.name, err)
		}
		d.Fields = append(d.Fields, field)
	}
	if f.sprite == "" {
		delete(d.Defaults, sim.OwnSprite.Name)
	} else {
		sprite := spriteCopy(d.Defaults[sim.OwnSprite.Name])
		sprite.Image = f.sprite
		d.Defaults[sim.OwnSprite.Name] = sim.Value{Sprite: sprite}
	}
	return d.Kind()
}

func (f *fieldForm) field() (sim.Prop, error) {
	t := sim.FieldType{Name: f.typeName, List: f.list == "true", Choices: commaList(f.choices)}
	field, err := t.Field(f.name)
	if err == nil && f.value != "" {
		field.Default, err = levels.ParseValue(&field, f.value)
	}
	field.Help = f.help
	return field, err
}
