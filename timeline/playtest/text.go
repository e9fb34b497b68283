package playtest

import (
	"fmt"
	"strconv"
	"strings"

	"retake/timeline"
	"retake/timeline/verify"
)

// Summary is as in "3 of 4 winning runs still win".
func (s *Study) Summary() string {
	text := fmt.Sprintf("%d of %d winning runs still win", s.StillWin, s.Won)
	if s.Won == 0 {
		text = "nobody won"
	}
	if s.NewlyWin > 0 {
		text += fmt.Sprintf(", and %s would win now", verify.Count(s.NewlyWin, "failed run"))
	}
	return text
}

// Facts has a line for all but the summary and the ways.
func (s *Study) Facts() []string {
	lines := []string{
		fmt.Sprintf("%s by %s, of whom %d won", verify.Count(s.Runs, "run"), verify.Count(s.Players, "player"), s.Winners),
	}
	if s.Winners > 0 {
		lines = append(lines,
			"attempts to win: "+s.AttemptsToWin.text(strconv.Itoa), "time to win: "+s.TicksToWin.text(timeline.Clock))
	}
	lines = append(lines, "deaths: "+s.Deaths.text(), "gave up: "+s.GaveUp.text())
	if s.OtherVersion > 0 {
		lines = append(lines, verify.Count(s.OtherVersion, "run")+" played on another version, replayed on this one")
	}
	if s.Designed == nil && len(s.Ways) > 0 {
		lines = append(lines, "the ways are not compared: the level has no replay that wins")
	}
	return lines
}

func (s *Spread) text(spell func(int) string) string {
	if s.Least == s.Most {
		return spell(s.Median)
	}
	return fmt.Sprintf("median %s (%s to %s)", spell(s.Median), spell(s.Least), spell(s.Most))
}

func (h Heat) text() string {
	if len(h) == 0 {
		return "0"
	}
	return fmt.Sprintf("%d, most at [%d, %d] (%d)", h.Total(), h[0].X, h[0].Y, h[0].Count)
}

// String begins with what sets the way apart from the designer's.
func (w *Way) String() string {
	var differences []string
	if len(w.Without) > 0 {
		differences = append(differences, "without "+strings.Join(w.Without, ", "))
	}
	if len(w.Also) > 0 {
		differences = append(differences, "also with "+strings.Join(w.Also, ", "))
	}
	used := strings.Join(w.beyond(means{}), ", ")
	if used == "" {
		used = "nobody moving"
	}
	if w.Differs {
		return fmt.Sprintf("%s %s (using %s)", verify.Count(w.Count, "win"), strings.Join(differences, " and "), used)
	}
	return verify.Count(w.Count, "win") + " with " + used
}

// String is as in "ann.runs #12: dies, 0:03.20".
func (o *Outcome) String() string {
	what, ticks := string(o.Ending), o.Ticks()
	switch {
	case o.Wins():
		what, ticks = "wins", o.GoalTick
	case o.Lost():
		what = "no longer wins"
	case o.Dies && o.GaveUp:
		what = "dies and gave up"
	case o.Dies:
		what = "dies"
	case o.GaveUp:
		what = "gave up"
	}
	return fmt.Sprintf("%s: %s, %s", o.Name(), what, timeline.Clock(ticks))
}

func (u Unknown) String() string {
	return fmt.Sprintf("%s of %.80q, which is not among the levels", verify.Count(u.Runs, "run"), u.Level)
}
