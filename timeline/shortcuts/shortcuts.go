// Package shortcuts looks for ways to win a level that its designer did not mean.
package shortcuts

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
	"retake/timeline/solve"
	"retake/timeline/verify"
)

// Kind says what a win does without.
type Kind int

// The kinds of finding.
const (
	// NeedlessTake is a take without which the designer's replay still wins.
	NeedlessTake Kind = iota
	// FewerCharacters is another way to win, in which fewer characters move.
	FewerCharacters
	// NeedlessSwitch is a button or lever that a win does not need.
	NeedlessSwitch
)

// Finding is one shortcut.
type Finding struct {
	Kind Kind
	// Entity is the switch, or the spawn of a character that stays idle.
	Entity  *sim.Entity
	Message string
	// Recording shows it. It wins on the level as it is, with no desync.
	Recording *timeline.Recording
}

// Options steer Find.
type Options struct {
	search.Options
	// Found, unless nil, is called on the caller's goroutine with each finding as it is made.
	Found func(Finding)
}

type finder struct {
	ctx   context.Context
	stage *sim.Stage
	meter *search.Meter
	found func(Finding)
	// intended is the designer's win, and ticks is its length.
	intended timeline.Cast
	ticks    int
	// wins are all that are known. Each may show that a switch is needless.
	wins     []timeline.Cast
	findings []Finding
}

// Find compares with the designer's recording. Where that is nil or does not win, it solves the level first,
// and takes it to be meant for all of its characters; the error is search.ErrNotFound if that fails.
// With no finding it spends the whole budget, and that is no proof that there is no shortcut.
func Find(ctx context.Context, stage *sim.Stage, designed *timeline.Recording, options Options) ([]Finding, error) {
	f := &finder{ctx: ctx, stage: stage, meter: options.Start("replaying"), found: options.Found}
	if designed != nil {
		f.intended, f.ticks = designed.Cast(), designed.Len()
	}
	var cast []int
	for character, body := range stage.Characters {
		if body < 0 {
			f.intended[character] = nil
		} else {
			cast = append(cast, character)
		}
	}
	fewest, err := f.begin(&cast)
	if err != nil {
		return nil, err
	}
	// What a replay shows comes first: it takes no time, and leaves the budget to the open questions.
	open, err := f.replaySwitches(stage.Switches)
	if err == nil {
		err = f.searchCharacters(cast, fewest, len(open))
	}
	if err == nil {
		err = f.searchSwitches(open)
	}
	if err != nil {
		return nil, err
	}
	return f.findings, ctx.Err()
}

// begin finds a first win, narrows the cast to those who are meant to move, and returns how many have to.
func (f *finder) begin(cast *[]int) (fewest int, err error) {
	if _, won := f.play(f.stage, &f.intended, nil); !won {
		win, err := solve.Find(f.ctx, solve.Puzzle{Stage: f.stage}, f.meter.Part(1, "looking for a first win"))
		if err != nil {
			return 0, err
		}
		f.wins = append(f.wins, win.Cast)
		return search.Movers(&win.Cast), f.reportFewer(*cast, win)
	}
	f.wins = append(f.wins, f.intended)
	*cast = slices.DeleteFunc(*cast, func(character int) bool { return !search.Moves(f.intended[character]) })
	lean := f.intended
	for _, character := range *cast {
		without := lean
		without[character] = nil
		if goalTick, won := f.play(f.stage, &without, nil); won {
			lean, f.wins = without, append(f.wins, without)
			spawn := f.stage.Level.SpawnOf(character)
			if err := f.report(NeedlessTake, spawn, solve.Win{Cast: lean, GoalTick: goalTick}, "the replay wins without the take of %q", spawn.ID); err != nil {
				return 0, err
			}
		}
	}
	return search.Movers(&lean), nil
}

func (f *finder) play(stage *sim.Stage, cast *timeline.Cast, allow func(*sim.World) bool) (goalTick int, won bool) {
	w := stage.NewWorld()
	won = search.Play(f.ctx, w, cast, max(f.ticks, cast.Len())+search.Grace, func() bool { return allow == nil || allow(w) })
	f.meter.Add(w.Tick())
	return w.GoalTick(), won
}

func (f *finder) report(kind Kind, culprit *sim.Entity, win solve.Win, format string, args ...any) error {
	recording, err := search.Record(f.ctx, f.stage, &timeline.Recording{}, win.Cast, win.GoalTick)
	if err != nil {
		return err
	}
	finding := Finding{kind, culprit, fmt.Sprintf(format, args...), recording}
	if f.findings = append(f.findings, finding); f.found != nil {
		f.found(finding)
	}
	return nil
}

// reportFewer reports a win if fewer characters move in it than are in the cast.
func (f *finder) reportFewer(cast []int, win solve.Win) error {
	movers := search.Movers(&win.Cast)
	if movers >= len(cast) {
		return nil
	}
	idle := f.stage.Level.SpawnOf(cast[slices.IndexFunc(cast, func(character int) bool { return !search.Moves(win.Cast[character]) })])
	return f.report(FewerCharacters, idle, win, "the level can be won with %s moving, not %d: %q stays idle",
		verify.Count(movers, "character"), len(cast), idle.ID)
}

// searchCharacters asks for one character fewer until that fails. It may have a third of the budget, or more if there are few switches.
func (f *finder) searchCharacters(cast []int, fewest, switches int) error {
	var best *solve.Win
	for fewest > 1 {
		part := f.meter.Part(min(3, 1+switches), "trying with "+verify.Count(fewest-1, "character"))
		win, err := solve.Find(f.ctx, solve.Puzzle{Stage: f.stage, Characters: fewest - 1}, part)
		if errors.Is(err, search.ErrNotFound) {
			break
		} else if err != nil {
			return err
		}
		best, fewest, f.wins = &win, search.Movers(&win.Cast), append(f.wins, win.Cast)
	}
	if best == nil {
		return nil
	}
	return f.reportFewer(cast, *best)
}
