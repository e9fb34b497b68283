package tools

import (
	"slices"
	"strings"

	"retake/editor/host"
	"retake/levels"
	"retake/sim"
)

// Field is one row of the inspector.
type Field struct {
	Name, Help string
	// Prop is nil for free text.
	Prop *sim.Prop
	// Text is the value as it is typed. It is empty where the entities differ, and then Mixed is set.
	Text  string
	Mixed bool
	// Stated marks a value that overrules one that would be inherited.
	Stated bool
	// Set takes typed text, as one undo step.
	Set func(text string) error
}

// Inspect describes the selection or, where there is none, the level.
func (b *Board) Inspect() (title string, fields []Field) {
	selected := b.Selected()
	if len(selected) == 0 && b.InspectsProject && b.Project() != nil {
		return "Project", b.projectFields()
	} else if len(selected) == 0 {
		return "Level", append(b.levelFields(), b.sceneryFields()...)
	}
	first := selected[0]
	title = describe(selected)
	if len(selected) == 1 {
		title = host.Capitalised(first.Kind.Name)
		fields = append(fields, Field{
			Name: "id", Help: "Links and recorded tracks follow a new id.", Text: first.ID,
			Set: func(text string) error { return b.Rename(first.ID, text) },
		})
	}
	for _, p := range first.Kind.Props {
		if field, shared := b.sharedField(p, selected); shared && !p.IsArt() {
			fields = append(fields, b.overrideField(field, selected))
		}
	}
	if len(selected) == 1 && holderOf(b.run.Level(), first) == first {
		fields = append(fields, b.noteField(first))
	}
	return title, append(fields, b.spriteFields(selected)...)
}

// fieldText leaves out the brackets of a pair or a list.
func fieldText(p *sim.Prop, v sim.Value) string {
	text := levels.FieldText(p, v)
	if p.Type != sim.TextProp && p.Type != sim.ChoiceProp && strings.HasPrefix(text, "[") {
		return text[1 : len(text)-1]
	}
	return text
}

// typedField parses what is typed before it calls set.
func (b *Board) typedField(p *sim.Prop, value sim.Value, set func(sim.Value) error) Field {
	return Field{Name: p.Name, Help: p.Help, Prop: p, Text: fieldText(p, value), Set: func(text string) error {
		value, err := levels.ParseValue(p, text)
		if err != nil {
			return b.user.Refuse(err)
		}
		return set(value)
	}}
}

func (b *Board) sharedField(p *sim.Prop, entities []*sim.Entity) (Field, bool) {
	value := entities[0].Get(p)
	field := b.typedField(p, value, func(value sim.Value) error {
		if !slices.ContainsFunc(entities, func(e *sim.Entity) bool { return !e.Locked }) {
			return b.user.Refuse(errAllLocked)
		}
		return b.EditLevel("Set "+p.Name+" of "+describe(entities), func(level *sim.Level) *sim.Level {
			return replacing(level, entities, func(e *sim.Entity) *sim.Entity {
				if own := e.Kind.Prop(p.Name); own != nil && !e.Locked {
					return e.With(own, value)
				}
				return e
			})
		})
	})
	for _, e := range entities[1:] {
		own := e.Kind.Prop(p.Name)
		if own == nil || own.Type != p.Type {
			return field, false
		}
		if !e.Get(own).Equal(value) {
			field.Text, field.Mixed = "", true
		}
	}
	return field, true
}

func (b *Board) levelFields() []Field {
	level := b.run.Level()
	set := func(name string, apply func(*sim.Level)) error {
		return b.EditLevel("Set the level's "+name, func(level *sim.Level) *sim.Level {
			changed := *level
			apply(&changed)
			return &changed
		})
	}
	typed := func(p *sim.Prop, value sim.Value, apply func(*sim.Level, sim.Value)) Field {
		return b.typedField(p, value, func(v sim.Value) error { return set(p.Name, func(l *sim.Level) { apply(l, v) }) })
	}
	fields := slices.Grow([]Field{
		{Name: "name", Help: "The level's title.", Text: level.Name, Set: func(text string) error {
			return set("name", func(l *sim.Level) { l.Name = text })
		}},
		{Name: "hint", Help: "Shown to the player.", Text: level.Hint, Set: func(text string) error {
			return set("hint", func(l *sim.Level) { l.Hint = text })
		}},
		{Name: "note", Help: noteHelp, Text: level.Note, Set: func(text string) error {
			return set("note", func(l *sim.Level) { l.Note = text })
		}},
		typed(sim.LevelSize, sim.Value{Vec: level.Size}, func(l *sim.Level, v sim.Value) { l.Size = v.Vec }),
	}, len(sim.TuningProps))
	for key := range sim.TuningProps {
		fields = append(fields, b.tuningField(key))
	}
	return fields
}
