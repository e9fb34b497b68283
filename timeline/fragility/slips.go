package fragility

import (
	"math/rand/v2"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/playback"
	"retake/timeline/search"
)

// slip is an input tick on which the world takes no step, or two.
type slip struct{ tick, steps int }

// slips gives each tick the same chance, of one in every.
func (s *subject) slips(seed uint64, run, every int) (slips []slip) {
	random := rand.New(rand.NewPCG(seed, uint64(run)))
	for tick := range s.end {
		if random.IntN(every) == 0 {
			slips = append(slips, slip{tick, 2 * random.IntN(2)})
		}
	}
	return slips
}

// slipped plays one run and reports whether it wins. Corrections keep to the clock of the inputs, as an engine's would.
func (j *job) slipped(slips []slip, corrected bool, sample *Sample) bool {
	w := j.world
	w.Restore(j.stage.Start())
	var paths [sim.MaxCharacters]timeline.TrackWriter
	var controls sim.Controls
	for tick, until := 0, 0; ; tick++ {
		if corrected && tick%sim.TickRate == 0 {
			playback.PutBack(w, tick, j.tracks, 0)
		}
		if sample != nil {
			trace(w, &paths)
		}
		if tick == j.end || w.GoalTick() != sim.NoTick || search.Interrupted(j.ctx, w) {
			break
		}
		if tick == until {
			controls, until = j.cast.At(tick)
		}
		steps := 1
		if len(slips) > 0 && slips[0].tick == tick {
			steps, slips = slips[0].steps, slips[1:]
		}
		for range steps {
			w.Step(controls)
		}
	}
	j.steps += w.Tick()
	won := w.GoalTick() != sim.NoTick
	if sample != nil {
		sample.Won = won
		for character := range paths {
			sample.Tracks[character] = paths[character].Track
		}
	}
	return won
}

func trace(w *sim.World, paths *[sim.MaxCharacters]timeline.TrackWriter) {
	for character, body := range w.Stage.Characters {
		if body >= 0 {
			paths[character].Append(timeline.PositionOf(&w.Bodies[body]))
		}
	}
}
