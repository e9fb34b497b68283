package main

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"

	"retake/levels/textfile"
)

// printable is stdout or stderr, with nothing let through that a terminal would take for a command.
type printable struct {
	raw io.Writer
	// failure is kept, since most printing looks at no error.
	failure error
}

// Write takes whole characters, as every printing function gives. It drops what nobody reads any more.
func (p *printable) Write(text []byte) (int, error) {
	_, err := io.WriteString(p.raw, textfile.Printable(string(text)))
	if err != nil && !errors.Is(err, syscall.EPIPE) {
		p.failure = err
		return 0, err
	}
	return len(text), nil
}

// outliveReader keeps a reader that stops early, as head does, from ending a command before it has written its files.
func outliveReader() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }

// endWithReader undoes that, for a command that prints between long searches and has no file to write.
func endWithReader() { signal.Reset(syscall.SIGPIPE) }
