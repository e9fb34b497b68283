package replay_test

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
	"testing"

	"retake/levels"
	"retake/levels/project"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
	"retake/timeline/verify"
)

// storedContent is a checksum of what each format's replay holds, however a later Retake keeps that in memory.
var storedContent = map[int]uint32{1: 0x1517b843, 2: 0x51c8d673}

// storedLevels names a level of each format. A replay would play on one of its own name.
var storedLevels = map[int]string{1: "format-1.yaml", 2: "level-format-2.yaml"}

func contentOf(r *timeline.Recording) uint32 {
	sum := crc32.NewIEEE()
	for _, take := range slices.Concat(r.Takes, r.Alternatives) {
		fmt.Fprintln(sum, take.Character, take.Name, take.Muted)
		for _, run := range take.Inputs {
			fmt.Fprintln(sum, run.End, run.Input.X, run.Input.Y, run.Input.Jump, run.Input.Use)
		}
	}
	for _, bookmark := range r.Bookmarks {
		fmt.Fprintln(sum, bookmark.Tick, bookmark.Name)
	}
	tracks := slices.Clone(r.CharacterTracks[:])
	for _, id := range slices.Sorted(maps.Keys(r.Tracks)) {
		fmt.Fprintln(sum, id)
		tracks = append(tracks, r.Tracks[id])
	}
	for _, track := range tracks {
		for tick := range track.Samples {
			if at, there := track.At(tick); there {
				fmt.Fprintln(sum, tick, at)
			}
		}
	}
	fmt.Fprintln(sum, r.RecordedGoalTick(), len(r.Origins()), r.Origin.Rules, r.Hashes, r.BallHashes)
	for _, id := range slices.Sorted(maps.Keys(r.Toggles)) {
		fmt.Fprintln(sum, id, r.Toggles[id])
	}
	return sum.Sum32()
}

func TestEveryFormatVersionStillOpens(t *testing.T) {
	for version := 1; version <= levels.FormatVersion; version++ {
		file, err := new(levels.Options).Load("testdata/" + storedLevels[version])
		if err != nil {
			t.Fatal(err)
		}
		// The file is spelt as Retake writes it.
		_, content, _ := strings.Cut(string(levels.Format(file.Level)), "\n")
		if string(file.Data) != fmt.Sprintf("version: %d\n%s", version, content) {
			t.Errorf("%s now reads as\n%s", file.Path, content)
		}
	}
	for version := 1; version <= replay.FormatVersion; version++ {
		file, err := verify.Open(fmt.Sprintf("testdata/format-%d.replay", version), verify.LevelChoice{})
		if err != nil {
			t.Fatal(err)
		}
		if got := contentOf(file.Recording); got != storedContent[version] {
			t.Errorf("%s now reads as other content, with the checksum %#x", file.Path, got)
		}
		if !file.Stage.Level.Equal(file.Recording.Origin.Level) {
			t.Errorf("the level in %s is not the one that it points to", file.Path)
		}
	}
}

func TestTheFirstProjectFormatStillOpens(t *testing.T) {
	loaded, err := project.Loader{}.Load("testdata/project-1/level.yaml")
	if err != nil {
		t.Fatal(err)
	}
	// The file is spelt as Retake writes it.
	if text := levels.Format(loaded.Level); string(text) != string(loaded.Data) {
		t.Errorf("the level now reads as\n%s", text)
	}
	file, err := replay.Load("testdata/project-1/level.replay")
	if err != nil {
		t.Fatal(err)
	}
	if got := contentOf(file.Recording); got != 0xc69f00c8 {
		t.Errorf("the replay now reads as other content, with the checksum %#x", got)
	}
	alone, origin := loaded.Level.Standalone(), file.Recording.Origin
	if origin.Mixed || !origin.Level.Equal(alone) || origin.Level.Borrowed != alone.Borrowed {
		t.Errorf("the level and its project now read as\n%s", levels.Format(alone))
	}
}

func storedRun(t *testing.T) *verify.Replay {
	t.Helper()
	opened, err := verify.Open(fmt.Sprintf("testdata/rules-%d.replay", sim.RulesVersion), verify.LevelChoice{})
	if err != nil {
		t.Fatalf("%v\nafter raising the rules version, rename the earlier file and run `retake-cli accept` on it", err)
	}
	return opened
}

func sameResults(a, b *timeline.Recording) bool {
	return slices.EqualFunc(a.CharacterTracks[:], b.CharacterTracks[:], timeline.Track.Equal) &&
		maps.EqualFunc(a.Tracks, b.Tracks, timeline.Track.Equal) &&
		maps.EqualFunc(a.BallHashes, b.BallHashes, slices.Equal) && a.RecordedGoalTick() == b.RecordedGoalTick()
}

func TestResultsChangeOnlyWithTheRulesVersion(t *testing.T) {
	stored := storedRun(t)
	then, now := stored.Recording, stored.Recording.Accepted(stored.Stage)
	if then.Origin.Rules != sim.RulesVersion || !then.Origin.Level.Equal(stored.Stage.Level) {
		t.Fatalf("%s is out of date; run `retake-cli accept` on it", stored.Path)
	}
	if !sameResults(then, now) || !slices.Equal(then.Hashes, now.Hashes) {
		t.Errorf("%s plays differently under rules version %d: undo that change, or raise sim.RulesVersion",
			stored.Path, sim.RulesVersion)
	}
}

func TestEveryKindMattersToTheStoredRun(t *testing.T) {
	stored := storedRun(t)
	level, whole := stored.Stage.Level, stored.Recording.Accepted(stored.Stage)
	for _, kind := range sim.BuiltIn.All() {
		without := level.Map(func(e *sim.Entity) *sim.Entity {
			if e.Kind == kind {
				return nil
			} else if len(e.Links()) == 0 {
				return e
			}
			isRemoved := func(id string) bool { return level.Find(id).Kind == kind }
			return e.WithLinks(slices.DeleteFunc(slices.Clone(e.Links()), isRemoved))
		})
		if len(without.Entities) == len(level.Entities) ||
			sameResults(whole, stored.Recording.Accepted(sim.Compile(without))) {
			t.Errorf("no %s changes what happens in %s", kind.Name, stored.LevelFile)
		}
	}
}
