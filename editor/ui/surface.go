package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"retake/assets/canvas"
	"retake/editor/panels/surface"
)

// surfaceWidget shows a surface.Surface, and hands it the mouse. Keys go to the window's keyboard.
type surfaceWidget struct {
	widget.BaseWidget
	*keyboard
	window  *window
	surface surface.Surface
	picture *mosaic

	hovered bool
	// pointed is set when the mouse has only moved, which may change no other panel.
	pointed bool
	held    surface.Button
	at      fyne.Position
	// origin is the widget's place in the window during a drag.
	origin fyne.Position
	cursor surface.Cursor
}

func newSurfaceWidget(w *window, s surface.Surface) *surfaceWidget {
	sw := &surfaceWidget{keyboard: &w.keyboard, window: w, surface: s, picture: &mosaic{pixelsPerUnit: 1}}
	sw.picture.resized = sw.draw
	sw.ExtendBaseWidget(sw)
	return sw
}

func (s *surfaceWidget) CreateRenderer() fyne.WidgetRenderer { return s.picture }

// draw does nothing on the page that is not shown, since both pages aim the tab's camera.
func (s *surfaceWidget) draw() {
	if w := s.window; w.inGame == (s == w.game) {
		at := w.placeOf(s)
		s.picture.draw(at, s.Size(), w.pixelsPerUnit(), s.surface.Draw)
		if s.picture.screen.ChangedBytes() > 0 {
			w.lastActive = time.Now()
		}
	}
}

func (s *surfaceWidget) repaint(changed bool) {
	if changed || s.pointed || !s.picture.suits(s.Size(), s.window.pixelsPerUnit()) {
		s.draw()
	}
	if s.pointed && !s.window.inGame {
		s.window.status.sync()
	}
	s.pointed = false
}

func (s *surfaceWidget) event() surface.Event {
	modifiers := s.modifiers()
	return surface.Event{
		At:     canvas.Point{float64(s.at.X), float64(s.at.Y)}.Mul(s.picture.pixelsPerUnit),
		Button: s.held, Shift: modifiers&fyne.KeyModifierShift != 0, Ctrl: modifiers&fyne.KeyModifierShortcutDefault != 0,
		Alt: modifiers&fyne.KeyModifierAlt != 0, Panning: s.window.workspace.Panning(),
	}
}

func (s *surfaceWidget) moveTo(at fyne.Position) {
	s.at, s.pointed = at, true
	s.window.touched = s.window.touched || s.held != surface.NoButton
	s.surface.Move(s.event())
}

var mouseButtons = map[desktop.MouseButton]surface.Button{
	desktop.MouseButtonPrimary: surface.Primary, desktop.MouseButtonTertiary: surface.Middle,
	desktop.MouseButtonSecondary: surface.Secondary,
}

func (s *surfaceWidget) MouseDown(e *desktop.MouseEvent) {
	if s.held != surface.NoButton {
		return
	}
	s.window.canvas().Focus(s)
	s.at, s.origin = e.Position, e.AbsolutePosition.Subtract(e.Position)
	s.held, s.window.touched = mouseButtons[e.Button], true
	s.cursor = s.surface.Cursor()
	menu := s.surface.Press(s.event())
	if s.held == surface.Secondary { // Its release goes to the menu.
		s.held = surface.NoButton
	}
	if menu != nil {
		s.window.showContextMenu(menu, e.AbsolutePosition)
	}
}

func (s *surfaceWidget) MouseUp(e *desktop.MouseEvent) {
	if mouseButtons[e.Button] == s.held {
		s.DragEnd()
	}
}

func (s *surfaceWidget) Dragged(e *fyne.DragEvent) { s.moveTo(e.AbsolutePosition.Subtract(s.origin)) }

// DragEnd comes wherever the button is let go; MouseUp comes only over the widget.
func (s *surfaceWidget) DragEnd() {
	if s.held != surface.NoButton {
		s.surface.Release(s.event())
		s.held, s.window.touched = surface.NoButton, true
	}
}

func (s *surfaceWidget) MouseIn(e *desktop.MouseEvent) { s.MouseMoved(e) }

func (s *surfaceWidget) MouseMoved(e *desktop.MouseEvent) {
	s.hovered = true
	if e.Button == 0 { // The release happened where nothing told us.
		s.DragEnd()
	}
	s.moveTo(e.Position)
}

func (s *surfaceWidget) MouseOut() {
	s.hovered, s.pointed = false, true
	s.surface.Leave()
}

func (s *surfaceWidget) Scrolled(e *fyne.ScrollEvent) {
	s.at, s.window.touched = e.Position, true
	s.surface.Scroll(s.event(), canvas.Point{float64(e.Scrolled.DX), float64(e.Scrolled.DY)}.Mul(1.0/scrollPerNotch))
}

// pinched zooms the surface that the pointer is over, as Ctrl and the wheel do.
func (w *window) pinched(growth float64) {
	const notchesPerGrowth = 5.5 // The level then keeps pace with the fingers.
	for _, s := range []*surfaceWidget{w.viewport, w.lanes} {
		if s.hovered && !w.inGame && len(w.dialogs) == 0 {
			s.surface.Scroll(surface.Event{At: s.event().At, Ctrl: true}, canvas.Point{0, growth * notchesPerGrowth})
			w.touched = true
		}
	}
}

// scrollPerNotch is Fyne's, outside macOS, whose trackpads have no notches anyway.
const scrollPerNotch = 25

var cursors = [...]desktop.StandardCursor{
	surface.Arrow: desktop.DefaultCursor, surface.Hand: desktop.PointerCursor, surface.Crosshair: desktop.CrosshairCursor,
	surface.ResizeAcross: desktop.HResizeCursor, surface.ResizeUpright: desktop.VResizeCursor,
}

func (s *surfaceWidget) Cursor() desktop.Cursor {
	if s.held == surface.NoButton {
		s.cursor = s.surface.Cursor()
	}
	return cursors[s.cursor]
}
