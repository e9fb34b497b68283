package ui

import (
	"math"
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
	"retake/editor/settings"
)

// panel is a part of the window that follows the workspace. Nothing tells it
// what changed: sync compares the workspace with what it last showed.
type panel interface{ sync() }

// window is the host.Host.
type window struct {
	app       fyne.App
	window    fyne.Window
	workspace *editor.Workspace
	keyboard  keyboard
	mixer     sound.Mixer
	listener  art.Listener
	icons     icons
	kindIcons map[themedKind]fyne.Resource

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
	// lastStir is when there last was input, or something new to show.
	lastFrame, lastStir time.Time
	// touched is set by any input, so that the next frame shows its effect.
	touched bool
}

func newWindow(app fyne.App, home string) *window {
	w := &window{
		app: app, window: app.NewWindow(assets.AppName), icons: newIcons(), kindIcons: map[themedKind]fyne.Resource{},
	}
	w.workspace = editor.NewWorkspace(w, home)
	w.keyboard.window = w
	return w
}

func (w *window) tab() *editor.Tab { return w.workspace.Tab }

// A side bar holds any of its pages, so that none resizes the viewport as it fills.
const leftBarWidth, rightBarWidth = 184, 312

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
	w.rightSplit = container.NewHSplit(w.centre, sized(rightBarWidth, 0, w.right.content))
	w.leftSplit = container.NewHSplit(sized(leftBarWidth, 0, w.left.content), w.rightSplit)
	w.timelineSplit = container.NewVSplit(w.leftSplit, w.dock.content)
	layout := w.workspace.Settings.Layout
	w.leftSplit.Offset, w.rightSplit.Offset, w.timelineSplit.Offset = layout.Left, layout.Right, layout.Timeline
	page := container.New(stacked{stretch: 2}, toolbar.content, widget.NewSeparator(), w.timelineSplit, w.status.content)

	w.window.SetPadded(false)
	w.editorPage = container.NewStack(page, w.tooltip.layer)
	w.window.SetContent(w.editorPage)
	w.window.Resize(fyne.NewSize(layout.Width, layout.Height))
	w.window.SetMaster()
	w.window.SetCloseIntercept(func() {
		if len(w.dialogs) > 0 { // Or each click on the close box would add a question.
			w.dialogs[0].close()
		}
		w.handle(w.workspace.Quit)
	})
	w.window.SetOnDropped(w.dropped)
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

// startFrames rides on an endless animation, which Fyne ticks after the input and before drawing.
func (w *window) startFrames() {
	w.lastFrame = time.Now()
	frames := fyne.NewAnimation(time.Hour, func(float32) {
		w.frame(w.doze())
		w.tab().FillBetweenFrames()
	})
	frames.RepeatCount = fyne.AnimationRepeatForever
	frames.Start()
}

// frame counts the time spent dozing for the workspace, but not for the frame rate.
func (w *window) frame(dozed time.Duration) {
	now := time.Now()
	elapsed := now.Sub(w.lastFrame)
	w.lastFrame = now
	if dozed == 0 {
		w.meter.count(elapsed, &w.level().picture.cost, &w.workspace.FrameStats)
	}
	elapsed += dozed
	w.switchPage()
	w.keyboard.poll()
	w.pollGamepads()
	moved := w.level().surface.Animate(elapsed)
	changed := w.workspace.Frame(elapsed) || w.touched
	w.touched = false
	if changed {
		w.lastStir = now
	}
	w.switchPage()
	w.tuneSound()
	if w.inGame {
		w.game.repaint(true)
		return
	}
	moved = w.lanes.surface.Animate(elapsed) || moved
	w.tooltip.wait(elapsed)
	if changed {
		w.applyTheme()
		w.actions = w.workspace.Actions()
		for _, p := range w.panels {
			p.sync()
		}
	}
	w.rememberLayout()
	w.viewport.repaint(changed || moved)
	w.lanes.repaint(changed || moved)
	w.dock.animate(elapsed, changed)
}

// level is the widget that shows the level now.
func (w *window) level() *surfaceWidget {
	if w.inGame {
		return w.game
	}
	return w.viewport
}

func (w *window) switchPage() {
	if inGame := w.workspace.Game != nil; inGame == w.inGame {
		return
	}
	w.inGame = !w.inGame
	if w.inGame {
		w.tooltip.withdraw()
		w.menu.remove()
		w.window.SetContent(w.game)
	} else {
		w.menu.rebuild()
		w.window.SetContent(w.editorPage)
	}
	w.focusLevel()
	w.touched = true
}

// tuneSound also cuts the sounds short when the playhead is moved by hand.
func (w *window) tuneSound() {
	w.mixer.SetVolume(w.workspace.Settings.Volume)
	w.mixer.SetMuted(w.workspace.Settings.Muted)
	t := w.tab()
	if !t.Playing && !t.Live() && t.Playhead() != w.heardTick {
		w.mixer.Silence()
	}
}

func (w *window) applyTheme() {
	if theme := w.workspace.Theme(); theme != w.shownTheme {
		w.shownTheme = theme
		w.app.Settings().SetTheme(fyneTheme{theme, w.workspace.Settings.LightTheme})
	}
}

// rememberLayout also gives the level most of the room that a window gains beyond its first size.
func (w *window) rememberLayout() {
	size, last, first := w.window.Canvas().Size(), w.workspace.Settings.Layout, settings.Default().Layout
	across := math.Sqrt(float64(max(last.Width, first.Width) / max(size.Width, first.Width)))
	down := math.Sqrt(float64(max(last.Height, first.Height) / max(size.Height, first.Height)))
	if across != 1 || down != 1 {
		w.leftSplit.SetOffset(across * last.Left)
		w.rightSplit.SetOffset(1 - across*(1-last.Right))
		w.timelineSplit.SetOffset(1 - down*(1-last.Timeline))
	}
	w.workspace.Settings.Layout = settings.Layout{
		Width: size.Width, Height: size.Height, Left: w.leftSplit.Offset, Right: w.rightSplit.Offset,
		Timeline: w.timelineSplit.Offset,
	}
}

// focusLevel gives the keys back to the level, which also makes a text field commit.
func (w *window) focusLevel() {
	if w.window.Canvas().Overlays().Top() == nil {
		w.window.Canvas().Focus(w.level())
	}
}

// handle runs what a widget does when it is used.
func (w *window) handle(do func()) {
	w.focusLevel()
	do()
	w.touched = true
}

func (w *window) do(a editor.Action) { w.handle(func() { w.workspace.Do(a) }) }
