package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// A package may import its own layer and later ones. It is in the first layer that it is under.
var layers = []string{
	"retake/cmd", "retake/editor/ui", "retake/editor", "retake/timeline", "retake/levels", "retake/assets", "retake/sim",
}

// assetImports is all that assets may use besides the standard library.
var assetImports = []string{
	"retake/assets", "retake/sim", "golang.org/x/image", "github.com/go-gl/mathgl",
	"golang.org/x/text", "github.com/go-text/typesetting",
}

func under(path, root string) bool { return path == root || strings.HasPrefix(path, root+"/") }

func layerOf(path string) int {
	return slices.IndexFunc(layers, func(root string) bool { return under(path, root) })
}

func forbidden(importer, imported string) bool {
	standard := !strings.Contains(imported, ".") && !under(imported, "retake")
	switch {
	case importer == "retake/cmd/dev":
		return !standard
	case under(importer, "retake/assets") && !standard:
		return !underAny(imported, assetImports)
	case under(imported, "retake"):
		return layerOf(imported) < layerOf(importer)
	case under(imported, "fyne.io"):
		return !under(importer, "retake/editor/ui")
	case under(importer, "retake/sim") && importer != "retake/sim/simtest":
		return underAny(imported, []string{"os", "io", "time", "math/rand", "gopkg.in"})
	}
	return false
}

func TestImportsPointOneWay(t *testing.T) {
	listing, err := output("../..", "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(listing) {
		paths := strings.Fields(line)
		if layerOf(paths[0]) < 0 {
			t.Errorf("%s is outside the layout", paths[0])
		}
		for _, imported := range paths[1:] {
			if forbidden(paths[0], imported) {
				t.Errorf("%s must not import %s", paths[0], imported)
			}
		}
	}
	if !forbidden("retake/sim", "retake/levels") || !forbidden("retake/editor/panels/lanes", "fyne.io/fyne/v2") {
		t.Error("the rule lets anything through")
	}
}

func TestTheCommandLineBuildsWithoutCgo(t *testing.T) {
	build := exec.Command("go", "build", "-o", os.DevNull, "retake/cmd/retake-cli")
	out, err := withEnv(build, "CGO_ENABLED=0").CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

func TestThePlayerAndTheCLibraryCarryNoTextShaper(t *testing.T) {
	for program, settings := range map[string][]string{"player": browser, "libretake": nil} {
		list := withEnv(exec.Command("go", "list", "-deps", "retake/cmd/"+program), settings...)
		if packages := string(must(list.Output())); strings.Contains(packages, "go-text") {
			t.Errorf("%s imports go-text", program)
		}
	}
}

func TestAssetsBuildForTheBrowser(t *testing.T) {
	out, err := withEnv(exec.Command("go", "build", "retake/assets/..."), browser...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
