package main

import (
	"errors"
	"path/filepath"
	"runtime"
	"slices"
)

const mingw = "x86_64-w64-mingw32-"

func (p packager) windows() error {
	tools := mingw
	if runtime.GOOS == "windows" {
		tools = ""
	}
	if err := installMissing([]need{{"gcc-mingw-w64-x86-64-win32", []string{tools + "gcc"}}}); err != nil {
		return err
	}
	system := target{"windows", "amd64", tools + "gcc"}
	icon, iconErr := windowsIcon(p.iconPNG)
	script, scriptErr := fillTemplate(p.templates, "windows", "retake.rc", p.app)
	manual, manualErr := p.manual("", system)
	writeErr := writeTree(p.scratch, []file{script, {name: "icon.ico", data: icon}})
	if err := errors.Join(iconErr, scriptErr, manualErr, writeErr); err != nil {
		return err
	}
	if err := command(p.scratch, tools+"windres", "retake.rc", "resources.o").Run(); err != nil {
		return err
	}
	// Handing the resources to the linker keeps a .syso file out of the checkout.
	resources := filepath.ToSlash(filepath.Join(p.scratch, "resources.o"))
	linkFlags := stripped + ` -H=windowsgui -extldflags '"` + resources + `"'`
	programs, err := p.programs("", ".exe", system, linkFlags)
	if err != nil {
		return err
	}
	kit, err := p.runtimeKit("runtime", system)
	if err != nil {
		return err
	}
	stem := p.windowsStem()
	return p.writeToDist(stem+".zip", func(target string) error {
		return writeZip(target, stem, slices.Concat(programs, manual, kit))
	})
}

func (a app) windowsStem() string { return a.stem("windows", "amd64") }
