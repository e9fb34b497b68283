package canvas

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"retake/sim"
)

var screen = image.Pt(1280, 720)

func units(x, y float64) sim.Vec {
	return sim.Vec{X: sim.Fixed(math.Round(x * float64(sim.Unit))), Y: sim.Fixed(math.Round(y * float64(sim.Unit)))}
}

func wantNear(t *testing.T, what string, got, want Point) {
	t.Helper()
	if !(got.Sub(want).Len() < 0.01) {
		t.Errorf("%s is at %v, want %v", what, got, want)
	}
}

func TestCameraMapsBothWays(t *testing.T) {
	cam := Camera{Centre: mgl64.Vec2{10, 5}, Zoom: 40, Size: screen}
	wantNear(t, "a place up and to the right", cam.ToScreen(units(11, 7)), Point{680, 280})
	rect := cam.BoxToScreen(sim.BoxAt(units(10, 5), units(2, 1)))
	wantNear(t, "a box's top left", rect.Min, Point{640, 320})
	wantNear(t, "a box's bottom right", rect.Max, Point{720, 360})
	if got := cam.ToLevel(Point{680, 280}); got != units(11, 7) {
		t.Errorf("ToLevel = %v", got)
	}
	if got := cam.Visible(); got != (sim.Box{Min: units(-6, -4), Max: units(26, 14)}) {
		t.Errorf("Visible = %v", got)
	}
}

func TestZoomHoldsThePointerAndPanFollowsIt(t *testing.T) {
	cam, pointer := Camera{Centre: mgl64.Vec2{10, 5}, Zoom: 40, Size: screen}, Point{700, 300}
	held := cam.ToLevel(pointer)
	for _, factor := range []float64{1.3, 0.2, 1e9, 1e-9, 500} {
		cam.ZoomAt(pointer, factor)
		wantNear(t, "the held place", cam.ToScreen(held), pointer)
		if cam.Zoom < minZoom || cam.Zoom > maxZoom {
			t.Errorf("zoom is %v", cam.Zoom)
		}
	}
	cam.Pan(Point{30, -20})
	wantNear(t, "the dragged place", cam.ToScreen(held), Point{730, 280})
}

func TestFitShowsTheLargestLevel(t *testing.T) {
	cam, level := Camera{Size: image.Pt(400, 300)}, sim.Box{Max: sim.Vec{X: sim.MaxExtent, Y: sim.MaxExtent}}
	cam.Fit(level, 20)
	wantNear(t, "the top left", cam.BoxToScreen(level).Min, Point{70, 20})
	wantNear(t, "the bottom right", cam.BoxToScreen(level).Max, Point{330, 280})
}

func TestFarPlacesDoNotOverflow(t *testing.T) {
	for _, cam := range []Camera{{}, {Zoom: minZoom, Size: screen}} {
		span := cam.ToLevel(Point{1e30, -1e30}).Sub(cam.ToLevel(Point{-1e30, 1e30}))
		if span.X < sim.MaxExtent || span.Y < sim.MaxExtent {
			t.Errorf("the far corners are %v apart", span)
		}
	}
}
