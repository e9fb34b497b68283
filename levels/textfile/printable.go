package textfile

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Printable spells out what would steer a terminal: controls but for tab and LF, the marks that
// reorder text, and bytes that are not UTF-8. The escapes are JSON's, so JSON keeps its meaning.
func Printable(text string) string {
	var safe strings.Builder
	safe.Grow(len(text))
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&safe, `\x%02x`, text[0])
		case unicode.IsControl(r) && r != '\n' && r != '\t',
			r > unicode.MaxASCII && unicode.Is(unicode.Bidi_Control, r):
			fmt.Fprintf(&safe, `\u%04x`, r)
		default:
			safe.WriteRune(r)
		}
		text = text[size:]
	}
	return safe.String()
}
