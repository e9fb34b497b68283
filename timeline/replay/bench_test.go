package replay_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
	rt "retake/timeline/replaytest"
	"retake/timeline/verify"
)

// BenchmarkLargeLevel opens and saves 10,000 entities with a replay that holds a version for each take.
func BenchmarkLargeLevel(b *testing.B) {
	var text strings.Builder
	text.WriteString(strings.Replace(rt.Gate, "[32, 12]", "[200, 220]", 1))
	for i := range 10_000 {
		fmt.Fprintf(&text, "  - {id: p%d, kind: platform, at: [%d, %d], size: [1, 1]}\n", i, i%100*2, 12+i/100*2)
	}
	edited := rt.Stage(b, text.String(), "[28, 1]", "[27, 1]")
	recording := &timeline.Recording{}
	for character := range sim.MaxCharacters {
		version := rt.Stage(b, text.String(), "[28, 1]", fmt.Sprintf("[%d, 1]", 24+character))
		recording = recording.WithTake(version, rt.Take(b, character, rt.BlueScript))
	}
	path := filepath.Join(b.TempDir(), "large.yaml")
	original, err := levels.Parse(textfile.Position{File: path}, []byte(text.String()))
	if err != nil {
		b.Fatal(err)
	}
	save := func(b *testing.B) {
		file := replay.New(replay.PathBeside(path), path, recording)
		levelData, levelErr := levels.Encode(edited.Level, original)
		replayData, replayErr := file.Encode()
		err := textfile.Write(
			textfile.Content{Path: path, Data: levelData},
			textfile.Content{Path: file.Path, Data: replayData},
		)
		if err := errors.Join(levelErr, replayErr, err); err != nil {
			b.Fatal(err)
		}
	}
	b.Run("save", func(b *testing.B) {
		for b.Loop() {
			save(b)
		}
	})
	b.Run("open", func(b *testing.B) {
		save(b)
		for b.Loop() {
			if _, err := verify.Open(replay.PathBeside(path), verify.LevelChoice{}); err != nil {
				b.Fatal(err)
			}
		}
	})
}
