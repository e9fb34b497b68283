package replay

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/klauspost/compress/zstd"

	"retake/levels"
	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
)

const packedLineLength = 120

// Format writes a replay afresh, so that equal replays give equal bytes. What is saved
// comes from Encode. For both, the recording must have been run at least once.
func (f *File) Format() []byte {
	block, copies := pack(f.Recording)
	texts := make([][]byte, len(copies))
	for i, level := range copies {
		texts[i] = levels.Format(level)
	}
	return newSource.join(f.head().format(), texts, block)
}

// Encode returns the bytes to save, with the comments, blank lines, spelling and line ends of
// the text that the replay was read from. It refuses a replay that Load would not read again.
func (f *File) Encode() ([]byte, error) {
	data, err := f.encode(MaxFileBytes)
	if err != nil {
		at := textfile.Position{File: f.Path}
		return nil, at.Errorf("the replay could not be opened again, so it is not saved: %w", err)
	}
	return data, nil
}

func (f *File) encode(limit int) ([]byte, error) {
	if err := checkRecorded(f.Recording); err != nil {
		return nil, err
	}
	block, copies := pack(f.Recording)
	var frame zstd.Header
	if err := frame.Decode(block); err != nil {
		return nil, err
	}
	if frame.FrameContentSize > uint64(limit) {
		return nil, tooLarge("its positions would unpack to", int(frame.FrameContentSize), limit)
	}
	texts := make([][]byte, len(copies))
	for i, level := range copies {
		var err error
		texts[i], err = levels.FormatChecked(level)
		if err != nil {
			return nil, fmt.Errorf("its copy of the level: %w", err)
		}
	}
	s := cmp.Or(f.source, &newSource)
	headText, err := s.headFor(f.head(), len(copies))
	if err != nil {
		return nil, err
	}
	data := s.join(headText, texts, block)
	if len(data) > limit {
		return nil, tooLarge("it would take", len(data), limit)
	}
	return data, nil
}

func tooLarge(what string, size, limit int) error {
	return fmt.Errorf("%s %d MB, and the limit is %d MB; shorten the takes, or let fewer bodies move",
		what, (size-1)/textfile.Megabyte+1, limit/textfile.Megabyte)
}

// checkRecorded holds the packed block to the limits that unpack does.
func checkRecorded(r *timeline.Recording) error {
	if max(len(r.Tracks), len(r.Toggles), len(r.BallHashes)) > sim.MaxEntities {
		return errors.New("it has more than the limit of 100,000 bodies")
	}
	for _, origin := range r.Origins() {
		if origin.Cast.Len() > timeline.MaxTicks {
			return errTooLong
		}
	}
	for _, track := range slices.AppendSeq(slices.Clone(r.CharacterTracks[:]), maps.Values(r.Tracks)) {
		if track.Samples > timeline.MaxTicks+1 {
			return errTooLong
		}
	}
	return nil
}

// headFor returns the text that holds a head and keeps the most of the source. Each is read back in its
// place in the file, which lacks only the text of the level copies and the block.
func (s *source) headFor(want head, copies int) (string, error) {
	readBack := func(text string) (head, error) {
		got, _, err := readHead(s.join(text, make([][]byte, copies), nil))
		return got, textfile.Cause(err)
	}
	if was, d, err := readHead([]byte(s.head)); s.patchable && err == nil {
		// Changing what an anchor names changes its aliases too, so a second try spells everything out.
		for _, respell := range []bool{false, true} {
			text := rewriteHead(d, was, want, respell)
			if got, err := readBack(text); err == nil && got.equal(want) {
				return text, nil
			}
		}
	}
	text := commentLines([]byte(s.head), "") + want.format()
	_, err := readBack(text)
	return text, err
}

func (s *source) join(head string, copies [][]byte, block []byte) []byte {
	var text bytes.Buffer
	text.WriteString(s.byteOrderMark + head + s.beforeCopies)
	for _, level := range copies {
		text.WriteString("  - |\n" + indented("    ", string(level)))
	}
	// This goes last: its checksum is what shows that the file is whole.
	text.WriteString(s.beforeBlock)
	for line := range slices.Chunk(base64.StdEncoding.AppendEncode(nil, block), packedLineLength) {
		fmt.Fprintf(&text, "  %s\n", line)
	}
	text.WriteString(s.end)
	if s.lineEnd == "\n" {
		return text.Bytes()
	}
	return bytes.ReplaceAll(text.Bytes(), []byte("\n"), []byte(s.lineEnd))
}
