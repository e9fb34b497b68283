package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"retake/assets/images"
	"retake/levels"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
	"retake/timeline/verify"
)

// levelFlag is --level.
type levelFlag struct{ path string }

func (f *levelFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.path, "level", "", "play on this `LEVEL`, not on the replay's own")
}

// stage is nil when the flag is not given.
func (f *levelFlag) stage(cmd *cobra.Command) (*sim.Stage, error) {
	if f.path == "" {
		return nil, nil
	}
	file, err := loadLevel(cmd, f.path)
	if err != nil {
		return nil, err
	}
	return sim.Compile(file.Level), nil
}

func (f *levelFlag) openReplay(cmd *cobra.Command, path string) (*verify.Replay, error) {
	stage, err := f.stage(cmd)
	if err != nil {
		return nil, err
	}
	return openReplay(cmd, path, verify.LevelChoice{Stage: stage, OwnCopy: true})
}

// ownCopyFlag is for the commands that give a verdict on a level, and so need one.
func ownCopyFlag(cmd *cobra.Command, choice *verify.LevelChoice) {
	cmd.Flags().BoolVar(&choice.OwnCopy, "own-copy", false, "where a replay's level is missing, play it on its own copy")
}

func openReplay(cmd *cobra.Command, path string, choice verify.LevelChoice) (*verify.Replay, error) {
	choice.Projects = &sharedFilesOf(cmd).projects
	opened, err := verify.Open(path, choice)
	if err == nil {
		note(cmd, path, opened.Notes...)
	}
	return opened, err
}

// subject is a replay, or a level with an empty recording.
type subject struct {
	stage     *sim.Stage
	recording *timeline.Recording
	// levelFile is a replay's own level, if it has one.
	levelFile string
}

func (s subject) isLevel() bool { return s.recording.Origin == nil }

// openEither goes by the file's extension.
func (f *levelFlag) openEither(cmd *cobra.Command, path string) (subject, error) {
	if replay.IsReplayPath(path) {
		opened, err := f.openReplay(cmd, path)
		if err != nil {
			return subject{}, err
		}
		levelFile, _ := opened.FindLevel()
		return subject{opened.Stage, opened.Recording, levelFile}, nil
	}
	if f.path != "" {
		return subject{}, misuse(cmd, fmt.Errorf("--level is for a replay, and %s is not one", path))
	}
	file, err := loadLevel(cmd, path)
	if err != nil {
		return subject{}, err
	}
	return subject{stage: sim.Compile(file.Level), recording: &timeline.Recording{}}, nil
}

func loadLevel(cmd *cobra.Command, path string) (*project.Level, error) {
	if replay.IsReplayPath(path) {
		return nil, textfile.Position{File: path}.Errorf("this is a replay, not a level")
	}
	return project.Loader{Open: sharedFilesOf(cmd).projects.Open}.Load(path)
}

// loadImages prints a note for each image that will be drawn as a placeholder.
func loadImages(cmd *cobra.Command, levelPath string, stage *sim.Stage) *images.Set {
	set := imagesOf(cmd, levelPath, stage.Level)
	for _, problem := range levels.ImageProblems(stage.Level, set) {
		note(cmd, levelPath, problem.Message)
	}
	return set
}

func note(cmd *cobra.Command, path string, notes ...string) {
	for _, text := range notes {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: note: %s\n", path, text)
	}
}
