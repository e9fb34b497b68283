// Command retake is the desktop editor.
package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"retake/assets"
	"retake/editor/ui"
	"retake/editor/ui/alert"
	"retake/editor/version"
	"retake/levels/textfile"
)

func main() {
	var options ui.Options
	var flagsParsed bool
	command := &cobra.Command{
		Use:           "retake [FILE...] | retake --play [DIR]",
		Short:         "Edit levels, record takes and find desyncs. A file is a level, a replay or a trace.",
		Version:       version.Text(),
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          cobra.ArbitraryArgs,
		RunE: func(_ *cobra.Command, files []string) error {
			options.Files = files
			flagsParsed = true
			if len(files) == 0 {
				leaveRootFolder()
			}
			return ui.Run(options)
		},
	}
	flags := command.Flags()
	flags.IntVar(&options.Tick, "tick", 0, "open at tick `N`")
	flags.BoolVar(&options.Play, "play", false, "play the levels in a folder, or the shipped ones, without the editor")
	flags.BoolVar(&options.LogFrames, "fps", false, "print the frame rate once a second")
	command.MarkFlagsMutuallyExclusive("play", "tick")
	cobra.MousetrapHelpText = "" // A double click on Windows is how the editor is meant to start.
	if err := command.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "retake:", textfile.Printable(err.Error()))
		if flagsParsed { // A start from the desktop has no terminal. One with a mistyped flag has.
			alert.Show(assets.AppName+" cannot start", err.Error())
		}
		os.Exit(2)
	}
}
