package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/xml"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"retake/assets"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestDescriptionsFollowFyneApp(t *testing.T) {
	a := must(readApp("../.."))
	files := slices.Concat(must(a.desktopFiles()), must(a.bundleFiles()), []file{
		must(fillTemplate(a.templates, "control", "control", control{app: a})),
		must(fillTemplate(a.templates, "windows", "retake.rc", a)),
	})
	for ending, want := range map[string]string{
		".desktop":   "Icon=app.retake.editor\nTerminal=false\nCategories=Development;\n",
		".xml":       `<glob pattern="*.replay"/>`,
		"Info.plist": "<string>" + assets.Version + "</string>",
		".icns":      string(assets.Icon),
		"control":    "Version: " + assets.Version + "\n",
		".rc":        "FILEVERSION " + strings.ReplaceAll(assets.Version, ".", ",") + ",",
	} {
		f := files[slices.IndexFunc(files, func(f file) bool { return strings.HasSuffix(f.name, ending) })]
		if !bytes.Contains(f.data, []byte(want)) {
			t.Errorf("%s lacks %.80q", f.name, want)
		}
		if bytes.HasPrefix(f.data, []byte("<?xml")) {
			if err := xml.Unmarshal(f.data, new(struct{})); err != nil {
				t.Errorf("%s: %v", f.name, err)
			}
		}
	}
}

func TestAMacBuildIsForTheSystemThatItsBundleNames(t *testing.T) {
	info := must(must(readApp("../..")).bundleFiles())[0]
	if !bytes.Contains(info.data, []byte("<key>LSMinimumSystemVersion</key><string>"+oldestMacOS+"<")) {
		t.Errorf("Info.plist is\n%s", info.data)
	}
	for _, name := range []string{"CGO_CFLAGS", "CGO_LDFLAGS"} {
		ask := withEnv(exec.Command("go", "env", name), target{goos: "darwin", goarch: "arm64"}.environment(withCgo)...)
		if flags := string(must(ask.Output())); !strings.Contains(flags, "-mmacosx-version-min="+oldestMacOS) {
			t.Errorf("%s is %s", name, flags)
		}
	}
}

func TestTheManualComesWithTheNotices(t *testing.T) {
	files := must(packager{root: "../.."}.manual("doc", target{goos: "darwin", goarch: "arm64"}))
	for name, want := range map[string]string{
		noticesName: "fyne.io/fyne/v2", "README.md": "# Retake", "docs/install.md": "# Installing",
	} {
		i := slices.IndexFunc(files, func(f file) bool { return f.name == "doc/"+name })
		if i < 0 || !bytes.Contains(files[i].data, []byte(want)) {
			t.Errorf("%s is missing, or lacks %q", name, want)
		}
	}
}

func TestWindowsIconHoldsEachSize(t *testing.T) {
	icon := must(windowsIcon(assets.Icon))
	for i, side := range []int{256, 128, 64, 32, 16} {
		entry := icon[6+16*i:]
		length, start := binary.LittleEndian.Uint32(entry[8:]), binary.LittleEndian.Uint32(entry[12:])
		picture := must(png.Decode(bytes.NewReader(icon[start : start+length])))
		if got := picture.Bounds().Dx(); got != side || entry[0] != byte(side) {
			t.Errorf("picture %d is %d wide and listed as %d, want %d", i, got, entry[0], side)
		}
	}
}

func TestArchivesKeepNamesAndModes(t *testing.T) {
	files, target := []file{{"bin/retake", []byte("program"), true}}, filepath.Join(t.TempDir(), "archive")
	if err := writeTarball(target, "top", files); err != nil {
		t.Fatal(err)
	}
	header := must(tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(target)))))).Next())
	if header.Name != "top/bin/retake" || header.Mode != 0o755 || header.Uid != 0 {
		t.Errorf("the tarball holds %+v", header)
	}
	if err := writeZip(target, "top", files); err != nil {
		t.Fatal(err)
	}
	archive := must(zip.OpenReader(target))
	defer archive.Close()
	if got := must(fs.ReadFile(archive, "top/bin/retake")); string(got) != "program" {
		t.Errorf("the zip holds %q", got)
	}
}
