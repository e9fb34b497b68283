package cause

import (
	"retake/sim"
	"retake/timeline"
)

// decidingTick is the one at which a desync is cured or not. A lost goal may still come until the end.
func decidingTick(r *timeline.Recording, d *timeline.Desync) int {
	if d.In == timeline.Goal {
		return r.Len()
	}
	return d.FirstTick
}

// anyGoal is the source of a lost goal. No entity has that id.
const anyGoal = "#goal"

// sourceOf returns the id of the entity whose doing a desync is, or "" for one of the whole state.
func sourceOf(stage *sim.Stage, d *timeline.Desync) string {
	switch d.In {
	case timeline.Position:
		return bodyOf(stage, d).Source().ID
	case timeline.Goal:
		return anyGoal
	case timeline.State:
		return ""
	default:
		return d.Body
	}
}

func bodyOf(stage *sim.Stage, d *timeline.Desync) sim.BodyInfo {
	body, _ := stage.BodyIndex(d.Body)
	return stage.Bodies[body]
}

// recordedPlace is where a desync begins, to guess at the edit. Its corner is timeline.Absent for what was nowhere.
func recordedPlace(stage *sim.Stage, r *timeline.Recording, d *timeline.Desync) sim.Box {
	if subject := d.EntityIn(stage); subject != nil {
		return subject.Box()
	}
	switch d.In {
	case timeline.Position:
		body := bodyOf(stage, d)
		recorded, _ := r.TrackOf(body).At(d.FirstTick)
		return sim.BoxAt(recorded, body.Size)
	case timeline.Goal:
		recorded, _ := r.CharacterTracks[r.Win.Character].At(d.FirstTick)
		return sim.BoxAt(recorded, sim.Vec{})
	default:
		return sim.Box{Min: timeline.Absent}
	}
}

// isAsRecorded reports whether a desync on a stage is gone in a world at its decidingTick. The world is of
// any version of the level, and shift is how far its places are from the recording's.
func isAsRecorded(
	stage *sim.Stage, r *timeline.Recording, d *timeline.Desync, tolerance sim.Fixed, w *sim.World, shift sim.Vec,
) bool {
	switch d.In {
	case timeline.Position:
		body := bodyOf(stage, d)
		recorded, _ := r.TrackOf(body).At(d.FirstTick)
		return timeline.Within(positionIn(w, body, shift), recorded, tolerance)
	case timeline.Signal:
		index, found := w.Stage.SwitchIndex(d.Body)
		return found && w.Switches[index].On() == r.Toggles[d.Body].At(d.FirstTick).On()
	case timeline.Balls:
		group, found := w.Stage.BallGroupIndex(d.Body)
		return found && w.BallHashesMoved(shift)[group] == r.BallHashes[d.Body].At(d.FirstTick)
	case timeline.State:
		return w.Hash() == r.Hashes.At(d.FirstTick)
	default:
		return w.GoalTick() != sim.NoTick
	}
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
