package document

import (
	"cmp"
	"maps"
	"path/filepath"
	"strings"

	"retake/levels"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
)

// State is one version of a document. It never changes, so a history of states
// is cheap, and any goroutine can read one.
type State struct {
	levelVersion
	// replays holds those that have changed since they were opened.
	replays map[*Replay]replayVersion
}

// levelVersion is a level, with the file that it grew from, whose comments a save keeps. Or it is a project.
type levelVersion struct {
	level  *sim.Level
	source *levels.File

	project *project.Project
}

// replayVersion is the same for a replay. Data is the bytes of source.
type replayVersion struct {
	recording *timeline.Recording
	source    *replay.File
	data      *[]byte
}

// Level is the level of this version. Document.Level has what its project gives it now.
func (s State) Level() *sim.Level { return s.level }

// Recording is a replay's takes, bookmarks and tracks in this version.
func (s State) Recording(r *Replay) *timeline.Recording { return s.version(r).recording }

func (s State) version(r *Replay) replayVersion { return cmp.Or(s.replays[r], r.opened) }

// WithLevel returns a copy with another level.
func (s State) WithLevel(level *sim.Level) State {
	s.level = level
	return s
}

// WithProject is WithLevel for a project's document.
func (s State) WithProject(p *project.Project) State {
	s.project = p
	return s
}

// WithRecording returns a copy in which a replay has other content.
func (s State) WithRecording(r *Replay, recording *timeline.Recording) State {
	changed := s.version(r)
	changed.recording = recording
	return s.withVersion(r, changed)
}

func (s State) withVersion(r *Replay, version replayVersion) State {
	if version != s.version(r) {
		replays := map[*Replay]replayVersion{}
		maps.Copy(replays, s.replays)
		replays[r], s.replays = version, replays
	}
	return s
}

func (s State) equal(o State) bool {
	return s.levelVersion == o.levelVersion && maps.Equal(s.replays, o.replays)
}

// loader keeps what it cannot make sense of, so that a level opens without its project.
var loader = project.Loader{Referenced: true, Lenient: true}

// parseLevel takes a bare name for what has no file, and so no project on disk.
func parseLevel(path string, data []byte) (levelVersion, error) {
	if levels.IsProjectPath(path) {
		p, err := project.Parse(path, data)
		return levelVersion{project: p}, err
	}
	if !filepath.IsAbs(path) {
		return versionOf(levels.Options{Placeholders: true}.Parse(textfile.Position{File: path}, data))
	}
	return versionIn(loader.Parse(path, data))
}

func versionIn(loaded *project.Level, err error) (levelVersion, error) {
	return versionOf(cmp.Or(loaded, &project.Level{}).File, err)
}

func versionOf(source *levels.File, err error) (levelVersion, error) {
	if err != nil {
		return levelVersion{}, err
	}
	return levelVersion{level: source.Level, source: source}, nil
}

func parseReplay(path string, data []byte) (replayVersion, error) {
	source, err := replay.Parse(path, data)
	if err != nil {
		return replayVersion{}, err
	}
	return replayVersion{source.Recording, source, &data}, nil
}

func (v levelVersion) encode() ([]byte, error) {
	if v.project != nil {
		return v.project.Encode()
	}
	return levels.Encode(v.level, v.source)
}

func (v replayVersion) hasContent() bool {
	return v.recording.Origin != nil || len(v.recording.Bookmarks) > 0
}

// encode gives the source's own bytes where nothing has changed.
func (v replayVersion) encode(path, levelPath string, level *sim.Level) ([]byte, error) {
	file := replay.New(path, levelPath, v.recording)
	if v.recording.Origin == nil {
		file.Recording = v.recording.Accepted(sim.Compile(level))
	}
	switch {
	case v.source == nil:
		return file.Encode()
	case v.source.Recording == v.recording && strings.ReplaceAll(v.source.LevelPath, `\`, "/") == file.LevelPath:
		return *v.data, nil
	}
	return file.WithTextOf(v.source).Encode()
}
