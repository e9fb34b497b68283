// Package profile measures where a replay's time and memory go. It plays on
// worlds of its own, so it costs nothing while it is not used.
package profile

import (
	"runtime"
	"slices"
	"time"

	"retake/sim"
	"retake/sim/parallel"
	"retake/timeline"
)

// Sample is one measured tick, or the sum of several.
type Sample struct {
	// Tick is the state that the step led to.
	Tick int
	// BySystem parallels Stage.Systems.
	BySystem []time.Duration
	Census
	parallel.Workload
}

// Total is the time of all systems.
func (s *Sample) Total() (total time.Duration) {
	for _, spent := range s.BySystem {
		total += spent
	}
	return total
}

// Profiler plays a cast with a clock on each system. It belongs to one goroutine at a time.
type Profiler struct {
	world *sim.World
	cast  timeline.Cast
	// ring holds the latest samples; the next goes at count, modulo its length.
	ring  []Sample
	count int
	// sum, ticks and allocations cover everything since New.
	sum         Sample
	ticks       int
	allocations uint64

	lap, clockCost time.Duration
	current        *Sample
}

// New starts at tick 0, and keeps the samples of that many of the latest ticks.
func New(stage *sim.Stage, cast timeline.Cast, window int) *Profiler {
	systems := len(stage.Systems())
	p := &Profiler{world: stage.NewWorld(), ring: make([]Sample, max(1, window))}
	for character, inputs := range cast {
		p.cast[character] = slices.Clone(inputs)
	}
	p.sum.BySystem = make([]time.Duration, systems)
	for i := range p.ring {
		p.ring[i].BySystem = make([]time.Duration, systems)
	}
	p.clockCost = time.Second
	for range 64 {
		before := clock()
		p.clockCost = min(p.clockCost, clock()-before)
	}
	return p
}

// Restart goes on from the state of another world of the stage, and forgets the samples.
func (p *Profiler) Restart(from *sim.World) {
	p.world.Restore(from.Snapshot())
	p.count = 0
}

// World is the state that has been reached. It is to be read only.
func (p *Profiler) World() *sim.World { return p.world }

// Advance measures up to a tick or a deadline, and at least one tick if there is one to go.
func (p *Profiler) Advance(tick int, deadline time.Time) (arrived bool) {
	if p.world.Tick() >= tick {
		return true
	}
	limit, done := clock()+time.Until(deadline), p.systemDone
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	p.step(done)
	for p.world.Tick() < tick && p.lap < limit {
		p.step(done)
	}
	runtime.ReadMemStats(&after)
	p.allocations += after.Mallocs - before.Mallocs
	return p.world.Tick() == tick
}

func (p *Profiler) step(done func(system int)) {
	s := &p.ring[p.count%len(p.ring)]
	controls, _ := p.cast.At(p.world.Tick())
	before := p.world.Workload()
	p.current, p.lap = s, clock()
	p.world.StepWatched(controls, done)
	after := p.world.Workload()
	s.Tick, s.Census = p.world.Tick(), CensusOf(p.world)
	s.Jobs, s.Helped = after.Jobs-before.Jobs, after.Helped-before.Helped
	p.sum.Jobs += s.Jobs
	p.sum.Helped += s.Helped
	p.sum.Bodies, p.sum.Balls = max(p.sum.Bodies, s.Bodies), max(p.sum.Balls, s.Balls)
	p.count++
	p.ticks++
}

func (p *Profiler) systemDone(system int) {
	now := clock()
	spent := max(0, now-p.lap-p.clockCost)
	p.current.BySystem[system], p.lap = spent, now
	p.sum.BySystem[system] += spent
}

// Samples returns the latest ticks, oldest first. They are valid until the next Advance.
func (p *Profiler) Samples() []Sample {
	if p.count <= len(p.ring) {
		return p.ring[:p.count]
	}
	oldest := p.count % len(p.ring)
	return slices.Concat(p.ring[oldest:], p.ring[:oldest])
}

// Summary is the mean of a profiler's ticks.
type Summary struct {
	Systems []SystemTime `json:"systems"`
	// AllocationsPerTick also counts what other goroutines allocated meanwhile.
	AllocationsPerTick float64 `json:"allocations_per_tick"`
	// WorkerShare is the part of the shared jobs that other threads did: 0.5 at best on two.
	WorkerShare float64 `json:"worker_share"`
	// Census holds the peaks.
	Census
}

// SystemTime is one kind's part of a tick.
type SystemTime struct {
	Name      string  `json:"name"`
	NsPerTick float64 `json:"ns_per_tick"`
}

// Summary covers every tick since New.
func (p *Profiler) Summary() Summary {
	ticks := float64(max(1, p.ticks))
	summary := Summary{
		Systems: []SystemTime{}, AllocationsPerTick: float64(p.allocations) / ticks,
		WorkerShare: float64(p.sum.Helped) / float64(max(1, p.sum.Jobs)), Census: p.sum.Census,
	}
	for i, kind := range p.world.Stage.Systems() {
		summary.Systems = append(summary.Systems, SystemTime{kind.Name, float64(p.sum.BySystem[i]) / ticks})
	}
	return summary
}

// Census counts what is alive.
type Census struct {
	Bodies int `json:"bodies"`
	Balls  int `json:"balls"`
}

// CensusOf counts in one state.
func CensusOf(w *sim.World) (c Census) {
	for i := range w.Bodies {
		if w.Bodies[i].Is(sim.Alive) {
			c.Bodies++
		}
	}
	for i := range w.Balls {
		if !w.Balls[i].Gone() {
			c.Balls++
		}
	}
	return c
}
