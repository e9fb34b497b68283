package textfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Content is a file to write.
type Content struct {
	Path string
	Data []byte
}

// Write replaces files atomically. None is touched until all of the new ones
// are complete on disk. Links are followed, and permissions are kept.
func Write(files ...Content) error {
	staged := make([]stagedFile, 0, len(files))
	defer func() {
		for _, s := range staged {
			_ = os.Remove(s.temporary) // Already gone after a rename.
		}
	}()
	for _, file := range files {
		s, err := stage(file)
		if s.temporary != "" {
			staged = append(staged, s)
		}
		if err != nil {
			return fileError(file.Path, err)
		}
	}
	for i, s := range staged {
		if err := os.Rename(s.temporary, s.target); err != nil {
			return fileError(files[i].Path, err)
		}
	}
	return nil
}

type stagedFile struct{ temporary, target string }

func stage(content Content) (stagedFile, error) {
	s := stagedFile{target: content.Path}
	if resolved, err := filepath.EvalSymlinks(content.Path); err == nil {
		s.target = resolved
	}
	old, statErr := os.Stat(s.target)
	switch {
	case statErr != nil:
	case !old.Mode().IsRegular():
		return s, errors.New("not a regular file")
	case old.Mode().Perm()&0o200 == 0: // A rename would replace it regardless.
		return s, errors.New("the file is read-only")
	}

	temporary := filepath.Join(filepath.Dir(s.target), ".retake-"+rand.Text()+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return s, err
	}
	s.temporary = temporary
	if statErr == nil {
		err = file.Chmod(old.Mode() & fs.ModePerm)
	}
	if err == nil {
		_, err = file.Write(content.Data)
	}
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return s, err
}
