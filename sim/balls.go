package sim

import (
	"fmt"
	"math/bits"
	"slices"

	"retake/sim/ballsolver"
)

// MaxBalls is the limit of a level.
const MaxBalls = 250_000

var (
	ballCount = &Prop{
		Name: "count", Type: IntegerProp, Least: 1, Most: MaxBalls, Required: true,
		Default: Value{Int: 20}, Help: "How many balls.",
	}
	ballRadius = &Prop{
		Name: "radius", Type: NumberProp, Measure: InUnits, Min: Unit / 20, Max: 4 * Unit,
		Default: Value{Number: 400 * Milli}, Help: "Each ball's radius.",
	}
	ballBounce = &Prop{
		Name: "bounce", Type: NumberProp, Max: Unit,
		Default: Value{Number: 300 * Milli},
		Help: "The share of its speed that a ball keeps in a collision. " +
			"Each bounce on a floor also costs a tick of gravity, so even at 1 it comes to rest.",
	}
	ballFuse = &Prop{
		Name: "fuse", Type: RangeProp, Measure: InSeconds, Min: Unit / TickRate, Max: maxTime,
		Default: Value{Vec: Vec{X: 3 * Unit, Y: 10 * Unit}}, Help: "The least and most seconds between one ball's blasts.",
	}
	blastRadius = &Prop{
		Name: "blast_radius", Type: NumberProp, Measure: InUnits, Max: 32 * Unit,
		Default: Value{Number: 2 * Unit}, Help: "How far a blast reaches.",
	}
	blastSpeed = &Prop{
		Name: "blast_speed", Type: NumberProp, Measure: InUnitsASecond, Max: ballsolver.MaxSpeed * TickRate,
		Default: Value{Number: 12 * Unit}, Help: "Units a second that a blast gives at its centre.",
	}
	ballSeed = &Prop{Name: "seed", Type: IntegerProp, Most: 1<<31 - 1, Help: "Another number gives other fuses."}
)

// Balls fills its area with balls that explode again and again.
var Balls = &Kind{
	Name: "balls",
	Help: "Fills its area with balls that explode again and again, throwing what is near.",
	Props: []*Prop{
		At, required(sizeProp(6*Unit, 4*Unit)), ballCount, ballRadius, ballBounce, ballFuse, blastRadius, blastSpeed,
		ballSeed,
	},
	traits:  Spawner,
	check:   checkBalls,
	problem: ballsProblem,
	phase:   afterMovement,
	build:   buildBalls,
}

// BallCount is how many balls an entity asks for. It is 0 for the other kinds.
func (e *Entity) BallCount() int {
	if e.Kind.Base() != Balls {
		return 0
	}
	return int(e.Get(ballCount).Int)
}

// Ball is the state of one ball.
type Ball = ballsolver.Ball

// BallGroup is a `balls` entity, compiled.
type BallGroup struct {
	*Entity
	ballsolver.Group
}

// BallCount is the length of World.Balls.
func (s *Stage) BallCount() int { return s.balls.count }

// BallGroupOf returns a ball's index in BallGroups.
func (s *Stage) BallGroupOf(b *Ball) int { return s.ballPlan.GroupOf(b) }

// SinceBlast returns the ticks since a ball last exploded, if it has.
func (w *World) SinceBlast(b *Ball) (ticks int, exploded bool) {
	fuse := w.Stage.ballPlan.FullFuse(b)
	return int(fuse - b.Fuse), w.clock.Tick >= fuse && !b.Gone()
}

// BallHashes parallels Stage.BallGroups. Each hash covers where a group's balls are and how fast they go.
func (w *World) BallHashes() []uint64 { return w.BallHashesMoved(Vec{}) }

// BallHashesMoved is BallHashes as it would be with every ball that much further on.
func (w *World) BallHashesMoved(by Vec) []uint64 {
	hashes := make([]uint64, len(w.Stage.BallGroups))
	word := func(v Vec) uint64 { return uint64(uint32(v.X))<<32 | uint64(uint32(v.Y)) }
	for i := range w.Balls {
		if b := &w.Balls[i]; !b.Gone() {
			group := w.Stage.BallGroupOf(b)
			number := uint64(int(b.Number) - w.Stage.BallGroups[group].First)
			// A sum, so that the order of the balls does not matter.
			hashes[group] += scramble(scramble(scramble(number)^word(b.At.Add(by))) ^ word(b.Speed))
		}
	}
	return hashes
}

// scramble is the SplitMix64 step. A library's generator may change with its version; this cannot.
func scramble(n uint64) uint64 {
	n += 0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// seededNumber picks a number from least to most, the same for one seed and index.
func seededNumber(seed int32, index int, least, most int32) int32 {
	share, _ := bits.Mul64(scramble(scramble(uint64(seed))+uint64(index)), uint64(most-least+1))
	return least + int32(share)
}

// ballSites is how many balls fit across and up an entity's area.
func ballSites(e *Entity) (columns, rows int) {
	diameter := 2 * e.Get(ballRadius).Number
	return int(e.Size.X / diameter), int(e.Size.Y / diameter)
}

func checkBalls(e *Entity) (*Prop, error) {
	columns, rows := ballSites(e)
	if count := int(e.Get(ballCount).Int); count > columns*rows {
		return ballCount, fmt.Errorf("a count of %d does not fit: an area of %v holds %d balls of radius %v",
			count, e.Size, columns*rows, e.Get(ballRadius).Number)
	}
	return nil, nil
}

func ballsProblem(s *Survey, e *Entity) string {
	if placed, count := s.placedBalls[e], int(e.Get(ballCount).Int); placed < count {
		return fmt.Sprintf("has room for only %d of its %d balls between the solids", placed, count)
	}
	return ""
}

func buildBalls(b *builder, entities []*Entity) stepFunc {
	var groups []ballsolver.Group
	var fuses []int32
	for _, e := range entities {
		count := int(e.Get(ballCount).Int)
		columns, _ := ballSites(e)
		group := ballsolver.Group{
			First: len(fuses), Count: count, Layers: count/max(1, columns) + 1,
			Radius: e.Get(ballRadius).Number, BlastRadius: e.Get(blastRadius).Number,
			Bounce: e.Get(ballBounce).Number, BlastSpeed: e.Get(blastSpeed).Number.PerTick(),
		}
		seed, fuse := e.Get(ballSeed).Int, e.Get(ballFuse).Vec
		for n := range count {
			fuses = append(fuses, seededNumber(seed, n, fuse.X.Ticks(), fuse.Y.Ticks()))
		}
		groups, b.BallGroups = append(groups, group), append(b.BallGroups, BallGroup{e, group})
	}
	b.ballPlan = ballsolver.NewPlan(groups, fuses, b.Level.Size.X, b.physics.gravity, b.physics.fallSpeed)
	b.balls = reserve[Ball](b.Stage, len(fuses), func(int) string { return "balls" })
	b.atStart(func(w *World) {
		for i := range w.Stage.BallGroups {
			w.placeBalls(&w.Stage.BallGroups[i])
		}
	})
	return func(w *World) { w.throwBodies(w.rollBalls()) }
}

// placeBalls lays rows from the bottom, around what is solid. A ball is nudged
// sideways within its site, so that stacks topple.
func (w *World) placeBalls(group *BallGroup) {
	balls := w.Balls[group.First:][:group.Count]
	for n := range balls {
		balls[n].Number = int32(group.First + n)
	}
	columns, rows := ballSites(group.Entity)
	diameter, seed := 2*group.Radius, group.Get(ballSeed).Int
	pitch := group.Size.X / Fixed(max(1, columns))
	var solids []ballsolver.Solid
	for row := 0; row < rows && len(balls) > 0; row++ {
		for column := 0; column < columns && len(balls) > 0; column++ {
			nudge := Fixed(seededNumber(^seed, len(balls), 0, int32(pitch-diameter)))
			corner := group.At.Add(Vec{X: Fixed(column)*pitch + nudge, Y: Fixed(row) * diameter})
			site := BoxAt(corner, Vec{X: diameter, Y: diameter})
			solids, _ = w.solidsForBalls(&w.searches, solids[:0], site)
			blocks := func(s ballsolver.Solid) bool { return !s.OneWay && s.Overlaps(site) }
			if i := slices.IndexFunc(solids, blocks); i >= 0 {
				column = max(column, int((solids[i].Max.X-group.At.X)/pitch)-1)
				continue
			}
			balls[0].At, balls[0].Fuse = site.Centre(), w.Stage.ballPlan.FullFuse(&balls[0])
			balls = balls[1:]
		}
	}
}
