package playback

import (
	"cmp"
	"slices"
	"sort"

	"retake/sim"
	"retake/timeline"
)

// switchboard works the switches from positions and inputs, since a replay does not store them.
// A frame's memory holds, for each button, the ticks for which it stays on.
type switchboard struct {
	switches []*sim.Entity
	// fromLeft orders the switches' indices by their left edges.
	fromLeft  []int
	widest    sim.Fixed
	holdTicks []int32
	wirings   []wiring
}

// wiring is the `when` of a pillar or mover.
type wiring struct {
	body, needed int
	switches     []int
	invert       bool
}

func newSwitchboard(stage *sim.Stage) switchboard {
	s := switchboard{switches: stage.Switches, holdTicks: make([]int32, len(stage.Switches))}
	for i, e := range stage.Switches {
		s.fromLeft, s.widest = append(s.fromLeft, i), max(s.widest, e.Size.X)
		if e.Kind == sim.Button {
			s.holdTicks[i] = e.Get(sim.Button.Prop("hold")).Number.Ticks()
		}
	}
	slices.SortFunc(s.fromLeft, func(a, b int) int { return cmp.Compare(s.switches[a].At.X, s.switches[b].At.X) })
	for body, info := range stage.Bodies {
		if info.Kind == sim.Pillar || info.Kind == sim.Mover {
			s.wirings = append(s.wirings, wiringOf(stage, body))
		}
	}
	return s
}

func wiringOf(stage *sim.Stage, body int) wiring {
	e := stage.Bodies[body]
	if e.Kind == sim.Mover && len(e.Links()) == 0 {
		return wiring{body: body}
	}
	w := wiring{body: body, needed: 1, invert: e.Get(e.Kind.Prop("invert")).Flag}
	for _, id := range e.Links() {
		if index, found := stage.SwitchIndex(id); found {
			w.switches = append(w.switches, index)
		}
	}
	if e.Get(e.Kind.Prop("needs")).Choice == "all" {
		w.needed = max(1, len(w.switches))
	}
	return w
}

func (s *switchboard) operate(f *timeline.Frame, cast *timeline.Cast) {
	tick := f.Tick()
	if tick > 0 { // Solids answer a tick late.
		s.power(f.World)
	}
	for body, info := range f.Stage.Bodies {
		b := &f.Bodies[body]
		if !b.Is(sim.Alive) || info.Kind != sim.Spawn && info.Kind != sim.Crate {
			continue
		}
		s.eachUnder(b.Box, func(index int) {
			switch {
			case s.switches[index].Kind == sim.Button:
				f.Memory[index] = s.holdTicks[index] + 1
			case info.Kind == sim.Spawn && startsUsing(cast[sim.CharacterOf(info.Entity)], tick):
				f.Switches[index] = sim.Switch{Level: f.Switches[index].Level ^ 1, Since: int32(tick)}
			}
		})
	}
	for index, e := range s.switches {
		if level := min(f.Memory[index], 1); e.Kind == sim.Button && level != f.Switches[index].Level {
			f.Switches[index] = sim.Switch{Level: level, Since: int32(tick)}
		}
		f.Memory[index] = max(0, f.Memory[index]-1)
	}
}

func startsUsing(inputs timeline.Inputs, tick int) bool {
	return tick > 0 && inputs.RunAt(tick-1).Input.Use && (tick == 1 || !inputs.RunAt(tick-2).Input.Use)
}

func (s *switchboard) eachUnder(box sim.Box, visit func(index int)) {
	first := sort.Search(len(s.fromLeft), func(i int) bool { return s.switches[s.fromLeft[i]].At.X+s.widest > box.Min.X })
	for _, index := range s.fromLeft[first:] {
		e := s.switches[index]
		if e.At.X >= box.Max.X {
			return
		}
		if e.Box().Overlaps(box) {
			visit(index)
		}
	}
}

func (s *switchboard) power(w *sim.World) {
	for _, wiring := range s.wirings {
		on := 0
		for _, index := range wiring.switches {
			on += int(w.Switches[index].Level)
		}
		w.Bodies[wiring.body].Set(sim.Powered, on >= wiring.needed != wiring.invert)
	}
}
