package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"retake/levels/textfile"
	"retake/timeline/search"
)

// progressBar redraws one line of a terminal. It needs no escape codes, which not every console knows.
type progressBar struct {
	out     io.Writer
	columns int
}

// newProgressBar draws nothing unless stderr is a terminal.
func newProgressBar(cmd *cobra.Command) progressBar {
	stderr, _ := cmd.ErrOrStderr().(*printable)
	if file, ok := stderr.raw.(*os.File); ok {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil {
			return progressBar{file, cmp.Or(width, 80) - 1} // Writing in the last column may wrap.
		}
	}
	return progressBar{out: io.Discard}
}

func (b progressBar) show(p search.Progress) {
	const marks = 20
	share := min(max(p.Fraction, 0), 1)
	bar := strings.Repeat("#", int(share*marks))
	b.draw(fmt.Sprintf("%3d%% [%-*s] %s", int(share*100), marks, bar, textfile.Printable(p.Doing)))
}

// counter returns what to call after each of some things. A single one gets no bar.
func (b progressBar) counter(doing string, total int) func() {
	done := 0
	update := func() {
		if total > 1 {
			text := fmt.Sprintf("%s %d/%d", doing, done, total)
			b.show(search.Progress{Fraction: float64(done) / float64(total), Doing: text})
		}
	}
	update()
	return func() {
		done++
		update()
	}
}

// erase comes before printing anything else.
func (b progressBar) erase() { b.draw("") }

func (b progressBar) draw(text string) { fmt.Fprintf(b.out, "\r%-*.*s\r", b.columns, b.columns, text) }
