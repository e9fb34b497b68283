package draft

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"retake/levels/textfile"
)

const (
	// MaxFileBytes is the limit of a map, and of each file that it refers to.
	MaxFileBytes = 64 * textfile.Megabyte
	// maxSide is the limit of a layer's width and height, in cells.
	maxSide = 4096
	// maxCells is four full layers of the largest map.
	maxCells = 4 * maxSide * maxSide
)

// Budget counts the cells of one import, since few bytes can claim very many.
type Budget struct{ cells int }

// Claim makes room for a block of cells, or refuses it.
func (b *Budget) Claim(width, height int) error {
	if width < 0 || height < 0 || width > maxSide || height > maxSide {
		return fmt.Errorf("%d x %d cells is outside the limit of 4,096 x 4,096", width, height)
	}
	b.cells += width * height
	if b.cells > maxCells {
		return errors.New("the layers hold more than the limit of 67 million cells")
	}
	return nil
}

// Files reads the files of one map.
type Files struct {
	// Digests is by path, for each that was read.
	Digests map[string]string
}

// Digest tells contents apart.
func Digest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

// TextDigest is the same whichever line ends git has given a file.
func TextDigest(data []byte) string {
	return Digest(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))
}

// Text returns a file as UTF-8.
func (f *Files) Text(read textfile.Reader, path string) ([]byte, error) {
	data, err := read(path, "a map", MaxFileBytes)
	if err != nil {
		return nil, err
	}
	if len(data) == 0 {
		return nil, textfile.Position{File: path}.Errorf("the file is empty")
	}
	f.Digests[path] = TextDigest(data)
	return textfile.Decode(path, data)
}

// DecodeJSON is json.Unmarshal with a place in its errors.
func DecodeJSON[T any](path string, text []byte, into *T) error {
	err, file := json.Unmarshal(text, into), textfile.Position{File: path}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		if conflict := textfile.Conflict(file, text); conflict != nil {
			return conflict
		}
		return file.AtOffset(text, int(syntax.Offset)-1).Errorf("not valid JSON: %w", err)
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return file.AtOffset(text, int(mismatch.Offset)-1).Errorf("%q cannot be this %s", mismatch.Field, mismatch.Value)
	} else if err != nil {
		return file.Errorf("%w", err)
	}
	return nil
}

// JSONText spells a JSON value as a property's text. Null is empty.
func JSONText(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) == nil {
		return text
	}
	return strings.Join(strings.Fields(string(value)), " ")
}
