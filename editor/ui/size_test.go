package ui

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"retake/editor"
	"retake/editor/editortest"
	"retake/editor/host"
)

// smallest is a quarter of a 1920 by 1080 screen, less the window's frame and the menu bar.
var smallest = fyne.NewSize(950, 500)

func (w tester) open(path string) {
	w.t.Helper()
	w.write(path, editortest.Gate)
	w.workspace.OpenAll(path)
	w.wantText(filepath.Base(path)[:6])
}

// wantFit fails where something needs more than the window has, or a button that does not scroll lies outside it.
func (w tester) wantFit(what string) {
	w.t.Helper()
	for range 2 { // The test driver does not lay out again by itself once text has wrapped.
		w.native.Resize(smallest.AddWidthHeight(1, 1))
		w.native.Resize(smallest)
		w.settle()
	}
	root := w.editorPage
	if len(w.dialogs) > 0 {
		root = w.dialogs[len(w.dialogs)-1].popUp
	}
	if needed := root.MinSize(); needed.Max(smallest) != smallest {
		w.t.Errorf("%s needs %v", what, needed)
	}
	scrolling := map[fyne.CanvasObject]bool{}
	for _, o := range w.showing() {
		if s, ok := o.(*container.Scroll); ok {
			for _, inside := range visibleIn(s.Content) {
				scrolling[inside] = true
			}
		}
		if _, isButton := o.(fyne.Tappable); isButton && !scrolling[o] {
			corner := w.placeOf(o).Add(o.Size())
			if corner.X > smallest.Width+1 || corner.Y > smallest.Height+1 {
				w.t.Errorf("with %s, a %T reaches to %v", what, o, corner)
			}
		}
	}
	if size := w.viewport.Size(); size.Width < 0.45*smallest.Width || size.Height < 0.3*smallest.Height {
		w.t.Errorf("with %s, the level has only %v", what, size)
	}
}

func TestEveryPageFitsAQuarterOfAScreen(t *testing.T) {
	w := newTester(t)
	everyPage := func() {
		for _, side := range []*sideTabs{w.left, w.right} {
			for i, page := range side.pages {
				side.show(i)
				w.wantFit(page.title())
			}
		}
	}
	everyPage()
	for _, id := range []string{"triage", "profiler", "debugger", "select-all"} {
		w.run(id)
		w.wantFit(id)
	}
	long := strings.Repeat("a-long-name-", 15)
	w.open(filepath.Join(t.TempDir(), long+".yaml"))
	if err := w.tab().Rename("plate", long[:60]); err != nil {
		t.Fatal(err)
	}
	w.choose("gate")
	w.wantFit("a long link")
	trace := filepath.Join(t.TempDir(), long+".csv")
	w.write(trace, "tick,body,x,y\n0,blue,2,1\n")
	w.workspace.OpenAll(trace)
	w.wantText("Close the traces")
	w.wantFit("a banner with four buttons")
	w.workspace.Dock = editor.PlaytestDock
	w.wantText("Gave up")
	everyPage()
}

func TestEveryDialogFitsAQuarterOfAScreen(t *testing.T) {
	w := newTester(t)
	w.wantFit("the window")
	long := strings.Repeat("a-long-name-", 15)
	question := host.Question{Title: "Replace " + long, Text: strings.Repeat("A line.\n", 60)}
	for range 14 {
		question.Choices = append(question.Choices, host.Button("# platform", func() {}))
	}
	dialogs := map[string]func(){
		"many choices": func() { w.Ask(question) },
		"a long error": func() { w.workspace.Alarm("It failed", errors.New(strings.Repeat(long, 9))) },
		"a kind":       func() { w.tab().AskKind(w.tab().Level().Kinds.Named("balls")) },
	}
	for _, id := range []string{"commands", "keys", "about", "controls", "open", "save-as", "go-to", "new-kind"} {
		dialogs[id] = func() { w.run(id) }
	}
	for name, show := range dialogs {
		show()
		w.wantFit(name)
		w.dialogs[0].close()
	}
}

func TestTheWelcomeBannerIsWholeFromTheFirstFrame(t *testing.T) {
	w := tester{newWindow(test.NewTempApp(t), t.TempDir()), t}
	t.Cleanup(w.workspace.Shutdown)
	w.workspace.Welcome()
	w.build()
	w.wantText("All keys")
	for _, width := range []float32{1280, 2560, 960} {
		w.native.Resize(fyne.NewSize(width, 720))
		if banner := w.centre.Objects[1]; banner.Size().Height != banner.MinSize().Height {
			t.Errorf("at %v the banner has %v, and needs %v", width, banner.Size(), banner.MinSize())
		}
	}
}

func TestTheLevelGetsMostOfALargeScreen(t *testing.T) {
	w := newTester(t)
	before := w.viewport.Size()
	w.native.Resize(fyne.NewSize(2560, 1440))
	w.settle()
	if size := w.viewport.Size(); size.Width < 1850 || size.Height < 1000 {
		t.Errorf("the level has only %v", size)
	}
	w.native.Resize(fyne.NewSize(1280, 720))
	w.settle()
	if off := w.viewport.Size().Subtract(before); max(off.Width, -off.Width, off.Height, -off.Height) > 0.1 {
		t.Errorf("back at the first size, the level has %v more", off)
	}
}
