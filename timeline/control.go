package timeline

import "retake/sim"

// Control is a button, or one direction of an axis.
type Control int

// The controls.
const (
	Left Control = iota
	Right
	Up
	Down
	Jump
	Use
	ControlCount
)

var controlNames = [ControlCount]string{"left", "right", "up", "down", "jump", "use"}

func (c Control) String() string { return controlNames[c] }

// Strength is how far an input works the control, from 0 to sim.FullTilt.
func (c Control) Strength(in sim.Input) int8 {
	switch {
	case c == Left:
		return max(0, -in.X)
	case c == Right:
		return max(0, in.X)
	case c == Up:
		return max(0, in.Y)
	case c == Down:
		return max(0, -in.Y)
	case c == Jump && in.Jump, c == Use && in.Use:
		return sim.FullTilt
	}
	return 0
}

// Set returns the input with the control worked that far. Releasing one
// direction leaves the opposite one alone.
func (c Control) Set(in sim.Input, strength int8) sim.Input {
	if strength == 0 && c.Strength(in) == 0 {
		return in
	}
	switch c {
	case Left:
		in.X = -strength
	case Right:
		in.X = strength
	case Up:
		in.Y = strength
	case Down:
		in.Y = -strength
	case Jump:
		in.Jump = strength > 0
	default:
		in.Use = strength > 0
	}
	return in
}

// PressAt returns the ticks [from, to) of the press that a tick is in. They are none where the control is not worked.
func (c Control) PressAt(inputs Inputs, tick int) (from, to int) {
	first := inputs.IndexAt(tick)
	if tick < 0 || first == len(inputs) || c.Strength(inputs[first].Input) == 0 {
		return tick, tick
	}
	last := first
	for first > 0 && c.Strength(inputs[first-1].Input) > 0 {
		first--
	}
	for last+1 < len(inputs) && c.Strength(inputs[last+1].Input) > 0 {
		last++
	}
	return inputs[:first].Len(), inputs[last].End
}
