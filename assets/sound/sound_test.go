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

	"retake/sim"
	"retake/sim/simtest"
)

const tickFrames = SampleRate / sim.TickRate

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

func playing(effects ...effect) *Mixer {
	m := new(Mixer)
	for _, e := range effects {
		m.play(e, 0)
	}
	return m
}

func TestEveryEffectIsAudibleSmoothAndItsOwn(t *testing.T) {
	var heard [][]float32
	for e := range effectCount {
		m := playing(e)
		samples, _ := listen(t, m, 3*SampleRate/2)
		if loudest := peak(samples); loudest < 0.05 || loudest > 0.7 {
			t.Errorf("effect %d peaks at %v", e, loudest)
		}
		if clip := clips()[e]; peak(clip[:2]) > 0.005 || peak(clip[len(clip)-2:]) > 0.005 || steepest(samples) > 0.12 {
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
		for i := range 50 * effectCount {
			m.play(i%effectCount, widestPan)
		}
		if _, right := listen(t, m, tickFrames); !(peak(right) < 1) {
			t.Fatalf("the peak is %v", peak(right))
		}
		if len(m.voices) > voicesOfEffect*int(effectCount) {
			t.Fatalf("%d voices", len(m.voices))
		}
	}
}

func TestStoppingFadesWithoutAClick(t *testing.T) {
	undisturbed, _ := listen(t, playing(launch), SampleRate/2)
	crest := slices.Index(undisturbed, slices.Max(undisturbed))
	for name, stop := range map[string]func(*Mixer){
		"Silence":   (*Mixer).Silence,
		"SetMuted":  func(m *Mixer) { m.SetMuted(true) },
		"SetVolume": func(m *Mixer) { m.SetVolume(0) },
	} {
		m := playing(launch)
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
		m.play(press, 0)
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
	if _, err := io.ReadFull(playing(win), whole); err != nil {
		t.Fatal(err)
	}
	if _, err := io.ReadFull(iotest.OneByteReader(playing(win)), pieces); err != nil || !bytes.Equal(whole, pieces) {
		t.Errorf("the streams differ: %v", err)
	}
}

func at(kind *sim.Kind, x, y sim.Fixed) *sim.Entity {
	return sim.NewEntity(kind.Name, kind, sim.Vec{X: x * sim.Unit, Y: y * sim.Unit})
}

// room has blue standing at x = 1, on a floor 16 units long.
func room(entities ...*sim.Entity) *sim.World {
	size := sim.Vec{X: 16 * sim.Unit, Y: 12 * sim.Unit}
	floor := at(sim.Platform, 0, 0).With(sim.Platform.PropOfType(sim.SizeProp), sim.Value{Vec: sim.Vec{X: size.X, Y: sim.Unit}})
	entities = append(entities, floor, at(sim.Spawn, 1, 1))
	return sim.Compile(&sim.Level{Size: size, Tuning: sim.DefaultTuning(), Entities: entities}).NewWorld()
}

func TestTheSimulationDrivesTheEffects(t *testing.T) {
	run, gate := sim.Input{X: sim.FullTilt}, at(sim.Pillar, 14, 1).WithLinks([]string{"button"})
	startsOn := at(sim.Lever, 1, 1).With(sim.Lever.Prop("on"), sim.Value{Flag: true})
	for name, test := range map[string]struct {
		world *sim.World
		input sim.Input
		want  []effect
	}{
		"standing":      {room(startsOn), sim.Input{}, nil},
		"a jump":        {room(), sim.Input{Jump: true}, []effect{blueJump, landing}},
		"a crate":       {room(at(sim.Crate, 5, 4)), sim.Input{}, []effect{crateLanding}},
		"a button":      {room(at(sim.Button, 3, 1)), run, []effect{press, release}},
		"a gate":        {room(at(sim.Button, 1, 1), gate), sim.Input{}, []effect{slideStart, slideStop}},
		"a lever":       {room(at(sim.Lever, 1, 1)), sim.Input{Use: true}, []effect{leverOn}},
		"a lever, back": {room(startsOn), sim.Input{Use: true}, []effect{leverOff}},
		"spikes":        {room(at(sim.Spikes, 3, 1)), run, []effect{death}},
		"a spring":      {room(at(sim.Spring, 3, 1)), run, []effect{launch}},
		"the orb":       {room(at(sim.Goal, 3, 1)), run, []effect{win}},
		"a blast":       {room(at(sim.Balls, 9, 1).With(sim.Balls.Prop("fuse"), sim.Value{Vec: sim.Vec{X: 700 * sim.Milli, Y: 700 * sim.Milli}})), sim.Input{}, []effect{blast}},
		"an emitter":    {room(at(sim.Emitter, 9, 1)), sim.Input{}, []effect{appearance}},
	} {
		m, heard := new(Mixer), []effect(nil)
		for range sim.TickRate {
			m.Hear(test.world)
			for _, v := range m.voices {
				if v.played == 0 {
					heard = append(heard, v.effect)
				}
			}
			listen(t, m, tickFrames)
			test.world.Step(sim.Controls{test.input})
		}
		if !slices.Equal(heard, test.want) {
			t.Errorf("%s: heard %v, want %v", name, heard, test.want)
		}
	}
}

func TestASoundComesFromItsSide(t *testing.T) {
	m, w := new(Mixer), room()
	w.Step(sim.Controls{{Jump: true}})
	m.Hear(w)
	if left, right := listen(t, m, tickFrames); peak(left) < 1.5*peak(right) || peak(right) == 0 {
		t.Errorf("left %v, right %v", peak(left), peak(right))
	}
}

func TestHearingWhileAnotherGoroutineReads(t *testing.T) {
	var m Mixer
	var game sync.WaitGroup
	game.Go(func() {
		for seed := range uint64(5) {
			random := simtest.Rand(seed)
			w := sim.Compile(simtest.Level(random)).NewWorld()
			for _, controls := range simtest.Controls(random, 200) {
				w.Step(controls)
				m.Hear(w)
			}
			m.SetVolume(random.Float64())
			m.Silence()
		}
	})
	for range 50 {
		if left, _ := listen(t, &m, tickFrames); !(peak(left) < 1) {
			t.Errorf("the peak is %v", peak(left))
		}
	}
	game.Wait()
}
