package verify

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"retake/levels/project"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
)

// Replay is a replay file with the stage that it plays on.
type Replay struct {
	*replay.File
	Stage *sim.Stage
	// LevelFile is the path of the level that was found for it, or empty.
	LevelFile string
	// OnOwnCopy is set where no level was found, so that it plays on the copy that it holds.
	OnOwnCopy bool
	// Notes say so if the level is not the one that the replay names.
	Notes []string
}

// LevelChoice says what a replay plays on.
type LevelChoice struct {
	// Stage, unless nil, stands in for the replay's level file.
	Stage *sim.Stage
	// OwnCopy lets a replay whose level file is missing play on its own copy, which proves nothing about any level.
	OwnCopy bool
	// Projects, unless nil, saves reading a project again for each of its replays.
	Projects *project.Cache
}

// Open reads a replay and its level.
func Open(path string, choice LevelChoice) (*Replay, error) {
	file, err := replay.Load(path)
	if err != nil {
		return nil, err
	}
	opened := &Replay{File: file, Stage: choice.Stage}
	if opened.Stage != nil {
		return opened, nil
	}
	opened.LevelFile, err = file.FindLevel()
	if err != nil && !choice.OwnCopy {
		return nil, fmt.Errorf("%w; --own-copy plays it on its own copy", err)
	}
	if err != nil {
		opened.Stage, opened.OnOwnCopy = sim.Compile(file.Recording.Origin.Level), true
		opened.Notes = []string{errors.Unwrap(err).Error() + "; playing on the replay's own copy"}
		return opened, nil
	}
	level, err := project.Loader{Referenced: true, Open: choice.Projects.Open}.Load(opened.LevelFile)
	if err != nil {
		return nil, err
	}
	opened.Stage = sim.Compile(level.Level)
	if named, passedOver := file.PassedOver(opened.LevelFile); passedOver {
		opened.Notes = []string{"playing on " + opened.LevelFile + ", the level of its own name, and not on " + named}
	}
	return opened, nil
}

// With returns the file with another recording, pointing to the level that it plays on.
func (r *Replay) With(recording *timeline.Recording) *replay.File {
	file := *r.File
	file.Recording = recording
	if r.LevelFile != "" {
		file.LevelPath = replay.LevelPathFor(file.Path, r.LevelFile)
	}
	return &file
}

// Annotate tells a result which file it is of, and what that played on.
func (r *Replay) Annotate(result *Result) {
	result.Level = r.levelName()
	result.File, result.OnOwnCopy, result.Notes = r.Path, r.OnOwnCopy, slices.Concat(r.Notes, result.Notes)
}

// levelName is LevelFile, made relative to the working folder if the replay's path is relative.
func (r *Replay) levelName() string {
	if relative, err := filepath.Rel(realPath("."), r.LevelFile); err == nil && !filepath.IsAbs(r.Path) {
		return relative
	}
	return r.LevelFile
}
