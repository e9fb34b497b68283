package editor_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"retake/editor/editortest"
	"retake/editor/folder"
)

// withRuns has a.yaml open, which a.replay and two more in runs/ win, beside b.yaml with its own.
func withRuns(t *testing.T) *editortest.Session {
	t.Helper()
	s := won(t)
	s.Keys("Ctrl+S")
	must(t, os.Mkdir(s.Path("runs"), 0o755))
	for _, name := range []string{"runs/one.replay", "runs/two.replay"} {
		s.Write(name, strings.Replace(s.Read("a.replay"), "a.yaml", "../a.yaml", 1))
	}
	s.Write("b.yaml", editortest.Gate)
	s.Write("b.replay", s.Read("a.replay"))
	wantGroups(t, s, "In sync: 4 replays; This level: 3 won")
	return s
}

func wantGroups(t *testing.T, s *editortest.Session, want string) (groups []folder.Group) {
	t.Helper()
	var got []string
	defer func() { t.Log("the groups are " + strings.Join(got, "; ")) }()
	s.Until("the groups are "+want, func() bool {
		triage := s.Triage()
		groups, got = s.Levels().Groups(triage, s.Tab.Doc), nil
		for _, group := range groups {
			got = append(got, group.Title+": "+group.Summary)
		}
		return !triage.Pending && strings.Join(got, "; ") == want
	})
	return groups
}

const (
	twoEdits = "platform-1: 3 goals lost; blue: 3 drifted, no goal lost to it; " + wallsToll
	oneEdit  = "platform-1: 3 goals lost; " + wallsToll

	wallsToll = "No replay wins: 1 level; In sync: 1 replay; This level: 3 goal lost"
)

func makeTwoEdits(s *editortest.Session) {
	addWall(s)
	s.Tab.Select(selecting("blue"))
	s.Keys("Right")
}

func TestALevelShowsAllItsReplaysInOneTabAgainstUnsavedEdits(t *testing.T) {
	s := withRuns(t)
	makeTwoEdits(s)
	groups := wantGroups(t, s, twoEdits)
	if verdict, text, _ := s.Levels().Rows[0].Overall(); verdict != folder.GoalLost || text != "3 of 3 broken" {
		t.Errorf("the list of levels has %q, %q", verdict, text)
	}
	s.OpenEntry(groups[0].Entries[2])
	s.Settle()
	if f := s.Tab.CurrentFinding(); len(s.Tabs) != 1 || s.Tab.Title() != "a.yaml (two.replay)" || f.Blame[0] != "platform-1" {
		t.Fatalf("%d tabs, with %s at %+v", len(s.Tabs), s.Tab.Title(), f)
	}
	s.Run("export-triage")
	s.ChooseFile("all.html")
	s.Settle()
	if page := s.Read("all.html"); !strings.Contains(page, "3 goals lost") || !strings.Contains(page, "runs/two.replay") {
		t.Error("the report lacks the unsaved edits")
	}
	s.Keys("Ctrl+Z", "Ctrl+Z")
	wantGroups(t, s, "In sync: 4 replays; This level: 3 won")
}

func TestOneEditIsAcceptedInAReplayOrInAll(t *testing.T) {
	s := withRuns(t)
	makeTwoEdits(s)
	s.Settle()
	s.Tab.GoTo(s.Tab.Findings()[0].Desync)
	s.Run("accept-edit")
	wantGroups(t, s, strings.Replace(twoEdits, "3 drifted", "2 drifted", 1))
	s.AcceptInFolder("blue")
	wantGroups(t, s, oneEdit)
	s.Keys("Ctrl+Z", "Ctrl+Z")
	wantGroups(t, s, twoEdits)
	s.Keys("Ctrl+Y", "Ctrl+Y", "Ctrl+S")
	s.Restart()
	s.Open(s.Path("a.yaml"))
	wantGroups(t, s, oneEdit)
}

func TestEditsOfReplaysThatNoTabShowsAreNotLost(t *testing.T) {
	s := withRuns(t)
	entries := wantGroups(t, s, "In sync: 4 replays; This level: 3 won")[1].Entries
	s.OpenEntry(entries[1])
	s.Tab.SetBookmark(7, "here")
	s.OpenEntry(entries[0])
	s.Keys("Ctrl+W")
	if q := s.Host.Question; q == nil || !strings.HasPrefix(q.Title, "Save a.yaml") || !s.ProjectUnsaved(s.Tab) {
		t.Fatalf("closing asks %+v", q)
	}
	s.Frame(time.Minute)
	s.Restart()
	s.OfferRecovery()
	s.Choose("Recover")
	if marks := s.Tab.Recording().Bookmarks; s.Tab.Title() != "a.yaml (one.replay)" || len(marks) != 1 {
		t.Errorf("%s has %v", s.Tab.Title(), marks)
	}
}

func TestSavingLeavesAloneTheReplaysThatAreOnlyListed(t *testing.T) {
	s := withRuns(t)
	s.Write("runs/one.replay", "takes: [")
	s.Write("runs/stray.replay", "junk")
	must(t, os.Remove(s.Path("runs/two.replay")))
	nudgeOrb(s, "Left")
	s.Keys("Ctrl+S")
	wantFiles(t, s, "a.replay a.yaml b.replay b.yaml runs/one.replay runs/stray.replay")
	groups := wantGroups(t, s, "Cannot be read: 2 files; In sync: 2 replays; This level: 1 cannot be read, 1 won")
	if !slices.ContainsFunc(groups[0].Entries, func(e folder.Entry) bool { return e.Name == "runs/stray.replay" }) {
		t.Errorf("got %+v", groups[0].Entries)
	}
}

func TestAProjectsEditIsRankedAndAcceptedAcrossItsLevels(t *testing.T) {
	s := inProject(t)
	must(t, os.MkdirAll(s.Path("qa/march"), 0o755))
	s.Write("qa/march/run.replay", strings.Replace(s.Read("a.replay"), "a.yaml", "../../b.yaml", 1))
	s.Levels().Outdated = true
	must(t, projectField(t, s, "run_speed").Set("8.1"))
	wantGroups(t, s, "tuning: 3 drifted, all still win; In sync: 1 replay; This level: 1 desynced")
	s.AcceptInFolder("tuning")
	wantGroups(t, s, "In sync: 4 replays; This level: 1 won")
	s.Keys("Ctrl+S")
	s.Restart()
	s.Open(s.Path("b.yaml"))
	wantGroups(t, s, "In sync: 4 replays; This level: 2 won")
}

func TestSaveAsLeavesNoReplayThatFollowedAnEditWhichItsLevelLacks(t *testing.T) {
	s := withRuns(t)
	before := s.Read("runs/one.replay")
	must(t, s.Tab.Rename("gate", "door"))
	s.Keys("Ctrl+Shift+S")
	s.ChooseFile("c.yaml")
	wantFile(t, s, "runs/one.replay", before)
	wantAsked(t, s, "one.replay, two.replay")
	s.Choose("Save without them")
	wantFile(t, s, "runs/one.replay", before)
	wantGroups(t, s, "In sync: 5 replays; This level: 1 won")
}

func TestAPlainFolderListsNoOtherYAMLButTellsOfALevelThatWasEmptied(t *testing.T) {
	s := withRuns(t)
	s.Write("compose.yaml", "services: {}\n")
	s.Write("c.yaml", "")
	s.Write("c.replay", s.Read("a.replay"))
	s.WantLevels("a: won; b: won")
	wantGroups(t, s, "Cannot be read: 1 file; In sync: 4 replays; This level: 3 won")
}
