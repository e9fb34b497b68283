// Package playback shows a replay at any tick, in one of three modes.
package playback

import (
	"fmt"
	"slices"
	"strings"

	"retake/levels/textfile"
)

// Mode says where the positions come from.
type Mode int

// The modes.
const (
	// Inputs simulates the takes.
	Inputs Mode = iota
	// Recorded shows the stored positions, with no simulation but that of balls, which have none.
	Recorded
	// Corrected simulates, and puts drifted bodies back on their tracks once a second.
	Corrected
)

// ModeNames is indexed by Mode.
var ModeNames = []string{"inputs", "recorded", "corrected"}

func (m Mode) String() string { return ModeNames[m] }

// ParseMode takes a name in any letter case.
func ParseMode(name string) (Mode, error) {
	if i := slices.Index(ModeNames, strings.ToLower(name)); i >= 0 {
		return Mode(i), nil
	}
	return Inputs, fmt.Errorf("unknown mode %q%s", name, textfile.Suggest(name, ModeNames))
}
