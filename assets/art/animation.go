package art

import (
	"image/color"
	"math"

	"retake/assets/canvas"
)

// sparks draws a ring of dots round 0, y that flies out and shrinks as progress goes from 0 to 1.
func sparks(p canvas.Pen, y, radius, progress float64, col color.NRGBA) {
	if progress < 0 || progress >= 1 {
		return
	}
	const count = 12
	for i := range count {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + noise(i, 1)) / count)
		out := radius * easeOut(progress) * (0.55 + 0.45*noise(i, 2))
		p.Disc(cos*out, y+sin*out-0.25*radius*progress*progress, 0.11*(1-progress), lit(col, 0.5*noise(i, 3)))
	}
}

// easeOut goes from 0 to 1, fast at first.
func easeOut(progress float64) float64 {
	rest := 1 - canvas.Clamp(progress, 0, 1)
	return 1 - rest*rest*rest
}

// noise is a fixed, scattered number from 0 to 1 for each pair.
func noise(a, b int) float64 {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77 + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h>>8) / (1 << 24)
}

// wave swings between -1 and 1, once for each whole turn.
func wave(turns float64) float64 { return math.Sin(2 * math.Pi * turns) }
