package ui

import (
	"path/filepath"
	"testing"
	"time"

	"retake/levels"
	"retake/timeline/runs"
)

func TestARunIsAClickFromTheTimeline(t *testing.T) {
	w := newTester(t)
	w.workspace.OpenShipped(levels.Campaign()[0])
	path, own := filepath.Join(t.TempDir(), "ann.runs"), w.tab().Recording()
	win := runs.New("01-first-echo.yaml", w.tab().Timeline().Seek(own.Len()), own.Takes, runs.Left)
	if err := runs.Save(path, []runs.Run{win}); err != nil {
		t.Fatal(err)
	}
	until := func(holds func() bool) {
		for deadline := time.Now().Add(30 * time.Second); !holds() && time.Now().Before(deadline); {
			w.settle()
		}
		w.settle()
	}
	w.workspace.OpenAll(path)
	until(func() bool { return w.workspace.Playtest.Study != nil })
	w.wantText("1 of 1 winning runs still win")
	panel := w.dock.runs
	panel.choose(panel.lines[1])
	w.settle()
	panel.choose(panel.lines[2])
	until(func() bool { return w.tab().Recording() != own })
	w.wantText("Watching ann.runs #1.")
}
