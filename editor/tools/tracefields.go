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
		Name: "rate", Min: sim.Milli, Max: 10_000 * sim.Unit, Help: "The game's frames a second, for a log that counts them.",
	}
	traceScale  = &sim.Prop{Name: "scale", Min: sim.Milli, Max: 10_000 * sim.Unit, Help: "The game's pixels in a unit."}
	traceYDown  = &sim.Prop{Name: "y down", Type: sim.FlagProp, Help: "Whether y grows downward in the game."}
	traceOrigin = &sim.Prop{
		Name: "origin", Type: sim.PointProp, Min: -sim.MaxExtent, Max: sim.MaxExtent,
		Help: "Where the game's 0, 0 is in the level.",
	}
	traceCentres = &sim.Prop{Name: "centres", Type: sim.FlagProp, Help: "Whether positions are the middles of boxes."}
	traceAlign   = &sim.Prop{Name: "align", Type: sim.FlagProp, Help: "Whether the log counts from its first row."}
)

var traceSides = []string{"recorded", "replayed"}

// optionFields change options in place.
func optionFields(o *trace.Options) (fields []Field) {
	add := func(p *sim.Prop, value sim.Value, set func(sim.Value)) {
		fields = append(fields, Field{Name: p.Name, Help: p.Help, Prop: p, Text: fieldText(p, value),
			Set: func(text string) error {
				typed, err := levels.ParseValue(p, text)
				if err == nil && !typed.Equal(value) { // A default stays one.
					value = typed
					set(typed)
				}
				return err
			},
		})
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
		for _, field := range optionFields(&b.run.Traces().Sources[i].Options) {
			set := field.Set
			field.Name, field.Set = traceSides[i]+" "+field.Name, func(text string) error {
				if err := set(text); err != nil {
					return b.user.Refuse(err)
				}
				reread()
				return nil
			}
			fields = append(fields, field)
		}
	}
	return fields
}

// TraceForm has a column for each trace, and changes the settings in place.
func TraceForm(s *run.TraceSettings) []host.FormRow {
	ignore := host.FormCell{Text: strings.Join(s.Ignore, ", "), Set: func(text string) error {
		s.Ignore = nil
		for name := range strings.SplitSeq(text, ",") {
			if strings.TrimSpace(name) != "" {
				s.Ignore = append(s.Ignore, strings.TrimSpace(name))
			}
		}
		return nil
	}}
	return slices.Concat(formRows(s, optionFields), ColumnsForm(s), []host.FormRow{{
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
				rows = append(rows, host.FormRow{Name: field.Name, Help: field.Help})
			}
			isFlag := field.Prop != nil && field.Prop.Type == sim.FlagProp
			rows[i].Cells = append(rows[i].Cells, host.FormCell{Text: field.Text, IsFlag: isFlag, Set: field.Set})
		}
	}
	return rows
}
