package levels_test

import (
	"fmt"
	"strings"
	"testing"

	"retake/levels"
	"retake/sim"
)

func TestEntitiesThatCannotWork(t *testing.T) {
	const base = `size: [30, 10]
entities:
- {id: floor, kind: platform, at: [0, 0], size: [30, 1]}
- {id: low, kind: platform, at: [10, 1], size: [3, 1]}
- {id: left, kind: platform, at: [10, 2], size: [1.5, 2]}
- {id: right, kind: platform, at: [11.5, 2], size: [1.5, 1]}
- {id: shelf, kind: platform, at: [15, 1], size: [2, 2], one_way: true}
- {id: blue, kind: spawn, at: [2, 1], character: 1}
- {id: orb, kind: goal, at: [28, 1]}
- {id: plate, kind: button, at: [6, 1]}
- {id: gate, kind: pillar, at: [20, 1], size: [2, 4], move: [0, 2], when: [plate]}
- {id: it, kind: %s}
`
	const sealed, blocked = "is inside a solid, where nothing can touch it", "is blocked by a solid, so nothing comes out"
	const idle = `"it" drives nothing`
	for entity, want := range map[string]string{
		"goal, at: [2.5, 1.5]":                 `goal "it" touches spawn "blue", so the level is won at once`,
		"goal, at: [2.75, 1]":                  "",
		"goal, at: [5, 0]":                     `goal "it" ` + sealed,
		"goal, at: [5, -0.5]":                  `goal "it" ` + sealed,
		"goal, at: [5, 0.001]":                 "",
		"goal, at: [11, 1.5]":                  `goal "it" ` + sealed,
		"goal, at: [11, 2.001]":                "",
		"goal, at: [15, 1]":                    "",
		"goal, at: [20, 1]":                    "",
		"goal, at: [20, 3]":                    `goal "it" ` + sealed,
		"button, at: [5, 0.75]":                `button "it" ` + sealed + "; button " + idle,
		"button, at: [5, 0.8]":                 "button " + idle,
		"lever, at: [10, 0.5]":                 `lever "it" ` + sealed + "; lever " + idle,
		"spring, at: [5, 0.5]":                 `spring "it" ` + sealed,
		"spring, at: [5, 0.75]":                "",
		"ladder, at: [10, 0], size: [1, 4]":    `ladder "it" ` + sealed,
		"spikes, at: [5, 0.5], size: [9, .5]":  `spikes "it" ` + sealed,
		"spikes, at: [1, 1], size: [2, 0.5]":   `spawn "blue" touches spikes "it", so its character dies at once`,
		"walker, at: [2.5, 1]":                 `spawn "blue" touches walker "it", so its character dies at once`,
		"walker, at: [2.75, 1]":                "",
		"emitter, at: [2, 1]":                  `spawn "blue" is in the mouth of emitter "it", so its character dies at once`,
		"emitter, at: [2, 1], when: plate":     "",
		"emitter, at: [2, 1], emits: crate":    "",
		"emitter, at: [10, 1]":                 `emitter "it" ` + blocked,
		"emitter, at: [5, 0.9]":                `emitter "it" ` + blocked,
		"emitter, at: [29.5, 1]":               `emitter "it" ` + blocked,
		"emitter, at: [9.25, 1]":               "",
		"emitter, at: [9.25, 1], emits: crate": `emitter "it" ` + blocked,
		"emitter, at: [20, 1]":                 "",
		"emitter, at: [20, 2.5]":               `emitter "it" ` + blocked,
	} {
		var got []string
		for _, problem := range levels.Problems(sim.Compile(mustParse(t, fmt.Sprintf(base, entity)).Level)) {
			got = append(got, problem.Message)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s: got %q, want %q", entity, got, want)
		}
	}
}

// BenchmarkProblems has 50,000 cells of rock, and 50,000 things that each lie in four of them.
func BenchmarkProblems(b *testing.B) {
	level := &sim.Level{Size: sim.Vec{X: 300 * sim.Unit, Y: 300 * sim.Unit}, Tuning: sim.DefaultTuning()}
	kinds := []*sim.Kind{sim.Goal, sim.Lever, sim.Spikes, sim.Ladder, sim.Crate}
	for i := range 50_000 {
		at := sim.Vec{X: sim.Fixed(i%250) * sim.Unit, Y: sim.Fixed(i/250) * sim.Unit}
		rock := sim.NewEntity(fmt.Sprint("rock-", i), sim.Platform, at)
		rock.Size.X = sim.Unit
		thing := sim.NewEntity(fmt.Sprint("thing-", i), kinds[i%len(kinds)], rock.Box().Centre())
		level.Entities = append(level.Entities, rock, thing)
	}
	stage := sim.Compile(level)
	for b.Loop() {
		levels.Problems(stage)
	}
}
