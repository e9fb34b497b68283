package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
)

// packager builds in a scratch folder, and leaves only finished packages in dist.
type packager struct {
	app
	root, scratch, dist string
	// withPlayer is the flag that has go build embed the web player.
	withPlayer string
	// maintainer is for the .deb.
	maintainer string
}

const stripped = "-ldflags=-s -w"

// packageSystems says what each system can build.
var packageSystems = map[string][]string{"linux": {"linux", "windows"}, "windows": {"windows"}, "darwin": {"macos"}}

// runPackage builds for the systems named, or for all that this one can.
func runPackage(root string, systems []string) error {
	possible := packageSystems[runtime.GOOS]
	if len(systems) == 0 {
		systems = possible
	}
	impossible := func(s string) bool { return s != "runtime" && !slices.Contains(possible, s) }
	if len(systems) == 0 || slices.ContainsFunc(systems, impossible) {
		return fmt.Errorf("on %s, package can build the runtime and for %v, not %v", runtime.GOOS, possible, systems)
	}
	identity, err := readApp(root)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "retake-package-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	p := packager{app: identity, root: root, scratch: scratch, dist: filepath.Join(root, "dist")}
	if slices.Contains(systems, "linux") && isDebian() { // First, since the builds take minutes.
		p.maintainer, err = debianMaintainer(root)
		if err != nil {
			return err
		}
	}
	if err := os.MkdirAll(p.dist, 0o755); err != nil {
		return err
	}
	if !slices.Equal(systems, []string{"runtime"}) {
		p.withPlayer, err = p.embedPlayer()
		if err != nil {
			return err
		}
	}
	builders := map[string]func() error{
		"linux": p.linux, "windows": p.windows, "macos": p.macOS, "runtime": p.runtimeAlone,
	}
	for _, system := range systems {
		say("building for %s; the first time takes a few minutes", system)
		if err := builders[system](); err != nil {
			return err
		}
	}
	return nil
}

// programs builds the editor and the command line, and names them as files in a folder.
// The command line needs no C library, so that it runs in any container.
func (p packager) programs(folder, suffix string, t target, editorFlags ...string) ([]file, error) {
	editor, err := p.build(path.Join(folder, "retake"+suffix), t.environment(withCgo),
		slices.Concat([]string{p.withPlayer, stripped}, editorFlags, []string{"./cmd/retake"})...)
	if err != nil {
		return nil, err
	}
	cli, err := p.build(path.Join(folder, "retake-cli"+suffix), t.environment(withoutCgo),
		p.withPlayer, stripped, "./cmd/retake-cli")
	return []file{editor, cli}, err
}

// manual returns the README, the docs and the licence notices, as files in a folder.
func (p packager) manual(folder string, t target) ([]file, error) {
	notices, err := p.notices(folder, t, editorPrograms...)
	if err != nil {
		return nil, err
	}
	files := []file{notices}
	checkout := os.DirFS(p.root)
	add := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(checkout, name)
		files = append(files, file{name: path.Join(folder, name), data: data})
		return err
	}
	for _, top := range []string{"README.md", "docs"} {
		if err := fs.WalkDir(checkout, top, add); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// stem is a package's file name without its extension.
func (a app) stem(system, architecture string) string {
	return fmt.Sprintf("retake-%s-%s-%s", a.Version, system, architecture)
}

// writeToDist calls write with the path of a package in dist, and prints that path.
func (p packager) writeToDist(name string, write func(path string) error) error {
	destination := filepath.Join(p.dist, name)
	if err := write(destination); err != nil {
		_ = os.Remove(destination) // Half a package must not look like one.
		return err
	}
	fmt.Println(destination)
	return nil
}
