package playtest_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"retake/levels/project"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/playtest"
	"retake/timeline/replaytest"
	"retake/timeline/runs"
)

const (
	blue, orange = replaytest.BlueScript, replaytest.OrangeScript
	// hops gets orange over the plate and over a low gate.
	hops = "18 right\n35 right jump\n42 right\n25 right jump\n80 right\n"
	// leaky is Gate with spikes behind the spawns, and a button that a crate falls onto.
	leaky = replaytest.Gate + `  - {id: thorns, kind: spikes, at: [0, 1], size: [1, 0.5]}
  - {id: shelf, kind: platform, at: [0, 8], size: [4, 1]}
  - {id: pad, kind: button, at: [1, 9], size: [2, 0.25]}
  - {id: box, kind: crate, at: [1, 10]}
  - {id: flag, kind: pillar, at: [5, 10], size: [1, 1], move: [1, 0], when: [pad]}
`
)

func study(tb testing.TB, stage *sim.Stage, designer *timeline.Recording, files ...*playtest.File) *playtest.Study {
	tb.Helper()
	attempts, _ := playtest.Match(files, []string{"a"})
	s, err := playtest.Analyse(tb.Context(), playtest.Subject{Stage: stage, Designer: designer, Attempts: attempts[0]})
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func wantText(t *testing.T, s *playtest.Study, want ...string) {
	t.Helper()
	lines := append(s.Facts(), s.Summary())
	for _, way := range s.Ways {
		lines = append(lines, way.String())
	}
	for _, line := range want {
		if !slices.Contains(lines, line) {
			t.Errorf("no %q in\n%s", line, strings.Join(lines, "\n"))
		}
	}
}

func TestAStudyTellsWhoWonHowAndWhereTheOthersStopped(t *testing.T) {
	stage := replaytest.Stage(t, leaky, "size: [1, 6]", "size: [1, 1]")
	run := func(scripts ...string) runs.Run { return replaytest.Run(t, "a.yaml", stage, scripts...) }
	death, win := run("30 left\n"), run(blue, orange)
	files := []*playtest.File{
		{Path: "ann.runs", Runs: []runs.Run{death, run(blue), win, death, win}},
		{Path: "bo.runs", Runs: []runs.Run{run("", hops)}},
		{Path: "cy.runs", Runs: []runs.Run{death, run(blue)}},
	}
	designer := replaytest.Record(t, stage, blue, orange)
	s := study(t, stage, designer, files...)
	wantText(t, s, "3 of 3 winning runs still win", "8 runs by 3 players, of whom 2 won", "attempts to win: median 3 (1 to 3)",
		"deaths: 3, most at [1, 1] (3)", "gave up: 1, most at [10, 1] (1)", "2 wins with character 1, character 2, plate",
		"1 win without character 1, plate (using character 2)")
	if s.TicksToWin.Most != 30+200+win.Ticks() || s.OtherVersion != 0 || s.Ways[0].Differs || !s.Failed() {
		t.Errorf("%+v, %+v", s, s.TicksToWin)
	}
	replayed, err := s.Ways[1].Wins[0].Replay(t.Context(), stage)
	if err != nil || replayed.RecordedGoalTick() != files[1].Runs[0].Ticks() {
		t.Errorf("the shortcut's replay is %+v, %v", replayed, err)
	}

	s = study(t, replaytest.Stage(t, leaky), designer, files...)
	wantText(t, s, "2 of 3 winning runs still win", "8 runs played on another version, replayed on this one")
	s = study(t, replaytest.Stage(t, leaky, "at: [28, 1]", "at: [9, 1]"), &timeline.Recording{}, files[2])
	wantText(t, s, "nobody won, and 1 failed run would win now",
		"the ways are not compared: the level has no replay that wins")
}

func TestAClaimedWinIsPlayedAgain(t *testing.T) {
	stage, designer := replaytest.Won(t)
	forged, noSpawn := replaytest.Run(t, "a.yaml", stage, blue), replaytest.Run(t, "a.yaml", stage, blue)
	forged.Ending, noSpawn.Takes[0].Character = runs.Won, 3
	s := study(t, stage, designer, &playtest.File{Runs: []runs.Run{forged, noSpawn}})
	if s.Won != 1 || s.StillWin != 0 || len(s.Ways) != 0 || len(s.Outcomes[1].Path) != 0 {
		t.Errorf("%+v", s)
	}
}

func TestACancelledStudyGivesNoFigures(t *testing.T) {
	stage, designer := replaytest.Won(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if s, err := playtest.Analyse(ctx, playtest.Subject{Stage: stage, Designer: designer}); s != nil || err == nil {
		t.Errorf("%+v, %v", s, err)
	}
}

func TestRunsFindTheirLevelsOnlyWhereThereIsNoDoubt(t *testing.T) {
	known := []string{"a", "caves/a", "caves/deep", "east/twin", "west/twin"}
	for name, want := range map[string]int{
		"a.yaml": 0, "caves/a.yml": 1, "deep.yaml": 2, "game/caves/deep.yaml": 2, "twin.yaml": -1, "sky/deep.yaml": -1,
	} {
		attempts, unknown := playtest.Match([]*playtest.File{{Runs: []runs.Run{{Level: name}}}}, known)
		got := slices.IndexFunc(attempts, func(of []playtest.Attempt) bool { return len(of) > 0 })
		if got != want || (want < 0) != (len(unknown) == 1) {
			t.Errorf("%s goes to %d, and %v are unknown", name, got, unknown)
		}
	}
	both := &playtest.File{Runs: []runs.Run{{Level: "a.yaml"}, {Level: "deleted/a.yaml"}}}
	if attempts, _ := playtest.Match([]*playtest.File{both}, known); len(attempts[0]) != 1 {
		t.Error("a level gets the runs of its namesake")
	}
}

func FuzzAnalyse(f *testing.F) {
	stage, designer := replaytest.Won(f)
	f.Add(runs.Format([]runs.Run{replaytest.Run(f, "a.yaml", stage, blue, orange)}))
	f.Add([]byte(runs.Header + `{"level":"a","checksum":"00000000","ending":"won","takes":[{"character":4}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		all, err := runs.Parse("a.runs", data)
		if err != nil || slices.ContainsFunc(all, func(r runs.Run) bool { return r.Ticks() > 10_000 }) {
			return
		}
		s := study(t, stage, designer, &playtest.File{Runs: all})
		for _, o := range s.Outcomes {
			if replayed, err := o.Replay(t.Context(), stage); err != nil || replayed.RecordedGoalTick() != o.GoalTick {
				t.Errorf("%v, but its replay is %+v, %v", &o, replayed, err)
			}
		}
	})
}

// BenchmarkOpen reads 1,000 runs of 30 s, each with an echo, and plays them on a small and a large level.
func BenchmarkOpen(b *testing.B) {
	for _, name := range []string{"01-first-echo", "12-curtain-call"} {
		b.Run(name, func(b *testing.B) { benchmarkOpen(b, "../../levels/shipped/"+name+".yaml") })
	}
}

func benchmarkOpen(b *testing.B, path string) {
	b.Helper()
	level, err := project.Loader{}.Load(path)
	if err != nil {
		b.Fatal(err)
	}
	stage, random := sim.Compile(level.Level), rand.New(rand.NewPCG(1, 2))
	all := make([]runs.Run, 1000)
	for i := range all {
		all[i] = runs.Run{Level: "a.yaml", Checksum: "00000000", Ending: runs.Left}
		for character := range 2 {
			var inputs timeline.Inputs
			for range 100 {
				inputs = inputs.Append(sim.Input{X: int8(random.IntN(3)-1) * sim.FullTilt, Jump: random.IntN(3) == 0}, 15)
			}
			all[i].Takes = append(all[i].Takes, timeline.Take{Character: character, Inputs: inputs})
		}
	}
	data := runs.Format(all)
	for b.Loop() {
		read, err := runs.Parse("a.runs", data)
		if err != nil {
			b.Fatal(err)
		}
		study(b, stage, &timeline.Recording{}, &playtest.File{Runs: read})
	}
}
