package trace

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"retake/levels/textfile"
	"retake/sim"
)

// pairing says what is compared with what.
type pairing struct {
	Settings
	traces [2]*Trace
	// tolerance is in the steps of a sim.Fixed.
	tolerance float64
	// positions is false where they are ignored.
	positions bool
	bodies    []bodyPair
	columns   []columnPair
	// leftOut has a note for each kind of thing that is not compared, or was guessed.
	leftOut []string
	// ignoring marks the entries of Ignore that name something.
	ignoring map[string]bool
}

// bodyPair has an empty id for a side that lacks the body.
type bodyPair struct {
	ids  [2]string
	size sim.Vec
}

func (b *bodyPair) paired() bool { return b.ids[recorded] != "" && b.ids[replayed] != "" }

func (b *bodyPair) name() string {
	if b.ids[recorded] == onlyBody {
		return cmp.Or(b.ids[replayed], onlyBody)
	}
	return cmp.Or(b.ids[recorded], b.ids[replayed])
}

type columnPair struct {
	column
	index [2]int
	// factor brings the replayed numbers to the recorded ones' scale, in which the tolerance is.
	factor, tolerance float64
}

func (c *columnPair) agree(a *log, v value, b *log, w value) bool {
	return v == w && c.factor == 1 && !v.isText() || math.Abs(v.float()-c.factor*w.float()) <= c.tolerance ||
		(c.factor == 1 || !finite(v.float())) && equal(a, v, b, w)
}

// slack keeps a difference of exactly the tolerance within it, whatever the floats round to.
const slack = 1 + 1e-9

func pair(a, b *Trace, s Settings) (*pairing, error) {
	p := &pairing{Settings: s, traces: [2]*Trace{a, b}, tolerance: float64(s.Tolerance), ignoring: map[string]bool{}}
	p.Stage = cmp.Or(s.Stage, a.stage, b.stage)
	if p.Stage == nil && a.options.Centres != b.options.Centres {
		return nil, textfile.Position{File: b.Name}.Errorf(
			"only one side has centres, and no replay gives the sizes of the bodies; compare with the replay itself")
	}
	if s.Tolerance == DefaultTolerance(a, b) {
		p.tolerance = float64(UsualTolerance) / max(1, sharedScale(a, b))
	}
	p.tolerance *= slack
	p.takeRateFromClock()
	p.pairColumns()
	return p, p.pairBodies()
}

// game is the side whose frames and numbers the user knows: the replayed one, unless that is a replay.
func (p *pairing) game() int {
	if p.traces[replayed].isReplay() && !p.traces[recorded].isReplay() {
		return recorded
	}
	return replayed
}

func (p *pairing) hasReplay() bool {
	return p.traces[recorded].isReplay() || p.traces[replayed].isReplay()
}

func (p *pairing) sameSpace() bool {
	return p.traces[recorded].options.space() == p.traces[replayed].options.space()
}

func (p *pairing) leaveOut(format string, args ...any) {
	p.leftOut = append(p.leftOut, fmt.Sprintf(format, args...))
}

// takeRateFromClock matters only against a replay: two logs are compared frame by frame.
func (p *pairing) takeRateFromClock() {
	t := p.traces[p.game()]
	if !p.hasReplay() || t.isReplay() || t.options.Rate != 0 || t.ownRate != 0 {
		return
	}
	if rate := t.rateOfClock(); rate != 0 && rate != t.rate {
		o := t.options
		o.Rate = rate
		p.traces[p.game()] = t.with(o)
		p.leaveOut("%s is taken at %v frames a second, as its own clock says", t.Name, rate)
	}
}

func (p *pairing) ignores(names ...string) (ignored bool) {
	for _, pattern := range p.Ignore {
		for _, name := range names {
			matches, _ := path.Match(strings.ToLower(pattern), strings.ToLower(name)) // A bad pattern is only a name.
			if matches || pattern == name {
				p.ignoring[pattern], ignored = true, true
			}
		}
	}
	return ignored
}

// ignoresColumn takes `vel` for velocity.x and vel_y too.
func (p *pairing) ignoresColumn(c column) bool {
	ignored := p.ignores(c.name, c.heading)
	for _, pattern := range p.Ignore {
		key := keyOf(pattern)
		rest, found := strings.CutPrefix(c.key, key)
		if found && (rest == "" || rest[0] == '_' && isAxis(rest[1:]) || strings.HasPrefix(c.name, pattern+".")) {
			p.ignoring[pattern], ignored = true, true
		}
	}
	return ignored
}

func (p *pairing) pairColumns() {
	var clocks, ignored []string
	var alone [2][]string
	p.positions = !p.ignores(Position)
	if !p.positions {
		ignored = append(ignored, Position)
	}
	for side, t := range p.traces {
		for index, c := range t.columns[yColumn+1:] {
			switch other := p.traces[1-side].columnOf(c.key); {
			case p.ignoresColumn(c):
				ignored = append(ignored, c.heading)
			case c.clock:
				clocks = append(clocks, c.heading)
			case other < 0:
				alone[side] = append(alone[side], c.name)
			case side == recorded:
				p.columns = append(p.columns, p.pairColumn(index+yColumn+1, other))
			}
		}
		if !t.placed() && p.traces[1-side].placed() {
			alone[1-side] = append(alone[1-side], Position)
		}
	}
	p.leaveOutNames("columns not compared, being clocks", clocks)
	p.leaveOutNames("columns not compared, as asked", ignored)
	for side, t := range p.traces {
		p.leaveOutNames("columns not compared, being only in "+t.Name, alone[side])
	}
}

func (l *log) placed() bool {
	for _, body := range l.bodies {
		if body.placed {
			return true
		}
	}
	return false
}

func (p *pairing) leaveOutNames(why string, names []string) {
	slices.Sort(names)
	if len(names) > 0 {
		p.leaveOut("%s: %s", why, quoteFirst(slices.Compact(names), 20))
	}
}

// pairColumn leaves no tolerance for whole numbers, seeds and hashes, and scales what is measured in pixels.
func (p *pairing) pairColumn(index, other int) columnPair {
	a, b := p.traces[recorded], p.traces[replayed]
	c := columnPair{column: a.columns[index], index: [2]int{index, other}, factor: 1}
	switch {
	case spatialKey().MatchString(c.key):
		c.factor = a.options.scale() / b.options.scale()
		if strings.HasSuffix(c.key, "_y") && a.options.YDown != b.options.YDown {
			c.factor = -c.factor
		}
		c.tolerance = p.tolerance / float64(sim.Unit) * a.options.scale()
	case c.exact || !c.fractional && !b.columns[other].fractional:
	case p.Tolerance == DefaultTolerance(a, b):
		c.tolerance = UsualTolerance.Float() * slack
	default:
		c.tolerance = p.Tolerance.Float() * slack
	}
	return c
}

func (p *pairing) pairBodies() error {
	a, b := p.traces[recorded], p.traces[replayed]
	ids := [2][]string{a.Bodies(), b.Bodies()}
	partners := p.partners()
	if len(partners) == 0 {
		return textfile.Position{File: b.Name}.Errorf("no body in common with %s: this has %s, and that has %s",
			a.Name, quoteFirst(ids[replayed], 5), quoteFirst(ids[recorded], 5))
	}
	var all []bodyPair
	taken := map[string]bool{}
	for _, id := range ids[recorded] {
		all = append(all, bodyPair{ids: [2]string{id, partners[id]}})
		taken[partners[id]] = true
	}
	for _, id := range ids[replayed] {
		if !taken[id] {
			all = append(all, bodyPair{ids: [2]string{"", id}})
		}
	}
	var ignored []string
	var alone [2][]string
	sizes := [2]map[string]sim.Vec{a.SizesOn(p.Stage), b.SizesOn(p.Stage)}
	for _, body := range all {
		side := recorded
		if body.ids[recorded] == "" {
			side = replayed
		}
		switch name := body.name(); {
		case p.ignores(name):
			ignored = append(ignored, name)
		case !body.paired() && (p.hasReplay() || name == world && !p.traces[side].bodies[name].placed):
			alone[side] = append(alone[side], name)
		default:
			body.size = cmp.Or(sizes[1-p.game()][body.ids[1-p.game()]], sizes[p.game()][body.ids[p.game()]])
			p.bodies = append(p.bodies, body)
		}
	}
	if !slices.ContainsFunc(p.bodies, func(b bodyPair) bool { return b.paired() }) {
		return textfile.Position{File: b.Name}.Errorf("no body is left to compare with %s", a.Name)
	}
	p.leaveOutNames("bodies not compared, as asked", ignored)
	for side, t := range p.traces {
		p.leaveOutNames("not compared, being only in "+t.Name, alone[side])
		p.leaveOutNames("positions not compared, being only in "+t.Name, p.placedOnlyIn(side))
	}
	return nil
}

// placedOnlyIn lists the bodies whose positions are blank in the other log, though it has those of others.
func (p *pairing) placedOnlyIn(side int) (names []string) {
	own, other := p.traces[side], p.traces[1-side]
	if !p.positions || !other.placed() {
		return nil
	}
	for _, b := range p.bodies {
		if b.paired() && own.bodies[b.ids[side]].placed && !other.bodies[b.ids[1-side]].placed {
			names = append(names, b.name())
		}
	}
	return names
}

// partners maps recorded ids to replayed ones. A body with no name goes with the one that starts nearest.
func (p *pairing) partners() map[string]string {
	a, b := p.traces[recorded], p.traces[replayed]
	if a.unnamed == b.unnamed {
		return matchIDs(a.Bodies(), b.Bodies())
	}
	unnamed, other := a, b
	if b.unnamed {
		unnamed, other = b, a
	}
	starts := map[string]point{}
	for id, body := range other.bodies {
		if c := other.follow(id, sim.Vec{}); body.placed && (!other.isReplay() || isCharacter(other.stage, id)) {
			starts[id] = c.at(0)
		}
	}
	id := unnamed.nearest(starts)
	if id == "" {
		return nil
	}
	p.leaveOut("%s names no body, and is taken for %q", unnamed.Name, id)
	if b.unnamed {
		return map[string]string{id: onlyBody}
	}
	return map[string]string{onlyBody: id}
}

func (p *pairing) walk(b *bodyPair) walk {
	w := walk{whole: p.whole}
	for side, t := range p.traces {
		w.sides[side] = t.follow(b.ids[side], b.size)
		w.sides[side].rounds, w.sides[side].maySkip = !p.sameSpace(), p.hasReplay()
	}
	return w
}

// notes tell all that a pass does not vouch for.
func (p *pairing) notes(found *scanned) []string {
	a, b := p.traces[recorded], p.traces[replayed]
	notes := slices.Concat(a.notes, b.notes, p.leftOut)
	add := func(holds bool, format string, args ...any) {
		if holds {
			notes = append(notes, fmt.Sprintf(format, args...))
		}
	}
	for _, pattern := range p.Ignore {
		add(!p.ignoring[pattern], "there is no column or body %q to ignore", pattern)
	}
	for _, t := range p.traces {
		add(t.zero != 0 && !t.options.Align, "%s has dates, so it is counted from its first row", t.Name)
	}
	spansDiffer := tickAt(a.start()) != tickAt(b.start()) || a.LastTick() != b.LastTick()
	add(spansDiffer, "this covers %s, and %s covers %s", b.span(), a.Name, a.span())
	if len(found.runs) == 0 && found.shared < found.rows && !spansDiffer {
		add(sameClock(a, b), "one side is sparse, so only %d of %d rows are compared", found.shared, found.rows)
	}
	add(!sameClock(a, b) && found.shared < found.rows && len(p.columns) > 0,
		"the clocks differ, so columns other than the position are compared in only %d rows", found.shared)
	if r := found.nearMiss; r.body != nil && len(found.runs) == 0 && p.sameSpace() && !p.hasReplay() && sameClock(a, b) {
		add(true, "within the tolerance, but not the same: %s is off by up to %s, from %s", r.body.name(),
			spellNumber(rounded(r.peak/float64(sim.Unit)*b.options.scale(), 3)), b.frame(r.first.seconds))
	}
	if game := p.traces[p.game()]; len(found.runs) > 0 && a.isReplay() != b.isReplay() && game.options.Rate == 0 {
		rate := game.guessRate()
		add(rate != 0 && rate != game.rate, "%s is taken at %v frames a second, but its velocities fit --rate %v",
			game.Name, game.rate, rate)
	}
	return unique(notes)
}

func unique(texts []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(texts, func(text string) bool {
		repeated := seen[text]
		seen[text] = true
		return repeated
	})
}
