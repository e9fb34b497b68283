package sim

import "retake/sim/geom"

// The geometry, under the names that the rest of Retake uses.
type (
	Fixed = geom.Fixed
	Vec   = geom.Vec
	Box   = geom.Box
	// Direction is the way that an entity points or moves.
	Direction = geom.Direction
)

const (
	// TickRate is the number of ticks in a second.
	TickRate = geom.TickRate
	// Unit is one grid cell, or one second.
	Unit = geom.Unit
	// Milli is the finest step that a level can state.
	Milli = geom.Milli

	// Up, Right, Left and Down are the directions.
	Up, Right, Left, Down = geom.Up, geom.Right, geom.Left, geom.Down
)

// BoxAt returns the box whose bottom-left corner is at.
func BoxAt(at, size Vec) Box { return Box{Min: at, Max: at.Add(size)} }
