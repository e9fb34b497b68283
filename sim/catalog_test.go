package sim_test

import (
	"slices"
	"strings"
	"testing"

	"retake/sim"
	"retake/sim/simtest"
)

func TestTraitsAgreeWithProperties(t *testing.T) {
	for _, kind := range sim.BuiltIn.All() {
		if kind.Has(sim.SignalIn) != (kind.PropOfType(sim.LinksProp) != nil) {
			t.Errorf("%s has only one of `when` and SignalIn", kind.Name)
		}
		for trait, needed := range map[sim.Traits]sim.Traits{
			sim.Playable | sim.Pushable | sim.Presser | sim.Animated:                     sim.Falling,
			sim.Usable | sim.Momentary | sim.Collectable | sim.Standalone | sim.Computed: sim.SignalOut,
			sim.Parking: sim.MovingSolid,
			sim.Dormant: sim.SignalIn,
		} {
			if kind.Has(trait) && !kind.Has(needed) {
				t.Errorf("%s has one of %b, and not %b", kind.Name, trait, needed)
			}
		}
	}
}

func TestACatalogAddsAndReplacesKinds(t *testing.T) {
	big, err := sim.Crate.Derive("Crate", map[string]sim.Value{"size": {Vec: sim.Vec{X: 2 * sim.Unit, Y: sim.Unit}}})
	if err != nil {
		t.Fatal(err)
	}
	var level sim.Level
	kinds := simtest.Kinds().With(big)
	if level.Kinds.First(sim.Pushable) != sim.Crate || level.Kinds.Named("slab") != nil {
		t.Error("a level with no catalog has other kinds than the built-in ones")
	}
	if kinds.First(sim.Pushable) != big || kinds.Named("crate") != big || kinds.Named("SLAB").Base() != sim.Button ||
		len(kinds.All()) != len(level.Kinds.All())+2 {
		t.Errorf("the catalog holds %v", kinds.Names())
	}
}

func TestADerivedKindHasItsOwnDefaults(t *testing.T) {
	slab, hold := simtest.Kinds().Named("slab"), sim.Button.Prop("hold")
	again, err := slab.Derive("again", map[string]sim.Value{"hold": {Number: 2 * sim.Unit}})
	if err != nil {
		t.Fatal(err)
	}
	for kind, want := range map[*sim.Kind]string{sim.Button: "[1, 0.25] 0", slab: "[3, 0.25] 1", again: "[3, 0.25] 2"} {
		e := sim.NewEntity("e", kind, sim.Vec{})
		if got := e.Size.String() + " " + e.Get(hold).Number.String(); got != want {
			t.Errorf("a %s has the size and hold %s, want %s", kind.Name, got, want)
		}
		if e.With(hold, sim.Value{Number: 7}).Get(kind.Prop("hold")).Number != 7 || kind.Base() != sim.Button {
			t.Errorf("a %s's hold is not a button's", kind.Name)
		}
	}
}

func TestDeriveRefusesWhatAFileCouldNotHold(t *testing.T) {
	for want, c := range map[string]struct {
		name, key string
		field     sim.Prop
	}{
		`"a: b" is no name`:  {"a: b", "size", sim.Prop{Name: "fine"}},
		`"" is no name`:      {"box", "size", sim.Prop{}},
		`has no "hold"`:      {"box", "hold", sim.Prop{Name: "fine"}},
		`has no "at"`:        {"box", "at", sim.Prop{Name: "fine"}},
		`already has "Size"`: {"box", "size", sim.Prop{Name: "Size"}},
		`already has "kind"`: {"box", "size", sim.Prop{Name: "kind"}},
		`"when" cannot be`:   {"box", "size", sim.Prop{Name: "when", Type: sim.LinksProp}},
	} {
		_, err := sim.Crate.Derive(c.name, map[string]sim.Value{c.key: {}}, c.field)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// disguised gives each entity a kind of its own, whose defaults are its values, with fields named like properties.
func disguised(t *testing.T, level *sim.Level) *sim.Level {
	t.Helper()
	return level.Map(func(e *sim.Entity) *sim.Entity {
		defaults := map[string]sim.Value{}
		for _, p := range e.Kind.Props[1:] {
			defaults[p.Name] = e.Get(p)
		}
		fields := slices.DeleteFunc([]sim.Prop{
			{Name: "invert", Type: sim.FlagProp, Default: sim.Value{Flag: true}},
			{Name: "to", Type: sim.RefProp, Default: sim.Value{Text: "floor"}},
		}, func(field sim.Prop) bool { return e.Kind.Prop(field.Name) != nil })
		kind, err := e.Kind.Derive("like-"+e.ID, defaults, fields...)
		if err != nil {
			t.Fatal(err)
		}
		return sim.NewEntity(e.ID, kind, e.At)
	})
}

func TestDerivedKindsPlayExactlyAsTheirBases(t *testing.T) {
	for seed := range uint64(40) {
		r := simtest.Rand(seed)
		level := simtest.Level(r)
		other := disguised(t, level)
		if !level.PlaysLike(other) || level.Equal(other) {
			t.Fatalf("seed %d: the levels should play alike, and not be equal", seed)
		}
		a, b := sim.Compile(level).NewWorld(), sim.Compile(other).NewWorld()
		for _, controls := range simtest.Controls(r, 150) {
			a.Step(controls)
			b.Step(controls)
		}
		if !slices.Equal(a.Snapshot(), b.Snapshot()) {
			t.Fatalf("seed %d: the states differ", seed)
		}
	}
}

func TestAFrozenLevelHoldsWhatIsNearAsItStands(t *testing.T) {
	s := newScene(t, floor, blue,
		"{id: pad, kind: spring, at: [5, 1]}",
		"{id: far, kind: platform, at: [30, 5], size: [1, 1]}",
		"{id: box, kind: crate, at: [7, 9]}",
		"{id: lift, kind: pillar, at: [9, 1], size: [2, 1], move: [0, 3], "+always+"}",
		"{id: guard, kind: walker, at: [14, 1]}",
		"{id: chute, kind: emitter, at: [16, 1]}",
		"{id: handle, kind: lever, at: [3, 1], on: true}",
		"{id: unrelated, kind: lever, at: [4, 1]}")
	s.play("50")
	// A kind that comes later, and that Frozen has never heard of.
	conveyor := sim.NewEntity("belt", sim.NewTestKind(sim.StaticSolid|sim.SignalIn), sim.Vec{}).
		WithLinks([]string{"handle"})
	s.Stage.Level = s.Stage.Level.WithEntities(append(s.Stage.Level.Entities, conveyor))
	frozen := s.Frozen(sim.Box{Max: sim.Vec{X: 20 * sim.Unit, Y: 20 * sim.Unit}})
	var got []string
	for _, e := range frozen.Entities {
		got = append(got, e.ID+" "+e.Kind.Name+" "+e.At.String())
	}
	want := []string{
		"floor platform [0, 0]", "pad spring [5, 1]", "belt test [0, 0]", "handle lever [3, 1]",
		"lift platform [9, 4]", "box platform [7, 1]",
	}
	if !slices.Equal(got, want) || !frozen.Find("handle").Get(sim.Lever.Prop("on")).Flag {
		t.Errorf("got %q, or the handle is off", got)
	}
}
