package viewport_test

import (
	"image"
	"testing"

	"retake/editor/editortest"
)

// BenchmarkWhole4K is put into the source of 0.1.0, which draws everything on every frame.
func BenchmarkWhole4K(b *testing.B) {
	s := editortest.New(b, editortest.Gate)
	s.OpenAll("../../levels/shipped/12-curtain-call.yaml")
	w := newWindow(s)
	if w.Tab.Recording().Len() == 0 {
		b.Fatal("the level did not open with its replay")
	}
	level, strip := image.NewRGBA(image.Rect(0, 0, 3840, 2160)), image.NewRGBA(image.Rect(0, 0, 3840, 352))
	for b.Loop() {
		w.viewport.Draw(level, 2)
		w.lanes.Draw(strip, 2)
	}
}
