package cause

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"retake/sim"
	"retake/timeline"
)

var Changes, Revert = changesBetween, revertLevel

func openFindings(r *timeline.Recording, desyncs []timeline.Desync) (open []*Finding) {
	for _, d := range desyncs {
		open = append(open, &Finding{Desync: d})
	}
	sortByDecidingTick(r, open)
	return open
}

// ExplainWithin takes the desyncs of one run, and a work limit. It also returns the work that it took.
func ExplainWithin(
	ctx context.Context, stage *sim.Stage, r *timeline.Recording, desyncs []timeline.Desync, limit int,
) (findings []*Finding, work int, err error) {
	findings = openFindings(r, desyncs)
	search := newBlameSearch(trials{ctx: ctx, stage: stage, recording: r}, r.Origin, findings)
	search.workLimit = limit
	err = search.answerAll(findings)
	return findings, search.work, err
}

// CompareParts undoes random sets of suspects in trials of parts and of the whole level. It compares their
// answers for every desync, and where their bodies are. It returns how many answers came from parts.
func CompareParts(
	ctx context.Context, stage *sim.Stage, r *timeline.Recording, desyncs []timeline.Desync, random *rand.Rand,
) (fromParts int, err error) {
	open := openFindings(r, desyncs)
	for range 8 {
		common := trials{ctx: ctx, stage: stage, recording: r}
		parts, whole := newBlameSearch(common, r.Origin, open), newBlameSearch(common, r.Origin, open)
		parts.surveys, whole.surveys = map[string]*survey{}, nil
		kept := 1 + random.IntN(3)
		undone := slices.DeleteFunc(slices.Clone(parts.all), func(int) bool { return random.IntN(len(parts.all)+1) >= kept })
		if len(undone) == 0 {
			continue
		}
		for _, desync := range parts.order() {
			if parts.cure(undone, desync, nil) != whole.cure(undone, desync, nil) {
				return 0, fmt.Errorf("undoing %v answers otherwise for %+v", undone, *parts.desyncs[desync])
			}
			if run := parts.undoing(undone); run.part != nil {
				fromParts++
				if id := differingBody(run, whole.undoing(undone), parts.surveys[parts.settingsAmong(undone).key()]); id != "" {
					return 0, fmt.Errorf("undoing %v, %s differs at tick %d", undone, id, run.world.Tick())
				}
			}
		}
	}
	return fromParts, nil
}

// differingBody holds the bodies that a part leaves out to the survey, if that is at the same tick.
func differingBody(run, whole *trial, v *survey) string {
	for i, info := range whole.world.Stage.Bodies {
		w := run.world
		if run.part.roles[v.byID[info.Source().ID]] == leftOut {
			w = v.world
		}
		if w.Tick() != whole.world.Tick() {
			continue
		}
		body, found := w.Stage.BodyIndex(info.ID)
		if !found || w.Bodies[body].Box != whole.world.Bodies[i].Box || w.Bodies[body].Speed != whole.world.Bodies[i].Speed {
			return info.ID
		}
	}
	return ""
}
