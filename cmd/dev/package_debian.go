package main

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// control is what the .deb says of itself.
type control struct {
	app
	Architecture, Libraries string
	// Maintainer and Date are from the commit that is packaged.
	Maintainer string
	Date       time.Time
	Kilobytes  int
}

func (a app) debName(architecture string) string {
	return fmt.Sprintf("retake_%s_%s.deb", a.Version, architecture)
}

// deb takes the tarball's files.
func (p packager) deb(files []file) error {
	if err := provide([]need{{"dpkg-dev", []string{"dpkg-shlibdeps"}}, {"git", []string{"git"}}}); err != nil {
		return err
	}
	// Debian allows no statically linked program, so this one uses the C library.
	cli, err := p.build("bin/retake-cli", thisSystem.environment("1"),
		p.withPlayer, stripped+" -linkmode=external", "-buildmode=pie", "./cmd/retake-cli")
	if err != nil {
		return err
	}
	facts, err := p.debianFacts()
	if err != nil {
		return err
	}
	changelog, changelogErr := filled(p.templates, "changelog", "share/doc/retake/changelog", facts)
	copyright, copyrightErr := filled(p.templates, "copyright", "share/doc/retake/copyright", facts)
	tree := slices.DeleteFunc(slices.Clone(files), func(f file) bool { return f.name == cli.name })
	tree = append(tree, cli, changelog.gzipped(), copyright)
	for i, f := range tree {
		tree[i].name, facts.Kilobytes = path.Join("usr", f.name), facts.Kilobytes+len(f.data)/1024+1
	}
	description, descriptionErr := filled(p.templates, "control", "DEBIAN/control", facts)
	folder := filepath.Join(p.scratch, "deb")
	writeErr := writeTree(folder, append(tree, description))
	if err := errors.Join(changelogErr, copyrightErr, descriptionErr, writeErr); err != nil {
		return err
	}
	return p.deliver(p.debName(facts.Architecture), func(target string) error {
		// Ubuntu's default, zstd, is unknown to older Debians.
		_, err := output("", "dpkg-deb", "--root-owner-group", "-Zxz", "--build", folder, target)
		return err
	})
}

func (p packager) debianFacts() (control, error) {
	commit, err := output(p.root, "git", "log", "-1", "--no-show-signature", "--format=%cI %ae")
	if err != nil {
		return control{}, errors.New("the .deb takes its maintainer's address from the last commit, so it needs a Git clone")
	}
	committed, address, _ := strings.Cut(commit, " ")
	date, dateErr := time.Parse(time.RFC3339, committed)
	architecture, architectureErr := output("", "dpkg", "--print-architecture")
	libraries, librariesErr := p.linkedLibraries()
	return control{
		app: p.app, Architecture: architecture, Libraries: libraries,
		Maintainer: fmt.Sprintf("The %s project <%s>", p.Name, address), Date: date,
	}, errors.Join(dateErr, architectureErr, librariesErr)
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

// testDebian builds the .deb, and has lintian judge it.
func testDebian(root string) error {
	if !isDebian() {
		return errors.New("the .deb is built and checked on Debian or Ubuntu")
	}
	identity, identityErr := readApp(root)
	architecture, architectureErr := output("", "dpkg", "--print-architecture")
	if err := errors.Join(identityErr, architectureErr, provide([]need{{"lintian", []string{"lintian"}}})); err != nil {
		return err
	}
	if err := runPackage(root, []string{"linux"}); err != nil {
		return err
	}
	deb := filepath.Join("dist", identity.debName(architecture))
	if err := command(root, "lintian", "--fail-on", "error,warning", deb).Run(); err != nil {
		return err
	}
	say("lintian has no error or warning for %s", deb)
	return nil
}
