package replay_test

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replay"
)

// randomRecording uses every field, and records its takes on two levels.
func randomRecording(seed uint64) *timeline.Recording {
	r := simtest.Rand(seed)
	take := func(character int) timeline.Take {
		take := timeline.Take{Character: character}
		for range 1 + r.IntN(12) {
			take.Inputs = take.Inputs.Append(simtest.Input(r), 1+r.IntN(20))
		}
		return take
	}
	recording, stage := new(timeline.Recording), sim.Compile(simtest.Level(r))
	for i, character := range r.Perm(sim.MaxCharacters) {
		if i == 2 {
			stage = sim.Compile(simtest.Level(r))
		}
		recording = recording.WithTake(stage, take(character))
	}
	recording.TakeOrigins[recording.Takes[0].Character].Rules = 0
	recording.Takes[1].Muted, recording.Takes[1].Name = true, "slow: # route"
	recording.Alternatives = []timeline.Take{take(2), take(2)}
	recording.Bookmarks = []timeline.Bookmark{{Tick: 3, Name: "null"}, {Tick: 9, Name: "héllo, \"world\"\n"}}
	return recording
}

func sameTake(a, b timeline.Take) bool {
	return a.Character == b.Character && a.Name == b.Name && a.Muted == b.Muted && a.Inputs.Equal(b.Inputs)
}

func sameOrigin(a, b *timeline.Origin) bool {
	return a.Rules == b.Rules && a.Cast.Equal(&b.Cast) && a.Level.Equal(b.Level)
}

func sameRecording(a, b *timeline.Recording) bool {
	return slices.EqualFunc(a.Takes, b.Takes, sameTake) && slices.EqualFunc(a.Alternatives, b.Alternatives, sameTake) &&
		slices.Equal(a.Bookmarks, b.Bookmarks) && sameOrigin(a.Origin, b.Origin) &&
		slices.EqualFunc(a.TakeOrigins[:], b.TakeOrigins[:], sameOrigin) &&
		slices.EqualFunc(a.CharacterTracks[:], b.CharacterTracks[:], timeline.Track.Equal) &&
		maps.EqualFunc(a.Tracks, b.Tracks, timeline.Track.Equal) && slices.Equal(a.Hashes, b.Hashes) &&
		maps.EqualFunc(a.Toggles, b.Toggles, slices.Equal) && a.RecordedGoalTick() == b.RecordedGoalTick() &&
		(a.Win == nil || a.Win.Character == b.Win.Character && sameOrigin(a.Win.Origin, b.Win.Origin))
}

func formatted(seed uint64) []byte {
	return replay.New("a.replay", "a.yaml", randomRecording(seed)).Format()
}

func TestEveryFieldSurvivesSaveAndOpen(t *testing.T) {
	for seed := range uint64(40) {
		data := formatted(seed)
		for _, saved := range [][]byte{data, append([]byte("\uFEFF"), bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))...)} {
			file, err := replay.Parse("a.replay", saved)
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			if !sameRecording(file.Recording, randomRecording(seed)) || !bytes.Equal(file.Format(), data) {
				t.Fatalf("seed %d: the recording changed", seed)
			}
		}
		if copies := bytes.Count(data, []byte("entities:")); copies != 2 {
			t.Fatalf("seed %d: %d copies of 2 levels", seed, copies)
		}
	}
}

func TestAFileCutAnywhereIsRefused(t *testing.T) {
	data := bytes.TrimSpace(formatted(1))
	for length := len(data) - 1; length >= 0; length -= 1 + (len(data)-length)/200 {
		if _, err := replay.Parse("a.replay", data[:length]); err == nil {
			t.Fatalf("the first %d of %d bytes were read as a replay", length, len(data))
		}
	}
}

func TestAnErrorInATakeHasItsPlaceInTheReplay(t *testing.T) {
	lines := strings.Split(string(formatted(1)), "\n")
	line := slices.Index(lines, "    inputs: |") + 1
	lines[line] = "      7 lfet"
	_, err := replay.Parse("a.replay", []byte(strings.Join(lines, "\n")))
	if err == nil || !strings.HasPrefix(err.Error(), `a.replay:9:9: unknown input "lfet"`) || line != 8 {
		t.Fatalf("got %v for line %d", err, line+1)
	}
}

func TestAReplayNamesItsLevelWithEitherSlash(t *testing.T) {
	folder := t.TempDir()
	levelPath := filepath.Join(folder, "niveau é.yaml")
	if err := os.Mkdir(filepath.Join(folder, "runs"), 0o755); err != nil {
		t.Fatal(err)
	}
	file := replay.New(filepath.Join(folder, "runs", "a.replay"), levelPath, randomRecording(1))
	if file.LevelPath != "../niveau é.yaml" {
		t.Fatalf("the level's path is %q", file.LevelPath)
	}
	if found, err := file.FindLevel(); !errors.Is(err, replay.ErrNoLevel) {
		t.Fatalf("without a level file: %q, %v", found, err)
	}
	if err := os.WriteFile(levelPath, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	file.LevelPath = `..\niveau é.yaml`
	if found, err := file.FindLevel(); err != nil || filepath.Base(found) != "niveau é.yaml" {
		t.Fatalf("with a level file: %q, %v", found, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(formatted(1), uint64(0))
	f.Add([]byte(commented(f, commentedHead)), uint64(1))
	f.Fuzz(func(t *testing.T, data []byte, seed uint64) {
		if _, err := replay.Parse("a.replay", data); err == nil {
			savedAfter(t, string(data), func(recording *timeline.Recording) { editAtRandom(simtest.Rand(seed), recording) })
		}
	})
}

func TestAFoldedScriptIsRefused(t *testing.T) {
	_, err := replay.Parse("a.replay", bytes.Replace(formatted(1), []byte("inputs: |"), []byte("inputs: >"), 1))
	if err == nil || !strings.Contains(err.Error(), "joins the script's lines") {
		t.Fatalf("got %v", err)
	}
}
