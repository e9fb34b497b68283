package editor_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"retake/editor/editortest"
	"retake/editor/folder"
	"retake/editor/tools"
	"retake/levels"
	"retake/levels/project"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
)

const projectFile = "retake-project.yaml"

// inProject has three won levels, of which only a.yaml is open. Level c states its own speed.
func inProject(t *testing.T) *editortest.Session {
	t.Helper()
	s := won(t)
	s.Keys("Ctrl+S")
	s.Write("b.yaml", editortest.Gate)
	s.Write("c.yaml", strings.Replace(editortest.Gate, "size: [32, 12]", "size: [32, 12]\ntuning: {run_speed: 8}", 1))
	for _, name := range []string{"b", "c"} {
		s.Write(name+".replay", strings.Replace(s.Read("a.replay"), "a.yaml", name+".yaml", 1))
	}
	s.Write(projectFile, "# Our game.\nversion: 1\nname: Clockwork\nlevels: [c.yaml, a.yaml]\n")
	s.Until("the project is found", func() bool { return s.Tab.Project() != nil })
	s.WantLevels("c: won; a: won; b: won")
	return s
}

func projectField(t *testing.T, s *editortest.Session, name string) tools.Field {
	t.Helper()
	s.Run("inspect-project")
	return field(t, s, name)
}

func nameIt(t *testing.T, s *editortest.Session, action, text string) {
	t.Helper()
	s.Run(action)
	must(t, s.Host.Text.Accept(text))
}

func wantFiles(t *testing.T, s *editortest.Session, want string) {
	t.Helper()
	var names []string
	_ = filepath.WalkDir(s.Folder, func(path string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && entry.Name() != projectFile {
			names = append(names, folder.NameIn(s.Folder, path)+filepath.Ext(path))
		}
		return nil
	})
	if got := strings.Join(names, " "); got != want {
		t.Fatalf("the files are %s, want %s", got, want)
	}
}

func TestEveryVerdictFollowsASlideOfTheProjectsTuning(t *testing.T) {
	s := inProject(t)
	before := s.Read(projectFile)
	slide := s.Tab.BeginSlide(projectField(t, s, "run_speed"))
	slide.To(-10)
	slide.To(-400)
	s.WantLevels("c: won; a: goal lost; b: goal lost")

	s.OpenRow(s.Levels().Rows[2])
	s.Settle()
	if s.Tab.Doc.Name() != "b.yaml" || s.Tab.Playhead() != s.Tab.Findings()[0].FirstTick {
		t.Errorf("a click leads to tick %d of %s", s.Tab.Playhead(), s.Tab.Doc.Name())
	}
	s.Keys("Ctrl+S")
	wantFile(t, s, "b.yaml", editortest.Gate)
	if got := s.Read(projectFile); !strings.HasPrefix(got, "# Our game.") || !strings.Contains(got, "run_speed: 4") {
		t.Errorf("the project holds\n%s", got)
	}
	s.Keys("Ctrl+Z", "Ctrl+S")
	s.WantLevels("c: won; a: won; b: won")
	wantFile(t, s, projectFile, before)
}

func TestRepairAllMendsLevelsThatHaveNoTab(t *testing.T) {
	s := inProject(t)
	must(t, projectField(t, s, "run_speed").Set("7"))
	s.WantLevels("c: won; a: goal lost; b: goal lost")
	s.Run("repair-all")
	s.Until("it asks", func() bool { return s.Host.Question != nil })
	s.Choose("Use the repairs")
	s.WantLevels("c: won; a: won; b: won")
	s.Keys("Ctrl+Z")
	s.WantLevels("c: won; a: goal lost; b: goal lost")
	s.Keys("Ctrl+Y", "Ctrl+S")
	s.Restart()
	s.Open(s.Folder)
	s.WantLevels("c: won; a: won; b: won")
	if speed := s.Tab.Project().Shared().Tuning[sim.RunSpeed]; speed != 7*sim.Unit {
		t.Errorf("the speed is %v", speed)
	}
}

func TestLevelsAreAddedRenamedCopiedOrderedAndDeletedWithUndo(t *testing.T) {
	s := inProject(t)
	s.Write("playtest.replay", s.Read("a.replay"))
	const atFirst = "a.replay a.yaml b.replay b.yaml c.replay c.yaml playtest.replay"
	takes := s.Read("a.replay")

	nameIt(t, s, "rename-level", "caves/deep")
	wantFiles(t, s, "b.replay b.yaml c.replay c.yaml caves/deep.replay caves/deep.yaml playtest.replay")
	if !strings.Contains(s.Read("playtest.replay"), "caves/deep.yaml") || s.Tab.Unsaved() || s.ProjectUnsaved(s.Tab) {
		t.Fatal("the other replay does not follow, or something is left unsaved")
	}
	nameIt(t, s, "duplicate-level", "twin")
	nameIt(t, s, "add-level", "fresh")
	s.Run("level-earlier")
	s.WantLevels("c: won; caves/deep: won; fresh: no replay; twin: won; b: won")
	saved, err := project.Load(s.Path(projectFile))
	if err != nil || strings.Join(saved.Levels, " ") != "c.yaml caves/deep.yaml fresh.yaml twin.yaml b.yaml" {
		t.Fatalf("the project holds\n%s", s.Read(projectFile))
	}
	s.Open(s.Path("caves/deep.yaml"))
	s.Run("delete-level")
	wantFiles(t, s, "b.replay b.yaml c.replay c.yaml fresh.yaml twin.replay twin.yaml")
	s.WantLevels("c: won; fresh: no replay; twin: won; b: won")

	s.Keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
	wantFiles(t, s, atFirst)
	wantFile(t, s, "a.replay", takes)
	wantFile(t, s, "playtest.replay", takes)
	s.WantLevels("c: won; a: won; b: won")
	s.Keys("Ctrl+Y", "Ctrl+Y", "Ctrl+Y", "Ctrl+Y", "Ctrl+Y")
	s.WantLevels("c: won; fresh: no replay; twin: won; b: won")
}

func TestALevelsNewNameReplacesNoFileAndStaysInTheProject(t *testing.T) {
	s := inProject(t)
	for _, action := range []string{"rename-level", "duplicate-level", "add-level"} {
		for _, name := range []string{"b", "../out", "", "retake-project", "what?", "/root"} {
			s.Run(action)
			if s.Host.Text.Accept(name) == nil {
				t.Errorf("%s takes %q", action, name)
			}
		}
	}
	wantFiles(t, s, "a.replay a.yaml b.replay b.yaml c.replay c.yaml")
}

func TestDeletingTheOnlyLevelCanBeUndone(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.NewProject(s.Path("game"))
	s.WantLevels("level-1: no replay")
	s.Run("delete-level")
	s.WantLevels("")
	s.Keys("Ctrl+Z")
	s.WantLevels("level-1: no replay")
	if got := s.Tab.Doc.Name(); got != "level-1.yaml" || len(s.Tabs) != 2 {
		t.Errorf("%s is in front of %d tabs", got, len(s.Tabs))
	}
}

func TestAProjectReloadsConflictsAndRecoversAsALevelDoes(t *testing.T) {
	s := inProject(t)
	s.Write(projectFile, "tuning: {run_speed: 4}\n")
	s.WantLevels("a: goal lost; b: goal lost; c: won")

	s.Write(projectFile, "tuning: {run_speed: fast}\n")
	s.WantLevels("a: cannot be read; b: cannot be read; c: cannot be read")
	if b := s.Tab.ShownBanner(); b == nil || !strings.HasPrefix(b.Text, projectFile+":1:") {
		t.Fatalf("the banner is %+v", b)
	}
	must(t, projectField(t, s, "name").Set("Mine"))
	s.Keys("Ctrl+S")
	wantFile(t, s, projectFile, "tuning: {run_speed: fast}\n")

	s.Host.Question = nil
	s.Write(projectFile, "name: Theirs\n")
	s.Until("it asks", func() bool { return s.Tab.Banner != nil && len(s.Tab.Banner.Choices) > 0 })
	s.Choose("Keep mine")
	s.Frame(time.Minute)
	s.Restart()
	s.OfferRecovery()
	s.Choose("Recover")
	if name := s.Tab.Project().Name; name != "Mine" {
		t.Errorf("the recovered project is %q", name)
	}
}

func TestClosingAndQuittingAskAboutTheProject(t *testing.T) {
	s := inProject(t)
	must(t, projectField(t, s, "name").Set("Mine"))
	s.Keys("Ctrl+Q")
	if s.Host.HasQuit || !strings.Contains(s.Host.Question.Text, projectFile) {
		t.Fatal("quitting loses the project's edit")
	}
	nudgeOrb(s, "Left")
	s.Keys("Ctrl+W")
	s.Choose("Don't save")
	s.Choose("Don't save")
	s.Open(s.Path("a.yaml"))
	if s.Tab.Unsaved() || s.Tab.Project().Name != "Clockwork" {
		t.Error("what was not saved has come back")
	}
}

func TestTabsAndProjectsComeBackAfterARestart(t *testing.T) {
	s := inProject(t)
	s.Write("playtest.replay", s.Read("a.replay"))
	s.OpenAll(s.Path("playtest.replay"), s.Path("b.yaml"), s.Path("c.yaml"))
	s.Activate(s.Tabs[1])
	s.Keys("Ctrl+Q")
	must(t, os.Remove(s.Path("b.yaml")))
	s.Restart()
	s.RestoreTabs(func() {})
	var titles []string
	for _, tab := range s.Tabs {
		titles = append(titles, tab.Title())
	}
	if got := strings.Join(titles, "; "); got != "a.yaml; a.yaml (playtest.replay); c.yaml" || s.Tab != s.Tabs[1] {
		t.Errorf("the tabs are %s, with %s in front", got, s.Tab.Title())
	}
	if !slices.Equal(s.Settings.Projects, []string{s.Path(projectFile)}) {
		t.Errorf("the recent projects are %v", s.Settings.Projects)
	}
}

func TestALevelSavedOutsideItsProjectPlaysAsItDid(t *testing.T) {
	s := inProject(t)
	must(t, projectField(t, s, "run_speed").Set("7"))
	outside := filepath.Join(t.TempDir(), "alone.yaml")
	s.Run("save-as")
	s.Host.File.Chosen(outside)
	file, err := project.Loader{}.Load(outside)
	if err != nil || file.Level.Tuning[sim.RunSpeed] != 7*sim.Unit || s.Tab.Project() != nil {
		t.Errorf("got %+v, %v", file, err)
	}
}

// BenchmarkWholeGame re-verifies 100 levels of a minute each, from the campaign, after an edit of their project.
func BenchmarkWholeGame(b *testing.B) {
	s := editortest.New(b, editortest.Gate)
	s.Write(projectFile, "")
	campaign := levels.Campaign()
	for i := range 100 {
		shipped, name := campaign[i%len(campaign)], fmt.Sprintf("%03d", i)
		s.Write(name+".yaml", string(shipped.Level))
		file, err := replay.Parse("", shipped.Replay)
		if err != nil {
			b.Fatal(err)
		}
		stage, busy := sim.Compile(file.Recording.Origin.Level), &timeline.Recording{}
		for _, take := range file.Recording.Takes {
			once := take.Inputs
			take.Inputs = nil
			for tick := range 60 * sim.TickRate { // Over and over, so that nobody rests.
				take.Inputs = take.Inputs.Append(once.RunAt(tick%max(1, once.Len())).Input, 1)
			}
			busy = busy.WithTake(stage, take)
		}
		if err := replay.New(s.Path(name+".replay"), s.Path(name+".yaml"), busy).Save(); err != nil {
			b.Fatal(err)
		}
	}
	s.Open(s.Folder)
	fresh := func() bool {
		s.CheckLevels()
		return !slices.ContainsFunc(s.Levels().Rows, func(row *folder.Row) bool {
			_, stale := row.Verdict()
			return stale
		})
	}
	s.Until("all are read", fresh)
	s.Run("inspect-project")
	_, fields := s.Inspect()
	slide, distance := s.Tab.BeginSlide(fields[1+sim.JumpHeight]), 0.0
	for b.Loop() {
		distance++
		slide.To(distance)
		s.Until("all are verified", fresh)
	}
}

func TestALevelWhoseKindIsMissingOpensAndLosesNothing(t *testing.T) {
	const coin = "  - {id: c1, kind: coin, at: [5, 1], value: 5} # Shiny.\n"
	s := editortest.New(t, strings.Replace(editortest.Gate, "version: 1", "version: 2", 1)+coin)
	if b := s.Tab.ShownBanner(); b == nil || !strings.Contains(b.Text, `"coin"`) || !strings.Contains(b.Text, projectFile) {
		t.Fatalf("the banner is %+v", b)
	}
	s.WantLevels("a: kind missing")
	nudgeOrb(s, "Left")
	s.Keys("Ctrl+S")
	if !strings.HasSuffix(s.Read("a.yaml"), coin) || s.Tab.ShownBanner() == nil {
		t.Fatalf("the level holds\n%s", s.Read("a.yaml"))
	}
	s.Write(projectFile, "kinds:\n  coin: {like: pickup, fields: {value: {type: whole}}}\n")
	s.WantLevels("a: no replay")
	wantEntity(t, s, "c1", "value: 5")
	s.Until("the banner goes", func() bool { return s.Tab.ShownBanner() == nil })
}

func TestTheShippedLevelsAreAProjectInTheOrderOfTheCampaign(t *testing.T) {
	var want []string
	for _, level := range levels.Campaign() {
		want = append(want, level.Name+".yaml")
	}
	p, err := project.Parse(projectFile, levels.ShippedProject())
	if err != nil || !slices.Equal(p.Levels, want) {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestPlayModeAndARecoveredTakeHaveTheProjectsTuningAndPrefabs(t *testing.T) {
	s := withAirlock(t)
	must(t, projectField(t, s, "jump_height").Set("7"))
	s.Keys("F5")
	for _, name := range []string{"a", "b"} {
		level := s.Tab.Level()
		if s.Tab.Doc.Name() != name || level.Tuning[sim.JumpHeight] != 7*sim.Unit || level.Placed("airlock-1/gate") == nil {
			t.Fatalf("%s plays as\n%s", s.Tab.Doc.Name(), levels.Format(level))
		}
		s.Win()
		s.Run("next-level")
	}

	s = withAirlock(t)
	must(t, projectField(t, s, "jump_height").Set("7"))
	s.Keys("Ctrl+S")
	s.Keys("1")
	s.Hold(48, timeline.Right)
	s.Frame(time.Minute)
	s.Restart()
	s.OfferRecovery()
	s.Choose("Recover")
	s.Settle()
	if origin := s.Tab.Recording().TakeOrigins[0]; origin.Level.Tuning[sim.JumpHeight] != 7*sim.Unit {
		t.Errorf("the take was played on\n%s", levels.Format(origin.Level))
	}
}

func TestRepairAllTellsOfWhatItCouldNotCheck(t *testing.T) {
	s := inProject(t)
	s.Write("b.yaml", withMissingKind)
	s.Write("stray.replay", "junk")
	s.WantLevels("c: won; a: won; b: kind missing")
	s.Run("repair-all")
	s.Settle()
	wantAsked(t, s, "These cannot be read: b, stray.")
}

var withMissingKind = strings.Replace(editortest.Gate, "version: 1", "version: 2", 1) +
	"  - {id: w, kind: wall, at: [15, 1], size: [1, 11]}\n"

func TestALevelWhoseKindIsMissingGetsNoVerdict(t *testing.T) {
	s := won(t)
	s.Keys("Ctrl+S")
	s.Write("a.yaml", withMissingKind)
	s.Until("it reloads", func() bool { return s.Tab.Level().Find("w") != nil })
	s.Settle()
	if text, inSync := s.Tab.Verdict(); inSync {
		t.Fatal(text)
	}
	for _, id := range strings.Fields("solve repair fragility sync-test export-report export-trace export-json accept") {
		s.Say("")
		s.Run(id)
		if s.Runner.Shown() != nil || s.Host.File != nil || !strings.Contains(s.Notice.Text, `"w" cannot be played`) {
			t.Fatalf("%s goes ahead, and says %q", id, s.Notice.Text)
		}
	}
}

func TestUnsavedEditsOfARenamedLevelAreRecoveredUnderItsNewName(t *testing.T) {
	s := inProject(t)
	nudgeOrb(s, "Left")
	s.Frame(time.Minute)
	nameIt(t, s, "rename-level", "deep")
	crash(s)
	s.OfferRecovery()
	s.Choose("Recover")
	if s.Tab.Doc.Path() != s.Path("deep.yaml") || s.Tab.Banner != nil {
		t.Fatalf("the work went to %q, with %+v", s.Tab.Doc.Path(), s.Tab.Banner)
	}
	wantEntity(t, s, "orb", "[27, 1]")
}
