package sim

var (
	walkerSpeed = speedProp(3 * Unit)
	facingProp  = &Prop{
		Name: "facing", Type: ChoiceProp, Choices: []string{"right", "left"}, Mirrored: true,
		Default: Value{Choice: "right"}, Help: "The way that a walker sets off.",
	}
)

// Walker patrols and kills on touch, unless it is stomped.
var Walker = &Kind{
	Name:   "walker",
	Help:   "Patrols and kills on touch. Dies when stomped.",
	Props:  []*Prop{At, walkerSpeed, facingProp},
	Size:   Vec{X: walkerSide, Y: walkerSide},
	traits: Falling | Hazard | Animated,
	phase:  bodiesMove,
	build:  buildWalkers,
}

const (
	walkerSide        = 3 * Unit / 4
	stompBounceHeight = 3 * Unit / 2
)

func buildWalkers(b *builder, entities []*Entity) stepFunc {
	first, bounce := b.firstBody(entities), b.physics.launchSpeed(stompBounceHeight)
	speeds := make([]Fixed, len(entities))
	for i, e := range entities {
		speeds[i] = e.Get(walkerSpeed).Number.PerTick()
	}
	b.atStart(func(w *World) {
		for i, e := range entities {
			w.Bodies[first+i].Set(FacingLeft, e.Get(facingProp).Choice == "left")
		}
	})
	return func(w *World) {
		var furthest Fixed
		for i, speed := range speeds {
			if walker := &w.Bodies[first+i]; walker.Is(Alive) {
				w.patrol(first+i, speed)
				furthest = max(furthest, walker.travel())
			}
		}
		for _, body := range w.Stage.Characters {
			if body != noBody && w.Bodies[body].Is(Alive) {
				w.meetWalkers(body, furthest, bounce)
			}
		}
	}
}

func (w *World) patrol(walker int, speed Fixed) {
	b := &w.Bodies[walker]
	if b.Is(Grounded) {
		if b.Is(FacingLeft) {
			speed = -speed
		}
		b.Speed.X = 0
		for b.Speed.X != speed { // In strides of its own width, so that it skips no gap that it fits.
			next := b.Speed.X.Toward(speed, walkerSide)
			if !w.hasFootingAfter(walker, next) {
				break
			}
			b.Speed.X = next
		}
	}
	moved := w.moveX(walker, b.Speed.X, 0)
	if moved != b.Speed.X || moved == 0 && b.Is(Grounded) {
		b.Flags ^= FacingLeft
		b.Speed.X = 0
	}
	if !w.resting(b) {
		w.fall(walker)
	}
	switch {
	case b.Is(Grounded):
		w.strikePose(b, PoseRun)
	case b.Is(Alive):
		w.strikePose(b, PoseFall)
	}
}

// hasFootingAfter looks under the leading corner.
func (w *World) hasFootingAfter(walker int, dx Fixed) bool {
	toe := w.Bodies[walker].Box.Offset(Vec{X: dx})
	if dx < 0 {
		toe.Max.X = toe.Min.X + 1
	} else {
		toe.Min.X = toe.Max.X - 1
	}
	if w.rooms[walker].carries(toe) || w.terrainFooting(toe) > 0 {
		return true
	}
	_, solid := w.obstruction(walker, toe.Ahead(down, 1))
	return solid
}

// meetWalkers takes the furthest that any walker went in this tick.
func (w *World) meetWalkers(character int, furthest, bounce Fixed) {
	b := &w.Bodies[character]
	feetBefore := b.Box.Min.Y - b.Moved.Y
	hurt := false
	for _, index := range w.bodiesIn(b.Box.Grown(b.travel()+furthest), walkerClass, character) {
		walker := &w.Bodies[index]
		if !b.met(walker) {
			continue
		}
		if b.Moved.Y < walker.Moved.Y && feetBefore >= walker.Box.Centre().Y-walker.Moved.Y {
			w.Remove(int(index))
			b.launch(bounce)
			b.Events |= Stomped
		} else {
			hurt = true
		}
	}
	if hurt {
		w.Remove(character)
	}
}
