package cause

import (
	"fmt"
	"image"
	"slices"

	"retake/sim"
)

// Repainting is cells that lie together, and that play otherwise than they did.
type Repainting struct {
	Runs []sim.Repaint
	// Area bounds the runs.
	Area image.Rectangle
	// materials are those of the cells that were there.
	materials sim.Materials
}

// String reads "erased from [5, 0] to [7, 1]".
func (r *Repainting) String() string {
	verb := "repainted"
	switch {
	case !slices.ContainsFunc(r.Runs, func(run sim.Repaint) bool { return run.Now != sim.NoCell }):
		verb = "erased"
	case !slices.ContainsFunc(r.Runs, func(run sim.Repaint) bool { return run.Cell != sim.NoCell }):
		verb = "painted"
	case !slices.ContainsFunc(r.Runs, func(run sim.Repaint) bool { return run.Cell != run.Now }):
		verb = "given another material"
	}
	first, last := r.Area.Min, r.Area.Max.Sub(image.Pt(1, 1))
	if first == last {
		return fmt.Sprintf("%s at [%d, %d]", verb, first.X, first.Y)
	}
	return fmt.Sprintf("%s from [%d, %d] to [%d, %d]", verb, first.X, first.Y, last.X, last.Y)
}

func (r *Repainting) add(run sim.Repaint) {
	r.Runs, r.Area = append(r.Runs, run), r.Area.Union(run.Area())
}

// kinds lists what the cells played as, and what they play as with the materials of now.
func (r *Repainting) kinds(now sim.Materials) (kinds []*sim.Kind) {
	for _, run := range r.Runs {
		was, _ := r.materials.Of(run.Cell)
		is, _ := now.Of(run.Now)
		for _, kind := range [...]*sim.Kind{was.Like, is.Like} {
			if kind != nil && !slices.Contains(kinds, kind) {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

// A repainting that is wider or higher than widestRepainting is cut into squares, so that blame can point at a part.
const widestRepainting, squareSide = 16, 8

// cellChanges has a change for each stroke, as far as the result shows strokes.
func cellChanges(before, after *sim.Level) (changes []Change) {
	for _, whole := range touching(slices.Collect(before.RepaintedInPlay(after))) {
		parts := []*Repainting{whole}
		if max(whole.Area.Dx(), whole.Area.Dy()) > widestRepainting {
			parts = whole.squares()
		}
		for _, part := range parts {
			part.materials = before.Materials
			changes = append(changes, Change{ID: sim.TerrainID, Cells: part})
		}
	}
	return changes
}

// touching groups the runs that meet at an edge or a corner. They come from left to right and from the bottom up.
func touching(runs []sim.Repaint) (groups []*Repainting) {
	// Each run points to an earlier one of its group, and the first to itself.
	earlier := make([]int, len(runs))
	first := func(i int) int {
		for earlier[i] != i {
			earlier[i], i = earlier[earlier[i]], earlier[earlier[i]]
		}
		return i
	}
	join := func(i, j int) {
		a, b := first(i), first(j)
		earlier[max(a, b)] = min(a, b)
	}
	below := 0
	for i, run := range runs {
		earlier[i] = i
		around := run.Area().Inset(-1)
		if i > 0 && runs[i-1].Area().Overlaps(around) {
			join(i-1, i)
		}
		for runs[below].Y < run.Y-1 || runs[below].Y < run.Y && runs[below].X+runs[below].Length < run.X {
			below++
		}
		for j := below; runs[j].Y < run.Y && runs[j].Area().Overlaps(around); j++ {
			join(j, i)
		}
	}
	groupOf := make([]*Repainting, len(runs))
	for i, run := range runs {
		if first(i) == i {
			groupOf[i] = &Repainting{}
			groups = append(groups, groupOf[i])
		}
		groupOf[first(i)].add(run)
	}
	return groups
}

func (r *Repainting) squares() (parts []*Repainting) {
	bySquare := map[image.Point]*Repainting{}
	for _, run := range r.Runs {
		for end := run.X + run.Length; run.X < end; run.X += run.Length {
			square := image.Pt(run.X, run.Y).Div(squareSide)
			run.Length = min(end, (square.X+1)*squareSide) - run.X
			if bySquare[square] == nil {
				bySquare[square] = &Repainting{}
				parts = append(parts, bySquare[square])
			}
			bySquare[square].add(run)
		}
	}
	return parts
}

// withConversions turns into cells the entities that a later version of the level has as terrain, wholly or in part.
// That plays the same, and leaves as a difference only what has been painted since.
func withConversions(before, after *sim.Level) *sim.Level {
	if after.Terrain.Empty() {
		return before
	}
	before = before.Expanded()
	var converted []*sim.Entity
	for was, is := range before.ChangedInPlay(after) {
		if is != nil || !was.Kind.CanBeMaterial() {
			continue
		}
		for run := range after.Terrain.Runs(sim.CellsUnder(was.Box())) {
			if m, _ := after.Materials.Of(run.Cell); m.PlaysLike(sim.MaterialOf(was)) {
				converted = append(converted, was)
				break
			}
		}
	}
	if converted == nil {
		return before
	}
	return before.ConvertedToTerrain(converted)
}

// revertCells paints back what the changes painted. They all come from one pair of levels.
func revertCells(level *sim.Level, changes []Change) *sim.Level {
	var runs []sim.Run
	var materials sim.Materials
	for _, c := range changes {
		if c.Cells == nil {
			continue
		}
		materials = c.Cells.materials
		for _, repaint := range c.Cells.Runs {
			runs = append(runs, repaint.Run)
		}
	}
	if runs == nil {
		return level
	}
	return level.Repainted(runs, materials)
}

// blameByPlace tells apart the places of terrain that a finding blames, since one is no knock-on of another.
func (f *Finding) blameByPlace() []string {
	ids := slices.Clone(f.Blame)
	for _, c := range f.Changes {
		if c.Cells != nil {
			ids = slices.DeleteFunc(ids, func(id string) bool { return id == sim.TerrainID })
			ids = append(ids, sim.TerrainID+c.Cells.Area.String())
		}
	}
	return ids
}
