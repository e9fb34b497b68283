package sim

// Traits is a set of things that are true of a kind. Code outside this package asks for them, never for a kind
// by name, so that it also handles the kinds that come later.
type Traits uint32

// What a kind is made of.
const (
	// StaticSolid is ground, wall or ceiling that never moves.
	StaticSolid Traits = 1 << iota
	// MovingSolid is a body that follows its route, and carries and pushes others.
	MovingSolid
	// Falling is a body that gravity pulls and solids stop.
	Falling
	// Playable is a character: a body that inputs move. See CharacterOf.
	Playable
	// Pushable is a body that characters push and stand on.
	Pushable
	// Presser is a body that holds buttons down.
	Presser
	// Animated is a body that faces one way and has poses.
	Animated
	// Spawner brings bodies or balls into the world.
	Spawner

	// Hazard kills the characters that touch it.
	Hazard
	// Climbable is climbed with up and down.
	Climbable
	// Launcher throws what lands on it.
	Launcher
	// Winning ends the level when a character touches it.
	Winning
	// Teleporting moves the bodies that enter it to its Destination.
	Teleporting
	// Directed points up, down, left or right. See Facing.
	Directed

	// SignalIn is driven by the switches in its `when`.
	SignalIn
	// Dormant is off until it is linked. All else with SignalIn is on until then.
	Dormant
	// Parking is a moving solid that stops where it is when its signal ends, and does not go back.
	Parking
	// SignalOut is a switch: it is on or off, and can stand in `when`.
	SignalOut
	// Usable is a switch that a character works with `use`.
	Usable
	// Momentary is a switch that needs something to stay in it.
	Momentary
	// Collectable is a switch that goes on for good, and is then gone.
	Collectable
	// Standalone is a switch that the game may read, so it is worth having even where it drives nothing.
	Standalone
	// Computed is a switch that follows other switches, and that nothing can touch.
	Computed

	// Moving is any body, and so what has a track.
	Moving = MovingSolid | Falling
)

// Has reports whether the kind has any of the traits.
func (k *Kind) Has(t Traits) bool { return k.traits&t != 0 }

// class is how the kind's bodies collide, or 0 where it has none.
func (k *Kind) class() bodyClass {
	switch {
	case k.Has(MovingSolid):
		return solidClass
	case k.Has(Pushable):
		return crateClass
	case k.Has(Playable):
		return characterClass
	case k.Has(Falling):
		return walkerClass
	}
	return 0
}
