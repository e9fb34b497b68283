package main

import (
	"bytes"

	"github.com/spf13/cobra"

	"retake/editor/export"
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
			var data bytes.Buffer
			switch {
			case out.extension() == ".csv":
				err = trace.Write(cmd.Context(), &data, out.path, playback.New(mode, s.stage, s.recording, 0), s.recording.Len())
			case s.isLevel():
				err = export.WriteJSON(&data, export.LevelOf(s.stage.Level))
			default:
				err = export.WriteJSON(&data, export.ReplayOf(s.stage.Level, s.recording))
			}
			if err != nil {
				return err
			}
			return out.write(data.Bytes())
		},
	}
	out.addTo(cmd, "the JSON or CSV `FILE` to write")
	level.addTo(cmd)
	modeFlag(cmd, &mode)
	return cmd
}
