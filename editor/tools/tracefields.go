package tools

import (
	"cmp"
	"slices"
	"strings"

	"retake/editor/host"
	"retake/editor/run"
	"retake/levels"
	"retake/sim"
	"retake/timeline/trace"
)

var (
	traceRate = &sim.Prop{
		Name: "rate", Min: sim.Milli, Max: 10_000 * sim.Unit, Default: sim.Value{Number: sim.TickRate * sim.Unit},
		Measure: "frames/s", Help: "The game's frames a second, for a log that counts them.",
	}
	traceScale = &sim.Prop{
		Name: "scale", Min: sim.Milli, Max: 10_000 * sim.Unit, Default: sim.Value{Number: sim.Unit},
		Measure: "pixels", Help: "The game's pixels in a unit.",
	}
	traceYDown  = &sim.Prop{Name: "y down", Type: sim.FlagProp, Help: "Whether y grows downward in the game."}
	traceOrigin = &sim.Prop{
		Name: "origin", Type: sim.PointProp, Min: -sim.MaxExtent, Max: sim.MaxExtent, Measure: sim.InUnits,
		Help: "Where the game's 0, 0 is in the level.",
	}
	traceCentres = &sim.Prop{Name: "centres", Type: sim.FlagProp, Help: "Whether positions are the middles of boxes."}
	traceAlign   = &sim.Prop{Name: "align", Type: sim.FlagProp, Help: "Whether the log counts from its first row."}
)

var traceSides = []string{"recorded", "replayed"}

// optionFields change options in place, and then call changed.
func optionFields(o *trace.Options, changed func(), refuse func(error) error) (fields []Field) {
	add := func(p *sim.Prop, value sim.Value, set func(sim.Value)) {
		field := newField(p, []sim.Value{value}, func(values []sim.Value) error {
			if !values[0].Equal(value) { // A default stays one.
				value = values[0]
				set(value)
				changed()
			}
			return nil
		}, refuse)
		field.Key = ""
		fields = append(fields, field.defaultingTo(p.Default))
	}
	number := func(value float64) sim.Value { return sim.Value{Number: levels.ToFixed(value)} }
	add(traceRate, number(cmp.Or(o.Rate, sim.TickRate)), func(v sim.Value) { o.Rate = v.Number.Float() })
	add(traceScale, number(cmp.Or(o.Scale, 1)), func(v sim.Value) { o.Scale = v.Number.Float() })
	add(traceYDown, sim.Value{Flag: o.YDown}, func(v sim.Value) { o.YDown = v.Flag })
	add(traceOrigin, sim.Value{Vec: o.Origin}, func(v sim.Value) { o.Origin = v.Vec })
	add(traceCentres, sim.Value{Flag: o.Centres}, func(v sim.Value) { o.Centres = v.Flag })
	add(traceAlign, sim.Value{Flag: o.Align}, func(v sim.Value) { o.Align = v.Flag })
	return fields
}

func columnsField(o *trace.Options) Field {
	return Field{
		Name: "columns", Help: "What the headings mean, as in tick=frame,body=name,x=pos_x,y=pos_y.", Text: o.Columns,
		Set: func(text string) (err error) {
			o.Columns, err = trace.ParseColumns(text)
			return err
		},
	}
}

// TraceFields set how each trace is read. They take effect at once, since the next may be set before reread is done.
func (b *Board) TraceFields(reread func()) (fields []Field) {
	for i := range b.run.Traces().Sources {
		for _, field := range optionFields(&b.run.Traces().Sources[i].Options, reread, b.user.Refuse) {
			field.Name = traceSides[i] + " " + field.Name
			field.Label = host.Plain(field.Name)
			fields = append(fields, field)
		}
	}
	return fields
}

// TraceForm has a column for each trace, and changes the settings in place.
func TraceForm(s *run.TraceSettings) []host.FormRow {
	ignore := host.FormCell{Text: strings.Join(s.Ignore, ", "), Set: func(text string) error {
		s.Ignore = commaList(text)
		return nil
	}}
	options := func(o *trace.Options) []Field { return optionFields(o, func() {}, unshown) }
	return slices.Concat(formRows(s, options), ColumnsForm(s), []host.FormRow{{
		Name: "ignore", Help: "Columns and bodies to leave out, as in id, spark*.", Cells: []host.FormCell{ignore},
	}})
}

// ColumnsForm is the part of TraceForm that a log with unknown headings needs first.
func ColumnsForm(s *run.TraceSettings) []host.FormRow {
	return formRows(s, func(o *trace.Options) []Field { return []Field{columnsField(o)} })
}

func formRows(s *run.TraceSettings, fieldsOf func(*trace.Options) []Field) (rows []host.FormRow) {
	for side := range s.Sources {
		for i, field := range fieldsOf(&s.Sources[side].Options) {
			if side == 0 {
				rows = append(rows, host.FormRow{Name: field.Name, Help: field.Help, Prop: field.Prop})
			}
			isFlag := field.Prop != nil && field.Prop.Type == sim.FlagProp
			rows[i].Cells = append(rows[i].Cells, host.FormCell{Text: field.Text, IsFlag: isFlag, Set: field.Set})
		}
	}
	return rows
}
