// Package sound synthesises effects and mixes them into a stream of samples.
package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

// The format of a Mixer's stream: frames of a left and a right little-endian float32.
const (
	SampleRate = 48_000
	Channels   = 2
	FrameBytes = Channels * 4
)

const (
	// voicesOfEffect is the most copies of one effect that sound at once, so that it cannot drown out the others.
	voicesOfEffect = 3
	// repeatFrames is the least time between two starts of an effect.
	repeatFrames = SampleRate / 20
	// rampStep is the most that a gain changes in a frame, so that no change clicks.
	rampStep = 1.0 / (SampleRate / 100)
)

// Mixer is an endless stream of samples. Any goroutine may call it. Its zero value is ready, at full volume.
type Mixer struct {
	mutex  sync.Mutex
	voices []voice
	// quietness is 1 minus the volume.
	quietness float64
	muted     bool
	// gain follows the volume.
	gain float64
	// unread is the end of frame, when a Read has stopped within it.
	frame  [FrameBytes]byte
	unread []byte
}

type voice struct {
	effect   *Effect
	played   int
	pan      float64
	gain     float64
	silenced bool
}

// SetVolume takes a value from 0 to 1.
func (m *Mixer) SetVolume(volume float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.quietness = 1
	if volume > 0 {
		m.quietness = 1 - min(1, volume)
	}
}

// SetMuted turns sound off or on, and keeps the volume.
func (m *Mixer) SetMuted(muted bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.muted = muted
}

// Silence fades out at once whatever is sounding.
func (m *Mixer) Silence() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.played == 0 })
	for i := range m.voices {
		m.voices[i].silenced = true
	}
}

// Play starts an effect, at a place from -1, left, to 1, right.
func (m *Mixer) Play(e *Effect, pan float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	sounding := 0
	for _, v := range m.voices {
		if v.effect != e {
			continue
		}
		sounding++
		if sounding == voicesOfEffect || v.played < repeatFrames && !v.silenced {
			return
		}
	}
	if len(m.voices) == 0 {
		m.gain = m.wantedGain()
	}
	if !m.muted {
		m.voices = append(m.voices, voice{effect: e, pan: pan, gain: 1})
	}
}

// wantedGain squares the volume, which makes a slider's steps sound more even.
func (m *Mixer) wantedGain() float64 {
	if m.muted {
		return 0
	}
	return (1 - m.quietness) * (1 - m.quietness)
}

// Read always fills p, with silence if nothing is sounding.
func (m *Mixer) Read(p []byte) (int, error) {
	m.synthesiseVoices()
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for rest := p; len(rest) > 0; {
		if len(m.unread) == 0 {
			m.mixFrame()
		}
		copied := copy(rest, m.unread)
		rest, m.unread = rest[copied:], m.unread[copied:]
	}
	ended := func(v voice) bool { return v.gain == 0 || v.played == len(v.effect.samples()) }
	m.voices = slices.DeleteFunc(m.voices, ended)
	return len(p), nil
}

// synthesiseVoices does the slow part of a new effect outside the lock, so that it never holds up Play.
func (m *Mixer) synthesiseVoices() {
	m.mutex.Lock()
	voices := slices.Clone(m.voices)
	m.mutex.Unlock()
	for _, v := range voices {
		v.effect.samples()
	}
}

func (m *Mixer) mixFrame() {
	var sums [Channels]float64
	for i := range m.voices {
		v := &m.voices[i]
		if v.silenced {
			v.gain = ramp(v.gain, 0)
		}
		if clip := v.effect.samples(); v.played < len(clip) {
			sample := float64(clip[v.played]) * v.gain
			sums[0], sums[1] = sums[0]+sample*(1-v.pan), sums[1]+sample*(1+v.pan)
			v.played++
		}
	}
	m.gain = ramp(m.gain, m.wantedGain())
	for channel, sum := range sums {
		// Tanh leaves quiet sound as it is, and bends a loud sum into range.
		binary.LittleEndian.PutUint32(m.frame[4*channel:], math.Float32bits(float32(m.gain*math.Tanh(sum))))
	}
	m.unread = m.frame[:]
}

func ramp(gain, wanted float64) float64 { return min(max(wanted, gain-rampStep), gain+rampStep) }
