package main

import (
	"io"

	"retake/levels/textfile"
)

// printable is stdout or stderr, with nothing let through that a terminal would take for a command.
type printable struct{ raw io.Writer }

// Write takes whole characters, as every printing function gives.
func (p printable) Write(text []byte) (int, error) {
	if _, err := io.WriteString(p.raw, textfile.Printable(string(text))); err != nil {
		return 0, err
	}
	return len(text), nil
}
