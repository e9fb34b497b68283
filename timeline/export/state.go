// Package export writes levels, inputs and states for other programs to read.
package export

import (
	"encoding/json"
	"fmt"
	"io"

	"retake/sim"
)

// State is a world at one tick, for encoding/json.
type State struct {
	Tick int    `json:"tick"`
	Hash string `json:"hash"`
	// Bodies holds the living bodies, the switches and the `balls` entities, by id.
	Bodies map[string]Body `json:"bodies"`
}

// Body has a Size where it moves, and On where it is a switch. A `balls` entity has only Balls.
type Body struct {
	At   *Pair `json:"at,omitempty"`
	Size *Pair `json:"size,omitempty"`
	On   *bool `json:"on,omitempty"`
	// Balls holds the centres of those that are not gone, always in the same order.
	Balls []Pair `json:"balls,omitzero"`
}

// Pair is x and y. Every Fixed has a float that prints as its exact decimal.
type Pair [2]float64

func pairOf(v sim.Vec) Pair { return Pair{v.X.Float(), v.Y.Float()} }

// StateOf copies what it needs from the world.
func StateOf(w *sim.World) State {
	state := State{w.Tick(), fmt.Sprintf("%016x", w.Hash()), make(map[string]Body, len(w.Bodies)+len(w.Switches))}
	for i, info := range w.Stage.Bodies {
		if b := &w.Bodies[i]; b.Is(sim.Alive) {
			state.Bodies[info.ID] = Body{At: new(pairOf(b.Box.Min)), Size: new(pairOf(b.Box.Size()))}
		}
	}
	for i, e := range w.Stage.Switches {
		state.Bodies[e.ID] = Body{At: new(pairOf(e.At)), On: new(w.Switches[i].On())}
	}
	byNumber := make([]sim.Ball, len(w.Balls))
	for _, ball := range w.Balls {
		byNumber[ball.Number] = ball
	}
	for _, group := range w.Stage.BallGroups {
		centres := make([]Pair, 0, group.Count)
		for _, ball := range byNumber[group.First:][:group.Count] {
			if !ball.Gone() {
				centres = append(centres, pairOf(ball.At))
			}
		}
		state.Bodies[group.ID] = Body{Balls: centres}
	}
	return state
}

// WriteJSON writes a value as every command does: indented, and with text as it is.
func WriteJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
