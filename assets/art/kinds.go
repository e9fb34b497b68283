package art

import (
	"retake/assets/sound"
	"retake/sim"
)

// styles has a row for each built-in kind. It is the only place outside sim that names one.
var styles = styleTable{
	sim.Platform: {
		draw: drawOneWay, colour: rock,
		isTerrain: func(e *sim.Entity) bool { return !e.Get(sim.OneWay).Flag },
	},
	sim.Spawn: {
		draw: drawCharacter, drawFar: drawCharacterFar, colour: blue, depth: characters,
		sounds: sounds{jump: sound.Jumps, land: sound.Landing, stomp: sound.Stomp, die: sound.Death, win: sound.Win},
		icon:   icon{headroom: sim.Unit / 4},
	},
	sim.Goal: {
		draw: drawGoal, drawFar: drawGoalFar, colour: green, icon: icon{margin: sim.Unit / 16},
		sounds: sounds{open: sound.Unlock, shut: sound.Lock},
	},
	sim.Button: {draw: drawButton, colour: red, sounds: sounds{on: sound.Press, off: sound.Release}},
	sim.Lever:  {draw: drawLever, colour: red, sounds: sounds{on: sound.LeverOn, off: sound.LeverOff}},
	sim.Pillar: {
		draw: drawPillar, colour: steel, depth: behindTerrain,
		sounds: sounds{start: sound.SlideStart, stop: sound.SlideStop},
	},
	sim.Crate:   {draw: drawCrate, colour: tan, depth: loose, repeats: true, sounds: sounds{land: sound.Thud}},
	sim.Mover:   {draw: drawMover, colour: paleBlue},
	sim.Spikes:  {draw: drawSpikes, colour: tint{0xdfe4f2, 0x7a819c}},
	sim.Spring:  {draw: drawSpring, colour: tint{0xb5e04a, 0x86b81c}, icon: icon{headroom: sim.Unit / 2}},
	sim.Ladder:  {draw: drawLadder, colour: wood},
	sim.Walker:  {draw: drawWalker, colour: pink, depth: loose, repeats: true},
	sim.Emitter: {draw: drawEmitter, colour: tint{0x8a76a8, 0x85709f}},
	sim.Balls:   {draw: drawPit, drawFar: drawPit, colour: violet, icon: icon{sample: threeBalls}, spriteIsPerBall: true},
	sim.Pickup: {
		draw: drawPickup, drawFar: drawPickupFar, colour: tint{0xffc233, 0xf0a410},
		sounds: sounds{on: sound.Chime(784, 1046.5, 1568)},
	},
	sim.Zone: {
		draw: drawZone, drawFar: drawZoneFar, colour: markTints[6], icon: icon{guide: true},
		sounds: sounds{on: sound.Enter, off: sound.Leave},
	},
	sim.Logic: {draw: drawLogic, colour: markTints[1], icon: icon{mark: Mark{1, 4}}, sounds: sounds{on: sound.Relay}},
	sim.Teleporter: {
		draw: drawTeleporter, colour: markTints[5],
		sounds: sounds{open: sound.Unlock, shut: sound.Lock},
	},
	sim.Marker: {draw: drawMarker, drawFar: drawMarkerFar, colour: tint{0xf0d9a0, 0x9a7420}, icon: icon{guide: true}},
}

// The properties that the drawings read.
var (
	springHeight  = sim.Spring.Prop("height")
	emitterFacing = sim.Emitter.Prop("facing")
	logicDelay    = sim.Logic.Prop("delay")
	logicHold     = sim.Logic.Prop("hold")
	logicLatch    = sim.Logic.Prop("latch")
	markerText    = sim.Marker.Prop("text")
	ballRadius    = sim.Balls.Prop("radius")
	ballCount     = sim.Balls.Prop("count")
)
