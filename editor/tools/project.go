package tools

import (
	"retake/levels/project"
	"retake/sim"
	"retake/timeline/cause"
)

// Project is what the level's project defines, or nil.
func (b *Board) Project() *project.Project { return b.history.Project() }

// EditProject is EditLevel for the level's project.
func (b *Board) EditProject(label string, change func(*project.Project) *project.Project) error {
	return b.edit(label, func(c *Edit) error {
		c.Project = change(c.Project)
		return nil
	})
}

func (b *Board) projectFields() []Field {
	p := b.Project()
	fields := []Field{textField("name", "The game's title.", p.Name, func(text string) error {
		return b.EditProject("Set the project's name", func(p *project.Project) *project.Project { return p.Named(text) })
	})}
	for key, prop := range sim.TuningProps {
		set := func(change func(*project.Project) *project.Project) error {
			return b.EditProject("Set the project's "+prop.Name, change)
		}
		field := b.typedField(prop, sim.Value{Number: p.Shared().Tuning[key]}, func(v sim.Value) error {
			return set(func(p *project.Project) *project.Project { return p.WithTuning(key, v.Number) })
		})
		fields = append(fields, field.inheriting(p.StatesTuning(key), func() error {
			return set(func(p *project.Project) *project.Project { return p.WithoutTuning(key) })
		}))
	}
	fields = append(fields, b.lookField(p.Shared().Look, func(look string) error {
		return b.EditProject("Set the project's look", func(p *project.Project) *project.Project { return p.WithLook(look) })
	}))
	return append(fields, b.tileFields(p.Shared().Materials.All(), nil, b.setProjectTiles)...)
}

func (b *Board) setProjectTiles(cell sim.Cell, sheet string, layout int32) error {
	return b.EditProject("Set the project's tiles of "+cell.String(), func(p *project.Project) *project.Project {
		m, _ := p.Shared().Materials.Of(cell)
		m.Tiles, m.Layout = sheet, layout
		return p.WithMaterial(m)
	})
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

// Revert undoes the edits that a finding blames, in the level or in its project.
func (b *Board) Revert(f *cause.Finding) {
	_ = b.edit("Revert what broke "+f.Body, func(c *Edit) error {
		reverted := cause.RevertIn(c.Project, c.Level, f.Changes)
		c.Level, c.Project, c.sparesPrefab = reverted.Level, reverted.Project, true
		c.shiftTracks(reverted.Margins)
		return nil
	})
}
