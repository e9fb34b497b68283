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
