//go:build unix

package importer_test

import (
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"retake/levels"
	"retake/levels/importer"
)

func TestAPipeThatAMapLeadsToIsRefused(t *testing.T) {
	const head = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">`
	for _, c := range []struct{ name, text, pipe string }{
		{"a.tmx", head + `</map>`, levels.MappingFileName},
		{"a.tmx", head + `<tileset firstgid="1" source="p"/><layer width="1" height="1"><data encoding="csv">1</data></layer></map>`, "p"},
		{"a.tmx", head + `<objectgroup><object template="p"/></objectgroup></map>`, "p"},
		{"a.ldtk", `{"jsonVersion": "1.5.3", "defaultGridSize": 8, "levels": [{"externalRelPath": "p"}]}`, "p"},
	} {
		path := folder(t, c.name, c.text)
		if err := syscall.Mkfifo(filepath.Join(filepath.Dir(path), c.pipe), 0o644); err != nil {
			t.Skip("no pipes here:", err)
		}
		mapping, err := importer.MappingBeside(path)
		if err == nil {
			_, err = convert(path, mapping)
		}
		if err == nil || !strings.Contains(err.Error(), "not a regular file") {
			t.Errorf("%s gives %v", c.text, err)
		}
	}
}
