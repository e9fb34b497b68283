package fragility

import (
	"context"
	"slices"

	"retake/sim"
	"retake/timeline/search"
)

// Press is one control going down, and how far it can move with the replay still winning.
type Press struct {
	Body string `json:"body"`
	// Character counts from 0.
	Character int `json:"-"`
	// Control is left, right, up, down, jump or use.
	Control string `json:"control"`
	// Tick is the first input that holds it, and Ticks is how many do.
	Tick  int `json:"tick"`
	Ticks int `json:"ticks"`
	// Every shift of the whole press from Early ticks sooner to Late ticks later wins.
	// Neither is more than the report's Window, and Early is not more than Tick.
	Early int `json:"early"`
	Late  int `json:"late"`

	held search.Press
}

// Leeway is the number of ticks on which the press may come: 1 for a tick-perfect one.
func (p Press) Leeway() int { return p.Early + 1 + p.Late }

func (s *original) presses() []Press {
	var presses []Press
	for character, body := range s.stage.Characters {
		for _, held := range search.Presses(s.cast[character]) {
			if body >= 0 && held.From < s.goalTick {
				presses = append(presses, Press{
					Body: s.stage.Bodies[body].ID, Character: character, Control: held.Control.String(),
					Tick: held.From, Ticks: held.To - held.From, held: held,
				})
			}
		}
	}
	slices.SortStableFunc(presses, func(a, b Press) int { return a.Tick - b.Tick })
	return presses
}

// measurePresses goes on from the last press in the report.
func (s *measurement) measurePresses(ctx context.Context, meter *search.Meter) {
	report, window := s.report, s.report.Window
	s.perform(ctx, meter, len(report.Presses), len(s.wanted), task{
		prepare: func(j *job, number int) {
			j.press = s.wanted[number]
			j.from = append(j.from[:0], s.played.Seek(max(0, j.press.Tick-window)).Snapshot()...)
		},
		work: func(j *job) { j.press.Early, j.press.Late = j.leeway(-1, window), j.leeway(1, window) },
		keep: func(j *job) { report.Presses = append(report.Presses, j.press) },
	})
}

// leeway counts the shifts of the job's press in one direction that win, up to the first that does not.
func (j *job) leeway(direction, window int) (ticks int) {
	for ticks < window && j.winsShifted(direction*(ticks+1)) {
		ticks++
	}
	return ticks
}

func (j *job) winsShifted(by int) bool {
	held, cast, w := j.press.held, j.cast, j.world
	if held.From+by < 0 || j.gaveUp {
		return false
	}
	cast[j.press.Character] = held.Moved(cast[j.press.Character], held.From+by, held.To+by)
	w.Restore(j.from)
	backInStep := false
	// Most shifted runs are back in the original state within a second or two, and the rest of those is known.
	won := search.Play(j.ctx, w, &cast, j.end, func() bool {
		second := w.Tick() / sim.TickRate
		backInStep = w.Tick()%sim.TickRate == 0 && w.Tick() >= held.To+max(0, by) &&
			second < len(j.hashes) && w.Hash() == j.hashes[second]
		return j.goOn() && !backInStep
	})
	return won || backInStep
}
