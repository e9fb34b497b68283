package replay

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"retake/sim"
	"retake/timeline"
	rt "retake/timeline/replaytest"
)

// FuzzUnpack goes behind the checksum, which no mutation of a whole file passes.
func FuzzUnpack(f *testing.F) {
	file, err := Load("testdata/format-1.replay")
	if err != nil {
		f.Fatal(err)
	}
	block, copies := pack(file.Recording)
	seed, err := inflate(block)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(seed)
	f.Add([]byte{1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0})
	f.Fuzz(func(t *testing.T, data []byte) {
		read := &timeline.Recording{Takes: file.Recording.Takes}
		if unpack(read, data, header{format: FormatVersion, rules: 1, goalTick: 9, copies: copies}) != nil {
			return
		}
		if _, err := Parse("a.replay", New("a.replay", "a.yaml", read).Format()); err != nil {
			t.Fatalf("what was read cannot be saved: %v", err)
		}
		// Whatever reads must also compare, however little it fits the takes.
		stage := sim.Compile(read.Origin.Level)
		played := timeline.New(stage, read.Cast(), 0)
		if read.Len() < 1000 {
			played.Fill(read.Len())
			read.Desyncs(played, 0)
		}
	})
}

func TestABlockThatInflatesPastTheLimitIsRefused(t *testing.T) {
	// A frame that states no size, of blocks that each repeat one byte 128 KB times.
	header, repeat := []byte{0x28, 0xb5, 0x2f, 0xfd, 0, 0x38}, []byte{2, 0, 0x10, 0}
	if _, err := inflate(append(header, bytes.Repeat(repeat, 100_000)...)); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestAnHourOfLapsTakesTheRoomOfAFew(t *testing.T) {
	const mover = "  - {id: lift, kind: mover, at: [1, 9], size: [1, 1], path: [[4, 1]], speed: 3}\n"
	track := rt.Record(t, rt.Stage(t, rt.Gate+mover), "180000").Tracks["lift"]
	var p packer
	p.track(track)
	u := unpacker{data: p.data, format: FormatVersion}
	if read := u.track(); u.err != nil || !read.Equal(track) || len(p.data) > track.SegmentCount()/10 {
		t.Errorf("%d segments took %d bytes, and gave %d: %v", track.SegmentCount(), len(p.data), read.SegmentCount(), u.err)
	}
}

func TestLapsThatDoNotFitAreRefused(t *testing.T) {
	const day, huge = timeline.MaxTicks, 1<<31 - 1
	// Each is a period, a number of segments and their ticks, between two segments of two ticks.
	for laps, want := range map[[3]int]error{
		{1, 3, 5}: nil, {1, 3, 4}: errDamaged, {2, 3, 5}: errDamaged, {0, 3, 5}: errDamaged, {1, 0, 5}: errDamaged,
		{1, 1, 0}: errDamaged, {1, day/2 - 2, day - 3}: nil, {1, day/2 - 2, day - 2}: errTooLong,
		{1, day, day - 3}: errDamaged,
		{huge, 3, 5}:      errDamaged, {1, huge, 5}: errDamaged, {1, 3, huge}: errTooLong, {-1, -1, -1}: errDamaged,
	} {
		segment := []byte{2, 0, 0, 2, 0, 0, 0}
		p := packer{slices.Concat([]byte{2}, segment, []byte{0})}
		for _, count := range laps {
			p.count(count)
		}
		u := unpacker{data: append(p.data, segment...), format: FormatVersion}
		if track := u.track(); !errors.Is(u.err, want) || track.Bytes() > 1000 {
			t.Errorf("%v: got %v, and %d bytes", laps, u.err, track.Bytes())
		}
	}
}

func TestMoreTogglesThanTicksAreRefusedBeforeTheyTakeMemory(t *testing.T) {
	var p packer
	p.count(timeline.MaxTicks + 2)
	u := unpacker{data: append(p.data, make([]byte, timeline.MaxTicks+2)...)}
	if toggles := u.toggles(); len(toggles) > 0 || !errors.Is(u.err, errDamaged) {
		t.Errorf("got %d toggles and %v", len(toggles), u.err)
	}
}

func TestATrackPastTheLimitIsRefused(t *testing.T) {
	var p packer
	track := timeline.Track{Samples: timeline.MaxTicks + 2}
	track.AddSegment(timeline.Segment{})
	p.track(track)
	u := unpacker{data: p.data}
	u.track()
	if !errors.Is(u.err, errTooLong) {
		t.Errorf("got %v", u.err)
	}
}
