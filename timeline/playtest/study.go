package playtest

import (
	"cmp"
	"context"
	"math"
	"slices"

	"retake/sim"
	"retake/sim/parallel"
	"retake/timeline"
	"retake/timeline/runs"
	"retake/timeline/search"
)

// Study is all the runs of one level. Who won, and after how long, is as the files tell it. The rest is played again.
type Study struct {
	Level string `json:"level"`
	Runs  int    `json:"runs"`
	// OtherVersion counts the runs that were played on another version of the level, or under other rules.
	OtherVersion int `json:"other_version"`
	Players      int `json:"players"`
	Winners      int `json:"winners"`
	// AttemptsToWin and TicksToWin count all of a winner's runs up to their first win. They are nil with no winner.
	AttemptsToWin *Spread `json:"attempts_to_win"`
	TicksToWin    *Spread `json:"ticks_to_win"`
	// Won counts the runs that won when they were played, and StillWin those of them that do now.
	Won      int `json:"won"`
	StillWin int `json:"still_win"`
	// NewlyWin counts the runs that failed, and win now.
	NewlyWin int `json:"newly_win"`
	// Designed is nil unless the designer's replay wins.
	Designed *means `json:"designer"`
	Ways     []*Way `json:"ways"`
	Deaths   Heat   `json:"deaths"`
	GaveUp   Heat   `json:"gave_up"`

	Stage    *sim.Stage `json:"-"`
	Outcomes []Outcome  `json:"-"`
}

// Spread sums up some numbers. Of two in the middle, Median is the higher.
type Spread struct {
	Least  int `json:"least"`
	Median int `json:"median"`
	Most   int `json:"most"`
}

func spreadOf(numbers []int) *Spread {
	if len(numbers) == 0 {
		return nil
	}
	slices.Sort(numbers)
	return &Spread{numbers[0], numbers[len(numbers)/2], numbers[len(numbers)-1]}
}

// Heat is a heat map, with the hottest cell first.
type Heat []Spot

// Spot is a cell of the level, by its lower left corner, and how many runs ended in it.
type Spot struct {
	X     int `json:"x"`
	Y     int `json:"y"`
	Count int `json:"count"`
}

// Total counts the runs.
func (h Heat) Total() (total int) {
	for _, spot := range h {
		total += spot.Count
	}
	return total
}

// heatOf puts a run that fell out of the level at its edge.
func (s *Study) heatOf(counts func(*Outcome) bool) Heat {
	cell := func(at, size sim.Fixed) int { return int(math.Floor(max(0, min(at, size-1)).Float())) }
	cells, size := map[Spot]int{}, s.Stage.Level.Size
	for i := range s.Outcomes {
		if o := &s.Outcomes[i]; counts(o) && len(o.Path) > 0 {
			end := o.Path[len(o.Path)-1]
			cells[Spot{X: cell(end.X, size.X), Y: cell(end.Y, size.Y)}]++
		}
	}
	heat := Heat{}
	for spot, count := range cells {
		heat = append(heat, Spot{spot.X, spot.Y, count})
	}
	slices.SortFunc(heat, func(a, b Spot) int { return cmp.Or(b.Count-a.Count, a.X-b.X, a.Y-b.Y) })
	return heat
}

// Subject is a level to study.
type Subject struct {
	Name  string
	Stage *sim.Stage
	// Designer is the level's own replay. It may have no takes.
	Designer *timeline.Recording
	// Attempts is one of Match's lists.
	Attempts []Attempt
}

// Analyse plays every run, on all cores. Its only error is the context's.
func Analyse(ctx context.Context, subject Subject) (*Study, error) {
	attempts := subject.Attempts
	s := &Study{Level: subject.Name, Stage: subject.Stage, Runs: len(attempts), Outcomes: make([]Outcome, len(attempts))}
	longest := subject.Designer.Len()
	for _, attempt := range attempts {
		longest = max(longest, attempt.Ticks())
	}
	p := newPlayer(ctx, s.Stage, longest+search.Grace)
	play := func(i int) {
		if ctx.Err() == nil {
			s.Outcomes[i] = p.outcome(ctx, attempts[i])
		}
	}
	parallel.NewPool(func() func(int) { return play }).Run(len(attempts))
	s.Designed = p.designed(ctx, subject.Designer)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s.countRuns()
	s.countPlayers()
	s.Ways = groupWins(s.Outcomes, s.Designed)
	s.Deaths = s.heatOf(func(o *Outcome) bool { return o.Dies })
	s.GaveUp = s.heatOf(func(o *Outcome) bool { return o.GaveUp })
	return s, nil
}

func (s *Study) countRuns() {
	checksum := runs.ChecksumOf(s.Stage.Level)
	for i := range s.Outcomes {
		o := &s.Outcomes[i]
		if o.Checksum != checksum || o.Rules != sim.RulesVersion {
			s.OtherVersion++
		}
		switch {
		case o.Lost():
			s.Won++
		case o.Ending == runs.Won:
			s.Won++
			s.StillWin++
		case o.Wins():
			s.NewlyWin++
		}
	}
}

// countPlayers relies on each file's runs being together, and in order.
func (s *Study) countPlayers() {
	var attemptsToWin, ticksToWin []int
	attempts, ticks, won := 0, 0, false
	for i := range s.Outcomes {
		o := &s.Outcomes[i]
		attempts, ticks = attempts+1, ticks+o.Ticks()
		if o.Ending == runs.Won && !won {
			attemptsToWin, ticksToWin, won = append(attemptsToWin, attempts), append(ticksToWin, ticks), true
		}
		if i+1 == len(s.Outcomes) || s.Outcomes[i+1].File != o.File {
			s.Players++
			o.GaveUp = !won
			attempts, ticks, won = 0, 0, false
		}
	}
	s.Winners, s.AttemptsToWin, s.TicksToWin = len(attemptsToWin), spreadOf(attemptsToWin), spreadOf(ticksToWin)
}

// Failed reports whether a win is lost, or differs from the designer's.
func (s *Study) Failed() bool {
	return s.StillWin < s.Won || slices.ContainsFunc(s.Ways, func(way *Way) bool { return way.Differs })
}
