package roam

import "retake/sim"

// walk tries all that keeps the character's footing: running, climbing and pulling levers.
func (r *Roamer) walk(from Spot) {
	r.Visit(from)
	box, footing := r.me().Box, r.hasFooting()
	if touches(r.levers, box) {
		// The first tick is neutral, so that `use` is a new press.
		r.begin(from, move{use: true})
		for r.step() {
			if r.current.ticks == 2 {
				r.notice()
				break
			}
		}
	}
	if footing {
		r.travel(from, steer(right))
		r.travel(from, steer(left))
	}
	box.Min.Y--
	if touches(r.ladders, box) {
		r.travel(from, move{climb: up})
		r.travel(from, move{climb: down})
	}
}

// travel holds a move while it leads somewhere new, and ends where the footing does.
func (r *Roamer) travel(from Spot, m move) {
	const longestInCell = 10 * sim.TickRate
	r.begin(from, m)
	for last, since := r.cell(walkCell), 0; since < longestInCell && r.step(); since++ {
		b := r.me()
		if !r.hasFooting() || b.Speed == (sim.Vec{}) && r.current.ticks > 1 {
			r.notice()
			return
		}
		if cell := r.cell(walkCell); cell != last {
			last, since = cell, 0
			if !r.notice() && !r.isFull() {
				return
			}
		}
	}
}

// wait stands by while anything else moves or may yet.
func (r *Roamer) wait(from Spot) {
	const longestWait, glance = 20 * sim.TickRate, 4
	r.begin(from, move{})
	w := r.world
	patience, lastNoticed := r.patience(w), w.Tick()
	end := max(r.castEnd, w.Tick()) + max(longestWait, 2*patience)
	for still := 0; w.Tick() < end && r.steps < r.trip.Steps+r.trip.FrontierSteps+longestWait && r.step(); {
		if !r.hasFooting() {
			r.notice()
			return
		}
		still++
		if !isStill(w) {
			still = 0
		}
		if still <= glance+1 && w.Tick() >= lastNoticed+glance {
			r.notice()
			lastNoticed = w.Tick()
		}
		if still > max(patience, glance) && w.Tick() > r.castEnd+patience {
			return
		}
	}
}
