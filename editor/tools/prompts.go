package tools

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"retake/editor/host"
	"retake/levels"
	"retake/sim"
	"retake/timeline"
)

// AskID asks for another id of the selected entity.
func (b *Board) AskID() {
	id := b.Selected()[0].ID
	b.user.AskText(host.TextRequest{
		Title: "Rename " + id, Help: "Links and recorded tracks follow.", Text: id,
		Accept: func(text string) error { return b.Rename(id, text) },
	})
}

// AskBookmark asks for a name of the tick at the playhead.
func (b *Board) AskBookmark() {
	tick := b.run.Playhead()
	name, found := b.BookmarkAt(tick)
	if !found {
		name = "Bookmark " + strconv.Itoa(len(b.run.Recording().Bookmarks)+1)
	}
	b.user.AskText(host.TextRequest{
		Title: "Bookmark " + timeline.Clock(tick), Help: "An empty name removes it.", Text: name,
		Accept: func(text string) error {
			b.SetBookmark(tick, strings.TrimSpace(text))
			return nil
		},
	})
}

// AskAlternativeName asks for an alternative take's name.
func (b *Board) AskAlternativeName(index int) {
	take := b.run.Recording().Alternatives[index]
	b.user.AskText(host.TextRequest{
		Title: "Name the take", Text: take.Name,
		Accept: func(text string) error {
			rename := func(r *timeline.Recording) {
				r.Alternatives = slices.Clone(r.Alternatives)
				r.Alternatives[index].Name = strings.TrimSpace(text)
			}
			b.editAlternative(index, take, TakeEdit{Label: "Rename a take", Change: rename})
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

// AskTick asks for a tick or a time.
func (b *Board) AskTick(goTo func(tick int)) {
	b.user.AskText(host.TextRequest{
		Title: "Go to", Help: "A tick, as in 171, or a time, as in 3.42s or 1:03.42.", Text: strconv.Itoa(b.run.Playhead()),
		Accept: func(text string) error {
			tick, err := parseMoment(text)
			if err == nil && tick > b.run.Length() {
				err = fmt.Errorf("the replay ends at tick %d", b.run.Length())
			}
			if err == nil {
				goTo(tick)
			}
			return err
		},
	})
}

func (b *Board) askNumber(title string, p *sim.Prop, value sim.Fixed, accept func(sim.Fixed)) {
	b.user.AskText(host.TextRequest{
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

// AskTolerance asks how far a body may drift.
func (b *Board) AskTolerance() {
	p := &sim.Prop{
		Name: "the tolerance", Max: sim.MaxExtent, Help: "How many units a body may be from its recorded position.",
	}
	b.askNumber("Tolerance", p, b.run.Tolerance, func(value sim.Fixed) { b.run.Tolerance = value })
}

// AskAxis asks for an analog value of the selected ticks.
func (b *Board) AskAxis(axis Axis) {
	const hundredth = sim.Unit / sim.FullTilt
	input := b.run.Inputs(b.Character).RunAt(b.workingRange().From).Input
	p := &sim.Prop{
		Name: "an axis", Min: -sim.Unit, Max: sim.Unit,
		Help: "From -1 to 1, for the selected ticks or the one at the playhead.",
	}
	now := axis.of(sim.Vec{X: sim.Fixed(input.X), Y: sim.Fixed(input.Y)}) * hundredth
	b.askNumber("Set the axis", p, now, func(value sim.Fixed) { b.SetAxis(axis, int8(snap(value, hundredth)/hundredth)) })
}
