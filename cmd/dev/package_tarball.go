package main

import (
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

func (p packager) linux() error {
	if err := installMissing(editorNeeds); err != nil {
		return err
	}
	programs, err := p.programs("bin", "", thisSystem, "-buildmode=pie")
	if err != nil {
		return err
	}
	desktop, desktopErr := p.desktopFiles()
	completions, completionsErr := p.completions()
	pages, pagesErr := p.manPages()
	manual, manualErr := p.manual("share/doc/retake", thisSystem)
	kit, kitErr := p.runtimeKit("lib/retake/runtime", thisSystem)
	if err := errors.Join(desktopErr, completionsErr, pagesErr, manualErr, kitErr); err != nil {
		return err
	}
	files := slices.Concat(programs, desktop, completions, pages, manual, kit)
	stem := p.stem("linux", runtime.GOARCH)
	writeFiles := func(target string) error { return writeTarball(target, stem, files) }
	if err := p.writeToDist(stem+".tar.gz", writeFiles); err != nil {
		return err
	}
	if !isDebian() {
		say("no .deb: that is built on Debian or Ubuntu")
		return nil
	}
	return p.deb(files)
}

func (a app) desktopFiles() ([]file, error) {
	entry, entryErr := fillTemplate(a.templates, "desktop", "share/applications/"+a.ID+".desktop", a)
	fileType, fileTypeErr := fillTemplate(a.templates, "mime", "share/mime/packages/"+a.ID+".xml", a)
	icon := file{name: "share/icons/hicolor/512x512/apps/" + a.ID + ".png", data: a.iconPNG}
	return []file{entry, fileType, icon}, errors.Join(entryErr, fileTypeErr)
}

func (p packager) completions() (files []file, err error) {
	for _, place := range []struct{ shell, path string }{
		{"bash", "share/bash-completion/completions/retake-cli"},
		{"zsh", "share/zsh/vendor-completions/_retake-cli"},
		{"fish", "share/fish/vendor_completions.d/retake-cli.fish"},
	} {
		script, err := output("", filepath.Join(p.scratch, "retake-cli"), "completion", place.shell)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: place.path, data: []byte(script + "\n")})
	}
	return files, nil
}

// manPage is a program's own help, so that the two cannot disagree.
type manPage struct {
	app
	Program, Summary, Help string
}

// asRoff keeps backslashes, hyphens and a line's first dot as text.
var asRoff = strings.NewReplacer(`\`, `\e`, "-", `\-`, "\n", "\n\\&")

func (p packager) manPages() (files []file, err error) {
	for _, page := range []manPage{
		{app: p.app, Program: "retake", Summary: "level editor for puzzle platformers"},
		{app: p.app, Program: "retake-cli", Summary: "check levels and verify replays"},
	} {
		help, helpErr := output("", filepath.Join(p.scratch, page.Program), "--help")
		page.Help = asRoff.Replace(help)
		text, textErr := fillTemplate(p.templates, "man", "share/man/man1/"+page.Program+".1", page)
		if err := errors.Join(helpErr, textErr); err != nil {
			return nil, err
		}
		files = append(files, text.gzipped())
	}
	return files, nil
}
