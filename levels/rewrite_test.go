package levels_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"retake/levels"
	"retake/sim"
	"retake/sim/simtest"
)

const handWritten = `# Top comment.
Name: "Gaté"   # kept
hint: >
  Two folded
  lines.
size:
  - 32
  - 12
tuning:
  gravity: 30.0 # floaty

entities:
# The ground.
- {id: flöör,   kind: platform, at: [0,0], size: &wide [32, 1.0]}  # kept too

- id: gate   # block style
  kind: Pillar
  at: [22, 1]  # here
  # inner comment
  size: [1, 6]
  move: [0, -6]
  when:
    - plate
-
  id: 'plate'
  kind: button
  at: [9, 1]
- &ledge {id: ledge, kind: platform, at: [0, 5], size: *wide}
- {<<: *ledge, id: shelf, at: [0, 8]}
# The end.
`

func moved(level *sim.Level, id string, x, y sim.Fixed) *sim.Level {
	return edited(level, id, func(e *sim.Entity) *sim.Entity {
		return e.With(sim.At, sim.Value{Vec: sim.Vec{X: x * sim.Unit, Y: y * sim.Unit}})
	})
}

func edited(level *sim.Level, id string, change func(*sim.Entity) *sim.Entity) *sim.Level {
	return level.Map(func(e *sim.Entity) *sim.Entity {
		if e.ID == id {
			return change(e)
		}
		return e
	})
}

func TestARewriteChangesOnlyWhatChanged(t *testing.T) {
	level := mustParse(t, handWritten).Level
	retuned := *level
	retuned.Tuning[sim.Gravity], retuned.Tuning[sim.RunSpeed], retuned.Hint = 45*sim.Unit, 6*sim.Unit, "Short, now."
	for name, c := range map[string]struct {
		level   *sim.Level
		changes []string
	}{
		"nothing":    {level, nil},
		"flow move":  {moved(level, "flöör", 1, 0), []string{"at: [0,0]", "at: [1, 0]"}},
		"block move": {moved(level, "gate", 20, 1), []string{"[22, 1]", "[20, 1]"}},
		"rename":     {level.Renamed("plate", "pad"), []string{"when:\n    - plate", "when: [pad]", "'plate'", "pad"}},
		"new key": {
			edited(level, "gate", func(e *sim.Entity) *sim.Entity { return e.With(e.Kind.Prop("speed"), sim.Value{Number: sim.Unit}) }),
			[]string{"  when:", "  speed: 1\n  when:"},
		},
		"delete": {
			edited(level, "shelf", func(*sim.Entity) *sim.Entity { return nil }),
			[]string{"- {<<: *ledge, id: shelf, at: [0, 8]}\n", ""},
		},
		"add": {
			level.WithEntities(append(slices.Clone(level.Entities), sim.NewEntity("orb", sim.Goal, sim.Vec{}))),
			[]string{"# The end.", "- {id: orb, kind: goal, at: [0, 0]}\n# The end."},
		},
		"settings": {&retuned, []string{">\n  Two folded\n  lines.", "Short, now.", "30.0 # floaty\n", "45 # floaty\n  run_speed: 6\n"}},
	} {
		for _, dress := range []func(string) string{
			func(text string) string { return text },
			func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") },
		} {
			got := encoded(t, c.level, mustParse(t, dress(handWritten)))
			if want := dress(strings.NewReplacer(c.changes...).Replace(handWritten)); got != want {
				t.Errorf("%s gives\n%s", name, got)
			}
		}
	}
}

func randomEdit(r *rand.Rand, level *sim.Level, serial int) *sim.Level {
	id := "new-" + strconv.Itoa(serial)
	if len(level.Entities) == 0 || r.IntN(4) == 0 {
		added := simtest.Entity(r, level, id, sim.BuiltIn.All()[r.IntN(len(sim.BuiltIn.All()))])
		return level.WithEntities(slices.Insert(slices.Clone(level.Entities), r.IntN(len(level.Entities)+1), added))
	}
	target := level.Entities[r.IntN(len(level.Entities))]
	switch r.IntN(4) {
	case 0:
		return level.Renamed(target.ID, id)
	case 1:
		return edited(level, target.ID, func(*sim.Entity) *sim.Entity { return nil })
	case 2:
		changed := *level
		changed.Name, changed.Tuning[r.IntN(len(changed.Tuning))] = id+", a name", sim.Unit
		changed.Size.X += sim.Unit
		return &changed
	}
	return edited(level, target.ID, func(e *sim.Entity) *sim.Entity { return simtest.Entity(r, level, e.ID, e.Kind) })
}

func TestAnyEditKeepsTheCommentsAndGivesTheLevel(t *testing.T) {
	for _, text := range []string{
		handWritten,
		"# Top comment.\n" + strings.TrimSpace(clean),
		"# Top comment.\nsize: [9, 9]\nentities: [] # none\ntuning: {}",
		"# Top comment.\nsize: [9, 9]\nentities:\n",
		"# Top comment.\nsize: [9, 9]",
		"# Top comment.\n" + `{"size": [9, 9], "entities": [{"id": "a", "kind": "goal", "at": [1, 1]}]}`,
	} {
		file := mustParse(t, text)
		for seed := range uint64(300) {
			r, level := simtest.Rand(seed), file.Level
			for serial := range 1 + r.IntN(8) {
				next := randomEdit(r, level, serial)
				if levels.Validate(next) == nil {
					level = next
				}
			}
			got := encoded(t, level, file)
			if !mustParse(t, got).Level.Equal(level) || !strings.HasPrefix(got, "# Top comment.") {
				t.Fatalf("seed %d rewrites\n%s\nas\n%s", seed, text, got)
			}
		}
	}
}

func FuzzParseAndRewrite(f *testing.F) {
	f.Add(handWritten, uint64(1))
	f.Add(clean, uint64(2))
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		file, err := parse(text)
		if err != nil {
			return
		}
		level := randomEdit(simtest.Rand(seed), file.Level, 0)
		if levels.Validate(level) == nil {
			if !mustParse(t, encoded(t, level, file)).Level.Equal(level) {
				t.Fatal("the rewrite holds another level")
			}
		}
	})
}

func TestRareLineEndsSurviveARewrite(t *testing.T) {
	for name, text := range map[string]string{
		"CR":             replaced("\n", "\r", "entities:", "entities: # keep"),
		"line separator": replaced("name: Gate", "name: \"Ga\u2028te\"", "entities:", "entities: # keep"),
	} {
		file := mustParse(t, text)
		moved := moved(file.Level, "orb", 1, 0)
		saved := encoded(t, moved, file)
		if !mustParse(t, saved).Level.Equal(moved) || !strings.Contains(saved, "# keep") ||
			!strings.HasPrefix(saved, "version") {
			t.Errorf("%s gives %q", name, saved)
		}
	}
}
