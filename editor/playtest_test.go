package editor_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"retake/editor/editortest"
	"retake/timeline"
	"retake/timeline/replaytest"
	"retake/timeline/runs"
)

func TestPlayModeKeepsEveryAttempt(t *testing.T) {
	s := playing(t)
	s.Hold(10, timeline.Right)
	s.Keys("R", "R") // The second ends a take in which nothing was pressed.
	s.Hold(5, timeline.Left)
	s.Keys("Ctrl+Shift+S")
	s.ChooseFile("early")
	s.Hold(7, timeline.Right) // The take goes on after a save.
	s.Keys("Backspace")
	s.Win()
	goal := s.Tab.World().GoalTick()
	s.Keys("Return")
	s.Hold(3, timeline.Right)
	s.Quit()
	s.Choose("Save the playtest…")
	s.ChooseFile("all")
	for name, want := range map[string][]string{
		"early.runs": {"a.yaml retaken 10 1", "a.yaml left 5 1"},
		"all.runs": {
			"a.yaml retaken 10 1", "a.yaml restarted 12 1", "a.yaml switched 68 1", fmt.Sprintf("a.yaml won %d 2", goal),
			"b.yaml left 3 1",
		},
	} {
		all, err := runs.Load(s.Path(name))
		must(t, err)
		var got []string
		for _, run := range all {
			got = append(got, fmt.Sprint(run.Level, " ", run.Ending, " ", run.Ticks(), len(run.Takes)))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has %q, not %q", name, got, want)
		}
	}
	if !s.Host.HasQuit {
		t.Error("saving does not go on to quit")
	}
}

func TestOpenRunsFollowEditsAndPlayOnTheTimeline(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Write("b.yaml", editortest.Gate)
	stage := replaytest.Stage(t, editortest.Gate)
	win := replaytest.Run(t, "b.yaml", stage, replaytest.BlueScript, replaytest.OrangeScript)
	must(t, runs.Save(s.Path("ann.runs"), []runs.Run{win, replaytest.Run(t, "gone.yaml", stage, "5 left\n")}))
	s.Restart()
	s.Open(s.Path("ann.runs"))
	s.Open(s.Path("ann.runs"))
	p := &s.Playtest
	want := func(summary string) {
		t.Helper()
		s.Until(summary, func() bool { return p.Study != nil && !p.Pending() && p.Study.Summary() == summary })
	}
	want("1 of 1 winning runs still win")
	if s.Tab.Doc.Name() != "b.yaml" || len(p.Levels) != 1 || len(p.Unknown) != 1 || p.Study.OtherVersion != 0 {
		t.Errorf("%s is in front, with %+v", s.Tab.Doc.Name(), p)
	}

	s.WatchRun(&p.Study.Outcomes[0])
	s.Frame(0)
	if s.Tab.Recording().RecordedGoalTick() != win.Ticks() || s.Tab.Unsaved() {
		t.Errorf("the timeline has %+v", s.Tab.Recording())
	}
	s.Keys("Esc", "Esc")

	s.Tab.Press(editortest.At(28.5, 1.5))
	s.Tab.Move(editortest.At(28.5, 9.5))
	want("0 of 1 winning runs still win")
	s.Keys("Esc")
	want("1 of 1 winning runs still win")

	s.Write("bad.runs", runs.Header+"{")
	s.OpenAll(s.Path("bad.runs"))
	if !strings.Contains(s.Host.Question.Text, "bad.runs:2") || len(p.Files) != 1 {
		t.Errorf("a bad file gives %q, and %d are open", s.Host.Question.Text, len(p.Files))
	}
	s.Run("close-runs")
	if s.ShowsPlaytest() || p.Study != nil {
		t.Error("the runs stay")
	}
}
