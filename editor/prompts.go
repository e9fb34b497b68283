package editor

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"retake/levels"
	"retake/sim"
	"retake/timeline"
)

func (t *Tab) askID() {
	id := t.Selected()[0].ID
	t.workspace.host.AskText(TextRequest{
		Title: "Rename " + id, Help: "Links and recorded tracks follow.", Text: id,
		Accept: func(text string) error { return t.Rename(id, text) },
	})
}

func (t *Tab) askBookmark() {
	t.settle()
	tick := t.playhead
	name, found := t.BookmarkAt(tick)
	if !found {
		name = "Bookmark " + strconv.Itoa(len(t.Recording().Bookmarks)+1)
	}
	t.workspace.host.AskText(TextRequest{
		Title: "Bookmark " + timeline.Clock(tick), Help: "An empty name removes it.", Text: name,
		Accept: func(text string) error {
			t.SetBookmark(tick, strings.TrimSpace(text))
			return nil
		},
	})
}

// AskAlternativeName asks for an alternative take's name.
func (t *Tab) AskAlternativeName(index int) {
	recording := t.Recording()
	t.workspace.host.AskText(TextRequest{
		Title: "Name the take", Text: recording.Alternatives[index].Name,
		Accept: func(text string) error {
			if t.Recording() != recording {
				return errors.New("the takes have changed meanwhile")
			}
			t.RenameAlternative(index, strings.TrimSpace(text))
			return nil
		},
	})
}

// parseMoment reads a tick, or a time as in 1:02.5 or 3.4s.
func parseMoment(text string) (int, error) {
	text = strings.ReplaceAll(strings.TrimSpace(text), ",", ".")
	if tick, err := strconv.Atoi(text); err == nil && tick >= 0 {
		return tick, nil
	}
	seconds := 0.0
	for part := range strings.SplitSeq(strings.TrimSuffix(text, "s"), ":") {
		value, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		if err != nil || !(value >= 0) {
			return 0, errors.New("give a tick, as in 171, or a time, as in 3.42s or 1:03.42")
		}
		seconds = 60*seconds + value
	}
	return int(math.Round(min(seconds*sim.TickRate, timeline.MaxTicks))), nil
}

func (t *Tab) askTick() {
	t.workspace.host.AskText(TextRequest{
		Title: "Go to", Help: "A tick, as in 171, or a time, as in 3.42s or 1:03.42.", Text: strconv.Itoa(t.playhead),
		Accept: func(text string) error {
			tick, err := parseMoment(text)
			if err == nil && tick > t.Length() {
				err = fmt.Errorf("the replay ends at tick %d", t.Length())
			}
			if err == nil {
				t.SeekTo(tick)
			}
			return err
		},
	})
}

func (t *Tab) askNumber(title string, p *sim.Prop, value sim.Fixed, accept func(sim.Fixed)) {
	t.workspace.host.AskText(TextRequest{
		Title: title, Help: p.Help, Text: value.String(),
		Accept: func(text string) error {
			v, err := levels.ParseValue(p, text)
			if err == nil {
				accept(v.Number)
			}
			return err
		},
	})
}

func (t *Tab) askTolerance() {
	p := &sim.Prop{Name: "the tolerance", Max: sim.MaxExtent, Help: "How many units a body may be from its recorded position."}
	t.askNumber("Tolerance", p, t.Tolerance, func(value sim.Fixed) { t.Tolerance = value })
}

func (t *Tab) askAxis(axis Axis) {
	const hundredth = sim.Unit / sim.FullTilt
	input := t.Inputs(t.Character).RunAt(t.workingRange().From).Input
	p := &sim.Prop{Name: "an axis", Min: -sim.Unit, Max: sim.Unit, Help: "From -1 to 1, for the selected ticks or the one at the playhead."}
	t.askNumber("Set the axis", p, axis.of(sim.Vec{X: sim.Fixed(input.X), Y: sim.Fixed(input.Y)})*hundredth, func(value sim.Fixed) {
		t.SetAxis(axis, int8(snap(value, hundredth)/hundredth))
	})
}
