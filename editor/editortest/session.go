// Package editortest drives a workspace without a window, for the tests of the editor and of its panels.
package editortest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"retake/editor"
	"retake/editor/folder"
	"retake/editor/host"
	"retake/editor/tools"
	"retake/levels"
	"retake/sim"
	"retake/timeline"
)

// Gate is a small level with a comment to keep.
const Gate = `version: 1
name: Gate
size: [32, 12]

entities:
  - {id: floor, kind: platform, at: [0, 0], size: [32, 1]}
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: orange, kind: spawn, at: [4, 1], character: 2}

  # Too far for one character.
  - {id: plate, kind: button, at: [9, 1], size: [2, 0.25]}
  - {id: gate, kind: pillar, at: [22, 1], size: [1, 6], move: [0, -6], when: [plate]}
  - {id: orb, kind: goal, at: [28, 1]}
`

// TickTime is a frame that lasts one tick.
const TickTime = time.Second / sim.TickRate

// Host keeps the dialogs that are open, for a test to answer.
type Host struct {
	Question *host.Question
	Text     *host.TextRequest
	Form     *host.Form
	File     *host.FileRequest
	Board    string
	// Asked lists every question so far. A window stacks them, where Question is only the last.
	Asked []host.Question
	// Heard lists the ticks that were sounded.
	Heard   []int
	HasQuit bool
}

// Ask implements host.Host.
func (h *Host) Ask(q host.Question) { h.Question, h.Asked = &q, append(h.Asked, q) }

// AskText implements host.Host.
func (h *Host) AskText(r host.TextRequest) { h.Text = &r }

// AskForm implements host.Host.
func (h *Host) AskForm(f host.Form) { h.Form = &f }

// ChooseFile implements host.Host.
func (h *Host) ChooseFile(r host.FileRequest) { h.File = &r }

// Clipboard implements host.Host.
func (h *Host) Clipboard() string { return h.Board }

// SetClipboard implements host.Host.
func (h *Host) SetClipboard(text string) { h.Board = text }

// Show implements host.Host.
func (h *Host) Show(host.Panel) {}

// Hear implements host.Host.
func (h *Host) Hear(w *sim.World) { h.Heard = append(h.Heard, w.Tick()) }

// Quit implements host.Host.
func (h *Host) Quit() { h.HasQuit = true }

// Session is a workspace with a folder of its own.
type Session struct {
	*editor.Workspace
	Host         *Host
	Folder, Home string
	tb           testing.TB
}

// New opens a level, saved as a.yaml.
func New(tb testing.TB, level string) *Session {
	tb.Helper()
	s := &Session{Folder: tb.TempDir(), Home: tb.TempDir(), tb: tb}
	s.Write("a.yaml", level)
	s.Restart()
	s.Open(s.Path("a.yaml"))
	return s
}

// Restart drops the workspace as a crash would, and starts another on the same folders.
func (s *Session) Restart() {
	if s.Workspace != nil {
		s.Shutdown()
	}
	s.Host = &Host{}
	s.Workspace = editor.NewWorkspace(s.Host, s.Home)
	s.Runner.Briefly = time.Minute // So that no test depends on the speed of its machine.
	s.tb.Cleanup(s.Shutdown)
	s.Welcome()
}

// Open opens a file, which must work.
func (s *Session) Open(path string) {
	s.tb.Helper()
	asked := len(s.Host.Asked)
	s.OpenAll(path)
	if len(s.Host.Asked) > asked {
		s.tb.Fatal(s.Host.Question.Text)
	}
}

// Path is that of a file in the session's folder.
func (s *Session) Path(name string) string { return filepath.Join(s.Folder, name) }

// Write writes a file as another program would.
func (s *Session) Write(name, text string) {
	s.tb.Helper()
	if err := os.WriteFile(s.Path(name), []byte(text), 0o644); err != nil {
		s.tb.Fatal(err)
	}
}

// Read returns a file's text.
func (s *Session) Read(name string) string {
	s.tb.Helper()
	data, err := os.ReadFile(s.Path(name))
	if err != nil {
		s.tb.Fatal(err)
	}
	return string(data)
}

// Keys presses keys, spelled as in the table of actions.
func (s *Session) Keys(keys ...string) {
	s.tb.Helper()
	for _, key := range keys {
		if !s.Key(key, false) {
			s.tb.Fatalf("%s does nothing", key)
		}
	}
}

// Run runs an action that must be available.
func (s *Session) Run(id string) {
	s.tb.Helper()
	if a := s.ActionByID(id); s.Available(a) {
		s.Do(a)
	} else {
		s.tb.Fatalf("%s is not available", id)
	}
}

// Choose presses a button of the open question or, without one, of the banner.
func (s *Session) Choose(label string) {
	s.tb.Helper()
	var choices []host.Choice
	if q := s.Host.Question; q != nil {
		choices, s.Host.Question = q.Choices, nil
	} else if banner := s.Tab.ShownBanner(); banner != nil {
		choices = banner.Choices
	}
	i := slices.IndexFunc(choices, func(c host.Choice) bool { return c.Label == label })
	if i < 0 {
		s.tb.Fatalf("%q is not on offer", label)
	}
	choices[i].Run()
}

// ChooseFile answers the open file dialog with a name in the session's folder.
func (s *Session) ChooseFile(name string) {
	s.tb.Helper()
	request := s.Host.File
	s.Host.File = nil
	if request == nil {
		s.tb.Fatal("no file is asked for")
	}
	request.Chosen(s.Path(name))
}

// Until runs frames that take no game time, until something holds.
func (s *Session) Until(what string, holds func() bool) {
	s.tb.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
		s.Frame(0)
		if holds() {
			return
		} else if time.Now().After(deadline) {
			s.tb.Fatal("gave up waiting until " + what)
		}
		s.Tab.FillBetweenFrames()
	}
}

// Settle waits for all that goes on in the background.
func (s *Session) Settle() {
	s.tb.Helper()
	s.Until("all is done", func() bool {
		_, _, busy := s.Work()
		return !busy && !s.Tab.Explaining() && (!s.Tab.Drafting() || s.Tab.Live()) && (s.Tab.Playing || !s.Frame(0))
	})
}

// Hold lets some ticks of play pass with controls held.
func (s *Session) Hold(ticks int, controls ...timeline.Control) {
	for _, c := range controls {
		s.Control(c.String(), c, true)
	}
	for range ticks {
		s.Frame(TickTime)
	}
	for _, c := range controls {
		s.Control(c.String(), c, false)
	}
}

// Win records Gate's solution: blue onto the button, and orange to the orb.
func (s *Session) Win() {
	s.tb.Helper()
	s.Keys("1")
	s.Hold(48, timeline.Right)
	s.Hold(20)
	s.Keys("2")
	s.Hold(40)
	s.Hold(160, timeline.Right)
	if s.Game == nil {
		s.Keys("Esc")
	}
	s.Settle()
}

// At is a pointer at 40 screen units to a cell.
func At(x, y float64) tools.Pointer {
	return tools.Pointer{At: sim.Vec{X: levels.ToFixed(x), Y: levels.ToFixed(y)}, Pixel: sim.Unit / 40}
}

// Drag presses at the first point, and lets go at the last.
func (s *Session) Drag(points ...tools.Pointer) {
	s.Tab.Press(points[0])
	for _, p := range points[1:] {
		s.Tab.Move(p)
	}
	s.Tab.Release(points[len(points)-1])
}

// WantLevels waits until the list of levels reads as in "a: won; b: no replay".
func (s *Session) WantLevels(want string) {
	s.tb.Helper()
	var got string
	defer func() {
		if got != want {
			s.tb.Log("it reads " + got)
		}
	}()
	s.Until("the list reads "+want, func() bool {
		s.CheckLevels()
		var rows []string
		for _, row := range s.Levels().Rows {
			verdict, stale := row.Verdict()
			if stale {
				verdict = folder.Checking
			}
			rows = append(rows, row.Name+": "+string(verdict))
		}
		got = strings.Join(rows, "; ")
		return got == want
	})
}
