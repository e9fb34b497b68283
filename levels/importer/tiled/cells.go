package tiled

import (
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/klauspost/compress/zstd"

	"retake/levels/importer/draft"
)

// chunks returns a tile layer's blocks. A finite map's layer is one.
func (l layer) chunks() ([]chunk, packing) {
	whole, chunks, how := chunk{JSONData: l.JSONData}, l.Chunks, l.packing
	if l.XMLData != nil {
		whole, chunks, how = l.XMLData.chunk, l.XMLData.Chunks, l.XMLData.packing
	}
	if len(chunks) > 0 || len(whole.JSONData)+len(whole.Tiles) == 0 && strings.TrimSpace(whole.Text) == "" {
		return chunks, how
	}
	whole.Width, whole.Height = l.Width, l.Height
	return []chunk{whole}, how
}

func (c chunk) cells(how packing) (cells []uint32, err error) {
	count := c.Width * c.Height
	switch {
	case how.Encoding == "base64":
		cells, err = unpack(cmp.Or(c.Text, draft.JSONText(c.JSONData)), how.Compression, count)
	case how.Encoding != "" && how.Encoding != "csv":
		err = fmt.Errorf("the encoding %q is unknown", how.Encoding)
	case len(c.Tiles) > 0:
		for _, t := range c.Tiles {
			cells = append(cells, t.GID)
		}
	default:
		cells, err = parseNumbers(cmp.Or(c.Text, strings.Trim(string(c.JSONData), "[]")))
	}
	if err == nil && len(cells) != count {
		err = fmt.Errorf("its data does not fit its %d x %d cells", c.Width, c.Height)
	}
	return cells, err
}

func parseNumbers(text string) ([]uint32, error) {
	var cells []uint32
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		gid, err := strconv.ParseUint(word, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%.20q is not a tile", word)
		}
		cells = append(cells, uint32(gid))
	}
	return cells, nil
}

var errDamaged = errors.New("its data is cut short or damaged")

// unpack stops one cell past count, however much the data would inflate to.
func unpack(text, compression string, count int) ([]uint32, error) {
	const cellBytes = 4
	source := base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.Join(strings.Fields(text), "")))
	var err error
	switch compression {
	case "":
	case "gzip":
		source, err = gzip.NewReader(source)
	case "zlib":
		source, err = zlib.NewReader(source)
	case "zstd":
		// With no concurrency it starts nothing that would need closing.
		source, err = zstd.NewReader(source, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(2*draft.MaxFileBytes))
	default:
		return nil, fmt.Errorf("the compression %q is unknown", compression)
	}
	if err != nil {
		return nil, errDamaged
	}
	data, err := io.ReadAll(io.LimitReader(source, int64(count+1)*cellBytes))
	if err != nil || len(data)%cellBytes != 0 {
		return nil, errDamaged
	}
	cells := make([]uint32, len(data)/cellBytes)
	for i := range cells {
		cells[i] = binary.LittleEndian.Uint32(data[i*cellBytes:])
	}
	return cells, nil
}
