package editor_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"retake/editor/document"
	"retake/editor/editortest"
	"retake/editor/run"
	"retake/editor/tools"
	"retake/levels"
	"retake/sim"
	"retake/timeline/script"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantAsked(t *testing.T, s *editortest.Session, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if q := s.Host.Question; q == nil || !strings.Contains(q.Title+"\n"+q.Text, part) {
			t.Fatalf("want a question about %q, got %+v", part, q)
		}
	}
}

func wantNothingAsked(t *testing.T, s *editortest.Session) {
	t.Helper()
	if len(s.Host.Asked) > 0 {
		t.Fatalf("it asks %+v", s.Host.Asked)
	}
}

func inHome(s *editortest.Session, name string) string { return filepath.Join(s.Home, name) }

func wantHomeFile(t *testing.T, s *editortest.Session, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(inHome(s, name)); err != nil || string(got) != want {
		t.Fatalf("%s holds %q, %v", name, got, err)
	}
}

var at = editortest.At

func selecting(ids ...string) document.Selection {
	s := document.Selection{}
	for _, id := range ids {
		s[id] = true
	}
	return s
}

// wantEntity checks that an entity's line holds some text.
func wantEntity(t *testing.T, s *editortest.Session, id, want string) {
	t.Helper()
	e := s.Tab.Level().Find(id)
	if e == nil {
		t.Fatalf("there is no %s in\n%s", id, levels.Format(s.Tab.Level()))
	}
	if line := levels.FormatEntities([]*sim.Entity{e}); !strings.Contains(line, want) {
		t.Fatalf("want %s in %s", want, line)
	}
}

func wantSelected(t *testing.T, s *editortest.Session, want ...string) {
	t.Helper()
	var got []string
	for _, e := range s.Tab.Selected() {
		got = append(got, e.ID)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("selected %q, want %q", got, want)
	}
}

func field(t *testing.T, s *editortest.Session, name string) tools.Field {
	t.Helper()
	_, fields := s.Inspect()
	i := slices.IndexFunc(fields, func(f tools.Field) bool { return f.Name == name })
	if i < 0 {
		t.Fatalf("the inspector has no %s", name)
	}
	return fields[i]
}

func setField(t *testing.T, s *editortest.Session, name, text string) {
	t.Helper()
	must(t, field(t, s, name).Set(text))
	s.Settle()
}

func won(t *testing.T) *editortest.Session {
	t.Helper()
	s := editortest.New(t, editortest.Gate)
	s.Win()
	if s.Tab.GoalTick() == sim.NoTick {
		t.Fatal("the solution does not win")
	}
	return s
}

func addWall(s *editortest.Session) {
	s.Keys("B")
	s.Drag(at(15, 1), at(16, 5))
	s.Keys("Esc")
}

func wantTake(t *testing.T, s *editortest.Session, character int, want string) {
	t.Helper()
	s.Settle()
	lines := strings.TrimSpace(string(script.Format(s.Tab.Inputs(character))))
	if got := strings.ReplaceAll(lines, "\n", "/"); got != want {
		t.Fatalf("the take is %q, want %q", got, want)
	}
}

func wantFindings(t *testing.T, s *editortest.Session, want ...string) {
	t.Helper()
	s.Settle()
	var got []string
	for i := range s.Tab.Findings() {
		got = append(got, run.Sentence(&s.Tab.Findings()[i]))
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
}

func nudgeOrb(s *editortest.Session, key string) {
	s.Tab.Select(selecting("orb"))
	s.Keys(key)
}

func wantFile(t *testing.T, s *editortest.Session, name, want string) {
	t.Helper()
	if got := s.Read(name); got != want {
		t.Fatalf("%s holds\n%s\nwant\n%s", name, got, want)
	}
}
