package viewport_test

import (
	"image"

	"retake/assets/canvas"
	"retake/editor/editortest"
	"retake/editor/panels/lanes"
	"retake/editor/panels/surface"
	"retake/editor/panels/viewport"
)

// window stands for the parts of a 1280 x 720 window that are drawn on each frame.
type window struct {
	*editortest.Session
	viewport     *viewport.Viewport
	lanes        *lanes.Lanes
	size         image.Point
	level, strip canvas.Screen
}

func newWindow(s *editortest.Session) *window {
	w := &window{Session: s, viewport: viewport.New(s.Workspace), lanes: lanes.New(s.Workspace), size: image.Pt(788, 416)}
	s.Settle()
	w.frame()
	return w
}

func (w *window) frame() {
	w.Frame(0)
	w.Tab.Problems()
	w.level.Draw(w.size, func(c *canvas.Canvas) { w.viewport.Draw(c, 1) })
	w.strip.Draw(image.Pt(1280, 176), func(c *canvas.Canvas) { w.lanes.Draw(c, 1) })
}

func (w *window) over(x, y float64) surface.Event {
	return surface.Event{At: w.Tab.Camera.ToScreen(editortest.At(x, y).At), Button: surface.Primary}
}

func (w *window) zoom(e surface.Event, notches float64) {
	e.Ctrl = true
	w.viewport.Scroll(e, canvas.Point{0, notches})
}
