package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"retake/levels/importer"
	"retake/levels/textfile"
)

// mappingFlags override a mapping file.
type mappingFlags struct {
	file          string
	types, layers []string
	unit          float64
}

func (f *mappingFlags) mapping(cmd *cobra.Command, mapPath string) (mapping importer.Mapping, err error) {
	if f.file != "" {
		mapping, err = importer.LoadMapping(f.file)
	} else {
		mapping, err = importer.MappingBeside(mapPath)
	}
	if err != nil {
		return mapping, err
	}
	if cmd.Flags().Changed("unit") {
		mapping.Unit = f.unit
		if !(f.unit > 0) || math.IsInf(f.unit, 0) {
			return mapping, misuse(cmd, errors.New("--unit takes a number of pixels above 0"))
		}
	}
	if err := errors.Join(setTargets(&mapping.Types, f.types), setTargets(&mapping.Layers, f.layers)); err != nil {
		return mapping, misuse(cmd, err)
	}
	return mapping, nil
}

func setTargets(targets *importer.Targets, pairs []string) error {
	for _, pair := range pairs {
		i := strings.LastIndexByte(pair, '=')
		if i <= 0 {
			return fmt.Errorf("write NAME=KIND, not %q", pair)
		}
		if err := targets.Set(pair[:i], pair[i+1:]); err != nil {
			return err
		}
	}
	return nil
}

func importCommand() *cobra.Command {
	var flags mappingFlags
	var folder output
	var force bool
	cmd := &cobra.Command{
		Use:   "import MAP.tmx|MAP.tmj|WORLD.ldtk -o DIR",
		Short: "Turn a Tiled map or an LDtk project into levels",
		Args:  exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := checkOutputFolder(folder.path); err != nil {
				return err
			}
			mapping, err := flags.mapping(cmd, args[0])
			if err != nil {
				return err
			}
			imported, err := importer.Import(args[0], mapping)
			if err != nil {
				return err
			}
			files := make([]textfile.Content, len(imported))
			for i, level := range imported {
				path := filepath.Join(folder.path, level.FileName)
				if _, err := os.Lstat(path); err == nil && !force {
					return textfile.Position{File: path}.Errorf("the file exists, so nothing was written; --force replaces it")
				}
				if err := (output{path}).checkInNewFolder(levelKind, args[0], flags.file); err != nil {
					return err
				}
				files[i] = textfile.Content{Path: path, Data: level.Data}
			}
			if err := os.MkdirAll(folder.path, 0o777); err != nil {
				return err
			}
			if err := textfile.Write(files...); err != nil {
				return err
			}
			for i, level := range imported {
				fmt.Fprintln(cmd.OutOrStdout(), files[i].Path)
				note(cmd, files[i].Path, level.Notes...)
			}
			return nil
		},
	}
	folder.addTo(cmd, "folder", "the `DIR` to write the levels into")
	cmd.Flags().StringVar(&flags.file, "mapping", "",
		"read overrides from this `FILE`, not from "+importer.MappingFileName+" beside the map")
	cmd.Flags().StringArrayVar(&flags.types, "type", nil,
		"`NAME=KIND`: what objects and tiles of that type or name become; also one_way or ignore")
	cmd.Flags().StringArrayVar(&flags.layers, "layer", nil, "`NAME=KIND`: what a layer or group becomes")
	cmd.Flags().Float64Var(&flags.unit, "unit", 0, "the `PIXELS` in one unit (default: one cell of the map)")
	cmd.Flags().BoolVar(&force, "force", false, "replace levels that exist")
	return cmd
}
