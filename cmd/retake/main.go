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
	var ran bool
	command := &cobra.Command{
		Use:           "retake [FILE...] | retake --play [DIR]",
		Short:         "Edit levels, record takes and hunt desyncs. A file is a level, a replay or a CSV trace.",
		Version:       version.Text(),
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          cobra.ArbitraryArgs,
		RunE: func(_ *cobra.Command, files []string) error {
			options.Files = files
			ran = true
			if len(files) == 0 {
				leaveRootFolder()
			}
			return ui.Run(options)
		},
	}
	command.Flags().IntVar(&options.Tick, "tick", 0, "open at tick `N`")
	command.Flags().
		BoolVar(&options.Play, "play", false, "play the levels in a folder, or the shipped ones, without the editor")
	command.Flags().BoolVar(&options.LogFrames, "fps", false, "print the frame rate once a second")
	command.MarkFlagsMutuallyExclusive("play", "tick")
	cobra.MousetrapHelpText = "" // A double click on Windows is how the editor is meant to start.
	if err := command.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "retake:", textfile.Printable(err.Error()))
		if ran { // Whoever mistypes a flag has a terminal.
			alert.Show(assets.AppName+" cannot start", err.Error())
		}
		os.Exit(2)
	}
}
