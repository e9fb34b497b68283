package trace

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"retake/levels/textfile"
)

// How far into a file its header may be.
const (
	headerWindow = textfile.Megabyte
	headerLines  = 2000
)

// ErrHeadings is in every refusal that Options.Columns may mend.
var ErrHeadings = errors.New("name its columns with --columns, as in " + columnsExample)

// header is where a trace's rows begin, and how they are written.
type header struct {
	*layout
	// separator is jsonLines, or the byte between cells.
	separator byte
	// line is the last before the rows.
	line int
}

const jsonLines = '{'

// jsonDocument is the start of a list of objects on one line, or of indented JSON.
var jsonDocument = lazyRegexp(`\A\s*(\[\s*{.*}, ?{|(\[\s*)?{\s*\n)`)

// findHeader tries spaces last, since any title has them between its words.
func findHeader(name, window string, renames []rename) (header, error) {
	var refusal struct {
		score, line int
		headings    []string
		err         error
	}
	lines := strings.SplitN(window, "\n", headerLines+1)
	for _, separators := range []string{string(jsonLines) + ",;\t|", " "} {
		for i, line := range lines[:min(len(lines), headerLines)] {
			number := i + 1
			for _, separator := range []byte(separators) {
				h := header{separator: separator, line: number}
				headings := h.headingsOf(strings.TrimRight(line, "\r"), renames)
				if len(headings) < 2 || len(headings) > mostCells || separator == ' ' && !hasNumberNext(lines[number:]) {
					continue
				}
				l, found, err := layoutOf(headings, renames)
				if err == nil {
					h.layout = l
					return h, nil
				}
				if score := likelihood(found, len(headings), separator); score > refusal.score {
					refusal.score, refusal.line, refusal.headings, refusal.err = score, number, headings, err
				}
			}
		}
	}
	at := textfile.Position{File: name, Line: max(1, refusal.line)}
	if jsonDocument().MatchString(window) {
		return header{}, textfile.Position{File: name, Line: 1}.Errorf(
			"this is JSON, but not JSON Lines: put each row on a line of its own, as `jq -c '.[]'` does with a list")
	}
	if refusal.err == nil {
		return header{}, at.Errorf("no header row: a trace needs the columns tick (or time), x and y")
	}
	return header{}, at.Errorf("%w; its headings are %s; %w", refusal.err, listHeadings(refusal.headings), ErrHeadings)
}

// hasNumberNext tells headings between spaces from a sentence.
func hasNumberNext(lines []string) bool {
	return len(lines) > 0 && slices.ContainsFunc(strings.Fields(lines[0]), isNumber)
}

// likelihood scores a line as a header that went wrong. A sentence needs two known words to count.
func likelihood(found, cells int, separator byte) int {
	if separator == ' ' && found < 2 {
		return 0
	}
	return 4*found + min(cells, 4)
}

func listHeadings(headings []string) string { return quoteFirst(headings, 40) }

func quoteFirst(ids []string, most int) string {
	var quoted []string
	for _, id := range ids[:min(most, len(ids))] {
		quoted = append(quoted, fmt.Sprintf("%.40q", strings.TrimSpace(id)))
	}
	if len(ids) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(quoted, ", "), len(ids)-most)
	}
	return strings.Join(quoted, ", ")
}

// headingsOf steps back a line where that line is a row already.
func (h *header) headingsOf(line string, renames []rename) []string {
	if h.separator == jsonLines {
		var object jsonObject
		object.read(line)
		h.line--
		return object.headings()
	}
	if strings.HasPrefix(line, "{") {
		return nil
	}
	cells, _ := newSplitter(h.separator).split(line) // A title with a stray quote has none.
	byNumber := len(renames) > 0 && !slices.ContainsFunc(renames, func(r rename) bool { return !isNumber(r.heading) })
	if byNumber && slices.ContainsFunc(cells, isNumber) {
		h.line--
		for i := range cells {
			cells[i] = strconv.Itoa(i + 1)
		}
	}
	return cells
}

func isNumber(text string) bool {
	_, _, ok := readShort(strings.TrimSpace(text))
	return ok
}
