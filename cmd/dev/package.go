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
}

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
		return fmt.Errorf("on %s, package can build for %v, not %v", runtime.GOOS, possible, systems)
	}
	identity, err := readApp(root)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "retake-package-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	p := packager{identity, root, scratch, filepath.Join(root, "dist")}
	if err := os.MkdirAll(p.dist, 0o755); err != nil {
		return err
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
func (p packager) programs(folder, suffix, editorLinkFlags string, env ...string) ([]file, error) {
	withPlayer, err := p.carryPlayer()
	if err != nil {
		return nil, err
	}
	var files []file
	for _, program := range []struct{ name, cgo, linkFlags string }{
		{"retake", "1", editorLinkFlags},
		{"retake-cli", "0", ""},
	} {
		name := program.name + suffix
		build := command(
			p.root, "go", "build", withPlayer, "-ldflags=-s -w "+program.linkFlags, "-o", filepath.Join(p.scratch, name),
			"./cmd/"+program.name,
		)
		build.Env = slices.Concat(os.Environ(), env, []string{"CGO_ENABLED=" + program.cgo})
		if err := build.Run(); err != nil {
			return nil, err
		}
		data, err := os.ReadFile(filepath.Join(p.scratch, name))
		if err != nil {
			return nil, err
		}
		files = append(files, file{path.Join(folder, name), data, true})
	}
	return files, nil
}

// manual returns the README and the docs, as files in a folder.
func (p packager) manual(folder string) (files []file, err error) {
	checkout := os.DirFS(p.root)
	err = fs.WalkDir(checkout, ".", func(name string, entry fs.DirEntry, err error) error {
		switch atTop := path.Dir(name) == "."; {
		case err != nil:
			return err
		case entry.IsDir() && atTop && name != "." && name != "docs":
			return fs.SkipDir
		case entry.IsDir(), atTop && name != "README.md":
			return nil
		}
		data, err := fs.ReadFile(checkout, name)
		files = append(files, file{name: path.Join(folder, name), data: data})
		return err
	})
	return files, err
}

func (p packager) stem(system, architecture string) string {
	return fmt.Sprintf("retake-%s-%s-%s", p.Version, system, architecture)
}

// deliver has write make a package, and prints its path.
func (p packager) deliver(name string, write func(path string) error) error {
	target := filepath.Join(p.dist, name)
	if err := write(target); err != nil {
		_ = os.Remove(target) // Half a package must not look like one.
		return err
	}
	fmt.Println(target)
	return nil
}
