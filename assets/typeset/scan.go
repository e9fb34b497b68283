//go:build !js

package typeset

import (
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
)

// bitmapPixels chooses among the sizes that a font has its emoji in.
const bitmapPixels = 96

var quiet = log.New(io.Discard, "", 0)

type systemFont struct {
	font.Description
	file  string
	chars font.Cmap
	// face reads the whole font, once. It gives nil if that is broken.
	face func() *font.Face
}

// ScanAhead is for a program in which something else will scan the system's fonts with go-text, unguarded. That scan
// happens once in a process, so after this a broken font file cannot crash it.
func ScanAhead() {
	const usersCache = ""
	survives(func() { _, _ = fontscan.SystemFonts(quiet, usersCache) })
}

func systemFolders() []string {
	folders, _ := fontscan.DefaultFontDirectories(quiet) // It fails if there are none.
	return folders
}

// scan passes over what it cannot read. The library's own scan would give up all fonts for one such file.
func scan(folders []string) (fonts []*systemFont) {
	seen := map[string]bool{} // One folder may be inside another.
	for _, folder := range folders {
		_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, _ error) error {
			if path := filepath.Join(folder, name); !seen[path] {
				seen[path], fonts = true, append(fonts, fontsIn(path)...)
			}
			return nil
		})
	}
	return fonts
}

func fontsIn(path string) (fonts []*systemFont) {
	withFonts(path, func(loaders []*opentype.Loader) {
		for i, loader := range loaders {
			raw, _ := loader.RawTable(opentype.MustNewTag("cmap")) // An empty or broken table has no usable part.
			table, _, _ := tables.ParseCmap(raw)
			if chars, _, err := font.ProcessCmap(table, tables.FPNone); err == nil {
				about, _ := font.Describe(loader, nil)
				about.Family = font.NormalizeFamily(about.Family)
				fonts = append(fonts, &systemFont{about, path, chars, sync.OnceValue(func() *font.Face { return load(path, i) })})
			}
		}
	})
	return fonts
}

func load(path string, index int) (face *font.Face) {
	withFonts(path, func(loaders []*opentype.Loader) {
		if parsed, err := font.NewFont(loaders[index]); err == nil {
			face = font.NewFace(parsed)
			face.SetPpem(bitmapPixels, bitmapPixels)
		}
	})
	return face
}

// withFonts calls use if the path leads to a font file.
func withFonts(path string, use func([]*opentype.Loader)) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // A pipe would keep us waiting.
		return
	}
	file, err := os.Open(path)
	if err != nil {
		return
	}
	defer func() { _ = file.Close() }()
	survives(func() {
		if loaders, err := opentype.NewLoaders(file); err == nil {
			use(loaders)
		}
	})
}
