package art

import (
	"retake/assets/canvas"
	"retake/sim"
)

// spriteOf is nil for an entity that has its built-in art, as all do in a scene with no images.
func (r *Renderer) spriteOf(e *sim.Entity) *sim.Sprite {
	if r.Images == nil {
		return nil
	}
	return e.Get(sim.OwnSprite).Sprite
}

// styleFor is the style of the entity's kind, or one like it that draws the entity's sprite.
func (r *Renderer) styleFor(e *sim.Entity) *style {
	s := r.styleOf(e.Kind)
	if s.spriteIsPerBall || r.spriteOf(e) == nil {
		return s
	}
	if r.spriteStyles[s] == nil {
		if r.spriteStyles == nil {
			r.spriteStyles = map[*style]*style{}
		}
		r.spriteStyles[s] = &style{draw: drawSprite, drawFar: drawSprite, colour: s.colour, depth: s.depth, isSprite: true}
		if e.Kind.Has(sim.Playable) {
			r.spriteStyles[s].drawFar = s.drawFar
		}
	}
	return r.spriteStyles[s]
}

// inSight reports whether the art of an entity in that box can reach the picture.
func (r *Renderer) inSight(e *sim.Entity, box sim.Box) bool {
	return box.Overlaps(r.Visible) || r.Images != nil && box.Grown(r.spriteMargin(e)).Overlaps(r.Visible)
}

// spriteMargin is how far a sprite may reach out of its entity's box, beyond what all art may.
func (r *Renderer) spriteMargin(e *sim.Entity) sim.Fixed {
	s := r.spriteOf(e)
	if s == nil {
		return 0
	}
	const widest = 4 // Times its height, for a sprite that has its image's proportions.
	longest := min(max(s.Size.X, s.Size.Y, e.Size.X, e.Size.Y), sim.MaxExtent/widest)
	return min(widest*longest+max(s.Offset.X, -s.Offset.X, s.Offset.Y, -s.Offset.Y), sim.MaxExtent)
}

// nearestPose stands in for a pose that a sprite lacks. After it comes idle.
var nearestPose = map[sim.Pose]sim.Pose{sim.PoseFall: sim.PoseJump, sim.PosePush: sim.PoseRun}

// currentFrame is nil where nothing is to be seen.
func (r *Renderer) currentFrame(f *figure, s *sim.Sprite) *canvas.Bitmap {
	switch {
	case f.Kind.Has(sim.Animated):
		for _, pose := range [...]sim.Pose{f.body.Pose, nearestPose[f.body.Pose], sim.PoseIdle} {
			if clip, has := s.States[pose.String()]; has {
				once := pose == sim.PoseJump || pose == sim.PoseLand || pose == sim.PoseDead
				return r.frameOf(clip, r.since(f.body.PoseSince), !once)
			}
		}
	case f.Kind.Has(sim.SignalIn | sim.SignalOut):
		state := "off"
		if r.isDriven(f.Entity) {
			state = "on"
		}
		collected := f.Kind.Has(sim.Collectable) && f.signal.On()
		if clip, has := s.States[state]; has {
			ticks := r.since(f.signal.Since)
			if collected && ticks*clip.FPS.Float() >= float64(clip.Frames)*sim.TickRate {
				return nil
			}
			return r.frameOf(clip, ticks, true)
		} else if collected {
			return nil
		}
	}
	return r.frameOf(s.Clip, r.Now, true)
}

// placeFigure returns a nil frame where nothing is to be seen.
func (r *Renderer) placeFigure(f *figure) (frame *canvas.Bitmap, at canvas.Placement) {
	s := r.spriteOf(f.Entity)
	if f.ID == sim.TerrainID && !s.Tile {
		s = new(*s)
		s.Tile = true
	}
	frame = r.currentFrame(f, s)
	if frame == nil {
		return nil, at
	}
	facesLeft := f.Kind.Has(sim.Animated) && f.body.Is(sim.FacingLeft)
	at = spriteFrame{f.Entity, s, frame, r.Zoom}.placeFacing(f.rect, facesLeft)
	if f.Kind.Has(sim.Animated) && f.body.Pose == sim.PoseDead && !f.Kind.Has(sim.Playable) {
		at.Opacity *= 1 - r.since(f.body.PoseSince)/deathTicks
	}
	return frame, at
}

// reachOf bounds what is drawn of a figure.
func (r *Renderer) reachOf(f *figure) canvas.Rect {
	reach := f.rect.Grown(1.25 * r.Zoom)
	if !f.style.isSprite {
		return reach
	}
	if frame, at := r.placeFigure(f); frame != nil && !at.Repeat[0] {
		sprite := at.Reach(r.Canvas.ClipRect()).Grown(0.4 * r.Zoom) // With its badge.
		for axis := range 2 {
			reach.Min[axis], reach.Max[axis] = min(reach.Min[axis], sprite.Min[axis]), max(reach.Max[axis], sprite.Max[axis])
		}
	}
	return reach
}

func drawSprite(r *Renderer, p canvas.Pen, f *figure, _, _ float64) {
	frame, at := r.placeFigure(f)
	if frame == nil {
		return
	}
	clip := p.Canvas.Clip()
	if at.Repeat[0] {
		p.Canvas.SetClip(p.Canvas.Touched(f.rect.Grown(-0.49)))
	}
	p.Canvas.DrawBitmap(frame, at)
	p.Canvas.SetClip(clip)
	if character, is := CharacterOf(f.Entity); is && f.body.Is(sim.Alive) && r.hasSeveralCharacters() {
		p.Canvas.Badge(character, canvas.Point{f.rect.Centre()[0], at.Min[1] - 0.2*r.Zoom}, 0.13*r.Zoom, f.colour)
	}
}

func (r *Renderer) hasSeveralCharacters() bool {
	count := 0
	for _, body := range r.World.Stage.Characters {
		if body >= 0 {
			count++
		}
	}
	return count > 1
}

// drawBallSprite reports whether the ball's pit has a sprite.
func (r *Renderer) drawBallSprite(ball *sim.Ball) bool {
	pit := &r.World.Stage.BallGroups[r.World.Stage.BallGroupOf(ball)]
	s := r.spriteOf(pit.Entity)
	if s == nil {
		return false
	}
	if frame := r.frameOf(s.Clip, r.Now, true); frame != nil {
		box := canvas.SquareAround(r.ballCentre(ball), pit.Radius.Float()*r.Zoom)
		r.Canvas.DrawBitmap(frame, spriteFrame{pit.Entity, s, frame, r.Zoom}.place(atLeastAPixel(box)))
	}
	return true
}
