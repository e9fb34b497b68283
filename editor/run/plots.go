package run

import (
	"cmp"
	"fmt"
	"slices"

	"retake/editor/host"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/trace"
)

// Plot is a lane for one column of one body of the traces.
type Plot struct {
	trace.Plot
	Desyncs []timeline.Desync

	of *trace.Comparison
}

// Describe gives both values at a tick.
func (p *Plot) Describe(tick float64) string {
	text := func(side int) string { return cmp.Or(p.Curves[side].Text(tick), "nothing") }
	return fmt.Sprintf("At %s, %s's %s is %s recorded (grey), and %s replayed.", p.of.Moment(tick), p.Body, p.Column,
		text(0), text(1))
}

// Plots has the columns that the user chose, and then those that differ.
func (r *Run) Plots() []Plot {
	if r.traces == nil || r.traces.compared.Load() == nil {
		return nil
	}
	return r.traces.compared.Load().plots
}

// plotsOf gives desyncs the ids that their bodies have on the stage.
func plotsOf(c *trace.Comparison, chosen []string, bodyOf map[string]string) (plots []Plot) {
	const mostDiffering = 24
	for _, column := range chosen {
		for _, plot := range c.Plots(column) {
			plots = append(plots, Plot{Plot: plot, of: c})
		}
	}
	most := len(plots) + mostDiffering
	for _, field := range trace.Fields(c.Findings) {
		if len(plots) >= most {
			break
		}
		for i := range field.Desyncs {
			field.Desyncs[i].Body = cmp.Or(bodyOf[field.Body], field.Body)
		}
		for _, plot := range c.PlotsOf(field.Body, field.Column) {
			i := slices.IndexFunc(plots, func(p Plot) bool { return p.Body == plot.Body && p.Column == plot.Column })
			if i >= 0 {
				plots[i].Desyncs = field.Desyncs
			} else if field.Column != trace.Position || bodyOf[field.Body] == "" { // A body's own lane shows its drift.
				plots = append(plots, Plot{plot, field.Desyncs, c})
			}
		}
	}
	return plots
}

// TraceNotes says what the comparison of the traces skipped or guessed, a sentence a line.
func (r *Run) TraceNotes() (text string) {
	if r.traces == nil || r.traces.Comparison() == nil {
		return ""
	}
	for _, note := range r.traces.Comparison().Notes {
		text += "\n" + host.Sentence("note: "+note)
	}
	return text
}

// LoggedSummary is a trace's desync in a few words.
func LoggedSummary(f *cause.Finding) string {
	what := cmp.Or(f.Of, trace.Position)
	if f.OneSided {
		what = "on one side only"
	}
	return fmt.Sprintf("frame %d  %s, %s", f.Logged.FirstFrame, f.Body, what)
}
