package game

import (
	"fmt"
	"path/filepath"
	"slices"

	"retake/timeline"
	"retake/timeline/replay"
	"retake/timeline/runs"
)

// Recording plays Takes together from the start, and so has no desync. That takes as long as simulating them.
func (g *Game) Recording() *timeline.Recording {
	return (&timeline.Recording{Takes: g.Takes()}).Accepted(g.world.Stage)
}

// Replay returns Recording as the bytes of a replay file, which expects the level's file beside it.
func (g *Game) Replay() ([]byte, error) {
	return (&replay.File{LevelPath: filepath.Base(g.source.name), Recording: g.Recording()}).Encode()
}

// SaveReplay writes Recording to a file, in place of any that is there. It names the level's file, if there is one.
func (g *Game) SaveReplay(path string) error {
	if !replay.IsReplayPath(path) {
		return fmt.Errorf("%s: the name of a replay ends in %s", path, replay.Extension)
	}
	levelPath := g.source.path
	if levelPath == "" {
		levelPath = filepath.Join(filepath.Dir(path), filepath.Base(g.source.name))
	}
	return replay.New(path, levelPath, g.Recording()).Save()
}

// Run describes the present take for a runs file, as if it ended now. The file calls the level by the name given.
func (g *Game) Run(level string, ending runs.Ending) runs.Run {
	echoes := slices.DeleteFunc(slices.Clone(g.takes), func(t timeline.Take) bool { return t.Character == g.Character() })
	return runs.New(level, g.world, append(echoes, g.draft.Take), ending)
}
