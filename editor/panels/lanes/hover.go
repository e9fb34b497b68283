package lanes

import (
	"fmt"
	"strings"

	"retake/editor/panels/surface"
	"retake/editor/run"
	"retake/timeline"
	"retake/timeline/script"
)

// Cursor implements surface.Surface.
func (l *Lanes) Cursor() surface.Cursor {
	if l.pointer == nil || l.onHeader(l.pointer.At) {
		return surface.Arrow
	}
	if l.markerAt(l.pointer.At) != nil {
		return surface.Hand
	}
	if r, found := l.rowAt(l.pointer.At); found && r.kind == controlRow {
		if _, side := l.edgeAt(r, l.pointer.At); side != 0 {
			return surface.ResizeAcross
		}
		return surface.Crosshair
	}
	return surface.Arrow
}

// Hint implements surface.Surface.
func (l *Lanes) Hint() string {
	if l.pointer == nil {
		return ""
	}
	t, at := l.tab(), l.pointer.At
	if m := l.markerAt(at); m != nil {
		for i, f := range t.Findings() {
			if f.Desync == m.desyncs[0] {
				return run.Sentence(&t.Findings()[i])
			}
		}
	}
	r, onRow := l.rowAt(at)
	tick := l.cellAt(at)
	moment := fmt.Sprintf("%s, tick %d", timeline.Clock(tick), tick)
	if words := script.Words(t.Inputs(r.character).RunAt(tick).Input); onRow && r.isTake() && len(words) > 0 {
		moment += ": " + strings.Join(words, " ")
	}
	switch press := l.pressAt(r.character, tick); {
	case onRow && r.kind == leewayRow && press != nil:
		return run.PressText(*press)
	case onRow && r.kind == plotRow:
		return r.plot.Describe(l.axis().tick(at.X()))
	case l.onHeader(at):
		return "The arrow opens a character's piano roll. Right-click for its take."
	case onRow && r.kind == controlRow:
		return moment + ". Drag to paint, to erase or to move an edge. Shift-drag selects ticks."
	case onRow && r.kind == characterRow:
		return moment + ". Drag to scrub. Shift-drag selects ticks. Ctrl and the wheel zoom."
	}
	return moment + ". Drag to scrub. Shift-drag sets a loop. Ctrl and the wheel zoom."
}
