// Package script reads and writes input scripts: one line a run, as in "15 right jump".
package script

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
)

// MaxFileBytes leaves room for a day with another input on every tick.
const MaxFileBytes = 128 * textfile.Megabyte

// Load reads a script file.
func Load(path string) (timeline.Inputs, error) {
	data, err := textfile.Read(path, "an input script", MaxFileBytes)
	if err != nil {
		return nil, err
	}
	text, err := textfile.Decode(path, data)
	if err != nil {
		return nil, err
	}
	return Parse(textfile.Position{File: path, Line: 1, Column: 1}, string(text))
}

// Parse reads a script whose first line is at origin, and whose lines all start in origin's column.
func Parse(origin textfile.Position, text string) (timeline.Inputs, error) {
	var inputs timeline.Inputs
	known := map[string]sim.Input{} // A long take repeats a few lines.
	at := origin
	for line := range strings.Lines(string(textfile.MendLineEnds([]byte(text)))) {
		fail := func(offset int, err error) error {
			at.Column += utf8.RuneCountInString(line[:offset])
			return at.Errorf("%w", err)
		}
		if start, count, words := splitLine(line); count != "" {
			ticks, err := parseCount(count, timeline.MaxTicks-inputs.Len())
			if err != nil {
				return nil, fail(start, err)
			}
			input, seen := known[words]
			if !seen {
				var offset int
				input, offset, err = parseWords(words)
				if err != nil {
					return nil, fail(start+len(count)+offset, err)
				}
				known[words] = input
			}
			inputs = inputs.Append(input, ticks)
		}
		at.Line++
	}
	return inputs, nil
}

// splitLine finds a line's count, which is empty if it has none, and the words between that and any comment.
func splitLine(line string) (start int, count, words string) {
	line, _, _ = strings.Cut(line, "#")
	content := strings.TrimLeftFunc(line, isSeparator)
	words = strings.TrimLeftFunc(content, notSeparator)
	return len(line) - len(content), content[:len(content)-len(words)], words
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }

func notSeparator(r rune) bool { return !isSeparator(r) }

func parseCount(word string, most int) (int, error) {
	count, err := strconv.ParseFloat(word, 64)
	switch {
	case strings.HasPrefix(word, "<<<<<<<"):
		return 0, textfile.ErrConflict
	case err != nil || count < 0 || count != math.Trunc(count):
		return 0, fmt.Errorf("a line starts with a whole number of ticks, not %.40q", word)
	case count > float64(most):
		return 0, errors.New("longer than the limit of 24 hours")
	}
	return int(count), nil
}

var (
	wordPattern = regexp.MustCompile(`(?i)([xy])\s*=\s*([-+]?\d+,\d+|[^\s\p{Z},;]*)|[^\s\p{Z},;]+`)
	knownWords  = []string{"left", "right", "up", "down", "jump", "use", "x=", "y="}
)

// parseWords gives the offset of the word that an error is about.
func parseWords(words string) (input sim.Input, offset int, err error) {
	var x, y int
	for _, match := range wordPattern.FindAllStringSubmatchIndex(words, -1) {
		word, tilt := strings.ToLower(words[match[0]:match[1]]), 0
		if match[2] >= 0 {
			value, err := strconv.ParseFloat(strings.Replace(words[match[4]:match[5]], ",", ".", 1), 64)
			if err != nil || !(math.Abs(value) <= 1) {
				return input, match[0], fmt.Errorf("an axis takes a number from -1 to 1, not %.40q", word)
			}
			word, tilt = word[:1]+"=", int(math.Round(value*sim.FullTilt))
		}
		switch word {
		case "left":
			x -= sim.FullTilt
		case "right":
			x += sim.FullTilt
		case "down":
			y -= sim.FullTilt
		case "up":
			y += sim.FullTilt
		case "x=":
			x += tilt
		case "y=":
			y += tilt
		case "jump":
			input.Jump = true
		case "use":
			input.Use = true
		default:
			return input, match[0], fmt.Errorf("unknown input %.40q%s", word, textfile.Suggest(word, knownWords))
		}
	}
	input.X, input.Y = clampTilt(x), clampTilt(y)
	return input, 0, nil
}

func clampTilt(tilt int) int8 { return int8(min(max(tilt, -sim.FullTilt), sim.FullTilt)) }

// Format writes a script.
func Format(inputs timeline.Inputs) []byte {
	var text bytes.Buffer
	start := 0
	for _, run := range inputs {
		text.WriteString(formatRun(run.End-start, run.Input) + "\n")
		start = run.End
	}
	return text.Bytes()
}

func formatRun(ticks int, input sim.Input) string {
	return strings.Join(append([]string{strconv.Itoa(ticks)}, Words(input)...), " ")
}

// Words spells an input. Neutral input has none.
func Words(input sim.Input) []string {
	words := appendAxis(nil, input.X, "x=", "left", "right")
	words = appendAxis(words, input.Y, "y=", "down", "up")
	if input.Jump {
		words = append(words, "jump")
	}
	if input.Use {
		words = append(words, "use")
	}
	return words
}

func appendAxis(words []string, tilt int8, prefix, negative, positive string) []string {
	switch tilt {
	case 0:
		return words
	case -sim.FullTilt:
		return append(words, negative)
	case sim.FullTilt:
		return append(words, positive)
	}
	return append(words, prefix+strconv.FormatFloat(float64(tilt)/sim.FullTilt, 'f', -1, 64))
}
