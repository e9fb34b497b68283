package game

import (
	"fmt"
	"path/filepath"

	"retake/timeline"
	"retake/timeline/replay"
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
