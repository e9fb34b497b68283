package levels_test

import (
	"slices"
	"testing"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/sim/simtest"
)

// wantSame compares all values, in any order of entities, whether they are stated or not.
func wantSame(t *testing.T, what string, seed uint64, got, want []*sim.Entity) {
	t.Helper()
	spelt := func(entities []*sim.Entity) (lines []string) {
		for _, e := range (&sim.Level{Entities: entities}).Expanded().Entities {
			for _, p := range e.Kind.Props {
				lines = append(lines, e.ID+" "+p.Name+" "+levels.FormatValue(p, e.Get(p)))
			}
		}
		slices.Sort(lines)
		return lines
	}
	if a, b := spelt(got), spelt(want); !slices.Equal(a, b) {
		t.Fatalf("seed %d, %s: got %q, want %q", seed, what,
			slices.DeleteFunc(slices.Clone(a), func(s string) bool { return slices.Contains(b, s) }),
			slices.DeleteFunc(slices.Clone(b), func(s string) bool { return slices.Contains(a, s) }))
	}
}

func TestAnyEntitiesCanBePackedEditedAndUnpacked(t *testing.T) {
	for seed := range uint64(40) {
		r := simtest.Rand(seed)
		level := simtest.LevelWith(r, simtest.Kinds())
		options := levels.Options{Shared: level.Shared}
		file, _ := options.Parse(textfile.Position{}, append([]byte("# Kept.\n"), levels.Format(level)...))
		step := func(what string, next *sim.Level) {
			data, err := levels.Encode(next, file)
			if err == nil {
				file, err = options.Parse(textfile.Position{}, data)
			}
			if err != nil || !file.Level.Equal(next) || data[0] != '#' {
				t.Fatalf("seed %d, %s: %v in\n%s", seed, what, err, data)
			}
			level = next
		}
		replace := func(level *sim.Level, instance *sim.Entity) *sim.Level {
			return edited(level, instance.ID, func(*sim.Entity) *sim.Entity { return instance })
		}
		for _, name := range []string{"inner", "middle", "outer"} {
			packed, ids := simtest.Packed(r, level, name)
			wantSame(t, "packing", seed, packed.Entities, level.RenamedAll(ids).Entities)
			step("packing", packed)

			leftToRight, instance := r.IntN(2) == 0, level.Find(name)
			var want []*sim.Entity
			for _, m := range instance.Expanded() {
				want = append(want, m.Flipped(level.Bounds(), leftToRight))
			}
			instance = instance.Flipped(level.Bounds(), leftToRight)
			wantSame(t, "flipping", seed, []*sim.Entity{instance}, want)

			for range 4 {
				want, i := instance.Expanded(), r.IntN(len(instance.Expanded()))
				want[i] = simtest.Edited(r, level, want[i])
				instance = instance.WithMember(want[i])
				wantSame(t, "overriding", seed, []*sim.Entity{instance}, want)
			}
			if instance.Box() != sim.BoundsOf(instance.Expanded()) {
				t.Fatalf("seed %d: the instance covers %v", seed, instance.Box())
			}
			step("overriding", replace(level, instance))

			members := instance.Members()
			kind, same, err := instance.Redefined(members)
			if err != nil || !kind.Equal(instance.Kind) || !same.Equal(instance) {
				t.Fatalf("seed %d: no edit changes the prefab: %v", seed, err)
			}
			for range 4 {
				i := r.IntN(len(members))
				members[i] = simtest.Edited(r, level, members[i])
			}
			kind, instance, err = instance.Redefined(members)
			if err != nil {
				t.Fatal(err)
			}
			redefined, _, err := levels.Edit(level, levels.SetKind(kind))
			if err != nil {
				t.Fatal(err)
			}
			step("redefining", replace(redefined, instance))
			wantSame(t, "redefining", seed, []*sim.Entity{file.Level.Find(name)}, members)
		}
		unpacked, ids := level.Unpack("outer", func(id string) bool { return id == "floor" })
		wantSame(t, "unpacking", seed, unpacked.Entities, level.RenamedAll(ids).Entities)
		step("unpacking", unpacked)
	}
}

func TestAMovedMemberLeavesTheOthersWhereTheyAre(t *testing.T) {
	level := mustParse(t, clean).Level
	_, level, _, _ = level.MakePrefab("lock", "west", []*sim.Entity{level.Find("plate"), level.Find("gate")})
	west := level.Find("west")
	east := west.WithID("east").Flipped(level.Bounds(), true)
	members := west.Members()
	members[0] = members[0].Moved(sim.Vec{X: -sim.Unit})
	kind, _, _ := west.Redefined(members)
	was, is := east.Members(), east.Recast(kind).Members()
	if is[0].At != was[0].At.Add(sim.Vec{X: sim.Unit}) || is[1].At != was[1].At {
		t.Errorf("the flipped members went from %v and %v to %v and %v", was[0].At, was[1].At, is[0].At, is[1].At)
	}
	moved := west.WithMember(members[0])
	if len(moved.Overrides()) != 1 || !moved.WithMember(west.Members()[0]).Equal(west) ||
		!moved.Reset("plate", sim.At).Equal(west) {
		t.Errorf("the override %v stays", moved.Overrides())
	}
}
