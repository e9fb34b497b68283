package sim

// Switch is the state of an entity that has SignalOut.
type Switch struct {
	Level int32 // 1 while on.
	// Since is the tick of the last change, or 0.
	Since int32
}

// On reports whether the switch powers what it is linked to.
func (s Switch) On() bool { return s.Level != 0 }

func (w *World) setSwitch(index int, on bool) {
	if s := &w.Switches[index]; s.On() != on {
		s.Level ^= 1
		s.Since = w.clock.Tick
	}
}

var (
	whenProp = &Prop{Name: "when", Type: LinksProp, Help: "The switches that drive it."}
	// needsProp and invertProp qualify whenProp.
	needsProp = &Prop{
		Name: "needs", Type: ChoiceProp, Choices: []string{"any", "all"}, Default: Value{Choice: "any"},
		Help: "Whether one switch in `when` is enough, or all must be on.",
	}
	invertProp = &Prop{Name: "invert", Type: FlagProp, Help: "Swaps on and off."}
)

// NeedsAll reports whether all of the entity's Links must be on to drive it.
func (e *Entity) NeedsAll() bool { return e.Get(needsProp).Choice == "all" }

// Inverted reports whether the entity is driven while its Links are off.
func (e *Entity) Inverted() bool { return e.Get(invertProp).Flag }

// circuit is an entity's `when`, compiled.
type circuit struct {
	switches []int
	needed   int32
	invert   bool
}

func (b *builder) circuit(e *Entity) circuit {
	c := circuit{needed: 1, invert: e.Inverted()}
	for _, id := range e.Links() {
		if index, found := b.SwitchIndex(id); found {
			c.switches = append(c.switches, index)
		}
	}
	if e.NeedsAll() {
		c.needed = max(1, int32(len(c.switches)))
	}
	return c
}

func (c *circuit) closed(w *World) bool {
	var on int32
	for _, index := range c.switches {
		on += w.Switches[index].Level
	}
	return on >= c.needed != c.invert
}

func (c *circuit) closedOrUnwired(w *World) bool { return len(c.switches) == 0 || c.closed(w) }
