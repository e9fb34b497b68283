package importer

import (
	"os"
	"strings"
	"testing"
)

func TestTheManualListsEveryWord(t *testing.T) {
	page, err := os.ReadFile("../../docs/import.md")
	if err != nil {
		t.Fatal(err)
	}
	wanted := []string{": " + strings.Join(sceneryWords, ", ") + "."}
	for name, words := range synonyms {
		target, known := targetNamed(name)
		if !known {
			t.Fatalf("there is no %s", name)
		}
		wanted = append(wanted, "`"+target.Kind.Name+"` | "+strings.ReplaceAll(words, " ", ", ")+" |")
	}
	for _, want := range wanted {
		if !strings.Contains(string(page), want) {
			t.Errorf("docs/import.md lacks %q", want)
		}
	}
}
