package script

import (
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"retake/sim"
	"retake/timeline"
)

// Rewrite changes a script's text as little as it takes to hold other inputs. A comment stays
// with its run while that is recognisably the same, and otherwise gets a line of its own in that place.
// Lines end in LF.
func Rewrite(text string, inputs timeline.Inputs) string {
	before, tail := writtenRuns(text)
	after, start := make([]writtenRun, len(inputs)), 0
	for i, run := range inputs {
		after[i], start = writtenRun{ticks: run.End - start, input: run.Input}, run.End
	}
	var out strings.Builder
	rewriteRuns(&out, before, after, likenesses)
	return out.String() + tail
}

// writtenRun is a run with its lines, and the comments and blank lines above each. It ends in a line with ticks.
type writtenRun struct {
	ticks int
	input sim.Input
	lines []writtenLine
}

type writtenLine struct {
	text  string
	ticks int
}

// writtenRuns also returns the lines after the last run. The text is one that Parse has read.
func writtenRuns(text string) (runs []writtenRun, tail string) {
	var pending []writtenLine
	known := map[string]sim.Input{}
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n") + "\n"
		_, count, words := splitLine(line)
		ticks, _ := parseCount(count, timeline.MaxTicks)
		pending = append(pending, writtenLine{line, ticks})
		if ticks == 0 {
			continue
		}
		input, seen := known[words]
		if !seen {
			input, _, _ = parseWords(words)
			known[words] = input
		}
		if len(runs) == 0 || runs[len(runs)-1].input != input {
			runs = append(runs, writtenRun{input: input})
		}
		last := &runs[len(runs)-1]
		last.ticks, last.lines, pending = last.ticks+ticks, append(last.lines, pending...), pending[:0]
	}
	var rest strings.Builder
	for _, line := range pending {
		rest.WriteString(line.text)
	}
	return runs, rest.String()
}

// likenesses say when two runs count as the same one, the surest first.
var likenesses = []func(writtenRun) string{
	func(r writtenRun) string { return formatRun(r.ticks, r.input) },
	func(r writtenRun) string { return formatRun(0, r.input) },
	func(r writtenRun) string { return strconv.Itoa(r.ticks) },
}

// rewriteRuns pairs runs by the first likeness, and those between the pairs by the next.
func rewriteRuns(out *strings.Builder, before, after []writtenRun, likenesses []func(writtenRun) string) {
	if len(likenesses) == 0 || len(before) == 0 || len(after) == 0 {
		for _, run := range before {
			run.writeAs(out, writtenRun{input: run.input})
		}
		for _, run := range after {
			out.WriteString(formatRun(run.ticks, run.input) + "\n")
		}
		return
	}
	keys := func(runs []writtenRun) []string {
		keys := make([]string, len(runs))
		for i, run := range runs {
			keys[i] = likenesses[0](run)
		}
		return keys
	}
	end := lcs.Diff{Start: len(before), End: len(before), ReplStart: len(after), ReplEnd: len(after)}
	old, next := 0, 0
	for _, change := range append(lcs.DiffLines(keys(before), keys(after)), end) {
		for ; old < change.Start; old, next = old+1, next+1 {
			before[old].writeAs(out, after[next])
		}
		rewriteRuns(out, before[change.Start:change.End], after[change.ReplStart:change.ReplEnd], likenesses[1:])
		old, next = change.End, change.ReplEnd
	}
}

// writeAs writes a run's lines with another length or input. Its last lines take up the difference.
func (r writtenRun) writeAs(out *strings.Builder, next writtenRun) {
	left := next.ticks
	for i, line := range r.lines {
		ticks := min(line.ticks, left)
		if i == len(r.lines)-1 {
			ticks = left
		}
		left -= ticks
		start, count, words := splitLine(line.text)
		comment := line.text[start+len(count)+len(words):]
		switch {
		case line.ticks == 0 || ticks == line.ticks && next.input == r.input:
			out.WriteString(line.text)
		case ticks == 0:
			out.WriteString(comment)
		case next.input == r.input:
			out.WriteString(line.text[:start] + strconv.Itoa(ticks) + words + comment)
		default:
			space := words[len(strings.TrimRightFunc(words, isSeparator)):]
			out.WriteString(line.text[:start] + formatRun(ticks, next.input) + space + comment)
		}
	}
}
