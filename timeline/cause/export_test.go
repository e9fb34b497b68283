package cause

import (
	"context"

	"retake/sim"
	"retake/timeline"
)

// ExplainWithIslandsFrom is Explain with another number of suspects and bodies from which it uses islands.
var ExplainWithIslandsFrom = explain

// Cures tells, for each subset of the suspects as a bit mask, whether undoing it cures a desync.
func Cures(ctx context.Context, stage *sim.Stage, r *timeline.Recording, d timeline.Desync, islandsFrom int) []bool {
	q := question{ctx, newBlameSearch(stage, r, r.OriginOf(stage, d), islandsFrom), expectationOf(stage, r, d, 0)}
	cures := make([]bool, 1<<len(q.all))
	for mask := range cures {
		var undone set
		for _, i := range q.all {
			if mask>>i&1 != 0 {
				undone = append(undone, i)
			}
		}
		cures[mask] = q.curedBy(undone)
	}
	return cures
}
