package sound

import (
	"math"
	"math/rand/v2"
)

// tone is one gliding, fading note. Times are in seconds, and pitches in hertz.
type tone struct {
	start, length float64
	from, to      float64
	level         float64
	// overtones, from 0 to 1, makes it brighter.
	overtones float64
	// wobble is the depth of its vibrato, as a share of the pitch.
	wobble float64
	// noisy makes it a hiss, with the pitch as the cut-off.
	noisy bool
}

const attackSeconds, wobbleHertz = 0.004, 22

// synthesise adds up tones. Each starts and ends at zero, so none clicks.
func synthesise(tones []tone) []float32 {
	var samples []float32
	for _, t := range tones {
		first, count := int(t.start*SampleRate), int(t.length*SampleRate)
		samples = append(samples, make([]float32, max(0, first+count-len(samples)))...)
		t.addTo(samples[first : first+count])
	}
	return samples
}

func (t tone) addTo(samples []float32) {
	hiss := rand.New(rand.NewPCG(1, 2))
	var phase, rough, smooth float64
	for i := range samples {
		seconds, progress := float64(i)/SampleRate, float64(i)/float64(len(samples))
		pitch := t.from * math.Pow(t.to/t.from, progress) * (1 + t.wobble*math.Sin(2*math.Pi*wobbleHertz*seconds))
		turn := 2 * math.Pi * pitch / SampleRate
		phase += turn
		value := (math.Sin(phase) + t.overtones*(math.Sin(2*phase)/2+math.Sin(3*phase)/3)) / (1 + t.overtones/2)
		if t.noisy {
			rough += turn * (2*hiss.Float64() - 1 - rough)
			smooth += turn * (rough - smooth)
			value = 0.7 * smooth / math.Sqrt(turn)
		}
		samples[i] += float32(value * t.level * min(1, seconds/attackSeconds) * (1 - progress) * (1 - progress))
	}
}
