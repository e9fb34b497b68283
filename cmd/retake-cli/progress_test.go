package main

import (
	"strings"
	"testing"

	"retake/timeline/search"
)

func TestTheProgressBarStaysOnOneLine(t *testing.T) {
	var screen strings.Builder
	bar := progressBar{&screen, 41}
	bar.counter("alone", 1)()
	bar.counter("verifying", 4)()
	bar.show(search.Progress{Fraction: 7, Doing: "a\x1b and far too long"})
	bar.erase()
	want := "\r  0% [                    ] verifying 0/4\r" +
		"\r 25% [#####               ] verifying 1/4\r" +
		"\r100% [####################] a\\u001b and f\r" +
		"\r" + strings.Repeat(" ", 41) + "\r"
	if screen.String() != want {
		t.Errorf("got %q", screen.String())
	}
}
