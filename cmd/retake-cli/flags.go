package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/playback"
	"retake/timeline/search"
)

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

// searchFlags adds --budget, with that much work as its default, and --seed.
func searchFlags(cmd *cobra.Command, options *search.Options, work int64, help string) {
	options.Budget = search.Budget{Work: work}
	budget := &parsedFlag[search.Budget]{&options.Budget, options.Budget.String(), "WORK|TIME", search.ParseBudget}
	cmd.Flags().Var(budget, "budget", help+": work, which gives the same result anywhere, or a time such as 30s")
	cmd.Flags().Var(&parsedFlag[uint64]{&options.Seed, "0", "S", parseSeed}, "seed", "picks the random choices")
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, errors.New("a seed is a whole number of 0 or more")
	}
	return seed, nil
}

// countFlag is a whole number from 1 to most. Its default is what count holds.
func countFlag(cmd *cobra.Command, count *int, name string, most int, help string) {
	text := ""
	if *count != 0 {
		text = strconv.Itoa(*count)
	}
	cmd.Flags().Var(&parsedFlag[int]{count, text, "N", func(text string) (int, error) {
		value, err := strconv.Atoi(text)
		if err != nil || value < 1 || value > most {
			return 0, fmt.Errorf("give a whole number from 1 to %d", most)
		}
		return value, nil
	}}, name, help)
}

func jsonFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, "print JSON")
}

func junitFlag(cmd *cobra.Command, junit *output) {
	cmd.Flags().StringVar(&junit.path, "junit", "", "also write JUnit XML to this `FILE`")
}

// refuseEmptyFlags catches the likes of --level "$UNSET", which would count as not given.
func refuseEmptyFlags(cmd *cobra.Command, _ []string) error {
	var errs []error
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if list, ok := flag.Value.(pflag.SliceValue); ok && len(list.GetSlice()) == 0 || flag.Value.String() == "" {
			errs = append(errs, misuse(cmd, fmt.Errorf("--%s is empty", flag.Name)))
		}
	})
	return errors.Join(errs...)
}

// refuseIdleFlags refuses the named flags, which would do nothing, unless they are at their defaults.
func refuseIdleFlags(cmd *cobra.Command, why string, names ...string) error {
	for _, name := range names {
		if flag := cmd.Flags().Lookup(name); flag.Changed && flag.Value.String() != flag.DefValue {
			return misuse(cmd, fmt.Errorf("--%s %s", name, why))
		}
	}
	return nil
}
