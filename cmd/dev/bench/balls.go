package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/profile"
)

// Blasts have begun after settlingTicks. Chipmunk plays fewer of the ticks that follow, since it takes minutes.
const settlingTicks, timedTicks, theirTicks = 250, 1000, 100

// roll times the ticks after settling. It gives the median of the seconds, which leaves out bursts of other programs.
func roll(stage *sim.Stage, threads, ticks int) (tick time.Duration, end *sim.World) {
	defer useThreads(threads)()
	var idle timeline.Cast
	w := stage.NewWorld()
	idle.Play(w, settlingTicks, nil)
	seconds := make([]time.Duration, ticks/sim.TickRate)
	for i := range seconds {
		seconds[i] = timed(func() { idle.Play(w, w.Tick()+sim.TickRate, nil) })
	}
	slices.Sort(seconds)
	return seconds[len(seconds)/2] / sim.TickRate, w
}

func overlap(mean, worst float64) string { return fmt.Sprintf("%.1f%% / %.0f%%", 100*mean, 100*worst) }

func measureBalls(s *session) error {
	const box2DMean, box2DWorst = 0.054, 0.29
	for _, scene := range []struct {
		name   string
		count  int
		target float64
	}{{"7,000", 7000, 20}, {"16,000", 16_000, 35}} {
		stage := ballBox(200, scene.count)
		laps, err := s.chipmunk(stage, append([]int{settlingTicks}, slices.Repeat([]int{theirTicks / runs}, runs)...)...)
		if err != nil {
			return err
		}
		theirs := byTick(laps[1:])[runs/2]
		one, alone := roll(stage, 1, timedTicks)
		race("A tick of "+scene.name+" balls, one thread", one, "Chipmunk", theirs.tick, scene.target).print()
		mean, worst := simtest.Overlap(alone)
		row{
			work: "Their overlap, mean / worst", ours: overlap(mean, worst),
			theirs: overlap(theirs.meanOverlap, theirs.worstOverlap), target: overlap(box2DMean, box2DWorst),
			met: mean <= box2DMean && worst <= box2DWorst,
		}.print()
		two, together := roll(stage, 2, timedTicks)
		if alone.Hash() != together.Hash() {
			return fmt.Errorf("%s balls end in another state on two threads", scene.name)
		}
		gain := float64(one) / float64(two)
		row{
			work: "The same on two threads, same hash", ours: brief(two), ratio: times(gain) + " one thread", target: "1.6x",
			met: gain >= 1.6,
		}.print()
	}
	return nil
}

func measureLarge(*session) error {
	const realTime = time.Second / sim.TickRate
	tick, _ := roll(ballBox(1250, 100_000), 2, 5*sim.TickRate)
	row{
		work: "A tick of 100,000 balls, two threads", ours: brief(tick), target: brief(realTime), met: tick <= realTime,
	}.print()
	return nil
}

func measureScrubbing(*session) error {
	report, err := profile.Bench(context.Background(), ballBox(200, 16_000), timeline.Cast{}, fiveMinutes)
	if err != nil {
		return err
	}
	seek := time.Duration(report.SeekP99Us * float64(time.Microsecond))
	row{
		work:   "Random seek in five minutes of 16,000 balls, p99",
		ours:   fmt.Sprintf("%s, with %s of checkpoints", brief(seek), size(report.Checkpoints)),
		target: "100ms, with 256 MB", met: seek < 100*time.Millisecond && report.Checkpoints <= 256e6,
	}.print()
	return nil
}
