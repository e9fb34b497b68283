package tools

import (
	"fmt"
	"slices"

	"retake/editor/host"
	"retake/levels"
	"retake/levels/project"
	"retake/sim"
)

// keepsKinds reports whether new kinds go to the project. One with no file could not keep them.
func (c *Edit) keepsKinds() bool { return c.Project != nil && c.Project.Path != "" }

// editKind changes a kind where it is defined, and has the other levels of a project follow.
func (c *Edit) editKind(edit levels.KindEdit) (err error) {
	inProject := c.Project != nil && sim.KindNamed(c.Project.Kinds(), edit.Name) != nil
	if sim.KindNamed(c.Level.OwnKinds, edit.Name) != nil || !inProject && !c.keepsKinds() {
		edited, w, err := levels.Edit(c.Level, edit)
		if err == nil {
			c.Regroup(edited, w.Renames(c.Level))
		}
		return err
	}
	edited, w, err := c.Project.Edit(edit)
	if err != nil {
		return err
	}
	c.Project = edited
	c.inEveryLevel(func(level *sim.Level) (*sim.Level, sim.Renames) { return edited.Follow(level, w), w.Renames(level) })
	return nil
}

// inEveryLevel makes a change here, and later in the project's other levels.
func (c *Edit) inEveryLevel(change LevelChange) {
	c.Regroup(change(c.Level))
	c.Elsewhere = append(c.Elsewhere, change)
}

// KindInUse is the kind of the one selected entity or else of the tool in hand, or nil.
func (b *Board) KindInUse() *sim.Kind {
	if selected := b.Selected(); len(selected) == 1 && selected[0].Kind.Missing == nil {
		return selected[0].Kind
	}
	tool, _ := b.hand.Tool.(Draw)
	return tool.Kind
}

// FollowKinds keeps the drawing tool to the kind of its name in the level that is in front.
func (h *Hand) FollowKinds(kinds sim.Catalog) {
	if tool, draws := h.Tool.(Draw); draws {
		h.Tool = Select{}
		if kind := kinds.Named(tool.Kind.Name); kind != nil {
			h.Tool = Draw{kind}
		}
	}
}

// AskNewKind asks what a kind is called and plays as, and then for the rest.
func (b *Board) AskNewKind() {
	var d sim.Definition
	like := sim.BuiltIn.First(sim.Collectable)
	b.user.AskForm(host.Form{
		Title: "New kind", Text: "A kind of your own plays as a built-in one, with your defaults, fields and art.",
		Rows: []host.FormRow{
			textRow("name", "Such as coin or dialogue.", "", &d.Name),
			{Name: "plays as", Cells: []host.FormCell{{
				Text: like.Name, Choices: sim.BuiltIn.Names(),
				Set: func(name string) error {
					d.Like = sim.BuiltIn.Named(name)
					return nil
				},
			}}},
		},
		Check: func() error {
			if b.run.Level().Kinds.Named(d.Name) != nil {
				return fmt.Errorf("there is a kind named %q already", d.Name)
			}
			_, err := d.Kind()
			return err
		},
		Accept: func() {
			kind, _ := d.Kind() // Check has passed.
			b.AskKind(kind)
		},
	})
}

// AskKind shows a kind's definition, to be changed as one undo step. The kind need not be in the level yet.
func (b *Board) AskKind(kind *sim.Kind) {
	form, isNew := newKindForm(kind), b.run.Level().Kinds.Named(kind.Name) == nil
	b.user.AskForm(host.Form{
		Title: "The kind " + kind.Name, Text: form.text(), Rows: form.rows(),
		Headings: []string{"Name", "Type", "A list", "Choices", "Default"},
		Check: func() error {
			return b.edit("Define "+form.Name, func(c *Edit) error { return c.define(form) })
		},
		Accept: func() {
			if defined := b.run.Level().Kinds.Named(form.Name); defined != nil && isNew {
				b.hand.Tool = Draw{defined}
			}
		},
	})
}

// define renames first, so that entities keep their values under the new names.
func (c *Edit) define(form *kindForm) error {
	kind, err := form.kind()
	if err != nil {
		return err
	}
	c.sparesPrefab = true
	var edits []levels.KindEdit
	old := c.Level.Kinds.Named(form.old.Name)
	if old == nil && c.Level.Kinds.Named(kind.Name) != nil {
		return fmt.Errorf("there is a kind named %q already", kind.Name)
	}
	for _, f := range form.fields {
		if old != nil && f.oldName != "" && f.name != f.oldName {
			edits = append(edits, levels.RenameField(old.Name, f.oldName, f.name))
		}
	}
	if old != nil && kind.Name != old.Name {
		edits = append(edits, levels.RenameKind(old.Name, kind.Name))
	}
	for _, edit := range append(edits, levels.SetKind(kind)) {
		if err := c.editKind(edit); err != nil {
			return err
		}
	}
	return nil
}

// AskToDeleteKind says who uses a kind, if any level does, before it deletes that with its entities.
func (b *Board) AskToDeleteKind(kind *sim.Kind) {
	var users []string
	count := func(name string, entities []*sim.Entity) {
		if len(entities) > 0 {
			users = append(users, name+" ("+describe(entities)+")")
		}
	}
	count("this level", sim.Users(b.run.Level().Entities, kind.Name))
	if sim.KindNamed(b.run.Level().OwnKinds, kind.Name) == nil {
		for name, level := range b.history.OtherLevels() {
			count(name, project.Users(level, kind.Name))
		}
		for _, prefab := range b.Project().PrefabsUsing(kind.Name) {
			users = append(users, "the prefab "+prefab.Name)
		}
	}
	remove := func() {
		_ = b.edit("Delete the kind "+kind.Name, func(c *Edit) error { return c.removeKind(kind.Name) })
	}
	if len(users) == 0 {
		remove()
		return
	}
	label := "Delete it and its entities"
	if sim.BuiltIn.Named(kind.Name) != nil {
		label = "Go back to the built-in kind"
	}
	b.user.Ask(host.Question{
		Title: "Delete the kind " + kind.Name + "?", Text: "It is used by " + host.Some(users) + ".",
		Choices: []host.Choice{host.Button(label, remove)}, DismissIsDefault: true,
	})
}

func (c *Edit) removeKind(name string) error {
	own := sim.KindNamed(c.Level.OwnKinds, name) != nil
	without := func(level *sim.Level) (*sim.Level, sim.Renames) {
		if sim.BuiltIn.Named(name) != nil || !own && sim.KindNamed(level.OwnKinds, name) != nil {
			return level, nil
		}
		isOfIt := func(e *sim.Entity) bool { return e.Kind.Name == name }
		return level.WithEntities(slices.DeleteFunc(slices.Clone(level.Entities), isOfIt)).WithoutLooseEnds(), nil
	}
	c.sparesPrefab = true
	if own {
		c.Level, _ = without(c.Level)
	} else {
		c.inEveryLevel(without)
	}
	return c.editKind(levels.RemoveKind(name))
}
