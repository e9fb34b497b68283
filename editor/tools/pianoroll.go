package tools

import (
	"errors"
	"fmt"

	"retake/editor/run"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/verify"
)

// Stroke is one drag in the piano roll.
type Stroke struct {
	// Edit holds the take as it would be.
	Edit TakeEdit

	original timeline.Inputs
	control  timeline.Control
}

// NewStroke starts editing one control of a character's take.
func (b *Board) NewStroke(character int, c timeline.Control) (*Stroke, error) {
	b.Character, b.TickRange = character, run.TickRange{}
	inputs := b.run.Inputs(character)
	return &Stroke{b.inputsEdit("Edit "+c.String()+" of", inputs), inputs, c}, b.RequireSpawn(character)
}

// Paint shows the take with the control released over erase, and then worked that far over press.
func (s *Stroke) Paint(erase, press run.TickRange, strength int8) {
	inputs := s.original
	paint := func(from, to int, strength int8) {
		if from, to := max(from, 0), min(to, timeline.MaxTicks); from < to {
			inputs = inputs.Changed(from, to, func(in *sim.Input) { *in = s.control.Set(*in, strength) })
		}
	}
	paint(erase.From, min(erase.To, inputs.Len()), 0)
	paint(press.From, press.To, strength)
	s.Edit.Take.Inputs = inputs
}

// Changed reports whether the stroke has left any mark.
func (s *Stroke) Changed() bool { return !s.Edit.Take.Inputs.Equal(s.original) }

// RequireSpawn refuses a character that cannot have a take.
func (b *Board) RequireSpawn(character int) error {
	if b.run.Level().SpawnOf(character) == nil {
		return fmt.Errorf("character %d has no spawn. Place one from the palette first", character+1)
	}
	return nil
}

// inputsEdit gives the current character's take other inputs, under its old name.
func (b *Board) inputsEdit(verb string, inputs timeline.Inputs) TakeEdit {
	take := &timeline.Take{Character: b.Character, Inputs: inputs}
	if old := b.run.Recording().TakeOf(b.Character); old != nil {
		take.Name = old.Name
	}
	return TakeEdit{Label: verb + " " + b.run.CharacterName(b.Character), Take: take}
}

func (b *Board) editInputs(verb string, change func(timeline.Inputs) timeline.Inputs) {
	b.shiftInputs(verb, timeline.MaxTicks, change)
}

// shiftInputs is editInputs for a change that inserts or deletes ticks at one place. Later bookmarks move along.
func (b *Board) shiftInputs(verb string, at int, change func(timeline.Inputs) timeline.Inputs) {
	b.history.EditTakes(func() (TakeEdit, error) {
		old := b.run.Inputs(b.Character)
		inputs := change(old)
		switch {
		case inputs.Len() > timeline.MaxTicks:
			return TakeEdit{}, errors.New("a take is at most 24 hours long")
		case inputs.Equal(old):
			return TakeEdit{}, nil
		}
		edit := b.inputsEdit(verb, inputs)
		if at < old.Len() {
			edit.Change = func(r *timeline.Recording) {
				r.Bookmarks = timeline.ShiftedBookmarks(r.Bookmarks, at, inputs.Len()-old.Len())
			}
		}
		return edit, b.RequireSpawn(b.Character)
	})
}

// SelectTicks selects a range of a character's take, in place of any entities.
func (b *Board) SelectTicks(character int, r run.TickRange) {
	b.Select(nil)
	b.Character, b.TickRange = character, run.TickRange{From: max(r.From, 0), To: min(max(r.To, 0), timeline.MaxTicks)}
}

// workingRange is the selected range or, without one, the tick at the playhead.
func (b *Board) workingRange() run.TickRange {
	if b.TickRange.Len() > 0 {
		return b.TickRange
	}
	return run.TickRange{From: b.run.Playhead(), To: b.run.Playhead() + 1}
}

func (b *Board) inputsInRange() timeline.Inputs {
	return b.run.Inputs(b.Character).Slice(b.workingRange().From, b.workingRange().To)
}

// InsertTicks adds as many ticks as are selected, holding the input that is there, and delays the rest.
func (b *Board) InsertTicks() {
	r := b.workingRange()
	b.shiftInputs("Insert ticks for", r.From, func(inputs timeline.Inputs) timeline.Inputs {
		return inputs.Spliced(r.From, r.From, timeline.Inputs{}.Append(inputs.RunAt(r.From).Input, r.Len()))
	})
}

// DeleteTicks removes the selected ticks, and brings the rest forward.
func (b *Board) DeleteTicks() {
	r := b.workingRange()
	b.shiftInputs("Delete ticks of", r.From, func(inputs timeline.Inputs) timeline.Inputs {
		return inputs.Spliced(min(r.From, inputs.Len()), r.To, nil)
	})
	b.TickRange = run.TickRange{}
}

// PasteInputs overwrites the take from the start of the selected ticks.
func (b *Board) PasteInputs(pasted timeline.Inputs) {
	from := b.workingRange().From
	r := run.TickRange{From: from, To: from + pasted.Len()}
	b.user.Say("Pasted " + verify.Count(r.Len(), "tick") + " over the take of " + b.run.CharacterName(b.Character) + ".")
	paste := func(inputs timeline.Inputs) timeline.Inputs { return inputs.Spliced(r.From, r.To, pasted) }
	b.editInputs("Paste inputs for", paste)
	b.SelectTicks(b.Character, r)
}

// SetAxis gives the selected ticks an analog value.
func (b *Board) SetAxis(axis Axis, tilt int8) {
	r := b.workingRange()
	b.editInputs("Set an axis of", func(inputs timeline.Inputs) timeline.Inputs {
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
func (b *Board) TrimTake() {
	end := b.run.Playhead()
	trim := func(inputs timeline.Inputs) timeline.Inputs { return inputs.Slice(0, min(end, inputs.Len())) }
	b.editInputs("Trim the take of", trim)
}
