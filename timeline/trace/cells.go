package trace

import (
	"encoding/csv"
	"strings"
)

// splitter cuts lines of CSV into cells.
type splitter struct {
	separator byte
	cells     []string
	// quoted reads the lines that have quotes, one at a time, from source.
	quoted *csv.Reader
	source strings.Reader
}

func newSplitter(separator byte) *splitter { return &splitter{separator: separator} }

// split keeps a vector whole, since games print (76, 336) between commas without quoting it.
// The cells last until the next call.
func (s *splitter) split(line string) ([]string, error) {
	cells, start := s.cells[:0], 0
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == s.separator:
			if i > start || c != ' ' {
				cells = append(cells, line[start:i])
			}
			start = i + 1
		case !isSpecial[c]:
		case c == '"' && strings.TrimSpace(line[start:i]) == "":
			return s.splitQuoted(line)
		case c != '"':
			i += vectorLength(line[i:])
		}
	}
	cells = append(cells, line[start:])
	s.cells = cells
	return cells, nil
}

var isSpecial = [256]bool{'"': true, '(': true, '[': true, '<': true, '{': true}

// vectorLength is the offset of the bracket that closes a vector, or 0 where there is none.
func vectorLength(text string) int {
	end := strings.IndexAny(text, ")]>}")
	var parts [mostParts]string
	if end < 0 || splitVector(text[:end+1], &parts) == 0 {
		return 0
	}
	return end
}

func (s *splitter) splitQuoted(line string) ([]string, error) {
	if s.quoted == nil {
		s.quoted = csv.NewReader(&s.source)
		s.quoted.Comma, s.quoted.FieldsPerRecord, s.quoted.ReuseRecord = rune(s.separator), -1, true
		s.quoted.TrimLeadingSpace = s.separator != '\t'
	}
	s.source.Reset(line)
	cells, err := s.quoted.Read()
	if err != nil {
		s.quoted = nil // It may hold the rest of the line.
		return nil, err
	}
	return cells, nil
}

// mostParts is that of a quaternion or a colour.
const mostParts = 4

// splitVector reads (1, 2), [1,2], Vector2(1, 2), {X:1 Y:2} and X=1 Y=2. It counts the parts, and 0 is no vector.
func splitVector(text string, parts *[mostParts]string) (count int) {
	if open := strings.IndexAny(text, "([<{"); open >= 0 && strings.IndexByte(")]>}", text[len(text)-1]) >= 0 {
		text = text[open+1 : len(text)-1]
	}
	// Decimal commas leave a space or a semicolon between the parts.
	between := ", ;"
	if strings.Contains(text, ", ") || strings.Contains(text, ";") {
		between = " ;"
	}
	for text != "" {
		part := text
		if end := strings.IndexAny(text, between); end >= 0 {
			part = text[:end]
		}
		text = text[min(len(part)+1, len(text)):]
		if len(part) >= 2 && (part[1] == ':' || part[1] == '=') {
			part = part[2:]
		}
		part = strings.Trim(part, `,"`)
		if part == "" {
			continue
		}
		if _, ok := readAny(part); !ok || count == mostParts {
			return 0
		}
		parts[count] = part
		count++
	}
	if count < 2 {
		return 0
	}
	return count
}
