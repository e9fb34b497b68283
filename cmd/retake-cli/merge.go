package main

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"slices"

	"github.com/spf13/cobra"

	"retake/levels"
	"retake/levels/merge"
	"retake/levels/project"
	"retake/levels/textfile"
	replaymerge "retake/timeline/merge"
	"retake/timeline/replay"
	"retake/timeline/verify"
)

func mergeCommand() *cobra.Command {
	var path string
	cmd := &cobra.Command{
		Use:   "merge BASE OURS THEIRS [--path FILE]",
		Short: "Merge two versions of a level, project or replay into OURS, as a Git merge driver",
		Args:  exactly(3),
		RunE: func(cmd *cobra.Command, args []string) error {
			return mergeFiles(cmd, merge.Versions[string]{Base: args[0], Ours: args[1], Theirs: args[2]}, cmp.Or(path, args[1]))
		},
	}
	cmd.Flags().StringVar(&path, "path", "", "the `FILE` that the result will be, where the three are temporary")
	return cmd
}

var errOtherFile = errors.New("not a file of Retake's")

func mergeFiles(cmd *cobra.Command, paths merge.Versions[string], path string) error {
	var errs []error
	files := merge.Map(paths, func(path string) []byte {
		data, err := textfile.Read(path, "a merge", replay.MaxFileBytes)
		errs = append(errs, err)
		return data
	})
	if err := errors.Join(errs...); err != nil {
		return err
	}
	marked, notes, err := mergeByContent(files, path)
	if err != nil {
		if !errors.Is(err, errOtherFile) {
			note(cmd, path, "merged line by line, since "+err.Error())
		}
		return mergeLines(cmd, paths)
	}
	if err := textfile.Write(textfile.Content{Path: paths.Ours, Data: marked.Bytes()}); err != nil {
		return err
	}
	note(cmd, path, notes...)
	if len(marked.Conflicts) == 0 {
		return nil
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%s: %s; choose in Retake, or between the markers in a text editor\n",
		path, verify.Count(len(marked.Conflicts), "conflict"))
	return errFinding
}

// mergeByContent needs no path to tell the kind of file.
func mergeByContent(files merge.Versions[[]byte], path string) (merge.Marked, []string, error) {
	sides := [][]byte{files.Ours, files.Theirs}
	checkProject := func(text []byte) error {
		_, err := project.Parse(path, text)
		return err
	}
	var result merge.Result
	err := errOtherFile
	switch {
	case replay.IsReplayPath(path) || !levels.IsLevelPath(path) && slices.ContainsFunc(sides, replay.Resembles):
		result, err = mergeReplays(files, path)
		return result.Marked().AsOne(), result.Notes, err
	case levels.IsProjectPath(path) || checkProject(files.Ours) == nil && checkProject(files.Theirs) == nil:
		result, err = merge.YAML(files, merge.Rules{Checks: []merge.Check{checkProject}})
	case slices.ContainsFunc(sides, levels.Resembles):
		// The project on disk is from before the merge, and so may lack kinds that their level uses.
		checks := []merge.Check{levelCheck(project.Loader{}, path), levelCheck(project.Loader{Lenient: true}, path)}
		result, err = merge.YAML(files, merge.Rules{Checks: checks})
	}
	return result.Marked(), result.Notes, err
}

func levelCheck(loader project.Loader, path string) merge.Check {
	return func(text []byte) error {
		_, err := loader.Parse(path, text)
		return err
	}
}

func mergeReplays(files merge.Versions[[]byte], path string) (merge.Result, error) {
	var replays merge.Versions[*replay.File]
	var errs [3]error
	if len(files.Base) > 0 {
		replays.Base, errs[0] = replay.Parse("base", files.Base)
	}
	replays.Ours, errs[1] = replay.Parse("ours", files.Ours)
	replays.Theirs, errs[2] = replay.Parse("theirs", files.Theirs)
	if err := cmp.Or(errs[:]...); err != nil {
		return merge.Result{}, err
	}
	replays.Ours.Path = path
	return replaymerge.Replays(replays)
}

// mergeLines does what Git would without a driver. To fail instead would leave ours in place, with nothing marked.
func mergeLines(cmd *cobra.Command, paths merge.Versions[string]) error {
	git := exec.CommandContext(cmd.Context(), "git", "merge-file", "-L", "ours", "-L", "base", "-L", "theirs",
		"--", paths.Ours, paths.Base, paths.Theirs)
	git.Stderr = cmd.ErrOrStderr()
	err := git.Run()
	const mostConflicts = 127 // Its status counts them, and is higher for an error.
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() > 0 && exit.ExitCode() <= mostConflicts {
		return errFinding
	} else if err != nil {
		return fmt.Errorf("git merge-file: %w", err)
	}
	return nil
}
