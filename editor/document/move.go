package document

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"retake/levels"
	"retake/levels/importer"
	"retake/levels/textfile"
	"retake/timeline/replay"
)

// Move is a file on its way to another path.
type Move struct {
	From, To string
	// Data is what it is to hold there.
	Data []byte
}

// PlanMove gives the moves that take a level to another path, with the record of its import and the replays under
// root that play on it. Each replay names the new path. The one beside the level is renamed, even if it is damaged.
func PlanMove(root, from, to string) ([]Move, error) {
	data, err := textfile.ReadReferenced(from, levelFormat.what, levelFormat.limit)
	if err != nil {
		return nil, err
	}
	moves := []Move{{from, to, data}}
	if record, _ := importer.RecordOf(from); record != nil {
		moved, err := record.MovedTo(to)
		if err != nil {
			return nil, err
		}
		moves = append(moves, Move{importer.RecordPath(from), moved.Path, moved.Data})
	}
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != root && entry.Name()[0] == '.':
			return fs.SkipDir
		case entry.IsDir() || !replay.IsReplayPath(path):
			return nil
		}
		move, follows, err := planReplay(path, from, to)
		if follows {
			moves = append(moves, move)
		}
		return err
	})
	return moves, err
}

func planReplay(path, levelFrom, levelTo string) (move Move, follows bool, err error) {
	move = Move{From: path, To: path}
	beside := textfile.SamePath(path, replay.PathBeside(levelFrom))
	if beside {
		move.To = replay.PathBeside(levelTo)
	}
	move.Data, err = textfile.ReadReferenced(path, replayFormat.what, replayFormat.limit)
	if err != nil && beside {
		return move, false, err
	}
	version, _ := parseReplay(path, move.Data)
	if version.source == nil {
		return move, beside, nil
	}
	if level, _ := version.source.FindLevel(); !beside && !textfile.SamePath(level, levelFrom) {
		return move, false, nil
	}
	move.Data, err = version.encode(move.To, levelTo, nil)
	return move, true, err
}

// PlanRemoval is PlanMove into a folder outside the root, with every file as it is.
func PlanRemoval(root, path, bin string) ([]Move, error) {
	moves, err := PlanMove(root, path, path)
	for i := 0; i < len(moves) && err == nil; i++ {
		move := &moves[i]
		move.To = filepath.Join(bin, strings.TrimPrefix(move.From, root))
		move.Data, err = textfile.ReadReferenced(move.From, replayFormat.what, replayFormat.limit)
	}
	return moves, err
}

// PlanCopy gives the files of a new level that is like this one but for its name, with one of its replays.
func (d *Document) PlanCopy(r *Replay, to string) ([]Move, error) {
	named := *d.State().level
	named.Name = textfile.Stem(to)
	data, err := d.State().WithLevel(&named).encode()
	copies := []Move{{To: to, Data: data}}
	if takes := d.State().version(r); err == nil && takes.hasContent() {
		data, err = takes.encode(replay.PathBeside(to), to, d.Level())
		copies = append(copies, Move{To: replay.PathBeside(to), Data: data})
	}
	return copies, err
}

// Reversed gives the moves that lead back.
func Reversed(moves []Move) (back []Move) {
	for _, move := range moves {
		back = append(back, Move{move.To, move.From, move.Data})
	}
	return back
}

// Copy writes the files at their new paths, all or none, and never over another file.
func Copy(moves []Move) error {
	var writes []textfile.Content
	for _, move := range moves {
		if _, err := os.Lstat(move.To); err == nil && move.To != move.From {
			return fmt.Errorf("there is a %s already", filepath.Base(move.To))
		}
		writes = append(writes, textfile.Content{Path: move.To, Data: move.Data})
	}
	for _, move := range moves {
		if err := textfile.MakeFolderFor(move.To); err != nil {
			return err
		}
	}
	return textfile.Write(writes...)
}

// MoveAll is Copy that then removes the files at their old paths.
func MoveAll(moves []Move) error {
	err := Copy(moves)
	for _, move := range moves {
		if err == nil && move.To != move.From {
			err = os.Remove(move.From)
		}
	}
	return err
}

// Follow goes with the document's files to where they have been moved.
func (d *Document) Follow(moves []Move) {
	d.reading.Stop()
	for _, move := range moves {
		if move.From == d.level.path {
			d.level.path, d.level.err = move.To, nil
		}
		for _, r := range d.replays {
			if r.path == move.From {
				r.path, r.data, r.err = move.To, move.Data, nil
			} else if r.missing() && r.path == replay.PathBeside(move.From) && levels.IsLevelPath(move.From) {
				r.path = replay.PathBeside(move.To)
			}
		}
	}
}
