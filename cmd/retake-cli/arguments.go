package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/spf13/cobra"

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

// allowWildcards has each command expand the patterns among its files, which Windows shells pass on as they are.
func allowWildcards(commands []*cobra.Command) {
	for _, cmd := range commands {
		check, run := cmd.Args, cmd.RunE
		if check == nil || run == nil {
			continue
		}
		cmd.Args = func(cmd *cobra.Command, args []string) error { return check(cmd, expanded(args)) }
		cmd.RunE = func(cmd *cobra.Command, args []string) error { return run(cmd, expanded(args)) }
	}
}

// expanded keeps a pattern that matches nothing, as sh does, so that it is reported as a missing file.
func expanded(args []string) (paths []string) {
	for _, arg := range args {
		var matches []string
		if _, err := os.Lstat(arg); err != nil && strings.ContainsAny(arg, "*?") {
			matches, _ = doublestar.FilepathGlob(arg,
				doublestar.WithNoHidden(), doublestar.WithNoFollow(), doublestar.WithFailOnIOErrors())
		}
		if len(matches) == 0 {
			matches = []string{arg}
		}
		paths = append(paths, matches...)
	}
	return paths
}

// refuseUnknownTopics gives cobra's own commands the status of the others, where it would print help and pass.
// Call it once the root has its commands and its output.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(cmd *cobra.Command, args []string) error {
				_, unknown, err := root.Find(args)
				if err == nil && len(unknown) > 0 {
					return misuse(cmd, fmt.Errorf("there is no help on %q", strings.Join(args, " ")))
				}
				return err
			}
		case "completion":
			cmd.Args = cobra.ArbitraryArgs
			cmd.RunE = func(*cobra.Command, []string) error {
				return errors.New("name a shell: bash, zsh, fish or powershell")
			}
		}
	}
}
