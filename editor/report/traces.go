package report

import (
	_ "embed"
	"fmt"
	"strings"

	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/trace"
	"retake/timeline/verify"
)

//go:embed traces.html
var tracesSource string

// Traces is a page about comparisons of traces. Its zero value is ready for Add.
type Traces struct {
	added map[*verify.Result]traceSection
}

type traceSection struct {
	*verify.Result
	Recorded string
	Desyncs  []traceDesync
	Plots    []tracePlot
	// Unlisted counts desyncs, and Unplotted fields, that the limits leave out.
	Unlisted, Unplotted int
}

type traceDesync struct {
	*cause.Finding
	Excerpt  trace.Excerpt
	KnockOns []*cause.Finding
}

type tracePlot struct {
	Body, Column string
	// Curves and Desyncs are SVG path data.
	Curves              [2]string
	Desyncs             string
	Low, High, From, To string
}

// Add keeps what the page shows of a comparison, and lets go of the traces.
func (t *Traces) Add(c *trace.Comparison) {
	s := traceSection{Result: c.Result, Recorded: c.Recorded.Name}
	listed, unlisted := sections(c.Result)
	for i, root := range listed {
		d := traceDesync{Finding: root.Finding}
		if i < mostPictured {
			d.Excerpt = c.Excerpt(root.Root)
		}
		for _, knockOn := range root.KnockOns {
			d.KnockOns = append(d.KnockOns, knockOn.Finding)
		}
		s.Desyncs = append(s.Desyncs, d)
	}
	s.Unlisted = unlisted
	for _, field := range trace.Fields(c.Findings) {
		if len(s.Plots) >= mostPlots {
			s.Unplotted++
			continue
		}
		for _, plot := range c.PlotsOf(field.Body, field.Column) {
			s.Plots = append(s.Plots, newTracePlot(c, plot, field.Desyncs))
		}
	}
	if t.added == nil {
		t.added = map[*verify.Result]traceSection{}
	}
	t.added[c.Result] = s
}

func newTracePlot(c *trace.Comparison, plot trace.Plot, desyncs []timeline.Desync) tracePlot {
	first, last := c.Span()
	span := max(1, last-first)
	sampled := plot.Sample(first, first+span, plotColumns)
	p := tracePlot{Body: plot.Body, Column: plot.Column, From: c.Moment(first), To: c.Moment(last)}
	p.Low, p.High = sampled.Limits()
	for side, ranges := range sampled.Sides {
		var path strings.Builder
		pen := "M"
		for x, r := range ranges {
			if r.Empty() {
				pen = "M"
				continue
			}
			fmt.Fprintf(&path, "%s%d %.1f", pen, x, (1-sampled.Share(r.Low))*plotHeight)
			if r.High > r.Low {
				fmt.Fprintf(&path, "V%.1f", (1-sampled.Share(r.High))*plotHeight)
			}
			pen = "L"
		}
		p.Curves[side] = path.String()
	}
	var off [plotColumns]float64
	columnOf := func(tick int) int { return min(max(0, int((float64(tick)-first)/span*plotColumns)), plotColumns-1) }
	for _, d := range desyncs {
		for column := columnOf(d.FirstTick); column <= columnOf(d.LastTick+1); column++ {
			off[column] = 1
		}
	}
	p.Desyncs = areaUnder(func(column int) float64 { return off[column] })
	return p
}

// HTML has a section for each result. Runs is nil for a single comparison.
func (t *Traces) HTML(results []*verify.Result, runs *trace.Runs) ([]byte, error) {
	var all []traceSection
	var recorded []string
	for _, result := range results {
		s := t.added[result]
		s.Result = result
		all, recorded = append(all, s), append(recorded, s.Recorded)
	}
	return fill(tracesSource, struct {
		Sections []traceSection
		Runs     *trace.Runs
		privateFolder
	}{all, runs, commonFolder(results, recorded)})
}
