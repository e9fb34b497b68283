package sound

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"slices"
	"sync"
	"testing"
	"testing/iotest"
)

const tickFrames = SampleRate / 50

var effects = append(Jumps[:],
	Landing, Thud, Launch, Stomp, Appearance, Death, Win, Press, Release, LeverOn, LeverOff,
	SlideStart, SlideStop, Blast, Teleport, Unlock, Lock, Enter, Leave, Relay,
	Chime(784, 1046.5, 1568),
)

// listen reads that many frames, and returns them by channel.
func listen(t *testing.T, m *Mixer, frames int) (left, right []float32) {
	t.Helper()
	read := make([][Channels]float32, frames)
	if err := binary.Read(m, binary.LittleEndian, read); err != nil {
		t.Fatal(err)
	}
	for _, frame := range read {
		left, right = append(left, frame[0]), append(right, frame[1])
	}
	return left, right
}

func peak(samples []float32) (loudest float64) {
	for _, sample := range samples {
		loudest = max(loudest, math.Abs(float64(sample)))
	}
	return loudest
}

// steepest is the largest step between samples, with silence before and after.
func steepest(samples []float32) (step float64) {
	previous := float32(0)
	for _, sample := range append(slices.Clone(samples), 0) {
		step, previous = max(step, math.Abs(float64(sample-previous))), sample
	}
	return step
}

func playing(effects ...*Effect) *Mixer {
	m := new(Mixer)
	for _, e := range effects {
		m.Play(e, 0)
	}
	return m
}

func TestEveryEffectIsAudibleSmoothAndItsOwn(t *testing.T) {
	var heard [][]float32
	for e, effect := range effects {
		m := playing(effect)
		samples, _ := listen(t, m, 3*SampleRate/2)
		if loudest := peak(samples); loudest < 0.05 || loudest > 0.7 {
			t.Errorf("effect %d peaks at %v", e, loudest)
		}
		clip := effect.samples()
		if peak(clip[:2]) > 0.005 || peak(clip[len(clip)-2:]) > 0.005 || steepest(samples) > 0.12 {
			t.Errorf("effect %d clicks: its steepest step is %v", e, steepest(samples))
		}
		if len(m.voices) != 0 {
			t.Errorf("effect %d has not ended", e)
		}
		if slices.ContainsFunc(heard, func(other []float32) bool { return slices.Equal(other, samples) }) {
			t.Errorf("effect %d repeats another", e)
		}
		heard = append(heard, samples)
	}
}

func TestAToneHasItsPitch(t *testing.T) {
	samples, rises := synthesise([]tone{bell(0, 1, a4, 0.5)}), 0
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			rises++
		}
	}
	if rises < 439 || rises > 441 {
		t.Errorf("a second of A has %d waves", rises)
	}
}

func TestAFloodStaysBoundedAndInRange(t *testing.T) {
	m := new(Mixer)
	for range 40 {
		for i := range 50 * len(effects) {
			m.Play(effects[i%len(effects)], 0.4)
		}
		if _, right := listen(t, m, tickFrames); !(peak(right) < 1) {
			t.Fatalf("the peak is %v", peak(right))
		}
		if len(m.voices) > voicesOfEffect*len(effects) {
			t.Fatalf("%d voices", len(m.voices))
		}
	}
}

func TestStoppingFadesWithoutAClick(t *testing.T) {
	undisturbed, _ := listen(t, playing(Launch), SampleRate/2)
	crest := slices.Index(undisturbed, slices.Max(undisturbed))
	for name, stop := range map[string]func(*Mixer){
		"Silence":   (*Mixer).Silence,
		"SetMuted":  func(m *Mixer) { m.SetMuted(true) },
		"SetVolume": func(m *Mixer) { m.SetVolume(0) },
	} {
		m := playing(Launch)
		before, _ := listen(t, m, crest)
		stop(m)
		fade, _ := listen(t, m, tickFrames)
		if step := steepest(append(before, fade...)); step > steepest(undisturbed) {
			t.Errorf("%s steps by %v", name, step)
		}
		if after, _ := listen(t, m, tickFrames); peak(after) != 0 {
			t.Errorf("after %s the peak is %v", name, peak(after))
		}
	}
}

func TestVolumeAndMute(t *testing.T) {
	m := new(Mixer)
	loudness := func() float64 {
		m.Play(Press, 0)
		samples, _ := listen(t, m, SampleRate/2)
		return peak(samples)
	}
	full := loudness()
	m.SetVolume(0.5)
	m.SetMuted(true)
	if got := loudness(); got != 0 {
		t.Errorf("muted, the peak is %v", got)
	}
	m.SetMuted(false)
	if got := loudness(); math.Abs(got-full/4) > 1e-6 {
		t.Errorf("at half volume the peak is %v of %v", got, full)
	}
}

func TestReadsOfAnySizeGiveTheSameStream(t *testing.T) {
	whole, pieces := make([]byte, 4001), make([]byte, 4001)
	if _, err := io.ReadFull(playing(Win), whole); err != nil {
		t.Fatal(err)
	}
	if _, err := io.ReadFull(iotest.OneByteReader(playing(Win)), pieces); err != nil || !bytes.Equal(whole, pieces) {
		t.Errorf("the streams differ: %v", err)
	}
}

func TestPanMovesASoundToOneSide(t *testing.T) {
	var m Mixer
	m.Play(Press, -0.4)
	if left, right := listen(t, &m, tickFrames); peak(left) < 1.5*peak(right) || peak(right) == 0 {
		t.Errorf("left %v, right %v", peak(left), peak(right))
	}
}

func TestPlayingWhileAnotherGoroutineReads(t *testing.T) {
	var m Mixer
	var game sync.WaitGroup
	game.Go(func() {
		for i := range 1000 {
			m.Play(effects[i%len(effects)], 0)
			if i%200 == 0 {
				m.SetVolume(float64(i) / 1000)
				m.Silence()
			}
		}
	})
	for range 50 {
		if left, _ := listen(t, &m, tickFrames); !(peak(left) < 1) {
			t.Errorf("the peak is %v", peak(left))
		}
	}
	game.Wait()
}
