package game_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"retake/levels"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/game"
	"retake/timeline/replay"
	"retake/timeline/replaytest"
	"retake/timeline/verify"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

var right = sim.Input{X: sim.FullTilt}

func gate() *game.Game { return must(game.Parse("gate.yaml", []byte(replaytest.Gate))) }

func hold(g *game.Game, ticks int, in sim.Input) {
	for range ticks {
		check(g.Step(in))
	}
}

func Example() {
	g, err := game.Load("../../levels/shipped/01-first-echo.yaml")
	if err != nil {
		panic(err)
	}
	for range 48 { // Blue runs onto the button.
		_ = g.Step(sim.Input{X: sim.FullTilt})
	}
	_ = g.SwitchTo(1) // Blue's echo does so again, while orange runs for the orb.
	for !g.Won() {
		_ = g.Step(sim.Input{X: sim.FullTilt})
	}
	fmt.Println("won at tick", g.World().Tick())
	// Output: won at tick 148
}

// wantNoDesync opens a replay as the editor does.
func wantNoDesync(t *testing.T, stage *sim.Stage, data []byte) *timeline.Recording {
	t.Helper()
	recording := must(replay.Parse("run.replay", data)).Recording
	if desyncs := recording.Desyncs(must(verify.Play(t.Context(), stage, recording, 0)), 0); len(desyncs) > 0 {
		t.Fatalf("desyncs: %+v", desyncs)
	}
	return recording
}

func TestTheCampaignPlaysToItsRecordedHashes(t *testing.T) {
	project := must(game.LoadProject("../../levels/shipped"))
	for i, shipped := range levels.Campaign() {
		g, recorded := must(project.Start(project.Levels[i])), must(replay.Parse("", shipped.Replay)).Recording
		for n, take := range recorded.Takes {
			check(g.SwitchTo(take.Character))
			ticks := take.Inputs.Len()
			if n == len(recorded.Takes)-1 {
				ticks = recorded.Len()
			}
			for tick := range ticks {
				check(g.Step(take.Inputs.RunAt(tick).Input))
			}
		}
		if g.World().Hash() != recorded.Hashes.At(recorded.Len()) || g.World().GoalTick() != recorded.Win.Tick {
			t.Errorf("%s plays otherwise", shipped.Name)
		}
		if saved := wantNoDesync(t, g.World().Stage, must(g.Replay())); !saved.Won() {
			t.Errorf("%s: the replay does not win", shipped.Name)
		}
	}
}

func TestAnUntouchedTakeReplacesNothingUnlessItWins(t *testing.T) {
	g := gate()
	hold(g, 48, right)
	check(g.SwitchTo(0))
	hold(g, 60, sim.Input{})
	check(g.SwitchTo(1))
	hold(g, 200, right)
	if !g.Won() {
		t.Fatal("blue lost its take")
	}

	g = must(game.Parse("near.yaml", []byte(strings.Replace(replaytest.Gate, "[28, 1]", "[2, 1]", 1))))
	hold(g, 5, right)
	check(g.SwitchTo(0))
	hold(g, 3, sim.Input{})
	if takes := g.Takes(); len(takes) != 1 || takes[0].Inputs.Len() != 3 {
		t.Errorf("the win is lost: %+v", takes)
	}
	g.Restart()
	if len(g.Takes()) != 0 || g.World().Tick() != 0 {
		t.Error("a restart kept something")
	}
}

// A take that changes what an earlier one did is a paradox to the designer, but only play to a player.
func TestAnyMixOfCallsEqualsAStraightRun(t *testing.T) {
	for seed := range uint64(30) {
		r := rand.New(rand.NewPCG(seed, 0))
		shipped := levels.Campaign()[r.IntN(len(levels.Campaign()))]
		g := must(game.Parse(shipped.Name, shipped.Level))
		wantNoDesync(t, g.World().Stage, must(g.Replay()))
		snapshots := [][]byte{g.Snapshot()}
		for range 40 {
			switch r.IntN(8) {
			case 0:
				check(g.SwitchTo(g.Characters()[r.IntN(len(g.Characters()))]))
			case 1:
				snapshots = append(snapshots, g.Snapshot())
			case 2:
				snapshot := snapshots[r.IntN(len(snapshots))]
				check(g.Restore(snapshot))
				if !bytes.Equal(g.Snapshot(), snapshot) {
					t.Fatalf("seed %d: a restore lost something", seed)
				}
			default:
				hold(g, r.IntN(40), sim.Input{X: int8(r.Uint32()), Y: int8(r.Uint32()), Jump: r.IntN(2) == 0, Use: r.IntN(4) == 0})
			}
		}
		hold(g, 1, right)
		data, takes := must(g.Replay()), g.Takes()
		cast, straight := wantNoDesync(t, g.World().Stage, data).Cast(), g.World().Stage.NewWorld()
		cast.Play(straight, g.World().Tick(), nil)
		if straight.Hash() != g.World().Hash() {
			t.Fatalf("seed %d: the replay is not what was played", seed)
		}
		hold(g, 1, right)
		if takes[len(takes)-1].Inputs.Len() != straight.Tick() {
			t.Fatalf("seed %d: a take changed after it was handed out", seed)
		}
	}
}

func TestAWrongSnapshotIsRefusedAndChangesNothing(t *testing.T) {
	g := gate()
	hold(g, 20, right)
	good := g.Snapshot()
	other := must(game.Parse("gate.yaml", []byte(replaytest.Gate+replaytest.Wall))) // Its state has the same size.
	if err := other.Restore(good); !errors.Is(err, game.ErrOtherSnapshot) {
		t.Errorf("another level: %v", err)
	}
	for i := range len(good) - crc32.Size {
		flipped := slices.Clone(good)
		flipped[i] ^= 4
		resealed := binary.LittleEndian.AppendUint32(slices.Clone(good[:i]), crc32.ChecksumIEEE(good[:i]))
		for _, bad := range [][]byte{good[:i], flipped, resealed} {
			if err := g.Restore(bad); !errors.Is(err, game.ErrDamagedSnapshot) {
				t.Fatalf("damage at %d: %v", i, err)
			}
		}
	}
	fresh := gate()
	check(fresh.Restore(good))
	if !bytes.Equal(g.Snapshot(), good) || fresh.World().Hash() != g.World().Hash() {
		t.Error("the state differs")
	}
}

func TestEntitiesLeadToBodiesSwitchesAndFields(t *testing.T) {
	g := must(game.Parse("all.yaml", []byte(`version: 2
size: [12, 8]
terrain: "############"
entities:
  - {id: blue, kind: spawn, at: [1, 1], character: 1}
  - {id: coin, kind: pickup, at: [3, 1]}
  - {id: sign, kind: marker, at: [5, 1], text: 'Say "12"'}
  - {id: nest, kind: emitter, at: [10, 4], count: 2}
`)))
	bodies := 0
	for _, e := range g.Entities() {
		if e.Body != game.None {
			bodies++
		}
	}
	if len(g.Entities()) != 7 || bodies != len(g.World().Bodies) || g.Entities()[4].Size.X != 12*sim.Unit {
		t.Errorf("the entities are %+v", g.Entities())
	}
	hold(g, 20, right)
	if !g.World().Switches[must(g.Find("coin")).Switch].On() {
		t.Error("the coin is not taken")
	}
	for want, name := range map[string][2]string{
		`Say "12"`: {"sign", "text"}, "2": {"nest", "count"}, "[1, 1]": {"coin", "size"},
	} {
		if got := must(must(g.Find(name[0])).Field(name[1])).String(); got != want {
			t.Errorf("%v is %s, want %s", name, got, want)
		}
	}
}

func TestMistakesAreExplained(t *testing.T) {
	g, folder := gate(), t.TempDir()
	second := func(_ any, err error) error { return err }
	for want, err := range map[string]error{
		"no spawn for character 3":       g.SwitchTo(2),
		"no spawn for character 0":       g.SwitchTo(-1),
		`no entity "door"`:               second(g.Find("door")),
		`"speed"`:                        second(must(g.Find("gate")).Field("sped")),
		"ends in .replay":                g.SaveReplay(filepath.Join(folder, "gate.yaml")),
		"a.yaml:2:":                      second(game.Parse("a.yaml", []byte("version: 1\nsize: big\n"))),
		"a.yaml has no spawn":            second(game.Parse("a.yaml", []byte("version: 1\nsize: [9, 9]\n"))),
		folder + ": no level in this fo": second(game.LoadProject(folder)),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	g.World().SetClock(timeline.MaxTicks, sim.NoTick)
	if err := g.Step(right); !errors.Is(err, game.ErrTooLong) {
		t.Errorf("past the limit: %v", err)
	}
}

func TestASavedReplayFindsItsLevel(t *testing.T) {
	folder, text := t.TempDir(), []byte(replaytest.Gate)
	check(os.WriteFile(filepath.Join(folder, "gate.yaml"), text, 0o644))
	embedded := must(game.LoadProjectFS(fstest.MapFS{"gate.yaml": {Data: text}, "notes.txt": {}}))
	for into, project := range map[string]*game.Project{t.TempDir(): must(game.LoadProject(folder)), folder: embedded} {
		g, path := must(project.Start(project.Levels[0])), filepath.Join(into, "run.replay")
		hold(g, 9, right)
		check(g.SaveReplay(path))
		if found := must(must(replay.Load(path)).FindLevel()); !bytes.Equal(must(os.ReadFile(found)), text) {
			t.Errorf("it plays on %s", found)
		}
	}
}

func TestItBuildsForTheBrowser(t *testing.T) {
	build := exec.Command("go", "build", ".")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
