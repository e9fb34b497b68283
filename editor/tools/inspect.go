package tools

import (
	"slices"

	"retake/sim"
)

// Inspect describes what Scopes says is shown.
func (b *Board) Inspect() (title string, fields []Field) {
	scopes, shown := b.Scopes()
	switch selected := b.Selected(); {
	case len(selected) == 0 && shown == 0:
		fields = append(b.levelFields(), b.sceneryFields()...)
	case len(selected) == 0:
		fields = b.projectFields()
	case shown == 0:
		fields = b.entityFields(selected)
	default:
		fields = b.kindFields(selected[0].Kind)
	}
	return scopes[shown], fields
}

func (b *Board) entityFields(selected []*sim.Entity) (fields []Field) {
	first := selected[0]
	if len(selected) == 1 {
		rename := func(text string) error { return b.Rename(first.ID, text) }
		fields = append(fields, textField("id", "Links and recorded tracks follow a new id.", first.ID, rename))
	}
	for _, p := range first.Kind.Props {
		lacks := func(e *sim.Entity) bool { return e.Kind.Prop(p.Name) == nil || !e.Kind.Prop(p.Name).Takes(p) }
		if !p.IsArt() && !slices.ContainsFunc(selected, lacks) {
			field := b.sharedField(p, selected)
			fields = append(append(fields, field), field.pointFields()...)
		}
	}
	if len(selected) == 1 && holderOf(b.run.Level(), first) == first {
		note := b.noteField(first).optional()
		note.Label, note.Key = "Note", "note"
		if first.Kind.Prop(note.Key) != nil {
			note.Label, note.Key = "Editor's note", sim.MarkPrefix+note.Key
		}
		fields = append(fields, note)
	}
	return append(fields, b.spriteFields(selected)...)
}

// sharedField is for a property that all the entities have, by its name.
func (b *Board) sharedField(p *sim.Prop, entities []*sim.Entity) Field {
	values := mapped(entities, func(e *sim.Entity) sim.Value { return e.Get(e.Kind.Prop(p.Name)) })
	store := func(values []sim.Value) error {
		byID := make(map[string]sim.Value, len(entities))
		for i, e := range entities {
			byID[e.ID] = values[i]
		}
		return b.editUnlocked("Set "+p.Name+" of "+describe(entities), entities, func(c *Edit, unlocked []*sim.Entity) {
			c.Level = replacing(c.Level, unlocked, func(e *sim.Entity) *sim.Entity {
				return e.With(e.Kind.Prop(p.Name), byID[e.ID])
			})
		})
	}
	return b.resettable(newField(p, values, store, b.user.Refuse), p.Name, entities)
}

func (b *Board) editUnlocked(label string, entities []*sim.Entity, apply func(*Edit, []*sim.Entity)) error {
	unlocked := unlockedAmong(entities)
	if len(unlocked) == 0 {
		return b.user.Refuse(errAllLocked)
	}
	return b.edit(label, func(c *Edit) error {
		apply(c, unlocked)
		return nil
	})
}

// resettable lets a field take a property of entities back to their kinds' defaults, or of members to their prefabs'.
func (b *Board) resettable(f Field, name string, entities []*sim.Entity) Field {
	overrides := func(e *sim.Entity) bool { return b.overriding(e, name) != nil }
	hasOwn := func(e *sim.Entity) bool {
		p := e.Kind.Prop(name)
		return !p.Required && e.States(p) && (!isMember(e) || isWithin(b.opened, e.ID) && !e.Get(p).Equal(p.Default))
	}
	reset := func() error {
		return b.editUnlocked("Reset "+name+" of "+describe(entities), entities, func(c *Edit, unlocked []*sim.Entity) {
			var own []*sim.Entity
			for _, e := range unlocked {
				if instance := b.overriding(e, name); instance != nil {
					_, path := c.Level.Locate(e.ID)
					follow := func(instance *sim.Entity) *sim.Entity { return instance.Reset(path, e.Kind.Prop(name)) }
					c.Level, c.sparesPrefab = replacing(c.Level, []*sim.Entity{instance}, follow), true
				} else if hasOwn(e) {
					own = append(own, e)
				}
			}
			c.Level = replacing(c.Level, own, func(e *sim.Entity) *sim.Entity { return e.Reset("", e.Kind.Prop(name)) })
		})
	}
	if !f.Prop.IsImage && slices.ContainsFunc(entities, overrides) { // An empty image is the built-in art.
		return f.inheriting(true, reset)
	}
	return f.resetting(slices.ContainsFunc(entities, func(e *sim.Entity) bool { return hasOwn(e) || overrides(e) }), reset)
}

// overriding returns the instance that overrides a property of its member, or nil.
func (b *Board) overriding(member *sim.Entity, name string) *sim.Entity {
	if !isMember(member) {
		return nil
	}
	instance, path := b.run.Level().Locate(member.ID)
	isOfIt := func(s sim.Statement) bool { return s.Member == path && s.Prop.Name == name }
	if !slices.ContainsFunc(instance.Overrides(), isOfIt) {
		return nil
	}
	return instance
}

func (b *Board) levelFields() []Field {
	level := b.run.Level()
	set := func(name string, apply func(*sim.Level)) error {
		return b.editCopy("Set the level's "+name, apply)
	}
	typed := func(p *sim.Prop, value sim.Value, apply func(*sim.Level, sim.Value)) Field {
		return b.typedField(p, value, func(v sim.Value) error { return set(p.Name, func(l *sim.Level) { apply(l, v) }) })
	}
	fields := []Field{
		textField("name", "The level's title.", level.Name, func(text string) error {
			return set("name", func(l *sim.Level) { l.Name = text })
		}),
		textField("hint", "Shown to the player.", level.Hint, func(text string) error {
			return set("hint", func(l *sim.Level) { l.Hint = text })
		}).optional(),
		textField("note", noteHelp, level.Note, func(text string) error {
			return set("note", func(l *sim.Level) { l.Note = text })
		}).optional(),
		typed(sim.LevelSize, sim.Value{Vec: level.Size}, func(l *sim.Level, v sim.Value) { l.Size = v.Vec }),
	}
	for key := range sim.TuningProps {
		fields = append(fields, b.tuningField(key))
	}
	return fields
}

func (b *Board) tuningField(key int) Field {
	level, prop := b.run.Level(), sim.TuningProps[key]
	label := "Set the level's " + prop.Name
	field := b.typedField(prop, sim.Value{Number: level.Tuning[key]}, func(v sim.Value) error {
		return b.EditLevel(label, func(l *sim.Level) *sim.Level {
			if l.Shared == nil && v.Number == prop.Default.Number { // With no project to overrule, it need not be written.
				return l.WithoutTuning(key, nil)
			}
			return l.WithTuning(key, v.Number)
		})
	})
	return field.inheriting(level.StatesTuning(key), func() error {
		return b.EditLevel(label, func(l *sim.Level) *sim.Level { return l.WithoutTuning(key, b.Project().Shared()) })
	})
}
