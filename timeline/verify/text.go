package verify

import (
	"fmt"
	"strconv"
	"strings"

	"retake/sim"
	"retake/timeline"
)

// Summary is the verdict in one line, as in "1 desync, 300 ticks, goal lost (recorded at tick 171)".
func (r *Result) Summary() string {
	if r.Err != nil {
		return r.Err.Error()
	}
	parts := []string{"in sync", Count(r.Ticks, "tick")}
	switch {
	case r.Desyncs() > 0:
		parts[0] = Count(r.Desyncs(), "desync")
	case r.Failed():
		parts[0] = "no desync"
	}
	if r.OnOwnCopy {
		parts[0] += " on its own copy of the level"
	}
	switch {
	case r.LostGoal() != nil:
		parts = append(parts, fmt.Sprintf("goal lost (recorded at tick %d)", r.RecordedGoalTick))
	case r.GoalTick == sim.NoTick:
	case r.RecordedGoalTick == sim.NoTick || r.RecordedGoalTick == r.GoalTick:
		parts = append(parts, fmt.Sprintf("goal at tick %d", r.GoalTick))
	default:
		parts = append(parts, fmt.Sprintf("goal at tick %d (recorded at tick %d)", r.GoalTick, r.RecordedGoalTick))
	}
	if r.Divergence != nil {
		parts = append(parts, "sync test failed")
	}
	return strings.Join(parts, ", ")
}

// Count spells "1 desync" and "2 desyncs".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// KnockOns lists, for each finding that is a root, the findings that group under it.
func (r *Result) KnockOns() map[int][]int {
	knockOns := map[int][]int{}
	for i, f := range r.Findings {
		if f.Root != i {
			knockOns[f.Root] = append(knockOns[f.Root], i)
		}
	}
	return knockOns
}

const knockOnsShown = 5

// Details has a line for each desync, with its first knock-ons indented under it.
func (r *Result) Details() []string {
	var lines []string
	describe := func(indent string, index int) {
		f := &r.Findings[index]
		extent := Extent(f.Desync)
		if f.Logged != nil {
			extent = f.Logged.Extent
		}
		lines = append(lines, fmt.Sprintf("%s%s (%s, %s)", indent, f.Sentence(), f.Cause, extent))
	}
	knockOns := r.KnockOns()
	for i, f := range r.Findings {
		if f.Root != i {
			continue
		}
		describe("", i)
		shown := min(len(knockOns[i]), knockOnsShown)
		for _, index := range knockOns[i][:shown] {
			describe("  ", index)
		}
		if more := len(knockOns[i]) - shown; more > 0 {
			lines = append(lines, "  and "+Count(more, "more knock-on"))
		}
	}
	if d := r.Divergence; d != nil {
		lines = append(lines, fmt.Sprintf("at %s (tick %d), %s of %s is %s straight on and %s after a rewind",
			timeline.Clock(d.Tick), d.Tick, d.Straight.Name, d.Straight.Owner, fieldValue(d.Straight), fieldValue(d.Rewound)))
	}
	return lines
}

// Extent says how long a desync lasts, and how far it goes.
func Extent(d timeline.Desync) string {
	ticks := fmt.Sprintf("ticks %d-%d", d.FirstTick, d.LastTick)
	switch d.In {
	case timeline.Position:
		return ticks + ", peak " + d.Peak.String()
	case timeline.Balls, timeline.State:
		return ticks + ", by hash"
	case timeline.Goal:
		return "tick " + strconv.Itoa(d.FirstTick)
	default:
		return ticks
	}
}

func fieldValue(f sim.Field) string {
	if f.IsFixed {
		return sim.Fixed(f.Value).String()
	}
	return strconv.Itoa(int(f.Value))
}
