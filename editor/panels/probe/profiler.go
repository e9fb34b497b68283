// Package probe has the two panels that look inside the simulation: the
// profiler and the entity debugger. Neither does anything while it is closed.
package probe

import (
	"fmt"
	"slices"
	"time"

	"retake/assets/canvas"
	"retake/editor"
	"retake/editor/panels/surface"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/profile"
)

const (
	// chartTicks is how many ticks the chart shows.
	chartTicks = 6 * sim.TickRate
	// measuringTime is how long each frame spends on playing ticks again to time them.
	measuringTime = 4 * time.Millisecond

	textSize    = 11
	lineHeight  = 14
	legendWidth = 150
	padding     = 8
)

// Profiler is a surface.Surface with a stacked chart of the time that each tick takes, by system.
type Profiler struct {
	surface.Passive
	workspace *editor.Workspace
	canvas    *canvas.Canvas

	profiler *profile.Profiler
	cast     timeline.Cast
	// start is the tick that measuring last began at.
	start int
	chart canvas.Rect
}

// NewProfiler returns a panel that has measured nothing yet.
func NewProfiler(workspace *editor.Workspace) *Profiler { return &Profiler{workspace: workspace} }

// Animate measures on from the playhead, and starts over when that leaves the chart.
func (p *Profiler) Animate(time.Duration) bool {
	t := p.workspace.Tab
	line := t.Timeline()
	if t.Gesture() != nil || t.Drafting() {
		return false
	}
	changed := p.profiler == nil || p.profiler.World().Stage != line.Stage() || !p.cast.Equal(line.Cast())
	if changed {
		for character, inputs := range line.Cast() {
			p.cast[character] = slices.Clone(inputs)
		}
		p.profiler, p.start = profile.New(line.Stage(), p.cast, chartTicks), 0
	}
	world, reached := t.World(), p.profiler.World().Tick()
	if tick := world.Tick(); tick < max(p.start, reached-chartTicks) || tick > reached+chartTicks/4 {
		p.profiler.Restart(world)
		p.start = tick
	}
	before := p.profiler.World().Tick()
	p.profiler.Advance(max(p.start+chartTicks, world.Tick()), time.Now().Add(measuringTime))
	return changed || p.profiler.World().Tick() != before
}

// Press goes to the tallest bar near the pointer, since a spike is only a pixel or two wide.
func (p *Profiler) Press(e surface.Event) []string {
	if p.profiler == nil || !p.chart.Contains(e.At) {
		return nil
	}
	const reach = 3
	samples, under := p.profiler.Samples(), int((e.At.X()-p.chart.Min.X())/p.chart.Width()*chartTicks)
	if near := samples[min(max(0, under-reach), len(samples)):min(under+reach+1, len(samples))]; len(near) > 0 {
		t := p.workspace.Tab
		t.SeekTo(slices.MaxFunc(near, byTotal).Tick)
		t.Playing = false
	}
	return nil
}

func byTotal(a, b profile.Sample) int { return int(a.Total() - b.Total()) }

// Hint implements surface.Surface.
func (p *Profiler) Hint() string {
	return "Each bar is a tick. Click a spike to go there and see what it was spent on."
}

func duration(d time.Duration) string {
	switch {
	case d >= time.Millisecond:
		return fmt.Sprintf("%.2f ms", d.Seconds()*1e3)
	case d >= time.Microsecond:
		return fmt.Sprintf("%.1f µs", d.Seconds()*1e6)
	}
	return fmt.Sprintf("%d ns", d.Nanoseconds())
}

func size(bytes int) string {
	if bytes >= 1<<20 {
		return fmt.Sprintf("%.1f MB", float64(bytes)/(1<<20))
	}
	return fmt.Sprintf("%.1f KB", float64(bytes)/(1<<10))
}

// Draw implements surface.Surface.
func (p *Profiler) Draw(c *canvas.Canvas, scale float64) {
	p.canvas = c
	theme := p.workspace.Theme()
	c.Clear(theme.Panel)
	if p.profiler == nil {
		return
	}
	width := float64(c.Size().X)
	figures := inLines(p.figures(), textSize*scale, width-2*padding*scale)
	bottom := float64(c.Size().Y) - float64(len(figures)*lineHeight+padding)*scale
	for i, text := range figures {
		at := canvas.Point{padding * scale, bottom + float64(i*lineHeight+padding/2)*scale}
		c.Text(at, textSize*scale, theme.TextMuted, text)
	}
	p.chart = canvas.Rect{
		Min: canvas.Point{padding, padding}.Mul(scale), Max: canvas.Point{width - (legendWidth+padding)*scale, bottom},
	}
	c.FillRect(p.chart, theme.Backdrop)
	if samples := p.profiler.Samples(); len(samples) > 0 {
		p.drawChart(samples, scale)
		p.drawLegend(samples, scale)
	}
}

func (p *Profiler) figures() []string {
	t, summary := p.workspace.Tab, p.profiler.Summary()
	census, memory, frames := profile.CensusOf(t.World()), profile.MemoryOf(t.Timeline()), p.workspace.FrameStats
	return []string{
		fmt.Sprintf("drawing %s, %s", duration(frames.Drawing), size(frames.Uploaded)),
		fmt.Sprintf("%.0f fps", frames.Rate),
		fmt.Sprintf("%.2f allocations a tick", summary.AllocationsPerTick),
		fmt.Sprintf("workers do %.0f%%", 100*summary.WorkerShare),
		fmt.Sprintf("%d bodies, %d balls", census.Bodies, census.Balls),
		fmt.Sprintf("inputs %s, tracks %s", size(memory.Inputs), size(memory.Tracks)),
		"checkpoints " + size(memory.Checkpoints),
		fmt.Sprintf("last seek from tick %d", t.Timeline().Checkpoints().SeekStart),
	}
}

// inLines joins phrases into as few lines as fit a width.
func inLines(phrases []string, textPixels, width float64) []string {
	lines := []string{phrases[0]}
	for _, phrase := range phrases[1:] {
		last := &lines[len(lines)-1]
		if joined := *last + "  ·  " + phrase; canvas.TextWidth(textPixels, joined) <= width {
			*last = joined
		} else {
			lines = append(lines, phrase)
		}
	}
	return lines
}

func (p *Profiler) drawChart(samples []profile.Sample, scale float64) {
	c, theme, tallest := p.canvas, p.workspace.Theme(), slices.MaxFunc(samples, byTotal)
	barWidth, perNanosecond := p.chart.Width()/chartTicks, p.chart.Height()/float64(max(1, tallest.Total()))
	for i, sample := range samples {
		x, y := p.chart.Min.X()+float64(i)*barWidth, p.chart.Max.Y()
		if sample.Tick == p.workspace.Tab.Playhead() {
			c.FillRect(canvas.RectAt(x-scale, p.chart.Min.Y(), barWidth+2*scale, p.chart.Height()), canvas.Fade(theme.Text, 0.4))
		}
		for system, spent := range sample.BySystem {
			height := float64(spent) * perNanosecond
			y -= height
			c.FillRect(canvas.RectAt(x, y, barWidth, height), theme.ChartColour(system))
		}
	}
	c.Text(p.chart.Min.Add(canvas.Point{4, 2}.Mul(scale)), textSize*scale, theme.Text, duration(tallest.Total()))
}

// drawLegend breaks down the tick at the playhead, or the nearest one measured, slowest system first.
func (p *Profiler) drawLegend(samples []profile.Sample, scale float64) {
	c, theme, kinds := p.canvas, p.workspace.Theme(), p.profiler.World().Stage.Systems()
	sample := samples[min(max(p.workspace.Tab.Playhead()-samples[0].Tick, 0), len(samples)-1)]
	at := canvas.Point{p.chart.Max.X() + padding*scale, p.chart.Min.Y()}
	line := func(indent float64, name string, spent time.Duration) {
		c.Text(at.Add(canvas.Point{indent * scale, 0}), textSize*scale, theme.Text, name)
		right := (legendWidth-padding)*scale - canvas.TextWidth(textSize*scale, duration(spent))
		c.Text(at.Add(canvas.Point{right, 0}), textSize*scale, theme.Text, duration(spent))
		at[1] += lineHeight * scale
	}
	line(0, fmt.Sprintf("tick %d", sample.Tick), sample.Total())
	order := make([]int, len(kinds))
	for system := range order {
		order[system] = system
	}
	slices.SortStableFunc(order, func(a, b int) int { return int(sample.BySystem[b] - sample.BySystem[a]) })
	for _, system := range order {
		if at.Y()+lineHeight*scale > p.chart.Max.Y() {
			return
		}
		c.FillRect(canvas.RectAt(at.X(), at.Y()+2*scale, 8*scale, 8*scale), theme.ChartColour(system))
		line(12, kinds[system].Name, sample.BySystem[system])
	}
}
