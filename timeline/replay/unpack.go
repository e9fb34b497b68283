package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	"github.com/klauspost/compress/zstd"

	"retake/levels"
	"retake/sim"
	"retake/timeline"
)

var (
	errDamaged     = errors.New("the recorded positions are cut short or damaged")
	errTooLong     = errors.New("the recorded positions are longer than the limit of 24 hours")
	errTooLarge    = errors.New("the recorded positions unpack to more than the limit of 256 MB")
	errLevelMissed = errors.New("a level that the positions were recorded on is missing from `levels`")
)

// unpacker mirrors packer. After the first error it reads zeros.
type unpacker struct {
	data   []byte
	err    error
	format int
}

func (u *unpacker) fail(err error) {
	if u.err == nil {
		u.err = err
	}
	u.data = nil
}

// count reads a number up to most, and fails with tooMany past it.
func (u *unpacker) count(most int, tooMany error) int {
	n, size := binary.Uvarint(u.data)
	switch {
	case size <= 0:
		u.fail(errDamaged)
	case most < 0 || n > uint64(most):
		u.fail(tooMany)
	default:
		u.data = u.data[size:]
		return int(n)
	}
	return 0
}

// length reads how many items follow, each of at least itemBytes.
func (u *unpacker) length(itemBytes int) int { return u.count(len(u.data)/itemBytes, errDamaged) }

func (u *unpacker) signed() int32 {
	n, size := binary.Varint(u.data)
	if size <= 0 {
		u.fail(errDamaged)
		return 0
	}
	u.data = u.data[size:]
	return int32(n)
}

func (u *unpacker) vec() sim.Vec { return sim.Vec{X: sim.Fixed(u.signed()), Y: sim.Fixed(u.signed())} }

func (u *unpacker) bytes(n int) []byte {
	if n > len(u.data) {
		u.fail(errDamaged)
		return make([]byte, n)
	}
	taken := u.data[:n]
	u.data = u.data[n:]
	return taken
}

func (u *unpacker) text() string { return string(u.bytes(u.length(1))) }

func (u *unpacker) hashes() timeline.Hashes {
	hashes := make(timeline.Hashes, u.length(8))
	for i := range hashes {
		hashes[i] = binary.LittleEndian.Uint64(u.bytes(8))
	}
	return hashes
}

func (u *unpacker) inputs() timeline.Inputs {
	var inputs timeline.Inputs
	runs := u.length(4)
	for ; runs > 0 && u.err == nil; runs-- {
		ticks, b := u.count(timeline.MaxTicks-inputs.Len(), errTooLong), u.bytes(3)
		input := sim.Input{X: int8(b[0]), Y: int8(b[1]), Jump: b[2]&jumpBit != 0, Use: b[2]&useBit != 0}
		inputs = inputs.Append(input, ticks)
	}
	return inputs
}

func (u *unpacker) track() timeline.Track {
	const leastSegmentBytes = 7
	count := u.count(min(len(u.data)/leastSegmentBytes, timeline.MaxTicks+1), errDamaged)
	var track timeline.Track
	var previous timeline.Segment
	ticks := func() int { return u.count(timeline.MaxTicks+1-track.Samples, errTooLong) }
	for ; count > 0 && u.err == nil; count-- {
		var laps timeline.Laps
		lapsStart, samples := track.Samples, ticks()
		hasLaps := samples == 0 && u.format > 1
		if hasLaps {
			laps.Period, laps.Count = u.count(timeline.MaxTicks, errDamaged), u.count(timeline.MaxTicks, errDamaged)
			track.Samples += ticks()
			samples = ticks()
		}
		if samples == 0 {
			u.fail(errDamaged)
		}
		expected := previous.From(track.Samples)
		previous = timeline.Segment{Start: expected.Start, At: expected.At.Add(u.vec()), Step: u.vec(), Bend: u.vec()}
		if !hasLaps {
			track.AddSegment(previous)
		} else if !track.AddLaps(lapsStart, laps, previous) {
			u.fail(errDamaged)
		}
		track.Samples += samples
	}
	return track
}

func (u *unpacker) toggles() timeline.Toggles {
	toggles, tick := make(timeline.Toggles, u.count(min(len(u.data), timeline.MaxTicks+1), errDamaged)), 0
	for i := range toggles {
		gap := u.count(timeline.MaxTicks-tick, errTooLong)
		if gap == 0 && i > 0 {
			u.fail(errDamaged)
		}
		tick += gap
		toggles[i] = tick
	}
	return toggles
}

func unpackByID[T any](u *unpacker, unpack func() T) map[string]T {
	byID := map[string]T{}
	left := u.count(sim.MaxEntities, errDamaged)
	for ; left > 0 && u.err == nil; left-- {
		id := u.text()
		byID[id] = unpack()
	}
	return byID
}

// mostOrigins counts the latest run, each character's take and the win.
const mostOrigins = sim.MaxCharacters + 2

func (u *unpacker) origins(copies []*sim.Level, rules int) []*timeline.Origin {
	var performances []timeline.Inputs
	origins := make([]*timeline.Origin, u.count(mostOrigins, errDamaged))
	for i := range origins {
		level := u.count(len(copies)-1, errLevelMissed)
		if u.err != nil {
			return nil
		}
		mixed := u.format > 1 && binary.LittleEndian.Uint32(u.bytes(4)) != checksumOf(copies[level])
		origins[i] = &timeline.Origin{Level: copies[level], Rules: rules + int(u.signed()), Mixed: mixed}
		if i == 0 && origins[i].Rules != rules {
			u.fail(errDamaged)
		}
		for character := range origins[i].Cast {
			index := u.count(len(performances), errDamaged)
			if index == len(performances) {
				performances = append(performances, u.inputs())
			}
			origins[i].Cast[character] = performances[index]
		}
	}
	return origins
}

func (u *unpacker) surroundings(origin *timeline.Origin) {
	level, borrowed := *origin.Level, u.count(1<<len(sim.TuningProps)-1, errDamaged)
	for key := range level.Borrowed {
		level.Borrowed[key] = borrowed>>key&1 != 0
	}
	if borrowed != 0 { // Origins may share a copy.
		origin.Level = &level
	}
	low, high := u.vec(), u.vec()
	origin.Margins = sim.Margins{Left: low.X, Bottom: low.Y, Right: high.X, Top: high.Y}
	var err error
	origin.Cut, err = levels.ParseCells(u.text(), level.Materials)
	within := (sim.Box{}).Grown(sim.MaxExtent + 1).Contains
	if err != nil || !within(low) || !within(high) || origin.Margins.Undone().Check(&level) != nil {
		u.fail(errDamaged)
	}
}

func inflate(block []byte) ([]byte, error) {
	decoder, err := zstd.NewReader(bytes.NewReader(block), zstd.WithDecoderConcurrency(1),
		zstd.WithDecoderMaxMemory(MaxFileBytes))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	// Measuring first refuses a bomb without holding any of it.
	size, err := io.Copy(io.Discard, io.LimitReader(decoder, MaxFileBytes+1))
	switch {
	case size > MaxFileBytes, errors.Is(err, zstd.ErrDecoderSizeExceeded), errors.Is(err, zstd.ErrWindowSizeExceeded):
		return nil, errTooLarge
	case err != nil:
		return nil, errDamaged
	}
	return decoder.DecodeAll(block, make([]byte, 0, size))
}

// header is what the block needs of the text above it.
type header struct {
	format, rules, goalTick int
	copies                  []*sim.Level
}

// unpack fills in what pack wrote.
func unpack(r *timeline.Recording, data []byte, h header) error {
	u := &unpacker{data: data, format: h.format}
	origins := u.origins(h.copies, h.rules)
	if len(origins) == 0 {
		u.fail(errDamaged)
		return u.err
	}
	originOrNil := func() *timeline.Origin {
		index := u.count(len(origins), errDamaged)
		if index > 0 {
			return origins[index-1]
		}
		return nil
	}
	r.Origin = origins[0]
	for character := range r.TakeOrigins {
		r.TakeOrigins[character] = originOrNil()
		r.CharacterTracks[character] = u.track()
	}
	r.Tracks, r.Hashes = unpackByID(u, u.track), u.hashes()
	win := &timeline.Win{Tick: h.goalTick}
	if h.format == 1 {
		u.endOfFormat1(r)
	} else {
		r.BallHashes, r.Toggles = unpackByID(u, u.hashes), unpackByID(u, u.toggles)
		win.Origin, win.Character = originOrNil(), u.count(sim.MaxCharacters-1, errDamaged)
		if len(u.data) > 0 {
			for _, origin := range origins {
				u.surroundings(origin)
			}
		}
	}
	if len(u.data) > 0 {
		u.fail(errDamaged)
	}
	if win.Origin == nil { // Format 1, or `goal_tick` was typed in.
		win.Origin, win.Character = r.Origin, nearestToGoal(r, h.goalTick)
	}
	if h.goalTick != sim.NoTick {
		r.Win = win
	}
	return u.err
}
