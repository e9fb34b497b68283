package document

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"retake/editor/jobs"
	"retake/levels/textfile"
	"retake/sim"
	"retake/sim/parallel"
	"retake/timeline"
	"retake/timeline/script"
)

// Work is what a recovery file keeps: a level and one replay, as they are in the editor.
type Work struct {
	Name                  string
	LevelPath, ReplayPath string
	// Draft is a take that is being recorded. It has no inputs where there is none.
	Draft timeline.Take
	// Played marks a run of play mode, which never goes to the level's own replay.
	Played bool

	level  levelVersion
	replay replayVersion
	// disk holds the files that the work is newer than.
	disk [2][]byte
}

// Work is the present state of the level and a replay, or of a project, with nil.
func (d *Document) Work(r *Replay) Work {
	state := d.State()
	work := Work{Name: d.Name(), LevelPath: d.Path(), level: state.levelVersion, disk: [2][]byte{d.level.data}}
	if r != nil {
		work.ReplayPath, work.replay, work.disk[1] = r.path, state.version(r), r.data
	}
	if d.conflict {
		work.disk = [2][]byte{}
	}
	return work
}

// PlayedWork is a run of play mode. A level with no file has no path.
func PlayedWork(name, levelPath string, level *sim.Level, recording *timeline.Recording) Work {
	return Work{
		Name: name, LevelPath: levelPath, Played: true,
		level: levelVersion{level: level}, replay: replayVersion{recording: recording},
	}
}

func (w *Work) same(o *Work) bool {
	return w.level == o.level && w.replay == o.replay && w.Draft.Inputs.Equal(o.Draft.Inputs) &&
		w.LevelPath == o.LevelPath && w.ReplayPath == o.ReplayPath
}

func (w *Work) diskDigest() uint64 {
	return uint64(crc32.ChecksumIEEE(w.disk[0]))<<32 | uint64(crc32.ChecksumIEEE(w.disk[1]))
}

// recoveryFile is Work as JSON.
type recoveryFile struct {
	Name           string    `json:"name"`
	LevelPath      string    `json:"level_path"`
	ReplayPath     string    `json:"replay_path"`
	Written        time.Time `json:"written"`
	Level          []byte    `json:"level"`
	Replay         []byte    `json:"replay"`
	Disk           uint64    `json:"disk"`
	Draft          string    `json:"draft"`
	DraftCharacter int       `json:"draft_character"`
	Played         bool      `json:"played,omitempty"`
}

// Vault is the folder of recovery files, which live apart from the user's files and never replace them.
type Vault struct {
	Folder string
	Jobs   *jobs.Owner
	// Complain is told where recovery data cannot be kept.
	Complain func(error)

	open []*Recovery
}

// Recovery is one file in a vault. The zero value is none.
type Recovery struct {
	// lock tells other editors that the file's owner is alive. The system drops it when the owner dies.
	lock *flock.Flock
	// holds is the work that is on disk, and content is the same as it was encoded.
	holds   Work
	content recoveryFile
	writing *jobs.Job
}

const (
	lockExtension     = ".lock"
	recoveryExtension = ".json"
)

func (r *Recovery) path() string {
	return strings.TrimSuffix(r.lock.Path(), lockExtension) + recoveryExtension
}

// Keep brings a recovery file up to date in the background, unless it is being written already.
func (v *Vault) Keep(r *Recovery, work Work) {
	if work.same(&r.holds) || r.writing.Running() {
		return
	}
	if r.lock == nil {
		lock := flock.New(filepath.Join(v.Folder, rand.Text()+lockExtension))
		if _, err := lock.TryLock(); err != nil {
			v.Complain(err)
			return
		}
		v.claim(r, lock)
	}
	work.Draft.Inputs = slices.Clone(work.Draft.Inputs) // It grows in place.
	content, held, path := r.content, r.holds, r.path()
	r.writing = v.Jobs.StartQuietly("Keeping recovery data", func(context.Context, *jobs.Job) (func(), error) {
		var err error
		// A job that fails has the recovery data written, so a failure of this one would go round in circles.
		if caught := parallel.Catch(func() { err = content.write(path, work, held) }); caught != nil {
			err = caught
		}
		return func() {
			if err != nil {
				v.Complain(err)
			} else {
				r.content, r.holds = content, work
			}
		}, nil
	})
}

func (v *Vault) claim(r *Recovery, lock *flock.Flock) { r.lock, v.open = lock, append(v.open, r) }

// write encodes only what differs from the work that the file held.
func (f *recoveryFile) write(path string, work, held Work) (err error) {
	if work.level != held.level {
		f.Level, err = work.level.encode()
	}
	if work.replay != held.replay && err == nil {
		f.Replay = nil
		if work.replay.hasContent() {
			f.Replay, err = work.replay.encode(work.ReplayPath, work.LevelPath, work.level.level)
		}
	}
	if err != nil {
		return err
	}
	f.Name, f.LevelPath, f.ReplayPath, f.Played = work.Name, work.LevelPath, work.ReplayPath, work.Played
	f.Draft, f.DraftCharacter = string(script.Format(work.Draft.Inputs)), work.Draft.Character
	f.Written, f.Disk = time.Now(), work.diskDigest()
	data, err := json.Marshal(f)
	if err != nil {
		return err
	}
	return textfile.Write(textfile.Content{Path: path, Data: data})
}

// Drop removes a recovery file. It does its best: one that is left over is only offered once more.
func (v *Vault) Drop(r *Recovery) {
	if r.lock == nil {
		return
	}
	r.writing.Wait(jobs.Forever)
	_ = os.Remove(r.path())
	_ = r.lock.Unlock()
	_ = os.Remove(r.lock.Path())
	*r = Recovery{}
	v.open = slices.DeleteFunc(v.open, func(other *Recovery) bool { return other == r })
}

// Flush waits until all that is being written is on disk.
func (v *Vault) Flush() {
	for _, r := range v.open {
		r.writing.Wait(jobs.Forever)
	}
}

// Close leaves the files that are still there to the next editor.
func (v *Vault) Close() {
	v.Flush()
	for _, r := range v.open {
		_ = r.lock.Unlock()
	}
}
