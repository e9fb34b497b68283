package report

import (
	"regexp"
	"strings"
	"testing"

	"retake/sim"
	"retake/timeline"
	rt "retake/timeline/replaytest"
)

func pageOf(t *testing.T, stage *sim.Stage, recording *timeline.Recording) string {
	t.Helper()
	html, _, err := HTML(t.Context(), Subject{Path: "/home/private/run.replay", Stage: stage, Recording: recording})
	if err != nil {
		t.Fatal(err)
	}
	return string(html)
}

func TestPageIsSelfContainedAndKeepsTextAsText(t *testing.T) {
	_, recording := rt.Won(t)
	html := pageOf(t, rt.Stage(t, rt.Gate+rt.Wall, "id: wall", `id: "<script>"`, "name: Gate", "name: <script>"),
		recording)
	for _, want := range []string{"orange left its path at 00:02.14: <code>&lt;script&gt;</code> was added", "goal lost", "Drift of orange"} {
		if !strings.Contains(html, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	if strings.Contains(html, "<script") || strings.Contains(html, "private") || strings.Contains(html, "ZgotmplZ") {
		t.Error("the page has a script, the replay's folder, or a value that was filtered out")
	}
	links := regexp.MustCompile(`src=|href=|url\(`).FindAllString(html, -1)
	if len(links) != 3 || strings.Count(html, `src="data:image/png`) != 3 {
		t.Errorf("want three embedded pictures and no other link, got %v", links)
	}
}

func TestOtherOutcomes(t *testing.T) {
	stage, recording := rt.Won(t)
	if html := pageOf(t, stage, recording); !strings.Contains(html, "in sync") || strings.Contains(html, "<article>") {
		t.Error("a clean replay is not shown as one")
	}
	html := pageOf(t, rt.Stage(t, rt.Gate+"  - {id: trap, kind: spikes, at: [15, 1], size: [1, 0.5]}\n"), recording)
	if !strings.Contains(html, "orange is alive on one side only") {
		t.Error("a death is not shown")
	}
	recording.Hashes[1]++
	if html := pageOf(t, stage, recording); !strings.Contains(html, "unexplained") {
		t.Error("a hash mismatch is not shown")
	}
}

func TestOneTickInAnHourShowsInThePlot(t *testing.T) {
	const samples = 180_001
	var still, blip timeline.TrackWriter
	for tick := range samples {
		still.Append(sim.Vec{})
		if tick == 90_001 {
			blip.Append(sim.Vec{X: sim.Unit})
		} else {
			blip.Append(sim.Vec{})
		}
	}
	p := newPlot(sim.BodyInfo{Entity: sim.NewEntity("box", sim.Crate, sim.Vec{})}, still.Track, blip.Track, samples)
	if p.Peak != sim.Unit || !strings.Contains(p.Curve, "H500V0.0H501V100.0") {
		t.Errorf("got %+v", p)
	}
}
