package trace

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/verify"
)

// DefaultTolerance allows for the rounding of another engine's numbers.
const DefaultTolerance = sim.Unit / 100

// Compare finds where the bodies that both traces have are apart, or alive on one
// side only. It names them as recorded does. No body or no moment in common is an error.
func Compare(ctx context.Context, recorded, replayed *Trace, tolerance sim.Fixed) (*verify.Result, error) {
	at := textfile.Position{File: replayed.Name}
	partners := MatchIDs(recorded.Bodies(), replayed.Bodies())
	if len(partners) == 0 {
		return nil, at.Errorf(
			"no body in common with %s: this has %s, and that has %s", recorded.Name, some(replayed.Bodies()),
			some(recorded.Bodies()),
		)
	}
	var desyncs []timeline.Desync
	compared := 0
	for id, partner := range partners {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		c := comparison{
			body: id, tolerance: float64(tolerance),
			recorded: cursor{trace: recorded, series: recorded.bodies[id]},
			replayed: cursor{trace: replayed, series: replayed.bodies[partner]},
		}
		c.run()
		desyncs, compared = append(desyncs, c.desyncs...), compared+c.compared
	}
	if compared == 0 {
		return nil, at.Errorf("no tick in common with %s: this covers ticks %s, and that %s", recorded.Name,
			replayed.span(), recorded.span())
	}
	timeline.SortDesyncs(desyncs)
	return &verify.Result{
		File: replayed.Name, Ticks: recorded.LastTick(), GoalTick: sim.NoTick, RecordedGoalTick: sim.NoTick,
		Findings: cause.FromElsewhere(
			desyncs,
		),
		Notes: slices.Concat(recorded.notes, replayed.notes, leftOut(recorded, replayed, partners)),
	}, nil
}

func (t *Trace) span() string {
	return fmt.Sprintf("%d to %d", tickAt(t.seconds(t.first)), t.LastTick())
}

func some(ids []string) string {
	const most = 5
	text := strings.Trim(fmt.Sprintf("%.40q", ids[:min(most, len(ids))]), "[]")
	if len(ids) > most {
		text += fmt.Sprintf(" and %d more", len(ids)-most)
	}
	return text
}

func leftOut(recorded, replayed *Trace, partners map[string]string) (notes []string) {
	taken := map[string]bool{}
	for _, partner := range partners {
		taken[partner] = true
	}
	for _, side := range []struct {
		trace   *Trace
		matched func(string) bool
	}{
		{recorded, func(id string) bool { return partners[id] != "" }},
		{replayed, func(id string) bool { return taken[id] }},
	} {
		if alone := slices.DeleteFunc(side.trace.Bodies(), side.matched); len(alone) > 0 {
			notes = append(notes, fmt.Sprintf("not compared, being only in %s: %s", side.trace.Name, some(alone)))
		}
	}
	if recorded.span() != replayed.span() {
		notes = append(notes,
			fmt.Sprintf("this covers ticks %s, and %s covers %s", replayed.span(), recorded.Name, recorded.span()))
	}
	return notes
}

// comparison follows one body through both traces.
type comparison struct {
	body               string
	tolerance          float64
	recorded, replayed cursor
	// timeError is how far off a logged time may be.
	timeError float64
	// sameClock is set where both count the same ticks, so that nothing is interpolated.
	sameClock bool

	compared int
	desyncs  []timeline.Desync
	// apart is set while the last desync goes on.
	apart bool
}

// widestInterpolated is the longest gap, in seconds, across which another clock's sample is judged.
const widestInterpolated = 0.0501

func (c *comparison) run() {
	a, b := &c.recorded, &c.replayed
	timed := a.trace.timed || b.trace.timed
	c.sameClock = !timed && a.trace.rate == b.trace.rate
	if timed {
		c.timeError = 0.00055 // Logs often round to milliseconds.
	}
	end := a.trace.seconds(a.trace.last) + c.timeError + instant
	for {
		first, second := a.upcoming(), b.upcoming()
		switch {
		case min(first, second) > end:
			return
		case math.Abs(first-second) <= instant:
			c.judge(first, a.get(a.next).at().minus(b.get(b.next).at()).length(), 0)
		case math.Abs(first-second) <= c.timeError+instant:
			c.judgeNearMoment(first)
		case first < second:
			c.judgeAlone(a, b)
			continue
		default:
			c.judgeAlone(b, a)
			continue
		}
		a.next++
		b.next++
	}
}

// judgeNearMoment compares two samples whose times differ no more than rounding would make them.
func (c *comparison) judgeNearMoment(seconds float64) {
	a, b := &c.recorded, &c.replayed
	speed := 0.0
	for _, i := range [...]int{a.next, a.next + 1} {
		if i > 0 && i < a.count {
			speed = max(speed, a.velocity(i).length())
		}
	}
	c.judge(seconds, a.get(a.next).at().minus(b.get(b.next).at()).length(), 2*speed*c.timeError)
}

// judgeAlone takes a sample at a moment for which the other side has none.
func (c *comparison) judgeAlone(own, other *cursor) {
	seconds, at := own.upcoming(), own.get(own.next).at()
	own.next++
	switch inside := other.next > 0 && other.next < other.count; {
	case inside && !c.sameClock && other.secondsOf(other.next)-other.secondsOf(other.next-1) <= widestInterpolated:
		c.judge(seconds, at.minus(other.between(seconds)).length(), other.doubt(c.timeError))
	case !inside && c.covers(other.trace, seconds) && other.overdue(seconds):
		if own.next == 1 { // Until now it was alive on neither side.
			c.apart = false
		}
		c.extend(seconds, true)
	}
}

// covers goes on past a trace's end, so that a run which was cut short is found. Two clocks may end a little apart.
func (c *comparison) covers(t *Trace, seconds float64) bool {
	end := t.seconds(t.last)
	return seconds+instant >= t.seconds(t.first) && (c.sameClock || seconds <= end || seconds > end+widestInterpolated)
}

// judge neither starts nor ends a desync at a distance that the doubt leaves open.
func (c *comparison) judge(seconds, distance, doubt float64) {
	c.compared++
	switch {
	case distance <= c.tolerance && (doubt <= c.tolerance || distance == 0):
		c.apart = false
	case distance > c.tolerance+doubt:
		d := c.extend(seconds, false)
		d.Peak = max(d.Peak, sim.Fixed(min(distance, math.MaxInt32)))
	}
}

func (c *comparison) extend(seconds float64, oneSided bool) *timeline.Desync {
	tick := tickAt(seconds)
	if last := len(c.desyncs) - 1; !c.apart && (last < 0 || c.desyncs[last].LastTick < tick-1) {
		c.desyncs = append(c.desyncs, timeline.Desync{Body: c.body, FirstTick: tick, OneSided: oneSided})
	}
	d := &c.desyncs[len(c.desyncs)-1]
	d.LastTick, c.apart = tick, true
	return d
}
