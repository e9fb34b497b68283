package editor_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"retake/editor/editortest"
	"retake/editor/host"
	"retake/sim"
)

func copyLogs(t *testing.T, s *editortest.Session) {
	must(t, os.CopyFS(s.Folder, os.DirFS("../timeline/trace/testdata/logs")))
}

func formRow(t *testing.T, s *editortest.Session, name string) []host.FormCell {
	t.Helper()
	if s.Host.Form == nil {
		t.Fatal("no form is asked")
	}
	return s.Host.Form.Rows[slices.IndexFunc(s.Host.Form.Rows, func(r host.FormRow) bool { return r.Name == name })].Cells
}

// answer sets each cell of a row, and accepts the form.
func answer(t *testing.T, s *editortest.Session, name, text string) {
	t.Helper()
	for _, cell := range formRow(t, s, name) {
		must(t, cell.Set(text))
	}
	form := s.Host.Form
	s.Host.Form = nil
	form.Accept()
	s.Settle()
}

func plotted(s *editortest.Session) (names []string) {
	for _, p := range s.Tab.Plots() {
		names = append(names, fmt.Sprint(p.Body, " ", p.Column, " ", len(p.Desyncs)))
	}
	return names
}

func TestLogsOpenWithProposedSettingsAndPlots(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	copyLogs(t, s)
	s.OpenAll(s.Path("run.csv"), s.Path("hp-differs.csv"))
	wantFindings(t, s, "blue's hp is 90, not 100, from frame 78 (00:01.30); its position agrees throughout")
	for name, want := range map[string]string{"rate": "60", "scale": "32", "y down": "true", "origin": "0, 17"} {
		if got := formRow(t, s, name)[1].Text; got != want {
			t.Errorf("%s: proposed %s, want %s", name, got, want)
		}
	}
	if got := plotted(s); !slices.Equal(got, []string{"blue hp 1"}) || s.Tab.Plots()[0].Curves[1].Text(70) != "90" {
		t.Errorf("plots: %v", got)
	}
	s.Run("export-report")
	s.ChooseFile("out.html")
	answer(t, s, "ignore", "hp")
	if verdict, inSync := s.Tab.Verdict(); !inSync || !strings.Contains(verdict, `as asked: "hp"`) {
		t.Errorf("got %s", verdict)
	}
	if !strings.Contains(s.Read("out.html"), "is 90, not 100") {
		t.Error("the report lacks the desync")
	}
	s.Run("plot-columns")
	answer(t, s, "vel_x", "true")
	if got := plotted(s); len(got) != 4 || got[0] != "blue vel_x 0" {
		t.Errorf("plots: %v", got)
	}
}

func TestARoomInventsNothing(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	copyLogs(t, s)
	s.OpenAll(s.Path("run.csv"), s.Path("vanished.csv"))
	s.Settle()
	s.Keys("End")
	s.Settle()
	isDead := func(b sim.Body) bool { return b.Pose == sim.PoseDead }
	if len(s.Tab.Findings()) != 2 || len(s.Tab.Problems()) > 0 || slices.ContainsFunc(s.Tab.World().Bodies, isDead) {
		t.Errorf("got %v, %v and %+v", s.Tab.Findings(), s.Tab.Problems(), s.Tab.World().Bodies)
	}
}

func TestUnknownHeadingsAreAskedAbout(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	s.Write("a.csv", "n,east,north\n0,1,1\n7,2,1\n")
	s.OpenAll(s.Path("a.csv"))
	s.Settle()
	if s.Host.Form == nil || !strings.Contains(s.Host.Form.Text, `"n", "east", "north"`) {
		t.Fatalf("got %+v", s.Host.Form)
	}
	answer(t, s, "columns", "tick=n,x=east,y=north")
	if s.Tab.Traces() == nil || s.Tab.Length() != 7 {
		t.Fatal("the trace is not shown")
	}
}

func TestALogIsFollowedAsItGrowsAndStartsOver(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	text, frame := "tick,body,x,y\n0,hero,1,1\n1,hero,1,1\n", 1
	s.Write("a.csv", text)
	s.Write("b.csv", text)
	s.OpenAll(s.Path("a.csv"), s.Path("b.csv"))
	s.Settle()
	s.Tab.SeekTo(1)
	file, err := os.OpenFile(s.Path("b.csv"), os.O_APPEND|os.O_WRONLY, 0)
	must(t, err)
	defer file.Close()
	s.Until("a log that never rests is read again, into a wider room", func() bool {
		frame++
		fmt.Fprintf(file, "%d,hero,90,1\n", frame)
		return s.Tab.Length() > 1
	})
	if len(s.Tabs) != 2 || s.Tab.Playhead() != 1 || s.Tab.Level().Size.X < 90*sim.Unit {
		t.Fatalf("%d tabs, tick %d, size %v", len(s.Tabs), s.Tab.Playhead(), s.Tab.Level().Size)
	}
	s.Write("b.csv", "")
	s.Until("an empty log is told of", func() bool { return s.Notice.Warning })
	s.Write("b.csv", strings.Replace(text, "1,hero,1", "1,hero,2", 1))
	s.Until("the new run is compared", func() bool { return len(s.Tab.Findings()) == 1 })
	if len(s.Host.Asked) > 0 || s.Host.Form != nil {
		t.Errorf("a dialog came up: %+v", s.Host.Asked)
	}
}

func TestGoingToADesyncShowsItsCauseAndNotAKnockOn(t *testing.T) {
	s := editortest.New(t, editortest.Gate)
	copyLogs(t, s)
	s.OpenAll(s.Path("run.csv"), s.Path("dropped-step.csv"))
	s.Settle()
	s.Keys("]")
	if got := s.Tab.CurrentFinding().Sentence(); !strings.Contains(got, "one frame behind from frame 131") {
		t.Errorf("got %s", got)
	}
}
