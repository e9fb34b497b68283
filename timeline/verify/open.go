package verify

import (
	"fmt"

	"retake/sim"
	"retake/timeline/replay"
)

// Replay is a replay file with the stage that it plays on.
type Replay struct {
	*replay.File
	Stage *sim.Stage
	// Notes tells when the level file is missing.
	Notes []string
}

// Open reads a replay, to play on a stage or, where that is nil, on its own level.
func Open(path string, stage *sim.Stage) (*Replay, error) {
	file, err := replay.Load(path)
	if err != nil {
		return nil, err
	}
	opened := &Replay{File: file, Stage: stage}
	if stage != nil {
		return opened, nil
	}
	level, ownCopy, err := file.LoadLevel()
	if err != nil {
		return nil, err
	}
	opened.Stage = sim.Compile(level)
	switch {
	case file.LevelPath == "":
		opened.Notes = []string{"it names no level file; playing on the replay's own copy"}
	case ownCopy:
		opened.Notes = []string{fmt.Sprintf("the level file %s is missing; playing on the replay's own copy", file.LevelFilePath())}
	}
	return opened, nil
}
