package export_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim/simtest"
	"retake/timeline/export"
	rt "retake/timeline/replaytest"
)

func TestLevelJSONReadsBackAsTheSameLevel(t *testing.T) {
	for seed := range uint64(30) {
		level := simtest.Level(simtest.Rand(seed)).Renamed("floor", `"<flöör>"`)
		var data bytes.Buffer
		if err := export.WriteJSON(&data, export.LevelOf(level)); err != nil {
			t.Fatal(err)
		}
		if file, err := levels.Parse(textfile.Position{}, data.Bytes()); err != nil || !file.Level.Equal(level) {
			t.Fatalf("seed %d: %v in\n%s", seed, err, &data)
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
