package textfile

import (
	"io"
	"os"
)

// Megabyte is the unit of file size limits.
const Megabyte = 1 << 20

// Read returns a file's bytes, or refuses more than limit of them. What names
// the kind of file in that refusal.
func Read(path, what string, limit int64) ([]byte, error) {
	file, err := os.Open(finishInterruptedSave(path))
	if err != nil {
		return nil, FileError(path, err)
	}
	defer func() { _ = file.Close() }()
	tooLarge := Position{File: path}.Errorf("larger than the limit of %d MB for %s", limit/Megabyte, what)
	if info, err := file.Stat(); err == nil && info.Size() > limit {
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(file, limit+1)) // A pipe has no size.
	if err != nil {
		return nil, FileError(path, err)
	}
	if int64(len(data)) > limit {
		return nil, tooLarge
	}
	return data, nil
}
