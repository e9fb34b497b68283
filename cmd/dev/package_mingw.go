package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/png"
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
	if err := provide([]need{{"gcc-mingw-w64-x86-64-win32", []string{tools + "gcc"}}}); err != nil {
		return err
	}
	system := target{"windows", "amd64", tools + "gcc"}
	icon, iconErr := windowsIcon(p.iconPNG)
	script, scriptErr := filled(p.templates, "windows", "retake.rc", p.app)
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
	return p.deliver(stem+".zip",
		func(target string) error { return writeZip(target, stem, slices.Concat(programs, manual, kit)) })
}

func (a app) windowsStem() string { return a.stem("windows", "amd64") }

// windowsIcon halves the icon again and again, from 256 pixels to 16, and wraps those PNGs as an .ico.
func windowsIcon(source []byte) ([]byte, error) {
	picture, err := png.Decode(bytes.NewReader(source))
	if err != nil {
		return nil, err
	}
	const count, headerBytes, entryBytes, bitsPerPixel = 5, 6, 16, 32
	directory := []byte{0, 0, 1, 0, count, 0}
	var pictures bytes.Buffer
	for range count {
		picture = halved(picture)
		start, side := pictures.Len(), byte(picture.Bounds().Dx()) // 256 is written as 0.
		if err := png.Encode(&pictures, picture); err != nil {
			return nil, err
		}
		directory = append(directory, side, side, 0, 0, 1, 0, bitsPerPixel, 0)
		directory = binary.LittleEndian.AppendUint32(directory, uint32(pictures.Len()-start))
		directory = binary.LittleEndian.AppendUint32(directory, uint32(headerBytes+count*entryBytes+start))
	}
	return append(directory, pictures.Bytes()...), nil
}

func halved(picture image.Image) image.Image {
	half := image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size().Div(2)})
	for y := range half.Rect.Dy() {
		for x := range half.Rect.Dx() {
			var r, g, b, a uint32
			for corner := range 4 {
				dr, dg, db, da := picture.At(2*x+corner%2, 2*y+corner/2).RGBA()
				r, g, b, a = r+dr, g+dg, b+db, a+da
			}
			half.Set(x, y, color.RGBA64{uint16(r / 4), uint16(g / 4), uint16(b / 4), uint16(a / 4)})
		}
	}
	return half
}
