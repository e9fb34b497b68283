package sim

import "sort"

// The places in a Tuning and in TuningProps.
const (
	Gravity = iota
	RunSpeed
	JumpHeight
	FallSpeed
	CoyoteTime
	JumpBuffer
)

// TuningProps describes a level's movement settings.
var TuningProps = [...]*Prop{
	Gravity: tuningProp("gravity", "units/s²", 60*Unit, Unit/10, maxSpeed, "Units a second, each second."),
	RunSpeed: tuningProp(
		"run_speed", InUnitsASecond, 8*Unit, Milli, maxSpeed, "Units a second; reached, or lost, in 0.1 s.",
	),
	JumpHeight: tuningProp("jump_height", InUnits, 3250*Milli, 0, MaxExtent, "Units, with jump held; less on release."),
	FallSpeed: tuningProp(
		"fall_speed", InUnitsASecond, 24*Unit, Milli, maxSpeed, "The fastest fall, in units a second.",
	),
	CoyoteTime: tuningProp(
		"coyote_time", InSeconds, Unit/10, 0, 10*Unit, "Seconds after leaving a ledge in which a jump still works.",
	),
	JumpBuffer: tuningProp(
		"jump_buffer", InSeconds, Unit/10, 0, 10*Unit, "Seconds before landing in which a jump is remembered.",
	),
}

func tuningProp(name string, measure Measure, value, least, most Fixed, help string) *Prop {
	return &Prop{
		Name: name, Type: NumberProp, Default: Value{Number: value}, Min: least, Max: most, Measure: measure, Help: help,
	}
}

// Tuning holds a value for each of TuningProps.
type Tuning [len(TuningProps)]Fixed

// DefaultTuning is the tuning of a level that states none.
func DefaultTuning() Tuning {
	var t Tuning
	for i, p := range TuningProps {
		t[i] = p.Default.Number
	}
	return t
}

// physics is a Tuning in ticks.
type physics struct {
	gravity, fallSpeed        Fixed
	runSpeed, runAcceleration Fixed
	jumpSpeed                 Fixed
	coyoteTicks, bufferTicks  int32
}

func newPhysics(t Tuning) physics {
	const ticksToFullSpeed = TickRate / 10
	p := physics{
		gravity:     t[Gravity].PerTick().PerTick(),
		fallSpeed:   t[FallSpeed].PerTick(),
		runSpeed:    t[RunSpeed].PerTick(),
		coyoteTicks: t[CoyoteTime].Ticks(),
		bufferTicks: t[JumpBuffer].Ticks(),
	}
	p.runAcceleration = (p.runSpeed + ticksToFullSpeed - 1) / ticksToFullSpeed
	p.jumpSpeed = p.launchSpeed(t[JumpHeight])
	return p
}

// launchSpeed is the least speed that reaches a height in whole ticks. The
// textbook root would miss it by half a tick's travel.
func (p physics) launchSpeed(height Fixed) Fixed {
	gravity := int64(p.gravity)
	return Fixed(sort.Search(int(MaxExtent), func(speed int) bool {
		ticks := int64(speed) / gravity
		return ticks*int64(speed)-gravity*ticks*(ticks+1)/2 >= int64(height)
	}))
}
