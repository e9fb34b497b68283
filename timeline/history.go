package timeline

import (
	"slices"
	"sort"

	"retake/sim"
)

// Event is what happened to a character in the step that led to Tick.
type Event struct {
	Tick      int
	Character int
	What      sim.Events
}

// history is what a run leaves behind, tick by tick.
type history struct {
	tracks  []TrackWriter
	toggles []Toggles
	events  []Event
	hashes  []uint64
	// ballHashes parallels Stage.BallGroups.
	ballHashes [][]uint64
}

// reset keeps the memory of the tracks.
func (h *history) reset(start *sim.World) {
	h.tracks = slices.Grow(h.tracks[:0], len(start.Bodies))[:len(start.Bodies)]
	h.toggles = make([]Toggles, len(start.Switches))
	h.ballHashes = make([][]uint64, len(start.Stage.BallGroups))
	h.dropAfter(-1)
	h.add(start)
}

func (h *history) add(w *sim.World) {
	tick := w.Tick()
	tracks := h.tracks[:len(w.Bodies)]
	for i := range w.Bodies {
		tracks[i].Append(PositionOf(&w.Bodies[i]))
	}
	for i, s := range w.Switches {
		if wasOn := len(h.toggles[i])%2 == 1; s.On() != wasOn {
			h.toggles[i] = append(h.toggles[i], tick)
		}
	}
	for character, body := range w.Stage.Characters {
		if body >= 0 && w.Bodies[body].Events != 0 {
			h.events = append(h.events, Event{tick, character, w.Bodies[body].Events})
		}
	}
	if tick%sim.TickRate == 0 {
		h.hashes = append(h.hashes, w.Hash())
		for group, hash := range w.BallHashes() {
			h.ballHashes[group] = append(h.ballHashes[group], hash)
		}
	}
}

func (h *history) clone() history {
	twin := history{events: slices.Clone(h.events), hashes: slices.Clone(h.hashes)}
	for _, w := range h.tracks {
		twin.tracks = append(twin.tracks, TrackWriter{w.Clone(), w.expected})
	}
	for _, toggles := range h.toggles {
		twin.toggles = append(twin.toggles, slices.Clone(toggles))
	}
	for _, hashes := range h.ballHashes {
		twin.ballHashes = append(twin.ballHashes, slices.Clone(hashes))
	}
	return twin
}

// follow adds what another run left after one tick and up to a later one. Both have the same state at the first.
func (h *history) follow(other *history, after, through int) {
	for i := range h.tracks {
		h.tracks[i].follow(other.tracks[i].Track, through+1)
	}
	for i, toggles := range other.toggles {
		h.toggles[i] = append(h.toggles[i], toggles.through(through)[len(toggles.through(after)):]...)
	}
	h.events = append(h.events, other.events[other.eventsThrough(after):other.eventsThrough(through)]...)
	first, end := secondsThrough(after), secondsThrough(through)
	h.hashes = append(h.hashes, other.hashes[first:end]...)
	for group, hashes := range other.ballHashes {
		h.ballHashes[group] = append(h.ballHashes[group], hashes[first:end]...)
	}
}

func (h *history) eventsThrough(tick int) int {
	return sort.Search(len(h.events), func(i int) bool { return h.events[i].Tick > tick })
}

func (h *history) dropAfter(tick int) {
	for i := range h.tracks {
		h.tracks[i].truncate(tick + 1)
	}
	for i, toggles := range h.toggles {
		h.toggles[i] = toggles.through(tick)
	}
	h.events = h.events[:h.eventsThrough(tick)]
	h.hashes = h.hashes[:secondsThrough(tick)]
	for group, hashes := range h.ballHashes {
		h.ballHashes[group] = hashes[:secondsThrough(tick)]
	}
}

// secondsThrough counts the whole seconds from 0 up to a tick.
func secondsThrough(tick int) int { return (tick + sim.TickRate) / sim.TickRate }

// Track is the path of a body of the stage, as far as the timeline is filled.
// Like all of the history, it is valid until the timeline next changes.
func (t *Timeline) Track(body int) Track { return t.history.tracks[body].Track }

// Toggles is the history of a switch of the stage.
func (t *Timeline) Toggles(index int) Toggles { return t.history.toggles[index] }

// Events lists what happened to the characters, by tick.
func (t *Timeline) Events() []Event { return t.history.events }

// Hashes holds the state's hash at each whole second, from 0.
func (t *Timeline) Hashes() []uint64 { return t.history.hashes }
