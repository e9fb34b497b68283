package editor

import (
	"retake/sim"
	"retake/timeline"
	"retake/timeline/verify"
)

// Stroke is one drag in the piano roll. It plays while it lasts, and ends as one undo step.
type Stroke struct {
	tab      *Tab
	draft    *draft
	original timeline.Inputs
	control  timeline.Control
}

// BeginStroke starts editing one control of a character's take. It is nil where that cannot be done now.
func (t *Tab) BeginStroke(character int, c timeline.Control) *Stroke {
	if !t.readyForEdits() {
		return nil
	}
	if t.settle(); !t.requireSpawn(character) {
		return nil
	}
	t.Character, t.TickRange = character, TickRange{}
	t.draft = t.newEdit("Edit "+c.String()+" of", t.Inputs(character))
	return &Stroke{t, t.draft, t.draft.take.Inputs, c}
}

func (t *Tab) newEdit(verb string, inputs timeline.Inputs) *draft {
	d := &draft{phase: painting, label: verb + " " + t.CharacterName(t.Character), take: t.takeWith(inputs)}
	if t.Complete() || !t.isRecorded() {
		d.desyncsBefore = new(t.Recording().Desyncs(t.Timeline(), 0))
	}
	return d
}

// takeWith is the current character's take under its old name, with other inputs.
func (t *Tab) takeWith(inputs timeline.Inputs) timeline.Take {
	take := timeline.Take{Character: t.Character, Inputs: inputs}
	if old := t.currentTake(); old != nil {
		take.Name = old.Name
	}
	return take
}

// Paint shows the take with the control released over erase, and then worked that far over press.
func (s *Stroke) Paint(erase, press TickRange, strength int8) {
	inputs := s.original
	paint := func(r TickRange, strength int8) {
		if r = (TickRange{max(r.From, 0), min(r.To, timeline.MaxTicks)}); r.Len() > 0 {
			inputs = inputs.Changed(r.From, r.To, func(in *sim.Input) { *in = s.control.Set(*in, strength) })
		}
	}
	paint(TickRange{erase.From, min(erase.To, inputs.Len())}, 0)
	paint(press, strength)
	s.draft.take.Inputs = inputs
}

// End re-records the take, unless the stroke was cancelled or changed nothing.
func (s *Stroke) End() {
	switch {
	case s.tab.draft != s.draft:
	case s.draft.take.Inputs.Equal(s.original):
		s.tab.draft = nil
	default:
		s.tab.storeDraft()
	}
}

// SelectTicks selects a range of a character's take, in place of any entities.
func (t *Tab) SelectTicks(character int, r TickRange) {
	t.Select(nil)
	t.Character, t.TickRange = character, TickRange{max(r.From, 0), min(max(r.To, 0), timeline.MaxTicks)}
}

// workingRange is the selected range or, without one, the tick at the playhead.
func (t *Tab) workingRange() TickRange {
	if t.TickRange.Len() > 0 {
		return t.TickRange
	}
	return TickRange{t.playhead, t.playhead + 1}
}

func (t *Tab) inputsInRange() timeline.Inputs {
	return t.Inputs(t.Character).Slice(t.workingRange().From, t.workingRange().To)
}

func (t *Tab) editInputs(verb string, change func(timeline.Inputs) timeline.Inputs) {
	if t.settle(); !t.requireSpawn(t.Character) {
		return
	}
	old := t.Inputs(t.Character)
	switch inputs := change(old); {
	case inputs.Len() > timeline.MaxTicks:
		t.workspace.Warn("A take is at most 24 hours long.")
	case !inputs.Equal(old):
		t.draft = t.newEdit(verb, inputs)
		t.storeDraft()
	}
}

// InsertTicks adds as many ticks as are selected, holding the input that is there, and delays the rest.
func (t *Tab) InsertTicks() {
	r := t.workingRange()
	t.editInputs("Insert ticks for", func(inputs timeline.Inputs) timeline.Inputs {
		return inputs.Spliced(r.From, r.From, timeline.Inputs{}.Append(inputs.RunAt(r.From).Input, r.Len()))
	})
}

// DeleteTicks removes the selected ticks, and brings the rest forward.
func (t *Tab) DeleteTicks() {
	r := t.workingRange()
	t.editInputs("Delete ticks of", func(inputs timeline.Inputs) timeline.Inputs {
		return inputs.Spliced(min(r.From, inputs.Len()), r.To, nil)
	})
	t.TickRange = TickRange{}
}

// PasteInputs overwrites the take from the start of the selected ticks.
func (t *Tab) PasteInputs(pasted timeline.Inputs) {
	from := t.workingRange().From
	r := TickRange{from, from + pasted.Len()}
	t.workspace.Say("Pasted " + verify.Count(r.Len(), "tick") + " over the take of " + t.CharacterName(t.Character) + ".")
	t.editInputs("Paste inputs for", func(inputs timeline.Inputs) timeline.Inputs { return inputs.Spliced(r.From, r.To, pasted) })
	t.SelectTicks(t.Character, r)
}

// SetAxis gives the selected ticks an analog value.
func (t *Tab) SetAxis(axis Axis, tilt int8) {
	r := t.workingRange()
	t.editInputs("Set an axis of", func(inputs timeline.Inputs) timeline.Inputs {
		return inputs.Changed(r.From, r.To, func(in *sim.Input) {
			if axis == Vertical {
				in.Y = tilt
			} else {
				in.X = tilt
			}
		})
	})
}

// TrimTake ends the take at the playhead.
func (t *Tab) TrimTake() {
	end := t.playhead
	t.editInputs("Trim the take of", func(inputs timeline.Inputs) timeline.Inputs { return inputs.Slice(0, min(end, inputs.Len())) })
}
