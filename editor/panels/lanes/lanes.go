// Package lanes is the timeline panel: a ruler, and a lane for each character,
// switch, moving solid, teleporter and gated goal, with the piano roll.
package lanes

import (
	"image"
	"math"
	"slices"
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

type rowKind int

const (
	characterRow rowKind = iota
	controlRow
	heatRow
	eventRow
	switchRow
	drivenRow
	bodyRow
	hashRow
	plotRow
)

// row is one lane. Its top and bottom are in device pixels.
type row struct {
	kind        rowKind
	top, bottom float64
	character   int
	control     timeline.Control
	// index is into the stage's bodies or switches, or -1.
	index int
	// id is that of the body or switch.
	id string
	// entity is set for a switch, and for what is driven.
	entity *sim.Entity
	plot   *run.Plot
}

func (r row) middle() float64 { return (r.top + r.bottom) / 2 }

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
	// shownPlayhead and shownCharacter tell a move of those from a pan by the user.
	shownPlayhead, shownCharacter int
}

// New returns a panel that has yet to be drawn.
func New(workspace *editor.Workspace) *Lanes {
	return &Lanes{workspace: workspace, scale: 1, desyncsOf: map[string][]timeline.Desync{}}
}

func (l *Lanes) tab() *editor.Tab { return l.workspace.Tab }

func (l *Lanes) left() float64 { return (headerWidth + leftPadding) * l.scale }

func (l *Lanes) pixelsPerTick() float64 {
	_, span := l.tab().VisibleTicks()
	return max(1, float64(l.size.X)-l.left()) / span
}

// ruling maps ticks to pixels for one frame.
type ruling struct{ left, start, perTick float64 }

func (l *Lanes) ruling() ruling {
	start, _ := l.tab().VisibleTicks()
	return ruling{l.left(), start, l.pixelsPerTick()}
}

func (r ruling) x(tick int) float64 { return r.left + (float64(tick)-r.start)*r.perTick }

func (r ruling) tick(x float64) float64 { return r.start + (x-r.left)/r.perTick }

// visible is the ticks that are at least partly in view.
func (l *Lanes) visible() run.TickRange {
	r := l.ruling()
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

// arrange lays out the rows: characters first, then what else has desyncs, then the level's works.
func (l *Lanes) arrange() {
	t := l.tab()
	clear(l.desyncsOf)
	for _, d := range t.Desyncs() {
		l.desyncsOf[d.Body] = append(l.desyncsOf[d.Body], d)
	}
	stage, top := t.Stage(), rulerHeight*l.scale
	if l.markedStage != stage {
		l.marks, l.markedStage = art.MarksOf(stage), stage
	}
	t.Lanes.Scroll = max(0, min(t.Lanes.Scroll, (l.fullHeight+top-float64(l.size.Y))/l.scale))
	l.rows, l.fullHeight = l.rows[:0], 0
	add := func(r row, height float64) {
		r.top = math.Round(top + l.fullHeight - t.Lanes.Scroll*l.scale)
		l.fullHeight += math.Round(height * l.scale)
		r.bottom = r.top + math.Round(height*l.scale)
		if r.bottom > top && r.top < float64(l.size.Y) {
			l.rows = append(l.rows, r)
		}
	}
	for character, body := range stage.Characters {
		if body < 0 && t.Inputs(character) == nil {
			continue
		}
		open := l.workspace.PianoRoll && character == t.Character
		if open && l.shownCharacter != character+1 {
			t.Lanes.Scroll = l.scrollToShow(l.fullHeight/l.scale, characterHeight+float64(timeline.ControlCount)*controlHeight)
		}
		add(row{kind: characterRow, character: character, index: body, id: t.CharacterName(character)}, characterHeight)
		if t.Fragility() != nil {
			add(row{kind: heatRow, character: character, id: "leeway"}, controlHeight)
		}
		for c := timeline.Control(0); open && c < timeline.ControlCount; c++ {
			add(row{kind: controlRow, character: character, control: c, index: body}, controlHeight)
		}
	}
	l.shownCharacter = 0
	if l.workspace.PianoRoll {
		l.shownCharacter = t.Character + 1
	}
	addBodies := func(desynced bool) {
		for body, info := range stage.Bodies {
			if _, off := l.desyncsOf[info.ID]; off == desynced && (off || !info.Kind.Has(sim.Falling)) &&
				!slices.Contains(stage.Characters[:], body) {
				add(row{kind: bodyRow, index: body, id: info.ID}, minorHeight)
			}
		}
	}
	addBodies(true)
	for _, r := range l.plotRows() {
		add(r, plotHeight)
	}
	for _, pit := range stage.BallGroups {
		if _, off := l.desyncsOf[pit.ID]; off {
			add(row{kind: hashRow, index: -1, id: pit.ID}, minorHeight)
		}
	}
	if _, off := l.desyncsOf[timeline.WholeWorld]; off {
		add(row{kind: hashRow, index: -1, id: timeline.WholeWorld}, minorHeight)
	}
	if t.ShowsLog() { // Events and switches come from the simulation.
		addBodies(false)
		return
	}
	add(row{kind: eventRow, id: "events"}, minorHeight)
	for index, e := range stage.Switches {
		add(row{kind: switchRow, index: index, id: e.ID, entity: e}, minorHeight)
	}
	for _, e := range stage.Level.Entities {
		if hasDrivenLane(e) {
			add(row{kind: drivenRow, index: -1, id: e.ID, entity: e}, minorHeight)
		}
	}
	addBodies(false)
}

func (l *Lanes) scrollToShow(from, height float64) float64 {
	room := float64(l.size.Y)/l.scale - rulerHeight
	return max(0, min(from, max(l.tab().Lanes.Scroll, from+height-room)))
}

func (l *Lanes) bodyInfo(r row) sim.BodyInfo { return l.tab().Stage().Bodies[r.index] }
