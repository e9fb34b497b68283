package textfile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Content is a file to write.
type Content struct {
	Path string
	Data []byte
}

// Write replaces files atomically. None is touched until all of the new ones
// are complete on disk, and once the first is replaced Read finds all of them
// replaced, even if the program dies. Links are followed, and permissions are kept.
func Write(files ...Content) error {
	sources := make([]source, len(files))
	for i, file := range files {
		sources[i] = source{file.Path, func(w io.Writer) error {
			_, err := w.Write(file.Data)
			return err
		}}
	}
	return replace(sources...)
}

// Stream is Write for one file that may be too large to hold. If fill fails, the old file stays.
func Stream(path string, fill func(io.Writer) error) error { return replace(source{path, fill}) }

type source struct {
	path string
	fill func(io.Writer) error
}

func replace(files ...source) error {
	staged := make([]stagedFile, 0, len(files))
	defer func() {
		for _, s := range slices.Backward(staged) { // The first goes last, since its going is what commits the rest.
			_ = os.Remove(s.temporary) // Already gone after a rename.
			if len(staged) > 1 {
				_ = os.Remove(pledgePath(s.target))
			}
		}
	}()
	for _, file := range files {
		s, err := stage(file)
		if s.temporary != "" {
			staged = append(staged, s)
		}
		if err != nil {
			return FileError(file.path, err)
		}
	}
	for i := 1; i < len(staged); i++ {
		if err := pledge(staged[i], staged[0]); err != nil {
			return FileError(files[i].path, err)
		}
	}
	for i, s := range staged {
		// A reader may have kept the pledge for us.
		if err := os.Rename(s.temporary, s.target); err != nil && (i == 0 || !errors.Is(err, fs.ErrNotExist)) {
			return FileError(files[i].path, err)
		}
	}
	return nil
}

type stagedFile struct{ temporary, target string }

const temporaryPrefix = ".retake-"

func followLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

func stage(content source) (stagedFile, error) {
	keepPledge(content.path)
	s := stagedFile{target: followLinks(content.path)}
	old, statErr := os.Stat(s.target)
	switch {
	case statErr != nil:
	case !old.Mode().IsRegular():
		return s, errors.New("not a regular file")
	case old.Mode().Perm()&0o200 == 0: // A rename would replace it regardless.
		return s, errors.New("the file is read-only")
	}

	temporary := filepath.Join(filepath.Dir(s.target), temporaryPrefix+rand.Text()+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return s, err
	}
	s.temporary = temporary
	if statErr == nil {
		err = file.Chmod(old.Mode() & fs.ModePerm)
	}
	if err == nil {
		buffered := bufio.NewWriterSize(file, 64<<10)
		err = cmp.Or(content.fill(buffered), buffered.Flush())
	}
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return s, err
}
