package timeline

import (
	"slices"

	"retake/sim"
)

// Hashes holds a hash for each whole second from 0 and then, in a recording that ends between two, for its last tick.
type Hashes []uint64

// At returns the hash of a whole second, or of the last tick.
func (h Hashes) At(tick int) uint64 { return h[(tick+sim.TickRate-1)/sim.TickRate] }

// hashesThrough returns the hashes of the state and of each group, as a recording that ends at a tick holds them.
// Where the timeline is not filled that far, they are those of its whole seconds.
func (t *Timeline) hashesThrough(last int) (state Hashes, groups []Hashes) {
	seconds := secondsThrough(min(last, t.Filled()))
	state = slices.Clone(t.history.hashes[:seconds])
	for _, hashes := range t.history.ballHashes {
		groups = append(groups, slices.Clone(hashes[:seconds]))
	}
	if last%sim.TickRate == 0 || last > t.Filled() {
		return state, groups
	}
	end := t.peek(last)
	for group, hash := range end.BallHashes() {
		groups[group] = append(groups[group], hash)
	}
	return append(state, end.Hash()), groups
}

// differing lists the runs of hashes that differ, as copies of a desync with their ticks filled in.
func (h Hashes) differing(replayed Hashes, last int, d Desync) (desyncs []Desync) {
	for i := range min(len(h), len(replayed)) {
		if h[i] == replayed[i] {
			continue
		}
		tick := min(i*sim.TickRate, last)
		if i == 0 || h[i-1] == replayed[i-1] {
			d.FirstTick = tick
			desyncs = append(desyncs, d)
		}
		desyncs[len(desyncs)-1].LastTick = tick
	}
	return desyncs
}
