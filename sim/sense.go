package sim

// Sense sets the switches, and the solids' Powered flags, from where the bodies
// are. It is for a caller that moves the bodies and the clock itself, in place of Step.
func (w *World) Sense(controls Controls) {
	w.controls = controls
	w.reindex()
	for _, showPower := range w.Stage.onSense { // Solids answer a tick late.
		showPower(w)
	}
	for _, s := range w.Stage.systems {
		if s.kind.Has(SignalOut) {
			s.step(w)
		}
	}
}

// sensePower keeps the Powered flags of a kind's solids true where they are not stepped.
func (b *builder) sensePower(first int, rails []rail) {
	b.onSense = append(b.onSense, func(w *World) {
		for i := range rails {
			w.Bodies[first+i].Set(Powered, rails[i].power.Closed(w.Switches))
		}
	})
}
