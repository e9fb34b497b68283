package export_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline/export"
	rt "retake/timeline/replaytest"
)

// spelt lists every value of every entity, whether it is stated or not.
func spelt(level *sim.Level) (values []string) {
	for _, e := range level.Entities {
		for _, p := range e.Kind.Props {
			values = append(values, e.ID+" "+e.Kind.Name+" "+p.Name+" "+levels.FormatValue(p, e.Get(p)))
		}
	}
	return values
}

func TestLevelJSONReadsBackAsTheSameLevel(t *testing.T) {
	for seed := range uint64(30) {
		level := simtest.LevelWith(simtest.Rand(seed), simtest.Kinds()).Renamed("floor", `"<flöör>"`)
		var data bytes.Buffer
		if err := export.WriteJSON(&data, export.LevelOf(level)); err != nil {
			t.Fatal(err)
		}
		file, err := levels.Parse(textfile.Position{}, data.Bytes())
		if err != nil || !file.Level.PlaysLike(level) || !slices.Equal(spelt(file.Level), spelt(level)) {
			t.Fatalf("seed %d: %v in\n%s", seed, err, &data)
		}
	}
}

func TestLevelJSONHasNoKeyOfALaterFormat(t *testing.T) {
	later := &sim.Prop{Name: "later", Type: sim.FlagProp, Format: 2}
	kind := &sim.Kind{Name: "thing", Props: []*sim.Prop{sim.At, later}}
	for version, flag := range map[int]bool{1: false, 2: true} {
		e := sim.NewEntity("a", kind, sim.Vec{}).With(later, sim.Value{Flag: flag})
		out := export.LevelOf(&sim.Level{Entities: []*sim.Entity{e}})
		data, err := json.Marshal(out)
		if err != nil || out.Version != version || strings.Contains(string(data), "later") != flag {
			t.Errorf("got %s, %v", data, err)
		}
	}
}

func TestTakes(t *testing.T) {
	stage := rt.Stage(t, rt.Gate)
	recording := rt.Record(t, stage, "3\n2 x=-0.35 jump", "9 right")
	recording.Takes[1].Muted = true
	data, err := json.Marshal(export.ReplayOf(stage.Level, recording))
	want := `"takes":[{"character":1,"body":"blue","inputs":[{"ticks":3,"x":0,"y":0,"jump":false,"use":false},` +
		`{"ticks":2,"x":-0.35,"y":0,"jump":true,"use":false}]}]}`
	if err != nil || !strings.HasSuffix(string(data), want) {
		t.Errorf("got %s, %v", data, err)
	}
}
