// Package replaytest makes small recordings for tests.
package replaytest

import (
	"math/rand/v2"
	"strings"
	"testing"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/script"
)

// Gate is a level in which blue holds a button while orange runs to the orb.
const Gate = `version: 1
name: Gate
size: [32, 12]
entities:
  - {id: floor, kind: platform, at: [0, 0], size: [32, 1]}
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: orange, kind: spawn, at: [4, 1], character: 2}
  - {id: plate, kind: button, at: [9, 1], size: [2, 0.25]}
  - {id: gate, kind: pillar, at: [22, 1], size: [1, 6], move: [0, -6], when: [plate]}
  - {id: orb, kind: goal, at: [28, 1]}
`

// The scripts that win Gate.
const (
	BlueScript   = "48 right\n152\n"
	OrangeScript = "40\n160 right\n"
)

// Wall is a line to add to Gate. Orange runs into it at tick 107: it gains 0.16 a
// tick, less 0.32 in all for its start, and has 10.25 to go.
const Wall = "  - {id: wall, kind: platform, at: [15, 1], size: [1, 5]}\n"

// Stage compiles a level's text, after replacing each old text by a new one.
func Stage(tb testing.TB, text string, oldNew ...string) *sim.Stage {
	tb.Helper()
	file, err := levels.Parse(textfile.Position{File: "test.yaml"}, []byte(strings.NewReplacer(oldNew...).Replace(text)))
	if err != nil {
		tb.Fatal(err)
	}
	return sim.Compile(file.Level)
}

// Take reads a script, for a character counted from 0.
func Take(tb testing.TB, character int, text string) timeline.Take {
	tb.Helper()
	inputs, err := script.Parse(textfile.Position{File: "test.txt", Line: 1}, text)
	if err != nil {
		tb.Fatal(err)
	}
	return timeline.Take{Character: character, Inputs: inputs}
}

// Record records a script for each character in turn.
func Record(tb testing.TB, stage *sim.Stage, scripts ...string) *timeline.Recording {
	tb.Helper()
	recording := &timeline.Recording{}
	for character, text := range scripts {
		recording = recording.WithTake(stage, Take(tb, character, text))
	}
	return recording
}

// WithEditedTake changes a take as the editor's timeline does.
func WithEditedTake(r *timeline.Recording, stage *sim.Stage, take timeline.Take) *timeline.Recording {
	line := timeline.New(stage, r.Cast(), timeline.DefaultBudget)
	line.Fill(r.Len())
	return r.WithEditedTakeOn(line, take, r.Desyncs(line, 0))
}

// Won is Gate with its winning recording.
func Won(tb testing.TB) (*sim.Stage, *timeline.Recording) {
	tb.Helper()
	stage := Stage(tb, Gate)
	return stage, Record(tb, stage, BlueScript, OrangeScript)
}

// CastOf turns each tick's controls into each character's inputs.
func CastOf(controls []sim.Controls) (cast timeline.Cast) {
	for _, c := range controls {
		for character, input := range c {
			cast[character] = cast[character].Append(input, 1)
		}
	}
	return cast
}

// Together records every character at once, so that the recording has no desync.
func Together(stage *sim.Stage, controls []sim.Controls) *timeline.Recording {
	recording := &timeline.Recording{}
	for character, inputs := range CastOf(controls) {
		recording.Takes = append(recording.Takes, timeline.Take{Character: character, Inputs: inputs})
	}
	return recording.Accepted(stage)
}

// Random is a seeded level with a recording that has no desync.
func Random(r *rand.Rand, ticks int) (*sim.Stage, *timeline.Recording) {
	stage := sim.Compile(simtest.Level(r))
	return stage, Together(stage, simtest.Controls(r, ticks))
}
