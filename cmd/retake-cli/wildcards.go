package main

import (
	"os"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/spf13/cobra"
)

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
