package main

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"retake/timeline/search"
)

// searchFlags adds --budget, with that much work as its default, and --seed.
func searchFlags(cmd *cobra.Command, options *search.Options, work int64, help string) {
	options.Budget = search.Budget{Work: work}
	budget := &parsedFlag[search.Budget]{&options.Budget, options.Budget.String(), "WORK|TIME", search.ParseBudget}
	cmd.Flags().Var(budget, "budget", help+": work, which gives the same result anywhere, or a time such as 30s")
	seedFlag(cmd, &options.Seed)
}

func seedFlag(cmd *cobra.Command, seed *uint64) {
	cmd.Flags().Var(&parsedFlag[uint64]{seed, "0", "S", func(text string) (uint64, error) {
		value, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return 0, errors.New("a seed is a whole number of 0 or more")
		}
		return value, nil
	}}, "seed", "picks the random choices")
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
