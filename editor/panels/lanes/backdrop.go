package lanes

import (
	"image"
	"maps"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/editor"
	"retake/editor/document"
	"retake/editor/run"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/search/fragility"
)

// backdrop is the panel without what follows the playhead. Going through an hour of
// lanes takes too long to repeat on every frame.
type backdrop struct {
	shapes    canvas.Recording
	key       backdropKey
	selection document.Selection
}

// backdropKey is everything that the backdrop shows.
type backdropKey struct {
	tab                           *editor.Tab
	stage                         *sim.Stage
	recording                     *timeline.Recording
	filled                        int
	theme                         *art.Theme
	size                          image.Point
	scale, start, span, scroll    float64
	revision, length, corrections int
	character                     int
	pianoRoll                     bool
	ticks, loop                   run.TickRange
	fragility                     *fragility.Report
	recordKeys                    string
}

func (l *Lanes) backdropKey() backdropKey {
	t := l.tab()
	start, span := t.VisibleTicks()
	return backdropKey{
		t, t.Stage(), t.Recording(), t.Timeline().Filled(),
		l.theme, l.size, l.scale, start, span, t.Lanes.Scroll, t.FindingsRevision(), t.Length(), len(t.Corrections()),
		t.Character, l.workspace.PianoRoll, t.TickRange, t.Loop, t.Fragility(), l.workspace.RecordKeys(),
	}
}

// Draw implements surface.Surface.
func (l *Lanes) Draw(c *canvas.Canvas, scale float64) {
	l.size, l.scale, l.theme = c.Size(), scale, l.workspace.Theme()
	if b, t := &l.backdrop, l.tab(); b.key != l.backdropKey() || t.Drafting() || !maps.Equal(b.selection, t.Selection()) {
		l.canvas = b.shapes.Begin(image.Rectangle{Max: l.size})
		l.drawBackdrop()
		b.key, b.selection = l.backdropKey(), t.Selection()
	}
	l.canvas = c
	c.Replay(&l.backdrop.shapes)
	l.canvas.SetClip(image.Rect(int(headerWidth*scale), 0, l.size.X, l.size.Y))
	l.drawCheckpoints()
	l.drawPlayhead()
}

func (l *Lanes) drawBackdrop() {
	scroll, height := l.tab().Lanes.Scroll, l.fullHeight
	l.arrange()
	if l.tab().Lanes.Scroll != scroll || l.fullHeight != height { // The height limits the scroll.
		l.arrange()
	}
	c, header, ruler := l.canvas, int(headerWidth*l.scale), int(rulerHeight*l.scale)
	c.Clear(l.theme.Panel)
	l.markers = l.markers[:0]

	c.SetClip(image.Rect(0, ruler, l.size.X, l.size.Y))
	for _, r := range l.rows {
		l.drawHeader(r)
	}
	c.SetClip(image.Rect(header, 0, l.size.X, l.size.Y))
	l.drawRuler()
	c.SetClip(image.Rect(header, ruler, l.size.X, l.size.Y))
	for _, r := range l.rows {
		l.drawLane(r)
	}
	c.SetClip(image.Rectangle{Max: l.size})
	l.drawFrame()
}
