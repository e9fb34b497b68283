package main

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
)

func (p packager) macOS() error {
	if err := installMissing(editorNeeds); err != nil {
		return err
	}
	programs, err := p.programs("Contents/MacOS", "", thisSystem)
	if err != nil {
		return err
	}
	identity, identityErr := p.bundleFiles()
	manual, manualErr := p.manual("Contents/Resources", thisSystem)
	kit, kitErr := p.runtimeKit("Contents/Resources/runtime", thisSystem)
	if err := errors.Join(identityErr, manualErr, kitErr); err != nil {
		return err
	}
	bundle := filepath.Join(p.dist, p.Name+".app")
	if err := os.RemoveAll(bundle); err != nil {
		return err
	}
	if err := writeTree(bundle, slices.Concat(programs, identity, manual, kit)); err != nil {
		return err
	}
	// Without even an ad hoc signature, a downloaded bundle is reported as damaged.
	if err := command("", "codesign", "--force", "--deep", "--sign", "-", bundle).Run(); err != nil {
		return err
	}
	return p.writeToDist(p.stem("macos", runtime.GOARCH)+".zip", func(target string) error {
		return command("", "ditto", "-c", "-k", "--keepParent", bundle, target).Run()
	})
}

// OldestMacOS is for Info.plist.
func (app) OldestMacOS() string { return oldestMacOS }

func (a app) bundleFiles() ([]file, error) {
	// An .icns is tagged blocks, and "ic09" is a PNG of 512 pixels.
	block := func(tag string, content []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(tag), uint32(8+len(content))), content...)
	}
	info, err := fillTemplate(a.templates, "plist", "Contents/Info.plist", a)
	return []file{info, {name: "Contents/Resources/icon.icns", data: block("icns", block("ic09", a.iconPNG))}}, err
}
