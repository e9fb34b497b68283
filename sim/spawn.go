package sim

// Character is the property that says whose spawn it is.
var Character = &Prop{
	Name: "character", Type: IntegerProp, Least: 1, Most: MaxCharacters, Required: true,
	Default: Value{Int: 1}, Help: "1 blue, 2 orange, 3 purple, 4 yellow.",
}

// Spawn is where a character starts. Its id names the character's body.
var Spawn = &Kind{
	Name:    "spawn",
	Help:    "Where a character starts.",
	Props:   []*Prop{At, Character},
	Size:    Vec{X: 3 * Unit / 4, Y: Unit},
	traits:  Falling | Playable | Presser | Animated,
	problem: spawnProblem,
	phase:   bodiesMove,
	build:   buildCharacters,
}

// CharacterOf returns a spawn's character, counted from 0.
func CharacterOf(spawn *Entity) int { return int(spawn.Get(Character).Int) - 1 }

func spawnProblem(s *Survey, spawn *Entity) string {
	for e := range s.start.Stage.EntitiesAndPieces() {
		if e.Kind.Has(Hazard) && e.Box().Overlaps(spawn.Box()) {
			return "touches " + describe(e) + ", so its character dies at once"
		}
		emitted, _ := e.Emits()
		if emitted != nil && emitted.Has(Hazard) && mouthOf(e).Overlaps(spawn.Box()) && s.startsOn(e) {
			return "is in the mouth of " + describe(e) + ", so its character dies at once"
		}
	}
	return ""
}
