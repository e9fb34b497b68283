package trace

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"retake/levels"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/playback"
	rt "retake/timeline/replaytest"
)

// hop runs and bounces, with a sharp turn at each landing. It is pushed aside between two moments.
func hop(seconds, from, to float64) (x, y float64) {
	air := math.Mod(seconds, 0.67)
	x = 8 * seconds
	if seconds >= from && seconds <= to {
		x += 0.5
	}
	return x, 30 * air * (0.67 - air)
}

type logger struct {
	// rate is in samples a second. The first column counts ticks at that rate unless timed.
	rate             float64
	timed            bool
	first, every     int
	pushed, released float64
}

func (l logger) trace(t *testing.T, seconds float64) *Trace {
	text := map[bool]string{false: "tick,body,x,y\n", true: "time,body,x,y\n"}[l.timed]
	for tick := l.first; float64(tick) <= seconds*l.rate; tick += max(l.every, 1) {
		now, when := float64(tick)/l.rate, fmt.Sprint(tick)
		if l.timed {
			when = fmt.Sprintf("%.3f", now)
		}
		x, y := hop(now, l.pushed-1e-9, l.released-1e-6)
		text += fmt.Sprintf("%s,hero,%.4f,%.4f\n", when, x, y)
	}
	return parse(t, text, Options{Rate: l.rate})
}

func compare(tb testing.TB, recorded, replayed *Trace, ignore ...string) *Comparison {
	tb.Helper()
	settings := Settings{Tolerance: DefaultTolerance(recorded, replayed), Ignore: ignore}
	result, err := Compare(tb.Context(), recorded, replayed, settings)
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

func spans(t *testing.T, recorded, replayed *Trace) (found []string) {
	t.Helper()
	for _, f := range compare(t, recorded, replayed).Findings {
		found = append(found, fmt.Sprintf("%s %d-%d", f.Body, f.FirstTick, f.LastTick))
	}
	return found
}

func TestOtherClocks(t *testing.T) {
	reference := logger{rate: 50}.trace(t, 4)
	for name, l := range map[string]logger{
		"same": {rate: 50}, "sparse": {rate: 50, every: 2}, "late start": {rate: 50, first: 1},
		"60 Hz ticks": {rate: 60}, "30 Hz ticks": {rate: 30}, "60 Hz times": {rate: 60, timed: true}, "144 Hz times": {rate: 144, timed: true},
	} {
		if found := append(spans(t, reference, l.trace(t, 4)), spans(t, l.trace(t, 4), reference)...); found != nil {
			t.Errorf("%s: false desyncs %v", name, found)
		}
		l.pushed, l.released = 1, 2
		found := spans(t, reference, l.trace(t, 4))
		if len(found) != 1 || !slices.Contains([]string{"hero 50-98", "hero 50-99", "hero 50-100"}, found[0]) {
			t.Errorf("%s: got %v, want ticks 50 to 99", name, found)
		}
	}
}

func TestNothingInCommonIsAnError(t *testing.T) {
	even := logger{rate: 50, every: 2}.trace(t, 1)
	for want, other := range map[string][]*Trace{
		"no body in common": {parse(t, "tick,body,x,y\n0,villain,0,0\n", Options{})},
		"no tick in common": {logger{rate: 50, first: 1, every: 2}.trace(t, 1), logger{rate: 50, first: 100}.trace(t, 3)},
	} {
		for _, other := range other {
			if _, err := Compare(t.Context(), even, other, Settings{}); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	}
}

func TestARunThatIsCutShortIsNotInSync(t *testing.T) {
	short, long := logger{rate: 50}.trace(t, 1), logger{rate: 50}.trace(t, 2)
	if found := spans(t, long, short); !slices.Equal(found, []string{"hero 51-100"}) {
		t.Errorf("got %v", found)
	}
	if found := spans(t, short, long); found != nil {
		t.Errorf("playing on is marked: %v", found)
	}
}

func TestNoFalsePass(t *testing.T) {
	const plain = "frame,name,x,y\n0,a,0,0\n1,a,0,0\n"
	with := func(column, first, second string) [2]string {
		log := func(last string) string { return "frame,x,y," + column + "\n0,0,0," + first + "\n1,0,0," + last + "\n" }
		return [2]string{log(first), log(second)}
	}
	for want, logs := range map[string][2]string{
		"box is missing throughout":         {plain + "0,box,0,0\n", plain},
		"box is extra in frame 1":           {plain, plain + "1,box,0,0\n"},
		"b is missing in frame 1":           {plain + "2,a,0,0\n0,b,0,0\n1,b,0,0\n2,b,0,0\n", plain + "2,a,0,0\n0,b,0,0\n2,b,0,0\n"},
		"a is missing in frame 2":           {plain + "2,a,0,0\n3,a,0,0\n", plain + "3,a,0,0\n"},
		"`z` is 0.5, not 0":                 with("z", "0", "0.5"),
		"`z` is 4, not 3":                   {"frame,position\n0,(1, 2, 3)\n", "frame,x,y,pos_z\n0,1,2,4\n"},
		"`velocity.y` is 3, not 2":          with("velocity", "(1, 2)", "(1, 3)"),
		"is 18446744073709551614, not":      with("state", "18446744073709551615", "18446744073709551614"),
		"`rng` is 0.1235, not 0.1234":       with("rng", "0.1234", "0.1235"),
		"`hash` is 0e222, not 0e111":        with("hash", "0e111", "0e222"),
		"`anim` is run, not idle":           with("anim", "idle", "run"),
		"`on_wall` is true, not false":      with("on_wall", "False", "True"),
		"`target` is blank, not bat":        with("target", "bat", ""),
		"`angle` is NaN, not 0.5":           with("angle", "0.5", "nan"),
		"`timer` is 2, not 1":               with("timer", "1", "2"),
		"`hp` is 3, not 2":                  with("hp,hp", "1,2", "1,3"),
		"world's `seed` is 8, not 7":        {`{"frame":0,"seed":7,"a":{"x":0,"y":0}}`, `{"frame":0,"seed":8,"a":{"x":0,"y":0}}`},
		"`checksum` is b2, not a1":          {"frame,checksum\n0,a1\n", "frame,checksum\n0,b2\n"},
		"world's `score` is 8, not 7":       {"frame,name,x,y,score\n0,a,0,0,\n0,world,,,7\n", "frame,name,x,y,score\n0,a,0,0,\n0,world,,,8\n"},
		"(0, 1), not (0, 0), from frame -1": {"frame,x,y\n-1,0,0\n", "frame,x,y\n-1,0,1\n"},
	} {
		got := compare(t, parse(t, logs[0], Options{}), parse(t, logs[1], Options{}))
		if len(got.Findings) != 1 || !strings.Contains(got.Findings[0].Sentence(), want) {
			t.Errorf("got %q, want %s", got.Details(), want)
		}
	}
}

func TestWhatIsNotComparedIsNamed(t *testing.T) {
	got := compare(t,
		parse(t, "frame,name,x,y,time_ms,delta,vel,ammo\n0,hero,0,0,5,0.01,(1, 1),3\n", Options{}),
		parse(t, "frame,name,x,y,time_ms,delta,vx,vy,mana\n0,HERO,0.01,0,9,0.02,2,2,3\n", Options{}), "velocity", "typo")
	for _, want := range []string{
		`being clocks: "delta", "time_ms"`, `as asked: "vel", "vx", "vy"`, `only in t.csv: "ammo"`, `only in t.csv: "mana"`,
		`no column or body "typo"`, "hero is off by up to 0.01, from frame 0",
	} {
		if got.Failed() || !strings.Contains(strings.Join(got.Notes, "\n"), want) {
			t.Errorf("want %s in %q, and no %q", want, got.Notes, got.Details())
		}
	}
	same := parse(t, "frame,x,y\n0,0,0\n", Options{})
	if _, err := Compare(t.Context(), same, same, Settings{Ignore: []string{Position}}); err == nil {
		t.Error("nothing was compared, and that passed")
	}
}

func TestScalingHidesNoDrift(t *testing.T) {
	log := func(x string, scale float64) *Trace { return parse(t, "frame,x,y\n0,"+x+",0\n", Options{Scale: scale}) }
	for _, scale := range []float64{1, 32, 5000} {
		if !compare(t, log("500", scale), log("500.02", scale)).Failed() || compare(t, log("500", scale), log("500.01", scale)).Failed() {
			t.Errorf("scale %v moves the default tolerance", scale)
		}
		if got, err := Compare(t.Context(), log("500", scale), log("500.000001", scale), Settings{}); err != nil || !got.Failed() {
			t.Errorf("scale %v hides a drift from a tolerance of 0 (%v)", scale, err)
		}
	}
}

func TestVelocitiesAreScaledLikePositions(t *testing.T) {
	units := parse(t, "frame,x,y,vx,vy,hp\n0,1,-1,8,2,5\n", Options{})
	pixels := parse(t, "frame,x,y,vx,vy,hp\n0,32,32,256,-64,5\n", Options{Scale: 32, YDown: true})
	if got := compare(t, units, pixels); got.Failed() {
		t.Error(got.Details())
	}
}

func TestDatesCountFromTheFirstRow(t *testing.T) {
	log := func(start int64) *Trace {
		return parse(t, fmt.Sprintf("timestamp,x,y\n%d,0,0\n%d,1,0\n%d,2,0\n", start, start+17, start+33), Options{})
	}
	if got := compare(t, log(1_790_000_000_001), log(1_790_000_555_003)); got.Failed() || got.Ticks != 2 {
		t.Errorf("got %s: %q", got.Summary(), got.Details())
	}
}

func TestALogsOwnClockGivesItsRateAgainstAReplay(t *testing.T) {
	stage := rt.Stage(t, rt.Gate)
	text := "frame,time,x,y\n"
	for frame := range 61 {
		text += fmt.Sprintf("%d,%.3f,2,1\n", frame, float64(frame)/60)
	}
	got := compare(t, parse(t, text, Options{}), capture(t, stage, rt.Record(t, stage, "50 use")))
	if got.Failed() || got.Ticks != 50 {
		t.Errorf("got %s: %q", got.Summary(), got.Details())
	}
}

func capture(t *testing.T, stage *sim.Stage, recording *timeline.Recording) *Trace {
	captured, err := Capture(t.Context(), "t.csv", playback.New(playback.Inputs, stage, recording, 0), recording.Len())
	if err != nil {
		t.Fatal(err)
	}
	return captured
}

func TestTracesAgreeWithTheTimeline(t *testing.T) {
	for seed := range uint64(40) {
		stage, recording := rt.Random(simtest.Rand(seed), 150)
		level := *stage.Level
		level.Tuning[sim.RunSpeed] /= 2
		played := timeline.New(sim.Compile(&level), recording.Cast(), 0)
		played.Fill(recording.Len())
		recorded, replayed := capture(t, stage, recording), capture(t, played.Stage(), recording)
		result := compare(t, recorded, replayed)
		var got []timeline.Desync
		for _, f := range result.Findings {
			got = append(got, f.Desync)
		}
		want := slices.DeleteFunc(recording.Desyncs(played, UsualTolerance), func(d timeline.Desync) bool {
			return d.In != timeline.Position || recorded.bodies[d.Body] == nil || replayed.bodies[d.Body] == nil
		})
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d:\n got %v\nwant %v", seed, got, want)
		}
		tracks, err := recorded.Tracks(t.Context(), stage)
		for _, info := range stage.Bodies {
			if track, logged := tracks[info.ID]; err != nil || logged && !track.Equal(recording.TrackOf(info)) {
				t.Fatalf("seed %d: the track of %s differs (%v)", seed, info.ID, err)
			}
		}
	}
}

func TestShowingATraceWithNoLevel(t *testing.T) {
	sparse := parse(t, "tick,body,x,y\n0,Orange,0,0\n10,Orange,50,1\n0,box,1,1\n", Options{})
	level := Backdrop(sparse)
	if err := levels.Validate(level); err != nil || level.SpawnOf(1).ID != "Orange" || level.Size.X < 51*sim.Unit {
		t.Fatalf("got %+v, %v", level, err)
	}
	tracks, err := sparse.Tracks(t.Context(), sim.Compile(level))
	if err != nil {
		t.Fatal(err)
	}
	stage := sim.Compile(level)
	if got := playback.OfTracks(stage, tracks).Seek(5).Bodies[stage.Characters[1]].Box.Min; got.String() != "[25, 0.5]" {
		t.Errorf("halfway is %v", got)
	}
}

func TestAgainstAReplayALogMaySkipFramesButNotOneBody(t *testing.T) {
	stage := rt.Stage(t, rt.Gate)
	played := capture(t, stage, rt.Record(t, stage, "9 use"))
	log := func(lacks func(tick int, body string) bool) *Trace {
		text := "tick,body,x,y\n"
		for tick := range 10 {
			for body, x := range map[string]int{"blue": 2, "orange": 4} {
				if !lacks(tick, body) {
					text += fmt.Sprintf("%d,%s,%d,1\n", tick, body, x)
				}
			}
		}
		return parse(t, text, Options{})
	}
	for _, last := range []int{3, 4, 7} {
		sparse := compare(t, played, log(func(tick int, _ string) bool { return tick >= 3 && tick <= last }))
		if sparse.Failed() || !strings.Contains(strings.Join(sparse.Notes, ""), "is sparse") {
			t.Errorf("got %q and %q", sparse.Details(), sparse.Notes)
		}
		found := spans(t, played, log(func(tick int, body string) bool { return tick >= 3 && tick <= last && body == "blue" }))
		if !slices.Equal(found, []string{fmt.Sprint("blue 3-", last)}) {
			t.Errorf("got %v", found)
		}
	}
}

func TestABodyWithBlankPositionsIsSaidToBeUncompared(t *testing.T) {
	const start = "tick,body,x,y,hp\n0,a,1,1,5\n"
	notes := compare(t, parse(t, start+"0,b,2,2,5\n", Options{}), parse(t, start+"0,b,,,5\n", Options{})).Notes
	if !slices.Contains(notes, `positions not compared, being only in t.csv: "b"`) {
		t.Errorf("got %q", notes)
	}
}

func TestIgnoringTakesOnlyWhatIsNamed(t *testing.T) {
	const start = "tick,body,x,y,box\n0,b,1,1,0\n"
	a, b := parse(t, start+"0,c,1,1,0\n", Options{}), parse(t, start+"0,c,1,1,1\n", Options{})
	if found := compare(t, a, b, "b").Findings; len(found) != 1 {
		t.Errorf("ignoring the body b hides the column box: %v", found)
	}
	_, err := Compare(t.Context(), a, b, Settings{Ignore: []string{"b", "c"}})
	if err == nil || !strings.Contains(err.Error(), "no body is left") {
		t.Errorf("got %v", err)
	}
}
