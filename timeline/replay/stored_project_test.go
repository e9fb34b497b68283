package replay_test

import (
	"testing"

	"retake/levels"
	"retake/levels/project"
	"retake/timeline/replay"
)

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
