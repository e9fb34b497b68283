package fragility

import (
	"context"
	"math/rand/v2"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/playback"
	"retake/timeline/search"
)

// slip is an input tick on which the world takes no step, or two.
type slip struct{ tick, steps int }

// measureRuns goes on from the last run in the report.
func (s *measurement) measureRuns(ctx context.Context, meter *search.Meter) {
	report := s.report
	s.perform(ctx, meter, report.Runs, report.RunsWanted, task{
		prepare: func(j *job, number int) {
			j.run, j.sample = number, nil
			if number < s.samples {
				j.sample = &Sample{}
			}
		},
		work: func(j *job) {
			slips := j.slips(report.Seed, j.run, report.SlipEvery)
			j.won = j.slipped(slips, false, j.sample)
			j.wonCorrected = j.slipped(slips, true, nil)
		},
		keep: report.addRun,
	})
}

func (r *Report) addRun(j *job) {
	r.Runs++
	if j.won {
		r.Wins++
	}
	if j.wonCorrected {
		r.CorrectedWins++
	}
	if j.sample != nil {
		r.Samples = append(r.Samples, *j.sample)
	}
}

// slips gives each tick the same chance, of one in every.
func (s *original) slips(seed uint64, run, every int) (slips []slip) {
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
			appendPositions(w, &paths)
		}
		if tick == j.end || w.GoalTick() != sim.NoTick || !j.goOn() {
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
	won := w.GoalTick() != sim.NoTick
	if sample != nil {
		sample.Won = won
		for character := range paths {
			sample.Tracks[character] = paths[character].Track
		}
	}
	return won
}

func appendPositions(w *sim.World, paths *[sim.MaxCharacters]timeline.TrackWriter) {
	for character, body := range w.Stage.Characters {
		if body >= 0 {
			paths[character].Append(timeline.PositionOf(&w.Bodies[body]))
		}
	}
}
