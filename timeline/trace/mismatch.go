package trace

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"retake/sim"
)

const alignedText = "they match when aligned at their first rows, with --align"

// mismatch finds the logs that differ only in how they count or measure. A shape with no name is just a hint.
func (p *pairing) mismatch(ctx context.Context, runs []run) shape {
	if p.matchesAligned(ctx) {
		return shape{name: misaligned, text: alignedText}
	}
	if found := p.otherSpace(ctx, runs); found.text != "" {
		return found
	}
	a, b := p.traces[recorded], p.traces[replayed]
	if math.Abs(a.start()-b.start()) > widestInterpolated && runs[0].first.seconds <= max(a.start(), b.start())+instant {
		return shape{text: "the logs start at different moments, which --align allows for"}
	}
	return shape{}
}

func (p *pairing) matchesAligned(ctx context.Context) bool {
	aligned := p.traces
	for side, t := range aligned {
		o := t.options
		o.Align = true
		aligned[side] = t.with(o)
	}
	return math.Abs(p.traces[recorded].start()-p.traces[replayed].start()) > instant &&
		inSync(ctx, aligned[recorded], aligned[replayed], p.Settings) != nil
}

// otherSpace fits the game's numbers to the other side's, and then compares all positions that way.
func (p *pairing) otherSpace(ctx context.Context, runs []run) shape {
	isApart := func(r run) bool { return r.column == nil && r.fault == apart }
	if !slices.ContainsFunc(runs, isApart) || p.traces[p.game()].isReplay() {
		return shape{}
	}
	starts, all := p.matches()
	now := p.traces[p.game()].options
	startsAgree := residual(starts, now) <= p.tolerance
	// Bodies that start in their places and then run too fast fit a scale too, but only with a new origin.
	o, fits := fit(all, now, p.Stage != nil)
	onlyMoves := o.scale() == now.scale() && o.YDown == now.YDown && !o.xLeft
	enough := distinct(all) >= leastEvidence || onlyMoves && len(all) >= leastEvidence
	if fits && enough && (!startsAgree || o.Origin == now.Origin) && o.space() != now.space() && p.positionsAgree(ctx, o) {
		return p.describe(o, all[0])
	}
	if o, ok := fit(starts, now, p.Stage != nil); ok && !startsAgree && distinct(starts) >= 3 && !o.xLeft {
		return shape{text: "their first positions match with " + p.flags(o)}
	}
	return shape{}
}

// matches samples the positions that should be the same.
func (p *pairing) matches() (starts, all []match) {
	const mostEach = 200
	game := p.game()
	for i := range p.bodies[:min(len(p.bodies), mostDiagnosed)] {
		c := p.courseOf(&p.bodies[i])
		for n := 0; n < len(c.rows); n += len(c.rows)/mostEach + 1 {
			all = append(all, match{c.sides[game].raw(c.row(game, n)), c.at(1-game, n), p.bodies[i].size})
			if n == 0 {
				starts = append(starts, all[len(all)-1])
			}
		}
	}
	return starts, all
}

func (p *pairing) positionsAgree(ctx context.Context, o Options) bool {
	traces := p.traces
	traces[p.game()] = traces[p.game()].with(o)
	s := p.Settings
	s.Tolerance = max(s.Tolerance, DefaultTolerance(traces[recorded], traces[replayed]))
	other, err := pair(traces[recorded], traces[replayed], s)
	if err != nil {
		return false
	}
	other.columns = nil
	found, err := other.scan(ctx)
	return err == nil && len(found.runs) == 0
}

func (p *pairing) describe(o Options, first match) shape {
	game := p.traces[p.game()]
	now := game.options
	var found shape
	var parts []string
	add := func(holds bool, name, text string) {
		if holds {
			found.name, parts = cmp.Or(found.name, name), append(parts, text)
		}
	}
	factor := spellNumber(rounded(o.scale()/now.scale(), 5))
	if o.scale() <= now.scale()/2 {
		factor = "1/" + spellNumber(rounded(now.scale()/o.scale(), 5))
	}
	add(o.scale() != now.scale(), scaled, "a wrong scale, by a factor of "+factor)
	add(o.xLeft, flipped, "a flipped x axis")
	add(o.YDown != now.YDown, flipped, "a flipped y axis")
	add(o.Centres != now.Centres, offset, "centres against corners")
	c := game.follow("", sim.Vec{})
	shift := now.place(first.raw, first.size).minus(first.want)
	if p.game() == recorded {
		shift = shift.times(-1)
	}
	shift = point{math.Round(shift.x), math.Round(shift.y)}
	add(len(parts) == 0, offset, "a constant offset of "+c.inOwnNumbers(shift, 5).String())
	found.text = strings.Join(parts, " and ") + ", from the first row to the last"
	if !o.xLeft {
		found.text += "; the positions match with " + p.flags(o)
	}
	return found
}

// flags spells options for the game's side as `retake-cli diff` takes them.
func (p *pairing) flags(o Options) string {
	prefix := "--replayed-"
	if p.hasReplay() {
		prefix = "--"
	}
	var flags []string
	add := func(holds bool, format string, args ...any) {
		if holds {
			flags = append(flags, prefix+fmt.Sprintf(format, args...))
		}
	}
	now := p.traces[p.game()].options
	add(o.scale() != 1 || now.scale() != 1, "scale %v", o.scale())
	add(o.YDown, "y-down")
	add(now.YDown && !o.YDown, "y-down=false")
	add(o.Origin != sim.Vec{} || now.Origin != sim.Vec{}, "origin %v,%v", o.Origin.X, o.Origin.Y)
	add(o.Centres, "centres")
	add(now.Centres && !o.Centres, "centres=false")
	return strings.Join(flags, " ")
}
