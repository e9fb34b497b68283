// Package search holds what the analyses of a level share: budgets, progress,
// work on every core, and the straight run that every result must pass.
package search

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"retake/sim"
)

// DefaultWork is the budget of a search that is given none.
const DefaultWork = 100_000_000

// Budget ends a search at the first of its limits; zero is no limit, and the zero Budget is DefaultWork.
type Budget struct {
	Time time.Duration
	// Work is in simulated ticks, each of which counts as the stage's Weight.
	// Unlike Time, it gives the same result on any machine and under any load.
	Work int64
}

// Weight is how many ticks of a small level take about as long as one of this stage.
// It follows from the level alone: a measured weight would differ between machines.
func Weight(stage *sim.Stage) int64 {
	const partsOfASmallLevel, partsInABall = 10, 4
	parts := len(stage.Bodies) + len(stage.Switches)/2 + partsInABall*stage.BallCount()
	return int64(max(1, parts/partsOfASmallLevel))
}

// ParseBudget reads work, as in "30Mticks", or a time. A bare number is seconds.
func ParseBudget(text string) (Budget, error) {
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if amount, isWork := strings.CutSuffix(text, "ticks"); isWork {
		work, err := strconv.ParseFloat(strings.NewReplacer("k", "e3", "m", "e6", "g", "e9").Replace(amount), 64)
		if err != nil || !(work >= 1 && work <= 1e15) {
			return Budget{}, errors.New("an amount of work is from 1 to 1e15 ticks, as in 500kticks or 30Mticks")
		}
		return Budget{Work: int64(work)}, nil
	}
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	limit, err := time.ParseDuration(text)
	if err != nil || limit <= 0 {
		return Budget{}, errors.New("a budget is a time of more than 0, as in 30s or 2m, or work, as in 30Mticks")
	}
	return Budget{Time: limit}, nil
}

// String gives the time if there is one, in a form that ParseBudget reads.
func (b Budget) String() string {
	if b.Time != 0 {
		return b.Time.String()
	}
	return rounded(b.Work) + "ticks"
}

// rounded spells a count to three digits, as in 1.25M.
func rounded(count int64) string {
	amount, prefixes := float64(count), []string{"", "k", "M", "G"}
	for amount >= 999.5 && len(prefixes) > 1 {
		amount, prefixes = amount/1000, prefixes[1:]
	}
	return fmt.Sprintf("%.3g%s", amount, prefixes[0])
}

// Effort is what a search was allowed, and what it did.
type Effort struct {
	Budget Budget
	// Steps is the number of ticks that were simulated, each of that Weight.
	Steps, Weight int64
}

// String reads "the budget of 20ms (62k ticks played)".
func (e Effort) String() string {
	played := rounded(e.Steps) + " ticks played"
	if e.Weight > 1 && e.Budget.Work != 0 {
		played += fmt.Sprintf(", each counting as %d in a level of this size", e.Weight)
	}
	return fmt.Sprintf("the budget of %v (%s)", e.Budget, played)
}
