package editor

import (
	"fmt"
	"strings"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/playback"
	"retake/timeline/verify"
)

// Summary is the state of the replay in a few words, for the status line.
func (t *Tab) Summary() string {
	var parts []string
	add := func(holds bool, format string, args ...any) {
		if holds {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	goal := t.GoalTick()
	add(len(t.systemsOff) > 0, "experiment: %s off", verify.Count(len(t.systemsOff), "system"))
	add(t.Mode != playback.Inputs, "%v mode", t.Mode)
	add(t.Mode == playback.Corrected, "%s", verify.Count(len(t.Corrections()), "correction"))
	add(t.Tolerance != 0, "tolerance %v", t.Tolerance)
	add(!t.Complete(), "simulated to %s", timeline.Clock(t.Timeline().Filled()))
	result := &verify.Result{Findings: t.Findings()}
	add(result.Desyncs() > 0, "%s", verify.Count(result.Desyncs(), "desync"))
	add(goal != sim.NoTick, "goal at tick %d", goal)
	add(result.LostGoal() != nil, "goal lost")
	add(!t.Playing && t.player() == nil, "seek from the checkpoint at %d", t.Timeline().Checkpoints().SeekStart)
	return strings.Join(parts, "  ·  ")
}

// Sentence says what a finding is and, once that is known, why.
func Sentence(f *cause.Finding) string {
	said := *f
	if said.Cause == "" {
		said.Reason = "finding the cause…"
	}
	return strings.ReplaceAll(said.Sentence(), "`", "")
}

// Extent says how bad a desync gets.
func Extent(d timeline.Desync) string {
	switch {
	case d.In == timeline.Goal:
		return "goal lost"
	case d.In == timeline.Signal:
		return "switched differently"
	case d.In != timeline.Position:
		return "found by hash"
	case d.OneSided:
		return "alive on one side"
	}
	return fmt.Sprintf("up to %.3g", d.Peak.Float())
}

// Grouped orders findings by index so that each root is followed by its knock-ons.
func Grouped(findings []cause.Finding) []int {
	knockOns := (&verify.Result{Findings: findings}).KnockOns()
	order := make([]int, 0, len(findings))
	for i, f := range findings {
		if f.Root == i {
			order = append(append(order, i), knockOns[i]...)
		}
	}
	return order
}
