package tools

import (
	"cmp"

	"retake/levels"
	"retake/sim"
)

var (
	traceRate = &sim.Prop{
		Name: "rate", Min: sim.Milli, Max: 10_000 * sim.Unit, Help: "The game's ticks a second, for a tick column.",
	}
	traceScale  = &sim.Prop{Name: "scale", Min: sim.Milli, Max: 10_000 * sim.Unit, Help: "The game's pixels in a unit."}
	traceYDown  = &sim.Prop{Name: "y down", Type: sim.FlagProp, Help: "Whether y grows downward in the game."}
	traceOrigin = &sim.Prop{
		Name: "origin", Type: sim.PointProp, Min: -sim.MaxExtent, Max: sim.MaxExtent,
		Help: "Where the game's 0, 0 is in the level.",
	}
)

// TraceFields set how each trace is read.
func (b *Board) TraceFields(reread func()) (fields []Field) {
	for i := range b.run.Traces().Sources {
		o := &b.run.Traces().Sources[i].Options
		add := func(p *sim.Prop, value sim.Value, set func(sim.Value)) {
			field := b.typedField(p, value, func(v sim.Value) error {
				set(v) // At once, since the next may be set before the traces are read again.
				reread()
				return nil
			})
			field.Name = []string{"recorded ", "replayed "}[i] + p.Name
			fields = append(fields, field)
		}
		number := func(value float64) sim.Value { return sim.Value{Number: levels.ToFixed(value)} }
		add(traceRate, number(cmp.Or(o.Rate, sim.TickRate)), func(v sim.Value) { o.Rate = v.Number.Float() })
		add(traceScale, number(cmp.Or(o.Scale, 1)), func(v sim.Value) { o.Scale = v.Number.Float() })
		add(traceYDown, sim.Value{Flag: o.YDown}, func(v sim.Value) { o.YDown = v.Flag })
		add(traceOrigin, sim.Value{Vec: o.Origin}, func(v sim.Value) { o.Origin = v.Vec })
	}
	return fields
}
