package main

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

func (p packager) linux() error {
	if err := provide(editorNeeds); err != nil {
		return err
	}
	programs, err := p.programs("bin", "", "")
	if err != nil {
		return err
	}
	desktop, desktopErr := p.desktopFiles()
	completions, completionsErr := p.completions()
	manual, manualErr := p.manual("share/doc/retake")
	kit, kitErr := p.runtimeKit("lib/retake/runtime", runtime.GOOS)
	if err := errors.Join(desktopErr, completionsErr, manualErr, kitErr); err != nil {
		return err
	}
	files, stem := slices.Concat(programs, desktop, completions, manual, kit), p.stem("linux", runtime.GOARCH)
	writeFiles := func(target string) error { return writeTarball(target, stem, files) }
	if err := p.deliver(stem+".tar.gz", writeFiles); err != nil {
		return err
	}
	if !isDebian() {
		say("no .deb: that is built on Debian or Ubuntu")
		return nil
	}
	return p.deb(files)
}

func (a app) desktopFiles() ([]file, error) {
	entry, entryErr := filled(a.templates, "desktop", "share/applications/"+a.ID+".desktop", a)
	fileType, fileTypeErr := filled(a.templates, "mime", "share/mime/packages/"+a.ID+".xml", a)
	icon := file{name: "share/icons/hicolor/512x512/apps/" + a.ID + ".png", data: a.iconPNG}
	return []file{entry, fileType, icon}, errors.Join(entryErr, fileTypeErr)
}

func (p packager) completions() (files []file, err error) {
	for _, place := range [][2]string{
		{"bash", "share/bash-completion/completions/retake-cli"},
		{"zsh", "share/zsh/vendor-completions/_retake-cli"},
		{"fish", "share/fish/vendor_completions.d/retake-cli.fish"},
	} {
		script, err := output("", filepath.Join(p.scratch, "retake-cli"), "completion", place[0])
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: place[1], data: []byte(script + "\n")})
	}
	return files, nil
}

// control is what the .deb says of itself.
type control struct {
	app
	Architecture, Libraries string
	Kilobytes               int
}

func (p packager) deb(files []file) error {
	if err := provide([]need{{"dpkg-dev", []string{"dpkg-shlibdeps"}}}); err != nil {
		return err
	}
	architecture, architectureErr := output("", "dpkg", "--print-architecture")
	libraries, librariesErr := p.linkedLibraries()
	facts, tree := control{p.app, architecture, libraries, 0}, slices.Clone(files)
	for i, f := range files {
		tree[i].name, facts.Kilobytes = path.Join("usr", f.name), facts.Kilobytes+len(f.data)/1024+1
	}
	description, descriptionErr := filled(p.templates, "control", "DEBIAN/control", facts)
	folder := filepath.Join(p.scratch, "deb")
	writeErr := writeTree(folder, append(tree, description))
	if err := errors.Join(architectureErr, librariesErr, descriptionErr, writeErr); err != nil {
		return err
	}
	return p.deliver(fmt.Sprintf("retake_%s-%d_%s.deb", p.Version, p.Build, architecture), func(target string) error {
		// Ubuntu's default, zstd, is unknown to older Debians.
		_, err := output("", "dpkg-deb", "--root-owner-group", "-Zxz", "--build", folder, target)
		return err
	})
}

// linkedLibraries lists the packages that the editor is linked to. The template adds those that it loads itself.
func (p packager) linkedLibraries() (string, error) {
	// The tool runs only in what looks like a source package, on a program in what looks like a built one.
	if err := writeTree(p.scratch, []file{{name: "debian/control"}, {name: "DEBIAN/control"}}); err != nil {
		return "", err
	}
	line, err := output(p.scratch, "dpkg-shlibdeps", "--warnings=0", "-O", filepath.Join(p.scratch, "retake"))
	return strings.TrimPrefix(line, "shlibs:Depends="), err
}
