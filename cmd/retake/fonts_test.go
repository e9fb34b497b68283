package main

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/gomedium"
)

// brokenFont has a character map whose first range points to before its list of glyphs.
func brokenFont() []byte {
	font := slices.Clone(gomedium.TTF)
	tables := font[binary.BigEndian.Uint32(font[bytes.Index(font, []byte("cmap"))+8:]):]
	first := tables[binary.BigEndian.Uint32(tables[8:]):]
	ranges := binary.BigEndian.Uint16(first[6:]) / 2
	binary.BigEndian.PutUint16(first[16+6*ranges:], 2)
	return font
}

func TestTheWindowOpensBesideABrokenFont(t *testing.T) {
	d := newDesktop(t)
	d.write("fonts/broken.ttf", string(brokenFont()))
	d.write("门.yaml", "version: 1\nname: 门\nsize: [16, 9]\n")
	editor := editorCommand(d.folder, d.display, d.path("门.yaml"))
	editor.Env = append(editor.Env, "XDG_DATA_HOME="+d.folder)
	d.open("Retake", editor)
	d.untilTitled("门.yaml - Retake")
}
