package ui

import (
	"path/filepath"
	"testing"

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
	w.workspace.OpenAll(path)
	w.until("the runs are played", func() bool { return w.workspace.Playtest.Study != nil })
	w.wantText("1 of 1 winning runs still win")
	panel := w.dock.runs
	panel.choose(panel.lines[1])
	w.settle()
	panel.choose(panel.lines[2])
	w.until("the run is shown", func() bool { return w.tab().Recording() != own })
	w.wantText("Watching ann.runs #1.")
}
