package tools

import (
	"slices"

	"retake/editor/host"
	"retake/levels"
	"retake/sim"
)

// Scopes names what the inspector can show: the selection and then its kind, or the level and then its project.
func (b *Board) Scopes() (names []string, shown int) {
	selected := b.Selected()
	names, wider, isShown := []string{"Level"}, keptIf("Project", b.Project() != nil), b.InspectsProject
	if len(selected) > 0 {
		names[0], wider, isShown = describe(selected), "", b.inspectsKindOf == selected[0].ID
	}
	if len(selected) == 1 {
		kind := selected[0].Kind
		names[0], wider = host.Capitalised(kind.Name), keptIf("Kind's defaults", !kind.IsPrefab() && kind.Missing == nil)
	}
	if wider == "" {
		return names, 0
	} else if isShown {
		shown = 1
	}
	return append(names, wider), shown
}

// ChooseScope takes a place in Scopes.
func (b *Board) ChooseScope(index int) {
	if selected := b.Selected(); len(selected) > 0 {
		b.inspectsKindOf = keptIf(selected[0].ID, index == 1)
	} else {
		b.InspectsProject = index == 1
	}
}

// Selections counts the times that the user has selected, even the same entities again.
func (b *Board) Selections() int { return b.selections }

// canHaveDefault leaves out what differs from entity to entity, and the art, which has rows of its own.
func canHaveDefault(p *sim.Prop) bool { return p != sim.At && !p.HoldsIDs() && !p.IsArt() }

// kindFields are the defaults that every entity of a kind follows, unless it has a value of its own.
func (b *Board) kindFields(kind *sim.Kind) (fields []Field) {
	for _, p := range slices.DeleteFunc(slices.Clone(kind.Props), func(p *sim.Prop) bool { return !canHaveDefault(p) }) {
		redefine := func(value *sim.Value) error {
			return b.edit("Set "+p.Name+" of every "+kind.Name, func(c *Edit) error { return c.setDefault(kind, p, value) })
		}
		field := b.typedField(p, p.Default, func(v sim.Value) error { return redefine(&v) })
		_, stated := kind.Definition().Defaults[p.Name]
		fields = append(fields, field.resetting(stated, func() error { return redefine(nil) }))
		fields = append(fields, field.pointFields()...)
	}
	return fields
}

// setDefault changes a kind where it is defined. Without a value, it goes back to the built-in default.
func (c *Edit) setDefault(kind *sim.Kind, p *sim.Prop, value *sim.Value) error {
	d := kind.Definition()
	if i := slices.IndexFunc(d.Fields, func(field sim.Prop) bool { return field.Name == p.Name }); i >= 0 {
		d.Fields[i].Default = *value
	} else if value != nil {
		d.Defaults[p.Name] = *value
	} else {
		delete(d.Defaults, p.Name)
	}
	changed, err := d.Kind()
	if err != nil {
		return err
	}
	c.sparesPrefab = true
	return c.editKind(levels.SetKind(changed))
}
