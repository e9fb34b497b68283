package sim

import (
	"math"

	"retake/sim/geom"
)

// rail is the line that a moving solid follows.
type rail struct {
	legs  []leg
	speed Fixed
	power Circuit
}

type leg struct {
	from, offset Vec
	length       Fixed
}

// railState is how far along its rail a solid is.
type railState struct {
	Leg   int32
	Along Fixed
	// Returning is 1 on the way back.
	Returning int32
}

// rails lays one for each entity, along its route.
func (b *builder) rails(entities []*Entity, speed *Prop) ([]rail, slot[railState]) {
	first, progress, rails := b.firstBody(entities), reserveEach[railState](b, entities), make([]rail, len(entities))
	for i, e := range entities {
		rails[i] = b.rail(e, speed)
	}
	b.onPlace = append(b.onPlace, func(w *World, body int) {
		if i := body - first; 0 <= i && i < len(rails) {
			rails[i].resumeAt(w.Bodies[body].Box.Min, &progress.in(w)[i])
		}
	})
	return rails, progress
}

// resumeAt makes a solid go on from the point of its rail that is nearest to a place.
func (r *rail) resumeAt(place Vec, s *railState) {
	nearest := Fixed(math.MaxInt32)
	for i := range r.legs {
		l := &r.legs[i]
		v := place.Sub(l.from)
		projected := (int64(v.X)*int64(l.offset.X) + int64(v.Y)*int64(l.offset.Y)) / int64(l.length)
		along := Fixed(min(max(projected, 0), int64(l.length)))
		if distance := l.pointAt(along).Sub(place).Length(); distance < nearest {
			nearest, s.Leg, s.Along = distance, int32(i), along
		}
	}
}

func (b *builder) rail(e *Entity, speed *Prop) rail {
	r := rail{speed: e.Get(speed).Number.PerTick(), power: b.Circuit(e)}
	from := e.At
	for _, offset := range e.Route() {
		to := e.At.Add(offset)
		if to != from {
			r.legs = append(r.legs, leg{from, to.Sub(from), to.Sub(from).Length()})
		}
		from = to
	}
	return r
}

func (l *leg) pointAt(along Fixed) Vec {
	return l.from.Add(Vec{X: l.offset.X.Scaled(along, l.length), Y: l.offset.Y.Scaled(along, l.length)})
}

// course lets a solid repeat one step for some ticks. It is for a level or upright leg, and stops short of its end.
type course struct {
	state *railState
	ticks int32
	// along and step are what each tick adds to the state and to the place.
	along Fixed
	step  Vec
}

func (l *leg) followsAnAxis() bool { return l.offset.X == 0 || l.offset.Y == 0 }

func (l *leg) courseFrom(s *railState, end, speed Fixed) course {
	along := s.Along
	next := along.Toward(end, speed)
	return course{s, int32(((end - along).Abs() - 1) / speed), next - along, l.pointAt(next).Sub(l.pointAt(along))}
}

// keepCourse takes the next step of a course if nothing is near, and reports whether it did.
func (a *actor) keepCourse() bool {
	c := &a.course
	if c.ticks == 0 || !a.fitsAcross(c.step.X) || !a.fitsUpright(c.step.Y) {
		return false
	}
	c.ticks--
	c.state.Along += c.along
	a.shift(c.step)
	return true
}

// ride moves a solid one tick along its rail, and reports whether it is at the end it heads for.
func (w *World) ride(solid *actor, r *rail, s *railState) (arrived bool) {
	solid.Flags &^= Stalled
	solid.course.ticks = 0
	if len(r.legs) == 0 {
		return true
	}
	for travel := r.speed; ; {
		l := &r.legs[s.Leg]
		end, next := l.length, s.Leg+1
		if s.Returning != 0 {
			end, next = 0, s.Leg-1
		}
		if target := s.Along.Toward(end, travel); target != s.Along {
			travel -= (target - s.Along).Abs()
			s.Along = w.slide(solid, l, s.Along, target)
			if s.Along != target {
				solid.Flags |= Stalled
				return false
			}
		}
		if s.Along != end {
			if r.speed > 0 && l.followsAnAxis() && !solid.room.Empty() {
				solid.course = l.courseFrom(s, end, r.speed)
			}
			return false
		}
		if next < 0 || int(next) == len(r.legs) {
			return true
		}
		s.Leg, s.Along = next, 0
		if s.Returning != 0 {
			s.Along = r.legs[next].length
		}
	}
}

// slide moves a solid along a leg and returns how far along it got.
func (w *World) slide(solid *actor, l *leg, from, to Fixed) Fixed {
	at := solid.Box.Min
	wanted := l.pointAt(to).Sub(at)
	if wanted == (Vec{}) {
		return to
	}
	if solid.fitsAcross(wanted.X) && solid.fitsUpright(wanted.Y) {
		solid.shift(wanted)
		return to
	}
	if wanted.X != 0 && wanted.Y != 0 {
		// Ask both axes first, so that a blocked solid stays on its line.
		across, width := geom.Horizontally(wanted.X)
		upright, height := geom.Vertically(wanted.Y)
		room := Vec{X: w.reach(solid, across, width), Y: w.reach(solid, upright, height)}
		to = from + shareOf(to-from, room, wanted)
		wanted = l.pointAt(to).Sub(at)
	}
	moved := Vec{X: w.moveX(solid, wanted.X, looseClasses), Y: w.moveY(solid, wanted.Y, looseClasses)}
	return from + shareOf(to-from, moved, wanted)
}

// shareOf scales a step by the axis that got least of what it wanted.
func shareOf(step Fixed, got, wanted Vec) Fixed {
	share := step.Abs()
	if got.X.Abs() < wanted.X.Abs() {
		share = step.Abs().Scaled(got.X.Abs(), wanted.X.Abs())
	}
	if got.Y.Abs() < wanted.Y.Abs() {
		share = min(share, step.Abs().Scaled(got.Y.Abs(), wanted.Y.Abs()))
	}
	return Fixed(0).Toward(step, share)
}
