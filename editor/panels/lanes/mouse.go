package lanes

import (
	"math"

	"retake/assets/canvas"
	"retake/editor/document"
	"retake/editor/panels/surface"
	"retake/editor/run"
)

// drag is what a held button is doing. Its end may be nil.
type drag struct {
	move func(surface.Event)
	end  func()
}

func (l *Lanes) rowAt(p canvas.Point) (row, bool) {
	for _, r := range l.rows {
		if r.top <= p.Y() && p.Y() < r.bottom && p.Y() >= rulerHeight*l.scale {
			return r, true
		}
	}
	return row{}, false
}

func (l *Lanes) onHeader(p canvas.Point) bool { return p.X() < headerWidth*l.scale }

// boundaryAt is the tick whose line is nearest, where the playhead can stand.
func (l *Lanes) boundaryAt(p canvas.Point) int {
	return max(0, int(math.Round(l.axis().tick(p.X()))))
}

// cellAt is the tick whose input lies under the pointer.
func (l *Lanes) cellAt(p canvas.Point) int { return max(0, int(l.axis().tick(p.X()))) }

var (
	takeMenu = []string{
		"record-here", "piano-roll", "", "cut", "copy", "paste", "insert-ticks", "delete-ticks", "axis-x", "axis-y", "",
		"trim", "mute", "clear-take", "keep-alternative",
	}
	rulerMenu = []string{"go-to", "bookmark", "", "loop-from", "loop-to", "loop-off"}
)

// Press implements surface.Surface.
func (l *Lanes) Press(e surface.Event) (menu []string) {
	if l.drag != nil {
		return nil
	}
	t := l.tab()
	r, onRow := l.rowAt(e.At)
	onTake := onRow && r.isTake()
	if onTake && r.character != t.Character && e.Button != surface.Middle {
		t.StopRecording()
		t.SelectTicks(r.character, run.TickRange{})
	}
	switch m := l.markerAt(e.At); {
	case e.Button == surface.Middle:
		l.drag = l.panDrag(e)
	case e.Button == surface.Secondary && onTake:
		return takeMenu
	case e.Button == surface.Secondary:
		return rulerMenu
	case l.onHeader(e.At):
		if onRow {
			l.pressHeader(r, e)
		}
	case m != nil:
		l.pressMarker(m)
	case e.Shift && onTake:
		l.drag = l.rangeDrag(e, func(ticks run.TickRange) { t.SelectTicks(r.character, ticks) })
	case e.Shift:
		l.drag = l.rangeDrag(e, func(ticks run.TickRange) { t.Loop = ticks })
	case onRow && r.kind == controlRow:
		l.drag = l.strokeDrag(r, e)
	default:
		t.Playing = false
		l.drag = &drag{move: func(e surface.Event) { t.SeekTo(l.snapped(e.At)) }}
	}
	l.Move(e)
	return nil
}

// snapped lets the playhead land on a bookmark that is under the pointer.
func (l *Lanes) snapped(p canvas.Point) int {
	for _, b := range l.tab().Recording().Bookmarks {
		if math.Abs(l.axis().x(b.Tick)-p.X()) <= 3*l.scale {
			return b.Tick
		}
	}
	return l.boundaryAt(p)
}

func (l *Lanes) pressHeader(r row, e surface.Event) {
	switch {
	case r.kind == characterRow && e.At.X() < disclosureWidth*l.scale:
		l.workspace.PianoRoll = l.unfolded != r.character
	case r.kind >= switchRow && r.kind != plotRow:
		l.tab().Reveal(document.Selection{r.id: true})
	}
}

// pressMarker goes to the marker's first desync and, on further clicks, to its others.
func (l *Lanes) pressMarker(m *marker) {
	next := 0
	for i, d := range m.desyncs {
		if d.FirstTick == l.tab().Playhead() {
			next = (i + 1) % len(m.desyncs)
		}
	}
	l.tab().GoTo(m.desyncs[next])
}

func (l *Lanes) panDrag(last surface.Event) *drag {
	return &drag{move: func(e surface.Event) {
		by := last.At.Sub(e.At)
		l.tab().PanLanes(by.X() / l.pixelsPerTick())
		l.tab().Lanes.Scroll += by.Y() / l.scale
		last = e
	}}
}

func (l *Lanes) cellsBetween(first int, p canvas.Point) run.TickRange {
	return run.TickRange{From: min(first, l.cellAt(p)), To: max(first, l.cellAt(p)) + 1}
}

func (l *Lanes) rangeDrag(start surface.Event, set func(run.TickRange)) *drag {
	first := l.cellAt(start.At)
	return &drag{move: func(e surface.Event) { set(l.cellsBetween(first, e.At)) }}
}

// Move implements surface.Surface.
func (l *Lanes) Move(e surface.Event) {
	l.pointer = &e
	if l.drag != nil {
		l.drag.move(e)
	}
}

// Release implements surface.Surface.
func (l *Lanes) Release(e surface.Event) {
	l.Move(e)
	if l.drag != nil && l.drag.end != nil {
		l.drag.end()
	}
	l.drag = nil
}

// Leave implements surface.Surface.
func (l *Lanes) Leave() { l.pointer = nil }

// Scroll implements surface.Surface. Over the names, the wheel by itself always goes down the lanes.
func (l *Lanes) Scroll(e surface.Event, notches canvas.Point) {
	const zoomPerNotch, panPerNotch = 1.4, 80
	t := l.tab()
	zoom, pan := e.Wheel(notches, l.workspace.Settings.WheelZooms && !l.onHeader(e.At))
	t.Lanes.Scroll -= pan.Y() * characterHeight
	if zoom != 0 {
		t.ZoomLanes(l.axis().tick(e.At.X()), math.Pow(zoomPerNotch, zoom))
	} else if pan.X() != 0 {
		t.PanLanes(-pan.X() * panPerNotch * l.scale / l.pixelsPerTick())
	}
}
