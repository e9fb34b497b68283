package textfile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/gofrs/flock"
)

// Content is a file to write.
type Content struct {
	Path string
	Data []byte
}

// Write replaces all of the files or none. None is touched until all of the new ones are complete on
// disk. If one then cannot be replaced, those before it are put back; if the program dies, Read finds
// all of them replaced. Links are followed, and permissions are kept.
func Write(files ...Content) error { return newSave().write(files...) }

// Stream is Write for one file that may be too large to hold. If fill fails, the old file stays.
func Stream(path string, fill func(io.Writer) error) error {
	return newSave().replace(source{path, fill})
}

// MakeFolderFor makes the folder of a file, and those above it.
func MakeFolderFor(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return Position{File: filepath.Dir(path)}.Errorf("cannot be made: %w", errors.Unwrap(err))
	}
	return nil
}

type source struct {
	path string
	fill func(io.Writer) error
}

func (c Content) source() source {
	return source{c.Path, func(w io.Writer) error {
		_, err := w.Write(c.Data)
		return err
	}}
}

// save is one call of Write or Stream.
type save struct {
	id string
	// rename and sleep are the system's, except in tests.
	rename func(from, to string) error
	sleep  func(time.Duration)
	// locks is by folder.
	locks map[string]*flock.Flock
	// litter is removed at the end, the last first.
	litter []string
	count  int
}

func newSave() *save {
	return &save{id: rand.Text(), rename: os.Rename, sleep: time.Sleep, locks: map[string]*flock.Flock{}}
}

type stagedFile struct {
	// path is as it was given, and target has its links resolved.
	path, target, temporary string
	// old is what to put back, if the file existed.
	old     []byte
	existed bool
}

func (s *save) write(files ...Content) error {
	sources := make([]source, len(files))
	for i, file := range files {
		sources[i] = file.source()
	}
	return s.replace(sources...)
}

func (s *save) replace(files ...source) error {
	defer s.cleanUp()
	for _, file := range files {
		finishInterruptedSave(file.path)
		s.lock(filepath.Dir(followLinks(file.path)))
	}
	staged := make([]stagedFile, len(files))
	for i, file := range files {
		suffix := temporarySuffix
		if i == 0 && len(s.locks) > 1 {
			suffix = anchorSuffix
		}
		var err error
		staged[i], err = s.stage(file, suffix)
		if err == nil && staged[i].existed && i < len(files)-1 {
			staged[i].old, err = os.ReadFile(staged[i].target)
		}
		if err != nil {
			return FileError(file.path, err)
		}
	}
	for i := 1; i < len(staged); i++ {
		s.litter = append(s.litter, journalPath(staged[i].target, journalSuffixes[0]))
		if err := writeJournal(staged[i], staged[0]); err != nil {
			return FileError(staged[i].path, err)
		}
	}
	for i, file := range staged {
		// After a power cut, the journals must be there if the first file is new, and that must be new if another is.
		if len(staged) > 1 && i <= 1 {
			s.syncFolders()
		}
		if err := s.moveIntoPlace(file); err != nil {
			return errors.Join(FileError(file.path, err), s.putBack(staged[:i]))
		}
	}
	s.syncFolders()
	return nil
}

// lock does its best: without it, the save's files are safe from other programs for an hour.
func (s *save) lock(folder string) {
	if s.locks[folder] == nil {
		clearLeftovers(folder)
		s.locks[folder] = flock.New(filepath.Join(folder, temporaryPrefix+s.id+lockSuffix), flock.SetPermissions(0o666))
		_ = s.locks[folder].Lock()
	}
}

func (s *save) cleanUp() {
	for _, path := range slices.Backward(s.litter) { // The first file's going is what commits the journals.
		_ = os.Remove(path)
	}
	for _, lock := range s.locks {
		_ = lock.Close()
		_ = os.Remove(lock.Path())
	}
}

// moveIntoPlace tries for over a second. Windows refuses while a virus scanner or an editor has either file open.
func (s *save) moveIntoPlace(file stagedFile) error {
	for wait := 5 * time.Millisecond; ; wait *= 2 {
		err := s.rename(file.temporary, file.target)
		switch {
		case err == nil || errors.Is(err, fs.ErrNotExist):
			return err
		case wait > time.Second:
			return explainRefusal(file.path, err)
		}
		s.sleep(wait)
	}
}

// explainRefusal adds the likely reason where Windows says no more than "Access is denied."
func explainRefusal(path string, err error) error {
	if runtime.GOOS != "windows" {
		return err
	}
	return Position{File: path}.Errorf("it cannot be replaced; if another program has it open, close it there: %w",
		Cause(FileError(path, err)))
}

// putBack undoes the replacing of some files. Where it can undo nothing, it leaves the save for Read to finish.
func (s *save) putBack(replaced []stagedFile) error {
	defer s.syncFolders()
	forward := len(s.litter)
	for i, file := range slices.Backward(replaced) {
		var err error
		if file.existed {
			var old stagedFile
			old, err = s.stage(Content{file.path, file.old}.source(), temporarySuffix)
			if err == nil {
				err = s.moveIntoPlace(old)
			}
		} else {
			err = os.Remove(file.target)
		}
		at := Position{File: file.path}
		switch {
		case err != nil && i == len(replaced)-1:
			s.litter = s.litter[forward:]
			return at.Errorf("it cannot be put back either, so the save is finished when Retake next reads the files")
		case err != nil:
			return at.Errorf("it cannot be put back, so it and the files before it are new")
		}
	}
	return nil
}

func followLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

func (s *save) stage(content source, suffix string) (stagedFile, error) {
	file := stagedFile{path: content.path, target: followLinks(content.path)}
	old, err := os.Stat(file.target)
	file.existed = err == nil
	switch {
	case !file.existed:
	case !old.Mode().IsRegular():
		return file, errors.New("not a regular file")
	case old.Mode().Perm()&0o200 == 0: // A rename would replace it regardless.
		return file, errors.New("the file is read-only")
	}
	s.count++
	file.temporary = filepath.Join(filepath.Dir(file.target),
		fmt.Sprintf("%s%s-%d%s", temporaryPrefix, s.id, s.count, suffix))
	s.litter = append(s.litter, file.temporary)
	return file, createSynced(file.temporary, old, content.fill)
}

// createSynced writes a new file through to the disk, with the permissions of another unless that is nil.
func createSynced(path string, like fs.FileInfo, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if like != nil {
		err = file.Chmod(like.Mode().Perm())
	}
	if err == nil {
		buffered := bufio.NewWriterSize(file, 64<<10)
		err = cmp.Or(fill(buffered), buffered.Flush())
	}
	if err == nil {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

func (s *save) syncFolders() {
	for folder := range s.locks {
		syncFolder(folder)
	}
}

// syncFolder makes renames outlast a power cut. Windows and some file systems cannot, which is no failure of the save.
func syncFolder(path string) {
	folder, err := os.Open(path)
	if err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
