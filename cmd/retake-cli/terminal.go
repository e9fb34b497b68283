package main

import (
	"io"
	"os"

	"golang.org/x/term"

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

// ifTerminal returns the terminal itself, for a progress bar, or else a writer that discards.
func ifTerminal(w io.Writer) io.Writer {
	p, _ := w.(printable)
	if file, ok := p.raw.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return io.Discard
}
