package shortcuts

import (
	"fmt"
	"strconv"
	"strings"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
)

// Kind says what a win does without, or what is wrong with the wins to compare with.
type Kind int

// The kinds of finding.
const (
	// NeedlessTake is a take without which the designer's replay still wins.
	NeedlessTake Kind = iota
	// FewerCharacters is another way to win, in which fewer characters move.
	FewerCharacters
	// NeedlessSwitch is a switch that a win does not need.
	NeedlessSwitch
	// LostWin is a designer's replay that won, and no longer does.
	LostWin
	// NoWin is a level that neither its replay nor the solver wins.
	NoWin
)

// Finding is one shortcut or else, with no Entity and no Recording, a LostWin or a NoWin.
type Finding struct {
	Kind Kind
	// Entity is the switch, or the spawn of a character that stays idle.
	Entity  *sim.Entity
	Message string
	// Recording shows it. It wins on the level as it is, with no desync.
	Recording *timeline.Recording
}

// Report is what Find found, and how hard it looked.
type Report struct {
	Findings []Finding
	// Unreached names the questions that the budget did not get to.
	Unreached []string
	// Notes are what had to be assumed.
	Notes  []string
	Effort search.Effort
}

// Summary is one line. It never says that all is well, since a search cannot show that.
func (r *Report) Summary() string {
	const mostNamed = 10
	shortcuts := 0
	for _, f := range r.Findings {
		if f.Recording != nil {
			shortcuts++
		}
	}
	count := "none"
	if shortcuts > 0 {
		count = strconv.Itoa(shortcuts)
	}
	text := fmt.Sprintf("shortcuts: %s found within %v", count, r.Effort)
	if len(r.Unreached) > 0 {
		text += "; never tried: " + strings.Join(r.Unreached[:min(len(r.Unreached), mostNamed)], ", ")
	}
	if more := len(r.Unreached) - mostNamed; more > 0 {
		text += fmt.Sprintf(" and %d more", more)
	}
	return text
}
