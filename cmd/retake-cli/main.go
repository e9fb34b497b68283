// Command retake-cli checks, records, verifies and draws levels and replays without a window.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"retake/editor/version"
)

// The exit statuses.
const (
	allWell = iota
	finding
	badInput
)

// errFinding ends a command that has printed what it found.
var errFinding = errors.New("found something")

func main() {
	outliveReader()
	os.Exit(run(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	results, messages := &printable{raw: stdout}, &printable{raw: stderr}
	root := rootCommand()
	root.SetArgs(args)
	root.SetOut(results)
	root.SetErr(messages)
	refuseUnknownTopics(root)
	err := root.ExecuteContext(withSharedFiles(ctx))
	if results.failure != nil && (err == nil || errors.Is(err, errFinding)) {
		err = results.failure
	}
	switch {
	case err == nil:
		return allWell
	case errors.Is(err, errFinding):
		return finding
	}
	fmt.Fprintln(messages, err)
	return badInput
}

// outcome ranks bad input above a finding.
func outcome(found bool, errs ...error) error {
	// A project that cannot be read fails each of its levels in the same words.
	said := map[string]bool{}
	errs = slices.DeleteFunc(slices.Clone(errs), func(err error) bool {
		repeated := err == nil || said[err.Error()]
		said[fmt.Sprint(err)] = true
		return repeated
	})
	if err := errors.Join(errs...); err != nil || !found {
		return err
	}
	return errFinding
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "retake-cli",
		Short: "Check, record, verify and draw Retake levels and replays",
		Long: "Check, record, verify and draw Retake levels and replays.\n\n" +
			"Exit status: 0 all is well, 1 a finding, 2 bad input or usage.",
		Version:           version.Text(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		PersistentPreRunE: refuseEmptyFlags,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return errors.New("name a command\n\n" + cmd.UsageString())
		},
	}
	root.SetFlagErrorFunc(misuse)
	root.AddCommand(
		checkCommand(), recordCommand(), verifyCommand(), stateCommand(), renderCommand(),
		acceptCommand(), reportCommand(), exportCommand(), diffCommand(), importCommand(), schemaCommand(),
		solveCommand(), repairCommand(), fragilityCommand(), runsCommand(), benchCommand(),
		publishCommand(), mergeCommand(), gitSetupCommand(),
	)
	allowWildcards(root.Commands())
	return root
}
