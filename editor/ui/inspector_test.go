package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"retake/editor/document"
	"retake/editor/editortest"
	"retake/editor/host"
	"retake/sim"
)

func (w tester) choose(id string) {
	w.tab().Select(document.Selection{id: true})
	w.settle()
}

func (w tester) row(name string) *fieldRow {
	rows := w.right.pages[inspectorPage].(*inspector).rows
	return rows[slices.IndexFunc(rows, func(r *fieldRow) bool { return r.field.Name == name })]
}

func (w tester) enter(text string) {
	focused := w.canvas().Focused()
	test.Type(focused, text)
	focused.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	w.settle()
}

func TestSelectingBringsTheInspectorForwardButNotFromAList(t *testing.T) {
	w := newTester(t)
	for range 2 { // The second time, it is selected already.
		w.right.show(desyncPage)
		w.settle()
		w.choose("step")
		if w.right.content.SelectedIndex() != inspectorPage {
			t.Fatal("the inspector stays behind")
		}
	}
	if err := w.row("at").field.Set("-50, 1"); err != nil {
		t.Fatal(err)
	}
	w.tab().Select(nil)
	w.right.show(problemPage)
	w.wantText("Click a problem")
	for _, o := range visibleIn(w.right.content) {
		if row, ok := o.(interface{ places() int }); ok {
			test.Tap(row.(fyne.Tappable))
		}
	}
	w.settle()
	if len(w.tab().Selected()) == 0 || w.right.content.SelectedIndex() != problemPage {
		t.Errorf("%d are selected, on page %d", len(w.tab().Selected()), w.right.content.SelectedIndex())
	}
}

func TestEscCancelsADragOfALabel(t *testing.T) {
	w := newTester(t)
	level, label := w.tab().Level(), w.row("gravity").label
	label.Dragged(&fyne.DragEvent{Dragged: fyne.Delta{DX: 20}})
	if gravity := w.tab().Level().Tuning[sim.Gravity]; gravity != 62*sim.Unit {
		t.Fatalf("the gravity is %v", gravity)
	}
	w.canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	label.Dragged(&fyne.DragEvent{Dragged: fyne.Delta{DX: 20}})
	label.DragEnd()
	if !w.tab().Level().Equal(level) || w.tab().UndoLabel() != "" {
		t.Errorf("%q is left", w.tab().UndoLabel())
	}
}

func TestBothNumbersOfAPairAreTypedWithinOneFrame(t *testing.T) {
	w := newTester(t)
	w.choose("step")
	c := w.canvas()
	c.Focus(w.row("at").entries[0])
	test.Type(c.Focused(), "7")
	c.FocusNext()
	w.enter("2")
	if at := w.tab().Level().Find("step").At; at != (sim.Vec{X: 7 * sim.Unit, Y: 2 * sim.Unit}) {
		t.Errorf("the step is at %v", at)
	}
}

func TestALongHintIsShownWhole(t *testing.T) {
	w := newTester(t)
	if err := w.row("hint").field.Set(strings.Repeat("Stand on the button. ", 12)); err != nil {
		t.Fatal(err)
	}
	w.wantFit("a long hint")
	if hint, line := w.row("hint").entries[0], w.row("gravity").entries[0]; hint.MinSize().Height < 5*line.Size().Height {
		t.Errorf("the hint has %v", hint.MinSize())
	}
}

func TestTheTabAndTheStatusLineCountTheSameDesyncs(t *testing.T) {
	w := newTester(t)
	w.right.show(desyncPage)
	w.wantText("step was resized")
	count, summary := strings.Fields(w.right.pages[desyncPage].title())[1], w.tab().Summary()
	if !strings.Contains(summary, count+" desync") || !strings.Contains(summary, "goal lost") {
		t.Errorf("the tab counts %s, beside %q", count, summary)
	}
}

func TestTheFileDialogMakesAndRemembersAFolderAndOpensNoFile(t *testing.T) {
	w, folder, chosen := newTester(t), t.TempDir(), ""
	request := host.FileRequest{Folder: folder, Saving: true, Chosen: func(path string) { chosen = path }}
	w.ChooseFile(request)
	w.tap("New folder")
	w.enter("caves")
	path := filepath.Join(folder, "caves", "a.yaml")
	w.write(path, editortest.Gate)
	w.enter("a.yaml")
	if kept, _ := os.ReadFile(path); chosen != path || string(kept) != editortest.Gate {
		t.Fatalf("%q is chosen, and the file holds %q", chosen, kept)
	}
	request.Folder = t.TempDir()
	w.ChooseFile(request)
	w.wantText("caves")
}

func TestSinglesAndPairsOfNumbersLineUp(t *testing.T) {
	w := newTester(t)
	w.wantFit("the level's fields")
	ends := func(name string) [2]float32 {
		boxes, place := w.row(name).entries, w.placeOf
		last := boxes[len(boxes)-1]
		return [2]float32{place(boxes[0]).X, place(last).X + last.Size().Width}
	}
	if pair, single := ends("size"), ends("gravity"); pair != single {
		t.Errorf("the size spans %v, and the gravity %v", pair, single)
	}
}
