package yamldoc

import "bytes"

// Limit refuses, before any parsing, a document that spells a key too often.
type Limit struct {
	Key  string
	Most int
	Err  error
}

// mostValues leaves room for the largest level. Parsing takes some 200 bytes for each.
const mostValues = 3_000_000

// CheckLimits returns the error that Parse would for too much of something in UTF-8 text.
func CheckLimits(text []byte, limits ...Limit) error {
	return (&Document{Text: text}).checkLimits(limits)
}

// checkLimits counts punctuation, which is far quicker than parsing.
func (d *Document) checkLimits(limits []Limit) error {
	values, counts := 0, make([]int, len(limits))
	for offset, line := range d.structureLines {
		for i, c := range line {
			switch c {
			case ':':
				for j, limit := range limits {
					if !endsInKey(line[:i], limit.Key) {
						continue
					}
					counts[j]++
					if counts[j] > limit.Most {
						return d.AtOffset(offset+i).Errorf("%w", limit.Err)
					}
				}
				values++
			case ',', '[', '{', '?':
				values++
			case '-':
				if i+1 == len(line) || line[i+1] <= ' ' {
					values++
				}
			}
			if values > mostValues {
				return d.AtOffset(offset + i).Errorf("more than the limit of 3 million values in a file")
			}
		}
		if bytes.HasPrefix(line, []byte("---")) {
			values++
		}
	}
	return nil
}

func endsInKey(text []byte, key string) bool {
	text = bytes.TrimRight(text, `"' `)
	return len(text) >= len(key) && bytes.EqualFold(text[len(text)-len(key):], []byte(key))
}

// structureLines yields each line and its offset, without comments and the text under a "|".
func (d *Document) structureLines(yield func(offset int, line []byte) bool) {
	const noBlock = -1
	offset, blockIndent := 0, noBlock
	for line := range bytes.Lines(d.Text) {
		start := offset
		offset += len(line)
		content := bytes.TrimSpace(line)
		indent := indentOf(line)
		if len(content) == 0 || content[0] == '#' || blockIndent != noBlock && indent > blockIndent {
			continue
		}
		if before, _, found := bytes.Cut(line, []byte(" #")); found && !bytes.ContainsAny(before, `"'`) {
			line = before
		}
		blockIndent = noBlock
		if bytes.HasSuffix(bytes.TrimSpace(line), []byte(" |")) {
			blockIndent = indent
		}
		if !yield(start, line) {
			return
		}
	}
}
