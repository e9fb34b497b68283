package sim

// MaxCharacters is how many characters a level can have.
const MaxCharacters = 4

// CharacterNames are the characters' colours, which are also their usual ids.
var CharacterNames = [MaxCharacters]string{"blue", "orange", "purple", "yellow"}

// FullTilt is an axis pushed all the way. Hundredths keep scripts exact.
const FullTilt = 100

// Input is one character's controls for one tick. The zero value is neutral.
type Input struct {
	X, Y      int8
	Jump, Use bool
}

// Controls is the only way into the world: every character's input for a tick.
type Controls [MaxCharacters]Input
