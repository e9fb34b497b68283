package verify_test

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"strings"
	"testing"

	"retake/levels"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/cause"
	rt "retake/timeline/replaytest"
	"retake/timeline/verify"
)

func resultOn(tb testing.TB, stage *sim.Stage, recording *timeline.Recording) *verify.Result {
	tb.Helper()
	result, err := verify.Recording(tb.Context(), stage, recording, verify.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

func TestLostGoalAloneIsAFinding(t *testing.T) {
	_, recording := rt.Won(t)
	result := resultOn(t, rt.Stage(t, rt.Gate, "[28, 1]", "[28, 9]"), recording)
	const want = "no desync, 200 ticks, goal lost (recorded at tick 188)\n" +
		"orange no longer reaches the goal at 00:03.76: `orb` was moved (level, tick 188)"
	if got := told(result); !result.Failed() || got != want {
		t.Errorf("got %s", got)
	}
	if result := resultOn(t, rt.Stage(t, rt.Gate, "[28, 1]", "[27, 1]"), recording); result.Failed() {
		t.Errorf("an earlier goal fails: %s", result.Summary())
	}
}

func TestHashesThatDifferAreUnexplained(t *testing.T) {
	_, recording := rt.Won(t)
	recording.Hashes[2]++
	findings := resultOn(t, rt.Stage(t, rt.Gate, "name: Gate", "name: Renamed"), recording).Findings
	if len(findings) != 1 || findings[0].Cause != cause.Unexplained || findings[0].FirstTick != 100 ||
		findings[0].LastTick != 100 {
		t.Errorf("got %+v", findings)
	}
	withSpare := rt.Stage(t, rt.Gate+"  - {id: spare, kind: crate, at: [0, 1]}\n")
	if result := resultOn(t, withSpare, recording); result.Failed() {
		t.Errorf("a harmless edit is marked: %v", result.Details())
	}
}

func TestDivergenceIsNamedInEveryForm(t *testing.T) {
	field := sim.Field{Owner: "blue", Name: "Speed.X", IsFixed: true}
	other := field
	other.Value = int32(sim.Unit / 2)
	result := &verify.Result{
		GoalTick: sim.NoTick, RecordedGoalTick: sim.NoTick,
		Divergence: &timeline.Divergence{Tick: 7, Straight: field, Rewound: other},
	}
	if !result.Failed() ||
		!strings.Contains(result.Details()[0], "Speed.X of blue is 0 straight on and 0.5 after a rewind") {
		t.Errorf("got %v", result.Details())
	}
	data, err := json.Marshal(verify.NewTriage([]*verify.Result{result}).Document())
	if want := `"synctest":{"tick":7,"owner":"blue","field":"Speed.X","straight":0,"rewound":0.5}`; err != nil ||
		!strings.Contains(string(data), want) {
		t.Errorf("got %s, %v", data, err)
	}
}

func TestJUnitKeepsTextAsText(t *testing.T) {
	stage, recording := rt.Won(t)
	failed := resultOn(t, rt.Stage(t, rt.Gate+rt.Wall, "id: wall", `id: "<w&]]>"`), recording)
	results := []*verify.Result{resultOn(t, stage, recording), failed, {File: "a\x01", Err: errors.New("<bad>")}}
	data, err := verify.NewTriage(results).JUnit()
	if err != nil {
		t.Fatal(err)
	}
	var read struct {
		Tests    int    `xml:"tests,attr"`
		Failures int    `xml:"failures,attr"`
		Errors   int    `xml:"errors,attr"`
		Failure  string `xml:"testsuite>testcase>failure"`
	}
	err = xml.Unmarshal(data, &read)
	if err != nil || read.Tests != 3 || read.Failures != 1 || read.Errors != 1 || !strings.Contains(read.Failure, "<w&]]>") {
		t.Errorf("%+v, %v from\n%s", read, err, data)
	}
}

func BenchmarkPuzzleHour(b *testing.B) {
	file, err := new(levels.Options).Load("../testdata/puzzle.yaml")
	if err != nil {
		b.Fatal(err)
	}
	stage := sim.Compile(file.Level)
	recording := rt.Together(stage, simtest.Wander(simtest.Rand(1), 3600*sim.TickRate))
	b.Run("simulate", func(b *testing.B) {
		for cast := recording.Cast(); b.Loop(); {
			cast.Play(stage.NewWorld(), recording.Len(), nil)
		}
	})
	b.Run("verify", func(b *testing.B) {
		for b.Loop() {
			resultOn(b, stage, recording)
		}
	})
}
