// Package shortcuts looks for ways to win a level that its designer did not mean.
package shortcuts

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
	"retake/timeline/search/solve"
	"retake/timeline/verify"
)

// DefaultWork is the budget where none is given. A level with no shortcut takes all of it.
const DefaultWork = 30_000_000

// Options steer Find.
type Options struct {
	search.Options
	// Found, unless nil, is called on the caller's goroutine with each finding as it is made.
	Found func(Finding)
}

type finder struct {
	Report
	ctx   context.Context
	stage *sim.Stage
	meter *search.Meter
	found func(Finding)
	// intended are the characters that are meant to move, and fewest is the least that a known win needs.
	intended []int
	fewest   int
	// leanest is the win with the fewest that a search has found, if that is fewer than intended.
	leanest *solve.Win
	// wins are all that are known. Each may show that a switch is needless.
	wins  []solve.Win
	ticks int
}

// Find compares with the designer's recording. Where that is nil or nobody moves in it, every character
// is meant to. Without a recording that wins it solves the level first. With no finding it spends the
// whole budget, and that is no proof that there is no shortcut.
func Find(ctx context.Context, stage *sim.Stage, designed *timeline.Recording, options Options) (*Report, error) {
	options.Budget = cmp.Or(options.Budget, search.Budget{Work: DefaultWork})
	f := &finder{ctx: ctx, stage: stage, meter: options.Start(stage, "replaying"), found: options.Found}
	err := f.ask(cmp.Or(designed, &timeline.Recording{}))
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	f.Effort = f.meter.Effort()
	return &f.Report, nil
}

func (f *finder) ask(designed *timeline.Recording) error {
	if err := f.begin(designed); err != nil {
		return err
	}
	// What a replay shows comes first: it takes little, and leaves the budget to the open questions.
	open, err := f.replaySwitches(f.suspects())
	if err != nil {
		return err
	}
	if err := f.searchCharacters(len(open)); err != nil {
		return err
	}
	return f.searchSwitches(open)
}

// begin finds out who is meant to move, and gets a first win if it can.
func (f *finder) begin(designed *timeline.Recording) error {
	cast := designed.Cast()
	for character, body := range f.stage.Characters {
		if body < 0 {
			cast[character] = nil
		}
	}
	hasTakes := search.Movers(&cast) > 0
	for character, body := range f.stage.Characters {
		if body >= 0 && (!hasTakes || search.Moves(cast[character])) {
			f.intended = append(f.intended, character)
		}
	}
	f.fewest, f.ticks = len(f.intended), designed.Len()
	if !hasTakes {
		f.Notes = append(f.Notes, "no replay shows who moves; taking it to be meant for all of its characters")
	}
	verdict, err := verify.Recording(f.ctx, f.stage, designed, verify.Options{})
	if err != nil {
		return err
	}
	f.meter.Add(verdict.Ticks)
	switch {
	case verdict.LostGoal() != nil:
		f.add(Finding{Kind: LostWin, Message: "the level's own replay no longer wins: " + verdict.Summary()})
	case hasTakes && verdict.GoalTick != sim.NoTick:
		return f.replayTakes(solve.Win{Cast: cast, GoalTick: verdict.GoalTick})
	case hasTakes:
		f.Notes = append(f.Notes, "its replay has never won; comparing with a win of the solver's")
	}
	win, err := solve.Find(f.ctx, solve.Puzzle{Stage: f.stage}, f.meter.Part(1, "looking for a first win"))
	if errors.Is(err, search.ErrNotFound) {
		f.add(Finding{Kind: NoWin, Message: "no replay wins the level, and no solution to compare with: " +
			f.meter.NotFound(f.ctx).Error()})
		return nil
	}
	f.learn(win)
	return err
}

// isOver reports whether no further question can be asked.
func (f *finder) isOver() bool { return len(f.wins) == 0 || f.meter.Spent() || f.ctx.Err() != nil }

func (f *finder) skip(format string, args ...any) {
	f.Unreached = append(f.Unreached, fmt.Sprintf(format, args...))
}

// replayTakes leaves out one take after another, for as long as the rest win.
func (f *finder) replayTakes(win solve.Win) error {
	f.wins = append(f.wins, win)
	for _, character := range f.intended {
		spawn := f.stage.Level.SpawnOf(character)
		if f.isOver() {
			f.skip("without the take of %q", spawn.ID)
			continue
		}
		without := win
		without.Cast[character] = nil
		leaner, won := f.play(f.stage, without)
		if !won {
			continue
		}
		win, f.wins, f.fewest = leaner, append(f.wins, leaner), f.fewest-1
		if err := f.report(NeedlessTake, spawn, win, "the replay wins without the take of %q", spawn.ID); err != nil {
			return err
		}
	}
	return nil
}

func (f *finder) learn(win solve.Win) {
	f.wins = append(f.wins, win)
	if movers := search.Movers(&win.Cast); movers < f.fewest {
		f.fewest, f.leanest = movers, &win
	}
}

// play tries a win again on other terms.
func (f *finder) play(stage *sim.Stage, win solve.Win) (again solve.Win, won bool) {
	w, end := stage.NewWorld(), max(f.ticks, win.Cast.Len(), win.GoalTick)+search.Grace
	won = search.Play(f.ctx, w, &win.Cast, end, nil)
	f.meter.Add(w.Tick())
	return solve.Win{Cast: win.Cast, GoalTick: w.GoalTick()}, won
}

// search returns a win or nil, and whether it tried at all. Fewer ticks than the first win takes are no try.
func (f *finder) search(puzzle solve.Puzzle, part *search.Meter) (win *solve.Win, tried bool) {
	if f.isOver() {
		return nil, false
	}
	found, err := solve.Find(f.ctx, puzzle, part)
	if err != nil { // If the context has ended, the whole search says so.
		return nil, part.Steps() >= int64(f.wins[0].GoalTick)
	}
	return &found, true
}

// report adds a shortcut, with a recording that shows it.
func (f *finder) report(kind Kind, culprit *sim.Entity, win solve.Win, format string, args ...any) error {
	recording, err := search.Record(f.ctx, f.stage, &timeline.Recording{}, win.Cast, win.GoalTick)
	if err != nil {
		return err
	}
	f.meter.Add(2 * recording.Len()) // It was played to be recorded, and again to be verified.
	f.add(Finding{kind, culprit, fmt.Sprintf(format, args...), recording})
	return nil
}

func (f *finder) add(finding Finding) {
	f.Findings = append(f.Findings, finding)
	if f.found != nil {
		f.found(finding)
	}
}

// searchCharacters asks for one character fewer until that fails.
// Each try may have a third of what is left, or more if there are few switches.
func (f *finder) searchCharacters(switches int) error {
	for f.fewest > 1 {
		question := "with " + verify.Count(f.fewest-1, "character")
		part := f.meter.Part(min(3, 1+switches), "trying "+question)
		win, tried := f.search(solve.Puzzle{Stage: f.stage, Characters: f.fewest - 1}, part)
		if !tried {
			f.skip("%s", question)
		}
		if win == nil {
			break
		}
		f.learn(*win)
	}
	if f.leanest == nil {
		return nil
	}
	isIdle := func(character int) bool { return !search.Moves(f.leanest.Cast[character]) }
	idle := f.stage.Level.SpawnOf(f.intended[slices.IndexFunc(f.intended, isIdle)])
	return f.report(FewerCharacters, idle, *f.leanest, "the level can be won with %s moving, not %d: %q stays idle",
		verify.Count(f.fewest, "character"), len(f.intended), idle.ID)
}
