package lanes

import (
	"image/color"
	"slices"

	"retake/assets/canvas"
	"retake/sim"
)

// hasDrivenLane picks the teleporters, and what is driven and has no other lane, such as a gated goal.
func hasDrivenLane(e *sim.Entity) bool {
	return e.Kind.Has(sim.Teleporting) || !e.Kind.Has(sim.Moving|sim.SignalOut) && len(e.Links()) > 0
}

// colourOf is that of the entity's mark, where it has one.
func (l *Lanes) colourOf(e *sim.Entity) color.NRGBA {
	if mark, has := l.marks[e]; has {
		return l.theme.MarkColour(mark)
	}
	return l.theme.KindColour(e.Kind)
}

func (l *Lanes) drawMark(r row) {
	centre := canvas.Point{13 * l.scale, r.middle()}
	if mark, has := l.marks[r.entity]; has {
		mark.DrawSymbol(l.canvas, centre, 5.5*l.scale, l.colourOf(r.entity))
	} else {
		l.canvas.FillCircle(centre, 3.5*l.scale, l.colourOf(r.entity))
	}
}

// drawToggles draws a bar from each tick at which something went on, to the next.
func (l *Lanes) drawToggles(r row, toggles []int, opacity float64) {
	b := l.bars(r.top+4*l.scale, r.bottom-4*l.scale, canvas.Fade(l.colourOf(r.entity), opacity))
	for pair := range slices.Chunk(toggles, 2) {
		off := l.tab().Timeline().Filled()
		if len(pair) == 2 {
			off = pair[1]
		}
		b.add(pair[0], off, 1)
	}
	b.flush()
}

// drivenToggles works out when an entity was on from the history of its switches.
func (l *Lanes) drivenToggles(e *sim.Entity) (toggles []int) {
	line := l.tab().Timeline()
	stage, changes := line.Stage(), []int{0}
	var linked []int
	for _, id := range e.Links() {
		if index, found := stage.SwitchIndex(id); found {
			linked, changes = append(linked, index), append(changes, line.Toggles(index)...)
		}
	}
	slices.Sort(changes)
	circuit, switches := stage.Circuit(e), make([]sim.Switch, len(stage.Switches))
	for _, tick := range slices.Compact(changes) {
		for _, index := range linked {
			switches[index] = line.Toggles(index).At(tick)
		}
		if wasOn := len(toggles)%2 == 1; circuit.Closed(switches) != wasOn {
			toggles = append(toggles, tick)
		}
	}
	return toggles
}

func (l *Lanes) drawDriven(r row) {
	if !r.entity.Kind.Has(sim.Teleporting) {
		l.drawToggles(r, l.drivenToggles(r.entity), 0.8)
		return
	}
	l.drawToggles(r, l.drivenToggles(r.entity), 0.25)
	for _, use := range l.usesOf(r.entity) {
		l.drawTeleport(canvas.Point{l.axis().x(use.tick), r.middle()}, l.theme.BodyColour(use.body))
	}
}

func (l *Lanes) drawTeleport(at canvas.Point, ink color.NRGBA) {
	l.canvas.StrokeCircle(at, 3.5*l.scale, 2*l.scale, ink)
}

// teleport is one body's use of a teleporter.
type teleport struct {
	tick int
	body sim.BodyInfo
}

// usesOf finds the teleports in view that began at a teleporter and ended at its exit.
func (l *Lanes) usesOf(teleporter *sim.Entity) (uses []teleport) {
	stage, visible := l.tab().Stage(), l.visible()
	for body, info := range stage.Bodies {
		if !info.Kind.Has(sim.Playable | sim.Pushable) {
			continue
		}
		_, track := l.tab().Tracks(body)
		for _, tick := range track.Teleports(visible.From, visible.To) {
			from, _ := track.At(tick - 1)
			to, _ := track.At(tick)
			if stage.TeleporterBetween(sim.BoxAt(from, info.Size), to) == teleporter {
				uses = append(uses, teleport{tick, info})
			}
		}
	}
	return uses
}
