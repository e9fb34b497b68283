package canvas

import "image/color"

// Fade multiplies a colour's opacity.
func Fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A)*Clamp(opacity, 0, 1) + 0.5)
	return c
}

// Mix returns the colour that is a share of the way from a to b.
func Mix(a, b color.NRGBA, share float64) color.NRGBA {
	share = Clamp(share, 0, 1)
	channel := func(from, to uint8) uint8 { return uint8(float64(from) + (float64(to)-float64(from))*share + 0.5) }
	return color.NRGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: channel(a.A, b.A)}
}
