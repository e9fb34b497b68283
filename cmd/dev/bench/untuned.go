package main

import (
	"fmt"
	"math"
	"time"

	"retake/sim"
	"retake/sim/simtest"
)

// untuned holds levels that grow with their scale.
var untuned = []struct {
	name string
	draw func(scale int) *sketch
}{
	{"Characters and 20 crates, all airborne on springs", func(scale int) *sketch {
		s := newSketch(100*scale, 40, "")
		s.addCharacters(20, 1)
		for x := range 100 * scale {
			s.add("spring, at: [%d, 1], height: %d", x, 8+x%7)
		}
		for i := range 20 * scale {
			s.add("crate, at: [%d, 6]", 5*i+3)
		}
		return s
	}},
	{"4 stacks of 50 crates, riding lifts", func(scale int) *sketch {
		s := newSketch(40*scale, 70, "")
		s.addCharacters(10, 1)
		for stack := range 4 * scale {
			s.add("mover, at: [%d, 3], size: [2, 1], path: [[0, 4], [3, 4]]", 10*stack+4)
			for y := range 50 {
				s.add("crate, at: [%d, %d]", 10*stack+4, 4+y)
			}
		}
		return s
	}},
	{"One stack of 50 crates, riding a lift", func(scale int) *sketch { return heapOnLift(1, 50*scale) }},
	{"A heap of 100 crates, riding a lift", func(scale int) *sketch {
		side := int(math.Round(10 * math.Sqrt(float64(scale))))
		return heapOnLift(side, side)
	}},
	{"A row of 50 crates, pushed by a mover", func(scale int) *sketch {
		s := newSketch(50*scale+40, 10, "")
		s.add("mover, at: [1, 1], size: [1, 1], path: [[30, 0]]")
		for x := range 50 * scale {
			s.add("crate, at: [%d, 1]", 2+x)
		}
		return s
	}},
	{"A row of 50 crates, carried into a wall", func(scale int) *sketch {
		s := newSketch(50*scale+40, 10, "")
		s.add("mover, at: [1, 3], size: [%d, 1], path: [[20, 0]]", 50*scale+20)
		s.add("platform, at: [%d, 4.5], size: [1, 1]", 50*scale+21)
		for x := range 50 * scale {
			s.add("crate, at: [%d, 4]", 21+x)
		}
		return s
	}},
	{"3,000 walkers on 10 floors", func(scale int) *sketch {
		s := newSketch(50*scale, 52, "")
		for floor := range 10 {
			s.add("platform, at: [0, %d], size: [%d, 1]", 5*floor+5, 50*scale)
			for i := range 3 * scale {
				s.add("emitter, at: [%d, %d], every: 0.02, count: 100", 16*i+2, 5*floor+2)
			}
		}
		return s
	}},
	{"4,000 fast balls", func(scale int) *sketch {
		s := newSketch(100*scale, 100, "fall_speed: 100")
		s.add(
			"balls, at: [0, 1], size: [%d, 99], count: %d, bounce: 0.9, fuse: [0.5, 2], blast_speed: 80, blast_radius: 3",
			100*scale, 4000*scale,
		)
		return s
	}},
	{"4,320 balls of radius 0.15, 0.5 and 2", func(scale int) *sketch {
		s := newSketch(80*scale, 60, "gravity: 30")
		s.add("balls, at: [0, 1], size: [%d, 5], count: %d, radius: 2", 80*scale, 20*scale)
		s.add("balls, at: [0, 6], size: [%d, 5], count: %d, radius: 0.5", 80*scale, 300*scale)
		s.add("balls, at: [0, 11], size: [%d, 9], count: %d, radius: 0.15, blast_radius: 1", 80*scale, 4000*scale)
		return s
	}},
	{"4,000 balls over 400 pegs", func(scale int) *sketch {
		s := newSketch(100*scale, 90, "gravity: 30")
		for i := range 400 * scale {
			s.add("platform, at: [%d, %d], size: [0.5, 0.5]", i/16*4+i%2*2, 3+i%16*3)
		}
		s.add("balls, at: [0, 52], size: [%d, 38], count: %d", 100*scale, 4000*scale)
		return s
	}},
}

// heapOnLift lays crates like bricks, so that most rest on two.
func heapOnLift(columns, rows int) *sketch {
	s := newSketch(columns+20, rows+20, "")
	s.add("mover, at: [4, 3], size: [%d, 1], path: [[0, 4], [3, 4]]", columns+1)
	for i := range columns * rows {
		row := i / columns
		s.add("crate, at: [%d.%d, %d]", 4+i%columns, row%2*5, 4+row)
	}
	return s
}

func measureUntuned(*session) error {
	defer useThreads(1)()
	fmt.Printf(
		"\n| A tick, one thread | Usual size | Ten times as large | Growth | Overlap, mean / worst |\n" +
			"|---|---|---|---|---|\n",
	)
	for _, level := range untuned {
		usual, w := tickOf(level.draw(1).stage())
		large, _ := tickOf(level.draw(10).stage())
		overlaps := ""
		if len(w.Balls) > 0 {
			overlaps = overlap(simtest.Overlap(w))
		}
		fmt.Printf(
			"| %s | %s | %s | %s | %s |\n", level.name, brief(usual), brief(large), times(float64(large)/float64(usual)),
			overlaps,
		)
	}
	return nil
}

func tickOf(stage *sim.Stage) (time.Duration, *sim.World) {
	const ticks = 40
	cast, w := wandering(settlingTicks+runs*ticks), stage.NewWorld()
	cast.Play(w, settlingTicks, nil)
	return best(runs, func() { cast.Play(w, w.Tick()+ticks, nil) }) / ticks, w
}
