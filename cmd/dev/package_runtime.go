package main

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
)

var libraryNames = map[string]string{"linux": "libretake.so", "windows": "libretake.dll", "darwin": "libretake.dylib"}

// runtimeKit builds the C library for a system, and returns it with runtimeSources, as files in a folder.
func (p packager) runtimeKit(folder, system string, env ...string) ([]file, error) {
	name := libraryNames[system]
	built := filepath.Join(p.scratch, name)
	build := command(p.root, "go", "build", "-buildmode=c-shared", "-ldflags=-s -w", "-o", built, "./cmd/libretake")
	build.Env = slices.Concat(os.Environ(), env, []string{"CGO_ENABLED=1"})
	if err := build.Run(); err != nil {
		return nil, err
	}
	library, libraryErr := os.ReadFile(built)
	sources, sourcesErr := runtimeSources(p.root, folder)
	return append(sources, file{name: path.Join(folder, name), data: library}), errors.Join(libraryErr, sourcesErr)
}

// runtimeSources is the header, the bindings, the examples and their levels. Side by side, each runs as it is.
func runtimeSources(root, folder string) (files []file, err error) {
	for _, part := range []struct{ pattern, into string }{
		{"cmd/libretake/retake.h", ""}, {"cmd/libretake/kit/*", ""}, {"levels/shipped/*.yaml", "levels"},
	} {
		names, err := fs.Glob(os.DirFS(root), part.pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			data, err := os.ReadFile(filepath.Join(root, name))
			if err != nil {
				return nil, err
			}
			files = append(files, file{name: path.Join(folder, part.into, path.Base(name)), data: data})
		}
	}
	return files, nil
}

// runtimeAlone leaves this system's kit in dist, unpacked. It keeps what else is in that folder.
func (p packager) runtimeAlone() error {
	if err := provide(append(libraries("libc6-dev"), need{"gcc", []string{"gcc"}})); err != nil {
		return err
	}
	kit, err := p.runtimeKit("", runtime.GOOS)
	if err != nil {
		return err
	}
	return p.deliver("runtime", func(target string) error { return writeTree(target, kit) })
}
