package cause

import (
	"retake/sim"
	"retake/timeline"
)

// expectation is what a recording holds where a desync begins.
type expectation struct {
	id   string
	tick int
	// source is the entity whose island decides it, or "".
	source string
	// place is where it was, to guess at the edit. Its corner is timeline.Absent for what was nowhere.
	place      sim.Box
	isPosition bool
	// metIn takes a world at tick, of any version of the level, and how far its places are from the recording's.
	metIn func(w *sim.World, shift sim.Vec) bool
}

func expectationOf(stage *sim.Stage, r *timeline.Recording, d timeline.Desync, tolerance sim.Fixed) expectation {
	e := expectation{id: d.Body, tick: d.FirstTick, source: sourceIn(stage, d), place: sim.Box{Min: timeline.Absent}}
	if subject := d.EntityIn(stage); subject != nil {
		e.place = subject.Box()
	}
	switch d.In {
	case timeline.Position:
		body, _ := stage.BodyIndex(d.Body)
		info := stage.Bodies[body]
		recorded, _ := r.TrackOf(info).At(d.FirstTick)
		e.place, e.isPosition = sim.BoxAt(recorded, info.Size), true
		e.metIn = func(w *sim.World, shift sim.Vec) bool {
			return timeline.Within(positionIn(w, info, shift), recorded, tolerance)
		}
	case timeline.Signal:
		e.metIn = func(w *sim.World, _ sim.Vec) bool {
			index, found := w.Stage.SwitchIndex(d.Body)
			return found && w.Switches[index].On() == r.Toggles[d.Body].At(d.FirstTick).On()
		}
	case timeline.Balls:
		e.metIn = func(w *sim.World, shift sim.Vec) bool {
			group, found := w.Stage.BallGroupIndex(d.Body)
			return found && w.BallHashesMoved(shift)[group] == r.BallHashes[d.Body].At(d.FirstTick)
		}
	case timeline.State:
		e.metIn = func(w *sim.World, _ sim.Vec) bool { return w.Hash() == r.Hashes.At(d.FirstTick) }
	case timeline.Goal:
		recorded, _ := r.CharacterTracks[r.Win.Character].At(d.FirstTick)
		e.tick, e.place = r.Len(), sim.BoxAt(recorded, sim.Vec{})
		e.metIn = func(w *sim.World, _ sim.Vec) bool { return w.GoalTick() != sim.NoTick }
	}
	return e
}

// positionIn finds a character by its number, as its track is found.
func positionIn(w *sim.World, body sim.BodyInfo, shift sim.Vec) sim.Vec {
	index, found := w.Stage.BodyIndex(body.ID)
	if body.Kind.Has(sim.Playable) {
		index = w.Stage.Characters[sim.CharacterOf(body.Entity)]
		found = index >= 0
	}
	if !found || !w.Bodies[index].Is(sim.Alive) {
		return timeline.Absent
	}
	return timeline.PositionOf(&w.Bodies[index]).Add(shift)
}
