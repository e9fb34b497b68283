package main

import (
	"errors"
	"path/filepath"
)

// testDebian builds the .deb, and has lintian judge it.
func testDebian(root string) error {
	if !isDebian() {
		return errors.New("the .deb is built and checked on Debian or Ubuntu")
	}
	identity, identityErr := readApp(root)
	architecture, architectureErr := output("", "dpkg", "--print-architecture")
	if err := errors.Join(identityErr, architectureErr); err != nil {
		return err
	}
	if err := installMissing([]need{{"lintian", []string{"lintian"}}}); err != nil {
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
