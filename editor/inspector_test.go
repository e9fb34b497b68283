package editor_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"retake/editor/editortest"
	"retake/editor/tools"
	"retake/sim"
)

const workshop = editortest.Gate + `  - {id: pull, kind: lever, at: [12, 1]}
  - {id: hop, kind: teleporter, at: [14, 1], to: orb}
  - {id: lift, kind: mover, at: [16, 4], size: [2, 1], path: [[4, 0], [4, 2]]}
  - {id: keg, kind: balls, at: [24, 8], size: [4, 3], count: 2}
  - {id: c1, kind: coin, at: [6, 5]}
kinds:
  coin: {like: pickup, fields: {worth: {type: number, default: 0.1}, wind: {type: pair}, pals: {type: ref, list: true}}}
`

func inWorkshop(t *testing.T, selected ...string) *editortest.Session {
	t.Helper()
	s := editortest.New(t, strings.Replace(workshop, "version: 1", "version: 2", 1))
	s.Tab.Select(selecting(selected...))
	return s
}

func TestEveryNumberOfTheRulesHasAPlainLabelAndAMeasure(t *testing.T) {
	s := inWorkshop(t)
	if f := field(t, s, "jump_height"); f.Label != "Jump height" || f.Key != "jump_height" || f.Prop.Measure != "units" {
		t.Errorf("got %+v", f)
	}
	props := slices.Clone(sim.TuningProps[:])
	for _, name := range sim.BuiltIn.Names() {
		props = append(props, sim.BuiltIn.Named(name).Props...)
	}
	for _, p := range props {
		if p.Max > sim.Unit && p.Measure == "" { // A share has none.
			t.Errorf("%s has no measure", p.Name)
		}
	}
}

func TestOneNumberOfAPairLeavesTheOtherOfEachEntity(t *testing.T) {
	s := inWorkshop(t, "plate", "gate")
	at := field(t, s, "at").Halves()
	if !at[0].Mixed || at[1].Text != "1" {
		t.Fatalf("got %+v", at)
	}
	must(t, at[1].Set("2"))
	s.Tab.BeginSlide(field(t, s, "at").Halves()[0]).To(40)
	wantEntity(t, s, "plate", "at: [11, 2]")
	wantEntity(t, s, "gate", "at: [24, 2]")

	s.Tab.Select(selecting("keg"))
	for _, text := range []string{"1,5", "", "-1", "11"} {
		if field(t, s, "fuse").Halves()[0].Set(text) == nil {
			t.Errorf("the shortest fuse can be %q", text)
		}
	}
}

func TestEveryTypeOfNumberSlides(t *testing.T) {
	for _, c := range []struct {
		id, name string
		half     int
		distance float64
		want     string
	}{
		{"plate", "hold", -1, 50, "hold: 0.5"}, {"keg", "count", -1, 50, "count: 7"}, {"keg", "count", -1, -500, "count: 1"},
		{"keg", "fuse", 1, 10, "fuse: [3, 11]"}, {"gate", "size", 1, -500, "size: [1, 1]"},
		{"lift", "point 2", 1, 16, "path: [[4, 0], [4, 3]]"},
		{"c1", "worth", -1, 200, "worth: 0.3"}, {"c1", "wind", 1, -25, "wind: [0, -0.25]"},
	} {
		s := inWorkshop(t, c.id)
		f := field(t, s, c.name)
		if c.half >= 0 {
			f = f.Halves()[c.half]
		}
		before, slide := s.Tab.Level(), s.Tab.BeginSlide(f)
		slide.To(c.distance / 2)
		slide.To(c.distance)
		wantEntity(t, s, c.id, c.want)
		s.Keys("Ctrl+Z")
		if !f.Slides() || s.Tab.Level() != before {
			t.Errorf("a drag of %s is not one undo step", c.name)
		}
	}
}

func TestACancelledSlideLeavesNoTrace(t *testing.T) {
	s := inProject(t)
	must(t, field(t, s, "name").Set("Other"))
	s.Keys("Ctrl+Z")
	history := func() string {
		return fmt.Sprint(s.Tab.UndoLabel(), s.Tab.Doc.RedoLabel(), s.Tab.Unsaved(), s.ProjectUnsaved(s.Tab))
	}
	level, before := s.Tab.Level(), history()
	for scope := range 2 {
		s.Tab.ChooseScope(scope)
		slide := s.Tab.BeginSlide(field(t, s, "run_speed"))
		slide.To(-10)
		slide.To(-400)
		if history() == before {
			t.Fatal("nothing is dragged")
		}
		slide.Cancel()
		if !s.Tab.Level().Equal(level) || history() != before || field(t, s, "run_speed").Reset != nil {
			t.Errorf("the history is %s, want %s", history(), before)
		}
		s.WantLevels("c: won; a: won; b: won")
	}
}

func TestLinksArePickedFromWhatFits(t *testing.T) {
	s := inWorkshop(t, "gate")
	wantTargets := func(name, query, want string) {
		t.Helper()
		var ids []string
		for _, e := range s.Tab.LinkTargets(field(t, s, name), query) {
			ids = append(ids, e.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Fatalf("%s offers %s, want %s", name, got, want)
		}
	}
	wantTargets("when", "", "pull c1")
	wantTargets("unless", "button", "plate")

	s.Tab.Select(selecting("gate", "lift"))
	must(t, field(t, s, "when").Link("pull"))
	if got := field(t, s, "when").Links(); !slices.Equal(got, []tools.Link{{ID: "plate", Partial: true}, {ID: "pull"}}) {
		t.Fatalf("got %v", got)
	}
	must(t, field(t, s, "when").Unlink("pull"))
	wantEntity(t, s, "gate", "when: [plate]}")

	s.Tab.Select(selecting("hop"))
	wantTargets("to", "o", "floor orange plate lift c1")
	must(t, field(t, s, "to").Link("lift"))
	wantEntity(t, s, "hop", "to: lift")

	s.Tab.Select(selecting("c1"))
	must(t, field(t, s, "pals").Link("orb"))
	must(t, field(t, s, "pals").Link("gate"))
	must(t, field(t, s, "pals").Unlink("orb"))
	wantEntity(t, s, "c1", "pals: [gate]")
}

func TestResetUndoesWhatDiffersFromTheDefault(t *testing.T) {
	for selected, edits := range map[string][][2]string{
		"":          {{"gravity", "40"}, {"hint", "Jump"}, {"background", "#102030"}, {"look", sim.Looks[0]}},
		"gate lift": {{"speed", "1"}, {"invert", "true"}, {"needs", "all"}, {"unless", "pull"}, {"sprite", "a.png"}},
		"c1":        {{"worth", "7"}, {"size", "2, 2"}, {"editor's note", "Hm"}},
	} {
		s := inWorkshop(t, strings.Fields(selected)...)
		level := s.Tab.Level()
		for _, edit := range edits {
			if field(t, s, edit[0]).Reset != nil {
				t.Fatalf("%s can be reset from the start", edit[0])
			}
			must(t, field(t, s, edit[0]).Set(edit[1]))
			must(t, field(t, s, edit[0]).Reset())
			if !s.Tab.Level().Equal(level) {
				t.Fatalf("%s is not reset", edit[0])
			}
		}
	}
}

func TestResetFollowsThePrefabAndInPlaceTheKind(t *testing.T) {
	s := withAirlock(t)
	s.Tab.Select(selecting("airlock-1/gate", "airlock-1/plate"))
	must(t, field(t, s, "at").Halves()[1].Set("2"))
	must(t, field(t, s, "at").Reset())
	wantEntity(t, s, "airlock-1", "at: [9, 1]}")

	s.Tab.Select(selecting("airlock-1/gate"))
	if field(t, s, "when").Reset != nil {
		t.Error("what the prefab says can be reset")
	}
	s.Keys("Ctrl+E")
	must(t, field(t, s, "when").Reset())
	s.WantLevels("c: won; a: goal lost; b: goal lost")
}

func TestEveryVerdictFollowsASlideOfAKindsDefault(t *testing.T) {
	s := inProject(t)
	s.Tab.Select(selecting("gate"))
	s.Tab.ChooseScope(1)
	slide := s.Tab.BeginSlide(field(t, s, "speed"))
	slide.To(-10)
	slide.To(-400)
	s.WantLevels("c: goal lost; a: goal lost; b: goal lost")
	must(t, field(t, s, "speed").Reset())
	s.WantLevels("c: won; a: won; b: won")
}

func TestALevelIsMovedSeveralPlaces(t *testing.T) {
	s := inProject(t)
	s.ShiftLevel(s.Path("c.yaml"), 2)
	s.WantLevels("a: won; b: won; c: won")
}
