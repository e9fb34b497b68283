package cause

import (
	"cmp"
	"fmt"
	"slices"

	"retake/levels"
	"retake/sim"
	"retake/timeline"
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
	// InProject is set where the edit was made in the project's file, and so reaches other levels too.
	InProject bool

	// recorded is the earlier level, as authored.
	recorded *sim.Level
	// margined is set for room that was added or taken away since that run.
	margined *timeline.Origin
}

// tuningKey is the Setting's place in a sim.Tuning, or -1.
func (c Change) tuningKey() int { return slices.Index(sim.TuningProps[:], c.Setting) }

// wasStated reports whether the level had the earlier tuning of its own.
func (c Change) wasStated() bool {
	return c.recorded != nil && c.recorded.StatesTuning(c.tuningKey()) && !c.recorded.Borrowed[c.tuningKey()]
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

// changesBetween lists the differences that can affect play: settings, then entities in the order of the level now,
// then the removed ones, then cells. It takes levels as authored, and names a prefab's members by their ids in play.
func changesBetween(before, after *sim.Level) []Change {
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
	converted := withConversions(before.Expanded(), after)
	for was, is := range converted.ChangedInPlay(after) {
		changes = append(changes, Change{ID: cmp.Or(is, was).ID, Before: was, After: is})
	}
	changes = append(changes, cellChanges(converted, after)...)
	for i := range changes {
		changes[i].recorded = before
	}
	markProjectEdits(changes, before, after)
	return changes
}

// changesSince also has the room that was added or taken away, which the origin's level has followed.
func changesSince(origin *timeline.Origin, level *sim.Level) []Change {
	changes := changesBetween(origin.Level, level)
	if origin.Margins == (sim.Margins{}) {
		return changes
	}
	was, is := sim.Value{Vec: origin.Level.Size.Sub(origin.Margins.Growth())}, sim.Value{Vec: origin.Level.Size}
	return append(changes, Change{ID: sim.LevelSize.Name, Setting: sim.LevelSize, Was: was, Is: is, margined: origin})
}

// String says what happened, as in "`wall` was added".
func (c Change) String() string {
	if c.InProject {
		return c.what() + " in " + levels.ProjectFileName
	}
	return c.what()
}

func (c Change) what() string {
	switch {
	case c.margined != nil:
		return fmt.Sprintf("the level's `size` went from %v to %v, with %v", c.Was.Vec, c.Is.Vec, c.margined.Margins)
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
		was, is := c.Before.Kind, c.After.Kind
		if was.Name == is.Name {
			was, is = was.Base(), is.Base()
		}
		return fmt.Sprintf("`%s` went from %s to %s", c.ID, was.Name, is.Name)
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
	if reasons == nil {
		emitted, _ := c.After.Emits()
		return fmt.Sprintf("the %s that `%s` emits was given other defaults", emitted.Name, c.ID)
	}
	return "`" + c.ID + "` was " + Enumerate(slices.Compact(reasons))
}
