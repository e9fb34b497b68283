package lanes

import (
	"image/color"
	"math"
	"sort"
	"strconv"

	"retake/assets/canvas"
	"retake/editor"
	"retake/editor/panels/surface"
	"retake/sim"
	"retake/timeline"
)

// disclosureWidth is the part of a character's header that opens the piano roll.
const disclosureWidth = 20

func (l *Lanes) muted(character int) bool {
	take := l.tab().Recording().TakeOf(character)
	return take != nil && take.Muted
}

func (l *Lanes) drawHeader(r row) {
	c, t, s := l.canvas, l.tab(), l.scale
	label, x, size, ink := r.id, 24*s, smallText*s, l.theme.TextMuted
	current := r.isTake() && r.character == t.Character
	if current || t.Selection()[r.id] {
		c.FillRect(canvas.RectAt(0, r.top, float64(l.size.X), r.bottom-r.top), l.theme.PanelAlt)
	}
	c.FillRect(canvas.RectAt(0, r.bottom-1, float64(l.size.X), 1), canvas.Fade(l.theme.Border, 0.5))
	switch r.kind {
	case characterRow:
		l.drawFoldArrow(canvas.Point{11 * s, r.middle()}, current && l.workspace.PianoRoll)
		c.Badge(r.character, canvas.Point{29 * s, r.middle()}, 6*s, l.theme.Characters[r.character])
		label, x, size, ink = strconv.Itoa(r.character+1)+"  "+r.id, 41*s, surface.TextSize*s, l.theme.Text
		label = "\u200e" + label // The number stays on the left of a name that runs right to left.
		if l.muted(r.character) {
			label, ink = label+" (muted)", l.theme.TextMuted
		}
	case controlRow:
		label, x = r.control.String(), 57*s
	case switchRow, drivenRow:
		l.drawMark(r)
	case bodyRow:
		c.FillRect(canvas.RectAt(9*s, r.middle()-4*s, 8*s, 8*s), l.theme.BodyColour(l.bodyInfo(r)))
	case leewayRow:
		x = 57 * s
	case plotRow:
		l.drawPlotHeader(r)
		return
	case eventRow, hashRow:
	}
	c.Text(canvas.Point{x, r.middle() - 0.62*size}, size, ink, surface.Shortened(label, size, headerWidth*s-x-6*s))
}

func (l *Lanes) drawFoldArrow(middle canvas.Point, unfolded bool) {
	arrow := []canvas.Point{{-2, -4}, {3, 0}, {-2, 4}}
	if unfolded {
		arrow = []canvas.Point{{-4, -2}, {4, -2}, {0, 3}}
	}
	for i, corner := range arrow {
		arrow[i] = middle.Add(corner.Mul(l.scale))
	}
	l.canvas.FillPolygon(arrow, l.theme.TextMuted)
}

// write draws small text from its top left corner.
func (l *Lanes) write(x, y float64, ink color.NRGBA, text string) {
	l.canvas.Text(canvas.Point{x, y}, smallText*l.scale, ink, text)
}

func (l *Lanes) drawLane(r row) {
	t := l.tab()
	switch r.kind {
	case characterRow:
		l.drawTake(r)
	case controlRow:
		l.drawControl(r, r.control, r.top+2*l.scale, r.bottom-2*l.scale, l.takeColour(r.character))
	case leewayRow:
		l.drawLeeway(r)
	case eventRow:
		l.drawEvents(r)
	case switchRow:
		l.drawToggles(r, t.Timeline().Toggles(r.index), 0.8)
		l.drawDesyncs(r)
	case drivenRow:
		l.drawDriven(r)
	case bodyRow:
		l.drawTravel(r)
	case plotRow:
		l.drawPlot(r)
	case hashRow:
		l.drawDesyncs(r)
	}
	if r.kind == bodyRow || r.kind == characterRow && r.index >= 0 {
		l.drawCorrections(r)
		l.drawDesyncs(r)
	}
	if r.isTake() && r.character == t.Character && t.TickRange.Len() > 0 {
		l.band(t.TickRange.From, t.TickRange.To, r.top, r.bottom, canvas.Fade(l.theme.Accent, 0.3))
	}
}

func (l *Lanes) takeColour(character int) color.NRGBA {
	if l.muted(character) {
		return l.theme.TextMuted
	}
	return l.theme.Characters[character]
}

func (l *Lanes) drawControl(r row, control timeline.Control, top, bottom float64, ink color.NRGBA) {
	inputs, visible, b := l.tab().Inputs(r.character), l.visible(), l.bars(top, bottom, ink)
	for i := inputs.IndexAt(visible.From); i < len(inputs) && inputs[:i].Len() < visible.To; i++ {
		if strength := control.Strength(inputs[i].Input); strength > 0 {
			b.add(inputs[:i].Len(), inputs[i].End, float64(strength)/sim.FullTilt)
		}
	}
	b.flush()
}

// takeStrips is where each control shows in a closed lane, in fifths from the top.
var takeStrips = [timeline.ControlCount]float64{
	timeline.Jump: 0, timeline.Use: 1, timeline.Up: 1, timeline.Right: 2, timeline.Left: 3, timeline.Down: 4,
}

func (l *Lanes) drawTake(r row) {
	t, ink := l.tab(), l.takeColour(r.character)
	top, bottom := r.top+3*l.scale, r.bottom-3*l.scale
	length := t.Inputs(r.character).Len()
	if length == 0 && t.Traces() == nil {
		text := "no take: press " + l.workspace.KeyOf(editor.RecordID(r.character)) + " to record"
		l.write(l.left()+8*l.scale, r.middle()-7*l.scale, l.theme.TextMuted, text)
	}
	l.band(0, length, top, bottom, canvas.Fade(ink, 0.18))
	strip := (bottom - top) / 5
	for control, place := range takeStrips {
		upper, lower := math.Round(top+place*strip), math.Round(top+(place+1)*strip)
		l.drawControl(r, timeline.Control(control), upper, lower, canvas.Fade(ink, 0.9))
	}
	if r.index < 0 || t.ShowsLog() { // Where a log stops, the body need not have died.
		return
	}
	if _, track := t.Tracks(r.index); track.Samples > 0 && track.Segment(track.SegmentCount()-1).At == timeline.Absent {
		died := int(track.Segment(track.SegmentCount() - 1).Start)
		l.band(died, t.Length(), top, bottom, canvas.Fade(l.theme.Panel, 0.75))
		l.drawCross(canvas.Point{l.axis().x(died), r.middle()}, l.theme.Text)
		l.write(l.axis().x(died)+9*l.scale, r.middle()-7*l.scale, l.theme.Text, "dead")
	}
}

func (l *Lanes) drawCross(centre canvas.Point, ink color.NRGBA) {
	for _, arm := range []canvas.Point{{4, 4}, {4, -4}} {
		l.canvas.Line(centre.Sub(arm.Mul(l.scale)), centre.Add(arm.Mul(l.scale)), 2*l.scale, ink)
	}
}

func (l *Lanes) drawEvents(r row) {
	events, visible, axis := l.tab().Timeline().Events(), l.visible(), l.axis()
	var lastDrawn [sim.MaxCharacters]float64
	for _, e := range events[sort.Search(len(events), func(i int) bool { return events[i].Tick >= visible.From }):] {
		if e.Tick > visible.To {
			break
		}
		at, ink, size := canvas.Point{axis.x(e.Tick), r.middle()}, l.theme.Characters[e.Character], 3*l.scale
		switch {
		case e.What&sim.Won != 0:
			l.canvas.FillCircle(at, 1.6*size, l.theme.Goal)
		case e.What&sim.Died != 0:
			l.drawCross(at, ink)
		case e.What&sim.Teleported != 0:
			l.drawTeleport(at, ink)
		case at.X()-lastDrawn[e.Character] < 2*size:
			continue
		case e.What == sim.Landed:
			l.canvas.FillRect(canvas.RectAt(at.X()-size, at.Y()+size, 2*size, size/2), ink)
		default:
			x, y := at.X(), at.Y()
			l.canvas.FillPolygon([]canvas.Point{{x - size, y}, {x, y - 2*size}, {x + size, y}}, ink)
		}
		lastDrawn[e.Character] = at.X()
	}
}

// drawTravel plots how far a body is from where it starts.
func (l *Lanes) drawTravel(r row) {
	_, track := l.tab().Tracks(r.index)
	axis, info, columns := l.axis(), l.bodyInfo(r), l.resetColumns()
	for x := int(axis.left); x < len(columns); x++ {
		if at, there := track.At(int(axis.tick(float64(x)))); there {
			offset := at.Sub(info.At)
			columns[x] = math.Hypot(offset.X.Float(), offset.Y.Float())
		}
	}
	l.drawColumns(r, 1, canvas.Fade(l.theme.BodyColour(info), 0.6))
}
