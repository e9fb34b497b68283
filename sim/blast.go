package sim

// blast is a ball exploding in this tick.
type blast struct {
	at  Vec
	pit *Pit
}

// strengthAt is the speed given at a point. It falls to nothing at the blast's radius.
func (b *blast) strengthAt(point Vec) (speed Fixed, reached bool) {
	away, radius := point.Sub(b.at), b.pit.BlastRadius
	if away.squared() >= int64(radius)*int64(radius) {
		return 0, false
	}
	_, distance := away.polar()
	return b.pit.blastSpeed.scaled(max(0, radius-distance), radius), true
}

// kick sends something at a point straight away from the blast. The exploding ball stays.
func (b *blast) kick(point Vec, speed Fixed) Vec {
	if point == b.at {
		return Vec{}
	}
	way, _ := point.Sub(b.at).polar()
	return way.times(speed)
}

func (s *strip) takeBlasts(blasts []blast) {
	for i := range blasts {
		b := &blasts[i]
		for grade := range s.sieves {
			s.eachRun(&s.sieves[grade], around(b.at, b.pit.BlastRadius), func(from, to int32) {
				for i := from; i < to; i++ {
					ball := &s.discs[i]
					if speed, reached := b.strengthAt(ball.at); reached {
						ball.speed = ball.speed.Add(b.kick(ball.at, speed)).within(fastestBall)
					}
				}
			})
		}
	}
}

// throwBodies kills the walkers that the tick's blasts reach, and throws the crates and characters.
func (w *World) throwBodies() {
	for i := range w.pool.blasts {
		b := &w.pool.blasts[i]
		for _, index := range w.bodiesIn(around(b.at, b.pit.BlastRadius), looseClasses, noBody) {
			body := &w.Bodies[index]
			switch speed, reached := b.strengthAt(body.Box.nearestTo(b.at)); {
			case !reached:
			case w.Stage.classes[index] == walkerClass:
				w.Remove(int(index))
			default:
				body.throw(b.kick(body.Box.Centre(), speed))
			}
		}
	}
}

// throw adds to a body's speed, up to a ball's fastest.
func (b *Body) throw(kick Vec) {
	speed := b.Speed.Add(kick).within(max(fastestBall, b.Speed.X.Abs(), b.Speed.Y.Abs()))
	b.Speed.X = speed.X
	if kick.Y > 0 || kick.Y < 0 && !b.Is(Grounded) {
		b.launch(speed.Y)
		b.Flags |= thrown
	}
}
