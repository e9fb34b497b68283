package ballsolver

import "retake/sim/geom"

// Blast is a ball exploding in this tick.
type Blast struct {
	At    Vec
	group *Group
}

// Bounds holds all that the blast reaches.
func (b *Blast) Bounds() Box { return geom.Around(b.At, b.group.BlastRadius) }

// StrengthAt is the speed given at a point. It falls to nothing at the blast's radius.
func (b *Blast) StrengthAt(point Vec) (speed Fixed, reached bool) {
	away, radius := point.Sub(b.At), b.group.BlastRadius
	if away.LengthSquared() >= int64(radius)*int64(radius) {
		return 0, false
	}
	_, distance := polar(away)
	return b.group.BlastSpeed.Scaled(max(0, radius-distance), radius), true
}

// Kick sends something at a point straight away from the blast. The exploding ball stays.
func (b *Blast) Kick(point Vec, speed Fixed) Vec {
	if point == b.At {
		return Vec{}
	}
	way, _ := polar(point.Sub(b.At))
	return way.times(speed)
}

func (s *strip) applyBlasts(blasts []Blast) {
	for i := range blasts {
		b := &blasts[i]
		for grade := range s.grids {
			s.eachRun(&s.grids[grade], b.Bounds(), func(from, to int32) {
				for i := from; i < to; i++ {
					ball := &s.discs[i]
					if speed, reached := b.StrengthAt(ball.at); reached {
						ball.speed = ball.speed.Add(b.Kick(ball.at, speed)).Clamped(MaxSpeed)
					}
				}
			})
		}
	}
}
