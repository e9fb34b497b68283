package editor_test

import (
	"os"
	"strings"
	"testing"

	"retake/editor/editortest"
	"retake/levels/merge"
)

// marked is a text in which each side has replaced something.
func marked(text string, ours, theirs []string) string {
	side := func(oldNew []string) []byte { return []byte(strings.NewReplacer(oldNew...).Replace(text)) }
	return string(merge.Result{Favouring: [2][]byte{side(ours), side(theirs)}}.Marked().Bytes())
}

// decide waits for a question that shows both versions, and answers it.
func decide(t *testing.T, s *editortest.Session, ours, theirs, label string) {
	t.Helper()
	s.Until("it asks", func() bool { return s.Host.Question != nil })
	shown := s.Host.Question.Listings
	if len(shown) != 2 || !strings.Contains(shown[0].Lines, ours) || !strings.Contains(shown[1].Lines, theirs) {
		t.Fatalf("it asks %+v", s.Host.Question)
	}
	s.Choose(label)
}

func offerToChoose(s *editortest.Session) {
	s.Until("it offers a choice", func() bool { return s.Tab.Banner != nil && len(s.Tab.Banner.Choices) > 0 })
	s.Choose("Choose…")
}

func TestOpeningAMergedLevelAsksAboutEachConflict(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	const crate, lever = "  - {id: c, kind: crate, at: [1, 5]}\n", "  - {id: l, kind: lever, at: [3, 5]}\n"
	windows := strings.NewReplacer("\n", "\r\n")
	text := marked(editortest.Gate+"END", []string{"name: Gate", "name: A", "END", crate},
		[]string{"name: Gate", "name: B", "END", lever})
	text = "\uFEFF" + windows.Replace(text)
	s.Write("b.yaml", text)
	s.OpenAll(s.Path("b.yaml"))
	decide(t, s, "name: A", "name: B", "Keep theirs")
	wantFile(t, s, "b.yaml", text)
	decide(t, s, "crate", "lever", "Keep both")
	s.Until("it opens", func() bool { return s.Tab.Doc.Name() == "b.yaml" })
	want := strings.Replace(editortest.Gate, "name: Gate", "name: B", 1) + crate + lever
	wantFile(t, s, "b.yaml", "\uFEFF"+windows.Replace(want))
}

func TestAMergeUnderAnOpenLevelOffersAChoice(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Frame(0)
	s.Write("a.yaml", marked(editortest.Gate, []string{"[28, 1]", "[27, 1]"}, []string{"[28, 1]", "[29, 1]"}))
	offerToChoose(s)
	decide(t, s, "[27, 1]", "[29, 1]", "Keep ours")
	s.Until("it reloads", func() bool { return s.Tab.Banner == nil })
	wantEntity(t, s, "orb", "[27, 1]")
}

func TestAChoiceThatCannotBeReadOrComesTooLateWritesNothing(t *testing.T) {
	text := marked(editortest.Gate, []string{"[28, 1]", "[27, 1]"}, []string{"[28, 1]", "[oops, 1]"})
	for label, onDisk := range map[string]string{"Keep theirs": text, "Keep ours": "# Later.\n" + text} {
		s := editortest.New(t, editortest.Gate)
		s.Write("b.yaml", text)
		s.OpenAll(s.Path("b.yaml"))
		s.Until("it asks", func() bool { return s.Host.Question != nil })
		s.Write("b.yaml", onDisk)
		s.Choose(label)
		s.Until("it refuses", func() bool { return s.Host.Question != nil && s.Host.Question.Alarming })
		wantFile(t, s, "b.yaml", onDisk)
	}
}

func TestAReplayThatGitMergedByLinesIsOneChoice(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Win()
	s.Keys("Ctrl+S")
	s.Settle()
	theirs := s.Read("a.replay")
	s.Write("a.replay", marked(theirs, []string{"48 right", "47 right", "KLUv", "OURS"}, nil))
	offerToChoose(s)
	decide(t, s, "47 right\n(our recorded data)", "48 right", "Keep theirs")
	s.Until("it is mended", func() bool { return s.Tab.Banner == nil })
	wantFile(t, s, "a.replay", theirs)
}

func TestAConflictInTheProjectOffersAChoice(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	must(t, os.Mkdir(s.Path("p"), 0o755))
	s.Write("p/retake-project.yaml", marked("name: N\n", []string{"N", "A"}, []string{"N", "B"}))
	s.Write("p/b.yaml", editortest.Gate)
	s.Open(s.Path("p/b.yaml"))
	offerToChoose(s)
	decide(t, s, "name: A", "name: B", "Keep theirs")
	s.Until("it is mended", func() bool { return s.Tab.Banner == nil })
	wantFile(t, s, "p/retake-project.yaml", "name: B\n")
}
