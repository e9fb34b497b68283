package tools_test

import (
	"slices"
	"strings"
	"testing"

	"retake/editor/document"
	"retake/editor/host"
	"retake/editor/run"
	"retake/editor/settings"
	"retake/editor/tools"
	"retake/levels"
	"retake/levels/project"
	"retake/sim"
	"retake/timeline"
	rt "retake/timeline/replaytest"
)

// bench is a board whose edits go straight into its subject.
type bench struct {
	*tools.Board
	run.Subject
	hand   tools.Hand
	labels []string
}

func newBench(t *testing.T) *bench {
	b := &bench{hand: tools.Hand{Tool: tools.Select{}}}
	b.Subject = run.Subject{Level: rt.Stage(t, rt.Gate).Level, Recording: &timeline.Recording{}}
	editLevel := func(prepare func() (tools.Edit, error)) error {
		edit, err := prepare()
		if err == nil {
			b.Level, b.labels = edit.Level, append(b.labels, edit.Label)
			b.KeepSelected(edit.Selection)
		}
		return err
	}
	shown := run.New(func() run.Subject { return b.Subject }, nil)
	b.Board = tools.NewBoard(
		shown,
		tools.History{EditLevel: editLevel, Project: func() *project.Project { return nil }},
		&b.hand, &host.Prompter{}, new(settings.Default()),
	)
	return b
}

func at(x, y float64) tools.Pointer {
	return tools.Pointer{At: sim.Vec{X: levels.ToFixed(x), Y: levels.ToFixed(y)}, Pixel: sim.Unit / 40}
}

func (b *bench) want(t *testing.T, id, line string, labels ...string) {
	t.Helper()
	got := levels.FormatEntities([]*sim.Entity{b.Level.Find(id)})
	if !strings.Contains(got, line) || !slices.Equal(b.labels, labels) {
		t.Fatalf("got %s after %q", got, b.labels)
	}
}

func TestAGesturePreviewsAndThenIsOneEdit(t *testing.T) {
	b := newBench(t)
	g := b.BeginGesture(at(28.5, 1.5))
	g.Move(at(26.4, 3.6))
	if g.Preview.Find("orb").At.String() != "[26, 3]" {
		t.Fatalf("the preview has it at %v", g.Preview.Find("orb").At)
	}
	b.want(t, "orb", "at: [28, 1]")
	g.Release(at(25.4, 3.6))
	b.want(t, "orb", "at: [25, 3]", "Move orb")
}

func TestTheDrawingToolStillAdjustsWhatItDrew(t *testing.T) {
	b := newBench(t)
	b.hand.Tool = tools.Draw{Kind: sim.Platform}
	b.BeginGesture(at(12, 5)).Release(at(16, 7))
	b.BeginGesture(at(14, 6)).Release(at(15, 6))
	b.want(t, "platform-1", "at: [13, 5], size: [4, 2]", "Add platform-1", "Move platform-1")
}

func TestDeletingASwitchTakesItsLinks(t *testing.T) {
	b := newBench(t)
	b.Select(document.Selection{"plate": true})
	b.Delete()
	b.want(t, "gate", "move: [0, -6]}", "Delete plate")
}
