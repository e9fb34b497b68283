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
	Gravity: {
		Name: "gravity", Type: NumberProp, Measure: "units/s²", Min: Unit / 10, Max: maxSpeed,
		Default: Value{Number: 60 * Unit}, Help: "Units a second, each second.",
	},
	RunSpeed: {
		Name: "run_speed", Type: NumberProp, Measure: InUnitsASecond, Min: Milli, Max: maxSpeed,
		Default: Value{Number: 8 * Unit}, Help: "Units a second; reached, or lost, in 0.1 s.",
	},
	JumpHeight: {
		Name: "jump_height", Type: NumberProp, Measure: InUnits, Max: MaxExtent,
		Default: Value{Number: 3250 * Milli}, Help: "Units, with jump held; less on release.",
	},
	FallSpeed: {
		Name: "fall_speed", Type: NumberProp, Measure: InUnitsASecond, Min: Milli, Max: maxSpeed,
		Default: Value{Number: 24 * Unit}, Help: "The fastest fall, in units a second.",
	},
	CoyoteTime: {
		Name: "coyote_time", Type: NumberProp, Measure: InSeconds, Max: 10 * Unit,
		Default: Value{Number: Unit / 10}, Help: "Seconds after leaving a ledge in which a jump still works.",
	},
	JumpBuffer: {
		Name: "jump_buffer", Type: NumberProp, Measure: InSeconds, Max: 10 * Unit,
		Default: Value{Number: Unit / 10}, Help: "Seconds before landing in which a jump is remembered.",
	},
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
