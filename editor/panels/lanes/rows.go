package lanes

import (
	"math"
	"slices"

	"retake/assets/art"
	"retake/editor/run"
	"retake/sim"
	"retake/timeline"
)

type rowKind int

const (
	characterRow rowKind = iota
	controlRow
	leewayRow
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

// isTake is true of a character's row and of its piano roll.
func (r row) isTake() bool { return r.kind == characterRow || r.kind == controlRow }

func (r row) middle() float64 { return (r.top + r.bottom) / 2 }

// arrange lays out the rows: characters first, then what else has desyncs, then switches and what they drive.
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
		if open && l.unfolded != character {
			t.Lanes.Scroll = l.scrollToShow(l.fullHeight/l.scale, characterHeight+float64(timeline.ControlCount)*controlHeight)
		}
		add(row{kind: characterRow, character: character, index: body, id: t.CharacterName(character)}, characterHeight)
		if t.Fragility() != nil {
			add(row{kind: leewayRow, character: character, id: "leeway"}, controlHeight)
		}
		for c := timeline.Control(0); open && c < timeline.ControlCount; c++ {
			add(row{kind: controlRow, character: character, control: c, index: body}, controlHeight)
		}
	}
	l.unfolded = -1
	if l.workspace.PianoRoll {
		l.unfolded = t.Character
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
