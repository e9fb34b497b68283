package editor

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
)

// replaySource is a replay file as it was read.
type replaySource struct {
	file *replay.File
	data []byte
}

// files is what a tab knows of the disk.
type files struct {
	// levelPath and replayPath are absolute, or both empty.
	levelPath, replayPath string
	// levelData and replayData are the files as last read or written; nil where there was none.
	levelData, replayData []byte
	// saved is the state that they hold. A part is nil where the disk does not hold it.
	saved State
	// lost is what they held before that.
	lost State
	// levelErr and replayErr say why a file cannot be read. Such a file is never written over.
	levelErr, replayErr error
	// conflict is a newer state on disk that the user has yet to take or refuse.
	conflict *State
}

func (f *files) digest() uint64 { return digestOf(f.levelData, f.replayData) }

func digestOf(levelData, replayData []byte) uint64 {
	return xxh3.HashSeed(replayData, xxh3.Hash(levelData))
}

// Path is the level's file, or empty.
func (t *Tab) Path() string { return t.files.levelPath }

// Unsaved follows from the place in history, so undoing back to the saved state clears it.
func (t *Tab) Unsaved() bool {
	state := t.history.current()
	return state.Level != t.files.saved.Level || state.Recording != t.files.saved.Recording || t.draftToKeep() != nil
}

func newState(source *levels.File) State {
	return State{Level: source.Level, Recording: new(timeline.Recording), levelSource: source}
}

func (s State) withLevelFile(source *levels.File) State {
	s.Level, s.levelSource = source.Level, source
	return s
}

func (s State) withReplay(source *replaySource) State {
	s.Recording, s.replaySource = source.file.Recording, source
	return s
}

func parseReplay(path string, data []byte) (*replaySource, error) {
	file, err := replay.Parse(path, data)
	return &replaySource{file, data}, err
}

// readIfThere returns nil for a file that does not exist.
func readIfThere(path, what string, limit int64) ([]byte, error) {
	data, err := textfile.ReadReferenced(path, what, limit)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

func readLevelData(path string) ([]byte, error) {
	return readIfThere(path, "a level file", levels.MaxFileBytes)
}

func readReplayData(path string) ([]byte, error) {
	return readIfThere(path, "a replay", replay.MaxFileBytes)
}

// loadReplay returns a nil source where there is no file.
func loadReplay(path string) (*replaySource, []byte, error) {
	data, err := readReplayData(path)
	if data == nil {
		return nil, nil, err
	}
	source, err := parseReplay(path, data)
	if err != nil {
		return nil, data, err
	}
	return source, data, nil
}

// openLevel opens a level with the replay at replayPath, if that can be read. Source is nil unless that has been done.
func (w *Workspace) openLevel(levelPath, replayPath string, source *replaySource) (*Tab, error) {
	disk, loaded := files{levelPath: levelPath, replayPath: replayPath}, make(chan struct{})
	go func() { // Each is half the wait for a large level.
		defer close(loaded)
		if source != nil {
			disk.replayData = source.data
			return
		}
		source, disk.replayData, disk.replayErr = loadReplay(replayPath)
	}()
	file, err := levels.LoadReferenced(levelPath)
	if <-loaded; err != nil {
		return nil, err
	}
	disk.levelData, disk.saved = file.Data, newState(file)
	if source != nil {
		disk.saved = disk.saved.withReplay(source)
	}
	t := w.newTab(disk.saved)
	t.files = disk
	t.showDiskTrouble()
	return t, nil
}

func (w *Workspace) openReplay(path string) (*Tab, error) {
	data, err := textfile.Read(path, "a replay", replay.MaxFileBytes)
	if err != nil {
		return nil, err
	}
	source, err := parseReplay(path, data)
	if err != nil {
		return nil, err
	}
	file := source.file
	if levelPath, err := file.FindLevel(); err == nil {
		return w.openLevel(levelPath, path, source)
	}
	level := file.Recording.Origin.Level
	t := w.newTab(State{Level: level}.withReplay(source))
	t.untitled = stem(path)
	t.Banner = &Banner{Text: "The level is missing, so this replay plays on its own copy."}
	return t, nil
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

func (s State) hasReplay() bool {
	return s.Recording.Origin != nil || len(s.Recording.Bookmarks) > 0
}

func (s State) replayBytes(replayPath, levelPath string) ([]byte, error) {
	recording := s.Recording
	if recording.Origin == nil {
		recording = recording.Accepted(sim.Compile(s.Level))
	}
	file := replay.New(replayPath, levelPath, recording)
	if source := s.replaySource; source != nil {
		if source.file.Recording == recording && strings.ReplaceAll(source.file.LevelPath, `\`, "/") == file.LevelPath {
			return source.data, nil
		}
		file = file.WithTextOf(source.file)
	}
	return file.Encode()
}

// write saves both files or neither, and leaves alone one that would not change.
func (t *Tab) write(target files) error {
	state := t.history.current()
	if target.replayErr != nil && state.hasReplay() {
		target.replayPath, target.replayData, target.replayErr = unusedPath(target.replayPath), nil, nil
	}
	replayData, replayDone := target.replayData, make(chan error, 1)
	go func(target files) {
		var err error
		if target.replayErr == nil && (state.hasReplay() || target.replayData != nil) {
			replayData, err = state.replayBytes(target.replayPath, target.levelPath)
		}
		replayDone <- err
	}(target)
	var contents []textfile.Content
	stage := func(path string, known *[]byte, data []byte) {
		if !bytes.Equal(*known, data) {
			contents, *known = append(contents, textfile.Content{Path: path, Data: data}), data
		}
	}
	levelData, err := levels.Encode(state.Level, state.levelSource)
	if err := cmp.Or(err, <-replayDone); err != nil {
		return err
	}
	stage(target.levelPath, &target.levelData, levelData)
	stage(target.replayPath, &target.replayData, replayData)
	if err := textfile.Write(contents...); err != nil {
		return err
	}
	target.saved, target.levelErr, target.conflict = state, nil, nil
	t.files, t.history.mergeKey = target, ""
	t.showDiskTrouble()
	if target.replayPath != replay.PathBeside(target.levelPath) && len(contents) > 0 && contents[len(contents)-1].Path == target.replayPath {
		t.Banner = cmp.Or(t.Banner, &Banner{Text: "The takes are saved in " + filepath.Base(target.replayPath) + "."})
	}
	return nil
}

// unusedPath numbers a file's name until no file has it.
func unusedPath(path string) string {
	extension := filepath.Ext(path)
	for n := 2; ; n++ {
		numbered := strings.TrimSuffix(path, extension) + "-" + strconv.Itoa(n) + extension
		if _, err := os.Lstat(numbered); err != nil {
			return numbered
		}
	}
}
