package trace

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"

	"retake/sim"
	"retake/timeline/cause"
)

// The shapes of a desync, as JSON spells them.
const (
	behind       = "behind"
	ahead        = "ahead"
	variableStep = "variable_step"
	drift        = "drift"
	jump         = "jump"
	offset       = "offset"
	scaled       = "scale"
	flipped      = "flipped"
	misaligned   = "misaligned"
	nan          = "nan"
	logEnds      = "log_ends"
)

// shape is a usual way of going wrong. The zero value is none.
type shape struct {
	name, text string
	// shared is the same for bodies whose shapes have one cause, and empty for a shape that is a body's own.
	shared string
}

func (s shape) addTo(f *cause.Finding, joint string) {
	if s.text != "" {
		f.Logged.Message += joint + s.text
		f.Logged.Shape = cmp.Or(s.name, f.Logged.Shape)
	}
}

// course is the moments at which both traces have a position for one body.
type course struct {
	*pairing
	sides [2]cursor
	rows  [][2]int32
	// onset is the index of the first that is past the tolerance.
	onset int
}

func (p *pairing) courseOf(b *bodyPair) *course {
	w := p.walk(b)
	c := &course{pairing: p, sides: w.sides}
	w.each(func(m *moment) bool {
		if m.shared() && m.at[recorded].finite() && m.at[replayed].finite() {
			c.rows = append(c.rows, [2]int32{int32(m.rows[recorded]), int32(m.rows[replayed])})
		}
		return true
	})
	return c
}

func (c *course) row(side, i int) int { return int(c.rows[i][side]) }

func (c *course) at(side, i int) point { return c.sides[side].at(c.row(side, i)) }

// move is the way from the moment before.
func (c *course) move(side, i int) point { return c.at(side, i).minus(c.at(side, i-1)) }

func (c *course) gap(i int) point { return c.at(replayed, i).minus(c.at(recorded, i)) }

func (c *course) seconds(i int) float64 { return c.sides[recorded].secondsOf(c.row(recorded, i)) }

func (c *course) frame(i int) string { return c.traces[c.game()].frame(c.seconds(i)) }

// noise is the tolerance, or what printing to a few decimals leaves where that is 0.
func (c *course) noise() float64 { return max(c.tolerance, 1e-5*math.Abs(c.sides[c.game()].factor.x)) }

func (c *course) near(p, q point) bool { return p.minus(q).length() <= c.noise() }

func (c *course) spell(d point) string {
	if math.Abs(d.x) <= c.noise()/2 {
		d.x = 0
	}
	if math.Abs(d.y) <= c.noise()/2 {
		d.y = 0
	}
	return c.sides[c.game()].inOwnNumbers(d, 5).String()
}

func (c *course) spellLength(steps float64) string {
	return spellNumber(rounded(steps/math.Abs(c.sides[c.game()].factor.x), 3))
}

// holds returns where a condition first fails, from an index on.
func (c *course) holds(from int, condition func(i int) bool) (end int) {
	for end = from; end < len(c.rows) && condition(end); {
		end++
	}
	return end
}

func (c *course) until(end int) string {
	if end == len(c.rows) {
		return "to the end"
	}
	return "to " + c.frame(end-1)
}

// shapeOf tests each shape against the rows, and claims none that they do not bear out.
func (p *pairing) shapeOf(r *run) shape {
	c := p.courseOf(r.body)
	c.onset = sort.Search(len(c.rows), func(i int) bool { return c.seconds(i) >= r.first.seconds-instant })
	if c.onset == len(c.rows) {
		return shape{}
	}
	steady := c.holds(c.onset, func(i int) bool { return c.near(c.gap(i), c.gap(c.onset)) })
	if c.onset == 0 && steady == len(c.rows) && steady >= leastEvidence {
		return shape{name: offset, text: "a constant offset of " + c.spell(c.gap(0)) + " from its first row to its last"}
	}
	// The others are about single frames, which two clocks do not share.
	if last := len(c.rows) - 1; !sameClock(p.traces[recorded], p.traces[replayed]) &&
		c.row(replayed, last)-c.row(replayed, 0) != c.row(recorded, last)-c.row(recorded, 0) {
		return shape{}
	}
	return cmp.Or(c.lag(steady), c.variableStep(), c.jump(steady), c.drift())
}

// leastEvidence is how many moments must fit a shape.
const leastEvidence = 4

// lag looks for the recorded positions, some frames late or early. At a steady speed any jump along the
// path looks like that, so it takes a stall, a change of speed or a single frame to tell.
func (c *course) lag(steady int) shape {
	const widest = 120
	var found shape
	longest := 0
	stalled := c.holds(c.onset, func(i int) bool {
		return c.onset > 0 && c.near(c.at(replayed, i), c.at(replayed, c.onset-1))
	})
	for size := 1; size <= widest; size++ {
		for _, k := range [...]int{size, -size} {
			from, stalls := max(c.onset, k), k > 0 && stalled >= c.onset+k
			if stalls {
				from = c.onset + k
			}
			moving := 0
			end := c.holds(from, func(i int) bool {
				if i-k >= len(c.rows) {
					return true
				}
				if !c.near(c.at(replayed, i), c.at(recorded, i-k)) {
					return false
				}
				if !c.near(c.gap(i), point{}) {
					moving++
				}
				return true
			})
			certain := end >= steady && (size == 1 || stalls) || end-max(0, -k) > steady+size
			if moving >= leastEvidence && certain && end > longest {
				found, longest = c.lagShape(k, from, end), end
			}
		}
		if longest == len(c.rows) {
			break
		}
	}
	return found
}

func (c *course) lagShape(k, from, end int) shape {
	game, other := c.traces[c.game()], min(from-k, len(c.rows)-1)
	frames := game.frameAt(c.seconds(from)) - game.frameAt(c.seconds(other))
	name, late := behind, replayed
	if k < 0 {
		name, late, frames = ahead, recorded, -frames
	}
	count := "one " + game.unit
	if frames != 1 {
		count = fmt.Sprintf("%d %ss", frames, game.unit)
	}
	text := fmt.Sprintf("%s %s from %s %s", count, name, c.frame(c.onset), c.until(end))
	// Only a body that stops dead in mid-run shows which side lost or gained the step.
	switch i := c.onset; {
	case i < 2 || c.near(c.move(late, i-1), point{}):
	case c.near(c.move(late, i), point{}) && late == replayed:
		text += ", as after a dropped step"
	case c.near(c.move(late, i), point{}):
		text += ", as after a dropped step in " + c.traces[late].Name
	case late == recorded:
		text += ", as after an extra step"
	}
	return shape{name, text, count + name}
}

// stretch is how much further the replayed body goes in a frame than its velocity, or the recorded body, would.
func (c *course) stretch(i int) (ratio float64, moves bool) {
	a, b := c.move(recorded, i), c.move(replayed, i)
	key, along := "velocity_x", [2]float64{a.x, b.x}
	if math.Abs(a.x) <= 4*c.noise() {
		key, along = "velocity_y", [2]float64{a.y, b.y}
	}
	if min(math.Abs(along[recorded]), math.Abs(along[replayed])) <= 4*c.noise() {
		return 0, false
	}
	ratio = along[replayed] / along[recorded]
	if n := slices.IndexFunc(c.columns, func(column columnPair) bool { return column.key == key }); n >= 0 {
		velocity := func(side int) float64 { return c.sides[side].cell(c.columns[n].index[side], c.row(side, i)).float() }
		ratio *= velocity(recorded) / (velocity(replayed) * c.columns[n].factor)
	}
	return ratio, finite(ratio) && ratio > 0
}

// variableStep looks for steps along the recorded way that are longer and shorter by turns, or as the
// log's own frame lengths are. Noise differs from that by shaking what should be still, and each axis
// by itself.
func (c *course) variableStep() shape {
	const window, leastMoves, slight = 120, 8, 0.02
	var ratios []float64
	var shaken, turns, clocked, axesAgree int
	rising := 0.0
	for i := max(1, c.onset); i < min(len(c.rows), c.onset+window); i++ {
		a, b := c.move(recorded, i), c.move(replayed, i)
		if math.Abs(a.x) <= c.noise()/10 && math.Abs(b.x) > c.noise() ||
			math.Abs(a.y) <= c.noise()/10 && math.Abs(b.y) > c.noise() {
			shaken++
		}
		ratio, moves := c.stretch(i)
		if !moves {
			continue
		}
		if last := len(ratios) - 1; last >= 0 && math.Abs(ratio-ratios[last]) > slight {
			if (ratio-ratios[last])*rising < 0 {
				turns++
			}
			rising = ratio - ratios[last]
			axesAgree += c.axesStretchAlike(i)
		}
		byClock := c.frameLength(replayed, i) / c.frameLength(recorded, i)
		if math.Abs(ratio-1) > slight && math.Abs(ratio-byClock) < 0.25*math.Abs(ratio-1) {
			clocked++
		}
		ratios = append(ratios, ratio)
	}
	low, high := quantile(ratios, 0.1), quantile(ratios, 0.9)
	text := fmt.Sprintf("a variable time step: its steps are %v to %v times as long as the recorded ones",
		rounded(low, 3), rounded(high, 3))
	switch count := len(ratios); {
	case count < leastMoves || high-low <= slight:
		return shape{}
	case 2*clocked >= count:
		return shape{variableStep, text + ", as its logged frame times are", variableStep}
	case 4*turns >= count && 2*shaken < count && axesAgree >= 0:
		return shape{variableStep, text + ", changing from frame to frame", variableStep}
	}
	return shape{}
}

// axesStretchAlike is 1 or -1 where a body goes aslant, and 0 where it cannot tell.
func (c *course) axesStretchAlike(i int) int {
	if i < 2 {
		return 0
	}
	var stretches [2]point
	for n := range stretches {
		a, b := c.move(recorded, i-n), c.move(replayed, i-n)
		if min(math.Abs(a.x), math.Abs(a.y)) <= a.length()/3 || a.y*b.y <= 0 {
			return 0
		}
		stretches[n] = point{b.x / a.x, b.y / a.y}
	}
	if change := stretches[0].minus(stretches[1]); math.Abs(change.x-change.y) < 0.6*math.Abs(change.x) {
		return 1
	}
	return -1
}

func (c *course) frameLength(side, i int) float64 {
	return c.traces[side].frameLength(c.sides[side].series, c.row(side, i))
}

// jump looks for one step that is unlike those before and after it, and opens the whole gap.
func (c *course) jump(steady int) shape {
	i := c.onset
	if i < 2 || i+1 >= len(c.rows) {
		return shape{}
	}
	opened := c.gap(i).minus(c.gap(i - 1))
	size := opened.length()
	oddness := func(side int) float64 {
		step := c.move(side, i)
		return min(step.minus(c.move(side, i-1)).length(), step.minus(c.move(side, i+1)).length())
	}
	returns := c.near(c.gap(i+1), point{})
	if size < 4*c.noise() || max(oddness(recorded), oddness(replayed)) < size/2 ||
		!returns && c.gap(i+1).minus(c.gap(i)).length() > size/4 {
		return shape{}
	}
	text := "a sudden jump of " + c.spell(opened)
	if oddness(recorded) > oddness(replayed) {
		text = "a sudden jump of " + c.spell(opened.times(-1)) + " in " + c.traces[recorded].Name
	}
	switch {
	case returns:
		text += ", and back in the next " + c.traces[c.game()].unit
	case steady >= i+leastEvidence:
		text += ", which stays as an offset " + c.until(steady)
	}
	return shape{name: jump, text: text}
}

// drift looks for a gap that has crept up on the tolerance, and goes on as slowly.
func (c *course) drift() shape {
	const leastFrames, framesAfter = 8, 20
	from := c.onset
	for from > 0 && c.gap(from-1) != (point{}) {
		from--
	}
	last := min(len(c.rows)-1, c.onset+framesAfter)
	var fastest, speed float64
	for i := max(1, from); i <= last; i++ {
		fastest = max(fastest, c.gap(i).minus(c.gap(i-1)).length())
		speed = max(speed, c.move(recorded, i).length())
	}
	grown := c.gap(last).length() - c.gap(from).length()
	if last-from < leastFrames || fastest > max(c.noise(), speed/100) || grown < 3*fastest {
		return shape{}
	}
	kind := "a slow drift"
	if fastest <= max(speed/1000, 1e-5*float64(sim.Unit)) {
		kind = "a slow float drift"
	}
	return shape{drift, fmt.Sprintf("%s: the numbers first differ at %s, by %s, and part by at most %s a %s", kind,
		c.frame(from), c.spellLength(c.gap(from).length()), c.spellLength(fastest), c.traces[c.game()].unit), ""}
}
