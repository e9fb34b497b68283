package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"retake/levels"
	"retake/levels/textfile"
	"retake/levels/tiledmap"
	"retake/timeline/export"
	"retake/timeline/playback"
	"retake/timeline/replay"
	"retake/timeline/trace"
	"retake/timeline/verify"
)

var exportExtensions = slices.Concat(exportKind.extensions, mapKind.extensions)

type exportFlags struct {
	maps   tiledmap.Batch
	level  levelFlag
	out    output
	mode   playback.Mode
	format string
}

func exportCommand() *cobra.Command {
	var flags exportFlags
	cmd := &cobra.Command{
		Use:   "export LEVEL|REPLAY|DIR [--level LEVEL] [--mode MODE] [--format FORMAT] -o OUT.json|.csv|.tmx|.tmj|DIR",
		Short: "Write levels as JSON or Tiled maps, inputs as JSON, or positions as a CSV trace",
		Args:  exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			// Ctrl+C must not leave an unfinished file behind.
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
			defer stop()
			cmd.SetContext(ctx)
			if verify.IsFolder(args[0]) {
				return flags.exportFolder(cmd, args[0])
			}
			return flags.exportFile(cmd, args[0])
		},
	}
	flags.out.addTo(cmd, "file", "the `FILE` to write or, for a folder, the folder")
	flags.level.addTo(cmd)
	modeFlag(cmd, &flags.mode)
	cmd.Flags().StringVar(&flags.format, "format", "json", "the `FORMAT` of a folder's files: json, csv, tmx or tmj")
	return cmd
}

// exportJob is one file to write.
type exportJob struct {
	subject
	input string
	out   output
}

func kindOfExport(extension string) fileKind {
	if slices.Contains(mapKind.extensions, extension) {
		return mapKind
	}
	return exportKind
}

func (f *exportFlags) refuseIdleMode(cmd *cobra.Command, extension string) error {
	if extension != ".csv" && cmd.Flags().Changed("mode") {
		return misuse(cmd, errors.New("--mode is for a CSV trace; no other format holds positions"))
	}
	return nil
}

func (f *exportFlags) exportFile(cmd *cobra.Command, path string) error {
	s, err := f.level.openEither(cmd, path)
	if err != nil {
		return err
	}
	extension := extensionOf(f.out.path)
	kind := kindOfExport(extension)
	if !slices.Contains(exportExtensions, extension) {
		kind.extensions = exportExtensions // For the error.
	}
	// The replay's own level may be an earlier export, and must not be replaced.
	err = cmp.Or(f.out.check(kind, path, f.level.path, s.levelFile), f.refuseIdleMode(cmd, extension),
		refuseIdleFlags(cmd, "is for a folder; a file's name gives its format", "format"))
	if err != nil {
		return err
	}
	if err := refuseIdleFlags(cmd, "is for a replay", "mode"); err != nil && s.isLevel() {
		return err
	}
	return f.write(cmd, exportJob{s, path, f.out})
}

func (f *exportFlags) write(cmd *cobra.Command, j exportJob) error {
	path, level := j.out.path, j.stage.Level
	if textfile.HasExtension(path, mapKind.extensions...) {
		notes, err := f.maps.Write(cmd.Context(), path, level, levels.ArtFolder(cmp.Or(f.level.path, j.levelFile, j.input)))
		note(cmd, j.input, notes...)
		return err
	}
	return textfile.Stream(path, func(w io.Writer) error {
		switch {
		case extensionOf(path) == ".csv":
			return trace.Write(cmd.Context(), w, path, playback.New(f.mode, j.stage, j.recording, 0), j.recording.Len())
		case j.isLevel():
			return export.WriteJSON(w, export.LevelOf(level))
		}
		return export.WriteJSON(w, export.ReplayOf(level, j.recording))
	})
}

// exportFolder writes nothing unless every input can be read and every output may be replaced.
func (f *exportFlags) exportFolder(cmd *cobra.Command, folder string) error {
	extension := "." + strings.ToLower(strings.TrimPrefix(f.format, "."))
	switch {
	case !slices.Contains(exportExtensions, extension):
		return misuse(cmd, fmt.Errorf("--format is json, csv, tmx or tmj, not %q", f.format))
	case textfile.HasExtension(f.out.path, exportExtensions...) && !verify.IsFolder(f.out.path):
		return misuse(cmd, errors.New("a folder is exported to a folder; choose the format with --format"))
	}
	err := cmp.Or(refuseIdleFlags(cmd, "is for one replay", "level"), f.refuseIdleMode(cmd, extension),
		checkOutputFolder(f.out.path))
	if err != nil {
		return err
	}
	jobs, err := f.planFolder(cmd, folder, extension)
	if err != nil {
		return err
	}
	for _, j := range jobs {
		if err := cmp.Or(cmd.Context().Err(), textfile.MakeFolderFor(j.out.path)); err != nil {
			return err
		}
		if err := f.write(cmd, j); err != nil {
			return err
		}
		fmt.Fprintln(cmd.OutOrStdout(), j.out.path)
	}
	return nil
}

func (f *exportFlags) planFolder(cmd *cobra.Command, folder, extension string) (jobs []exportJob, _ error) {
	inputs, others, errs := verify.FindLevels([]string{folder})
	for _, path := range others {
		note(cmd, path, "skipped, since it is no level")
	}
	if !slices.Contains(mapKind.extensions, extension) { // A map holds no inputs.
		replays, _ := verify.Find([]string{folder}) // FindLevels has met the same errors.
		inputs = append(inputs, replays...)
	}
	inputOf := map[string]string{}
	for _, input := range inputs {
		name, _ := filepath.Rel(folder, input) // It was found there.
		if !replay.IsReplayPath(name) {
			name = strings.TrimSuffix(name, filepath.Ext(name))
		}
		out := output{filepath.Join(f.out.path, name+extension)}
		s, err := f.level.openEither(cmd, input)
		if other := inputOf[strings.ToLower(name)]; other != "" {
			err = textfile.Position{File: input}.Errorf("this and %s would both be exported as %s", other, out.path)
		}
		errs = append(errs, cmp.Or(err, out.checkInNewFolder(kindOfExport(extension), input, s.levelFile)))
		jobs, inputOf[strings.ToLower(name)] = append(jobs, exportJob{s, input, out}), input
	}
	return jobs, errors.Join(errs...)
}
