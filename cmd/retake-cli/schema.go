package main

import (
	"github.com/spf13/cobra"

	"retake/levels/schema"
	"retake/sim"
)

func schemaCommand() *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use:   "schema [-o OUT.json]",
		Short: "Print a JSON Schema of level files, for text editors",
		Args:  exactly(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			data, err := schema.JSON(sim.BuiltIn)
			if err != nil {
				return err
			}
			if out.path == "" {
				_, err = cmd.OutOrStdout().Write(data)
				return err
			}
			if err := out.check(schemaKind); err != nil {
				return err
			}
			return out.write(data)
		},
	}
	cmd.Flags().StringVarP(&out.path, "output", "o", "", "the `FILE` to write instead")
	return cmd
}
