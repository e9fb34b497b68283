package run

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"time"

	"retake/sim"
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
func (r *Run) Length() int {
	if draft := r.subject().Draft; draft != nil {
		return max(r.storedLength(), draft.Inputs.Len())
	}
	return r.storedLength()
}

func (r *Run) storedLength() int {
	length := r.Recording().Len()
	if r.traces != nil {
		length = max(length, r.traces.lastTick())
	}
	return cmp.Or(length, leastLength)
}

// SeekTo moves the playhead.
func (r *Run) SeekTo(tick int) {
	r.playhead, r.owed = min(max(tick, 0), r.Length()), 0
}

// SetPlaying pauses, or goes on forward from a whole tick.
func (t *Transport) SetPlaying(playing bool) { t.Playing, t.Reverse, t.owed = playing, false, 0 }

// TogglePlay plays in one direction, or pauses. From the far end it starts over.
func (r *Run) TogglePlay(reverse bool) {
	r.Playing, r.Reverse, r.owed = !r.Playing || reverse && !r.Reverse, reverse, 0
	switch stretch := r.Stretch(); {
	case !r.Playing:
	case reverse && (r.playhead <= stretch.From || r.playhead > stretch.To):
		r.playhead = stretch.To
	case !reverse && (r.playhead >= stretch.To || r.playhead < stretch.From):
		r.playhead = stretch.From
	}
}

// Stretch is what plays: the loop, or else everything. Its To is played too.
func (r *Run) Stretch() TickRange {
	if loop := (TickRange{r.Loop.From, min(r.Loop.To, r.Length())}); loop.Len() > 0 {
		return loop
	}
	return TickRange{0, r.Length()}
}

// ChangeSpeed goes some places along Speeds.
func (r *Run) ChangeSpeed(places int) {
	r.SetSpeed(Speeds[min(max(slices.Index(Speeds, r.Speed)+places, 0), len(Speeds)-1)])
}

// SetSpeed takes one of Speeds. A recording never runs faster than life.
func (r *Run) SetSpeed(speed float64) {
	r.Speed = speed
	if r.Live() {
		r.Speed = min(speed, 1)
	}
}

// Advance lets time pass, and calls tick for each tick that is due. Where the
// simulation cannot keep up it waits, so that the window does not.
func (r *Run) Advance(elapsed time.Duration, deadline time.Time, tick func()) {
	for due := r.dueTicks(elapsed); due > 0 && r.Playing && r.Timeline().Filled() >= r.playhead; due-- {
		tick()
		if time.Since(deadline) > tickDuration {
			return
		}
	}
}

// PlayTick moves the playhead on by a tick, and reports whether that is to be heard.
func (r *Run) PlayTick() (audible bool) {
	stretch := r.Stretch()
	from, end, way := stretch.From, stretch.To, 1
	if r.Reverse {
		from, end, way = end, from, -1
	}
	switch {
	case (end-r.playhead)*way > 0:
		r.moveTo(r.playhead + way)
	case r.Loop.Len() > 0:
		r.moveTo(from)
	default:
		r.Playing = false
	}
	return r.Playing && !r.Reverse && r.Speed <= 2 // Any faster, it is only noise.
}

// ShowDraftTick moves the playhead to the end of a draft that has just grown by a tick.
func (r *Run) ShowDraftTick() { r.moveTo(r.playhead + 1) }

// moveTo simulates the next tick at once, however long that takes.
func (r *Run) moveTo(tick int) {
	r.playhead = tick
	if r.Timeline().Filled() == tick-1 {
		r.FillUntil(tick, time.Time{})
	}
	if player := r.player(); player != nil && player.Filled() == tick-1 {
		player.Seeker.Fill(tick)
	}
}

// Beside returns the index of the nearest of some ticks after the playhead or, with a negative way, before it.
func (r *Run) Beside(ticks []int, way int) (index int, found bool) {
	nearest := math.MaxInt
	for i, tick := range ticks {
		if distance := (tick - r.playhead) * way; distance > 0 && distance < nearest {
			index, nearest = i, distance
		}
	}
	return index, nearest != math.MaxInt
}

// SpeedLabel spells a speed.
func SpeedLabel(speed float64) string { return strconv.FormatFloat(speed, 'f', -1, 64) + "×" }
