package sim

// Body is the state of something that moves.
type Body struct {
	// Box stays where a body was last once it is no longer alive.
	Box Box
	// Speed is the body's own, in units a tick. Being carried adds nothing to it.
	Speed Vec
	// Moved is how far the last tick took it. Drawing interpolates with it.
	Moved Vec
	Flags Flags
	// Events is what happened to the body in the last tick.
	Events    Events
	Pose      Pose
	PoseSince int32
	// Ground is the index of the body that carries this one, or noBody.
	Ground int32
}

const noBody = -1

// Flags are a body's lasting conditions.
type Flags int32

// The flags.
const (
	Alive Flags = 1 << iota
	Grounded
	FacingLeft
	Climbing
	// Powered marks a pillar or mover whose `when` is met.
	Powered
	// Stalled marks a pillar or mover that cannot push what is in its way.
	Stalled
	// jumping lasts while releasing jump still shortens the rise.
	jumping
	// settled marks a body that has not moved since its ground was found, which spares looking again.
	settled
	// thrown lasts from a blast or a sideways spring to the next landing, and leaves a character little control.
	thrown
	// arrived lasts from a teleport until the body is in no teleporter that is on.
	arrived
)

// Is reports whether any of the flags is set.
func (b *Body) Is(f Flags) bool { return b.Flags&f != 0 }

// Set turns flags on or off.
func (b *Body) Set(f Flags, on bool) {
	b.Flags &^= f
	if on {
		b.Flags |= f
	}
}

// Events is a set of things that can happen to a body in one tick.
type Events int32

// The events.
const (
	Jumped Events = 1 << iota
	Landed
	Launched
	Stomped
	Appeared
	Died
	Won
	Teleported
)

// Pose is what a body is seen to be doing.
type Pose int32

// The poses.
const (
	PoseIdle Pose = iota
	PoseRun
	PoseJump
	PoseFall
	PoseLand
	PosePush
	PoseClimb
	PoseDead
)

var poseNames = [...]string{"idle", "run", "jump", "fall", "land", "push", "climb", "dead"}

func (p Pose) String() string { return poseNames[p] }

func (w *World) setPose(b *Body, pose Pose) {
	if b.Pose != pose {
		b.Pose, b.PoseSince = pose, w.clock.Tick
	}
}

// BodyInfo is what never changes about a body.
type BodyInfo struct {
	// Entity is made up, with the emitter's place and the id "EMITTER#N", for an emitted body.
	*Entity
	// Emitter is the entity that spawns the body, or nil.
	Emitter *Entity
}

// Source is the authored entity that a body comes from.
func (b BodyInfo) Source() *Entity {
	if b.Emitter != nil {
		return b.Emitter
	}
	return b.Entity
}

// bodyClass says how a body collides. As a set, it selects bodies. Bodies are
// stored in the order of their classes.
type bodyClass uint8

const (
	solidClass bodyClass = 1 << iota
	crateClass
	characterClass
	walkerClass

	looseClasses = crateClass | characterClass | walkerClass
	allClasses   = solidClass | looseClasses
)

// obstacles are the classes that a body of this class can never overlap.
func (c bodyClass) obstacles() bodyClass {
	switch c {
	case solidClass:
		return looseClasses
	case crateClass:
		return allClasses
	default:
		return solidClass | crateClass
	}
}

// contacts adds to the obstacles what a body can stand on or carry.
func (c bodyClass) contacts() bodyClass { return c.obstacles() | c&characterClass }
