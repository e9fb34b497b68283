package folder

import (
	"path/filepath"
	"slices"

	"retake/levels"
	"retake/levels/project"
	"retake/timeline/playtest"
)

// MatchRuns is playtest.Match for a list of levels.
func MatchRuns(files []*playtest.File, list []Level) ([][]playtest.Attempt, []playtest.Unknown) {
	names := make([]string, len(list))
	for i, level := range list {
		names[i] = level.Name
	}
	return playtest.Match(files, names)
}

// FirstPlayed returns the index of the first level that has runs, or -1.
func FirstPlayed(files []*playtest.File, list []Level) int {
	attempts, _ := MatchRuns(files, list)
	return slices.IndexFunc(attempts, func(of []playtest.Attempt) bool { return len(of) > 0 })
}

// PlayedLevels looks for the levels of runs in the project, or else the folder, of each absolute folder in turn,
// and then in the campaign. It returns all the levels of the first place that has any, or none.
func PlayedLevels(files []*playtest.File, folders ...string) []Level {
	for _, root := range folders {
		var p *project.Project
		if path, found := levels.FindProjectFrom(root); found {
			root = filepath.Dir(path)
			p, _ = project.Load(path) // Loading a level tells what is wrong with it.
		}
		if list := LevelsIn(root, p); FirstPlayed(files, list) >= 0 {
			return list
		}
	}
	if list := OfShipped(levels.Campaign()); FirstPlayed(files, list) >= 0 {
		return list
	}
	return nil
}
