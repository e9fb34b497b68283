package lanes

import (
	"image"
	"maps"

	"retake/assets/art"
	"retake/editor"
	"retake/editor/document"
	"retake/editor/run"
	"retake/timeline/search/fragility"
)

// backdrop is the panel without what follows the playhead. Drawing an hour of
// lanes takes too long to repeat on every frame.
type backdrop struct {
	picture   *image.RGBA
	key       backdropKey
	selection document.Selection
}

// backdropKey is everything that the backdrop shows. Any change to the timeline revises the findings.
type backdropKey struct {
	tab                           *editor.Tab
	theme                         *art.Theme
	size                          image.Point
	scale, start, span, scroll    float64
	revision, length, corrections int
	character                     int
	pianoRoll                     bool
	ticks, loop                   run.TickRange
	fragility                     *fragility.Report
}

func (l *Lanes) backdropKey() backdropKey {
	t := l.tab()
	start, span := t.VisibleTicks()
	return backdropKey{
		t, l.theme, l.size, l.scale, start, span, t.Lanes.Scroll, t.FindingsRevision(), t.Length(), len(t.Corrections()),
		t.Character, l.workspace.PianoRoll, t.TickRange, t.Loop, t.Fragility(),
	}
}

// Draw implements surface.Surface.
func (l *Lanes) Draw(img *image.RGBA, scale float64) {
	l.size, l.scale, l.theme = img.Rect.Size(), scale, l.workspace.Theme()
	if b, t := &l.backdrop, l.tab(); b.key != l.backdropKey() || t.Drafting() || !maps.Equal(b.selection, t.Selection()) {
		if b.key.size != l.size {
			b.picture = image.NewRGBA(img.Rect)
		}
		l.drawBackdrop()
		b.key, b.selection = l.backdropKey(), t.Selection()
	}
	copy(img.Pix, l.backdrop.picture.Pix)
	l.canvas.Reset(img)
	l.canvas.SetClip(image.Rect(int(headerWidth*scale), 0, l.size.X, l.size.Y))
	l.drawCheckpoints()
	l.drawPlayhead()
}

func (l *Lanes) drawBackdrop() {
	scroll := l.tab().Lanes.Scroll
	l.arrange()
	if l.tab().Lanes.Scroll != scroll {
		l.arrange()
	}
	c, header, ruler := &l.canvas, int(headerWidth*l.scale), int(rulerHeight*l.scale)
	c.Reset(l.backdrop.picture)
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
	c.SetClip(l.backdrop.picture.Rect)
	l.drawFrame()
}
