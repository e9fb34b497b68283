package solve

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"retake/sim"
	"retake/timeline/search"
	"retake/timeline/search/roam"
)

const (
	// legSteps is the budget of a first leg from a situation. Each further one has more, up to mostLegSteps.
	legSteps, mostLegSteps = 12_000, 500_000
	// frontierSteps lets a leg go on while it finds new ground.
	frontierSteps = 100_000
	// settledLegs is about how many legs a setting of the switches gets before others are preferred.
	settledLegs = 4
	// situationBytes is the memory that situations may take. Past it, the known ones are tried harder.
	situationBytes = 256 << 20
)

// planner decides who moves next, and from where. It knows nothing of how a level
// is won: it prefers the legs that are least like any that it has tried.
type planner struct {
	Puzzle
	sketcher *sketcher
	random   *rand.Rand
	tasks    search.Queue[task]
	// tried counts the legs that had a feature, and offered holds the features of all tasks.
	tried   map[search.Key]int32
	offered map[search.Key]bool
	// earliest is the soonest that anyone has been at each post, in ticks from the opening.
	earliest map[search.Key]int
	bytes    int
	cast     roam.CharacterSet
	features []feature
}

// task is a leg that may be tried.
type task struct {
	from     *situation
	mover    int
	attempts int
	// appeal scales the worth of its features.
	appeal float64
}

func newPlanner(puzzle Puzzle, random *rand.Rand) *planner {
	p := &planner{
		Puzzle: puzzle, random: random,
		tried: map[search.Key]int32{}, offered: map[search.Key]bool{}, earliest: map[search.Key]int{},
	}
	for character, body := range puzzle.Stage.Characters {
		if body >= 0 {
			p.cast = p.cast.With(character)
		}
	}
	if p.Characters <= 0 {
		p.Characters = sim.MaxCharacters
	}
	p.sketcher = newSketcher(puzzle.Stage, p.Characters < p.cast.Len())
	return p
}

// open plays the opening and offers the first situation. It reports whether there is anything to search for.
func (p *planner) open(ctx context.Context, got *headway) bool {
	w := p.Stage.NewWorld()
	first := &situation{lastMover: -1}
	search.Play(ctx, w, &p.Opening, p.OpeningTicks, func() bool {
		got.watch(w)
		return true
	})
	for character, inputs := range p.Opening {
		if inputs != nil {
			first.cast[character] = inputs.Slice(0, w.Tick())
		}
	}
	first.state, first.tick, first.moved = w.Snapshot(), w.Tick(), moversOf(&first.cast)
	first.sketch = p.sketcher.sketch(w, first.moved)
	p.offer(first, 0)
	return (p.Allow == nil || p.Allow(w)) && p.Stage.Level.Has(sim.Winning)
}

func (p *planner) mayMove(s *sketch, moved roam.CharacterSet, character int) bool {
	return s.alive.Has(character) && moved.With(character).Len() <= p.Characters
}

// offer queues a task for each character that may move. The last mover has little left to find,
// except near the frontier of a leg that was cut short: nearness says how near, from 0 to 1.
func (p *planner) offer(s *situation, nearness float64) {
	advance := p.advance(s)
	for mover := range sim.MaxCharacters {
		if !p.mayMove(&s.sketch, s.moved, mover) {
			continue
		}
		t := task{from: s, mover: mover, appeal: advance * (1 + p.random.Float64()/4)}
		if mover == s.lastMover {
			t.appeal *= 1.0/8 + sixteenthPower(nearness)
		}
		t.appeal /= float64(1 + 2*s.sketch.stacked)
		if s.sketch.alive != p.cast {
			t.appeal /= 16
		}
		p.tasks.Push(-p.worth(t), t)
		for _, feature := range p.features {
			p.offered[feature.key] = true
		}
	}
}

// sixteenthPower gives the same bits on every processor, as math.Pow need not.
// The conversion keeps the compiler from fusing the product with a later sum.
func sixteenthPower(x float64) float64 {
	for range 4 {
		x = float64(x * x)
	}
	return x
}

// advance is high where the characters are at posts that take long to get to, and have not dawdled on the way.
func (p *planner) advance(s *situation) float64 {
	const remoteTicks, dawdlingTicks = 200, 3000
	ticks, remoteness := s.tick-p.OpeningTicks, 0
	for character, post := range s.sketch.posts {
		if !s.sketch.alive.Has(character) {
			continue
		}
		if earliest, known := p.earliest[post]; !known || ticks < earliest {
			p.earliest[post] = ticks
		}
		remoteness += p.earliest[post]
	}
	return (1 + float64(remoteness)/remoteTicks) / (1 + float64(ticks)/dawdlingTicks)
}

// worth leaves the task's features in p.features.
func (p *planner) worth(t task) (sum float64) {
	p.features = t.from.sketch.features(p.features, t.mover)
	for _, feature := range p.features {
		sum += feature.weight / float64(1+p.tried[feature.key])
	}
	for _, setting := range t.from.sketch.settings() {
		sum /= math.Sqrt(float64(settledLegs + p.tried[setting]))
	}
	return sum * t.appeal
}

// best relies on worth only ever falling, so that a stale rank is never too low.
func (p *planner) best() task {
	const nearlyAsGood = 0.9
	for {
		t := p.tasks.Pop()
		rank := -p.worth(t)
		if p.tasks.Len() == 0 || rank <= p.tasks.Lowest()*nearlyAsGood {
			return t
		}
		p.tasks.Push(rank, t)
	}
}

// choose sets up the next leg.
func (p *planner) choose(l *leg) bool {
	if p.tasks.Len() == 0 {
		return false
	}
	t := p.best()
	for _, feature := range p.features {
		p.tried[feature.key]++
	}
	s := t.from
	for _, setting := range s.sketch.settings() {
		p.tried[setting]++
	}
	l.from, l.trip = s, roam.Trip{
		From: s.state, Character: t.mover, Cast: s.cast, Carriers: s.moved.With(t.mover), Allow: p.Allow,
		Steps: min(legSteps*(1+t.attempts), mostLegSteps), FrontierSteps: frontierSteps, Seed: p.random.Uint64(),
	}
	if !p.sketcher.limitedMovers {
		l.trip.Carriers = p.cast
	}
	// Half of the legs work at a lock. The rest do not, since it may be a trap or need a step back.
	if locks := p.sketcher.locks; len(locks) > 0 && p.random.IntN(2) == 0 {
		l.trip.Promise = locks[p.random.IntN(len(locks))].rightPins
	}
	// Some legs run alongside the one before, for what has to be done at the same time.
	if s.legStart != nil && t.mover != s.lastMover && (t.attempts%2 == 1 || p.random.IntN(8) == 0) {
		l.trip.From = s.legStart
	}
	t.attempts++
	t.appeal /= 2
	p.tasks.Push(-p.worth(t), t)
	return true
}

// learn keeps the stops of a leg that have some feature for the first time, and one more at random.
func (p *planner) learn(l *leg) {
	if len(l.stops) == 0 {
		return
	}
	moved, lucky := l.from.moved.With(l.trip.Character), p.random.IntN(len(l.stops))
	for i := range l.stops {
		stop := &l.stops[i]
		if p.bytes > situationBytes || i != lucky && !p.isNovel(&stop.sketch, moved) {
			continue
		}
		w := l.roamer.Halt(stop.spot)
		if w == nil { // The context or the budget has ended.
			return
		}
		s := &situation{
			state: slices.Clone(w.Snapshot()), tick: w.Tick(), cast: l.roamer.CastTo(stop.spot),
			sketch: stop.sketch, moved: moved, lastMover: l.trip.Character, legStart: l.trip.From,
		}
		const overhead, runBytes = 1024, 16
		p.bytes += overhead + len(s.state)*sim.SnapshotWordBytes + cap(s.cast[s.lastMover])*runBytes
		nearness := 0.0
		if !l.roamer.Covered() { // Spots are found in the order of their distance, more or less.
			nearness = float64(stop.spot) / float64(l.roamer.Spots())
		}
		p.offer(s, nearness)
	}
}

func (p *planner) isNovel(s *sketch, moved roam.CharacterSet) bool {
	for mover := range sim.MaxCharacters {
		if p.mayMove(s, moved, mover) {
			p.features = s.features(p.features, mover)
			if slices.ContainsFunc(p.features, func(t feature) bool { return !p.offered[t.key] }) {
				return true
			}
		}
	}
	return false
}
