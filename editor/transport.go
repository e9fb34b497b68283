package editor

import (
	"cmp"
	"slices"
	"time"

	"retake/sim"
	"retake/timeline"
)

const (
	tickDuration = time.Second / sim.TickRate
	// longestFrame is how much time one frame may make up for. After a longer
	// stall the clock slips, so that a player is not run over by unseen ticks.
	longestFrame = 250 * time.Millisecond
	// leastLength leaves something to scrub before there is a take.
	leastLength = 10 * sim.TickRate
)

// Speeds are the rates of playback on offer.
var Speeds = []float64{0.1, 0.25, 0.5, 1, 2, 4, 8, 16}

// TickRange is the ticks in [From, To).
type TickRange struct{ From, To int }

// Len is the number of ticks.
func (r TickRange) Len() int { return r.To - r.From }

// Transport is the playhead and its motion.
type Transport struct {
	playhead int
	// Playing is also set while a recording runs.
	Playing, Reverse bool
	Speed            float64
	// Loop, unless empty, is where playback goes round.
	Loop TickRange
	// owed is the game time that has passed since the last tick.
	owed time.Duration
}

// Playhead is the tick that is shown.
func (t *Transport) Playhead() int { return t.playhead }

// Lag is how far, from 0 to 1, a moving picture stands before the playhead.
func (t *Transport) Lag() float64 {
	if !t.Playing {
		return 0
	}
	share := float64(t.owed) / float64(tickDuration)
	if t.Reverse {
		return share
	}
	return 1 - share
}

// dueTicks adds a frame's time, and takes the whole ticks out of it.
func (t *Transport) dueTicks(elapsed time.Duration) int {
	t.owed += time.Duration(float64(min(elapsed, longestFrame)) * t.Speed)
	due := t.owed / tickDuration
	t.owed -= due * tickDuration
	return int(due)
}

// Length is the last tick of the timeline.
func (t *Tab) Length() int {
	if t.draft != nil {
		return max(t.storedLength(), t.draft.take.Inputs.Len())
	}
	return t.storedLength()
}

func (t *Tab) storedLength() int {
	length := t.Recording().Len()
	if t.traces != nil {
		length = max(length, t.traces.lastTick())
	}
	return cmp.Or(length, leastLength)
}

// SeekTo moves the playhead, which ends a recording.
func (t *Tab) SeekTo(tick int) {
	t.StopRecording()
	t.playhead, t.owed = min(max(tick, 0), t.Length()), 0
}

// Step pauses and moves by some ticks. While recording, a step forward records one.
func (t *Tab) Step(ticks int) {
	if t.Live() && ticks > 0 {
		t.pauseRecording(true)
		t.recordTick()
		return
	}
	t.SeekTo(t.playhead + ticks)
	t.Playing = false
}

// TogglePlay plays in one direction, or pauses. From the far end it starts over.
func (t *Tab) TogglePlay(reverse bool) {
	if t.Live() {
		t.pauseRecording(t.Playing)
		return
	}
	t.Playing, t.Reverse, t.owed = !t.Playing || reverse && !t.Reverse, reverse, 0
	switch stretch := t.stretch(); {
	case !t.Playing:
	case reverse && (t.playhead <= stretch.From || t.playhead > stretch.To):
		t.playhead = stretch.To
	case !reverse && (t.playhead >= stretch.To || t.playhead < stretch.From):
		t.playhead = stretch.From
	}
}

// stretch is what plays: the loop, or else everything. Its To is played too.
func (t *Tab) stretch() TickRange {
	if loop := (TickRange{t.Loop.From, min(t.Loop.To, t.Length())}); loop.Len() > 0 {
		return loop
	}
	return TickRange{0, t.Length()}
}

// ChangeSpeed goes some places along Speeds. A recording never runs faster than life.
func (t *Tab) ChangeSpeed(places int) {
	t.SetSpeed(Speeds[min(max(slices.Index(Speeds, t.Speed)+places, 0), len(Speeds)-1)])
}

// SetSpeed takes one of Speeds.
func (t *Tab) SetSpeed(speed float64) {
	if t.Speed = speed; t.Live() {
		t.Speed = min(speed, 1)
	}
}

// advance waits where the simulation cannot keep up, so that the window does not.
func (t *Tab) advance(elapsed time.Duration, deadline time.Time) {
	for due := t.dueTicks(elapsed); due > 0 && t.Playing && t.Timeline().Filled() >= t.playhead; due-- {
		if t.Live() {
			t.recordTick()
		} else {
			t.playTick()
		}
		if time.Since(deadline) > tickDuration {
			return
		}
	}
}

func (t *Tab) playTick() {
	stretch := t.stretch()
	from, end, way := stretch.From, stretch.To, 1
	if t.Reverse {
		from, end, way = end, from, -1
	}
	switch {
	case (end-t.playhead)*way > 0:
		t.playhead += way
	case t.Loop.Len() > 0:
		t.playhead = from
	default:
		t.Playing = false
		return
	}
	if t.Reverse {
		return
	}
	if t.fillTo(t.playhead); t.Speed <= 2 { // Any faster, it is only noise.
		t.workspace.host.Hear(t.World())
	}
}

// SeekBeside goes to the nearest of some ticks after the playhead or, with a negative way, before it.
func (t *Tab) SeekBeside(ticks []int, way int) (found bool) {
	nearest := timeline.MaxTicks + 1
	for _, tick := range ticks {
		if distance := (tick - t.playhead) * way; distance > 0 {
			nearest = min(nearest, distance)
		}
	}
	if found = nearest <= timeline.MaxTicks; found {
		t.SeekTo(t.playhead + nearest*way)
		t.Playing = false
	}
	return found
}
