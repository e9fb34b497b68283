package timeline

import (
	"cmp"
	"slices"

	"retake/sim"
)

// Aspect is what a desync is a difference in.
type Aspect int

// The aspects.
const (
	// Position is a body that is off its recorded track, or alive on one side only.
	Position Aspect = iota
	// Signal is a switch that is on where it was off, or the other way round.
	Signal
	// Balls are compared by their hashes, so no tolerance applies.
	Balls
	// State is the hash of the whole world, which is compared only while nothing has been edited.
	State
	// Goal is a win that was recorded, and no longer comes. Its tick is that of the win.
	Goal
	// Column is a value other than the position that two traces log of a body.
	Column
)

// WholeWorld is the Body of a desync in State.
const WholeWorld = "world"

// Desync is a longest run of ticks in which a replay differs from its recording in one way.
type Desync struct {
	In Aspect
	// Body is the id of the body, the switch, the `balls` entity or the character that won, or else WholeWorld.
	Body                string
	FirstTick, LastTick int
	// Peak is the greatest distance while the body is alive on both sides.
	Peak sim.Fixed
	// OneSided is set when, at FirstTick, the body is alive on one side only.
	OneSided bool
	// Of names the column of a desync in Column.
	Of string
}

// EntityIn returns the switch or the `balls` entity that a desync is of. It is nil for the other aspects.
func (d Desync) EntityIn(stage *sim.Stage) *sim.Entity {
	if index, found := stage.SwitchIndex(d.Body); found && d.In == Signal {
		return stage.Switches[index]
	}
	if d.In != Balls {
		return nil
	}
	if index, found := stage.BallGroupIndex(d.Body); found {
		return stage.BallGroups[index].Entity
	}
	return nil
}

// Desyncs is the verdict on a replay: it compares a timeline, as far as that is filled,
// with the recording, and lists all that differs by first tick. A muted character has no desync of its own.
func (r *Recording) Desyncs(t *Timeline, tolerance sim.Fixed) []Desync {
	if r.Origin == nil {
		return nil
	}
	var desyncs []Desync
	for body, info := range t.Stage().Bodies {
		if take := r.takeOfBody(info); take == nil || !take.Muted {
			desyncs = append(desyncs, compareTracks(info.ID, r.TrackOf(info), t.Track(body), tolerance)...)
		}
	}
	desyncs = append(desyncs, r.signalDesyncs(t, tolerance)...)
	desyncs = append(desyncs, r.hashDesyncs(t, desyncs)...)
	if r.Win != nil && t.GoalTick() == sim.NoTick && t.Filled() >= r.Len() {
		winner := t.Stage().CharacterID(r.Win.Character)
		desyncs = append(desyncs, Desync{In: Goal, Body: winner, FirstTick: r.Win.Tick, LastTick: r.Win.Tick})
	}
	slices.SortFunc(desyncs, func(a, b Desync) int {
		return cmp.Or(cmp.Compare(a.FirstTick, b.FirstTick), cmp.Compare(a.In, b.In), cmp.Compare(a.Body, b.Body))
	})
	return desyncs
}

func (r *Recording) takeOfBody(body sim.BodyInfo) *Take {
	if !body.Kind.Has(sim.Playable) {
		return nil
	}
	return r.TakeOf(sim.CharacterOf(body.Entity))
}

// signalDesyncs lets a switch be early or late by as long as it takes to run the tolerance.
func (r *Recording) signalDesyncs(t *Timeline, tolerance sim.Fixed) (desyncs []Desync) {
	stride := int64(t.Stage().Level.Tuning[sim.RunSpeed] / sim.TickRate)
	slack, last := int((int64(tolerance)+stride-1)/stride), min(r.Origin.Cast.Len(), t.Filled())
	for i, e := range t.Stage().Switches {
		recorded, known := r.Toggles[e.ID]
		if !known || slices.Equal(recorded, t.Toggles(i)) {
			continue
		}
		for run := range slices.Chunk(recorded.against(t.Toggles(i)).through(last), 2) {
			d := Desync{In: Signal, Body: e.ID, FirstTick: run[0], LastTick: last}
			if len(run) == 2 {
				d.LastTick = run[1] - 1
			}
			if len(run) == 1 || run[1]-run[0] > slack {
				desyncs = append(desyncs, d)
			}
		}
	}
	return desyncs
}

// hashDesyncs adds a difference of state only where no position or switch shows it.
func (r *Recording) hashDesyncs(t *Timeline, found []Desync) (desyncs []Desync) {
	stage, last := t.Stage(), r.Origin.Cast.Len()
	comparesState := r.Origin.Rules == sim.RulesVersion && stage == stage.Intact() && r.Origin.Cast.Equal(t.Cast()) &&
		!slices.ContainsFunc(found, func(d Desync) bool { return r.OriginOf(stage, d) == r.Origin }) &&
		r.Origin.Margins == (sim.Margins{}) && r.Origin.Level.PlaysLike(stage.Level)
	if !comparesState && len(stage.BallGroups) == 0 {
		return nil
	}
	state, groups := t.hashesThrough(last)
	for i, group := range stage.BallGroups {
		desyncs = append(desyncs, r.BallHashes[group.ID].differing(groups[i], last, Desync{In: Balls, Body: group.ID})...)
	}
	if !comparesState || len(desyncs) > 0 {
		return desyncs
	}
	return r.Hashes.differing(state, last, Desync{In: State, Body: WholeWorld})
}
