package timeline

import (
	"math"

	"retake/sim"
)

// Pad turns keys and sticks, which change at any moment, into one input a tick.
type Pad struct {
	// holders names the keys and buttons that are down.
	holders map[string]Control
	// edges queues each control's presses and releases, so that every one lasts at least a tick.
	edges  [ControlCount][]bool
	played [ControlCount]bool
	stick  sim.Input
}

func (p *Pad) held(c Control) bool {
	for _, other := range p.holders {
		if other == c {
			return true
		}
	}
	return false
}

// Hold notes that a key or button, named by holder, is down or up.
func (p *Pad) Hold(holder string, c Control, down bool) {
	before := p.held(c)
	if p.holders == nil {
		p.holders = map[string]Control{}
	}
	p.holders[holder] = c
	if !down {
		delete(p.holders, holder)
	}
	if p.held(c) != before {
		p.edges[c] = append(p.edges[c], down)
	}
}

// Tilt sets the analog stick, with axes from -1 to 1 and y up. Within the dead
// zone it is at rest, and from there it rises smoothly to full tilt.
func (p *Pad) Tilt(x, y, deadZone float64) {
	const fullFrom = 0.95 // Few sticks reach their corners.
	p.stick = sim.Input{}
	if length := math.Hypot(x, y); length > deadZone {
		gain := (length - deadZone) / (fullFrom - deadZone) / length
		quantised := func(axis float64) int8 { return int8(math.Round(min(max(axis*gain, -1), 1) * sim.FullTilt)) }
		p.stick = sim.Input{X: quantised(x), Y: quantised(y)}
	}
}

// Tilted reports whether the stick is outside its dead zone.
func (p *Pad) Tilted() bool { return p.stick != sim.Input{} }

// Release lets go of everything.
func (p *Pad) Release() { *p = Pad{} }

// CatchUp forgets the taps that came while no tick was running.
func (p *Pad) CatchUp() {
	for c := range ControlCount {
		p.edges[c], p.played[c] = nil, p.held(c)
	}
}

// Sample returns the next tick's input.
func (p *Pad) Sample() sim.Input {
	for c, edges := range p.edges {
		if len(edges) > 0 {
			p.played[c], p.edges[c] = edges[0], edges[1:]
		}
	}
	axis := func(low, high Control, stick int8) int8 {
		switch {
		case p.played[low] == p.played[high]:
			return stick
		case p.played[low]:
			return -sim.FullTilt
		}
		return sim.FullTilt
	}
	return sim.Input{
		X: axis(Left, Right, p.stick.X), Y: axis(Down, Up, p.stick.Y),
		Jump: p.played[Jump], Use: p.played[Use],
	}
}
