package runs

import (
	"bytes"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
)

// sample has two takes whose input changes on every tick, as a gamepad's can.
func sample(ticks int) Run {
	var inputs timeline.Inputs
	for tick := range ticks {
		inputs = inputs.Append(sim.Input{X: int8(tick%201 - 100), Y: -100, Jump: tick%2 == 0, Use: tick%3 == 0}, 1)
	}
	return Run{
		Level: "caves/</script>\n.yaml", Checksum: "0123abcd", Rules: 2, Ending: Retaken, Died: true,
		Takes: []timeline.Take{{Character: 3, Inputs: inputs}, {Character: 0, Inputs: inputs}},
	}
}

func TestRunsSurviveSaveAndLoad(t *testing.T) {
	path, want := filepath.Join(t.TempDir(), "a.runs"), []Run{sample(300), sample(1)}
	if err := Save(path, want); err != nil {
		t.Fatal(err)
	}
	got, err := Load(path)
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("read %v, %v", got, err)
	}
}

func TestARunEndsAtItsWinOrKnowsOfItsDeath(t *testing.T) {
	for kind, want := range map[string]Ending{"goal": Won, "spikes, size: [1, 1]": Left} {
		file, err := levels.Parse(textfile.Position{File: "a.yaml"}, []byte(`{version: 1, size: [20, 10], entities: [
			{id: floor, kind: platform, at: [0, 0], size: [20, 1]}, {id: blue, kind: spawn, character: 1, at: [1, 1]},
			{id: end, kind: `+kind+`, at: [5, 1]}]}`))
		if err != nil {
			t.Fatal(err)
		}
		world, inputs := sim.Compile(file.Level).NewWorld(), timeline.Inputs{}.Append(sim.Input{X: sim.FullTilt}, 100)
		(&timeline.Cast{inputs}).Play(world, 100, nil)
		run, ticks := New("a.yaml", world, []timeline.Take{{Inputs: inputs}}, Left), 100
		if want == Won {
			ticks = world.GoalTick()
		}
		if run.Ending != want || run.Died != (want == Left) || run.Ticks() != ticks || run.validate() != nil {
			t.Errorf("into the %s: %+v", kind, run)
		}
	}
}

func TestBadFilesAreRefusedWithTheirLine(t *testing.T) {
	const take = `{"character":1,"inputs":"BWQAAA=="}`
	const good = `{"level":"a.yaml","checksum":"0123abcd","rules":2,"ending":"won","takes":[` + take + "]}\n"
	with := func(old, changed string) string { return Header + good + strings.Replace(good, old, changed, 1) }
	day := sample(0)
	day.Takes[1].Inputs = timeline.Inputs{{End: timeline.MaxTicks}}
	for want, text := range map[string]string{
		":1:1: not a runs file":         "version: 1\n",
		":1:1: runs format 2":           `{"retake_runs":2}`,
		":3:1: the run is damaged":      with("]}", ""),
		":3:1: level is":                with("a.yaml", ""),
		":3:1: checksum is":             with("0123", "01<3"),
		":3:1: ending is":               with("won", "lost"),
		":3:1: the run has no takes":    with(take, ""),
		":3:1: character is":            with(`r":1`, `r":5`),
		":3:1: character 1 has two":     with(take, strings.Repeat(take+",", 9)+take),
		":3:1: the echo of character 1": with(take, take+`,{"character":2}`),
		":3:1: the inputs are cut":      with("BWQAAA==", "BWQA"),
		":3:1: an input is":             with("BWQAAA==", "BX8AAA=="),
		":3:1: a take is longer":        with("BWQAAA==", "/////38AAAA="),
		":6:1: past the limit":          Header + strings.Repeat(string(day.Line()), 5),
	} {
		if _, err := Parse("a.runs", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), "a.runs"+want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(Format([]Run{sample(3), sample(0)}))
	f.Fuzz(func(t *testing.T, data []byte) {
		read, err := Parse("a.runs", data)
		if err != nil {
			return
		}
		written := Format(read)
		again, err := Parse("a.runs", written)
		if err != nil || !bytes.Equal(Format(again), written) {
			t.Fatalf("what was read does not survive saving: %v", err)
		}
	})
}

// BenchmarkParse reads 1,000 runs of 30 s at their largest.
func BenchmarkParse(b *testing.B) {
	run := sample(30 * sim.TickRate)
	data := append([]byte(Header), bytes.Repeat(run.Line(), 1000)...)
	for b.Loop() {
		if _, err := Parse("a.runs", data); err != nil {
			b.Fatal(err)
		}
	}
}
