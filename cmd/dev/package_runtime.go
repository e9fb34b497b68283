package main

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

var libraryNames = map[string]string{"linux": "libretake.so", "windows": "libretake.dll", "darwin": "libretake.dylib"}

// runtimeKit builds the C library, and returns it with its licence notices and runtimeSources, as files in a folder.
func (p packager) runtimeKit(folder string, t target) ([]file, error) {
	const program = "./cmd/libretake"
	library, err := p.build(path.Join(folder, libraryNames[t.goos]), t.environment(withCgo),
		"-buildmode=c-shared", stripped, program)
	if err != nil {
		return nil, err
	}
	library.executable = false
	notices, noticesErr := p.notices(folder, t, program)
	sources, sourcesErr := runtimeSources(p.root, folder)
	return append(sources, library, notices), errors.Join(noticesErr, sourcesErr)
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

// runtimeAlone writes this system's kit to dist/runtime, unpacked. Other files in that folder stay.
func (p packager) runtimeAlone() error {
	if err := installMissing(compilerNeeds); err != nil {
		return err
	}
	kit, err := p.runtimeKit("", thisSystem)
	if err != nil {
		return err
	}
	return p.writeToDist("runtime", func(target string) error { return writeTree(target, kit) })
}
