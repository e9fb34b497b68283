package editor_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"retake/editor/editortest"
	"retake/sim/simtest"
)

func orbAt(x string) string { return strings.Replace(editortest.Gate, "[28, 1]", "["+x+", 1]", 1) }

func writeInFolder(t *testing.T, s *editortest.Session, name, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(s.Path(name)), 0o777))
	s.Write(name, text)
}

// link makes or retargets a symbolic link.
func link(t *testing.T, s *editortest.Session, name, target string) {
	t.Helper()
	_ = os.Remove(s.Path(name))
	simtest.Link(t, filepath.FromSlash(target), s.Path(name))
}

func untilOrbAt(s *editortest.Session, x string) {
	s.Until("the orb is at "+x, func() bool { return s.Tab.Level().Find("orb").At.X.String() == x && !s.Tab.Unsaved() })
}

func untilGone(s *editortest.Session) {
	s.Until("it is missed", func() bool { return s.Tab.Banner != nil && strings.Contains(s.Tab.Banner.Text, "no longer") })
}

func TestReloadOutlastsAGitSwitchThatRemovesTheFolders(t *testing.T) {
	t.Parallel()
	s, program := editortest.New(t, editortest.Gate), simtest.Tool(t, "git")
	git := func(commands ...string) {
		t.Helper()
		for _, command := range commands {
			cmd := exec.Command(program, strings.Fields("-c user.name=t -c user.email=t@example.com "+command)...)
			cmd.Dir = s.Folder
			cmd.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
			if out, err := cmd.CombinedOutput(); err != nil {
				t.Fatalf("git %s: %s", command, out)
			}
		}
	}
	const level = "world/caves/deep.yaml"
	git("init -b bare", "add .", "commit -m bare")
	for _, x := range []string{"26", "27"} {
		writeInFolder(t, s, level, orbAt(x))
		git("switch -c orb"+x, "add .", "commit -m orb")
	}
	s.Open(s.Path(level))

	git("switch bare")
	untilGone(s)
	git("switch orb26")
	untilOrbAt(s, "26")
	git("switch bare", "switch orb27") // Before the editor has looked.
	untilOrbAt(s, "27")
	s.Write(level, orbAt("25"))
	untilOrbAt(s, "25")
	s.Write("world/caves/new.yaml", editortest.Gate)
	s.Until("the new level is listed", func() bool {
		s.CheckLevels()
		return len(s.Levels().Rows) == 2
	})

	git("switch --force bare", "clean -fd")
	untilGone(s)
	s.Keys("Ctrl+S")
	wantFile(t, s, level, orbAt("25"))
}

func TestReloadFollowsLinks(t *testing.T) {
	for name, c := range map[string]struct{ opened, first, second string }{
		"file":   {"link.yaml", "one/a.yaml", "two/a.yaml"},
		"folder": {"link/a.yaml", "one", "two"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := editortest.New(t, editortest.Gate)
			writeInFolder(t, s, "one/a.yaml", orbAt("21"))
			writeInFolder(t, s, "two/a.yaml", orbAt("23"))
			linkName, _, _ := strings.Cut(c.opened, "/")
			link(t, s, "middle", c.first)
			link(t, s, linkName, "middle")
			s.Open(s.Path(c.opened))
			for _, x := range []string{"20", "19"} { // The first is found by the look that follows opening.
				s.Write("one/a.yaml", orbAt(x))
				untilOrbAt(s, x)
			}
			link(t, s, "middle", c.second)
			untilOrbAt(s, "23")
			s.Write("two/a.yaml", orbAt("24"))
			untilOrbAt(s, "24")
		})
	}
}
