package document

import (
	"bytes"
	"errors"
	"io/fs"

	"retake/levels"
	"retake/levels/textfile"
	"retake/timeline/replay"
)

// file is what a document knows of one file on disk, which holds a V.
type file[V comparable] struct {
	// path is absolute, or empty.
	path string
	// data is the last content that was written or could be read, or nil.
	data []byte
	// err says why the file is missing or cannot be read now. One that cannot be read is never written over.
	err error
	// saved is the version in which the history and the disk last agreed.
	saved V
	// theirs is a newer version on disk that is not in the history yet.
	theirs *V
}

// format says how one kind of file is read.
type format[V comparable] struct {
	what  string
	limit int64
	parse func(path string, data []byte) (V, error)
}

var (
	levelFormat  = format[levelVersion]{"a level file", levels.MaxFileBytes, parseLevel}
	replayFormat = format[replayVersion]{"a replay", replay.MaxFileBytes, parseReplay}
)

func openFile[V comparable](path string, format format[V]) file[V] {
	f := file[V]{path: path}
	f.reader(format)()()
	return f
}

// reader returns a function that reads the file on any goroutine. Its result, take, updates f on the editor's.
func (f *file[V]) reader(format format[V]) func() (take func()) {
	path, known := f.path, f.data
	return func() func() {
		data, err := textfile.ReadReferenced(path, format.what, format.limit)
		if err != nil || known != nil && bytes.Equal(data, known) {
			return func() { f.err = err }
		}
		version, err := format.parse(path, data)
		if err != nil {
			return func() { f.err = err }
		}
		return func() { f.data, f.theirs, f.err = data, &version, nil }
	}
}

func (f *file[V]) missing() bool { return errors.Is(f.err, fs.ErrNotExist) }

func (f *file[V]) unreadable() bool { return f.err != nil && !f.missing() }

// settleOnTheirs makes the newer version on disk, if there is one, the saved one.
func (f *file[V]) settleOnTheirs() (changed bool) {
	if f.theirs == nil {
		return false
	}
	f.saved, f.theirs = *f.theirs, nil
	return true
}

// stage notes that the file is to hold a version, and returns the write that this takes, if any.
func (f *file[V]) stage(version V, data []byte) (writes []textfile.Content) {
	if f.err != nil || !bytes.Equal(f.data, data) {
		writes = []textfile.Content{{Path: f.path, Data: data}}
	}
	*f = file[V]{path: f.path, data: data, saved: version}
	return writes
}
