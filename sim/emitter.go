package sim

var (
	emitterEmits = &Prop{
		Name: "emits", Type: ChoiceProp, Choices: []string{"walker", "crate"},
		Default: Value{Choice: "walker"}, Help: "What comes out.",
	}
	emitterEvery = &Prop{
		Name: "every", Type: NumberProp, Measure: InSeconds, Min: Unit / TickRate, Max: maxTime, Wait: true,
		Default: Value{Number: 2 * Unit}, Help: "Seconds between two bodies. The first comes at once.",
	}
	emitterCount = &Prop{
		Name: "count", Type: IntegerProp, Least: 1, Most: 10_000,
		Default: Value{Int: 3}, Help: "How many bodies in all.",
	}
)

// Emitter spawns bodies. It waits while its mouth is blocked.
var Emitter = &Kind{
	Name:   "emitter",
	Help:   "Spawns walkers or crates; with `when`, only while that is on.",
	Props:  []*Prop{At, emitterEmits, emitterEvery, emitterCount, facingProp, whenProp, unlessProp},
	Size:   Vec{X: Unit, Y: Unit},
	traits: Spawner | SignalIn,
	emits: func(e *Entity) (*Kind, int) {
		kind := Walker
		if e.Get(emitterEmits).Choice == Crate.Name {
			kind = Crate
		}
		return kind, int(e.Get(emitterCount).Int)
	},
	problem: emitterProblem,
	phase:   beforeMovement,
	build:   buildEmitters,
}

type emitter struct {
	firstBody         int
	count, everyTicks int32
	facesLeft         bool
	power             Circuit
}

type emitterState struct{ Emitted, TicksToNext int32 }

func buildEmitters(b *builder, entities []*Entity) stepFunc {
	progress := reserveEach[emitterState](b, entities)
	emitters := make([]emitter, len(entities))
	for i, e := range entities {
		emitters[i] = emitter{
			firstBody:  b.bodyByID[EmittedID(e.ID, 0)],
			count:      e.Get(emitterCount).Int,
			everyTicks: e.Get(emitterEvery).Number.Ticks(),
			facesLeft:  e.Get(facingProp).Choice == "left",
			power:      b.Circuit(e),
		}
	}
	return func(w *World) {
		states := progress.in(w)
		for i := range emitters {
			w.emit(&emitters[i], &states[i])
		}
	}
}

func (w *World) emit(e *emitter, s *emitterState) {
	s.TicksToNext = max(0, s.TicksToNext-1)
	if s.TicksToNext > 0 || s.Emitted == e.count || !e.power.Closed(w.Switches) {
		return
	}
	body := e.firstBody + int(s.Emitted)
	if a := &w.actors[body]; !a.Is(Alive) { // Place may have brought it early.
		if _, blocked := w.obstruction(a, a.Box); blocked {
			return
		}
		w.revive(a)
		a.Set(FacingLeft, e.facesLeft)
	}
	s.Emitted++
	s.TicksToNext = e.everyTicks
}

func emitterProblem(s *Survey, e *Entity) string {
	if s.blocked(mouthOf(e)) {
		return "is blocked by a solid, so nothing comes out"
	}
	return ""
}

// mouthOf is where an emitter's bodies appear.
func mouthOf(e *Entity) Box {
	emitted, _ := e.Emits()
	return NewEntity(e.ID, emitted, e.At).Box()
}
