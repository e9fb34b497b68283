// Package arttest builds small levels for the tests of drawing.
package arttest

import (
	"fmt"
	"image"
	"math"
	"testing"

	"retake/assets/canvas"
	"retake/sim"
)

// Pictures remembers what each picture was of.
type Pictures map[string]string

// WantNew fails if the picture has been seen before.
func (p Pictures) WantNew(t *testing.T, name string, img *image.RGBA) {
	t.Helper()
	if other, seen := p[string(img.Pix)]; seen {
		t.Errorf("%s looks the same as %s", name, other)
	}
	p[string(img.Pix)] = name
}

// Entity has its corner at x, y.
func Entity(id string, kind *sim.Kind, x, y float64) *sim.Entity {
	return sim.NewEntity(id, kind, Units(x, y))
}

// Platform is solid.
func Platform(x, y, width, height float64) *sim.Entity {
	e := Entity(fmt.Sprint("platform ", x, y), sim.Platform, x, y)
	return e.With(sim.Platform.PropOfType(sim.SizeProp), sim.Value{Vec: Units(width, height)})
}

// Stage compiles a level of that size.
func Stage(width, height float64, entities ...*sim.Entity) *sim.Stage {
	return sim.Compile(&sim.Level{Size: Units(width, height), Tuning: sim.DefaultTuning(), Entities: entities})
}

// Room is a small level with a floor whose top is at 1.
func Room(entities ...*sim.Entity) *sim.Stage {
	return Stage(12, 8, append(entities, Platform(0, 0, 12, 1))...)
}

// Fitted shows the whole level.
func Fitted(level *sim.Level, size image.Point) canvas.Camera {
	cam := canvas.Camera{Size: size}
	cam.Fit(level.Bounds(), 0)
	return cam
}

// NewImage is transparent.
func NewImage(width, height int) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, width, height)) }

// Units converts from level units.
func Units(x, y float64) sim.Vec {
	return sim.Vec{X: sim.Fixed(math.Round(x * float64(sim.Unit))), Y: sim.Fixed(math.Round(y * float64(sim.Unit)))}
}

// Walkers spreads walkers over the floors of a level that fits the screen at 12 pixels a unit.
func Walkers(walkers int) *sim.World {
	const floors = 28
	var entities []*sim.Entity
	for i := range floors {
		entities = append(entities, Platform(0, float64(2*i), 104, 0.5))
	}
	for i := range walkers {
		x := 1 + 100*float64(i)/float64(walkers)
		entities = append(entities, Entity(fmt.Sprint("walker", i), sim.Walker, x, float64(2*(i%floors))+0.5))
	}
	return Stage(104, 58, entities...).NewWorld()
}
