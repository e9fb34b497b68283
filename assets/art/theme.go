package art

import (
	"image/color"

	"retake/assets/canvas"
	"retake/sim"
)

// Theme holds the colours of the level and of the panels around it.
type Theme struct {
	// Backdrop is what lies outside the level.
	Backdrop, Panel, PanelAlt, Border, Text, TextMuted color.NRGBA
	// Accent marks the selection.
	Accent, Desync, Warning color.NRGBA

	// Goal marks a win, and Button a link to a switch.
	Goal, Button color.NRGBA
	Characters   [sim.MaxCharacters]color.NRGBA

	// Sky is the air inside the level, at its top; Horizon is the same at its bottom.
	Sky, Horizon color.NRGBA
	// Hills, Stars and Clouds are the scenery, and Moss grows on the terrain, which is Rock.
	Hills, Stars, Clouds, Rock, Moss color.NRGBA

	// day picks the second colour of each tint.
	day bool
}

// Dark is the level at night.
var Dark = &Theme{
	Backdrop: rgb(0x0d0f1a), Panel: rgb(0x171a29), PanelAlt: rgb(0x1f2336), Border: rgb(0x343a55),
	Text: rgb(0xe8ebf7), TextMuted: rgb(grey.night),
	Accent: rgb(0x5fe0e6), Desync: rgb(0xff4d79), Warning: rgb(0xffbe4d),

	Goal: rgb(green.night), Button: rgb(red.night),
	Characters: [...]color.NRGBA{rgb(blue.night), rgb(0xff8f3a), rgb(0xb67dff), rgb(0xffdd45)},

	Sky: rgb(0x12162f), Horizon: rgb(0x44356a),
	Hills: rgb(0x191a3a), Stars: rgb(0xcdd6ff), Clouds: canvas.Fade(rgb(0x8f86d8), 0.09),
	Rock: rgb(rock.night), Moss: rgb(0x63c2ae),
}

// Light is the level by day.
var Light = &Theme{
	Backdrop: rgb(0xd5d9e5), Panel: rgb(0xf7f8fc), PanelAlt: rgb(0xebeef6), Border: rgb(0xc3c9da),
	Text: rgb(0x1e2238), TextMuted: rgb(grey.day),
	Accent: rgb(0x008a9e), Desync: rgb(0xe01450), Warning: rgb(0xb86e00),

	Goal: rgb(green.day), Button: rgb(red.day),
	Characters: [...]color.NRGBA{rgb(blue.day), rgb(0xf5761a), rgb(0x9a55f0), rgb(0xe5b300)},

	Sky: rgb(0xbfe0fa), Horizon: rgb(0xfff1e2),
	Hills: rgb(0xb4c3e8), Clouds: canvas.Fade(white, 0.7),
	Rock: rgb(rock.day), Moss: rgb(0x7fd6b4),

	day: true,
}

// tint is a colour of the art, as 0xRRGGBB in a dark theme and in a light one.
type tint struct{ night, day uint32 }

// The tints that are used in more than one place.
var (
	blue     = tint{0x47a3ff, 0x1f86f0}
	green    = tint{0x4ceb8f, 0x14b862}
	grey     = tint{0x969dbb, 0x5f6784}
	orange   = tint{0xff9a3c, 0xff8324}
	paleBlue = tint{0x6aa6d6, 0x5b9bcf}
	pink     = tint{0xe0568f, 0xd43f7f}
	red      = tint{0xf5484f, 0xe5353d}
	rock     = tint{0x4b578a, 0x7583b3}
	steel    = tint{0x9aa1b0, 0x959ba8}
	tan      = tint{0xc48d58, 0xc98e54}
	violet   = tint{0x7d6fd9, 0x8072dc}
	wood     = tint{0xb08a62, 0xa87a4a}
)

// white and shadow are the lightest and darkest colours of the art, in either theme.
var white, shadow = rgb(0xffffff), rgb(0x14142b)

func (t *Theme) of(c tint) color.NRGBA {
	if t.day {
		return rgb(c.day)
	}
	return rgb(c.night)
}

// Legible makes a colour of the art fit for text on a panel. By day most of them are too pale.
func (t *Theme) Legible(c color.NRGBA) color.NRGBA {
	if t.day {
		return canvas.Mix(c, t.Text, 0.35)
	}
	return c
}

// ChartColour tells the series of a chart apart.
func (t *Theme) ChartColour(series int) color.NRGBA {
	colours := [...]color.NRGBA{
		t.Characters[0], t.Characters[1], t.Goal, t.Characters[2],
		t.Characters[3], t.Button, t.Accent, t.of(steel), t.of(tan),
	}
	return canvas.Mix(colours[series%len(colours)], t.Text, float64(series/len(colours))/2)
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func lit(c color.NRGBA, share float64) color.NRGBA { return canvas.Mix(c, white, share) }

func shaded(c color.NRGBA, share float64) color.NRGBA { return canvas.Mix(c, shadow, share) }
