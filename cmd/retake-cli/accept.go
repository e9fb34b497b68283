package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"retake/levels/textfile"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/verify"
)

// accepter is one run of the accept command.
type accepter struct {
	cmd    *cobra.Command
	choice verify.LevelChoice
	only   []string
	// blamed holds, with --only, all that the replays blame.
	blamed map[string]bool
}

func acceptCommand() *cobra.Command {
	a := accepter{blamed: map[string]bool{}}
	cmd := &cobra.Command{
		Use:   "accept REPLAY|DIR... [--only BLAME] [--own-copy]",
		Short: "Make what plays now the recording",
		Args:  oneOrMore,
		RunE: func(cmd *cobra.Command, args []string) error {
			a.cmd = cmd
			paths, errs := verify.Find(args)
			found := false
			for _, path := range paths {
				lostGoal, err := a.accept(path)
				errs, found = append(errs, err), found || lostGoal
			}
			blamed := slices.Sorted(maps.Keys(a.blamed))
			for _, name := range a.only {
				if !slices.ContainsFunc(blamed, func(culprit string) bool { return cause.Covers(name, culprit) }) {
					errs = append(errs, fmt.Errorf("--only: no desync is blamed on `%s`%s", name, textfile.Suggest(name, blamed)))
				}
			}
			return outcome(found, errs...)
		},
	}
	ownCopyFlag(cmd, &a.choice)
	cmd.Flags().StringArrayVar(&a.only, "only", nil,
		"accept just the edit that verify gives this `BLAME`, and keep the other desyncs; repeat it for more")
	return cmd
}

func (a *accepter) accept(path string) (lostGoal bool, err error) {
	opened, err := openReplay(a.cmd, path, a.choice)
	if err != nil {
		return false, err
	}
	accepted, left, err := a.accepted(opened)
	if err != nil {
		return false, textfile.Position{File: path}.Errorf("%w", err)
	}
	changed, err := opened.Store(accepted)
	if err != nil {
		return false, err
	}
	verdict := "unchanged"
	if changed {
		verdict = "accepted"
	}
	lostGoal = opened.Recording.Win != nil && accepted.Win == nil
	switch {
	case lostGoal:
		verdict += fmt.Sprintf(", but the goal is lost: it was reached at tick %d, and now is not", opened.Recording.Win.Tick)
	case len(left) == 0:
		verdict += ", " + describeGoal(accepted)
	}
	if len(left) > 0 {
		verdict += "; still desynced by `" + strings.Join(left, "`, `") + "`"
	}
	fmt.Fprintf(a.cmd.OutOrStdout(), "%s: %s\n", path, verdict)
	return lostGoal, nil
}

// accepted also returns the culprits of the desyncs that are left.
func (a *accepter) accepted(opened *verify.Replay) (accepted *timeline.Recording, left []string, err error) {
	if len(a.only) == 0 {
		return opened.Recording.Accepted(opened.Stage), nil, nil
	}
	result, err := verify.Recording(a.cmd.Context(), opened.Stage, opened.Recording, verify.Options{})
	if err != nil {
		return nil, nil, err
	}
	for _, name := range result.Culprits() {
		a.blamed[name] = true
	}
	accepted, err = verify.AcceptedOnly(opened.Stage, opened.Recording, result, a.only)
	if err == nil && accepted != opened.Recording {
		result, err = verify.Recording(a.cmd.Context(), opened.Stage, accepted, verify.Options{})
	}
	if err != nil {
		return nil, nil, err
	}
	return accepted, result.Culprits(), nil
}
