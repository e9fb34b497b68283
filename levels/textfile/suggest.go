package textfile

import (
	"fmt"
	"strings"
)

// longestSuggested keeps the edit distance cheap on absurd input.
const longestSuggested = 100

// Suggest ends a message about an unknown word: with the nearest known one or,
// where none is near and there are few, with all of them.
func Suggest(word string, known []string) string {
	nearest, least := "", max(2, len(word)/3)+1
	if len(word) <= longestSuggested {
		for _, candidate := range known {
			if d := typos(strings.ToLower(word), strings.ToLower(candidate)); d < least {
				nearest, least = candidate, d
			}
		}
	}
	switch {
	case nearest != "":
		return fmt.Sprintf("; did you mean %q?", nearest)
	case len(known) > 0 && len(known) <= 20:
		return "; expected one of: " + strings.Join(known, ", ")
	}
	return ""
}

// typos is the edit distance, in which swapping two neighbouring letters counts as one edit.
func typos(word, candidate string) int {
	a, b := []rune(word), []rune(candidate)
	// The rows hold the distances from a[:i-2], a[:i-1] and a[:i] to each start of b.
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, old, row = old, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			row[j] = min(old[j], row[j-1], old[j-1]) + 1
			if a[i-1] == b[j-1] {
				row[j] = old[j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
