package main

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"retake/levels/textfile"
	"retake/timeline"
	"retake/timeline/search"
	"retake/timeline/search/repair"
	"retake/timeline/verify"
)

// repairer is one run of the repair command.
type repairer struct {
	cmd     *cobra.Command
	level   verify.LevelChoice
	options search.Options
	folder  string
	inPlace bool
	// copies holds, with -o, where each replay's repair goes.
	copies map[string]string
}

func repairCommand() *cobra.Command {
	var r repairer
	cmd := &cobra.Command{
		Use:   "repair REPLAY|DIR... [--budget 100Mticks] [-o DIR | --write]",
		Short: "Change a broken replay's inputs a little, so that it wins again",
		Args:  oneOrMore,
		RunE: func(cmd *cobra.Command, args []string) error {
			r.cmd = cmd
			if r.folder != "" && r.inPlace {
				return misuse(cmd, errors.New("give -o or --write, not both"))
			}
			if !r.writes() {
				endWithReader()
			}
			paths, errs := verify.Find(args)
			if err := r.planCopies(args, paths); err != nil {
				return err
			}
			found := false
			for _, path := range paths {
				stillBroken, err := r.repair(path)
				errs, found = append(errs, err), found || stillBroken
			}
			return outcome(found, errs...)
		},
	}
	ownCopyFlag(cmd, &r.level)
	searchFlags(cmd, &r.options, search.DefaultWork, "how long to search, for each replay")
	cmd.Flags().StringVarP(&r.folder, "output", "o", "", "write the repaired replays into this `DIR`")
	cmd.Flags().BoolVar(&r.inPlace, "write", false, "overwrite the broken replays")
	return cmd
}

func (r *repairer) writes() bool { return r.inPlace || r.folder != "" }

// planCopies keeps a replay's path below the folder that it was found in. Before
// any search, it refuses to overwrite an input, or to write two replays to one file.
func (r *repairer) planCopies(args, paths []string) error {
	if r.folder == "" {
		return nil
	}
	if err := checkOutputFolder(r.folder); err != nil {
		return err
	}
	r.copies = map[string]string{}
	sources := map[string]string{}
	for _, path := range paths {
		out := output{filepath.Join(r.folder, nameBelow(args, path))}
		if other, taken := sources[out.path]; taken {
			return textfile.Position{File: out.path}.Errorf("both %s and %s would be written here", other, path)
		}
		if err := out.checkInNewFolder(replayKind, paths...); err != nil {
			return err
		}
		r.copies[path], sources[out.path] = out.path, path
	}
	return nil
}

func nameBelow(folders []string, path string) string {
	for _, folder := range folders {
		if name, err := filepath.Rel(folder, path); err == nil && name != "." && filepath.IsLocal(name) {
			return name
		}
	}
	return filepath.Base(path)
}

func (r *repairer) repair(path string) (stillBroken bool, err error) {
	opened, err := openReplay(r.cmd, path, r.level)
	if err != nil {
		return false, err
	}
	bar := newProgressBar(r.cmd)
	r.options.Progress = bar.show
	result, err := repair.Repair(r.cmd.Context(), opened.Stage, opened.Recording, r.options)
	bar.erase()
	stdout := r.cmd.OutOrStdout()
	switch {
	case errors.Is(err, repair.ErrIntact):
		note(r.cmd, path, verify.Unchecked(opened.Stage, opened.Recording)...)
		fmt.Fprintf(stdout, "%s: ok, %v\n", path, err)
		return false, nil
	case errors.Is(err, repair.ErrNeverWon), errors.Is(err, search.ErrNotFound):
		fmt.Fprintf(stdout, "%s: no repair: %v\n", path, err)
		printHeadway(stdout, err)
		return true, nil
	case err != nil:
		return false, err
	}
	verdict, err := r.save(opened, result.Recording)
	if err != nil {
		return false, err
	}
	fmt.Fprintf(stdout, "%s: %s: it %s\n", path, verdict, result.Summary())
	for _, change := range result.Changes {
		fmt.Fprintf(stdout, "  %v\n", change)
	}
	return !r.writes(), nil
}

func (r *repairer) save(broken *verify.Replay, repaired *timeline.Recording) (verdict string, err error) {
	switch {
	case r.inPlace:
		return "repaired", broken.With(repaired).Save()
	case r.folder != "":
		out := output{r.copies[broken.Path]}
		return "repaired as " + out.path, out.saveReplay(broken.LevelFile, repaired, broken.File)
	}
	return "can be repaired with --write or -o", nil
}
