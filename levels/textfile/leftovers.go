package textfile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// A save locks .retake-ID.saving in each folder that it writes to, and names its temporary
// files .retake-ID-N.tmp. The system drops the lock when the program dies.
const (
	temporaryPrefix = ".retake-"
	temporarySuffix = ".tmp"
	lockSuffix      = ".saving"
	// anchorSuffix ends a temporary file that is never cleared, since a journal in another folder may depend on it.
	anchorSuffix = ".first"
)

// lockPath takes the path of any of a save's temporary files, or of its lock.
func lockPath(temporary string) string {
	name := strings.TrimPrefix(filepath.Base(temporary), temporaryPrefix)
	id, _, _ := strings.Cut(strings.TrimSuffix(name, filepath.Ext(name)), "-")
	return filepath.Join(filepath.Dir(temporary), temporaryPrefix+id+lockSuffix)
}

type saverState int

const (
	// unknown is where there is no lock, as after Retake 0.1.0, or the file system has none.
	unknown saverState = iota
	running
	dead
)

func saverOf(temporary string) saverState {
	lock := flock.New(lockPath(temporary), flock.SetFlag(os.O_RDONLY))
	if info, err := os.Lstat(lock.Path()); err != nil || !info.Mode().IsRegular() {
		return unknown
	}
	defer func() { _ = lock.Close() }()
	free, err := lock.TryRLock()
	switch {
	case err != nil:
		return unknown
	case free:
		return dead
	}
	return running
}

// isStale reports whether a file has been left alone for longer than any save takes.
func isStale(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && time.Since(info.ModTime()) > time.Hour
}

func isAbandoned(temporary string) bool {
	saver := saverOf(temporary)
	return saver == dead || saver == unknown && isStale(temporary)
}

// lastCleared holds a time for each folder, so that saving thousands of files does not list it for each.
var lastCleared sync.Map

// clearLeftovers removes what the saves of programs that died have left in a folder. It does its best.
func clearLeftovers(folder string) {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	if last, ok := lastCleared.Load(folder); ok && time.Since(last.(time.Time)) < time.Minute {
		return
	}
	lastCleared.Store(folder, time.Now())
	entries, _ := os.ReadDir(folder)
	var temporaries, locks []string
	journalRemains := false
	for _, entry := range entries {
		name, ours := strings.CutPrefix(entry.Name(), temporaryPrefix)
		switch path, suffix := filepath.Join(folder, entry.Name()), filepath.Ext(name); {
		case !ours || !entry.Type().IsRegular():
		case suffix == temporarySuffix:
			temporaries = append(temporaries, path)
		case suffix == lockSuffix:
			locks = append(locks, path)
		case slices.Contains(journalSuffixes[:], suffix):
			followJournal(path, filepath.Join(folder, strings.TrimSuffix(name, suffix)))
			if _, err := os.Lstat(path); err == nil {
				journalRemains = true
			}
		}
	}
	if journalRemains { // It still needs its own temporary file, and would take the first's going for a commit.
		return
	}
	for _, path := range append(temporaries, locks...) {
		if isAbandoned(path) {
			_ = os.Remove(path)
		}
	}
}
