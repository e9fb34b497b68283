package levels

import (
	"context"
	"fmt"
	"path/filepath"

	"retake/assets/images"
	"retake/sim"
)

// ArtFolder is where the paths of a level's images start: its project's folder, or else its own.
// It is empty for a level with no file.
func ArtFolder(levelPath string) string {
	if levelPath == "" {
		return ""
	}
	if project, found := FindProject(levelPath); found {
		return filepath.Dir(project)
	}
	return filepath.Dir(levelPath)
}

// LoadImages reads the images of the level that is, or would be, at that path.
func LoadImages(ctx context.Context, levelPath string, level *sim.Level) *images.Set {
	return images.Load(ctx, ArtFolder(levelPath), images.PathsIn(level), nil)
}

// ImageFiles lists the paths that LoadImages reads.
func ImageFiles(levelPath string, level *sim.Level) []string {
	folder, paths := ArtFolder(levelPath), images.PathsIn(level)
	for i, path := range paths {
		paths[i] = filepath.Join(folder, filepath.FromSlash(path))
	}
	return paths
}

// ImageProblems lists what is shown as a placeholder, each fault once.
func ImageProblems(level *sim.Level, set *images.Set) (problems []Problem) {
	said := map[string]bool{}
	for _, use := range images.UsesIn(level) {
		err := set.Check(use)
		if err == nil {
			continue
		}
		message := fmt.Sprintf("the image %q %v", use.Clip.Image, err)
		if !said[message] {
			said[message] = true
			problems = append(problems, Problem{Entity: use.Entity, Message: message, Image: use.Clip.Image})
		}
	}
	return problems
}
