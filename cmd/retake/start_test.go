package main

import (
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestWithNoOpenGLItSaysSoAndExits(t *testing.T) {
	d := newDesktop(t, "-extension", "GLX")
	var out strings.Builder
	editor := editorCommand(d.folder, d.display)
	editor.Stderr = &out
	d.check(editor.Start())
	defer time.AfterFunc(time.Minute, func() { _ = editor.Process.Kill() }).Stop()
	err := editor.Wait()
	text, status := out.String(), editor.ProcessState.ExitCode()
	if status != 2 || strings.Count(text, "\n") != 1 || !strings.Contains(text, "OpenGL") {
		t.Fatalf("got %v and %q", err, text)
	}
}

func TestWithNoDisplayItSaysSoInOneLine(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only X11 can be without a display")
	}
	out, err := editorCommand(t.TempDir(), "").CombinedOutput()
	if text := string(out); err == nil || strings.Count(text, "\n") != 1 || !strings.Contains(text, "no display") {
		t.Fatalf("got %v and %q", err, out)
	}
}
