package main

import (
	"context"

	"github.com/spf13/cobra"

	"retake/assets/images"
	"retake/levels"
	"retake/levels/project"
	"retake/sim"
)

// sharedFiles is what a command's levels have in common, so that it is not read again for each.
type sharedFiles struct {
	projects   project.Cache
	lastImages *images.Set
}

type sharedFilesKey struct{}

func withSharedFiles(ctx context.Context) context.Context {
	return context.WithValue(ctx, sharedFilesKey{}, new(sharedFiles))
}

func sharedFilesOf(cmd *cobra.Command) *sharedFiles {
	return cmd.Context().Value(sharedFilesKey{}).(*sharedFiles)
}

func imagesOf(cmd *cobra.Command, levelPath string, level *sim.Level) *images.Set {
	shared := sharedFilesOf(cmd)
	shared.lastImages = images.Load(cmd.Context(), levels.ArtFolder(levelPath), images.PathsIn(level), shared.lastImages)
	return shared.lastImages
}
