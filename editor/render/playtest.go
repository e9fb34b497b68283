package render

import (
	"image/color"
	"math"
	"strconv"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/playtest"
)

// Playtest is a study's paths and heat maps, as one camera sees them.
type Playtest struct {
	Study                 *playtest.Study
	Paths, Deaths, GaveUp bool
	Camera                canvas.Camera
	Theme                 *art.Theme
	Scale                 float64
}

// Draw paints over a picture of the level.
func (p Playtest) Draw(c *canvas.Canvas) {
	if p.Paths {
		var strokes canvas.Strokes
		p.drawPaths(c, &strokes, false, canvas.Fade(p.Theme.Text, 0.5))
		p.drawPaths(c, &strokes, true, canvas.Fade(p.Theme.Goal, 0.8))
	}
	var deaths, gaveUp playtest.Heat
	if p.Deaths {
		deaths = p.Study.Deaths
	}
	if p.GaveUp {
		gaveUp = p.Study.GaveUp
	}
	p.drawHeat(c, deaths, p.Theme.Desync, 1)
	p.drawHeat(c, gaveUp, p.Theme.Warning, 0.6) // Smaller, since people often give up where they die.
	p.drawCounts(c, deaths, p.Theme.Desync, -1)
	p.drawCounts(c, gaveUp, p.Theme.Warning, 1)
}

// drawPaths lays them on in coats, so that a common route is stronger than a rare one.
func (p Playtest) drawPaths(c *canvas.Canvas, strokes *canvas.Strokes, wins bool, ink color.NRGBA) {
	const mostCoats, mostPaths = 6, 2000
	var paths [][]sim.Vec
	for i := range p.Study.Outcomes {
		if o := &p.Study.Outcomes[i]; o.Wins() == wins {
			paths = append(paths, o.Path)
		}
	}
	coats, stride, view := min(len(paths), mostCoats), (len(paths)+mostPaths-1)/mostPaths, p.Camera.Projection()
	for coat := range coats {
		strokes.Begin(c.Clip(), 1.5*p.Scale)
		for i := coat * stride; i < len(paths); i += coats * stride {
			for j, to := range paths[i] {
				if j > 0 && to != timeline.Absent && paths[i][j-1] != timeline.Absent {
					strokes.Add(view.Point(paths[i][j-1]), view.Point(to), 1)
				}
			}
		}
		strokes.Finish(c, canvas.Fade(ink, 1/math.Sqrt(float64(coats)+1)))
	}
}

func (p Playtest) centre(spot playtest.Spot) canvas.Point {
	corner := sim.Vec{X: sim.Fixed(spot.X) * sim.Unit, Y: sim.Fixed(spot.Y) * sim.Unit}
	return p.Camera.ToScreen(corner.Add(sim.Vec{X: sim.Unit / 2, Y: sim.Unit / 2}))
}

func (p Playtest) drawHeat(c *canvas.Canvas, heat playtest.Heat, ink color.NRGBA, size float64) {
	for _, spot := range heat {
		share := math.Sqrt(float64(spot.Count) / float64(heat[0].Count))
		c.Glow(p.centre(spot), size*max(p.Camera.Zoom, 8*p.Scale)*(1.2+1.8*share), canvas.Fade(ink, 0.4+0.6*share))
	}
}

// drawCounts numbers the hottest cells, above or below by side, so that two maps can share a cell.
func (p Playtest) drawCounts(c *canvas.Canvas, heat playtest.Heat, ink color.NRGBA, side float64) {
	const mostNumbered = 5
	for _, spot := range heat[:min(len(heat), mostNumbered)] {
		text, size := strconv.Itoa(spot.Count), 11*p.Scale
		width := canvas.TextWidth(size, text)
		at := p.centre(spot).Add(canvas.Point{-width / 2, (1.6*side - 0.6) * size})
		c.FillRoundRect(canvas.RectAt(at.X(), at.Y(), width, 1.2*size).Grown(2*p.Scale), 4*p.Scale, p.Theme.Panel)
		c.Text(at, size, ink, text)
	}
}
