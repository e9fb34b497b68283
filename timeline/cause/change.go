package cause

import (
	"cmp"
	"fmt"
	"slices"

	"retake/sim"
)

// Change is one difference between a level as it was recorded on and as it is now.
type Change struct {
	// ID is the entity's id, or "tuning", "size" or "terrain".
	ID string
	// Before is nil for an entity that was added, and After for one that was removed.
	Before, After *sim.Entity
	// Setting is sim.LevelSize or one of sim.TuningProps, where no entity changed.
	Setting *sim.Prop
	Was, Is sim.Value
	// Cells is set where the terrain changed.
	Cells *Repainting
}

func (c Change) ofEntity() bool { return c.Before != nil || c.After != nil }

// boxes lists where in the level the change is.
func (c Change) boxes() (boxes []sim.Box) {
	for _, e := range [...]*sim.Entity{c.Before, c.After} {
		if e != nil {
			boxes = append(boxes, e.Box())
		}
	}
	if c.Cells != nil {
		boxes = append(boxes, sim.CellBox(c.Cells.Area))
	}
	return boxes
}

// Changes lists the differences that can affect play: settings, then entities
// in the order of the level now, then the removed ones, then cells.
func Changes(before, after *sim.Level) []Change {
	if before == after {
		return nil
	}
	var changes []Change
	if before.Size != after.Size {
		changes = append(changes, Change{
			ID: sim.LevelSize.Name, Setting: sim.LevelSize, Was: sim.Value{Vec: before.Size}, Is: sim.Value{Vec: after.Size},
		})
	}
	for i, p := range sim.TuningProps {
		if was, is := before.Tuning[i], after.Tuning[i]; was != is {
			changes = append(changes, Change{ID: "tuning", Setting: p, Was: sim.Value{Number: was}, Is: sim.Value{Number: is}})
		}
	}
	before = withConversions(before, after)
	for was, is := range before.ChangedInPlay(after) {
		changes = append(changes, Change{ID: cmp.Or(is, was).ID, Before: was, After: is})
	}
	return append(changes, cellChanges(before, after)...)
}

// Revert returns the level with those changes undone, less the links and references that then lead nowhere.
func Revert(level *sim.Level, changes []Change) *sim.Level {
	pending := make(map[string]*sim.Entity, len(changes))
	for _, c := range changes {
		if c.ofEntity() {
			pending[c.ID] = c.Before
		}
	}
	reverted := level.Map(func(e *sim.Entity) *sim.Entity {
		if before, changed := pending[e.ID]; changed {
			delete(pending, e.ID)
			return before
		}
		return e
	})
	for _, c := range changes {
		switch {
		case c.Setting == sim.LevelSize:
			reverted.Size = c.Was.Vec
		case c.Setting != nil:
			reverted.Tuning[slices.Index(sim.TuningProps[:], c.Setting)] = c.Was.Number
		case c.ofEntity() && pending[c.ID] != nil:
			reverted.Entities = append(reverted.Entities, c.Before)
		}
	}
	return revertCells(reverted, changes).WithoutLooseEnds()
}

// String says what happened, as in "`wall` was added".
func (c Change) String() string {
	switch {
	case c.Setting == sim.LevelSize:
		return fmt.Sprintf("the level's `size` went from %v to %v", c.Was.Vec, c.Is.Vec)
	case c.Setting != nil:
		return fmt.Sprintf("`%s` went from %v to %v", c.Setting.Name, c.Was.Number, c.Is.Number)
	case c.Cells != nil:
		return "`" + c.ID + "` was " + c.Cells.String()
	case c.Before == nil:
		return "`" + c.ID + "` was added"
	case c.After == nil:
		return "`" + c.ID + "` was removed"
	case c.Before.Kind.Base() != c.After.Kind.Base():
		return fmt.Sprintf("`%s` went from %s to %s", c.ID, c.Before.Kind.Name, c.After.Kind.Name)
	}
	var reasons []string
	for _, p := range c.Before.PlayDifferences(c.After) {
		switch p.Type {
		case sim.PointProp:
			reasons = append(reasons, "moved")
		case sim.SizeProp:
			reasons = append(reasons, "resized")
		case sim.LinksProp:
			reasons = append(reasons, "relinked")
		default:
			reasons = append(reasons, "given another `"+p.Name+"`")
		}
	}
	return "`" + c.ID + "` was " + Enumerate(reasons)
}
