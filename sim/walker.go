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
			if walker := &w.actors[first+i]; walker.Is(Alive) {
				w.patrol(walker, speed)
				furthest = max(furthest, walker.travel())
			}
		}
		for _, a := range &w.characters {
			if a != nil && a.Is(Alive) {
				w.meetWalkers(a, furthest, bounce)
			}
		}
	}
}

func (w *World) patrol(a *actor, speed Fixed) {
	if a.Is(Grounded) {
		if a.Is(FacingLeft) {
			speed = -speed
		}
		a.Speed.X = 0
		for a.Speed.X != speed { // In strides of its own width, so that it skips no gap that it fits.
			next := a.Speed.X.Toward(speed, walkerSide)
			if !w.hasFootingAfter(a, next) {
				break
			}
			a.Speed.X = next
		}
	}
	moved := w.moveX(a, a.Speed.X, 0)
	if moved != a.Speed.X || moved == 0 && a.Is(Grounded) {
		a.Flags ^= FacingLeft
		a.Speed.X = 0
	}
	if !w.resting(a.Body) {
		w.fall(a)
	}
	switch {
	case a.Is(Grounded):
		w.setPose(a.Body, PoseRun)
	case a.Is(Alive):
		w.setPose(a.Body, PoseFall)
	}
}

// hasFootingAfter looks under the leading corner.
func (w *World) hasFootingAfter(a *actor, dx Fixed) bool {
	toe := a.Box.Offset(Vec{X: dx})
	if dx < 0 {
		toe.Max.X = toe.Min.X + 1
	} else {
		toe.Min.X = toe.Max.X - 1
	}
	if a.onFloor(toe) || w.terrainFooting(a, toe) > 0 {
		return true
	}
	_, solid := w.obstruction(a, toe.Ahead(Down, 1))
	return solid
}

// meetWalkers takes the furthest that any walker went in this tick.
func (w *World) meetWalkers(a *actor, furthest, bounce Fixed) {
	feetBefore := a.Box.Min.Y - a.Moved.Y
	hurt := false
	for _, walker := range w.bodiesIn(a.Box.Grown(a.travel()+furthest), walkerClass) {
		if !a.met(walker.Body) {
			continue
		}
		if a.Moved.Y < walker.Moved.Y && feetBefore >= walker.Box.Centre().Y-walker.Moved.Y {
			w.kill(walker)
			a.launch(bounce)
			a.Events |= Stomped
		} else {
			hurt = true
		}
	}
	if hurt {
		w.kill(a)
	}
}
