package art

import (
	"hash/crc32"
	"image/color"
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

// Mark is a colour and a symbol. A switch has one, and all that it drives repeat it.
// A teleporter has one too, which its exit repeats.
type Mark struct{ colour, symbol int }

// markTints leave out red, which reads as danger.
var markTints = [...]tint{
	{0xffc233, 0xe39400}, {0x3fd8f0, 0x009fc4}, {0xff7ad9, 0xdd3cb0}, {0xa6e84a, 0x5aa80c},
	{0xff9466, 0xf2622a}, {0xb9a0ff, 0x8559f0}, {0x4fe3b8, 0x00a884}, {0x7fb2ff, 0x3572ee},
}

// symbols are outlines within a radius of 1, as x, y, x, y. None is a character's badge.
var symbols = [len(markTints)][]float64{
	outline(10, func(i int, angle float64) (x, y float64) { // A star.
		radius := 1.1 - 0.62*float64(i&1)
		return radius * math.Sin(angle), radius*math.Cos(angle) - 0.05
	}),
	outline(24, func(_ int, angle float64) (x, y float64) { // A moon.
		sin, cos := math.Sincos(angle)
		x = -0.95 * max(sin, -0.1*sin)
		x, y = x+0.55*cos*cos*cos*cos+0.1, 0.92*cos
		return 0.94*x - 0.34*y, 0.34*x + 0.94*y
	}),
	outline(24, func(_ int, angle float64) (x, y float64) { // A heart.
		sin, cos := math.Sincos(angle)
		return 0.95 * sin * sin * sin, (13*cos-5*math.Cos(2*angle)-2*math.Cos(3*angle)-math.Cos(4*angle))/17 + 0.08
	}),
	{ // A plus.
		-0.3, 0.9, 0.3, 0.9, 0.3, 0.3, 0.9, 0.3, 0.9, -0.3, 0.3, -0.3,
		0.3, -0.9, -0.3, -0.9, -0.3, -0.3, -0.9, -0.3, -0.9, 0.3, -0.3, 0.3,
	},
	{0.42, 1.1, -0.78, -0.2, -0.1, -0.2, -0.42, -1.1, 0.78, 0.25, 0.1, 0.25},            // A bolt.
	{-0.72, 0.8, 0.72, 0.8, 0.14, 0, 0.72, -0.8, -0.72, -0.8, -0.14, 0},                 // An hourglass.
	{-0.92, 0.62, -0.42, 0.05, 0, 0.8, 0.42, 0.05, 0.92, 0.62, 0.7, -0.65, -0.7, -0.65}, // A crown.
	outline(24, func(_ int, angle float64) (x, y float64) { // A drop.
		return 0.9 * math.Sin(angle) * math.Sin(angle/2), math.Cos(angle) + 0.05
	}),
}

func outline(points int, at func(i int, angle float64) (x, y float64)) (xy []float64) {
	for i := range points {
		x, y := at(i, 2*math.Pi*float64(i)/float64(points))
		xy = append(xy, x, y)
	}
	return xy
}

// MarkColour is a mark's colour.
func (t *Theme) MarkColour(m Mark) color.NRGBA { return t.of(markTints[m.colour]) }

// DrawSymbol draws the symbol alone, in any colour.
func (m Mark) DrawSymbol(c *canvas.Canvas, centre canvas.Point, radius float64, colour color.NRGBA) {
	canvas.NewPen(c, centre, radius).Polygon(colour, symbols[m.symbol]...)
}

// Marks holds those of switches and teleporters. A pickup or zone that drives nothing has none.
type Marks map[*sim.Entity]Mark

// markUses counts the marks that are taken, by colour and by symbol.
type markUses struct{ colours, symbols [len(markTints)]int }

func (u *markUses) add(other *markUses, weight int) {
	for i := range u.colours {
		u.colours[i] += weight * other.colours[i]
		u.symbols[i] += weight * other.symbols[i]
	}
}

// leastUsed looks from the preferred one onward.
func leastUsed(uses *[len(markTints)]int, preferred uint32) int {
	best := int(preferred % uint32(len(uses)))
	for step, first := 1, best; step < len(uses); step++ {
		if i := (first + step) % len(uses); uses[i] < uses[best] {
			best = i
		}
	}
	return best
}

// MarksOf gives an entity the mark that its id suggests, unless a neighbour or another switch of the same target
// has that. Those earlier in the file choose first, so that adding an entity never changes the marks of others.
func MarksOf(stage *sim.Stage) Marks {
	targets := map[string][]*sim.Entity{}
	for _, e := range stage.Level.Entities {
		for _, id := range e.Links() {
			targets[id] = append(targets[id], e)
		}
	}
	marks, taken := Marks{}, takenMarks{map[sim.Vec]*markUses{}, map[*sim.Entity]*markUses{}}
	for _, e := range stage.Level.Entities {
		switch {
		case e.Kind.Has(sim.Teleporting):
			exit := stage.ExitOf(e)
			if mark, has := marks[exit]; has && stage.ExitOf(exit) == e {
				marks[e] = mark
			} else {
				marks[e] = taken.choose(e, nil)
			}
		case e.Kind.Has(sim.SignalOut) && (!e.Kind.Has(sim.Standalone) || targets[e.ID] != nil):
			marks[e] = taken.choose(e, targets[e.ID])
		}
	}
	return marks
}

// takenMarks counts by squares of about a screen, and by the entity that is driven.
type takenMarks struct {
	bySquare map[sim.Vec]*markUses
	byTarget map[*sim.Entity]*markUses
}

func usesAt[K comparable](all map[K]*markUses, key K) *markUses {
	if all[key] == nil {
		all[key] = &markUses{}
	}
	return all[key]
}

func (t takenMarks) choose(e *sim.Entity, targets []*sim.Entity) Mark {
	const squareSide, sameTargetWeight = 32 * sim.Unit, 1000
	squareOf := func(e *sim.Entity) sim.Vec { return sim.Vec{X: e.At.X / squareSide, Y: e.At.Y / squareSide} }
	var near markUses
	squares := map[sim.Vec]bool{squareOf(e): true}
	for _, target := range targets {
		near.add(usesAt(t.byTarget, target), sameTargetWeight)
		squares[squareOf(target)] = true
	}
	for square := range squares {
		for i := range sim.Fixed(9) {
			if uses := t.bySquare[square.Add(sim.Vec{X: i%3 - 1, Y: i/3 - 1})]; uses != nil {
				near.add(uses, 1)
			}
		}
	}
	hash := crc32.ChecksumIEEE([]byte(e.ID))
	mark := Mark{leastUsed(&near.colours, hash), leastUsed(&near.symbols, hash>>8)}
	var use markUses
	use.colours[mark.colour], use.symbols[mark.symbol] = 1, 1
	for square := range squares {
		usesAt(t.bySquare, square).add(&use, 1)
	}
	for _, target := range targets {
		t.byTarget[target].add(&use, 1)
	}
	return mark
}
