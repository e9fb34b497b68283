package replay

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	rt "retake/timeline/replaytest"
)

func TestTheLimitsOfSizeAreExact(t *testing.T) {
	recording := rt.Record(t, rt.Stage(t, rt.Gate), rt.BlueScript)
	file := New("a.replay", "a.yaml", recording)
	wantLimit := func(size int, refusal string) {
		t.Helper()
		if _, err := file.encode(size); err != nil {
			t.Errorf("at the limit: %v", err)
		}
		if _, err := file.encode(size - 1); err == nil || !strings.Contains(err.Error(), refusal) {
			t.Errorf("past the limit: %v", err)
		}
	}
	wantLimit(len(file.Format()), "it would take")

	recording.Hashes = make([]uint64, textfile.Megabyte/8)
	block, _ := pack(recording)
	unpacked, err := inflate(block)
	if err != nil {
		t.Fatal(err)
	}
	wantLimit(len(unpacked), "would unpack to 2 MB, and the limit is 1 MB")
}

func TestAReplayThatCouldNotBeReadReplacesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.replay")
	tooLong := timeline.Inputs{{End: timeline.MaxTicks + 1}}
	for _, c := range []struct {
		want   string
		change func(*timeline.Recording)
	}{
		{"24 hours", func(r *timeline.Recording) { r.Takes[0].Inputs = tooLong }},
		{"24 hours", func(r *timeline.Recording) { r.Alternatives = []timeline.Take{{Inputs: tooLong}} }},
		{"24 hours", func(r *timeline.Recording) { r.Origin.Cast[0] = tooLong }},
		{"24 hours", func(r *timeline.Recording) { r.CharacterTracks[0].Samples = timeline.MaxTicks + 2 }},
		{"tick must be", func(r *timeline.Recording) { r.Bookmarks = []timeline.Bookmark{{Tick: timeline.MaxTicks + 1}} }},
		{"3 million values", func(r *timeline.Recording) { r.Takes[0].Name = strings.Repeat(",", 3<<20) }},
		{"copy of the level: size", func(r *timeline.Recording) { r.Origin.Level.Size.X = 5000 * sim.Unit }},
		{"100,000 bodies", func(r *timeline.Recording) {
			for i := range sim.MaxEntities {
				r.Tracks[fmt.Sprint(i)] = timeline.Track{}
			}
		}},
	} {
		if err := New(path, "a.yaml", rt.Record(t, rt.Stage(t, rt.Gate), rt.BlueScript)).Save(); err != nil {
			t.Fatal(err)
		}
		before, _ := os.ReadFile(path)
		file, err := Load(path)
		if err != nil {
			t.Fatal(err)
		}
		c.change(file.Recording)
		err = file.Save()
		after, _ := os.ReadFile(path)
		if err == nil || !strings.Contains(err.Error(), c.want) || string(after) != string(before) {
			t.Errorf("got %v, want %s and the old file", err, c.want)
		}
	}
}
