package game

import "retake/timeline/runs"

// Run describes the present take for a runs file, as if it ended now. The file calls the level by the name given.
func (g *Game) Run(level string, ending runs.Ending) runs.Run {
	return runs.New(level, g.world, g.draft.Into(g.takes), ending)
}
