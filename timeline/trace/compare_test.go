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

func spans(t *testing.T, recorded, replayed *Trace) (found []string) {
	t.Helper()
	result, err := Compare(t.Context(), recorded, replayed, DefaultTolerance)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range result.Findings {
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
			if _, err := Compare(t.Context(), even, other, 0); err == nil || !strings.Contains(err.Error(), want) {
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

func TestBodiesOnOneSideAreNoted(t *testing.T) {
	result, err := Compare(
		t.Context(),
		parse(
			t, "tick,body,x,y\n0,hero,0,0\n0,box,0,0\n",
			Options{},
		),
		parse(t, "tick,body,x,y\n0,HERO,0.01,0\n", Options{}), DefaultTolerance,
	)
	if err != nil || result.Failed() || len(result.Notes) != 1 || !strings.Contains(result.Notes[0], `"box"`) {
		t.Errorf("got %+v, %v", result, err)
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
		result, err := Compare(t.Context(), recorded, replayed, DefaultTolerance)
		if err != nil {
			t.Fatal(err)
		}
		var got []timeline.Desync
		for _, f := range result.Findings {
			got = append(got, f.Desync)
		}
		want := slices.DeleteFunc(recording.Desyncs(played, DefaultTolerance), func(d timeline.Desync) bool {
			return d.In != timeline.Position || recorded.bodies[d.Body] == nil || replayed.bodies[d.Body] == nil
		})
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d:\n got %v\nwant %v", seed, got, want)
		}
		tracks, err := recorded.Tracks(t.Context())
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
	tracks, err := sparse.Tracks(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	stage := sim.Compile(level)
	if got := playback.OfTracks(stage, tracks).Seek(5).Bodies[stage.Characters[1]].Box.Min; got.String() != "[25, 0.5]" {
		t.Errorf("halfway is %v", got)
	}
}
