package main

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"retake/levels"
	"retake/levels/importer"
	"retake/levels/textfile"
)

// mappingFlags override a mapping file.
type mappingFlags struct {
	file          string
	types, layers []string
	unit          float64
}

func (f *mappingFlags) options(cmd *cobra.Command) (importer.Options, error) {
	options := importer.Options{MappingFile: f.file}
	mapping := &options.Overrides
	if cmd.Flags().Changed("unit") {
		mapping.Unit = f.unit
		if !(f.unit > 0) || math.IsInf(f.unit, 0) {
			return options, misuse(cmd, errors.New("--unit takes a number of pixels above 0"))
		}
	}
	if err := errors.Join(setTargets(&mapping.Types, f.types), setTargets(&mapping.Layers, f.layers)); err != nil {
		return options, misuse(cmd, err)
	}
	return options, nil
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
		Short: "Turn a Tiled map or an LDtk project into levels, or update those that it made before",
		Args:  exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := checkOutputFolder(folder.path); err != nil {
				return err
			}
			options, err := flags.options(cmd)
			if err != nil {
				return err
			}
			plan, err := importer.PlanImport(args[0], folder.path, options)
			if err != nil {
				return err
			}
			for _, level := range plan.Levels {
				if level.Replaces && !force {
					return textfile.Position{File: level.Path}.Errorf(
						"the file exists and is not from this map, so nothing was written; --force replaces it")
				}
				if err := (output{level.Path}).checkInNewFolder(levelKind, args[0], flags.file); err != nil {
					return err
				}
			}
			if err := plan.Write(); err != nil {
				return err
			}
			for _, level := range plan.Levels {
				fmt.Fprintln(cmd.OutOrStdout(), level.Path)
				note(cmd, level.Path, level.Notes...)
			}
			return nil
		},
	}
	folder.addTo(cmd, "folder", "the `DIR` to write the levels into")
	cmd.Flags().StringVar(&flags.file, "mapping", "",
		"read overrides from this `FILE`, not from "+levels.MappingFileName+" beside the map")
	cmd.Flags().StringArrayVar(&flags.types, "type", nil,
		"`NAME=KIND`: what objects and tiles of that type or name become; also one_way, scenery or ignore")
	cmd.Flags().StringArrayVar(&flags.layers, "layer", nil, "`NAME=KIND`: what a layer or group becomes")
	cmd.Flags().Float64Var(&flags.unit, "unit", 0, "the `PIXELS` in one unit (default: one cell, or the hero's height)")
	cmd.Flags().BoolVar(&force, "force", false, "replace levels that did not come from this map")
	return cmd
}
