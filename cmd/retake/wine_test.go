//go:build wine

// `go run ./cmd/dev test windows` prepares Wine and the package for this file.

package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// windows is a Windows program, started in the test's folder.
func (d *desktop) windows(program string, args ...string) *exec.Cmd {
	cmd := exec.Command("wine", append([]string{program}, args...)...)
	cmd.Dir, cmd.Env = d.folder, append(os.Environ(), "DISPLAY="+d.display, "FYNE_SCALE=1")
	return cmd
}

func packaged(name string) string { return filepath.Join(os.Getenv("RETAKE_WINDOWS_PACKAGE"), name) }

// hold has another Windows program keep a file open.
func (d *desktop) hold(name string) (release func()) {
	d.t.Helper()
	program := filepath.Join(d.t.TempDir(), "hold.exe")
	d.check(exec.Command("x86_64-w64-mingw32-gcc", "-o", program, "testdata/hold.c").Run())
	holder := d.windows(program, name)
	in, err := holder.StdinPipe()
	d.check(err)
	out, err := holder.StdoutPipe()
	d.check(err)
	d.check(holder.Start())
	release = func() {
		_ = in.Close()
		_ = holder.Wait()
	}
	d.t.Cleanup(release)
	_, err = bufio.NewReader(out).ReadString('\n')
	d.check(err)
	return release
}

// saving reports whether a save has files of its own in the folder.
func (d *desktop) saving() bool {
	files, _ := filepath.Glob(d.path(".retake-*"))
	return len(files) > 0
}

func (d *desktop) wantVerified(replay string, status int, words string) {
	d.t.Helper()
	cli := d.windows(packaged("retake-cli.exe"), "verify", replay)
	out, err := cli.CombinedOutput()
	if cli.ProcessState.ExitCode() != status || !strings.Contains(string(out), words) {
		d.t.Fatalf("verifying %s: %v\n%s", replay, err, out)
	}
}

func TestTheWindowsPackageUnderWine(t *testing.T) {
	d := newDesktop(t)
	d.write("a.yaml", corridor)
	d.open("a.yaml", d.windows(packaged("retake.exe"), "a.yaml"))
	d.script(winCorridor)
	d.saved()
	d.wantVerified("a.replay", 0, "goal")

	// A nudge and a bookmark change both files. The level is saved first, and is put back if the replay stays held.
	edit := func() (before string) {
		d.script("key ctrl+a key Up key comma sleep 0.3 key m sleep 0.5 key Return sleep 0.3")
		d.untilTitled("a.yaml * - Retake")
		return d.read("a.replay")
	}

	t.Log("the replay is let go in time")
	replay, release := edit(), d.hold("a.replay")
	d.script("key ctrl+s")
	d.until("the level is replaced", func() bool { return d.read("a.yaml") != corridor })
	time.Sleep(200 * time.Millisecond)
	if !d.saving() || d.read("a.replay") != replay {
		t.Fatal("the save did not wait for the file")
	}
	release()
	d.untilTitled("a.yaml - Retake")
	level := d.read("a.yaml")
	if level == corridor || d.read("a.replay") == replay || d.saving() {
		t.Fatal("the save is not complete")
	}

	t.Log("the replay is never let go")
	replay = edit()
	d.hold("a.replay")
	d.script("key ctrl+s")
	d.until("the save starts", d.saving)
	d.until("the save gives up", func() bool { return !d.saving() })
	d.script("sleep 1")
	d.untilTitled("a.yaml * - Retake")
	if d.read("a.yaml") != level || d.read("a.replay") != replay {
		t.Fatal("the failed save changed a file")
	}
	// Only the message of a failed save answers Return with Save as.
	d.script("key Return sleep 1")
	d.do("type", "b")
	d.script("key Return")
	d.untilTitled("b.yaml - Retake")
	if d.read("b.yaml") == level || strings.Count(d.read("b.replay"), "Bookmark ") != 2 {
		t.Fatalf("the edits were lost:\n%s", d.read("b.yaml"))
	}
	d.wantVerified("b.replay", 1, "desync")
	publish := d.windows(packaged("retake-cli.exe"), "publish", "b.yaml", "-o", "b.html")
	if out, err := publish.CombinedOutput(); err != nil {
		t.Fatalf("publishing: %v\n%s", err, out)
	}
	d.script("key ctrl+q")
	d.check(d.editor.Wait())
}
