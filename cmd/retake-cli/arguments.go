package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/playback"
	"retake/timeline/verify"
)

func misuse(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nusage: %s", err, strings.TrimSuffix(cmd.UseLine(), " [flags]"))
}

func exactly(files int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != files {
			return misuse(cmd, fmt.Errorf("%s takes %s, not %d", cmd.Name(), verify.Count(files, "file"), len(args)))
		}
		return nil
	}
}

func atMostOne(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return misuse(cmd, fmt.Errorf("%s takes at most one file, not %d", cmd.Name(), len(args)))
	}
	return nil
}

func oneOrMore(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return misuse(cmd, fmt.Errorf("%s takes at least one file", cmd.Name()))
	}
	return nil
}

// parsedFlag is a flag whose text a function reads.
type parsedFlag[T any] struct {
	value *T
	// text starts as the default, for the help.
	text, placeholder string
	parse             func(string) (T, error)
}

func (f *parsedFlag[T]) String() string { return f.text }

func (f *parsedFlag[T]) Type() string { return f.placeholder }

func (f *parsedFlag[T]) Set(text string) (err error) {
	f.text = strings.TrimSpace(text)
	*f.value, err = f.parse(f.text)
	return err
}

func parseTick(text string) (int, error) {
	tick, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || tick < 0 || tick > timeline.MaxTicks {
		return 0, fmt.Errorf("a tick is a whole number from 0 to %d (the limit of 24 hours), not %q", timeline.MaxTicks, text)
	}
	return tick, nil
}

func tickFlag(cmd *cobra.Command, tick *int, name, help string) {
	cmd.Flags().Var(&parsedFlag[int]{tick, "", "N", parseTick}, name, help)
}

func modeFlag(cmd *cobra.Command, mode *playback.Mode) {
	cmd.Flags().Var(&parsedFlag[playback.Mode]{mode, mode.String(), "MODE", playback.ParseMode},
		"mode", "where positions come from: "+strings.Join(playback.ModeNames, ", "))
}

func toleranceFlag(cmd *cobra.Command, tolerance *sim.Fixed) {
	cmd.Flags().Var(&parsedFlag[sim.Fixed]{tolerance, tolerance.String(), "U", func(text string) (sim.Fixed, error) {
		units, err := strconv.ParseFloat(text, 64)
		if err != nil || !(units >= 0) {
			return 0, errors.New("a tolerance is a distance of 0 or more, as in 0.01")
		}
		return sim.Fixed(min(math.Round(units*float64(sim.Unit)), math.MaxInt32)), nil
	}}, "tolerance", "how far a body may be from its recorded position, in units")
}
