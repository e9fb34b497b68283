package document

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"retake/editor/jobs"
	"retake/levels/textfile"
	"retake/sim"
	"retake/sim/parallel"
	"retake/timeline/replay"
)

// Save writes the level and its replays in the background, all or none, and leaves alone
// a file that would not change. The caller has dealt with any Trouble of the level.
func (d *Document) Save(done func(error)) {
	replays := slices.DeleteFunc(slices.Clone(d.replays), func(r *Replay) bool { return r.Unopened && !d.ReplayEdited(r) })
	copies := make([]file[replayVersion], len(replays))
	for i, r := range replays {
		copies[i] = r.file
	}
	d.write(d.level, replays, copies, done)
}

// Destination is another place for a document with one replay.
type Destination struct {
	level  file[levelVersion]
	replay file[replayVersion]
}

// DestinationAt looks at what is beside a level's path.
func DestinationAt(path string) Destination {
	return Destination{file[levelVersion]{path: path}, openFile(replay.PathBeside(path), replayFormat)}
}

// Paths lists the files that would be replaced, if they exist.
func (to Destination) Paths() []string {
	if to.replay.unreadable() {
		return []string{to.level.path}
	}
	return []string{to.level.path, to.replay.path}
}

// SaveAs is Save to another place.
func (d *Document) SaveAs(to Destination, done func(error)) {
	d.write(to.level, d.replays, []file[replayVersion]{to.replay}, done)
}

// write works on copies of the files, which take the place of the document's once all is on disk.
func (d *Document) write(level file[levelVersion], replays []*Replay, copies []file[replayVersion], done func(error)) {
	d.reading.Stop()
	d.writing.Wait(jobs.Forever)
	state, played := d.State(), d.Level()
	d.mergeKey = 0
	d.writing = d.jobs.StartQuietly("Saving "+d.Name(), func(context.Context, *jobs.Job) (func(), error) {
		err := writeState(state, played, &level, replays, copies)
		return func() {
			if err == nil {
				d.level, d.conflict, d.entangled = level, false, false
				for i, r := range replays {
					r.file = copies[i]
				}
			}
			done(err)
		}, nil
	})
	d.writing.WaitBriefly()
}

func writeState(
	state State, played *sim.Level, level *file[levelVersion], replays []*Replay, copies []file[replayVersion],
) error {
	writes, errs := make([][]textfile.Content, len(replays)), make([]error, len(replays))
	var encoding parallel.Group
	for i, r := range replays {
		encoding.Go(func() { writes[i], errs[i] = stageReplay(&copies[i], state.version(r), level.path, played) })
	}
	data, err := state.encode()
	encoding.Wait()
	if err := cmp.Or(err, errors.Join(errs...)); err != nil {
		return err
	}
	_ = textfile.MakeFolderFor(level.path) // Git may have removed it. If this fails, the write says why.
	return textfile.Write(append(level.stage(state.levelVersion, data), slices.Concat(writes...)...)...)
}

// stageReplay makes no file for nothing, and gives the takes a new name where the old file cannot be read.
func stageReplay(
	f *file[replayVersion], v replayVersion, levelPath string, level *sim.Level,
) ([]textfile.Content, error) {
	if f.err != nil && !v.hasContent() {
		f.saved = v
		return nil, nil
	}
	if f.unreadable() {
		f.path = textfile.FreePath(f.path)
	}
	data, err := v.encode(f.path, levelPath, level)
	return f.stage(v, data), err
}
