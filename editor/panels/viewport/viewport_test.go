package viewport_test

import (
	"testing"
	"time"

	"retake/assets/canvas"
	"retake/editor/editortest"
	"retake/editor/panels/surface"
	"retake/timeline"
)

func TestZoomHoldsThePointAndTheMiddleButtonPans(t *testing.T) {
	w := newWindow(editortest.New(t, editortest.Gate))
	e := w.over(28.5, 1.5)
	w.zoom(e, 5)
	w.frame()
	if w.over(28.5, 1.5).At.Sub(e.At).Len() > 0.01 {
		t.Fatal("the point under the pointer moved")
	}
	e.Button = surface.Middle
	w.viewport.Press(e)
	e.At = e.At.Add(canvas.Point{-100, 30})
	w.viewport.Move(e)
	w.viewport.Release(e)
	w.frame()
	if w.over(28.5, 1.5).At.Sub(e.At).Len() > 0.01 || w.Tab.Unsaved() {
		t.Fatal("the picture did not follow the pointer, or the pan was an edit")
	}
}

func TestTheMinimapSteers(t *testing.T) {
	w := newWindow(editortest.New(t, editortest.Gate))
	w.zoom(w.over(2, 2), 8)
	w.frame()
	corner := surface.Event{
		At: canvas.Point{float64(w.size.X - 15), float64(w.size.Y - 15)}, Button: surface.Primary,
	}
	w.viewport.Press(corner)
	w.viewport.Release(corner)
	if centre := w.Tab.Camera.Centre; centre.X() < 30 || centre.Y() > 2 {
		t.Fatalf("the camera is at %v", centre)
	}
}

func TestTheCameraFollowsARecording(t *testing.T) {
	w := newWindow(editortest.New(t, editortest.Gate))
	w.zoom(w.over(2, 2), 8)
	w.Keys("1")
	w.Hold(100, timeline.Right)
	w.viewport.Animate(time.Second)
	if blue := w.Tab.World().Bodies[w.Tab.Stage().Characters[0]].Box; !w.Tab.Camera.Visible().Overlaps(blue) {
		t.Fatalf("blue is at %v, out of view", blue)
	}
}

func TestAHandleThatWouldBeOffScreenStaysInReach(t *testing.T) {
	w := newWindow(editortest.New(t, editortest.Gate))
	w.zoom(w.over(22.5, 4), 4)
	w.Drag(editortest.At(22.5, 4))
	w.frame()
	grip := surface.Event{
		At: canvas.Point{w.over(22.5, 0).At.X(), float64(w.size.Y - 8)}, Button: surface.Primary,
	}
	w.viewport.Press(grip)
	grip.At[1] -= 2 * w.Tab.Camera.Zoom
	w.viewport.Release(grip)
	if gate := w.Tab.Level().Find("gate"); gate.Get(gate.Kind.Prop("move")).Vec.String() != "[0, -4]" {
		t.Fatalf("the last step is %q", w.Tab.UndoLabel())
	}
}

func TestTheMinimapIsAwayDuringARecording(t *testing.T) {
	w := newWindow(editortest.New(t, editortest.Gate))
	w.zoom(w.over(2, 2), 8)
	w.Keys("1")
	w.frame()
	before := w.Tab.Camera.Centre
	corner := canvas.Point{float64(w.size.X - 15), float64(w.size.Y - 15)}
	w.viewport.Press(surface.Event{At: corner, Button: surface.Primary})
	if w.Tab.Camera.Centre != before {
		t.Fatalf("the camera went to %v", w.Tab.Camera.Centre)
	}
}
