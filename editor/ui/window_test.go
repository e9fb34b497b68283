package ui

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"retake/levels"
	"retake/sim"
)

// tester drives the whole window on Fyne's test driver, which needs no display.
type tester struct {
	*window
	t *testing.T
}

// newTester opens the example with desyncs.
func newTester(t *testing.T) tester {
	w := tester{newWindow(test.NewTempApp(t), t.TempDir()), t}
	t.Cleanup(w.workspace.Shutdown)
	w.workspace.Runner.Briefly = time.Minute
	w.workspace.OpenShipped(levels.Examples()[0])
	w.build()
	w.settle()
	return w
}

func (w tester) settle() {
	for range 2 {
		w.touched = true
		w.frame(0)
	}
}

func (w tester) until(what string, holds func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); w.settle() {
		if time.Now().After(deadline) {
			w.t.Fatal("gave up waiting until " + what)
		}
	}
	w.settle()
}

func (w tester) write(path, text string) {
	w.t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		w.t.Fatal(err)
	}
}

func (w tester) run(id string) {
	w.do(w.workspace.ActionByID(id))
	w.settle()
}

// showing lists what is laid out in the dialog on top or, without one, in the window.
func (w tester) showing() []fyne.CanvasObject {
	c := w.canvas()
	return visibleIn(cmp.Or(c.Overlays().Top(), c.Content()))
}

func visibleIn(root fyne.CanvasObject) (visible []fyne.CanvasObject) {
	var walk func(o fyne.CanvasObject)
	walk = func(o fyne.CanvasObject) {
		if !o.Visible() {
			return
		}
		visible = append(visible, o)
		var children []fyne.CanvasObject
		switch o := o.(type) {
		case *fyne.Container:
			children = o.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(o).Objects()
		}
		for _, child := range children {
			walk(child)
		}
	}
	walk(root)
	return visible
}

// wantText waits for a text, which may come from the background.
func (w tester) wantText(want string) {
	w.t.Helper()
	var texts []string
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); w.settle() {
		texts = nil
		for _, o := range w.showing() {
			if text, ok := o.(*canvas.Text); ok {
				texts = append(texts, text.Text)
			}
		}
		if strings.Contains(strings.Join(texts, " "), want) {
			return
		}
	}
	w.t.Fatalf("want %q in %q", want, texts)
}

func (w tester) tap(label string) {
	w.t.Helper()
	for _, o := range w.showing() {
		if b, ok := o.(*helpButton); ok {
			o = &b.Button
		}
		if b, ok := o.(*widget.Button); ok && b.Text == label {
			test.Tap(b)
			w.settle()
			return
		}
	}
	w.t.Fatalf("no button is labelled %q", label)
}

func TestEveryPageShowsItsContentInBothThemes(t *testing.T) {
	w := newTester(t)
	want := map[string]string{
		"Palette": "platform", "Outline": "blue", "Levels": "won",
		"Inspector": "Gravity", "Desyncs": "step was resized", "Problems": "No problems", "Takes": "orange, 00:",
	}
	for range 2 {
		for _, side := range []*sideTabs{w.left, w.right} {
			for i, page := range side.pages {
				side.show(i)
				name := strings.Fields(page.title())[0]
				w.wantText(cmp.Or(want[name], "a text for the page "+name))
			}
		}
		w.run("light-theme")
	}
}

func TestEveryDialogOpensAndCloses(t *testing.T) {
	w := newTester(t)
	for id, want := range map[string]string{
		"commands": "File: New level", "keys": "While recording", "about": "level format", "controls": "Stick dead zone",
		"open": "Open", "save-as": "Save level", "go-to": "A tick, as in", "sync-test": "changed nothing",
	} {
		w.run(id)
		w.wantText(want)
		w.dialogKey(fyne.KeyEscape)
		if len(w.dialogs) > 0 {
			t.Fatalf("%s stays open", id)
		}
	}
}

func TestEveryDrawnPanelDraws(t *testing.T) {
	w := newTester(t)
	drawn := func() (count int) {
		for _, o := range w.showing() {
			if s, ok := o.(*surfaceWidget); ok {
				s.draw()
				picture := s.picture.screen.Image
				if slices.Max(picture.Pix) == slices.Min(picture.Pix) {
					t.Errorf("%T is blank", s.surface)
				}
				count++
			}
		}
		return count
	}
	for _, step := range []struct {
		action string
		panels int
	}{{"piano-roll", 2}, {"profiler", 3}, {"debugger", 3}, {"game", 1}, {"game", 3}} {
		w.run(step.action)
		if got := drawn(); got != step.panels {
			t.Errorf("after %s there are %d panels", step.action, got)
		}
	}
}

func TestTheInspectorAndTheDesyncButtonsEditTheLevel(t *testing.T) {
	w := newTester(t)
	w.right.show(desyncPage)
	w.wantText("step was resized")
	w.tap("Revert the edit")
	if height := w.tab().Level().Find("step").Size.Y; height != 3*sim.Unit {
		t.Errorf("the step is %v high", height)
	}
	w.right.show(inspectorPage)
	w.wantText("Gravity")
	for _, o := range w.showing() {
		if field, ok := o.(*entry); ok && field.Text == "60" {
			field.SetText("fast")
			field.OnSubmitted(field.Text)
			w.wantText(`gravity must be a number`)
			field.SetText("50")
			field.OnSubmitted(field.Text)
		}
	}
	if gravity := w.tab().Level().Tuning[sim.Gravity]; gravity != 50*sim.Unit {
		t.Errorf("the gravity is %v", gravity)
	}
}

func TestTheReplaysAreListedByEdit(t *testing.T) {
	w := newTester(t)
	w.run("triage")
	w.wantText("This level")
	w.wantText("In sync")
	w.until("every replay is checked", func() bool { return !w.workspace.Triage().Pending })
	list := w.folder.triage
	worst := list.groups[0]
	list.choose(list.lines[0])
	w.wantText(strings.ReplaceAll(worst.Edit.Story(), "`", ""))
	list.choose(list.lines[1])
	w.settle()
	if f := w.tab().CurrentFinding(); f == nil || w.tab().Playhead() != f.FirstTick || list.accept.Visible() {
		t.Errorf("a click leads to tick %d, or a shipped replay can be accepted", w.tab().Playhead())
	}
}

func TestNoTooltipOpensBehindADialog(t *testing.T) {
	w := newTester(t)
	shown := func() bool {
		w.row("hint").reset.MouseIn(nil)
		w.tooltip.wait(tooltipDelay)
		return len(w.tooltip.layer.Objects) > 0
	}
	without := shown()
	w.run("new-kind")
	if behind := shown(); !without || behind {
		t.Errorf("without a dialog: %v, and behind one: %v", without, behind)
	}
}

func TestTwoTracesDroppedTogetherAreCompared(t *testing.T) {
	w := newTester(t)
	var files []fyne.URI
	for _, name := range []string{"a.csv", "b.csv"} {
		path := filepath.Join(t.TempDir(), name)
		w.write(path, "tick,body,x,y\n0,blue,2,1\n")
		files = append(files, storage.NewFileURI(path))
	}
	w.dropped(fyne.Position{}, files)
	w.wantText("a.csv and b.csv")
}
