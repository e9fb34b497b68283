package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/script"
	"retake/timeline/verify"
)

type takeArgument struct {
	character int
	script    string
}

func recordCommand() *cobra.Command {
	var out output
	var takeFlags []string
	cmd := &cobra.Command{
		Use:   "record LEVEL --take 1=SCRIPT [--take 2=SCRIPT ...] -o REPLAY",
		Short: "Record input scripts as a replay, in the order given",
		Args:  exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			takes, err := parseTakes(takeFlags)
			if err != nil {
				return misuse(cmd, err)
			}
			inputs := []string{args[0]}
			for _, take := range takes {
				inputs = append(inputs, take.script)
			}
			if err := out.check(replayKind, inputs...); err != nil {
				return err
			}
			recording, err := record(cmd, args[0], takes)
			if err != nil {
				return err
			}
			if err := out.saveReplay(args[0], recording, nil); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s: recorded %s, %s, %s\n", out.path,
				verify.Count(len(takes), "take"), verify.Count(recording.Len(), "tick"), describeGoal(recording))
			return nil
		},
	}
	cmd.Flags().StringArrayVar(&takeFlags, "take", nil, "a character from 1 to 4 and its input script, as `N=SCRIPT`")
	out.addTo(cmd, "file", "the `REPLAY` to write")
	return cmd
}

func describeGoal(recording *timeline.Recording) string {
	if !recording.Won() {
		return "goal not reached"
	}
	return "goal at tick " + strconv.Itoa(recording.Win.Tick)
}

func parseTakes(flags []string) ([]takeArgument, error) {
	if len(flags) == 0 {
		return nil, errors.New("give at least one --take")
	}
	var takes []takeArgument
	for _, flag := range flags {
		name, path, _ := strings.Cut(flag, "=")
		character := slices.Index(sim.CharacterNames[:], strings.ToLower(name))
		if number, err := strconv.Atoi(name); err == nil {
			character = number - 1
		}
		switch {
		case character < 0 || character >= sim.MaxCharacters || path == "":
			return nil, fmt.Errorf("--take %s: give a character from 1 to %d and a script, as in 1=run.txt",
				flag, sim.MaxCharacters)
		case slices.ContainsFunc(takes, func(t takeArgument) bool { return t.character == character }):
			return nil, fmt.Errorf("--take %s: character %d is given twice, and has only one take", flag, character+1)
		}
		takes = append(takes, takeArgument{character, path})
	}
	return takes, nil
}

func record(cmd *cobra.Command, levelPath string, takes []takeArgument) (*timeline.Recording, error) {
	file, err := loadLevel(cmd, levelPath)
	if err != nil {
		return nil, err
	}
	inputs := make([]timeline.Inputs, len(takes))
	for i, take := range takes {
		if file.Level.SpawnOf(take.character) == nil {
			return nil, file.PositionOf(nil).Errorf("the level has no spawn for character %d", take.character+1)
		}
		inputs[i], err = script.Load(take.script)
		if err != nil {
			return nil, err
		}
		if inputs[i].Len() == 0 {
			at := textfile.Position{File: take.script, Line: 1}
			return nil, at.Errorf(`the script is empty; a line is a tick count and inputs, as in "15 right jump"`)
		}
	}
	stage, recording := sim.Compile(file.Level), &timeline.Recording{}
	for i, take := range takes {
		recording = recording.WithTake(stage, timeline.Take{Character: take.character, Inputs: inputs[i]})
	}
	return recording, nil
}
