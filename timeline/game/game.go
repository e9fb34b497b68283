// Package game is the runtime: it plays a level as the editor's play mode does, for a game to draw.
// It needs neither a window nor cgo, and builds for the browser.
//
// Start a Game with Load, Parse or a Project. Call Step sim.TickRate times a second, and draw World.
package game

import (
	"errors"
	"fmt"
	"slices"

	"retake/sim"
	"retake/timeline"
)

// ErrTooLong ends a take at the limit of a replay.
var ErrTooLong = errors.New("a take can last 24 hours at most")

// Game is one attempt at a level. The player moves one character, while the others replay their takes.
// Characters count from 0. A Game belongs to one goroutine at a time.
type Game struct {
	world *sim.World
	// takes are the finished ones, oldest first, and cast holds their inputs.
	takes []timeline.Take
	cast  timeline.Cast
	draft timeline.Draft
	// controls are the cast's, up to the tick heldUntil.
	controls  sim.Controls
	heldUntil int

	source source
	// These are made when first asked for.
	entities    []Entity
	byID        map[string]int
	fingerprint []byte
}

// New starts a valid level with its first character. A saved replay calls the level's file by that name.
func New(name string, level *sim.Level) (*Game, error) {
	g := &Game{world: sim.Compile(level).NewWorld(), source: source{name: name}}
	if len(g.Characters()) == 0 {
		return nil, fmt.Errorf("%s has no spawn to play from", name)
	}
	g.Restart()
	return g, nil
}

// World is the present state, with its bodies, switches and balls, and their events of the last tick.
// It is the same value for the whole game, and only for reading.
func (g *Game) World() *sim.World { return g.world }

// Level is what is being played, with each prefab replaced by its members.
func (g *Game) Level() *sim.Level { return g.world.Stage.Level }

// Won reports whether a goal has been touched since the level last started. The game can go on after that.
func (g *Game) Won() bool { return g.world.GoalTick() != sim.NoTick }

// Character is the one that Step moves.
func (g *Game) Character() int { return g.draft.Take.Character }

// Characters lists those that the level has.
func (g *Game) Characters() (characters []int) {
	for character, body := range g.world.Stage.Characters {
		if body >= 0 {
			characters = append(characters, character)
		}
	}
	return characters
}

// Step plays one tick. An axis that is past sim.FullTilt counts as that.
func (g *Game) Step(in sim.Input) error {
	tick := g.world.Tick()
	if tick >= timeline.MaxTicks {
		return ErrTooLong
	}
	if tick >= g.heldUntil {
		g.controls, g.heldUntil = g.cast.At(tick)
	}
	in.X, in.Y = min(max(in.X, -sim.FullTilt), sim.FullTilt), min(max(in.Y, -sim.FullTilt), sim.FullTilt)
	g.draft.Add(in)
	g.controls[g.Character()] = in
	g.world.Step(g.controls)
	return nil
}

// SwitchTo ends the present take, and starts the level again with a new take for a character, which may be the same.
// A take in which no control was touched does not replace the character's last one, unless it wins.
func (g *Game) SwitchTo(character int) error {
	if !slices.Contains(g.Characters(), character) {
		return fmt.Errorf("%s has no spawn for character %d", g.source.name, character+1)
	}
	g.begin(g.Takes(), character, g.world.Stage.Start())
	return nil
}

// Restart forgets all takes.
func (g *Game) Restart() { g.begin(nil, g.Characters()[0], g.world.Stage.Start()) }

func (g *Game) begin(takes []timeline.Take, character int, state sim.Snapshot) {
	g.takes, g.cast, g.heldUntil = takes, (&timeline.Recording{Takes: takes}).Cast(), 0
	g.draft = timeline.NewDraft(character, g.cast[character], 0)
	g.world.Restore(state)
}

// Takes returns those that would play if the present one ended now, oldest first. They never change.
func (g *Game) Takes() []timeline.Take {
	if !g.draft.KeptInGame(g.world) {
		return slices.Clone(g.takes)
	}
	ended := g.draft
	ended.Take.Inputs = slices.Clone(ended.Take.Inputs) // The draft's grow in place.
	return ended.Into(g.takes)
}
