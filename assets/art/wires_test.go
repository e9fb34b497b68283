package art

import (
	"fmt"
	"slices"
	"testing"

	"retake/assets/art/arttest"
	"retake/sim"
	"retake/sim/simtest"
)

// switchboard has a row of buttons, and gates that each have three of them.
func switchboard(seed uint64, buttons, gates int) *sim.Stage {
	r, width := simtest.Rand(seed), float64(4*buttons)
	entities := []*sim.Entity{arttest.Platform(0, 0, width, 2)}
	for i := range buttons {
		entities = append(entities, arttest.Entity(fmt.Sprint("b", seed, "-", i), sim.Button, float64(4*i), 2))
	}
	for i := range gates {
		var links []string
		near := r.IntN(buttons)
		for range 3 {
			links = append(links, entities[1+(near+r.IntN(8))%buttons].ID)
		}
		gate := arttest.Entity(fmt.Sprint("g", i), sim.Pillar, float64(4*near+i%3), float64(6+4*(i%4)))
		entities = append(entities, gate.WithLinks(links))
	}
	return arttest.Stage(width, 24, entities...)
}

func TestNoWireLiesOnThatOfAnotherSwitch(t *testing.T) {
	for seed := range uint64(30) {
		wires := newWiring(switchboard(seed, 8, 2+int(seed))).wires
		for i, a := range wires {
			if !a.from.Box().Contains(a.route[0]) || !a.to.Box().Contains(a.route[4]) {
				t.Fatalf("seed %d: the wire from %s to %s goes %v", seed, a.from.ID, a.to.ID, a.route)
			}
			for _, b := range wires[:i] {
				for n := range 16 {
					first, from, to := stretch(a.route[n/4], a.route[n/4+1])
					second, low, high := stretch(b.route[n%4], b.route[n%4+1])
					if a.from != b.from && first == second && min(to, high) > max(from, low) {
						t.Fatalf("seed %d: %v lies on %v", seed, a.route, b.route)
					}
				}
			}
		}
	}
}

func TestNeighboursHaveOtherMarksWhichLaterEditsLeaveAlone(t *testing.T) {
	for seed := range uint64(30) {
		stage := switchboard(seed, len(markTints), 4)
		marks, colours, shapes := MarksOf(stage), map[int]bool{}, map[int]bool{}
		for _, mark := range marks {
			colours[mark.colour], shapes[mark.symbol] = true, true
		}
		if len(colours) != len(markTints) || len(shapes) != len(symbols) {
			t.Fatalf("seed %d: the marks are %v", seed, marks)
		}
		edited := append(slices.Clone(stage.Level.Entities[1:]), arttest.Entity("a", sim.Lever, 0, 2))
		after := MarksOf(sim.Compile(stage.Level.WithEntities(edited)))
		for e, mark := range marks {
			if after[e] != mark {
				t.Fatalf("seed %d: a new lever changed the mark of %s", seed, e.ID)
			}
		}
	}
}

func TestEveryWayOfWiringLooksDifferent(t *testing.T) {
	seen := arttest.Pictures{}
	a, b := arttest.Entity("a", sim.Lever, 1, 1), arttest.Entity("b", sim.Lever, 3, 1)
	for _, kind := range sim.BuiltIn.All() {
		if !kind.Has(sim.SignalIn) {
			continue
		}
		e := arttest.Entity("it", kind, 7, 3).WithLinks([]string{"a", "b"})
		ways := map[string]*sim.Entity{
			"any": e, "unless": e.WithLinks([]string{"a"}).With(kind.Prop("unless"), sim.Value{Links: []string{"b"}}),
		}
		if needs := kind.Prop("needs"); needs != nil {
			for _, choice := range needs.Choices {
				ways[choice] = e.With(needs, sim.Value{Choice: choice})
			}
		}
		if invert := kind.Prop("invert"); invert != nil {
			ways["invert"] = e.With(invert, sim.Value{Flag: true})
		}
		for name, e := range ways {
			w := arttest.Room(a, b, e).NewWorld()
			seen.WantNew(t, kind.Name+" with "+name, shoot(&Scene{World: w}))
		}
	}
}

func TestSelectingDimsOnlyWhenTheSelectionHasWires(t *testing.T) {
	w := arttest.Room(
		arttest.Entity("west/a", sim.Lever, 1, 1), arttest.Entity("b", sim.Lever, 3, 1),
		arttest.Entity("gate", sim.Pillar, 8, 1).WithLinks([]string{"west/a", "b"}),
	).NewWorld()
	differs := func(a, b string) bool {
		first, second := map[string]bool{a: true}, map[string]bool{b: true}
		return difference(shoot(&Scene{World: w, Selected: first}), shoot(&Scene{World: w, Selected: second})) > 0
	}
	if differs("west", "west/a") || differs("wes", "") || !differs("west", "b") || !differs("west", "") {
		t.Error("an instance must select its members, and no others")
	}
}

func TestSpikesAndSpringsAreDrawnTheWayTheyFace(t *testing.T) {
	seen := arttest.Pictures{}
	for _, kind := range []*sim.Kind{sim.Spikes, sim.Spring} {
		for _, d := range []sim.Direction{sim.Up, sim.Down, sim.Left, sim.Right} {
			w := arttest.Room(arttest.Entity("it", kind, 4, 4).WithFacing(d)).NewWorld()
			seen.WantNew(t, fmt.Sprint(kind.Name, d), shoot(&Scene{World: w}))
		}
	}
	hanging := arttest.Entity("it", sim.Spikes, 4, 7.5)
	unstated, stated := arttest.Room(hanging).NewWorld(), arttest.Room(hanging.WithFacing(sim.Down)).NewWorld()
	if difference(shoot(&Scene{World: unstated}), shoot(&Scene{World: stated})) != 0 {
		t.Error("spikes on the ceiling do not point down")
	}
}

// BenchmarkWiring is what each edit of a level costs.
func BenchmarkWiring(b *testing.B) {
	for _, gates := range []int{4, carefulWires / 3, partedWires / 3, 3000} {
		stage := switchboard(1, 4+gates, gates)
		b.Run(fmt.Sprint(3*gates, " wires"), func(b *testing.B) {
			for b.Loop() {
				newWiring(stage)
			}
		})
	}
}

func TestEachInstanceOfAPrefabHasItsOwnWireAndMark(t *testing.T) {
	pad, err := sim.Button.Derive("pad", nil)
	if err != nil {
		t.Fatal(err)
	}
	lock, err := sim.Definition{Name: "lock", Members: []*sim.Entity{
		arttest.Entity("plate", pad, 0, 0), arttest.Entity("door", sim.Pillar, 4, 0).WithLinks([]string{"plate"}),
	}}.Kind()
	if err != nil {
		t.Fatal(err)
	}
	w := newWiring(arttest.Stage(30, 10, arttest.Entity("west", lock, 2, 1), arttest.Entity("east", lock, 12, 1)))
	var got []string
	for _, wire := range w.wires {
		got = append(got, wire.from.ID+" "+wire.to.ID)
	}
	slices.Sort(got)
	if !slices.Equal(got, []string{"east/plate east/door", "west/plate west/door"}) {
		t.Fatalf("the wires are %q", got)
	}
	if w.marks[w.wires[0].from] == w.marks[w.wires[1].from] {
		t.Error("both plates have one mark")
	}
}
