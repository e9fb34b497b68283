package main

import (
	"cmp"
	"errors"
	"fmt"
	"net/mail"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// control is what the .deb says of itself.
type control struct {
	app
	Architecture, Libraries, Maintainer string
	Date                                time.Time
	Kilobytes                           int
}

func (a app) debName(architecture string) string {
	return fmt.Sprintf("retake_%s_%s.deb", a.Version, architecture)
}

// deb packs the tarball's files under /usr.
func (p packager) deb(files []file) error {
	if err := installMissing([]need{{"dpkg-dev", []string{"dpkg-shlibdeps"}}}); err != nil {
		return err
	}
	// Debian allows no statically linked program, so this one uses the C library.
	cli, err := p.build("bin/retake-cli", thisSystem.environment(withCgo),
		p.withPlayer, stripped+" -linkmode=external", "-buildmode=pie", "./cmd/retake-cli")
	if err != nil {
		return err
	}
	facts, err := p.debianFacts()
	if err != nil {
		return err
	}
	say("the .deb names %s as its maintainer; DEBFULLNAME and DEBEMAIL change that", facts.Maintainer)
	changelog, changelogErr := fillTemplate(p.templates, "changelog", "share/doc/retake/changelog", facts)
	copyright, copyrightErr := fillTemplate(p.templates, "copyright", "share/doc/retake/copyright", facts)
	tree := slices.DeleteFunc(slices.Clone(files), func(f file) bool { return f.name == cli.name })
	tree = append(tree, cli, changelog.gzipped(), copyright)
	for i, f := range tree {
		tree[i].name = path.Join("usr", f.name)
		facts.Kilobytes += len(f.data)/1024 + 1
	}
	description, descriptionErr := fillTemplate(p.templates, "control", "DEBIAN/control", facts)
	folder := filepath.Join(p.scratch, "deb")
	writeErr := writeTree(folder, append(tree, description))
	if err := errors.Join(changelogErr, copyrightErr, descriptionErr, writeErr); err != nil {
		return err
	}
	return p.writeToDist(p.debName(facts.Architecture), func(target string) error {
		// Ubuntu's default, zstd, is unknown to older Debians.
		_, err := output("", "dpkg-deb", "--root-owner-group", "-Zxz", "--build", folder, target)
		return err
	})
}

func (p packager) debianFacts() (control, error) {
	architecture, architectureErr := output("", "dpkg", "--print-architecture")
	libraries, librariesErr := p.linkedLibraries()
	return control{
		app: p.app, Architecture: architecture, Libraries: libraries, Maintainer: p.maintainer, Date: time.Now(),
	}, errors.Join(architectureErr, librariesErr)
}

// debianMaintainer is whoever builds the package, as Debian's own tools name them, or else as Git does.
func debianMaintainer(root string) (string, error) {
	gitConfig := func(key string) string {
		value, _ := output(root, "git", "config", key) // It is empty without Git, or without that key.
		return value
	}
	given, err := mail.ParseAddress(cmp.Or(os.Getenv("DEBEMAIL"), gitConfig("user.email")))
	if err != nil {
		return "", errors.New("the .deb needs its maintainer's address: set DEBEMAIL, or Git's user.email")
	}
	name := cmp.Or(os.Getenv("DEBFULLNAME"), given.Name, gitConfig("user.name"))
	if name == "" {
		return "", errors.New("the .deb needs its maintainer's name: set DEBFULLNAME, or Git's user.name")
	}
	return fmt.Sprintf("%s <%s>", name, given.Address), nil
}

// linkedLibraries lists the packages that the editor is linked to. The template adds those that it loads itself.
func (p packager) linkedLibraries() (string, error) {
	// dpkg-shlibdeps wants debian/control in its folder, and a DEBIAN folder above the program.
	if err := writeTree(p.scratch, []file{{name: "debian/control"}, {name: "DEBIAN/control"}}); err != nil {
		return "", err
	}
	line, err := output(p.scratch, "dpkg-shlibdeps", "--warnings=0", "-O", filepath.Join(p.scratch, "retake"))
	return strings.TrimPrefix(line, "shlibs:Depends="), err
}
