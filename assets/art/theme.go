// Package art draws the game.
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

	Goal, Button, Platform, Pillar, Crate          color.NRGBA
	Mover, Spikes, Spring, Ladder, Walker, Emitter color.NRGBA
	Ball, Blast                                    color.NRGBA
	Characters                                     [sim.MaxCharacters]color.NRGBA

	// Sky is the air inside the level, at its top; Horizon is the same at its bottom.
	Sky, Horizon color.NRGBA
	// Hills, Stars and Clouds are the scenery, and Moss grows on the platforms.
	Hills, Stars, Clouds, Moss color.NRGBA
	// Wire is a wire that is on.
	Wire color.NRGBA
}

// Dark is the level at night.
var Dark = &Theme{
	Backdrop: rgb(0x0d0f1a), Panel: rgb(0x171a29), PanelAlt: rgb(0x1f2336), Border: rgb(0x343a55),
	Text: rgb(0xe8ebf7), TextMuted: rgb(0x969dbb),
	Accent: rgb(0x5fe0e6), Desync: rgb(0xff4d79), Warning: rgb(0xffbe4d),

	Goal: rgb(0x4ceb8f), Button: rgb(0xf5484f), Platform: rgb(0x4b578a), Pillar: rgb(0x9aa1b0), Crate: rgb(0xc48d58),
	Mover: rgb(0x6aa6d6), Spikes: rgb(0xdfe4f2), Spring: rgb(0xb5e04a), Ladder: rgb(0xb08a62),
	Walker: rgb(0xe0568f), Emitter: rgb(0x8a76a8), Ball: rgb(0x7d6fd9), Blast: rgb(0xff9a3c),
	Characters: [...]color.NRGBA{rgb(0x47a3ff), rgb(0xff8f3a), rgb(0xb67dff), rgb(0xffdd45)},

	Sky: rgb(0x12162f), Horizon: rgb(0x44356a),
	Hills: rgb(0x191a3a), Stars: rgb(0xcdd6ff), Clouds: canvas.Fade(rgb(0x8f86d8), 0.09), Moss: rgb(0x63c2ae),
	Wire: rgb(0xff7f73),
}

// Light is the level by day.
var Light = &Theme{
	Backdrop: rgb(0xd5d9e5), Panel: rgb(0xf7f8fc), PanelAlt: rgb(0xebeef6), Border: rgb(0xc3c9da),
	Text: rgb(0x1e2238), TextMuted: rgb(0x5f6784),
	Accent: rgb(0x008a9e), Desync: rgb(0xe01450), Warning: rgb(0xb86e00),

	Goal: rgb(0x14b862), Button: rgb(0xe5353d), Platform: rgb(0x7583b3), Pillar: rgb(0x959ba8), Crate: rgb(0xc98e54),
	Mover: rgb(0x5b9bcf), Spikes: rgb(0x7a819c), Spring: rgb(0x86b81c), Ladder: rgb(0xa87a4a),
	Walker: rgb(0xd43f7f), Emitter: rgb(0x85709f), Ball: rgb(0x8072dc), Blast: rgb(0xff8324),
	Characters: [...]color.NRGBA{rgb(0x1f86f0), rgb(0xf5761a), rgb(0x9a55f0), rgb(0xe5b300)},

	Sky: rgb(0xbfe0fa), Horizon: rgb(0xfff1e2),
	Hills: rgb(0xb4c3e8), Clouds: canvas.Fade(white, 0.7), Moss: rgb(0x7fd6b4),
	Wire: rgb(0xff6257),
}

var (
	white = rgb(0xffffff)
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// KindColour is the main colour of a kind's art.
func (t *Theme) KindColour(kind *sim.Kind) color.NRGBA {
	switch kind {
	case sim.Platform:
		return t.Platform
	case sim.Spawn:
		return t.Characters[0]
	case sim.Goal:
		return t.Goal
	case sim.Button, sim.Lever:
		return t.Button
	case sim.Pillar:
		return t.Pillar
	case sim.Crate:
		return t.Crate
	case sim.Mover:
		return t.Mover
	case sim.Spikes:
		return t.Spikes
	case sim.Spring:
		return t.Spring
	case sim.Ladder:
		return t.Ladder
	case sim.Walker:
		return t.Walker
	case sim.Emitter:
		return t.Emitter
	case sim.Balls:
		return t.Ball
	}
	return t.TextMuted
}

// BodyColour is a character's own colour, or that of the body's kind.
func (t *Theme) BodyColour(body sim.BodyInfo) color.NRGBA {
	if body.Kind == sim.Spawn {
		return t.Characters[sim.CharacterOf(body.Entity)]
	}
	return t.KindColour(body.Kind)
}
