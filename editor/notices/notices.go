// Package notices gathers the licence notices of what Go programs link in, from the sources that they are built from.
package notices

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"

	"retake/levels/textfile"
)

// Program is a main package, and the system that it is built for.
type Program struct{ Package, GOOS, GOARCH string }

// WebPlayer is the program in every published page.
var WebPlayer = Program{"./cmd/player", "js", "wasm"}

var licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)([-_][\w-]+)?(\.txt|\.md)?$`)

// unusualPlaces has, by the start of an import path, the notices that are not in or above their package's folder.
var unusualPlaces = map[string]string{
	"github.com/go-gl/glfw/":          "glfw/LICENSE.md",
	"golang.org/x/image/font/gofont/": "font/gofont/ttfs/README",
}

// listedPackage is a package, as go list describes it.
type listedPackage struct {
	ImportPath, Root string
	EmbedFiles       []string
	Module           *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// library is Go itself or a module. Its paths are within its root, with forward slashes.
type library struct {
	root string
	// folders are searched for licences.
	folders []string
	// files are fonts, and notices with unusual names or places.
	files []string
}

// Text has the notices of Go, and of every module and font in the programs. A module without one is an error.
func Text(ctx context.Context, checkout string, programs ...Program) (string, error) {
	libraries := map[string]*library{}
	for _, program := range programs {
		packages, err := list(ctx, checkout, program)
		if err != nil {
			return "", err
		}
		for _, p := range packages {
			addPlaces(libraries, p)
		}
	}
	var text strings.Builder
	text.WriteString("This software holds the following work by others, under these terms.\n")
	for _, name := range slices.Sorted(maps.Keys(libraries)) {
		if err := libraries[name].write(&text, name); err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
	}
	return text.String(), nil
}

func list(ctx context.Context, checkout string, p Program) (packages []listedPackage, err error) {
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, "go", "list", "-deps", "-json=ImportPath,Root,EmbedFiles,Module", p.Package)
	cmd.Dir, cmd.Stderr = checkout, &complaints
	cmd.Env = append(os.Environ(), "GOOS="+p.GOOS, "GOARCH="+p.GOARCH, "CGO_ENABLED=1")
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("listing what %s links in: %w\n%s", p.Package, err, complaints.String())
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		packages = append(packages, listedPackage{})
		err = decoder.Decode(&packages[len(packages)-1])
	}
	return packages, err
}

// addPlaces adds the places of a package's notices to its library.
func addPlaces(libraries map[string]*library, p listedPackage) {
	switch {
	case p.Module == nil:
		// Some distributions move Go's licence out of its root. The vendored x/sys has the same text.
		libraries["Go"] = &library{root: p.Root, folders: []string{".", "src/cmd/vendor/golang.org/x/sys"}}
		return
	case p.Module.Main:
		return
	}
	name := p.Module.Path + " " + p.Module.Version
	if libraries[name] == nil {
		libraries[name] = &library{root: p.Module.Dir, folders: []string{"."}}
	}
	l, within := libraries[name], path.Join(".", strings.TrimPrefix(p.ImportPath, p.Module.Path))
	for folder := within; folder != "."; folder = path.Dir(folder) {
		l.folders = append(l.folders, folder)
	}
	for _, embedded := range p.EmbedFiles {
		l.folders = append(l.folders, path.Join(within, path.Dir(embedded)))
		if isFont(embedded) {
			l.files = append(l.files, path.Join(within, embedded))
		}
	}
	for start, file := range unusualPlaces {
		if strings.HasPrefix(p.ImportPath, start) {
			l.files = append(l.files, file)
		}
	}
}

func (l *library) write(text *strings.Builder, name string) error {
	var licences []string
	for _, folder := range slices.Compact(slices.Sorted(slices.Values(l.folders))) {
		entries, _ := os.ReadDir(filepath.Join(l.root, folder)) // Finding none anywhere is the error.
		for _, entry := range entries {
			if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
				licences = append(licences, path.Join(folder, entry.Name()))
			}
		}
	}
	if len(licences) == 0 {
		return fmt.Errorf("there is no licence in %s", l.root)
	}
	written := map[string]bool{}
	for _, file := range append(licences, l.files...) {
		notice, err := noticeIn(filepath.Join(l.root, file))
		if err != nil {
			return err
		}
		if !written[notice] {
			fmt.Fprintf(text, "\n==== %s: %s ====\n\n%s\n", name, file, strings.Trim(notice, "\r\n"))
		}
		written[notice] = true
	}
	return nil
}

func isFont(file string) bool { return textfile.HasExtension(file, ".ttf", ".otf") }

// noticeIn is a file's text, or what a font says of its owner and terms.
func noticeIn(file string) (string, error) {
	data, err := os.ReadFile(file)
	if err != nil || !isFont(file) {
		return string(data), err
	}
	font, err := sfnt.Parse(data)
	if err != nil {
		return "", textfile.FileError(file, err)
	}
	var lines []string
	for _, id := range []sfnt.NameID{sfnt.NameIDCopyright, sfnt.NameIDLicense, sfnt.NameIDLicenseURL} {
		if line, err := font.Name(nil, id); err == nil {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		return "", fmt.Errorf("%s names neither its owner nor its licence", file)
	}
	return strings.Join(lines, "\n"), nil
}
