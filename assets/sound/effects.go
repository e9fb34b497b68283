package sound

import "sync"

// Effect is one short sound. It is synthesised when it is first heard.
type Effect struct{ samples func() []float32 }

func newEffect(tones ...tone) *Effect {
	return &Effect{sync.OnceValue(func() []float32 { return synthesise(tones) })}
}

// Pitches, in hertz.
const (
	c4, e4, g4, a4 = 261.63, 329.63, 392.0, 440.0
	octave         = 2
)

func hop(pitch float64) *Effect {
	return newEffect(tone{length: 0.15, from: pitch, to: octave * pitch, level: 0.22, overtones: 0.4})
}

func bell(start, length, pitch, level float64) tone {
	return tone{start: start, length: length, from: pitch, to: pitch, level: level, overtones: 0.3}
}

func knock(start, length, cutOff, level float64) tone {
	return tone{start: start, length: length, from: cutOff, to: cutOff / 3, level: level, noisy: true}
}

// Chime rings quick bells in turn, at pitches in hertz. The last one lingers.
func Chime(pitches ...float64) *Effect {
	var tones []tone
	for i, pitch := range pitches {
		tones = append(tones, bell(0.06*float64(i), 0.15*float64(i+1), pitch, 0.15))
	}
	return newEffect(tones...)
}

// The game's effects.
var (
	// Jumps has one for each character. Together they make a chord.
	Jumps   = [...]*Effect{hop(c4), hop(e4), hop(g4), hop(a4)}
	Landing = newEffect(tone{length: 0.08, from: 170, to: 70, level: 0.22}, knock(0, 0.06, 900, 0.14))
	Thud    = newEffect(tone{length: 0.14, from: 140, to: 60, level: 0.3, overtones: 0.6}, knock(0, 0.09, 1400, 0.22))
	Launch  = newEffect(tone{length: 0.42, from: 150, to: 620, level: 0.3, overtones: 0.5, wobble: 0.14})
	Stomp   = newEffect(
		tone{length: 0.1, from: 520, to: 130, level: 0.3, overtones: 0.7}, bell(0.07, 0.16, octave*g4, 0.16),
	)
	Appearance = newEffect(tone{length: 0.09, from: 240, to: 560, level: 0.12})
	Death      = newEffect(
		tone{length: 0.55, from: 560, to: 80, level: 0.28, overtones: 1, wobble: 0.07}, knock(0, 0.22, 2400, 0.22),
	)
	Win = newEffect(
		bell(0, 0.4, octave*c4, 0.2), bell(0.09, 0.4, octave*e4, 0.2), bell(0.18, 0.5, octave*g4, 0.2),
		bell(0.3, 1.1, octave*octave*c4, 0.18), bell(0.3, 1.1, octave*e4, 0.1), bell(0.3, 1.1, c4, 0.12),
	)
	Press      = newEffect(knock(0, 0.03, 2600, 0.2), bell(0, 0.08, g4, 0.18), bell(0.05, 0.2, octave*c4, 0.2))
	Release    = newEffect(knock(0, 0.03, 1800, 0.12), bell(0, 0.07, octave*c4, 0.11), bell(0.05, 0.14, g4, 0.12))
	LeverOn    = newEffect(knock(0, 0.04, 2000, 0.25), knock(0.07, 0.05, 3000, 0.3), bell(0.07, 0.22, octave*e4, 0.16))
	LeverOff   = newEffect(knock(0, 0.04, 3000, 0.25), knock(0.07, 0.05, 1600, 0.3), bell(0.07, 0.18, e4, 0.16))
	SlideStart = newEffect(
		tone{length: 0.32, from: 260, to: 700, level: 0.2, noisy: true},
		tone{length: 0.3, from: 70, to: 110, level: 0.12, overtones: 1},
	)
	SlideStop = newEffect(tone{length: 0.16, from: 110, to: 50, level: 0.26, overtones: 0.7}, knock(0, 0.08, 700, 0.18))
	Teleport  = newEffect(
		tone{length: 0.16, from: 1100, to: 260, level: 0.16, overtones: 0.4, wobble: 0.1},
		tone{start: 0.1, length: 0.3, from: 300, to: 1300, level: 0.18, overtones: 0.4, wobble: 0.1},
	)
	Unlock = newEffect(knock(0, 0.05, 1800, 0.2), bell(0.12, 0.3, g4, 0.14), bell(0.22, 0.6, octave*g4, 0.14))
	Lock   = newEffect(bell(0, 0.12, g4, 0.12), bell(0.08, 0.25, c4, 0.14), knock(0.08, 0.06, 1200, 0.2))
	// Enter, Leave and Relay are quiet, since zones and logic can change all the time.
	Enter = newEffect(tone{length: 0.2, from: e4, to: a4, level: 0.11})
	Leave = newEffect(tone{length: 0.16, from: a4, to: e4, level: 0.09})
	Relay = newEffect(knock(0, 0.02, 3000, 0.08), bell(0, 0.05, octave*a4, 0.08))
	Blast = newEffect(tone{length: 0.22, from: 120, to: 38, level: 0.2, overtones: 0.5}, knock(0, 0.26, 1100, 0.16))
)
