package search

import (
	"slices"

	"retake/sim"
	"retake/timeline"
)

// control is a button, or one direction of an axis.
type control struct {
	name string
	held func(sim.Input) bool
	// copy sets the control's part of one input from another.
	copy func(to *sim.Input, from sim.Input)
}

func copyX(to *sim.Input, from sim.Input) { to.X = from.X }

func copyY(to *sim.Input, from sim.Input) { to.Y = from.Y }

var controls = [...]control{
	{"left", func(in sim.Input) bool { return in.X < 0 }, copyX},
	{"right", func(in sim.Input) bool { return in.X > 0 }, copyX},
	{"up", func(in sim.Input) bool { return in.Y > 0 }, copyY},
	{"down", func(in sim.Input) bool { return in.Y < 0 }, copyY},
	{"jump", func(in sim.Input) bool { return in.Jump }, func(to *sim.Input, from sim.Input) { to.Jump = from.Jump }},
	{"use", func(in sim.Input) bool { return in.Use }, func(to *sim.Input, from sim.Input) { to.Use = from.Use }},
}

// Press is one control, held for the ticks [From, To).
type Press struct {
	From, To int
	control  *control
}

// Control is the word that scripts have for it.
func (p Press) Control() string { return p.control.name }

// Presses lists a take's presses by their first ticks.
func Presses(inputs timeline.Inputs) []Press {
	var presses []Press
	for i := range controls {
		c, from, wasHeld := &controls[i], 0, false
		for _, run := range inputs {
			held := c.held(run.Input)
			if held && wasHeld {
				presses[len(presses)-1].To = run.End
			} else if held {
				presses = append(presses, Press{from, run.End, c})
			}
			from, wasHeld = run.End, held
		}
	}
	slices.SortStableFunc(presses, func(a, b Press) int { return a.From - b.From })
	return presses
}

// Moved returns a copy of the inputs with the press at the ticks [from, to) instead, and all other
// controls as they were. An analog press keeps its shape, and its last tilt if it grows.
func (p Press) Moved(inputs timeline.Inputs, from, to int) timeline.Inputs {
	first, last := min(from, p.From), max(to, p.To)
	var part timeline.Inputs
	for tick := first; tick < last; tick++ {
		in := inputs.RunAt(tick).Input
		switch {
		case from <= tick && tick < to:
			p.control.copy(&in, inputs.RunAt(min(p.From+tick-from, p.To-1)).Input)
		case p.From <= tick && tick < p.To:
			p.control.copy(&in, sim.Input{})
		}
		part = part.Append(in, 1)
	}
	return Splice(inputs, first, last, part)
}
