package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"retake/sim/simtest"
)

// asEditor makes the test binary be the editor, which saves linking it twice.
const asEditor = "RETAKE_TEST_AS_EDITOR"

func TestMain(m *testing.M) {
	if os.Getenv(asEditor) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

// desktop is an X server of the test's own, with the editor on it.
type desktop struct {
	t               *testing.T
	folder, display string
	xdotool         string
	editor          *exec.Cmd
	window          string
}

func newDesktop(t *testing.T, serverOptions ...string) *desktop {
	t.Helper()
	d := &desktop{t: t, folder: t.TempDir(), xdotool: simtest.Tool(t, "xdotool")}
	options := append(strings.Fields("-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset"), serverOptions...)
	server := exec.Command(simtest.Tool(t, "Xvfb"), options...)
	pipe, err := server.StdoutPipe()
	d.check(err)
	d.check(server.Start())
	t.Cleanup(func() {
		d.kill()
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(pipe).ReadString('\n')
	d.check(err)
	d.display = ":" + strings.TrimSpace(number)
	return d
}

func (d *desktop) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desktop) path(name string) string { return filepath.Join(d.folder, name) }

func (d *desktop) read(name string) string {
	d.t.Helper()
	data, err := os.ReadFile(d.path(name))
	d.check(err)
	return string(data)
}

func (d *desktop) write(name, text string) {
	d.t.Helper()
	d.check(os.MkdirAll(filepath.Dir(d.path(name)), 0o755))
	d.check(os.WriteFile(d.path(name), []byte(text), 0o644))
}

func editorCommand(home, display string, args ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = append(os.Environ(), asEditor+"=1", "DISPLAY="+display, "WAYLAND_DISPLAY=", "FYNE_SCALE=1",
		"HOME="+home, "XDG_CONFIG_HOME="+home, "LANG=C.UTF-8")
	return cmd
}

func (d *desktop) start(title string, args ...string) {
	d.t.Helper()
	d.open(title, editorCommand(d.folder, d.display, args...))
}

func (d *desktop) open(title string, editor *exec.Cmd) {
	d.t.Helper()
	d.editor = editor
	d.editor.Stderr = os.Stderr
	d.check(d.editor.Start())
	d.until("the window opens", func() bool {
		found, _ := d.run("search", "--onlyvisible", "--name", title)
		d.window, _, _ = strings.Cut(found, "\n")
		return d.window != ""
	})
	d.do("windowmove", d.window, "0", "0", "windowfocus", "--sync", d.window, "sleep", "0.5")
}

func (d *desktop) kill() {
	if d.editor != nil {
		_ = d.editor.Process.Kill()
		_ = d.editor.Wait()
		d.editor = nil
	}
}

func (d *desktop) run(args ...string) (string, error) {
	cmd := exec.Command(d.xdotool, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.display)
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

func (d *desktop) do(args ...string) {
	d.t.Helper()
	_, err := d.run(args...)
	d.check(err)
}

// script runs xdotool commands, written as on a command line.
func (d *desktop) script(commands string) {
	d.t.Helper()
	d.do(strings.Fields(commands)...)
}

func (d *desktop) until(what string, holds func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatal("gave up waiting until " + what)
		}
	}
}

func (d *desktop) untilTitled(want string) {
	d.t.Helper()
	d.until("the title is "+want, func() bool {
		title, _ := d.run("getwindowname", d.window)
		return title == want
	})
}
