//go:build !js

package typeset

import (
	"slices"

	"golang.org/x/text/unicode/bidi"
)

// levelsOf gives each character its depth in Unicode's bidirectional algorithm: odd ones run right to left.
// The library tells only directions, from which depths follow.
func levelsOf(text []rune) []int {
	rightToLeft, mark := isRightToLeft(text), '\u200e'
	if rightToLeft {
		mark = '\u200f'
	}
	text = append([]rune{mark}, text...) // An unseen first letter sets the line's direction.
	levels := make([]int, len(text))
	var paragraph bidi.Paragraph
	_, _ = paragraph.SetString(string(text)) // It never fails.
	order, err := paragraph.Order()
	if err != nil {
		return levels[1:]
	}
	for i := range order.NumRuns() {
		run := order.Run(i)
		start, last := run.Pos()
		end, level := last+1, 2
		switch {
		case run.Direction() == bidi.RightToLeft:
			level = 1
		case !rightToLeft: // A number belongs to the right-to-left words before it.
			end = start + numberLength(text[start:end])
		}
		for at := start; at < end; at++ {
			levels[at] = level
		}
	}
	return levels[1:]
}

// isRightToLeft goes by the first letter and most of the rest, since our own sentences may begin with a user's name.
func isRightToLeft(text []rune) bool {
	lead := 0
	for _, char := range text {
		lead += oneIf(hasClass(char, bidi.R, bidi.AL)) - oneIf(hasClass(char, bidi.L))
	}
	first := slices.IndexFunc(text, func(char rune) bool { return hasClass(char, bidi.L, bidi.R, bidi.AL) })
	return lead > 0 && !hasClass(text[first], bidi.L)
}

// numberLength counts the characters of the number that text begins with.
func numberLength(text []rune) (length int) {
	for i, char := range text {
		switch {
		case hasClass(char, bidi.EN, bidi.AN, bidi.ET):
			length = i + 1
		case i > length || !hasClass(char, bidi.ES, bidi.CS):
			return length
		}
	}
	return length
}

func hasClass(char rune, classes ...bidi.Class) bool {
	properties, _ := bidi.LookupRune(char)
	return slices.Contains(classes, properties.Class())
}

// reorder takes runs from the order of reading to that from left to right.
func reorder(runs []run) {
	for level := 2; level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && runs[end].level >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
}
