package editor_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"retake/editor"
	"retake/editor/editortest"
	"retake/editor/run"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/search/puzzletest"
	"retake/timeline/search/solve"
)

func TestASolutionIsPreviewedAndAppliedAsOneStep(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Keys("F6")
	s.Settle()
	if s.Tab.GoalTick() == sim.NoTick || s.Tab.Unsaved() {
		t.Fatal("want a win that is not in the document yet")
	}
	s.Choose("Use these takes")
	wantFindings(t, s)
	if s.Tab.GoalTick() == sim.NoTick || !s.Tab.Unsaved() {
		t.Fatal("the win was not applied")
	}
	s.Keys("Ctrl+Z")
	if s.Tab.Unsaved() {
		t.Fatal("it took more than one step")
	}
}

func TestRepairMendsAMovedLedgeAndAPreviewIsNeverSaved(t *testing.T) {
	s := won(t)
	s.Keys("B")
	s.Drag(at(15, 1), at(16, 3))
	s.Keys("F9")
	wantFindings(t, s)
	s.Keys("Ctrl+S")
	if strings.Contains(s.Read("a.replay"), "jump") {
		t.Fatal("the preview was saved")
	}
	s.Keys("F9")
	s.Settle()
	s.Choose("Use these takes")
	s.Keys("Ctrl+S")
	if !strings.Contains(s.Read("a.replay"), "jump") {
		t.Fatal("the repair was not saved")
	}
}

func TestAShortcutIsListedWatchedAndBrokenByAnEdit(t *testing.T) {
	s := won(t)
	s.Tab.Select(selecting("gate"))
	must(t, field(t, s, "size").Set("1, 2"))
	s.Keys("F7")
	s.Until("one is found", func() bool { return len(s.Tab.Problems()) > 0 })
	s.StopWork()
	s.Tab.ShowProblem(s.Tab.Problems()[0])
	s.Settle()
	if s.Tab.GoalTick() == sim.NoTick || len(s.Tab.Recording().Takes) != 1 {
		t.Fatalf("watching %+v", s.Tab.Recording().Takes)
	}
	s.Keys("Ctrl+Z")
	s.Settle()
	if s.Tab.GoalTick() != sim.NoTick || len(s.Tab.Problems()) != 0 {
		t.Fatal("the shortcut outlives the low gate")
	}
}

func TestALostWinIsListedUntilTheTakesChange(t *testing.T) {
	s := won(t)
	s.Keys("B")
	s.Drag(at(15, 1), at(16, 3))
	s.Keys("F7")
	isListed := func() bool {
		return slices.ContainsFunc(s.Tab.Problems(), func(p run.Problem) bool {
			return strings.Contains(p.Message, "replay no longer wins")
		})
	}
	s.Until("it is listed", isListed)
	s.StopWork()
	s.Settle()
	s.Keys("F9")
	s.Settle()
	s.Choose("Use these takes")
	if isListed() {
		t.Fatal("it outlives the repair")
	}
}

func TestASearchThatFindsNoShortcutTellsItsEffort(t *testing.T) {
	s := editortest.New(t, puzzletest.Room(1, "id: orb, kind: goal, at: [30, 1]"))
	s.Keys("F7")
	s.Settle()
	if q := s.Host.Question; q == nil || !strings.Contains(q.Text, "none found within the budget of 30Mticks (") {
		t.Fatalf("got %+v", q)
	}
}

func TestFragilityHoldsOnlyForWhatWasMeasured(t *testing.T) {
	s := won(t)
	s.Keys("F8")
	s.Settle()
	if s.Tab.Fragility() == nil || len(s.Tab.Fragility().Presses) != 2 || len(s.Tab.Fragility().Samples) == 0 {
		t.Fatalf("got %+v", s.Tab.Fragility())
	}
	addWall(s)
	if s.Tab.Fragility() != nil || s.Tab.ShownBanner() != nil {
		t.Fatal("the figures outlive an edit")
	}
}

func TestTheReachFollowsTheOtherTakes(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	reachesTheOrb := func() bool {
		var boxes []sim.Box
		s.Until("the reach is known", func() (current bool) {
			boxes, current = s.Tab.Reach()
			return current && boxes != nil
		})
		return slices.ContainsFunc(boxes, s.Tab.Level().Find("orb").Box().Overlaps)
	}
	s.Keys("Shift+2", "Z")
	if reachesTheOrb() {
		t.Fatal("orange gets past the gate alone")
	}
	s.Keys("1")
	s.Hold(48, timeline.Right)
	s.Keys("Esc", "Shift+2")
	s.Settle()
	if !reachesTheOrb() {
		t.Fatal("orange does not get past the open gate")
	}
}

func TestAnExperimentNeverReachesAReplay(t *testing.T) {
	s := won(t)
	s.Tab.ToggleSystem(sim.Pillar)
	s.Settle()
	if s.Tab.GoalTick() != sim.NoTick || len(s.Tab.Findings()) == 0 {
		t.Fatal("the gate still opens")
	}
	s.Run("accept")
	wantFindings(t, s)
	if s.Tab.Recording().RecordedGoalTick() == sim.NoTick || len(s.Tab.SystemsOff()) != 0 {
		t.Fatal("the experiment was recorded")
	}
}

func TestUndoingAChangeOfTakesEndsAPreview(t *testing.T) {
	s := won(t)
	s.Keys("Shift+K", "F6")
	s.Settle()
	s.Keys("Ctrl+Z")
	if len(s.Tab.Recording().Alternatives) != 0 || s.Tab.ShownBanner() != nil {
		t.Fatal("an alternative that is gone is still on offer")
	}
}

func TestASolutionWaitsForTheEndOfATake(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Keys("F6")
	nudgeOrb(s, "Left")
	s.Keys("1")
	s.Hold(5, timeline.Right)
	s.Settle()
	if !s.Tab.Live() {
		t.Fatal("the take was cut short")
	}
	s.Keys("Esc")
	s.Until("it is shown", func() bool { return s.Tab.ShownBanner() != nil })
	if text := s.Tab.ShownBanner().Text; !strings.Contains(text, "level has changed") {
		t.Fatal(text)
	}
}

func TestClosingATabStopsItsSearch(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Keys("F6")
	search := s.Runner.Shown()
	s.Keys("Ctrl+W")
	if search == nil || search.Running() {
		t.Fatalf("the search is %+v", search)
	}
}

func TestTheReachOfOneTabIsNotShownOnAnother(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Keys("Z")
	s.Until("it is known", func() bool { boxes, _ := s.Tab.Reach(); return len(boxes) > 0 })
	s.Keys("Ctrl+N")
	s.Frame(0)
	if boxes, _ := s.Tab.Reach(); len(boxes) > 0 {
		t.Fatal("it is still shaded")
	}
}

func TestAFailedSolveSaysWhatStoppedIt(t *testing.T) {
	s := editortest.New(t, "version: 1\nsize: [9, 9]\nentities:\n  - {id: blue, kind: spawn, at: [2, 1], character: 1}\n")
	s.Keys("F6")
	s.Settle()
	if q := s.Host.Question; q == nil || !strings.Contains(q.Text, "The level has no goal.") || len(q.Choices) > 0 {
		t.Fatalf("got %+v", q)
	}
}

func TestTheNearestAttemptOfAFailedSearchCanBeWatched(t *testing.T) {
	s := editortest.New(t, editortest.Gate+"  - {id: wall, kind: platform, at: [15, 1], size: [1, 11]}\n")
	_, err := solve.Solve(t.Context(), s.Tab.Stage(), solve.Options{Options: puzzletest.Within(100)})
	failure, _ := errors.AsType[*solve.Failure](err)
	s.Ask(editor.FailureQuestion(s.Tab, s.Tab.Stage(), failure))
	s.Choose("Watch the nearest attempt")
	s.Settle()
	s.Tab.PauseAt(failure.Nearest.Tick)
	body, _ := s.Tab.Stage().BodyIndex(failure.Nearest.Body)
	if x := s.Tab.World().Bodies[body].Box.Max.X; x < 14*sim.Unit || s.Tab.Unsaved() {
		t.Fatalf("it gets to %v; unsaved: %v", x, s.Tab.Unsaved())
	}
}
