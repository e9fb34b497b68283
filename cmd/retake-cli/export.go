package main

import (
	"errors"
	"io"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"retake/levels/textfile"
	"retake/timeline/export"
	"retake/timeline/playback"
	"retake/timeline/trace"
)

func exportCommand() *cobra.Command {
	var level levelFlag
	var out output
	var mode playback.Mode
	cmd := &cobra.Command{
		Use:   "export LEVEL|REPLAY [--level LEVEL] [--mode MODE] -o OUT.json|OUT.csv",
		Short: "Write a level and its inputs as JSON, or positions as a CSV trace",
		Args:  exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			isTrace := extensionOf(out.path) == ".csv"
			s, err := level.openEither(cmd, args[0])
			if err != nil {
				return err
			}
			// An exported level is a level file too, so a replay's can be one.
			if err := out.check(exportKind, args[0], level.path, s.levelFile); err != nil {
				return err
			}
			if !isTrace && cmd.Flags().Changed("mode") {
				return misuse(cmd, errors.New("--mode is for a CSV trace; JSON holds no positions"))
			}
			if err := refuseIdleFlags(cmd, "is for a replay", "mode"); err != nil && s.isLevel() {
				return err
			}
			// Ctrl+C must not leave the unfinished file behind.
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
			defer stop()
			return textfile.Stream(out.path, func(w io.Writer) error {
				switch {
				case isTrace:
					return trace.Write(ctx, w, out.path, playback.New(mode, s.stage, s.recording, 0), s.recording.Len())
				case s.isLevel():
					return export.WriteJSON(w, export.LevelOf(s.stage.Level))
				}
				return export.WriteJSON(w, export.ReplayOf(s.stage.Level, s.recording))
			})
		},
	}
	out.addTo(cmd, "file", "the JSON or CSV `FILE` to write")
	level.addTo(cmd)
	modeFlag(cmd, &mode)
	return cmd
}
