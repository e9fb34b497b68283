package art

import (
	"image/color"
	"math"

	"retake/assets/canvas"
	"retake/sim"
)

// stance is how a character holds itself, facing right, with the origin between its feet.
type stance struct {
	stretch, lean, lift float64
	feet, hands         pair
	// gaze moves the face, and sway the tip of the antenna.
	gaze, sway canvas.Point
	eyes       eyes
	// mouth is how far the mouth is open.
	mouth float64
}

// pair is two hands or two feet, the far one first.
type pair [2]canvas.Point

type eyes int

const (
	openEyes eyes = iota
	shutEyes
	strainedEyes
	happyEyes
	crossedEyes
	// unseenEyes are those of a character that has its back turned.
	unseenEyes
)

func (r *Renderer) stanceOf(body *sim.Body, character int) stance {
	// Each character has a clock of its own, so that they do not blink together.
	age, clock := r.since(body.PoseSince), r.Now+37*float64(character)
	s := stance{stretch: 1, feet: pair{{0.15, 0}, {-0.14, 0}}, hands: pair{{0.39, 0.3}, {-0.38, 0.3}}}
	switch body.Pose {
	case sim.PoseIdle:
		s.stretch, s.sway[0] = 1+0.02*wave(clock/90), 0.025*wave(clock/130)
		if math.Mod(clock, 170) > 163 {
			s.eyes = shutEyes
		}
	case sim.PoseRun:
		pace := canvas.Clamp(math.Abs(body.Speed.X.Float())*sim.TickRate/8, 0.3, 1)
		s.step(age/15, 0.24*pace)
		swing := wave(age / 15)
		s.lean, s.lift = 0.16*pace, 0.05*pace*math.Abs(swing)
		s.hands = pair{{0.33 - 0.12*swing, 0.36 - 0.05*swing}, {-0.27 + 0.2*swing, 0.33}}
		s.gaze[0], s.sway = 0.03, canvas.Point{-0.17 * pace, -0.04 + 0.02*wave(age/7.5)}
	case sim.PoseJump:
		s.stretch, s.lean = 1+0.16*canvas.Clamp(body.Speed.Y.Float()*3, 0, 1), 0.5*math.Abs(body.Speed.X.Float())
		s.feet = pair{{0.2, 0.11}, {-0.18, -0.02}}
		s.hands = pair{{0.46, 0.72}, {-0.42, 0.24}}
		s.gaze[1], s.sway, s.mouth = 0.04, canvas.Point{-0.09, -0.07}, 0.035
	case sim.PoseFall:
		flap := 0.05 * wave(age/8)
		s.stretch = 1 + 0.08*canvas.Clamp(-body.Speed.Y.Float()*3, 0, 1)
		s.feet = pair{{0.23, 0.03 + flap/2}, {-0.22, 0.03 - flap/2}}
		s.hands = pair{{0.5, 0.7 + flap}, {-0.5, 0.7 - flap}}
		s.gaze[1], s.sway, s.mouth = -0.04, canvas.Point{flap / 2, 0.05}, 0.05
	case sim.PoseLand:
		s.stretch = 0.72 + 0.28*canvas.Clamp(age/6, 0, 1)
		s.feet = pair{{0.2, 0}, {-0.2, 0}}
		s.hands = pair{{0.47, 0.38}, {-0.47, 0.38}}
		s.eyes, s.sway = shutEyes, canvas.Point{0.08, -0.06}
	case sim.PosePush:
		s.step(age/26, 0.1)
		s.feet[0][0], s.feet[1][0] = s.feet[0][0]-0.1, s.feet[1][0]-0.22
		s.stretch, s.lean = 0.94, 0.2
		s.hands = pair{{0.36, 0.56}, {0.38, 0.38}}
		s.eyes, s.sway = strainedEyes, canvas.Point{-0.1, -0.02 + 0.01*wave(age/5)}
	case sim.PoseClimb:
		reach := wave(body.Box.Min.Y.Float() * 0.8)
		s.feet = pair{{0.15, 0.05 - 0.07*reach}, {-0.15, 0.05 + 0.07*reach}}
		s.hands = pair{{0.46, 0.76 + 0.14*reach}, {-0.46, 0.76 - 0.14*reach}}
		s.eyes, s.sway[0] = unseenEyes, 0.05*reach
	case sim.PoseDead:
		s.stretch, s.lift = 1-0.35*easeOut(age/10), -0.13
		s.feet = pair{{0.36, 0}, {-0.36, 0}}
		s.hands = pair{{0.46, 0.2}, {-0.46, 0.2}}
		s.eyes, s.sway = crossedEyes, canvas.Point{-0.3, -0.14}
	}
	if won := r.World.GoalTick(); won != sim.NoTick && s.eyes <= shutEyes {
		s.eyes, s.mouth = happyEyes, 0.05
		if body.Pose == sim.PoseIdle {
			cheer := 0.06 * wave(clock/20)
			s.hands = pair{{0.48, 0.76 + cheer}, {-0.48, 0.76 - cheer}}
		}
	}
	return s
}

// step puts the feet at a point of the walk, which takes one turn.
func (s *stance) step(turns, length float64) {
	for i := range s.feet {
		at := turns + float64(i)/2
		s.feet[i] = canvas.Point{length * wave(at), 0.55 * length * max(0, wave(at+0.25))}
	}
}

func drawCharacter(r *Renderer, p canvas.Pen, f *figure, width, _ float64) {
	character := sim.CharacterOf(f.Entity)
	colour, age := f.colour, r.since(f.body.PoseSince)
	p = p.MovedTo(width/2, 0).Facing(f.body.Is(sim.FacingLeft))
	s := r.stanceOf(f.body, character)
	switch f.body.Pose {
	case sim.PoseDead:
		faded := canvas.Mix(lit(colour, 1-age/5), r.Theme.of(steel), 0.65*easeOut(age/deathTicks))
		drawRobot(p, &s, character, faded)
		sparks(p, 0.5, 1.3, age/deathTicks, colour)
		return
	case sim.PoseLand:
		for _, side := range [...]float64{-1, 1} {
			p.Disc(side*(0.42+0.05*age), 0.07+0.012*age, 0.09-0.008*age, canvas.Fade(r.Theme.TextMuted, 0.7-0.1*age))
		}
	case sim.PosePush:
		p = p.MovedTo(-0.14, 0)
	}
	drawRobot(p, &s, character, colour)
}

func drawCharacterFar(r *Renderer, p canvas.Pen, f *figure, _, _ float64) {
	p.Canvas.Badge(sim.CharacterOf(f.Entity), f.rect.Centre(), r.farRadius(f), r.farColour(f))
}

// drawRobot draws a character: a pebble with a visor, and its badge on its chest and its antenna.
func drawRobot(p canvas.Pen, s *stance, character int, colour color.NRGBA) {
	dark, limb := shaded(colour, 0.62), shaded(colour, 0.3)
	trunk := p.MovedTo(0, s.lift).Stretched(s.stretch)
	trunk.Lean = s.lean
	arm := func(i int, col color.NRGBA) {
		hand, shoulder := s.hands[i], canvas.Clamp(s.hands[i][0], -0.28, 0.28)
		trunk.Line(0.14, dark, shoulder, 0.45, hand[0], hand[1])
		trunk.Line(0.09, col, shoulder, 0.45, hand[0], hand[1])
	}
	for i, foot := range s.feet {
		p.Canvas.Line(trunk.At(0.11-0.22*float64(i), 0.22), p.At(foot[0], foot[1]+0.07), 0.1*p.Unit, limb)
		p.Box(foot[0]-0.1, foot[1], foot[0]+0.13, foot[1]+0.12, 0.06, dark)
		p.Box(foot[0]-0.075, foot[1]+0.025, foot[0]+0.105, foot[1]+0.1, 0.04, colour)
	}
	arm(0, limb)
	tip := canvas.Point{s.sway[0], 1.14 + s.sway[1]}
	trunk.Line(0.04, limb, 0, 0.9, tip[0]*0.3, 1.02, tip[0], tip[1])
	p.Canvas.Badge(character, trunk.At(tip[0], tip[1]), 0.115*p.Unit, dark)
	p.Canvas.Badge(character, trunk.At(tip[0], tip[1]), 0.085*p.Unit, lit(colour, 0.35))

	trunk.Pebble(0, 0.555, 0.375, 0.415, dark)
	trunk.Pebble(0, 0.555, 0.345, 0.385, shaded(colour, 0.2))
	trunk.Pebble(0.012, 0.59, 0.33, 0.35, colour)
	trunk.Line(0.045, lit(colour, 0.55), -0.21, 0.83, -0.11, 0.885)
	if s.eyes == unseenEyes {
		p.Canvas.Badge(character, trunk.At(0, 0.55), 0.17*p.Unit, lit(colour, 0.85))
	} else {
		p.Canvas.Badge(character, trunk.At(0.05, 0.325), 0.095*p.Unit, lit(colour, 0.85))
		drawFace(trunk.MovedTo(0.055+s.gaze[0], 0.655+s.gaze[1]/2), s, lit(colour, 0.88))
	}
	arm(1, lit(colour, 0.12))
}

func drawFace(p canvas.Pen, s *stance, light color.NRGBA) {
	p.Pebble(0, 0, 0.255, 0.175, shadow)
	p = p.MovedTo(0.015+s.gaze[0]/2, 0.01+s.gaze[1]/2+s.mouth/2)
	for _, side := range [...]float64{-1, 1} {
		x := 0.105 * side
		switch s.eyes {
		case shutEyes:
			p.Line(0.04, light, x-0.04, -0.01, x+0.04, -0.01)
		case strainedEyes:
			p.Line(0.04, light, x+0.04*side, 0.05, x-0.04*side, 0, x+0.04*side, -0.05)
		case happyEyes:
			p.Line(0.04, light, x-0.05, -0.02, x, 0.04, x+0.05, -0.02)
		case crossedEyes:
			p.Line(0.035, light, x-0.04, -0.07, x+0.04, 0.05)
			p.Line(0.035, light, x-0.04, 0.05, x+0.04, -0.07)
		default:
			p.Line(0.095, light, x, -0.035, x, 0.035)
		}
	}
	if s.mouth > 0 {
		p.Disc(0, -0.115, 0.7*s.mouth, light)
	}
}
