package trace

import (
	"fmt"
	"testing"

	"retake/sim"
	rt "retake/timeline/replaytest"
)

func load(t *testing.T, name string) *Trace {
	loaded, err := Load(t.Context(), "testdata/"+name, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestProposals(t *testing.T) {
	gate, rows := rt.Stage(t, rt.Gate), "tick,body,x,y\n0,blue,2,1\n0,orange,4,1\n0,gate,22,1\n"
	native, shifted := parse(t, rows, Options{}), parse(t, "tick,body,x,y\n0,blue,3,1\n0,orange,5,1\n0,gate,23,1\n", Options{})
	godot := Options{Rate: 60, Scale: 32, YDown: true, Origin: sim.Vec{Y: 12 * sim.Unit}, Centres: true}
	roomed := Options{Rate: 60, Scale: 32, YDown: true, Origin: sim.Vec{Y: 17 * sim.Unit}}
	aligned := roomed
	aligned.Align = true
	for name, c := range map[string]struct{ got, want []Options }{
		"on its level":            {Propose(gate, load(t, "logs/vectors.csv")), []Options{godot}},
		"with no level":           {Propose(nil, load(t, "logs/run.csv"), load(t, "logs/nan.csv")), []Options{roomed, roomed}},
		"counting from elsewhere": {Propose(nil, load(t, "logs/from-1042.csv"), load(t, "logs/from-1057.csv")), []Options{aligned, aligned}},
		"in units":                {Propose(gate, native, native), []Options{{}, {}}},
		"from two engines":        {Propose(gate, native, load(t, "logs/vectors.csv")), []Options{{}, godot}},
		"an offset stays a fault": {Propose(gate, native, shifted), []Options{{}, {}}},
	} {
		if fmt.Sprint(c.got) != fmt.Sprint(c.want) {
			t.Errorf("%s: got %+v, want %+v", name, c.got, c.want)
		}
	}
}
