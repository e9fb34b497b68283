package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"retake/assets"
	"retake/assets/art"
	"retake/assets/sound"
	"retake/editor"
	"retake/editor/panels/lanes"
	"retake/editor/panels/viewport"
)

// panel is a part of the window that follows the workspace. Nothing tells it
// what changed: sync compares the workspace with what it last showed.
type panel interface{ sync() }

// window holds the panels around a workspace, and is that workspace's host.Host.
type window struct {
	app       fyne.App
	native    fyne.Window
	workspace *editor.Workspace
	keyboard  keyboard
	mixer     sound.Mixer
	listener  art.Listener
	icons     *icons

	// editorPage and game take turns as the window's content.
	editorPage   fyne.CanvasObject
	game         *surfaceWidget
	inForeground bool
	inGame       bool
	dock         *dock
	meter        frameMeter
	// actions is the table as of this frame, for the widgets that follow it.
	actions []editor.Action
	menu    *menuBar

	viewport, lanes *surfaceWidget
	status          *statusLine
	tooltip         *tooltip
	outline         *outline
	left, right     *sideTabs
	folder          *folderPage
	panels          []panel
	dialogs         []*dialog

	// centre is the column of the tabs, the banner and the viewport.
	centre                               *fyne.Container
	leftSplit, rightSplit, timelineSplit *container.Split

	heardTick  int
	shownTheme *art.Theme
	// lastActive is when there last was input, or something new to show.
	lastFrame, lastActive time.Time
	// touched is set by any input, so that the next frame shows its effect.
	touched bool
}

func newWindow(app fyne.App, home string) *window {
	w := &window{app: app, native: app.NewWindow(assets.AppName), icons: newIcons()}
	w.workspace = editor.NewWorkspace(w, home)
	w.keyboard.window = w
	return w
}

func (w *window) tab() *editor.Tab { return w.workspace.Tab }

func (w *window) canvas() fyne.Canvas { return w.native.Canvas() }

func (w *window) placeOf(o fyne.CanvasObject) fyne.Position {
	return w.app.Driver().AbsolutePositionForObject(o)
}

func (w *window) build() {
	w.applyTheme()
	w.actions = w.workspace.Actions()
	w.tooltip = newTooltip(w)
	w.viewport, w.lanes = newSurfaceWidget(w, viewport.New(w.workspace)), newSurfaceWidget(w, lanes.New(w.workspace))
	w.status, w.outline = newStatusLine(w), newOutline(w)
	w.folder = newFolderPage(w)
	w.left = newSideTabs(w, newTerrainPicker(w, newPalette(w)), w.outline, w.folder)
	w.right = newSideTabs(w, newInspector(w), newDesyncPanel(w), newProblemList(w), newTakePanel(w))
	toolbar, tabs, banner := newToolbar(w), newTabStrip(w), newBanner(w)
	w.menu, w.game = newMenuBar(w), newSurfaceWidget(w, viewport.NewGame(w.workspace))
	w.dock = newDock(w)
	w.panels = []panel{w.menu, w.dock, toolbar, tabs, banner, &selectionWatch{window: w}, w.left, w.right, w.status}

	w.centre = container.New(stacked{stretch: 2}, tabs.content, banner.content, w.viewport)
	w.buildSplits()
	page := container.New(stacked{stretch: 2}, toolbar.content, widget.NewSeparator(), w.timelineSplit, w.status.content)

	w.native.SetPadded(false)
	w.editorPage = container.NewStack(page, w.tooltip.layer)
	w.native.SetContent(w.editorPage)
	w.native.Resize(fyne.NewSize(w.workspace.Settings.Layout.Width, w.workspace.Settings.Layout.Height))
	w.native.SetMaster()
	w.native.SetCloseIntercept(func() {
		if len(w.dialogs) > 0 { // Or each click on the close box would add a question.
			w.dialogs[0].close()
		}
		w.handle(w.workspace.Quit)
	})
	w.native.SetOnDropped(w.dropped)
	w.touched = true
}

func (w *window) dropped(_ fyne.Position, files []fyne.URI) {
	var paths []string
	for _, file := range files {
		paths = append(paths, file.Path())
	}
	w.workspace.OpenAll(paths...)
	w.touched = true
}

// focusLevel gives the keys back to the level, which also makes a text field commit.
func (w *window) focusLevel() {
	if w.canvas().Overlays().Top() == nil {
		w.canvas().Focus(w.level())
	}
}

// handle runs what a widget does when it is used.
func (w *window) handle(do func()) {
	w.focusLevel()
	do()
	w.touched = true
}

func (w *window) do(a editor.Action) { w.handle(func() { w.workspace.Do(a) }) }

// putOff reports whether a panel that last changed then should wait, and if so has a later frame ask again.
// Text is too dear to lay out on every frame of a drag.
func (w *window) putOff(changed time.Time) bool {
	const pause = 200 * time.Millisecond
	tooSoon := time.Since(changed) < pause
	w.touched = w.touched || tooSoon
	return tooSoon
}
