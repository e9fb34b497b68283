package tools

import (
	"retake/levels/project"
	"retake/sim"
)

// Project is what the level's project defines, or nil.
func (b *Board) Project() *project.Project { return b.history.Project() }

// editProject is EditLevel for the level's project.
func (b *Board) editProject(label string, change func(*project.Project) *project.Project) error {
	return b.edit(label, func(c *Edit) error {
		c.Project = change(c.Project)
		return nil
	})
}

func (b *Board) projectFields() []Field {
	p := b.Project()
	fields := []Field{textField("name", "The game's title.", p.Name, func(text string) error {
		return b.editProject("Set the project's name", func(p *project.Project) *project.Project { return p.Named(text) })
	})}
	for key, prop := range sim.TuningProps {
		set := func(change func(*project.Project) *project.Project) error {
			return b.editProject("Set the project's "+prop.Name, change)
		}
		field := b.typedField(prop, sim.Value{Number: p.Shared().Tuning[key]}, func(v sim.Value) error {
			return set(func(p *project.Project) *project.Project { return p.WithTuning(key, v.Number) })
		})
		fields = append(fields, field.inheriting(p.StatesTuning(key), func() error {
			return set(func(p *project.Project) *project.Project { return p.WithoutTuning(key) })
		}))
	}
	fields = append(fields, b.lookField(p.Shared().Look, func(look string) error {
		return b.editProject("Set the project's look", func(p *project.Project) *project.Project { return p.WithLook(look) })
	}))
	return append(fields, b.tileFields(p.Shared().Materials.All(), nil, b.setProjectTiles)...)
}

func (b *Board) setProjectTiles(cell sim.Cell, sheet string, layout int32) error {
	return b.editProject("Set the project's tiles of "+cell.String(), func(p *project.Project) *project.Project {
		m, _ := p.Shared().Materials.Of(cell)
		m.Tiles, m.Layout = sheet, layout
		return p.WithMaterial(m)
	})
}
