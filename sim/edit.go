package sim

import (
	"slices"
)

// Edit is the places where two versions of a stage differ. From a state that both have, they
// play alike for as long as no falling body comes near one.
type Edit struct {
	places *BoxIndex
	leeway Leeway
}

// EditBetween is nil unless the stages' states are laid out alike, and all that differs needs a body near it to matter.
func EditBetween(before, after *Stage) *Edit {
	was, is := before.Level, after.Level
	if before.intact != nil || after.intact != nil || was.Size != is.Size || was.Tuning != is.Tuning ||
		!slices.EqualFunc(before.regions, after.regions, region.laidOutLike) {
		return nil
	}
	places, local := changedPlaces(before, after)
	if !local {
		return nil
	}
	if len(places) > 0 { // A teleporter looks at its exit, however far that is.
		for _, e := range before.portals.entities {
			places = append(places, e.Box())
		}
	}
	edit := &Edit{places: NewBoxIndex(is.Size, places), leeway: before.leeway()}
	// An emitter tries its mouth while there is no body yet.
	if slices.ContainsFunc(before.Bodies, func(b BodyInfo) bool { return b.Emitter != nil && edit.Near(b.Box()) }) {
		return nil
	}
	return edit
}

// Empty reports whether the stages play alike from any state.
func (e *Edit) Empty() bool { return len(e.places.grid.tiles) == 0 }

// Near reports whether a tick can differ for a falling body that begins and ends it within a box. It does
// not hold for the first tick, in which a buried body looks for a way out as far as it must.
func (e *Edit) Near(box Box) bool {
	box = e.leeway.Around(box, Vec{})
	if e.places.grid.bounds.Overlaps(box) {
		for range e.places.Overlapping(box) {
			return true
		}
	}
	return false
}

func (r region) laidOutLike(o region) bool {
	if r.count != o.count || !slices.Equal(r.keys, o.keys) {
		return false
	}
	for i := range r.count {
		if r.owner(i) != o.owner(i) {
			return false
		}
	}
	return true
}

// changedPlaces returns where the stages differ. A change is local if it matters only to a falling body near it.
func changedPlaces(before, after *Stage) (places []Box, local bool) {
	local = true
	add := func(kind *Kind, box Box) {
		const bearing = StaticSolid | Climbable | Launcher
		local = local && !kind.Has(MovingSolid|Spawner|Computed) && (len(before.BallGroups) == 0 || !kind.Has(bearing))
		if kind.Has(Climbable) { // Its top joins those beside it, and changes how far they reach.
			box.Min.X, box.Max.X = min(box.Min.X, 0), max(box.Max.X, after.Level.Size.X)
		}
		places = append(places, box)
	}
	for was, is := range before.Level.ChangedInPlay(after.Level) {
		for _, e := range [...]*Entity{was, is} {
			if e != nil {
				add(e.Kind, e.Box())
				local = local && (!e.Kind.Has(Falling) || onlyPlaceDiffers(was, is))
			}
		}
	}
	was, is := before.Level.Materials.plays(), after.Level.Materials.plays()
	for repaint := range before.Level.RepaintedInPlay(after.Level) {
		for _, kind := range [...]*Kind{was[repaint.Cell].base, is[repaint.Now].base} {
			if kind != nil {
				add(kind, CellBox(repaint.Area()))
			}
		}
	}
	return places, local
}

// onlyPlaceDiffers reports whether a body was only moved, which changes nothing but the state at tick 0.
func onlyPlaceDiffers(was, is *Entity) bool {
	return was != nil && is != nil && was.Kind.Base() == is.Kind.Base() &&
		!slices.ContainsFunc(was.PlayDifferences(is), func(p *Prop) bool { return p.Type != PointProp })
}
