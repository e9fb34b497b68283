package repair

import (
	"context"
	"math"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
)

// course is where the characters went when the replay won. It tells how far a changed run gets, whatever its timing.
type course struct {
	tracks [sim.MaxCharacters]timeline.Track
	// waypoints are places on level ground, a step apart.
	waypoints [sim.MaxCharacters][]sim.Vec
	// keys are the pickups that each took and that drive something, in the order of taking.
	keys     [sim.MaxCharacters][]key
	goalTick int
	// longestStall is the most ticks in which nobody passed a waypoint.
	longestStall int
}

// key is a switch that the course cannot go on without.
type key struct {
	index, tick int
	// waypoints is how many came before it.
	waypoints int
}

const (
	waypointSpacing = sim.Unit
	// skippable is how many waypoints a detour may leave out.
	skippable = 16
)

func newCourse(stage *sim.Stage, recording *timeline.Recording) *course {
	c := &course{goalTick: recording.RecordedGoalTick()}
	var passed []int
	taken := map[int][]int{}
	for index, e := range stage.Switches {
		if toggles := recording.Toggles[e.ID]; len(toggles) > 0 && stage.Decisive[index] && e.Kind.Has(sim.Collectable) {
			taken[toggles[0]] = append(taken[toggles[0]], index)
		}
	}
	for character, track := range recording.CharacterTracks {
		if stage.Characters[character] < 0 {
			continue
		}
		c.tracks[character] = track
		last, _ := track.At(0)
		for tick := 1; tick < c.goalTick; tick++ {
			for _, index := range taken[tick] {
				if takerOf(recording, stage.Switches[index].ID, tick) == character {
					c.keys[character] = append(c.keys[character], key{index, tick, len(c.waypoints[character])})
				}
			}
			if at, level := onLevel(track, tick); level && at.Sub(last).Length() >= waypointSpacing {
				c.waypoints[character], last, passed = append(c.waypoints[character], at), at, append(passed, tick)
			}
		}
	}
	passed = append(passed, 0, c.goalTick)
	slices.Sort(passed)
	for i := 1; i < len(passed); i++ {
		c.longestStall = max(c.longestStall, passed[i]-passed[i-1])
	}
	return c
}

// takerOf is the character that was nearest to a pickup, where that then was.
func takerOf(recording *timeline.Recording, id string, tick int) (taker int) {
	item, least := recording.Origin.Level.Placed(id), int64(math.MaxInt64)
	for character, track := range recording.CharacterTracks {
		if at, there := track.At(tick); there && item != nil && at.Sub(item.At).LengthSquared() < least {
			taker, least = character, at.Sub(item.At).LengthSquared()
		}
	}
	return taker
}

// missingKey returns the first of a character's keys that is still there, or else one at the end of its course.
func (c *course) missingKey(w *sim.World, character int) key {
	for _, k := range c.keys[character] {
		if !w.Switches[k.index].On() {
			return k
		}
	}
	return key{tick: math.MaxInt, waypoints: len(c.waypoints[character])}
}

// onLevel returns a position, and whether the track neither rises nor falls there.
func onLevel(track timeline.Track, tick int) (at sim.Vec, level bool) {
	at, there := track.At(tick)
	before, _ := track.At(tick - 1)
	after, _ := track.At(tick + 1)
	return at, there && before != timeline.Absent && after != timeline.Absent && before.Y == at.Y && after.Y == at.Y
}

// attempt is a cast, played up to a tick.
type attempt struct {
	cast  timeline.Cast
	state sim.Snapshot
	tick  int
	won   bool
	// passed counts each character's waypoints, and advancedAt is the tick of the latest.
	passed, advancedAt [sim.MaxCharacters]int
}

// atTickZero is an attempt that has not begun.
func (m *repairer) atTickZero() *attempt { return &attempt{state: m.stage.Start()} }

// replay is play on the search's own goroutine, where it counts against the budget.
func (m *repairer) replay(from *attempt, cast timeline.Cast, to int) *attempt {
	a := m.play(m.ctx, m.stage.NewWorld(), from, cast, to)
	m.meter.Add(a.tick - from.tick)
	return a
}

// play goes on from an attempt whose inputs so far are the cast's. It gives up long after everyone is stuck.
func (m *repairer) play(ctx context.Context, w *sim.World, from *attempt, cast timeline.Cast, to int) *attempt {
	const patience = 10 * sim.TickRate
	a := *from
	w.Restore(a.state)
	a.won = search.Play(ctx, w, &cast, to, func() bool {
		a.follow(m.course, w)
		return w.Tick() < slices.Max(a.advancedAt[:])+m.course.longestStall+patience
	})
	a.cast, a.state, a.tick = cast, slices.Clone(w.Snapshot()), w.Tick()
	return &a
}

func (a *attempt) follow(c *course, w *sim.World) {
	for character, body := range w.Stage.Characters {
		if body < 0 || !w.Bodies[body].Is(sim.Grounded) || w.Bodies[body].Moved == (sim.Vec{}) {
			continue
		}
		at, waypoints, passed := w.Bodies[body].Box.Min, c.waypoints[character], a.passed[character]
		near := func(p sim.Vec) bool { return (p.X-at.X).Abs() <= waypointSpacing/2 && (p.Y-at.Y).Abs() <= sim.Unit/4 }
		if passed > 0 && near(waypoints[passed-1]) {
			continue
		}
		// Where a path crosses itself, only the next waypoint counts.
		ahead := waypoints[passed:min(passed+skippable, c.missingKey(w, character).waypoints)]
		i := slices.IndexFunc(ahead, near)
		if i == 0 || i > 0 && !slices.ContainsFunc(waypoints[max(0, passed-skippable):passed], near) {
			a.passed[character], a.advancedAt[character] = passed+i+1, w.Tick()
		}
	}
}

func (a *attempt) progress() (waypoints int) {
	for _, passed := range a.passed {
		waypoints += passed
	}
	return waypoints
}

// suspects lists the characters that move: first those that fall short of their course, the earliest first.
func (a *attempt) suspects(c *course) (characters []int) {
	for character, inputs := range a.cast {
		if search.Moves(inputs) && c.tracks[character].Samples > 0 {
			characters = append(characters, character)
		}
	}
	rank := func(character int) int {
		if a.passed[character] < len(c.waypoints[character]) {
			return a.advancedAt[character]
		}
		return 2*timeline.MaxTicks - a.advancedAt[character]
	}
	slices.SortStableFunc(characters, func(x, y int) int { return rank(x) - rank(y) })
	return characters
}

// breakTick is when the first suspect was last on course.
func (a *attempt) breakTick(c *course) int {
	if suspects := a.suspects(c); len(suspects) > 0 {
		return a.advancedAt[suspects[0]]
	}
	return 0
}
