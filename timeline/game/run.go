package game

import (
	"slices"

	"retake/timeline"
	"retake/timeline/runs"
)

// Run describes the present take for a runs file, as if it ended now. The file calls the level by the name given.
func (g *Game) Run(level string, ending runs.Ending) runs.Run {
	echoes := slices.DeleteFunc(slices.Clone(g.takes), func(t timeline.Take) bool { return t.Character == g.Character() })
	return runs.New(level, g.world, append(echoes, g.draft.Take), ending)
}
