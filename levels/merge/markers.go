package merge

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"retake/levels/textfile"
)

// Marked is a text with conflicts in it.
type Marked struct {
	Conflicts []Conflict
	// end follows the last conflict.
	end                    string
	byteOrderMark, lineEnd string
}

// Conflict is whole lines, as each side would have them.
type Conflict struct {
	// Before is the text since the previous conflict.
	Before string
	Lines  [2]string
}

func linesOf(data []byte) (Marked, []string) {
	mark := textfile.KeptByteOrderMark(data)
	text, _ := textfile.Decode("", data) // Only UTF-16 that is cut short fails, and its lines so far will do.
	return Marked{byteOrderMark: mark, lineEnd: textfile.LineEnd(text)}, slices.Collect(strings.Lines(string(text)))
}

// Marked has a conflict for each run of lines in which the sides disagree.
func (r Result) Marked() Marked {
	marked, ours := linesOf(r.Favouring[Ours])
	_, theirs := linesOf(r.Favouring[Theirs])
	done := 0
	for _, d := range lcs.DiffLines(ours, theirs) {
		marked.Conflicts = append(marked.Conflicts, Conflict{
			strings.Join(ours[done:d.Start], ""),
			[2]string{strings.Join(ours[d.Start:d.End], ""), strings.Join(theirs[d.ReplStart:d.ReplEnd], "")},
		})
		done = d.End
	}
	marked.end = strings.Join(ours[done:], "")
	return marked
}

// AsOne makes one conflict of all, for lines that make sense only from the same side.
func (m Marked) AsOne() Marked {
	if len(m.Conflicts) == 0 {
		return m
	}
	one := m.Conflicts[0]
	for _, c := range m.Conflicts[1:] {
		one.Lines = [2]string{one.Lines[Ours] + c.Before + c.Lines[Ours], one.Lines[Theirs] + c.Before + c.Lines[Theirs]}
	}
	m.Conflicts = []Conflict{one}
	return m
}

// Bytes has Git's markers around each conflict.
func (m Marked) Bytes() []byte {
	return m.Resolved(func(i int) string {
		lines := m.Conflicts[i].Lines
		return "<<<<<<< ours" + m.lineEnd + lines[Ours] + "=======" + m.lineEnd + lines[Theirs] + ">>>>>>> theirs" + m.lineEnd
	})
}

// Resolved has the lines that choose returns in place of each conflict.
func (m Marked) Resolved(choose func(conflict int) string) []byte {
	var text strings.Builder
	for i, c := range m.Conflicts {
		text.WriteString(c.Before + choose(i))
	}
	if before := text.String(); strings.HasPrefix(before, "<") { // A marker must begin its line.
		return []byte(before + m.end)
	}
	return []byte(m.byteOrderMark + text.String() + m.end)
}

var (
	marker       = regexp.MustCompile(`^(?:<{7}|\|{7}|={7}|>{7})(?:\s|$)`)
	errMalformed = errors.New("the conflict markers are out of order or incomplete; mend them in a text editor")
)

// ReadMarked reads the markers that Bytes or Git has left in a file, in any of Git's styles.
func ReadMarked(path string, data []byte) (Marked, error) {
	marked, lines := linesOf(data)
	follows := map[byte]string{'<': ">", '|': "<", '=': "<|", '>': "="}
	var under map[byte]string // The text under each marker.
	var text strings.Builder
	last, lastLine := byte('>'), 0
	for i, line := range lines {
		if !marker.MatchString(line) {
			text.WriteString(line)
			continue
		}
		if strings.IndexByte(follows[line[0]], last) < 0 {
			return Marked{}, textfile.Position{File: path, Line: i + 1}.Errorf("%w", errMalformed)
		}
		if last == '>' {
			under = map[byte]string{}
		}
		under[last], last, lastLine = text.String(), line[0], i+1
		text.Reset()
		if last == '>' {
			marked.Conflicts = append(marked.Conflicts, Conflict{under['>'], [2]string{under['<'], under['=']}})
		}
	}
	if last != '>' {
		return Marked{}, textfile.Position{File: path, Line: lastLine}.Errorf("%w", errMalformed)
	}
	marked.end = text.String()
	return marked, nil
}
