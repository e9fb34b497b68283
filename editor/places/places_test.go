package places_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"retake/editor/places"
)

func TestPlacesExistAndAreListedOnce(t *testing.T) {
	project, other := t.TempDir(), t.TempDir()
	list := places.List(project, []string{filepath.Join(other, "gone"), project, other, other})
	recent := slices.DeleteFunc(slices.Clone(list), func(p places.Place) bool { return p.Sort != places.Recent })
	hasDrive := slices.ContainsFunc(list, func(p places.Place) bool { return p.Sort == places.Drive })
	if list[0].Path != project || len(recent) != 1 || recent[0].Path != other || !hasDrive {
		t.Errorf("got %v", list)
	}
}

func TestANewFolderReplacesNothing(t *testing.T) {
	parent := t.TempDir()
	if err := os.WriteFile(filepath.Join(parent, "taken"), []byte("mine"), 0o644); err != nil {
		t.Fatal(err)
	}
	if path, err := places.NewFolder(parent, " caves "); err != nil || path != filepath.Join(parent, "caves") {
		t.Fatal(path, err)
	}
	for _, name := range []string{"", "..", ".", ".hidden", "caves/deep", "caves", "taken"} {
		if _, err := places.NewFolder(parent, name); err == nil {
			t.Errorf("%q is accepted", name)
		}
	}
}
