package levels_test

import (
	"fmt"
	"strings"
	"testing"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/sim/simtest"
)

const sign = `  - {id: post, kind: sign, at: [5, 1], line: "Mind: the gate", pointsAt: gate, speaker: "fox, red"}` + "\n"

func withKinds(kinds sim.Catalog) levels.Options {
	return levels.Options{Shared: &sim.Shared{Tuning: sim.DefaultTuning(), Kinds: kinds}}
}

func parseWithKinds(text string) (*levels.File, error) {
	return withKinds(simtest.Kinds()).Parse(textfile.Position{File: "a.yaml"}, []byte(text))
}

func TestLevelsWithKindsOfTheirOwnReadBack(t *testing.T) {
	kinds := simtest.Kinds()
	for seed := range uint64(100) {
		r := simtest.Rand(seed)
		level := simtest.LevelWith(r, kinds)
		level.Entities = append(level.Entities, simtest.Entity(r, level, "post", kinds.Named("sign")))
		data, err := levels.Encode(level, nil)
		if err != nil {
			t.Fatal(err)
		}
		file, err := withKinds(kinds).Parse(textfile.Position{}, data)
		if err != nil || !file.Level.Equal(level) {
			t.Fatalf("seed %d: %v in\n%s", seed, err, data)
		}
		post := level.Find("post")
		for _, p := range post.Kind.Props {
			if typed, err := levels.ParseValue(p, levels.FieldText(p, post.Get(p))); err != nil || !typed.Equal(post.Get(p)) {
				t.Fatalf("seed %d: %s comes back from a field as %+v, %v", seed, p.Name, typed, err)
			}
		}
	}
}

func TestAReferenceIsCheckedAndFollowsItsEntity(t *testing.T) {
	_, err := parseWithKinds(clean + strings.Replace(sign, "At: gate", "At: gait", 1))
	want := `a.yaml:11:74: "post" refers to "gait", which is not in the level`
	if err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
	file, err := parseWithKinds(clean + sign)
	if err != nil {
		t.Fatal(err)
	}
	data, err := levels.Encode(file.Level.Renamed("gate", "door"), file)
	renamed := strings.NewReplacer("version: 1", "version: 2", "id: gate", "id: door", "At: gate", "At: door")
	if err != nil || string(data) != renamed.Replace(clean+sign) {
		t.Errorf("got %v and\n%s", err, data)
	}
	deleted := file.Level.Map(func(e *sim.Entity) *sim.Entity {
		if e.ID == "gate" {
			return nil
		}
		return e
	})
	if levels.Validate(deleted) == nil || levels.Validate(deleted.WithoutLooseEnds()) != nil {
		t.Error("a reference to what is deleted should be a fault until it is dropped")
	}
}

func TestAKindOutsideTheCatalogIsNotSaved(t *testing.T) {
	stranger := sim.NewEntity("a", simtest.Kinds().Named("slab"), sim.Vec{})
	level := mustParse(t, clean).Level.WithEntities([]*sim.Entity{stranger})
	if _, err := levels.Encode(level, nil); err == nil || !strings.Contains(err.Error(), "not among the level's kinds") {
		t.Errorf("got %v", err)
	}
}

func TestAnEditStatesTheFirstFormatThatHoldsTheLevel(t *testing.T) {
	const slab = "  - {id: wide, kind: slab, at: [5, 1]}\n"
	second, unstated := replaced("version: 1", "version: 2"), replaced("version: 1\n", "")
	moved := strings.Replace(slab, "[5, 1]", "[6, 1]", 1)
	for _, c := range []struct{ from, to string }{
		{clean, second + slab},
		{second + slab, clean},
		{clean + slab, second + moved},
		{second, replaced("Gate", "Door")},
		{unstated, second + slab},
		{unstated, strings.Replace(unstated, "Gate", "Door", 1)},
	} {
		file, err := parseWithKinds(c.from + "# kept\n")
		if err != nil {
			t.Fatal(err)
		}
		edited, err := withKinds(file.Level.Kinds).Parse(textfile.Position{}, []byte(c.to))
		if err != nil {
			t.Fatal(err)
		}
		if data, err := levels.Encode(edited.Level, file); err != nil || string(data) != c.to+"# kept\n" {
			t.Errorf("got %v and\n%s\nwant\n%s", err, data, c.to)
		}
	}
}

func TestAKindMayHaveANameWithCombiningMarks(t *testing.T) {
	for _, name := range []string{"सिक्का", "เหรียญ", "硬貨"} {
		text := fmt.Sprintf("size: [9, 9]\nkinds: {%s: {like: pickup}}\nentities: [{id: a, kind: %[1]s, at: [1, 1]}]\n", name)
		file, err := levels.Parse(textfile.Position{}, []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		again, err := levels.Parse(textfile.Position{}, levels.Format(file.Level))
		if err != nil || again.Level.Find("a").Kind.Name != name {
			t.Errorf("%s is not read back: %v", name, err)
		}
	}
}
