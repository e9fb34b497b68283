package main

import (
	"errors"
	"io"
	"syscall"

	"retake/levels/textfile"
)

// printable is stdout or stderr, with nothing let through that a terminal would take for a command.
type printable struct{ raw io.Writer }

// Write takes whole characters, as every printing function gives. It drops what nobody reads any more.
func (p printable) Write(text []byte) (int, error) {
	_, err := io.WriteString(p.raw, textfile.Printable(string(text)))
	if err != nil && !errors.Is(err, syscall.EPIPE) {
		return 0, err
	}
	return len(text), nil
}
