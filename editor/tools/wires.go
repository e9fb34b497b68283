package tools

import (
	"slices"

	"retake/editor/document"
	"retake/sim"
)

// relinked links every switch to every one that is driven, or unlinks them all where all are linked already.
func relinked(level *sim.Level, switches []string, driven []*sim.Entity) (changed *sim.Level, linked bool) {
	lacking := func(e *sim.Entity) []string {
		isKnown := func(id string) bool { return id == e.ID || slices.Contains(e.Links(), id) }
		return slices.DeleteFunc(slices.Clone(switches), isKnown)
	}
	linked = slices.ContainsFunc(driven, func(e *sim.Entity) bool { return len(lacking(e)) > 0 })
	return replacing(level, driven, func(e *sim.Entity) *sim.Entity {
		if linked {
			return e.WithLinks(slices.Concat(e.Links(), lacking(e)))
		}
		return unlinked(e, switches...)
	}), linked
}

func unlinked(e *sim.Entity, switches ...string) *sim.Entity {
	isAmong := func(id string) bool { return slices.Contains(switches, id) }
	return e.WithLinks(slices.DeleteFunc(slices.Clone(e.Links()), isAmong))
}

// switchesAndDriven divides entities for linking. One that can be both, as logic can, is driven where
// there is a plain switch, and otherwise drives, so that linking never makes a loop.
func switchesAndDriven(entities []*sim.Entity) (switches []string, driven []*sim.Entity) {
	hasPlainSwitch := slices.ContainsFunc(entities, func(e *sim.Entity) bool {
		return e.Kind.Has(sim.SignalOut) && !e.Kind.Has(sim.SignalIn)
	})
	for _, e := range entities {
		if e.Kind.Has(sim.SignalIn) && (hasPlainSwitch || !e.Kind.Has(sim.SignalOut)) {
			driven = append(driven, e)
		} else if e.Kind.Has(sim.SignalOut) {
			switches = append(switches, e.ID)
		}
	}
	return switches, driven
}

// CanLink reports whether the selection has both a switch and something for it to drive.
func (b *Board) CanLink() bool {
	switches, driven := switchesAndDriven(b.Selected())
	return switches != nil && driven != nil
}

// ToggleLinks links the selected switches to the selected entities that take links, or unlinks them.
func (b *Board) ToggleLinks() {
	b.editSelected("Link", func(c *Edit, entities []*sim.Entity) {
		switches, driven := switchesAndDriven(entities)
		var linked bool
		c.Level, linked = relinked(c.Level, switches, driven)
		if !linked {
			c.Label = "Unlink " + describe(entities)
		}
	})
}

func (b *Board) beginWire(g *Gesture, from Handle) {
	level, source := b.run.Level(), from.Entity
	b.Select(document.SelectionOf(source))
	g.Hint = "Let go on what it should drive. With Shift, it keeps that off."
	if from.ref != nil {
		g.Hint = "Let go on what it should point at."
	}
	fits := func(e *sim.Entity) bool {
		return e.ID != source.ID && !isInstance(e) && (from.ref != nil || e.Kind.Has(sim.SignalIn))
	}
	g.drag = func(p Pointer) *sim.Level {
		g.Feedback = Feedback{Wire: &[2]sim.Vec{from.At, p.At}}
		hits := b.entitiesAt(p.At, edgeReach*p.Pixel)
		i := slices.IndexFunc(hits, fits)
		if i < 0 {
			return nil
		}
		target := level.Placed(hits[i].ID)
		changed, label := wired(level, from, target, p.Shift)
		g.Label, g.Feedback.Target, g.Feedback.Readout = label, target, label
		return changed
	}
}

// wired drops a wire on a target. A blocking one goes to `unless`.
func wired(level *sim.Level, from Handle, target *sim.Entity, blocking bool) (changed *sim.Level, label string) {
	source := from.Entity
	if from.ref != nil {
		point := func(e *sim.Entity) *sim.Entity { return e.With(from.ref, sim.Value{Text: target.ID}) }
		return replacing(level, []*sim.Entity{source}, point), "Point " + source.ID + " at " + target.ID
	}
	if blocking && !slices.Contains(target.Unless(), source.ID) {
		block := func(e *sim.Entity) *sim.Entity { return unlinked(e, source.ID).BlockedBy(source.ID) }
		return replacing(level, []*sim.Entity{target}, block), "Keep " + target.ID + " off while " + source.ID + " is on"
	}
	changed, linked := relinked(level, []string{source.ID}, []*sim.Entity{target})
	if linked {
		return changed, "Link " + source.ID + " to " + target.ID
	}
	return changed, "Unlink " + source.ID + " from " + target.ID
}
