package solve

import (
	"context"
	"time"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
)

const (
	// Tidying comes on top of the search's budget: a quarter more, up to tidySteps or, of a time, up to tidyTime.
	tidySteps = 4_000_000
	tidyTime  = 5 * time.Second
	// ticksAfterWin lets a replay run on after its win.
	ticksAfterWin = sim.TickRate / 2
)

// tidier takes out of a win whatever it does not need: detours, fidgets and waiting for one's turn.
type tidier struct {
	Puzzle
	Win
	ctx   context.Context
	meter *search.Meter
	// played is the present win, from which a trial starts at its first change.
	played *timeline.Timeline
	world  *sim.World
	deaths int
	// stepsLeft is the tidying's own budget.
	stepsLeft int
}

func newTidier(ctx context.Context, puzzle Puzzle, win Win, meter *search.Meter) (*tidier, context.CancelFunc) {
	cancel := func() {}
	if meter.Budget.Time != 0 {
		ctx, cancel = context.WithTimeout(ctx, min(tidyTime, meter.Budget.Time/4))
	}
	t := &tidier{Puzzle: puzzle, ctx: ctx, meter: meter, world: puzzle.Stage.NewWorld(), stepsLeft: tidySteps}
	if meter.Budget.Work != 0 {
		t.stepsLeft = int(min(tidySteps, meter.Budget.Work/4/search.Weight(puzzle.Stage)))
	}
	t.played = timeline.New(puzzle.Stage, win.Cast, timeline.DefaultBudget)
	t.adopt(trimmed(win))
	t.deaths = deathsIn(t.played.Seek(win.GoalTick))
	return t, cancel
}

func tidy(ctx context.Context, puzzle Puzzle, win Win, meter *search.Meter) Win {
	t, cancel := newTidier(ctx, puzzle, win, meter)
	defer cancel()
	for _, pass := range []func(int){t.dropDetours, t.dropFidgets, t.dropWaits} {
		for before := 0; before != cost(t.Win) && !t.isOver(); {
			before = cost(t.Win)
			for character := range t.Cast {
				t.dropDetours(character)
				pass(character)
			}
		}
	}
	return t.padded()
}

func (t *tidier) padded() Win {
	for character, inputs := range t.Cast {
		if inputs != nil {
			t.Cast[character] = inputs.Slice(0, min(inputs.Len(), t.GoalTick)+ticksAfterWin)
		}
	}
	return t.Win
}

func (t *tidier) isOver() bool { return t.stepsLeft <= 0 || t.ctx.Err() != nil }

func (t *tidier) adopt(win Win) {
	t.Win = win
	t.played.SetCast(t.Cast)
}

// trimmed ends each take with its last input before the win.
func trimmed(win Win) Win {
	for character, inputs := range win.Cast {
		win.Cast[character] = search.Trimmed(inputs.Slice(0, min(inputs.Len(), win.GoalTick)))
	}
	return win
}

// cost is what tidying lowers, in ticks.
func cost(win Win) int {
	const runCost = 25
	sum := 4 * win.GoalTick
	for _, inputs := range win.Cast {
		sum += inputs.Len() + 4*runCost*len(inputs)
	}
	return sum
}

func deathsIn(w *sim.World) (deaths int) {
	for _, body := range w.Stage.Characters {
		if body >= 0 && !w.Bodies[body].Is(sim.Alive) {
			deaths++
		}
	}
	return deaths
}

// try adopts a cast that is the same before a tick, if it wins at a lower cost and no more deaths.
func (t *tidier) try(cast timeline.Cast, from int) bool {
	if from < t.OpeningTicks || from >= t.GoalTick || t.isOver() {
		return false
	}
	w := t.world
	w.Restore(t.played.Seek(from).Snapshot())
	end := min(cast.Len()+t.GoalTick-t.Cast.Len(), t.GoalTick) + search.Grace/2
	won := search.Play(t.ctx, w, &cast, end, func() bool {
		return deathsIn(w) <= t.deaths && (t.Allow == nil || t.Allow(w))
	})
	t.stepsLeft -= w.Tick() - from
	t.meter.Add(w.Tick() - from)
	win := Win{cast, w.GoalTick()}
	if !won || cost(trimmed(win)) >= cost(t.Win) {
		return false
	}
	t.adopt(trimmed(win))
	return true
}

// tryInstead puts other inputs in place of one character's ticks [from, to).
func (t *tidier) tryInstead(character, from, to int, with timeline.Inputs) bool {
	cast := t.Cast
	cast[character] = cast[character].Spliced(from, to, with)
	return t.try(cast, from)
}

// dropDetours has a character stand still in place of stretches of its take, the longest first.
func (t *tidier) dropDetours(character int) {
	for runs := len(t.Cast[character]); runs > 0; runs /= 2 {
		for last := len(t.Cast[character]); last > 0 && !t.isOver(); last -= max(1, runs/2) {
			inputs := t.Cast[character]
			last = min(last, len(inputs))
			from, to := search.StartOf(inputs, max(0, last-runs)), search.StartOf(inputs, last)
			if search.Moves(inputs[max(0, last-runs):last]) {
				t.tryInstead(character, from, to, search.Hold(sim.Input{}, to-from))
			}
		}
	}
}

// dropFidgets replaces a few runs by one that goes as far, or by more of a neighbour.
func (t *tidier) dropFidgets(character int) {
	for first := 0; first < len(t.Cast[character]) && !t.isOver(); first++ {
		for _, runs := range [...]int{16, 8, 6, 4, 3, 2, 1} {
			if first+runs <= len(t.Cast[character]) {
				t.straighten(character, first, first+runs)
			}
		}
	}
}

func (t *tidier) straighten(character, first, last int) {
	inputs := t.Cast[character]
	from, to := search.StartOf(inputs, first), search.StartOf(inputs, last)
	var options []timeline.Inputs
	if last-first == 1 {
		options = append(options, search.Hold(inputs.RunAt(to).Input, to-from),
			search.Hold(inputs.RunAt(from-1).Input, to-from), nil)
	} else {
		net := 0
		for run := first; run < last; run++ {
			net += int(inputs[run].Input.X) / sim.FullTilt * (inputs[run].End - search.StartOf(inputs, run))
		}
		direct := search.Hold(sim.Input{X: int8(min(max(net, -1), 1) * sim.FullTilt)}, max(net, -net))
		options = append(options, direct, direct.Slice(0, to-from))
	}
	for _, with := range options {
		if len(inputs.Spliced(from, to, with)) < len(inputs) && t.tryInstead(character, from, to, with) {
			return
		}
	}
}

// dropWaits shortens pauses, so that characters act at the same time. It leaves a margin where it can.
func (t *tidier) dropWaits(character int) {
	const shortestPause = 8
	for run := 0; run < len(t.Cast[character]) && !t.isOver(); run++ {
		for cut := t.GoalTick; run < len(t.Cast[character]) && t.Cast[character][run].Input == (sim.Input{}); {
			from, to := search.StartOf(t.Cast[character], run), t.Cast[character][run].End
			cut = min(cut, to-max(from, t.OpeningTicks)-shortestPause)
			if cut < shortestPause {
				break
			}
			if !t.tryInstead(character, to-cut, to, nil) && !t.try(t.allSooner(to-cut, to), to-cut) {
				cut /= 2
			}
		}
	}
}

// allSooner takes the ticks [from, to) out of every take that pauses through them.
func (t *tidier) allSooner(from, to int) timeline.Cast {
	cast := t.Cast
	for character, inputs := range cast {
		if inputs.Len() > to && !search.Moves(inputs.Slice(from, to)) {
			cast[character] = inputs.Spliced(from, to, nil)
		}
	}
	return cast
}
