package sim_test

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/sim/simtest"
)

const noBlasts = "fuse: [3600, 3600]"

func pit(rest string) string { return "{id: pit, kind: balls, " + rest + "}" }

// ball is a pit of one ball of radius 0.5.
func ball(id string, x, y float64, rest string) string {
	const one = "kind: balls, size: [1, 1], count: 1, radius: 0.5"
	return fmt.Sprintf("{id: %s, %s, at: [%v, %v], %s}", id, one, x-0.5, y-0.5, rest)
}

func (s *scene) ball(id string) *sim.Ball {
	index, _ := s.Stage.BallGroupIndex(id)
	first := int32(s.Stage.BallGroups[index].First)
	return &s.Balls[slices.IndexFunc(s.Balls, func(b sim.Ball) bool { return b.Number == first })]
}

func (s *scene) wantNear(what string, got sim.Fixed, want, within float64) {
	s.t.Helper()
	s.want(fmt.Sprintf("%s at %v, not %v", what, want, got), math.Abs(got.Float()-want) <= within)
}

func TestABallBouncesByItsShareAndComesToRest(t *testing.T) {
	s := newScene(t, floor, ball("b", 5, 5.5, "bounce: 0.5, "+noBlasts))
	s.play("19")
	var top sim.Fixed
	s.eachTick = func() { top = max(top, s.ball("b").At.Y) }
	s.play("200")
	s.wantNear("the top of the bounce", top, 1.5+4*0.25, 0.2)
	s.want("rest", *s.ball("b") == sim.Ball{At: sim.Vec{X: 5 * sim.Unit, Y: 150_000}, Fuse: s.ball("b").Fuse})
}

func TestBallsMeetEveryKindOfSolid(t *testing.T) {
	s := newScene(t, floor, "{id: shelf, kind: platform, at: [1, 4], size: [3, 0.001], one_way: true}",
		ball("shelved", 2, 9, noBlasts),
		"{id: lift, kind: pillar, at: [6, 1], size: [3, 1], move: [0, 8], speed: 3, "+always+"}",
		ball("lifted", 7.5, 2.5, noBlasts),
		"{id: plough, kind: mover, at: [12, 1], size: [1, 3], path: [[20, 0]], speed: 3}",
		ball("ploughed", 14, 1.5, "bounce: 0, "+noBlasts))
	s.play("200")
	s.wantNear("the shelved ball", s.ball("shelved").At.Y, 4.501, 0)
	s.wantNear("the lifted ball", s.ball("lifted").At.Y, 10.5, 0.001)
	s.wantNear("the ploughed ball", s.ball("ploughed").At.X, 25.5, 0.01)
}

func TestABallRollsOverSeamsAsOverOneFloor(t *testing.T) {
	balls := []string{ball("b", 3, 1.5, noBlasts), ball("bomb", 1.9, 1.5, "fuse: [0.2, 0.2], blast_speed: 40")}
	whole, tiles := newScene(t, append(balls, floor)...), balls
	for x := range 40 {
		tiles = append(tiles, fmt.Sprintf("{id: t%d, kind: platform, at: [%d, 0], size: [1, 1]}", x, x))
	}
	tiled := newScene(t, tiles...)
	whole.play("60")
	tiled.play("60")
	tiled.want("the ball to have rolled", tiled.ball("b").At.X > 6*sim.Unit)
	tiled.want("the same place on both floors", *tiled.ball("b") == *whole.ball("b"))
}

func TestABlastFallsLinearlyAndComesAgainAndAgain(t *testing.T) {
	s := newScene(t, floor, ball("bomb", 20, 1.5, "fuse: [1, 1], blast_radius: 8, blast_speed: 16"),
		ball("near", 22, 1.5, noBlasts), ball("far", 14, 1.5, noBlasts), ball("safe", 28.5, 1.5, noBlasts))
	var blasts []int
	s.eachTick = func() {
		if age, exploded := s.SinceBlast(s.ball("bomb")); exploded && age == 0 {
			blasts = append(blasts, s.Tick())
		}
	}
	s.play("50")
	s.wantNear("the near ball", s.ball("near").At.X, 22+12.0/sim.TickRate, 0.001)
	s.wantNear("the far ball", s.ball("far").At.X, 14-4.0/sim.TickRate, 0.001)
	s.wantNear("the ball out of reach", s.ball("safe").At.X, 28.5, 0)
	s.play("110")
	s.want("a blast each second", slices.Equal(blasts, []int{50, 100, 150}))
}

func TestABlastThrowsCratesAndCharactersAndKillsWalkers(t *testing.T) {
	s := newScene(t, floor, ball("bomb", 20, 1.5, "fuse: [1, 1], blast_radius: 4, blast_speed: 30"),
		"{id: box, kind: crate, at: [21, 1]}", "{id: blue, kind: spawn, at: [18, 3], character: 1}",
		"{id: perch, kind: platform, at: [17.5, 2.9], size: [2, 0.1]}",
		"{id: near, kind: walker, at: [17, 1], speed: 0.001}", "{id: far, kind: walker, at: [5, 1], speed: 0.001}")
	s.play("49")
	s.wantAt("box", "[21, 1]")
	s.want("blue thrown up and away", s.peak("blue", "49") > 3.5 && s.at("blue").X < 15*sim.Unit)
	s.want("the crate thrown, and at rest again", s.at("box").X > 25*sim.Unit && s.body("box").Speed == sim.Vec{})
	s.want("only the near walker dead", !s.body("near").Is(sim.Alive) && s.body("far").Is(sim.Alive))
}

func TestBallsStartAroundSolidsAndAreGoneBelowTheLevel(t *testing.T) {
	s := newScene(t, "{id: rock, kind: platform, at: [2, 0], size: [2, 3]}",
		pit("at: [0, 0], size: [6, 2], count: 12, radius: 0.5"))
	problems := levels.Problems(s.Stage)
	s.want("a problem", strings.Contains(problems[len(problems)-1].Message, "only 8 of its 12 balls"))
	s.play("50")
	s.want("no ball left", !slices.ContainsFunc(s.Balls, func(b sim.Ball) bool { return !b.Gone() }))
}

func TestBallsPastALimitAreRefusedByName(t *testing.T) {
	huge := "kind: balls, at: [0, 0], size: [1000, 1000], count: "
	for entities, want := range map[string]string{
		"{id: a, " + huge + "250001}":                             "from 1 to 250000",
		"{id: a, " + huge + "250000}, {id: b, " + huge + "1}":     "limit of 250,000 balls",
		pit("at: [0, 0], size: [4, 2], count: 11"):                "holds 10 balls",
		pit("at: [0, 0], size: [4, 2], count: 1, fuse: [5, 2.5]"): "as in [2.5, 5]",
	} {
		_, err := levels.Parse(textfile.Position{File: "x"}, []byte("size: [40, 20]\nentities: ["+entities+"]"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", entities, err, want)
		}
	}
}

func TestNoBallLeavesAClosedBox(t *testing.T) {
	inside := sim.Box{Min: sim.Vec{X: 5 * sim.Unit, Y: 5 * sim.Unit}, Max: sim.Vec{X: 15 * sim.Unit, Y: 15 * sim.Unit}}
	for seed := range uint64(40) {
		r := simtest.Rand(seed)
		entities := []string{
			"{id: s, kind: platform, at: [4.999, 4.999], size: [5.001, 0.001]}",
			"{id: s2, kind: platform, at: [10, 4.999], size: [5.001, 0.001]}",
			"{id: n, kind: platform, at: [4.999, 15], size: [10.002, 0.001]}",
			"{id: w, kind: platform, at: [4.999, 5], size: [0.001, 10]}",
			"{id: e, kind: platform, at: [15, 5], size: [0.001, 10]}",
			fmt.Sprintf("{id: ram, kind: mover, at: [0, 0], size: [%d, %d], path: [[12, 0], [8, 14], [8, 0]], speed: %d}",
				1+r.IntN(12), 1+r.IntN(12), 1<<r.IntN(10)),
		}
		for i := range 3 {
			radius := 0.05 + float64(r.IntN(1<<r.IntN(5)))*0.05
			entities = append(entities, fmt.Sprintf(
				"{id: p%d, kind: balls, at: [5, 5], size: [10, 10], count: %d, radius: %.2f, bounce: %.1f, fuse: [0.02, 2], blast_speed: %d, blast_radius: 5}",
				i, min(60, int(16/radius/radius)), radius, r.Float64(), r.IntN(101),
			))
		}
		s := tunedScene(t, fmt.Sprintf("{gravity: %d, fall_speed: 10000}", 1<<r.IntN(14)), entities...)
		placed := 0
		for i := range s.Balls {
			if !s.Balls[i].Gone() {
				placed++
			}
		}
		s.eachTick = func() {
			held := 0
			for i := range s.Balls {
				if b := &s.Balls[i]; !b.Gone() && inside.Contains(b.At) {
					held++
				}
			}
			if held != placed || held == 0 {
				t.Fatalf("seed %d, tick %d: %d of %d balls are in the box", seed, s.Tick(), held, placed)
			}
		}
		s.play("200")
	}
}

func TestADeepPileRestsWithLittleOverlap(t *testing.T) {
	s := newScene(t, floor, pit("at: [0, 1], size: [39.9, 18], count: 2400, radius: 0.25, "+noBlasts))
	s.play("400")
	mean, worst := simtest.Overlap(s.World)
	s.want(fmt.Sprintf("less overlap than %.3f, and %.3f at worst", mean, worst), mean > 0 && mean < 0.03 && worst < 0.25)
	s.want(fmt.Sprint("rest, not a mean speed of ", s.meanBallSpeed()), s.meanBallSpeed() < 0.25)
}

func TestThreadsChangeNothingAndDoNotLinger(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	goroutines := runtime.NumGoroutine()
	for _, threads := range []int{1, 2, 5} {
		runtime.GOMAXPROCS(threads)
		s := newScene(t, floor, "{id: stirrer, kind: mover, at: [3, 1], size: [2, 2], path: [[30, 0]], speed: 20}",
			pit("at: [0, 1], size: [40, 10], count: 9000, radius: 0.1, fuse: [0.1, 9], blast_radius: 0.5"),
			"{id: large, kind: balls, at: [0, 12], size: [40, 2], count: 100, radius: 0.15}")
		s.play("30")
		// The same on every machine, too.
		if got, want := s.Hash(), uint64(0x58ba5427e6759f9c); got != want {
			t.Errorf("%d threads: the hash is %#x, want %#x", threads, got, want)
		}
		s.want("several strips a tick", s.Workload().Jobs >= 4*30)
		s.want("no help on one thread", threads > 1 || s.Workload().Helped == 0)
	}
	for range 500 {
		if runtime.NumGoroutine() <= goroutines {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Error("workers outlive their tick")
}

func TestSmallAndLivelyBallsSettle(t *testing.T) {
	for _, balls := range []string{"size: [3.95, 10], count: 1000, radius: 0.05", "size: [15.9, 18], count: 400, bounce: 1"} {
		s := newScene(t, floor, "{id: wall, kind: platform, at: [16, 1], size: [1, 19]}",
			pit("at: [0, 2], "+balls+", "+noBlasts))
		s.play("400")
		s.want(fmt.Sprint(balls, " to lose speed, not ", s.meanBallSpeed()), s.meanBallSpeed() < 3)
	}
}

// meanBallSpeed is in units a second.
func (s *scene) meanBallSpeed() (mean float64) {
	for _, b := range s.Balls {
		mean += b.Speed.Length().Float() * sim.TickRate / float64(len(s.Balls))
	}
	return mean
}

func TestAFullBounceLosesATickOfGravityEachTime(t *testing.T) {
	s := newScene(t, floor, "{id: pit, kind: balls, at: [2, 5], size: [1, 1], count: 1, blast_speed: 0, bounce: 1}")
	const tickOfGravity = 60 * sim.Unit / sim.TickRate / sim.TickRate
	var rebounds []sim.Fixed
	falling := false
	s.eachTick = func() {
		speed := s.Balls[0].Speed.Y
		if falling && speed > 0 {
			rebounds = append(rebounds, speed)
		}
		falling = speed < 0
	}
	s.play("400")
	s.want("16 bounces, and then rest", len(rebounds) == 16 && s.Balls[0].Speed == sim.Vec{})
	for i, speed := range rebounds[1:] {
		s.want("a tick of gravity less", rebounds[i]-speed == tickOfGravity)
	}
}
