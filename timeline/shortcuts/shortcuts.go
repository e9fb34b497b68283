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
	// intended are the characters that are meant to move, and fewest is the least that a known win needs.
	intended []int
	fewest   int
	// leanest is the win with the fewest that a search has found, if that is fewer than intended.
	leanest *solve.Win
	// wins are all that are known. Each may show that a switch is needless.
	wins     []timeline.Cast
	ticks    int
	findings []Finding
}

// Find compares with the designer's recording. Where that is nil or nobody moves in it, every character is meant to.
// Without a recording that wins it solves the level first, and the error is search.ErrNotFound if that fails.
// With no finding it spends the whole budget, and that is no proof that there is no shortcut.
func Find(ctx context.Context, stage *sim.Stage, designed *timeline.Recording, options Options) ([]Finding, error) {
	f := &finder{ctx: ctx, stage: stage, meter: options.Start("replaying"), found: options.Found}
	if err := f.begin(cmp.Or(designed, &timeline.Recording{})); err != nil {
		return nil, err
	}
	// What a replay shows comes first: it takes no time, and leaves the budget to the open questions.
	open, err := f.replaySwitches(stage.Switches)
	if err == nil {
		err = f.searchCharacters(len(open))
	}
	if err == nil {
		err = f.searchSwitches(open)
	}
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	return f.findings, nil
}

// begin finds out who is meant to move, and gets a first win.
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
	if _, won := f.play(f.stage, &cast, nil); won && hasTakes {
		return f.replayTakes(cast)
	}
	win, err := solve.Find(f.ctx, solve.Puzzle{Stage: f.stage}, f.meter.Part(1, "looking for a first win"))
	if err == nil {
		f.learn(win)
	}
	return err
}

// replayTakes leaves out one take after another, for as long as the rest win.
func (f *finder) replayTakes(cast timeline.Cast) error {
	f.wins = append(f.wins, cast)
	for _, character := range f.intended {
		without := cast
		without[character] = nil
		goalTick, won := f.play(f.stage, &without, nil)
		if !won {
			continue
		}
		cast, f.wins, f.fewest = without, append(f.wins, without), f.fewest-1
		spawn := f.stage.Level.SpawnOf(character)
		if err := f.report(NeedlessTake, spawn, solve.Win{Cast: cast, GoalTick: goalTick}, "the replay wins without the take of %q", spawn.ID); err != nil {
			return err
		}
	}
	return nil
}

func (f *finder) learn(win solve.Win) {
	f.wins = append(f.wins, win.Cast)
	if movers := search.Movers(&win.Cast); movers < f.fewest {
		f.fewest, f.leanest = movers, &win
	}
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

// searchCharacters asks for one character fewer until that fails. Each try may have a third of what is left, or more if there are few switches.
func (f *finder) searchCharacters(switches int) error {
	for f.fewest > 1 {
		part := f.meter.Part(min(3, 1+switches), "trying with "+verify.Count(f.fewest-1, "character"))
		win, err := solve.Find(f.ctx, solve.Puzzle{Stage: f.stage, Characters: f.fewest - 1}, part)
		if errors.Is(err, search.ErrNotFound) {
			break
		} else if err != nil {
			return err
		}
		f.learn(win)
	}
	if f.leanest == nil {
		return nil
	}
	isIdle := func(character int) bool { return !search.Moves(f.leanest.Cast[character]) }
	idle := f.stage.Level.SpawnOf(f.intended[slices.IndexFunc(f.intended, isIdle)])
	return f.report(FewerCharacters, idle, *f.leanest, "the level can be won with %s moving, not %d: %q stays idle",
		verify.Count(f.fewest, "character"), len(f.intended), idle.ID)
}
