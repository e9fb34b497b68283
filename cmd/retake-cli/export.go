package main

import (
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
			if err := out.checkAs([]string{".json", ".csv"}, args[0], level.path); err != nil {
				return err
			}
			s, err := level.openEither(cmd, args[0])
			if err != nil {
				return err
			}
			// Ctrl+C must not leave the unfinished file behind.
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
			defer stop()
			return textfile.Stream(out.path, func(w io.Writer) error {
				switch {
				case out.extension() == ".csv":
					return trace.Write(ctx, w, out.path, playback.New(mode, s.stage, s.recording, 0), s.recording.Len())
				case s.isLevel():
					return export.WriteJSON(w, export.LevelOf(s.stage.Level))
				}
				return export.WriteJSON(w, export.ReplayOf(s.stage.Level, s.recording))
			})
		},
	}
	out.addTo(cmd, "the JSON or CSV `FILE` to write")
	level.addTo(cmd)
	modeFlag(cmd, &mode)
	return cmd
}
