//go:build linux && cgo

package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"retake/levels"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/game"
	"retake/timeline/replay"
)

// script is what a binding's driver is told, and what it must print. The game follows it in Go.
type script struct {
	orders strings.Builder
	want   []string
	game   *game.Game
}

func (s *script) order(words ...any) {
	for _, word := range words {
		fmt.Fprint(&s.orders, word, "\t")
	}
	s.orders.WriteString("\n")
}

func (s *script) expect(words ...any) {
	for i, word := range words {
		if exact, ok := word.(sim.Fixed); ok {
			words[i] = int(exact)
		}
	}
	s.want = append(s.want, strings.TrimSuffix(fmt.Sprintln(words...), "\n"))
}

func (s *script) step(in sim.Input) {
	s.order("step", in.X, in.Y, in.Jump, in.Use)
	check(s.game.Step(in))
}

func (s *script) switchTo(character int) {
	s.order("switch", character+1)
	check(s.game.SwitchTo(character))
}

// show covers every member of every struct.
func (s *script) show() {
	s.order("show")
	w, l := s.game.World(), s.game.Level()
	s.expect(l.Name, l.Hint, l.Size.X, l.Size.Y, w.Tick(), w.GoalTick(), s.game.Character()+1)
	for _, e := range s.game.Entities() {
		character := 0
		if e.Kind.Has(sim.Playable) {
			character = sim.CharacterOf(e.Entity) + 1
		}
		s.expect(e.ID, e.Kind.Name, e.Kind.Base().Name, e.At.X, e.At.Y, e.Size.X, e.Size.Y, character)
		if e.Switch != game.None {
			s.expect(w.Switches[e.Switch].On(), w.Tick() > 0 && int(w.Switches[e.Switch].Since) == w.Tick())
		}
		if e.Body != game.None {
			b := &w.Bodies[e.Body]
			s.expect(e.ID, b.Box.Min.X, b.Box.Min.Y, b.Box.Size().X, b.Box.Size().Y, b.Moved.X, b.Moved.Y,
				b.Speed.X*sim.TickRate, b.Speed.Y*sim.TickRate, b.Flags&publicFlags, b.Events, int(b.Pose), b.PoseSince,
				b.Is(sim.Grounded), b.Events&sim.Won != 0)
		}
	}
	for _, b := range w.Balls {
		if !b.Gone() {
			s.expect(b.At.X, b.At.Y, w.Stage.BallGroups[w.Stage.BallGroupOf(&b)].Radius, b.Number)
		}
	}
}

// play performs a replay's takes in turn. In the last, the hashes to get are those that the replay holds.
func (s *script) play(recorded *timeline.Recording) {
	last := recorded.Takes[len(recorded.Takes)-1]
	for _, take := range recorded.Takes[:len(recorded.Takes)-1] {
		s.switchTo(take.Character)
		for tick := range take.Inputs.Len() {
			s.step(take.Inputs.RunAt(tick).Input)
		}
	}
	s.switchTo(last.Character)
	for tick := 1; tick <= recorded.Len(); tick++ {
		s.step(last.Inputs.RunAt(tick - 1).Input)
		if tick%sim.TickRate == 0 || tick == recorded.Len() {
			s.order("snapshot")
			s.order("restart")
			s.order("restore")
			s.order("hash")
			s.expect(fmt.Sprintf("%016x", recorded.Hashes.At(tick)))
		}
		if tick%10 == 0 || tick == recorded.Win.Tick {
			s.show()
		}
	}
}

const oddments = `version: 2
name: Überall ✓
size: [12, 8]
terrain: "##########.#"
kinds:
  coin: {like: pickup, fields: {value: {type: whole, default: 7}}}
entities:
  - {id: blue, kind: spawn, at: [1, 1], character: 2}
  - {id: sign, kind: marker, at: [5, 1], text: 'Süß "12"'}
  - {id: c1, kind: coin, at: [3, 1]}
  - {id: nest, kind: emitter, at: [10, 4], count: 2}
  - {id: pit, kind: balls, at: [6, 3], size: [3, 3], count: 9}
`

// wantTheCampaignPlayed runs a driver in the kit. Its orders are in the file `orders`.
func wantTheCampaignPlayed(k kit, program string, args ...string) {
	var s script
	for _, shipped := range levels.Campaign() {
		path := "levels/" + shipped.Name + ".yaml"
		s.game = must(game.Load(k.path(path)))
		s.order("open", path)
		s.play(must(replay.Parse("", shipped.Replay)).Recording)
		s.order("save", shipped.Name+".replay")
		s.order("replay", "levels/"+shipped.Name+"-bytes.replay")
	}
	s.order("list", "levels/examples")
	var paths []any
	for _, shipped := range levels.Examples() {
		paths = append(paths, "levels/examples/"+shipped.Name+".yaml")
	}
	s.expect(paths...)

	k.write("ö.yaml", oddments)
	s.order("bytes", "ö.yaml")
	s.game = must(game.Parse("ö.yaml", []byte(oddments)))
	for tilt := range int8(sim.FullTilt) {
		s.step(sim.Input{X: tilt, Y: -tilt})
	}
	s.order("field", "sign", "text")
	s.expect(`Süß "12"`)
	s.order("field", "c1", "value")
	s.expect(7)
	s.order("field", "pit", "size")
	s.expect("[3, 3]")
	s.order("restore")
	s.expect("error", game.ErrOtherSnapshot)
	s.order("switch", 1)
	s.expect("error", "ö.yaml has no spawn for character 1")
	s.show()
	s.order("close")
	s.order("hash")
	s.expect("error", errHandle)

	k.write("orders", s.orders.String())
	got := strings.Split(k.run(program, args...), "\n")
	for i, want := range append(s.want, "") {
		if i >= len(got) || got[i] != want {
			k.Fatalf("line %d should be\n%q, but is\n%q", i+1, want, got[min(i, len(got)-1)])
		}
	}
	for _, shipped := range levels.Campaign() {
		k.wantWin(k.path(shipped.Name + ".replay"))
		k.wantWin(k.path("levels/" + shipped.Name + "-bytes.replay"))
	}
}

func TestCSharpPlaysTheCampaign(t *testing.T) {
	k := newKit(t)
	k.run("mcs", "-warnaserror", "Drive.cs", "Retake.cs")
	wantTheCampaignPlayed(k, "mono", "Drive.exe", "orders")
}

func TestLovePlaysTheCampaign(t *testing.T) {
	k := newKit(t)
	check(os.Rename(k.path("drive.lua"), k.path("main.lua")))
	k.write("conf.lua", `function love.conf(t)
  for module in pairs(t.modules) do t.modules[module] = module == "event" end
end`)
	wantTheCampaignPlayed(k, "love", ".", "orders")
}
