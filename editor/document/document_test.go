package document_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"retake/editor/document"
	"retake/editor/jobs"
	"retake/timeline/replay"
	rt "retake/timeline/replaytest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// opened is rt.Gate from a file, with jobs that are over when they return.
func opened(t *testing.T) (*document.Document, *jobs.Owner) {
	t.Helper()
	path, owner := filepath.Join(t.TempDir(), "a.yaml"), (&jobs.Runner{Briefly: jobs.Forever}).NewOwner()
	must(t, os.WriteFile(path, []byte(rt.Gate), 0o644))
	d, err := document.Open(owner, path)
	must(t, err)
	return d, owner
}

func rename(d *document.Document, name string, mergeKey int) {
	level := *d.State().Level()
	level.Name = name
	d.Commit(document.Step{Label: name, State: d.State().WithLevel(&level), MergeKey: mergeKey})
}

func TestUnsavedFollowsThePlaceInHistory(t *testing.T) {
	d, _ := opened(t)
	rename(d, "One", 7)
	rename(d, "Two", 7)
	_, _ = d.Undo()
	if d.LevelUnsaved() || d.RedoLabel() != "Two" {
		t.Fatalf("two merged steps left %q", d.State().Level().Name)
	}
	_, _ = d.Redo()
	d.Save(func(err error) { must(t, err) })
	rename(d, "Three", 7)
	_, _ = d.Undo()
	if d.LevelUnsaved() {
		t.Error("a step was merged across a save")
	}
}

func TestOneSaveWritesEveryReplay(t *testing.T) {
	d, owner := opened(t)
	other, err := document.OpenPair(owner, d.Path(), filepath.Join(filepath.Dir(d.Path()), "b.replay"))
	must(t, err)
	d.Add(other.Replays()[0])
	state, stage := d.State(), rt.Stage(t, rt.Gate)
	for i, r := range d.Replays() {
		state = state.WithRecording(r, rt.Record(t, stage, strconv.Itoa(10+i)))
	}
	d.Commit(document.Step{Label: "Record", State: state})
	d.Save(func(err error) { must(t, err) })
	for i, r := range d.Replays() {
		file, err := replay.Load(r.Path())
		must(t, err)
		if file.Recording.Len() != 10+i || d.ReplayUnsaved(r) {
			t.Errorf("%s has %d ticks", r.Path(), file.Recording.Len())
		}
	}
}

func TestAConflictLastsUntilItIsDecidedAndLosesNeitherSide(t *testing.T) {
	d, _ := opened(t)
	rename(d, "Mine", 0)
	must(t, os.WriteFile(d.Path(), []byte(strings.Replace(rt.Gate, "Gate", "Theirs", 1)), 0o644))
	d.Reread(nil)
	d.Reload(nil)
	_, _ = d.Undo()
	if d.Reload(nil) || !d.Trouble(d.Replays()[0]).Conflict {
		t.Fatal("an undo decided the conflict")
	}
	_, _ = d.Redo()
	d.KeepMine(nil)
	mine := d.State().Level().Name
	_, _ = d.Undo()
	if theirs := d.State().Level().Name; mine != "Mine" || theirs != "Theirs" || d.LevelUnsaved() {
		t.Errorf("got %q over %q", mine, theirs)
	}
}

func TestWorkOutlivesItsEditor(t *testing.T) {
	d, owner := opened(t)
	rename(d, "Unsaved", 0)
	vault := document.Vault{Folder: t.TempDir(), Jobs: owner, Complain: func(err error) { t.Error(err) }}
	next := vault
	work := d.Work(d.Replays()[0])
	work.Draft = rt.Take(t, 1, "9 right")
	vault.Keep(&document.Recovery{}, work)
	vault.Flush()
	if orphans, _ := next.Orphans(); len(orphans) > 0 {
		t.Fatal("the work of a living editor is offered")
	}
	vault.Close()
	orphans, err := next.Orphans()
	must(t, err)
	defer next.Close()
	if len(orphans) != 1 || orphans[0].Level().Name != "Unsaved" || orphans[0].Recording().Len() != 9 {
		t.Fatalf("got %+v", orphans)
	}
}
