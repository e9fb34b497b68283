package merge

import (
	"slices"
	"strings"
)

const emptyCell = '.'

// gridPath leads to the text that is cells, with y = 0 in its last row. A field of the same name is only text.
var gridPath = childPath("", counter{}.key("terrain"))

func mergeGrid(rows Versions[[]string], favoured Side) []string {
	var merged []string
	for y := range max(len(rows.Ours), len(rows.Theirs)) {
		merged = append(merged, mergeRow(Map(rows, func(rows []string) string {
			if y >= len(rows) {
				return ""
			}
			return rows[len(rows)-1-y]
		}), favoured))
	}
	for len(merged) > max(1, mergedLength(rows)) && strings.Trim(merged[len(merged)-1], string(emptyCell)) == "" {
		merged = merged[:len(merged)-1]
	}
	slices.Reverse(merged)
	return merged
}

func mergeRow(rows Versions[string], favoured Side) string {
	if side, conflict := Winner(rows, favoured); !conflict {
		return rows.Of(side)
	}
	cells := Map(rows, func(row string) []rune { return []rune(row) })
	var row []rune
	for x := range max(len(cells.Ours), len(cells.Theirs), 1) {
		row = append(row, Pick(Map(cells, func(cells []rune) rune {
			if x >= len(cells) || cells[x] == ' ' {
				return emptyCell
			}
			return cells[x]
		}), favoured))
	}
	for len(row) > max(1, mergedLength(cells)) && row[len(row)-1] == emptyCell {
		row = row[:len(row)-1]
	}
	return string(row)
}

// mergedLength is how far to spell out what is empty.
func mergedLength[T any](v Versions[[]T]) int {
	lengths := Map(v, func(list []T) int { return len(list) })
	if side, conflict := Winner(lengths, Ours); !conflict {
		return lengths.Of(side)
	}
	return max(lengths.Ours, lengths.Theirs)
}
