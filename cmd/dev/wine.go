package main

import (
	"archive/zip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// filePackages read, write or watch users' files.
var filePackages = []string{
	"./assets/images", "./levels", "./levels/textfile", "./levels/project", "./levels/importer", "./timeline/replay",
	"./timeline/runs", "./timeline/verify", "./editor", "./editor/document", "./cmd/retake-cli",
}

var wineNeeds = slices.Concat(windowNeeds, debianPackages("wine", "wine64", "libgl1"))

// olderDelete is added to each package's tests. Wine 8 lacks the call that os.RemoveAll tries first, and says so in a
// way that Go does not expect, so every t.TempDir would fail at its end. This has Go delete as it does on FAT disks.
const olderDelete = `package %s_test

import _ "unsafe"

//go:linkname useOlderDelete internal/syscall/windows.TestDeleteatFallback
var useOlderDelete bool

func init() { useOlderDelete = true }
`

// wine is a Windows of the tests' own, in a scratch folder.
type wine struct{ root, scratch string }

// testWindows runs the file tests as Windows programs, and then tries the Windows package's window.
func testWindows(root string) error {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		return errors.New("test windows uses Wine, on Linux for amd64")
	}
	if err := installMissing(slices.Concat(editorNeeds, wineNeeds)); err != nil {
		return err
	}
	if err := runPackage(root, []string{"windows"}); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "retake-wine-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	w := wine{root, scratch}
	defer w.stop()
	if err := w.prepare(); err != nil {
		return err
	}
	var results tally
	filesErr := w.testFiles(&results)
	w.stop() // Wine's desktop started with no display, and the window needs one.
	windowErr := w.testWindow(&results)
	if err := errors.Join(filesErr, windowErr); err != nil {
		return err
	}
	say("under Wine: %s. What was skipped is named above, and was not checked.", results)
	return nil
}

func (w wine) command(name string, args ...string) *exec.Cmd {
	// The overrides keep Wine from fetching Mono and Gecko, and from adding to the user's menus.
	return withEnv(command(w.root, name, args...),
		"WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=", "WINEPREFIX="+filepath.Join(w.scratch, "prefix"),
		"WINEDEBUG=-all", "DISPLAY=", "WAYLAND_DISPLAY=", "LC_ALL=C.UTF-8", "RETAKE_REQUIRE_TOOLS=")
}

// stop ends the programs of this prefix alone. It is no error that there are none.
func (w wine) stop() {
	_ = w.command("wineserver", "--kill").Run()
	_ = w.command("wineserver", "--wait").Run()
}

func (w wine) prepare() error {
	say("setting up Wine")
	if err := os.Mkdir(filepath.Join(w.scratch, "prefix"), 0o700); err != nil {
		return err
	}
	// Keep Wine running. If a test had to start it, Wine's services would hold that test's output open.
	if err := w.command("wineserver", "--persistent").Run(); err != nil {
		return err
	}
	if err := w.command("wine", "wineboot", "--init").Run(); err != nil {
		return err
	}
	library := filepath.Join(w.scratch, "prefix", "drive_c", "windows", "system32", "bcryptprimitives.dll")
	return w.command(mingw+"gcc", "-shared", "-o", library, "cmd/dev/testdata/bcryptprimitives.c").Run()
}

func (w wine) testFiles(results *tally) error {
	say("the file tests, as Windows programs")
	listing, err := output(w.root, "go", append([]string{"list", "-f", "{{.Name}} {{.Dir}}"}, filePackages...)...)
	if err != nil {
		return err
	}
	added := map[string]string{}
	for line := range strings.SplitSeq(listing, "\n") {
		name, folder, _ := strings.Cut(line, " ")
		added[filepath.Join(folder, "older_delete_test.go")] = fmt.Sprintf(olderDelete, name)
	}
	flag, err := overlay(w.scratch, added)
	if err != nil {
		return err
	}
	args := []string{"test", "-json", "-count=1", "-timeout=30m", "-exec=wine", flag, "-ldflags=-checklinkname=0"}
	tests := w.command("go", append(args, filePackages...)...)
	return results.run(withEnv(tests, target{goos: "windows", goarch: "amd64"}.environment(withoutCgo)...))
}

func (w wine) testWindow(results *tally) error {
	say("the packaged window")
	identity, err := readApp(w.root)
	if err != nil {
		return err
	}
	stem := identity.windowsStem()
	archive, err := zip.OpenReader(filepath.Join(w.root, "dist", stem+".zip"))
	if err != nil {
		return err
	}
	defer archive.Close()
	if err := os.CopyFS(w.scratch, archive); err != nil {
		return err
	}
	tests := w.command("go", "test", "-json", "-count=1", "-tags=wine", "-run=UnderWine", "./cmd/retake")
	return results.run(withEnv(tests, "RETAKE_REQUIRE_TOOLS=1", "RETAKE_WINDOWS_PACKAGE="+filepath.Join(w.scratch, stem)))
}
