package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"retake/sim"
)

const (
	westBank = "{id: west, kind: platform, at: [0, 1], size: [10, 1]}"
	eastBank = "{id: east, kind: platform, at: [11, 1], size: [29, 1]}"
	onBank   = "{id: blue, kind: spawn, at: [2, 2], character: 1}"
	boxAtSix = "{id: box, kind: crate, at: [6, 2]}"
)

func ram(height int, speed float64) string {
	return fmt.Sprintf("{id: ram, kind: pillar, at: [1, 2], size: [1, %d], move: [19, 0], speed: %v, %s}",
		height, speed, always)
}

func TestACrateDropsWhateverMovesItAndWhateverTheHoleIsMadeOf(t *testing.T) {
	const parked = "kind: pillar, move: [0, 1]"
	holes := map[string][]string{
		"terrain": {floor, westBank, eastBank},
		"one-ways": {
			floor, "{id: west, kind: platform, at: [0, 1.9], size: [10, 0.1], one_way: true}", eastBank,
		},
		"crates": {
			floor, "{id: west, kind: crate, at: [0, 1], size: [10, 1]}",
			"{id: east, kind: crate, at: [11, 1], size: [29, 1]}",
		},
		"solids": {
			"{id: bed, at: [0, 0], size: [40, 1], " + parked + "}",
			"{id: west, at: [0, 1], size: [10, 1], " + parked + "}",
			"{id: east, at: [11, 1], size: [29, 1], " + parked + "}",
		},
		"a half-filled trench": {
			floor, "{id: west, kind: platform, at: [0, 1], size: [9, 1]}",
			"{id: first, kind: crate, at: [9, 1]}", eastBank,
		},
	}
	for hole, banks := range holes {
		for _, speed := range []float64{3.7, 8, 12, 170} {
			for pusher, entities := range map[string][]string{
				"a character":    {onBank},
				"two characters": {onBank, "{id: orange, kind: spawn, at: [2, 2], character: 2}"},
				"a pillar":       {ram(1, speed)},
				"a row": {ram(1, speed), "{id: second, kind: crate, at: [4.3, 2]}",
					"{id: third, kind: crate, at: [3, 2]}"},
				"a slanting mover": {fmt.Sprintf(
					"{id: ram, kind: mover, at: [1, 2], size: [1, 1], path: [[19, 0.5]], speed: %v}", speed)},
			} {
				t.Run(fmt.Sprint(hole, "/", pusher, "/", speed), func(t *testing.T) {
					s := tunedScene(t, fmt.Sprintf("{run_speed: %v}", speed),
						slices.Concat(banks, entities, []string{boxAtSix})...)
					s.play("200 right", "200 right")
					s.wantAt("box", "[10, 1]")
				})
			}
		}
	}
}

func TestASkiddingCrateDrops(t *testing.T) {
	for _, entities := range [][]string{
		{boxAtSix},
		{boxAtSix, "{id: thrown, kind: crate, at: [5, 2]}"},
	} {
		for _, speed := range []sim.Fixed{430 * sim.Milli, 2 * sim.Unit} {
			s := newScene(t, append(entities, floor, westBank, eastBank)...)
			s.Bodies[0].Speed.X = speed // The westmost crate, as after a blast.
			s.play("100")
			s.wantAt("box", "[10, 1]")
		}
	}
}

func TestARowFillsATrenchAndThePillarGoesOn(t *testing.T) {
	s := newScene(t, floor, westBank, "{id: east, kind: platform, at: [12, 1], size: [28, 1]}", ram(1, 8), boxAtSix,
		"{id: second, kind: crate, at: [5, 2]}", "{id: third, kind: crate, at: [4, 2]}")
	s.play("400")
	s.wantAt("box", "[11, 1]")
	s.wantAt("second", "[10, 1]")
	s.wantAt("third", "[21, 2]")
	s.wantAt("ram", "[20, 2]")
}

func TestACarriedCrateDropsWithItsCarrierAndThenIntoTheNextHole(t *testing.T) {
	s := newScene(t, floor, westBank, "{id: isle, kind: platform, at: [11, 1], size: [3, 1]}",
		"{id: east, kind: platform, at: [15, 1], size: [25, 1]}", ram(1, 12), boxAtSix, "{id: top, kind: crate, at: [6, 3]}")
	s.play("200")
	s.wantAt("box", "[10, 1]")
	s.wantAt("top", "[14, 1]")
}

func TestACrateCrossesWhatItDoesNotFitAtFullSpeed(t *testing.T) {
	s := newScene(t, floor, westBank, "{id: east, kind: platform, at: [10.999, 1], size: [29, 1]}", ram(2, 100), boxAtSix,
		"{id: top, kind: crate, at: [6, 3]}",
		"{id: shelf, kind: platform, at: [14, 2.9], size: [1, 0.1], one_way: true}")
	s.eachTick = func() { s.want("no stall", !s.body("ram").Is(sim.Stalled)) }
	s.play("10")
	s.wantAt("box", "[21, 2]")
	s.wantAt("top", "[21, 3]")
}
