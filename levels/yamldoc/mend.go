package yamldoc

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A parser stops some way after a slip, and yaml.v3 names only where the enclosing block starts.
// So the line to mend is found by trying: it is the one on which a small change makes the text parse.

// lineToMend takes the starts of the line that yaml.v3 named and of the last that it read, and its message.
func (d *Document) lineToMend(named, reached int, message string) (start int, cause string) {
	for _, centre := range slices.Concat([]int{reached, named}, d.openQuotesBefore(reached)) {
		e := d.excerptAround(centre)
		if e.parse() == nil {
			continue
		}
		if start, advice, found := e.mend(); found {
			return start, cmp.Or(advice, message)
		}
	}
	if slices.Contains(blockErrors, message) { // There is more than one slip, so the first line that fails will do.
		e := d.excerptAround(reached)
		for i := range e {
			if err := e[:i+1].parse(); err != nil && strings.HasSuffix(err.Error(), message) {
				return e[i].start, message
			}
		}
	}
	return named, message
}

// openQuotesBefore returns the last few lines that leave a quote open, which runs on to the next, however far.
func (d *Document) openQuotesBefore(offset int) (starts []int) {
	const most = 3
	for l := range d.linesBefore(offset) {
		if !strings.ContainsAny(l.text, `"'`) {
			continue
		}
		if at := unpaired(l.text); at >= 0 && isQuote(l.text[at]) {
			starts = append(starts, l.start)
		}
		if len(starts) == most {
			break
		}
	}
	return starts
}

// change is other text for a line, and what to tell the user if that mends it.
type change struct{ text, advice string }

// slips suggest changes to a line. The one that leaves the least doubt is first.
var slips = []func(excerpt, line) []change{unpairedMark, missingColon, misplacedLine, missingComma, anythingElse}

// mend prefers the change that leaves the most regular indents, and then the later line.
func (e excerpt) mend() (start int, advice string, found bool) {
	for _, slip := range slips {
		least := len(e) + 1
		for i, l := range slices.Backward(e) {
			for _, c := range slip(e, l) {
				mended := e.with(i, c.text)
				if irregularity := mended.irregularity(); irregularity < least && mended.parse() == nil {
					start, advice, found, least = l.start, c.advice, true, irregularity
				}
			}
		}
		if found {
			break
		}
	}
	return start, advice, found
}

func isQuote(c byte) bool { return c == '"' || c == '\'' }

// unpaired returns the offset of a quote or bracket whose partner is not on the line, or -1.
func unpaired(text string) int {
	var open []int
	for i, c := range marks(text) {
		switch last := len(open) - 1; {
		case isQuote(c):
			return i
		case c == '[' || c == '{':
			open = append(open, i)
		case c == '#':
		case last < 0:
			return i
		case (c == ']') != (text[open[last]] == '['):
			if strings.Count(text, "[")+strings.Count(text, "{") < strings.Count(text, "]")+strings.Count(text, "}") {
				return i
			}
			return open[last]
		default:
			open = open[:last]
		}
	}
	if len(open) > 0 {
		return open[len(open)-1]
	}
	return -1
}

var lineStart = regexp.MustCompile(`^\s*(- +)?("?\w+"?: +)?`)

// withoutValue keeps a line's place among the others: its indent, dash, key and comma.
func (l line) withoutValue() string {
	if strings.HasSuffix(l.text, ",") {
		return lineStart.FindString(l.text) + "x,"
	}
	return lineStart.FindString(l.text) + "x"
}

func unpairedMark(_ excerpt, l line) []change {
	at := unpaired(l.text)
	if at < 0 {
		return nil
	}
	mark := l.text[at]
	if mark == ']' || mark == '}' {
		advice := fmt.Sprintf("a `%c` on this line closes nothing", mark)
		return []change{{l.text[:at] + l.text[at+1:], advice}, {l.withoutValue(), advice}}
	}
	advice := fmt.Sprintf("a `%c` on this line is not closed", mark)
	changes := []change{{l.withoutValue(), advice}}
	if isQuote(mark) { // It may be a key's, before a value that goes on below.
		changes = append(changes, change{l.text[:at] + l.text[at+1:], advice})
	}
	return changes
}

var keyWithoutColon = regexp.MustCompile(`^(\s*(?:- +)?)("?\pL\w*"?)(?:\s+[^\s:]|$|:\S)`)

func missingColon(_ excerpt, l line) []change {
	match := keyWithoutColon.FindStringSubmatch(l.text)
	if match == nil {
		return nil
	}
	key := match[1] + match[2]
	value := strings.TrimPrefix(l.text[len(key):], ":")
	return []change{{key + ": " + value, "a colon and a space must follow " + match[2]}}
}

func misplacedLine(e excerpt, l line) []change {
	var items, others []int
	for _, other := range e {
		if other.isItem() {
			items, others = append(items, other.indent()), append(others, other.indent()+len("- "))
		} else {
			others = append(others, other.indent())
		}
	}
	indents := func(all []int) []int { // The nearest to the line's own comes first.
		slices.Sort(all)
		distance := func(indent int) int { return max(indent-l.indent(), l.indent()-indent) }
		all = slices.Compact(all)
		slices.SortStableFunc(all, func(a, b int) int { return distance(a) - distance(b) })
		return all
	}
	var changes []change
	if !l.isItem() {
		for _, indent := range indents(slices.Clone(items)) {
			text := strings.Repeat(" ", indent) + "- " + strings.TrimPrefix(l.content(), "-")
			changes = append(changes, change{text, "this line needs a dash and a space, or another indent"})
		}
	}
	for _, indent := range indents(append(items, others...)) {
		if text := strings.Repeat(" ", indent) + l.content(); text != l.text {
			changes = append(changes, change{text, "this line's indent does not match the lines around it"})
		}
	}
	return changes
}

func missingComma(_ excerpt, l line) []change {
	return []change{{l.text + ",", "a comma is missing at the end of this line"}}
}

func anythingElse(_ excerpt, l line) []change {
	advice := ""
	value := l.text[len(lineStart.FindString(l.text)):]
	if strings.Contains(value, ": ") && !strings.ContainsAny(value, `{["'`) {
		advice = "text with a colon in it needs quotes"
	}
	return []change{{l.withoutValue(), advice}, {"#", ""}}
}
