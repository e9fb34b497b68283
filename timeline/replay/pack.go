package replay

import (
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"maps"
	"slices"

	"github.com/klauspost/compress/zstd"

	"retake/levels"
	"retake/sim"
	"retake/timeline"
)

// packer writes the `recorded` block. docs/formats.md has its layout.
type packer struct{ data []byte }

func (p *packer) count(n int) { p.data = binary.AppendUvarint(p.data, uint64(n)) }

func (p *packer) signed(n int32) { p.data = binary.AppendVarint(p.data, int64(n)) }

func (p *packer) vec(v sim.Vec) {
	p.signed(int32(v.X))
	p.signed(int32(v.Y))
}

func (p *packer) text(s string) {
	p.count(len(s))
	p.data = append(p.data, s...)
}

func (p *packer) hashes(hashes timeline.Hashes) {
	p.count(len(hashes))
	for _, hash := range hashes {
		p.data = binary.LittleEndian.AppendUint64(p.data, hash)
	}
}

const (
	jumpBit = 1 << iota
	useBit
)

func (p *packer) inputs(inputs timeline.Inputs) {
	p.count(len(inputs))
	start := 0
	for _, run := range inputs {
		var buttons byte
		if run.Input.Jump {
			buttons |= jumpBit
		}
		if run.Input.Use {
			buttons |= useBit
		}
		p.count(run.End - start)
		p.data = append(p.data, byte(run.Input.X), byte(run.Input.Y), buttons)
		start = run.End
	}
}

// track writes each segment's start as its distance from where the one before would have led. That packs well.
func (p *packer) track(track timeline.Track) {
	p.count(track.StoredCount())
	var previous timeline.Segment
	for i, laps := range track.Stored() {
		s := track.Segment(i)
		if laps.Count > 0 {
			p.count(0)
			p.count(laps.Period)
			p.count(laps.Count)
			p.count(int(s.Start - track.Segment(i-laps.Count).Start))
		}
		p.count(track.End(i) - int(s.Start))
		p.vec(s.At.Sub(previous.From(int(s.Start)).At))
		p.vec(s.Step)
		p.vec(s.Bend)
		previous = s
	}
}

func (p *packer) toggles(toggles timeline.Toggles) {
	p.count(len(toggles))
	previous := 0
	for _, tick := range toggles {
		p.count(tick - previous)
		previous = tick
	}
}

// checksumOf ties the positions to the copy of the level that they were recorded on.
func checksumOf(level *sim.Level) uint32 { return crc32.ChecksumIEEE(levels.Format(level)) }

func (p *packer) levelChecksum(origin *timeline.Origin) {
	checksum := checksumOf(origin.Level)
	if origin.Mixed {
		checksum = ^checksum
	}
	p.data = binary.LittleEndian.AppendUint32(p.data, checksum)
}

func hasSurroundings(origin *timeline.Origin) bool {
	return origin.Level.Borrowed != sim.TuningKeys{} || origin.Margins != sim.Margins{}
}

// surroundings writes what a copy of a level cannot tell: which tuning was the project's, and the room added since.
func (p *packer) surroundings(origin *timeline.Origin) {
	borrowed := 0
	for key, isBorrowed := range origin.Level.Borrowed {
		if isBorrowed {
			borrowed |= 1 << key
		}
	}
	p.count(borrowed)
	p.vec(origin.Margins.Shift())
	p.vec(sim.Vec{X: origin.Margins.Right, Y: origin.Margins.Top})
	p.text(levels.FormatCells(origin.Cut, 0))
}

func packByID[T any](p *packer, byID map[string]T, pack func(T)) {
	p.count(len(byID))
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		p.text(id)
		pack(byID[id])
	}
}

// intern returns the index of an equal item, which it adds if there is none.
func intern[T any](pool *[]T, item T, equal func(T, T) bool) int {
	if i := slices.IndexFunc(*pool, func(other T) bool { return equal(item, other) }); i >= 0 {
		return i
	}
	*pool = append(*pool, item)
	return len(*pool) - 1
}

// pack also returns the levels that the block refers to by index.
func pack(r *timeline.Recording) (block []byte, copies []*sim.Level) {
	var p packer
	var performances []timeline.Inputs
	origins := r.Origins()
	p.count(len(origins))
	for _, origin := range origins {
		p.count(intern(&copies, origin.Level, (*sim.Level).Equal))
		p.levelChecksum(origin)
		p.signed(int32(origin.Rules - r.Origin.Rules))
		for _, inputs := range origin.Cast {
			known := len(performances)
			index := intern(&performances, inputs, timeline.Inputs.Equal)
			p.count(index)
			if index == known {
				p.inputs(inputs)
			}
		}
	}
	for character, origin := range r.TakeOrigins {
		p.count(slices.Index(origins, origin) + 1)
		p.track(r.CharacterTracks[character])
	}
	packByID(&p, r.Tracks, p.track)
	p.hashes(r.Hashes)
	packByID(&p, r.BallHashes, p.hashes)
	packByID(&p, r.Toggles, p.toggles)
	win := cmp.Or(r.Win, &timeline.Win{})
	p.count(slices.Index(origins, win.Origin) + 1)
	p.count(win.Character)
	if slices.ContainsFunc(origins, hasSurroundings) {
		for _, origin := range origins {
			p.surroundings(origin)
		}
	}
	// These options are valid, so there is no error.
	encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(true),
		zstd.WithLowerEncoderMem(true))
	return encoder.EncodeAll(p.data, nil), copies
}
