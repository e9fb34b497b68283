package publish

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"retake/assets/images/imagestest"
	"retake/levels"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline/replay"
	rt "retake/timeline/replaytest"
	"retake/timeline/runs"
	"retake/timeline/verify"
)

var builtPlayer = sync.OnceValues(func() ([]byte, error) {
	must(os.ReadFile("../../cmd/player/main.go")) // So that go test runs again when it changes.
	return Player(context.Background(), func() {})
})

func written(tb testing.TB, page *Page) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "page.html")
	script := must(builtPlayer())
	if err := textfile.Stream(path, func(out io.Writer) error { return page.write(out, script) }); err != nil {
		tb.Fatal(err)
	}
	return path
}

// markup would set window.ran, or fetch a file, if it were taken for anything but text.
const markup = `</script></title><!--<img src=missing.png onerror=window.ran=1>{{.}}`

// In gated, nothing depends on timing. Blue runs left into a saw, or right until a wall stops it on the plate.
// That opens the gate for orange, a floor above.
const gated = `version: 2
name: "Gated ` + markup + `"
hint: "Hint ` + markup + `"
size: [16, 9]
terrain: |
  ################
  ......#.........
  ......#.........
  ......#.........
  ################
entities:
  - {id: saw, kind: saw, at: [0, 1]}
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: plate, kind: button, at: [4, 1], size: [2, 0.25]}
  - {id: orange, kind: spawn, at: [2, 5], character: 2}
  - {id: gate, kind: pillar, at: [7, 5], size: [1, 4], move: [0, -4], when: [plate]}
  - {id: exit, kind: altar, at: [9, 5]}
`

const shared = `version: 1
tuning: {jump_height: 1}
kinds:
  saw: {like: spikes, size: [1, 1], sprite: saw.png}
  altar: {entities: [{id: orb, kind: goal, at: [0, 0]}]}
`

const open = `version: 1
size: [16, 9]
entities:
  - {id: floor, kind: platform, at: [0, 0], size: [16, 1]}
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: orb, kind: goal, at: [5, 1]}
`

// projectLevels writes a project with tuning, a kind and art of its own.
func projectLevels(t *testing.T) (list []Level) {
	folder, saw := t.TempDir(), image.NewRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(saw, saw.Rect, image.NewUniform(color.RGBA{1, 254, 3, 255}), image.Point{}, draw.Src)
	for name, text := range map[string]string{
		project.FileName: shared, "saw.png": imagestest.PNG(saw), "caves/gated.yaml": gated, "open.yaml": open,
	} {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	for _, path := range (*project.Project)(nil).LevelPaths(folder) {
		list = append(list, Level{path, true, must(project.Loader{}.Load(path)).Level})
	}
	return list
}

func TestAGameIsPlayedInChromiumAndItsRunsHoldNatively(t *testing.T) {
	b, list := newBrowser(t), projectLevels(t)
	page := written(t, must(Game(t.Context(), "Game "+markup, list)))
	b.open(page)
	b.see("Game " + markup)
	b.see("1. Gated " + markup)
	b.eval(`{ const start = AudioBufferSourceNode.prototype.start;
		AudioBufferSourceNode.prototype.start = function (when) {
			window.heard ||= this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
			start.call(this, when);
		} }`)

	b.click("#resume")
	b.see("Hint " + markup)
	b.see("Move to start")
	b.until("the project's art", func() bool { return b.pixels("1,254,3") > 1000 })
	b.holdUntil("ArrowLeft", "Press R for another take")
	b.tap("KeyR")
	b.waitFor(`document.getElementById("message").textContent === ""`)
	b.key("KeyD", true)
	b.waitFor(fmt.Sprintf("JSON.parse(retake.advance(0)).tick > (window.due ??= JSON.parse(retake.advance(0)).tick + %d)",
		sim.TickRate))
	b.key("KeyD", false)
	b.tap("Digit2")
	b.see("echo")
	b.holdUntil("ArrowRight", "2 / 2") // After a win, the next level comes by itself.

	b.eval(`window.pad = { axes: [0.6, 0], buttons: [] }; navigator.getGamepads = () => [null, pad]`)
	b.see("2 of 2 won")
	b.eval(`pad.axes[0] = 0`)
	if b.eval("window.heard") != true || b.eval("window.ran") != nil {
		t.Errorf("sound heard: %v; a level's text ran: %v", b.eval("window.heard"), b.eval("window.ran"))
	}

	b.touch("#levels button:last-child", 0.5)
	b.lift()
	b.see("Move to start")
	b.touch("#stick", 0.9)
	b.see("2 of 2 won")
	b.lift()

	b.eval(`pad.buttons[0] = { pressed: true }`) // A presses Play.
	b.see("Move to start")
	b.holdUntil("ArrowLeft", "for another take")
	b.open(page) // Closing the page loses neither progress nor the run that is under way.
	b.see("2 of 2 won")
	played := must(runs.Load(b.download("#save-runs", runs.Extension)))
	b.eval("window.confirm = () => true")
	b.click("#forget")
	b.open(page)
	b.see("0 of 2 won")
	b.see("0 runs kept")
	b.wantOffline(page)

	var got []string
	for _, run := range played {
		got = append(got, fmt.Sprint(run.Level, " ", run.Ending, " ", run.Died, " ", len(run.Takes)))
		level := list[slices.IndexFunc(list, func(l Level) bool { return strings.HasSuffix(l.Path, run.Level) })].Level
		world, cast := sim.Compile(level).NewWorld(), run.Recording().Cast()
		cast.Play(world, run.Ticks(), nil)
		native := runs.New(run.Level, world, run.Takes, runs.Left)
		if native.Checksum != run.Checksum || native.Died != run.Died || native.Ticks() != run.Ticks() ||
			(native.Ending == runs.Won) != (run.Ending == runs.Won) {
			t.Errorf("the page gave %+v, but it plays as %+v", run, native)
		}
	}
	want := []string{
		"caves/gated.yaml retaken true 1", "caves/gated.yaml switched false 1", "caves/gated.yaml won false 2",
		"open.yaml won false 1", "open.yaml won false 1", "caves/gated.yaml left true 1",
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the runs are %q, want %q", got, want)
	}
	if stick := played[3].Played().Inputs.RunAt(played[3].Ticks() - 1).Input; stick.X != 53 {
		t.Errorf("the stick gave %+v", stick)
	}
}

func TestAReplayIsScrubbedInChromium(t *testing.T) {
	b := newBrowser(t)
	_, recording := rt.Won(t)
	stage := rt.Stage(t, rt.Gate+rt.Wall)
	result := must(verify.Recording(t.Context(), stage, recording, verify.Options{}))
	result.File = "<b>gate.replay"
	page := written(t, must(Replay(t.Context(), Level{Path: "gate.yaml", Level: stage.Authored}, recording, result)))
	b.open(page)
	first := result.Findings[0]
	for _, text := range []string{result.File, result.Summary(), strings.ReplaceAll(first.Sentence(), "`", "")} {
		b.see(text)
	}
	showsTick := func(tick int) {
		b.waitFor(fmt.Sprintf(`document.getElementById("clock").textContent.endsWith("tick %d")`, tick))
	}
	showsTick(first.FirstTick)
	if b.pixels("255,77,121") < 50 {
		t.Error("no marker is drawn")
	}
	atDesync := b.eval(`document.getElementById("view").toDataURL()`)
	b.click("#scrub")
	showsTick((recording.Len() + 1) / 2)
	b.tap("End")
	b.tap("ArrowLeft")
	showsTick(recording.Len() - 1)
	if b.eval(`document.getElementById("view").toDataURL()`) == atDesync {
		t.Error("the picture does not follow the playhead")
	}
	b.tap("Space")
	showsTick(recording.Len())
	b.click("#findings button")
	showsTick(first.FirstTick)
	if b.eval(`document.getElementById("view").toDataURL()`) != atDesync {
		t.Error("the same tick looks different after scrubbing")
	}
	saved := must(replay.Load(b.download("#save-replay", replay.Extension))).Recording
	if again := must(verify.Recording(t.Context(), stage, saved, verify.Options{})); again.Summary() != result.Summary() {
		t.Errorf("the saved replay gives %s", again.Summary())
	}
	b.wantOffline(page)
}

func shipped(tb testing.TB, all []levels.Shipped) string {
	var list []Level
	for _, l := range all {
		list = append(list, Level{Path: l.Name + ".yaml", Level: rt.Stage(tb, string(l.Level)).Authored})
	}
	return written(tb, must(Game(tb.Context(), "Retake", list)))
}

func TestTheCampaignFitsIn4MB(t *testing.T) {
	if size := must(os.Stat(shipped(t, levels.Campaign()))).Size(); size > 4_000_000 {
		t.Errorf("the page has %d bytes", size)
	}
}

func TestABuildWithNoCheckoutSaysHowToGetThePlayer(t *testing.T) {
	for _, checkout := range []string{t.TempDir(), "../.."} {
		if _, err := buildPlayer(t.Context(), checkout, func() {}); !errors.Is(err, errNoPlayer) {
			t.Errorf("in %s: %v", checkout, err)
		}
	}
}
