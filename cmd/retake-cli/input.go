package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline/replay"
	"retake/timeline/verify"
)

// levelFlag is --level.
type levelFlag struct{ path string }

func (f *levelFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.path, "level", "", "play on this `LEVEL`, not on the one that the replay points to")
}

// stage is nil when the flag is not given.
func (f *levelFlag) stage() (*sim.Stage, error) {
	if f.path == "" {
		return nil, nil
	}
	file, err := loadLevel(f.path)
	if err != nil {
		return nil, err
	}
	return sim.Compile(file.Level), nil
}

func (f *levelFlag) openReplay(cmd *cobra.Command, path string) (*verify.Replay, error) {
	stage, err := f.stage()
	if err != nil {
		return nil, err
	}
	opened, err := verify.Open(path, stage)
	if err == nil {
		note(cmd, path, opened.Notes...)
	}
	return opened, err
}

func loadLevel(path string) (*levels.File, error) {
	if replay.IsReplayPath(path) {
		return nil, textfile.Position{File: path}.Errorf("this is a replay, not a level")
	}
	return levels.Load(path)
}

func note(cmd *cobra.Command, path string, notes ...string) {
	for _, text := range notes {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: note: %s\n", path, text)
	}
}
