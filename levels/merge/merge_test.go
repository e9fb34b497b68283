package merge

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"retake/levels"
	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
	"retake/sim/simtest"
)

const level = `# A level.
version: 1
name: Gate
size: [32, 12]

entities:
  - {id: floor, kind: platform, at: [0, 0], size: [32, 1]}
  - {id: blue, kind: spawn, at: [2, 1], character: 1}

  # The switches.
  - {id: plate, kind: button, at: [9, 1]}
  - {id: spare, kind: lever, at: [11, 1]}
  - {id: other, kind: lever, at: [13, 1]}
  - {id: gate, kind: pillar, at: [22, 1], size: [1, 6], move: [0, -6], when: [plate]} # Slow.
  - id: box
    kind: crate
    at: [5, 1] # By the start.
  - {id: orb, kind: goal, at: [28, 1]}
`

const terrain = `size: [8, 8]
terrain: |
  ..H...
  #.H..#
  ######
`

const project = `name: Clockwork
levels:
  - a.yaml
  - b.yaml
  - c.yaml
kinds:
  coin: {like: pickup, fields: {value: {type: whole}}}
  airlock:
    entities:
      - {id: plate, kind: button, at: [0, 0]}
      - {id: door, kind: pillar, at: [6, 0]}
`

// edit is old and new texts in turn.
type edit []string

func (e edit) of(t *testing.T, text string) string {
	t.Helper()
	for pair := range slices.Chunk(e, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("no %q in\n%s", pair[0], text)
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return text
}

func checkLevel(text []byte) error {
	_, err := levels.Parse(textfile.Position{}, text)
	return err
}

func merged(t *testing.T, base, ours, theirs string) Result {
	t.Helper()
	result, err := YAML(Versions[[]byte]{[]byte(base), []byte(ours), []byte(theirs)}, Rules{Checks: []Check{checkLevel}})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

const (
	orb       = "  - {id: orb, kind: goal, at: [28, 1]}\n"
	spare     = "  - {id: spare, kind: lever, at: [11, 1]}\n"
	orbBlock  = "  - id: orb\n    kind: goal\n    at: [28, 1]\n"
	ourCrate  = "  - {id: ours, kind: crate, at: [1, 5]}\n"
	yourCrate = "  # New.\n  - {id: yours, kind: crate, at: [3, 5]}\n"
)

func TestChangesThatGoTogether(t *testing.T) {
	for name, c := range map[string]struct {
		base         string
		ours, theirs edit
		// want is both edits, where it is nil.
		want edit
	}{
		"neighbours":     {level, edit{"[9, 1]", "[8, 1]"}, edit{"[11, 1]", "[12, 1]"}, nil},
		"properties":     {level, edit{"[22, 1]", "[23, 1]"}, edit{"[plate]}", "[plate], speed: 3}"}, nil},
		"block entity":   {level, edit{"[5, 1]", "[6, 1]"}, edit{"crate\n", "crate\n    size: [2, 2]\n"}, nil},
		"comment":        {level, edit{"[22, 1]", "[23, 1]"}, edit{"Slow.", "Fast."}, nil},
		"value, comment": {level, edit{"[5, 1]", "[6, 1]"}, edit{"By the start.", "Near."}, nil},
		"delete, edit":   {level, edit{spare, ""}, edit{"[13, 1]", "[14, 1]"}, nil},
		"rename, edit":   {level, edit{"id: orb", "id: exit"}, edit{"[28, 1]", "[29, 1]"}, nil},
		"settings":       {level, edit{"Gate", "Door"}, edit{"[32, 12]", "[40, 12]"}, nil},
		"reindented": {
			project, edit{"  - a.yaml\n  - b.yaml\n  - c", "- a.yaml\n- b.yaml\n- c"}, edit{"b.y", "d.y"},
			nil,
		},
		"prefab": {project, edit{"[0, 0]", "[1, 0]"}, edit{"[6, 0]", "[7, 0]"}, nil},
		"fields": {project, edit{"whole}", "whole, default: 1}"}, edit{"pickup,", "pickup, size: [2, 2],"}, nil},
		"reorder, add": {
			project, edit{"  - a.yaml\n", "", "c.yaml\n", "c.yaml\n  - a.yaml\n"}, edit{"b.yaml\n", "b.yaml\n  - d.yaml\n"},
			nil,
		},
		"cells": {terrain, edit{"#.H..#", "##H..#"}, edit{"H..#", "H.^#"}, nil},
		"rows":  {terrain, edit{"|\n", "|\n  ==\n"}, edit{"  ######", "  #######"}, nil},
		"both add rows": {
			terrain, edit{"|\n", "|\n  =\n  ==\n"}, edit{"|\n", "|\n  ...#\n"},
			edit{"|\n", "|\n  =\n  ==.#\n"},
		},
		"both append": {
			level, edit{orb, orb + ourCrate}, edit{orb, orb + yourCrate},
			edit{orb, orb + ourCrate + yourCrate},
		},
		"spaces as cells": {terrain, edit{"#.H..#", "# H  #"}, edit{"#.H..#", "#=H..#"}, edit{"#.H..#", "#=H..#"}},
		"pictures": {
			"size: [9, 9]\npictures:\n  - {image: a.png, size: [1, 1]}\n  - {image: b.png, size: [2, 2]}\n",
			edit{"[1, 1]", "[3, 3]"}, edit{"[2, 2]", "[4, 4]", "a.png", "a.png, front: true"}, nil,
		},
		"links": {
			level, edit{"[plate]", "[plate, spare]"}, edit{"[plate]", "[other]"}, edit{"[plate]", "[spare, other]"},
		},
		"one id as a list": {
			strings.Replace(level, "[plate]", "plate", 1), edit{"n: plate", "n: [plate, spare]"}, edit{"n: plate", "n: other"},
			edit{"n: plate", "n: [spare, other]"},
		},
		"both add tuning": {
			level, edit{"12]\n", "12]\ntuning: {gravity: 50}\n"}, edit{"12]\n", "12]\ntuning: {run_speed: 9}\n"},
			edit{"12]\n", "12]\ntuning: {gravity: 50, run_speed: 9}\n"},
		},
		"both comment": {
			level, edit{"Slow.", "A.", "switches.\n", "switches.\n  # C.\n"},
			edit{"Slow.", "B.", "switches.\n", "switches.\n  # D.\n"},
			edit{"Slow.", "A. # B.", "switches.\n", "switches.\n  # C.\n  # D.\n"},
		},
		"respelt": {level, edit{"[22, 1]", "[22.0,1]"}, edit{"[22, 1]", "[23, 1]"}, edit{"[22, 1]", "[23, 1]"}},
		"restyled": {
			level, edit{"[28, 1]}", "[29, 1]} # Far."}, edit{orb, orbBlock},
			edit{orb, "  - id: orb\n    kind: goal\n    at: [29, 1]\n    # Far.\n"},
		},
		"first entities": {
			"size: [9, 9]\nentities: []\n", edit{" []\n", "\n" + ourCrate}, edit{" []\n", "\n" + yourCrate},
			edit{" []\n", "\n" + ourCrate + yourCrate},
		},
		"anchors": {
			"size: [9, 9]\nentities:\n  - &a {id: a, kind: crate, at: [1, 1]}\n  - {<<: *a, id: b, at: [3, 1]}\n",
			edit{"[3, 1]", "[4, 1]", "[1, 1]", "[2, 1]"},
			edit{"id: b", "id: b, size: [2, 2]"}, nil,
		},
		"JSON": {
			"{\n \"size\":[9,9],\n \"entities\":[\n  {\"id\":\"a\",\"kind\":\"crate\",\"at\":[1,1]}\n ]\n}\n",
			edit{"[1,1]", "[2,1]"}, edit{"[\n", "[\n  {\"id\":\"b\",\"kind\":\"goal\",\"at\":[5,1]},\n"}, nil,
		},
		"made-up ids beside a prefab": {
			level, edit{orb, orb + "  - {id: a-1, kind: a-1, at: [1, 5]}\n"},
			edit{orb, orb + "  - {id: a-1, kind: a-1, at: [3, 5], note: a-1, set: {a-1: {when: [a-1, ../a-1/b]}}}\n"},
			edit{orb, orb + "  - {id: a-1, kind: a-1, at: [1, 5]}\n" +
				"  - {id: a-2, kind: a-1, at: [3, 5], note: a-1, set: {a-1: {when: [a-1, ../a-2/b]}}}\n"},
		},
		"made-up ids": {
			level, edit{orb, orb + "  - {id: lever-1, kind: lever, at: [1, 5]}\n"},
			edit{orb, orb + "  - {id: lever-1, kind: lever, at: [3, 5]}\n", "[plate]", "[lever-1]"},
			edit{
				orb, orb + "  - {id: lever-1, kind: lever, at: [1, 5]}\n  - {id: lever-2, kind: lever, at: [3, 5]}\n",
				"[plate]", "[lever-2]",
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			ours, theirs := c.ours.of(t, c.base), c.theirs.of(t, c.base)
			want := c.want.of(t, c.base)
			if c.want == nil {
				want = c.theirs.of(t, ours)
				if got := merged(t, c.base, theirs, ours).Marked().Bytes(); string(got) != want {
					t.Errorf("the other way round, got\n%swant\n%s", got, want)
				}
			}
			if got := merged(t, c.base, ours, theirs).Marked().Bytes(); string(got) != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
			windows := func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") }
			if got := merged(t, c.base, ours, windows(theirs)).Marked().Bytes(); string(got) != windows(want) {
				t.Errorf("with CRLF and a byte order mark, got %q", got)
			}
		})
	}
}

func TestRealConflictsAreMarkedAndAllElseIsMerged(t *testing.T) {
	for name, c := range map[string]struct {
		base               string
		ours, theirs, also edit
		conflicts          int
	}{
		"one property":    {level, edit{"[22, 1]", "[23, 1]"}, edit{"[22, 1]", "[22, 2]"}, edit{"[1, 6]", "[1, 7]"}, 1},
		"delete and edit": {level, edit{spare, ""}, edit{"[11, 1]", "[12, 1]"}, edit{"[28, 1]", "[29, 1]"}, 1},
		"delete and link": {level, edit{spare, ""}, edit{"[plate]", "[spare]"}, edit{"[28, 1]", "[29, 1]"}, 2},
		"one id twice": {
			level, edit{orb, orb + ourCrate}, edit{orb, orb + "  - {id: ours, kind: lever, at: [1, 5], on: true}\n"},
			edit{"Gate", "Door"}, 1,
		},
		"one character twice": {
			level, edit{orb, orb + "  - {id: a, kind: spawn, at: [3, 1], character: 2}\n"},
			edit{orb, orb + "  - {id: b, kind: spawn, at: [4, 1], character: 2}\n"}, edit{"[9, 1]", "[8, 1]"}, 1,
		},
		"one cell": {terrain, edit{"#.H", "##H"}, edit{"#.H", "#=H"}, edit{"..#\n", ".^#\n"}, 1},
		"a field called terrain": {
			strings.Replace(level, "kind: goal", "kind: goal, terrain: grass", 1), edit{"grass", "gross"},
			edit{"grass", "glass"}, edit{"Gate", "Door"}, 1,
		},
		"a comment inside a changed value": {
			level + "  - id: lift\n    kind: mover\n    at: [1, 5]\n    path:\n      - [4, 0]\n      - [4, 4]\n",
			edit{"[4, 0]", "[4, 0] # It waits."}, edit{"[4, 4]", "[4, 5]"}, edit{"Gate", "Door"}, 1,
		},
		"two orders": {
			project, edit{"a.yaml\n  - b", "b.yaml\n  - a"}, edit{"b.yaml\n  - c", "c.yaml\n  - b"}, edit{"Clock", ""},
			2,
		},
	} {
		t.Run(name, func(t *testing.T) {
			theirs := c.also.of(t, c.theirs.of(t, c.base))
			text := merged(t, c.base, c.ours.of(t, c.base), theirs).Marked().Bytes()
			marked, err := ReadMarked("a.yaml", text)
			if err != nil || len(marked.Conflicts) != c.conflicts {
				t.Fatalf("%v, want %d conflicts in\n%s", err, c.conflicts, text)
			}
			for side, want := range []string{c.also.of(t, c.ours.of(t, c.base)), theirs} {
				if got := marked.Resolved(func(i int) string { return marked.Conflicts[i].Lines[side] }); string(got) != want {
					t.Errorf("for %v, got\n%swant\n%s", Side(side), got, want)
				}
			}
		})
	}
}

func TestEditsOfDifferentEntitiesAllArrive(t *testing.T) {
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		base := simtest.Level(r)
		sides, want := [2][]*sim.Entity{}, []*sim.Entity{}
		for i, e := range base.Entities {
			side, changed := r.IntN(2), []*sim.Entity{e}
			moved, added := *e, *sim.NewEntity(fmt.Sprint("new", i), base.Kinds.Named("crate"), e.At)
			moved.At.X += sim.Unit
			switch r.IntN(4) {
			case 0:
				changed = []*sim.Entity{&moved}
			case 1:
				changed = append(changed, &added)
			}
			sides[side], sides[1-side] = append(sides[side], changed...), append(sides[1-side], e)
			want = append(want, changed...)
		}
		text := func(entities []*sim.Entity) string { return string(levels.Format(base.WithEntities(entities))) }
		if got := merged(t, text(base.Entities), text(sides[0]), text(sides[1])).Marked().Bytes(); string(got) != text(want) {
			t.Fatalf("seed %d: got\n%swant\n%s", seed, got, text(want))
		}
	}
}

func TestGitsOwnMarkersAreRead(t *testing.T) {
	const diff3 = "a\r\n<<<<<<< HEAD\r\nb\r\n||||||| 1\r\nc\r\n=======\r\n  =======\r\n>>>>>>> x\r\ne\r\n"
	marked, err := ReadMarked("a", []byte(diff3))
	if want := (Conflict{"a\r\n", [2]string{"b\r\n", "  =======\r\n"}}); err != nil || marked.Conflicts[0] != want {
		t.Errorf("got %q, %v", marked.Conflicts, err)
	}
	for text, line := range map[string]string{"a\n<<<<<<< a\nb\n": "a:2:", "<<<<<<< a\nb\n>>>>>>> c\n": "a:3:"} {
		if _, err := ReadMarked("a", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), line) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

// FuzzYAML holds that no text stops a merge, and that whichever side is chosen gives YAML.
func FuzzYAML(f *testing.F) {
	for _, text := range []string{level, terrain, project} {
		f.Add(text, strings.Replace(text, "1", "2", 3), strings.Replace(text, "#", "# a", 3))
	}
	f.Add("a: {b: [c], d: }\n", "a: {b: [c, e], d: }\n", "a:\n  ? b\n  : - f\n")
	f.Fuzz(func(t *testing.T, base, ours, theirs string) {
		result, err := YAML(Versions[[]byte]{[]byte(base), []byte(ours), []byte(theirs)}, Rules{})
		for _, text := range result.Favouring {
			if _, invalid := yamldoc.Parse(textfile.Position{}, text); err == nil && invalid != nil {
				t.Errorf("%v in %q", invalid, text)
			}
		}
	})
}
