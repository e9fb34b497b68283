package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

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

// refuseIdleFlags refuses those of the flags that ask for something, since they would do nothing.
func refuseIdleFlags(cmd *cobra.Command, why string, names ...string) error {
	for _, name := range names {
		if flag := cmd.Flags().Lookup(name); flag.Changed && flag.Value.String() != flag.DefValue {
			return misuse(cmd, fmt.Errorf("--%s %s", name, why))
		}
	}
	return nil
}
