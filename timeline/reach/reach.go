// Package reach finds where one character can get, given the other takes.
package reach

import (
	"context"
	"math/bits"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/roam"
	"retake/timeline/search"
)

// CellSize is the side of an Area's cells.
const CellSize = sim.Unit / 2

// DefaultBudget is small enough to spend after every edit.
var DefaultBudget = search.Budget{Steps: 400_000}

// Area holds the cells that a character's body has been seen to touch. Every one of them
// can be reached; one that takes a very exact jump may be missing. It never changes.
type Area struct {
	// Wins is set if the character can bring about a win, or the other takes do.
	Wins bool
	// Complete is false if the budget ran out while there were still moves to try.
	Complete bool

	columns, rows int
	// cells has a bit for each cell, and nil for an empty row.
	cells [][]uint64
}

// Of searches from tick 0, with the other characters playing their takes. A character with no
// spawn has an empty area. A zero budget is DefaultBudget. Only a cancelled context is an error.
func Of(ctx context.Context, stage *sim.Stage, recording *timeline.Recording, character int, options search.Options) (*Area, error) {
	size := stage.Level.Size
	area := &Area{Complete: true, columns: cellOf(size.X-1) + 1, rows: cellOf(size.Y-1) + 1}
	area.cells = make([][]uint64, area.rows)
	body := stage.Characters[character]
	if body < 0 {
		return area, ctx.Err()
	}
	if options.Budget == (search.Budget{}) {
		options.Budget = DefaultBudget
	}
	meter := options.Start("finding the reach")
	limited, cancel := meter.Limit(ctx)
	defer cancel()

	const longestTrip, reportEvery = 50_000_000, 1024
	unreported := 0
	mark := func(w *sim.World) bool {
		if b := &w.Bodies[body]; b.Is(sim.Alive) {
			area.mark(b.Box)
		}
		if unreported++; unreported == reportEvery {
			meter.Add(unreported)
			unreported = 0
		}
		return true
	}
	steps := longestTrip
	if options.Budget.Steps != 0 {
		steps = int(min(options.Budget.Steps, longestTrip))
	}

	// What the character's own take reaches counts, however exact it is.
	cast, w := recording.Cast(), stage.NewWorld()
	mark(w)
	area.Wins = search.Play(limited, w, &cast, min(cast[character].Len(), steps/4), func() bool { return mark(w) })

	roamer := roam.New(stage)
	_, won := roamer.Roam(limited, roam.Trip{
		From: stage.Start(), Character: character, Cast: cast, Allow: mark, PastGoal: true, Steps: steps - w.Tick(), Seed: options.Seed,
	})
	area.Wins, area.Complete = area.Wins || won, roamer.Exhausted()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return area, nil
}

func cellOf(f sim.Fixed) int { return int(f / CellSize) }

func (a *Area) mark(b sim.Box) {
	if b.Max.Y <= 0 {
		return
	}
	first, last := max(0, cellOf(b.Min.X)), min(cellOf(b.Max.X-1), a.columns-1)
	for row := max(0, cellOf(b.Min.Y)); row <= min(cellOf(b.Max.Y-1), a.rows-1); row++ {
		if a.cells[row] == nil {
			a.cells[row] = make([]uint64, (a.columns+63)/64)
		}
		for column := first; column <= last; column++ {
			a.cells[row][column/64] |= 1 << (column % 64)
		}
	}
}

func (a *Area) has(column, row int) bool {
	return column < a.columns && row < a.rows && a.cells[row] != nil && a.cells[row][column/64]>>(column%64)&1 != 0
}

// Contains reports whether a point is in a reached cell.
func (a *Area) Contains(p sim.Vec) bool {
	return p.X >= 0 && p.Y >= 0 && a.has(cellOf(p.X), cellOf(p.Y))
}

// Cells is the number of reached cells.
func (a *Area) Cells() (count int) {
	for _, row := range a.cells {
		for _, word := range row {
			count += bits.OnesCount64(word)
		}
	}
	return count
}

// Boxes returns the area for shading: each row's runs of cells, which never overlap.
func (a *Area) Boxes() []sim.Box {
	var boxes []sim.Box
	for row, words := range a.cells {
		for column := 0; words != nil && column < a.columns; column++ {
			first := column
			for a.has(column, row) {
				column++
			}
			if column > first {
				at := sim.Vec{X: sim.Fixed(first) * CellSize, Y: sim.Fixed(row) * CellSize}
				boxes = append(boxes, sim.BoxAt(at, sim.Vec{X: sim.Fixed(column-first) * CellSize, Y: CellSize}))
			}
		}
	}
	return boxes
}
