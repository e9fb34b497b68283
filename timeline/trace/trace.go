// Package trace reads, writes and compares CSV logs of positions, which any engine can write.
package trace

import (
	"maps"
	"math"
	"slices"
	"sort"

	"retake/sim"
)

// Trace holds positions by body and moment. It is never changed once read.
type Trace struct {
	// Name is the file's path, for messages.
	Name string
	// notes are those of the replay that the trace was captured from.
	notes  []string
	bodies map[string]*series
	// rate is the number of the samples' steps in a second.
	rate float64
	// timed marks steps that measure time rather than count ticks.
	timed bool
	// first and last are the steps at which the log starts and ends.
	first, last uint32
}

// timeRate is the rate of a timed trace.
const timeRate = 10_000

// Bodies lists the ids, sorted.
func (t *Trace) Bodies() []string { return slices.Sorted(maps.Keys(t.bodies)) }

// LastTick is where the trace ends, at 50 ticks a second.
func (t *Trace) LastTick() int { return tickAt(t.seconds(t.last)) }

func (t *Trace) seconds(step uint32) float64 { return float64(step) / t.rate }

func tickAt(seconds float64) int { return int(math.Round(seconds * sim.TickRate)) }

// point is in the steps of a sim.Fixed, but reaches further: a log in pixels needs that.
type point struct{ x, y float64 }

func (p point) minus(o point) point { return point{p.x - o.x, p.y - o.y} }

func (p point) times(f float64) point { return point{p.x * f, p.y * f} }

func (p point) toward(o point, share float64) point { return p.minus(p.minus(o).times(share)) }

func (p point) length() float64 { return math.Sqrt(float64(p.x*p.x) + float64(p.y*p.y)) }

// sample takes 16 bytes, with 48 bits for each coordinate.
type sample struct {
	step         uint32
	xLow, yLow   uint32
	xHigh, yHigh int16
}

// maxCoordinate is in units, and fits a sample.
const maxCoordinate = 1e9

func newSample(step uint32, x, y int64) sample {
	return sample{step, uint32(x), uint32(y), int16(x >> 32), int16(y >> 32)}
}

func (s *sample) at() point {
	return point{float64(int64(s.xHigh)<<32 | int64(s.xLow)), float64(int64(s.yHigh)<<32 | int64(s.yLow))}
}

// series is one body's samples. It grows by blocks, so that a long log is never copied.
type series struct {
	blocks [][]sample
	count  int
	// widestGap is the most steps between two samples in a row, once they are in order.
	widestGap uint32
}

const blockSamples = 1 << 10

func (s *series) add(next sample) {
	if s.count == 0 {
		s.blocks = [][]sample{nil}
	} else if s.count%blockSamples == 0 {
		s.blocks = append(s.blocks, make([]sample, 0, blockSamples))
	}
	last := &s.blocks[len(s.blocks)-1]
	*last = append(*last, next)
	s.count++
}

func (s *series) get(i int) *sample { return &s.blocks[uint(i)/blockSamples][uint(i)%blockSamples] }

func (s *series) Len() int           { return s.count }
func (s *series) Less(i, j int) bool { return s.get(i).step < s.get(j).step }
func (s *series) Swap(i, j int)      { *s.get(i), *s.get(j) = *s.get(j), *s.get(i) }

// settle sorts the samples and drops repeats. It fails at a step with two positions.
func (s *series) settle() (conflict uint32, ok bool) {
	if !sort.IsSorted(s) {
		sort.Sort(s)
	}
	kept := 1
	s.widestGap = 0
	for i := 1; i < s.count; i++ {
		previous, next := s.get(kept-1), *s.get(i)
		if next == *previous {
			continue
		} else if next.step == previous.step {
			return next.step, false
		}
		s.widestGap = max(s.widestGap, next.step-previous.step)
		*s.get(kept) = next
		kept++
	}
	last := (kept - 1) / blockSamples
	s.blocks, s.count = s.blocks[:last+1], kept
	s.blocks[last] = s.blocks[last][:kept-last*blockSamples]
	return 0, true
}
