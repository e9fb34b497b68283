package ballsolver

import (
	"math/bits"
	"slices"

	"retake/sim/geom"
)

// Group is some balls that are alike.
type Group struct {
	// First is the Number of the first of its Count balls.
	First, Count int
	// Layers is how deep they lie at the start.
	Layers              int
	Radius, BlastRadius Fixed
	// BlastSpeed is in units a tick.
	Bounce, BlastSpeed Fixed
	// grade is the index in Plan.grades of its size.
	grade int
}

// Plan is what never changes about a level's balls.
type Plan struct {
	groups []Group
	// groupOf and fuses are by Ball.Number. A fuse is in ticks.
	groupOf, fuses []int32
	// grades sorts balls by size: each has radii within a factor of two. It holds their largest, rising.
	grades                             []Fixed
	levelWidth, tickGravity, fallSpeed Fixed

	// A tick has some passes, each of which finds its contacts anew and has some substeps: steps in all.
	passes, substeps, steps Fixed
	// gravity is what a tick adds to a speed in units a substep.
	gravity Fixed
	// Strips are cut between lanes, which are 1<<laneShift wide.
	laneShift, haloLanes int
}

// NewPlan keeps the groups, and the fuses, which are by Ball.Number. Gravity and fallSpeed are by the tick.
func NewPlan(groups []Group, fuses []int32, levelWidth, gravity, fallSpeed Fixed) *Plan {
	p := &Plan{groups: groups, fuses: fuses, levelWidth: levelWidth, tickGravity: gravity, fallSpeed: fallSpeed}
	for i := range groups {
		p.groupOf = append(p.groupOf, slices.Repeat([]int32{int32(i)}, groups[i].Count)...)
	}
	var largest [32]Fixed
	octave := func(group *Group) int { return bits.Len32(uint32(group.Radius)) }
	// sag is how far, in thousandths of its diameter, a lone substep would press the lowest ball in.
	var sag int64
	// radiiPerTick is how many of its own radii a blast sends a ball in a tick.
	var radiiPerTick Fixed
	for i := range groups {
		group := &groups[i]
		largest[octave(group)] = max(largest[octave(group)], group.Radius)
		sag = max(sag, 1000*int64(group.Layers)*int64(gravity)/int64(2*group.Radius))
		radiiPerTick = max(radiiPerTick, (group.BlastSpeed+group.Radius-1)/group.Radius)
	}
	p.grades = slices.DeleteFunc(slices.Clone(largest[:]), func(radius Fixed) bool { return radius == 0 })
	for i := range groups {
		groups[i].grade = slices.Index(p.grades, largest[octave(&groups[i])])
	}

	// Sag falls with the square of the steps. But a pass finds its contacts only once: with too many
	// substeps, an overlap that it missed shoots balls off so fast that the next pass misses more.
	const allowedSag, leastSteps, leastSubsteps, mostSubsteps, mostPasses = 50, 4, 3, 5, 6
	steps := Fixed(min(max(geom.SquareRoot(sag/allowedSag)+1, leastSteps), mostSubsteps*mostPasses))
	p.passes = min(max((steps+mostSubsteps-1)/mostSubsteps, radiiPerTick), mostPasses)
	p.substeps = max((steps+p.passes-1)/p.passes, leastSubsteps)
	p.steps = p.passes * p.substeps
	p.gravity = max(1, (min(gravity, MaxSpeed)+p.steps/2)/p.steps)

	const finestLaneShift = 16
	diameter := 2 * p.grades[len(p.grades)-1]
	p.laneShift = max(finestLaneShift, bits.Len32(uint32(diameter))-1)
	p.haloLanes = int((haloDiameters*diameter-1)>>p.laneShift) + 1
	return p
}

// GroupOf returns the index of a ball's group.
func (p *Plan) GroupOf(b *Ball) int { return int(p.groupOf[b.Number]) }

// FullFuse is the ticks between two blasts of a ball.
func (p *Plan) FullFuse(b *Ball) int32 { return p.fuses[b.Number] }
