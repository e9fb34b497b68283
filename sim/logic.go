package sim

import "fmt"

// longestDelay bounds the state, which has a bit for each tick of a delay.
const longestDelay = 60 * Unit

var (
	logicNeeds = variant(needsProp, func(p *Prop) {
		p.Choices = []string{string(NeedsAny), string(NeedsAll), string(NeedsOne)}
		p.Help = "Whether any switch in `when` must be on, all of them, or exactly one."
	})
	logicDelay = &Prop{
		Name: "delay", Type: NumberProp, Measure: InSeconds, Max: longestDelay, Wait: true,
		Help: "Seconds by which it goes on, and off, later than `when` says.",
	}
	logicHold = &Prop{
		Name: "hold", Type: NumberProp, Measure: InSeconds, Max: maxTime, Wait: true,
		Help: "Seconds that it stays on longer.",
	}
	logicLatch = &Prop{Name: "latch", Type: FlagProp, Help: "Once on, it stays on until `unless` resets it."}
)

// Logic is a switch that other switches drive.
var Logic = &Kind{
	Name:    "logic",
	Help:    "A switch that others drive: and, or, not, a timer or a memory.",
	Props:   []*Prop{At, whenProp, logicNeeds, invertProp, unlessProp, logicDelay, logicHold, logicLatch},
	Size:    Vec{X: Unit, Y: Unit},
	Format:  secondFormat,
	traits:  SignalIn | Dormant | SignalOut | Computed,
	problem: func(s *Survey, e *Entity) string { return loopProblem(e, s.loops[e]) },
	phase:   deciding,
	build:   buildLogic,
}

// Delay is the ticks by which logic answers late. It is 0 for the other kinds.
func (e *Entity) Delay() int32 { return e.Get(logicDelay).Number.Ticks() }

// gate is one logic, compiled. A signal passes input, invert, the delay, and then the hold or latch.
type gate struct {
	input, reset    Circuit
	invert, latches bool
	delay, hold     int32
	// line is the first of its delayBits.
	line int32
}

type logicState struct {
	// TicksLeft is how long it stays on with no signal. It does not run down under a latch.
	TicksLeft int32
	// Input is the last that went into the delay, and TicksInTransit how long its last change takes to come out.
	Input, TicksInTransit int32
}

// delayBits are part of a ring that holds a logic's input, one bit a tick, so that no pulse is lost.
type delayBits struct{ Delayed int32 }

// gateStates finds the state of a logic by its index among the switches.
type gateStates struct {
	slot[logicState]
	firstSwitch int
}

// InTransit reports whether a change is on its way through the delay of a switch.
func (w *World) InTransit(switchIndex int) bool {
	g := &w.Stage.gates
	i := switchIndex - g.firstSwitch
	return 0 <= i && i < g.count && g.in(w)[i].TicksInTransit > 0
}

func buildLogic(b *builder, entities []*Entity) stepFunc {
	first, gates := b.firstSwitch(entities), make([]gate, len(entities))
	var owners []*Entity
	var delayed []int
	for i, e := range entities {
		resets := b.termsOf(e.Unless(), 1)
		gates[i] = gate{
			input: b.inputOf(e), reset: Circuit{resets, 1, uint64(len(resets))},
			invert: e.Inverted() && len(e.When()) > 0, latches: e.Get(logicLatch).Flag,
			delay: e.Delay(), hold: e.Get(logicHold).Number.Ticks(), line: int32(len(owners)),
		}
		for range (e.Delay() + 31) / 32 {
			owners = append(owners, e)
		}
		if e.Delay() > 0 {
			delayed = append(delayed, i)
		}
	}
	progress, lines := reserveEach[logicState](b, entities), reserveEach[delayBits](b, owners)
	b.gates = gateStates{progress, first}
	order, _ := b.orderLogic()
	return func(w *World) {
		states, bits := progress.in(w), lines.in(w)
		for _, index := range order {
			g := &gates[index-first]
			w.setSwitch(index, g.output(w, bits, &states[index-first]))
		}
		for _, i := range delayed {
			gates[i].feed(w, bits, &states[i])
		}
	}
}

func (g *gate) signal(w *World) bool { return g.input.Closed(w.Switches) != g.invert }

// tap is the bit of the ring that holds the input of one delay ago, until feed puts this tick's there.
func (g *gate) tap(w *World, bits []delayBits) (word *int32, shift int32) {
	at := w.clock.Tick % g.delay
	return &bits[g.line+at/32].Delayed, at % 32
}

func (g *gate) output(w *World, bits []delayBits, s *logicState) (on bool) {
	if g.delay == 0 {
		on = g.signal(w)
	} else {
		word, shift := g.tap(w, bits)
		on = *word>>shift&1 != 0
	}
	switch {
	case g.reset.Closed(w.Switches):
		s.TicksLeft = 0
	case on:
		s.TicksLeft = g.hold + 1
	case !g.latches:
		s.TicksLeft = max(0, s.TicksLeft-1)
	}
	return s.TicksLeft > 0
}

func (g *gate) feed(w *World, bits []delayBits, s *logicState) {
	s.TicksInTransit = max(0, s.TicksInTransit-1)
	if g.signal(w) != (s.Input != 0) {
		s.Input, s.TicksInTransit = s.Input^1, g.delay
	}
	word, shift := g.tap(w, bits)
	*word = *word&^(1<<shift) | s.Input<<shift
}

// orderLogic lists the logic among the switches, each after all that it reads within a tick. Where that
// is a loop, one of them reads another as the last tick left it: loops maps the first to the second.
func (s *Stage) orderLogic() (order []int, loops map[*Entity]*Entity) {
	const unseen, open, done = 0, 1, 2
	marks, loops := make([]uint8, len(s.Switches)), map[*Entity]*Entity{}
	var visit func(index int)
	visit = func(index int) {
		e := s.Switches[index]
		if marks[index] != unseen || !e.Kind.Has(Computed) {
			return
		}
		marks[index] = open
		reads := e.Links()
		if e.Delay() > 0 {
			reads = e.Unless()
		}
		for _, t := range s.termsOf(reads, 1) {
			if marks[t.index] == open {
				loops[e] = s.Switches[t.index]
			}
			visit(int(t.index))
		}
		marks[index], order = done, append(order, index)
	}
	for index := range s.Switches {
		visit(index)
	}
	return order, loops
}

func loopProblem(e, upstream *Entity) string {
	if upstream == nil {
		return ""
	}
	problem := fmt.Sprintf("is in a loop with %q that has no delay", upstream.ID)
	if upstream == e {
		problem = "drives itself with no delay"
	}
	if e.Delay() > 0 || upstream.Delay() > 0 {
		problem += ": `delay` holds back `when`, and never `unless`"
	}
	return problem
}
