package main

import (
	"github.com/spf13/cobra"

	"retake/levels"
	"retake/levels/project"
	"retake/levels/schema"
	"retake/sim"
	"retake/timeline/verify"
)

func schemaCommand() *cobra.Command {
	var out output
	var ofProject bool
	cmd := &cobra.Command{
		Use:   "schema [LEVEL|DIR] [--project] [-o OUT.json]",
		Short: "Print a JSON Schema of level files, for text editors",
		Args:  atMostOne,
		RunE: func(cmd *cobra.Command, args []string) error {
			kinds, err := kindsAt(cmd, append(args, ".")[0])
			if err != nil {
				return err
			}
			describe := schema.JSON
			if ofProject {
				describe = schema.ProjectJSON
			}
			data, err := describe(kinds)
			if err != nil {
				return err
			}
			if out.path == "" {
				_, err = cmd.OutOrStdout().Write(data)
				return err
			}
			if err := out.check(schemaKind, args...); err != nil {
				return err
			}
			return out.write(data)
		},
	}
	cmd.Flags().StringVarP(&out.path, "output", "o", "", "the `FILE` to write instead")
	cmd.Flags().BoolVar(&ofProject, "project", false, "describe "+project.FileName+", not levels")
	return cmd
}

// kindsAt returns the kinds of a level, of a project, or of the project that a folder is in.
func kindsAt(cmd *cobra.Command, path string) (sim.Catalog, error) {
	found := levels.IsProjectPath(path)
	if verify.IsFolder(path) {
		path, found = levels.FindProjectFrom(path)
		if !found {
			return sim.BuiltIn, nil
		}
	}
	if found {
		p, err := project.Load(path)
		return p.Shared().OrBuiltIn().Kinds, err
	}
	file, err := loadLevel(cmd, path)
	if err != nil {
		return sim.BuiltIn, err
	}
	return file.Level.Kinds, nil
}
