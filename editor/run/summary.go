package run

import (
	"fmt"
	"strings"

	"retake/editor/host"
	"retake/levels"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/playback"
	"retake/timeline/search/fragility"
	"retake/timeline/verify"
)

// Summary is the state of the replay in a few words, for the status line.
func (r *Run) Summary() string {
	var parts []string
	add := func(holds bool, format string, args ...any) {
		if holds {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	goal := r.GoalTick()
	add(len(r.systemsOff) > 0, "experiment: %s off", verify.Count(len(r.systemsOff), "system"))
	add(r.Mode != playback.Inputs, "%v mode", r.Mode)
	add(r.Mode == playback.Corrected, "%s", verify.Count(len(r.Corrections()), "correction"))
	add(r.Tolerance != 0, "tolerance %v", r.Tolerance)
	add(r.findings.err != nil, "cannot compare")
	add(!r.Complete(), "simulated to %s", timeline.Clock(r.Timeline().Filled()))
	result := &verify.Result{Findings: r.Findings()}
	add(result.Desyncs() > 0, "%s", verify.Count(result.Desyncs(), "desync"))
	add(goal != sim.NoTick && !r.ShowsLog(), "goal at tick %d", goal)
	add(result.LostGoal() != nil, "goal lost")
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

// Verdict says why there are no findings.
func (r *Run) Verdict() (text string, inSync bool) {
	switch unresolved := levels.Unresolved(r.Level()); {
	case unresolved != nil:
		return "No verdict: " + unresolved.Error() + ".", false
	case r.Explaining() || !r.Complete() || r.stale:
		return "No desync so far.", false
	case r.traces != nil && r.findings.err != nil:
		return "Cannot compare: " + r.findings.err.Error(), false
	case r.InRoom() && len(r.traces.sides) == 1:
		return "One trace has nothing to be compared with.", false
	case r.traces == nil && !r.Recorded():
		return "Nothing is recorded yet.", false
	}
	text = "Every body keeps to its recorded path." + r.TraceNotes()
	if r.traces == nil {
		for _, note := range verify.Unchecked(r.Stage(), r.Recording()) {
			text += "\n" + host.Sentence(note)
		}
	}
	return text, true
}

// PressText says how much leeway a press has.
func PressText(p fragility.Press) string {
	return fmt.Sprintf("%s's %s at %s may come %d ticks early or %d late.",
		p.Body, p.Control, timeline.Clock(p.Tick), p.Early, p.Late)
}
