package editor_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"retake/editor/editortest"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/game"
)

func TestTheRuntimeSwitchesCharacterAsPlayModeDoes(t *testing.T) {
	s, r := playing(t), rand.New(rand.NewPCG(1, 2))
	g, err := game.Parse("gate", []byte(editortest.Gate))
	must(t, err)
	for take := range 40 {
		character, ticks := r.IntN(2), r.IntN(30)
		s.Keys(strconv.Itoa(character + 1))
		must(t, g.SwitchTo(character))
		var in sim.Input
		var held []timeline.Control
		if c := timeline.Control(r.IntN(10)); c < timeline.ControlCount && ticks > 0 {
			in, held = c.Set(in, sim.FullTilt), append(held, c)
		}
		s.Hold(ticks, held...)
		for range ticks {
			must(t, g.Step(in))
		}
		if played := s.Tab.World(); played.Hash() != g.World().Hash() {
			t.Fatalf("take %d: the editor at tick %d differs from the runtime at %d", take, played.Tick(), g.World().Tick())
		}
	}
}
