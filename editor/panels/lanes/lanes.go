// Package lanes is the timeline panel: a ruler, and a lane for each character,
// switch, moving solid, teleporter and gated goal, with the piano roll.
package lanes

import (
	"image"
	"math"
	"time"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/editor"
	"retake/editor/panels/surface"
	"retake/editor/run"
	"retake/sim"
	"retake/timeline"
)

// Sizes in screen units.
const (
	headerWidth     = 132
	leftPadding     = 8
	rulerHeight     = 28
	characterHeight = 26
	controlHeight   = 15
	minorHeight     = 17
)

// Lanes is a surface.Surface on the workspace's current tab.
type Lanes struct {
	workspace *editor.Workspace
	canvas    *canvas.Canvas
	theme     *art.Theme
	size      image.Point
	scale     float64

	// rows holds those in view, as last drawn, and fullHeight is that of all.
	rows       []row
	fullHeight float64
	markers    []marker
	// desyncsOf has each body's desyncs.
	desyncsOf map[string][]timeline.Desync
	backdrop  backdrop
	// marks are those of markedStage.
	marks       art.Marks
	markedStage *sim.Stage
	// columns is scratch, one value a pixel.
	columns []float64

	// pointer is nil while the mouse is elsewhere.
	pointer *surface.Event
	drag    *drag
	// shownPlayhead and unfolded, the character whose piano roll is open or -1, are as last seen.
	// The view follows them only when they change, so that the user can pan away.
	shownPlayhead, unfolded int
}

// New returns a panel that has yet to be drawn.
func New(workspace *editor.Workspace) *Lanes {
	return &Lanes{workspace: workspace, scale: 1, unfolded: -1, desyncsOf: map[string][]timeline.Desync{}}
}

func (l *Lanes) tab() *editor.Tab { return l.workspace.Tab }

func (l *Lanes) left() float64 { return (headerWidth + leftPadding) * l.scale }

func (l *Lanes) pixelsPerTick() float64 {
	_, span := l.tab().VisibleTicks()
	return max(1, float64(l.size.X)-l.left()) / span
}

// timeAxis maps ticks to pixels for one frame.
type timeAxis struct{ left, start, perTick float64 }

func (l *Lanes) axis() timeAxis {
	start, _ := l.tab().VisibleTicks()
	return timeAxis{l.left(), start, l.pixelsPerTick()}
}

func (r timeAxis) x(tick int) float64 { return r.left + (float64(tick)-r.start)*r.perTick }

func (r timeAxis) tick(x float64) float64 { return r.start + (x-r.left)/r.perTick }

// visible is the ticks that are at least partly in view.
func (l *Lanes) visible() run.TickRange {
	r := l.axis()
	return run.TickRange{From: max(0, int(r.tick(headerWidth*l.scale))), To: int(math.Ceil(r.tick(float64(l.size.X)))) + 1}
}

// Animate keeps a moving playhead in view.
func (l *Lanes) Animate(time.Duration) bool {
	t := l.tab()
	if t.Playhead() == l.shownPlayhead {
		return false
	}
	l.shownPlayhead = t.Playhead()
	if l.drag == nil {
		t.ShowPlayhead()
	}
	return true
}
