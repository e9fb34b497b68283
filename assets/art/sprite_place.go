package art

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"retake/assets/canvas"
	"retake/sim"
)

// SpritePlace is where a frame of an entity's sprite is before the first tick. The sprite of balls has no one place.
func SpritePlace(e *sim.Entity, frame *canvas.Bitmap, view canvas.Projection) (at canvas.Placement, has bool) {
	f := spriteFrame{e, e.Get(sim.OwnSprite).Sprite, frame, view.Scale * float64(sim.Unit)}
	facesLeft := e.Kind.Has(sim.Animated) && slices.ContainsFunc(e.Kind.Props, func(p *sim.Prop) bool {
		return p.Mirrored && e.Get(p).Choice == p.Choices[1]
	})
	return f.placeFacing(view.Rect(e.Box()), facesLeft), !styles.of(e.Kind).spriteIsPerBall
}

// spriteFrame is a frame of an entity's sprite, at a zoom.
type spriteFrame struct {
	entity *sim.Entity
	sprite *sim.Sprite
	frame  *canvas.Bitmap
	zoom   float64
}

// placeFacing is place for what may face left.
func (f spriteFrame) placeFacing(box canvas.Rect, left bool) canvas.Placement {
	at := f.place(box)
	at.Mirrored = at.Mirrored != left
	if at.Mirrored && !f.sprite.Tile {
		at.Rect = at.Offset(-2*f.sprite.Offset.X.Float()*f.zoom, 0)
	}
	return at
}

var facingDegrees = [...]float64{sim.Up: 0, sim.Right: 90, sim.Down: 180, sim.Left: 270}

// place stands the frame in the rectangle that its entity is seen in.
func (f spriteFrame) place(box canvas.Rect) canvas.Placement {
	e, s := f.entity, f.sprite
	at := canvas.Placement{Degrees: s.Rotate.Float(), Opacity: s.Opacity.Float(), Mirrored: e.Get(sim.Mirror).Flag}
	// A kind's sprite serves every facing. An entity's own is shown as it is.
	if e.Kind.Has(sim.Directed) && e.Get(sim.OwnSprite).Sprite.Equal(e.Kind.Prop(sim.OwnSprite.Name).Default.Sprite) {
		at.Degrees += facingDegrees[e.Facing()]
		if e.Facing() == sim.Left || e.Facing() == sim.Right {
			half := canvas.Point{box.Height() / 2, box.Width() / 2}
			box = canvas.Rect{Min: box.Centre().Sub(half), Max: box.Centre().Add(half)}
		}
	}
	size := canvas.Point{box.Width(), box.Height()}
	switch {
	case s.Size != sim.Vec{}:
		size = sizeInProportion(s.Size, f.frame).Mul(f.zoom)
	case s.Tile:
		size = sizeInProportion(sim.Vec{Y: sim.Unit}, f.frame).Mul(min(f.zoom, box.Height()))
	case e.Kind.Size != sim.Vec{}:
		size = sizeInProportion(sim.Vec{Y: sim.Unit}, f.frame).Mul(box.Height())
	}
	at.Rect = canvas.RectAt(box.Centre()[0]-size[0]/2, box.Max[1]-size[1], size[0], size[1])
	if s.Tile {
		at.Rect, at.Repeat = canvas.Rect{Min: box.Min, Max: box.Min.Add(size)}, [2]bool{true, true}
	}
	// A rotation is about the sprite's centre, and a facing about the entity's.
	if turn := at.Degrees - s.Rotate.Float(); turn != 0 {
		arm := at.Centre().Sub(box.Centre())
		moved := mgl64.Rotate2D(mgl64.DegToRad(turn)).Mul2x1(arm).Sub(arm)
		at.Rect = at.Offset(moved[0], moved[1])
	}
	at.Rect = at.Offset(s.Offset.X.Float()*f.zoom, -s.Offset.Y.Float()*f.zoom)
	return at
}
