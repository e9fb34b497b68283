package solve_test

import (
	"slices"
	"testing"

	"retake/timeline"
	rt "retake/timeline/replaytest"
	pt "retake/timeline/search/puzzletest"
	"retake/timeline/search/reach"
	"retake/timeline/search/shortcuts"
)

// The way leads over spikes, up a ladder and across one-way ledges. The lever's gate stands in nobody's way.
const paintedCave = `version: 2
size: [24, 14]
terrain: |
  ####..====..====..#H####
  ####..............#H####
  ...................H####
  ...................H####
  ...................H####
  ...................H####
  ...................H..##
  ...................H#.##
  ########^^^#############
entities:
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: orb, kind: goal, at: [1, 9]}
  - {id: lever, kind: lever, at: [5, 1]}
  - {id: gate, kind: pillar, at: [22, 9], size: [1, 2], move: [0, 2], when: [lever]}
`

func TestTheSearchesWorkOnTerrain(t *testing.T) {
	stage := rt.Stage(t, paintedCave)
	solved(t, stage, 1)
	area, err := reach.Of(t.Context(), stage, new(timeline.Recording), 0, pt.Within(30_000))
	if err != nil || !pt.Covers(area, 20.5, 9.5) || pt.Covers(area, 22.5, 5.5) {
		t.Errorf("reach misses the ladder's top, or goes into rock (%v)", err)
	}
	report, err := shortcuts.Find(t.Context(), stage, nil, shortcuts.Options{Options: pt.Within(3_000)})
	needless := func(f shortcuts.Finding) bool { return f.Kind == shortcuts.NeedlessSwitch }
	if err != nil || !slices.ContainsFunc(report.Findings, needless) {
		t.Errorf("got %+v, %v", report, err)
	}
}
