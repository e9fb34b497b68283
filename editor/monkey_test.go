package editor_test

import (
	"flag"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"retake/assets/canvas"
	"retake/editor/editortest"
	"retake/editor/host"
	"retake/editor/panels/lanes"
	"retake/editor/panels/surface"
	"retake/editor/panels/viewport"
	"retake/levels"
	"retake/levels/textfile"
	"retake/sim/simtest"
	"retake/timeline"
)

var monkeyActions = flag.Int("monkey", 6000, "how many actions the monkey test takes")

// monkey uses the editor at random, through the same doors as the window.
type monkey struct {
	*editortest.Session
	r        *rand.Rand
	surfaces []surface.Surface
	picture  *image.RGBA
	// tame keeps to one tab, and away from files.
	tame bool
}

func newMonkey(s *editortest.Session, seed uint64, tame bool) *monkey {
	return &monkey{
		s, simtest.Rand(seed), []surface.Surface{viewport.New(s.Workspace), lanes.New(s.Workspace)},
		image.NewRGBA(image.Rect(0, 0, 320, 160)), tame,
	}
}

func pick[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

var typed = []string{
	"1", "0.5", "3, 2", "plate", "orb", "-4", "", "true", "all", "[2, 0], [0, 3]", "x y", "9999", "é#1",
}

func (m *monkey) act() {
	switch n := m.r.IntN(20); {
	case n < 8:
		m.runAction()
	case n < 13 && m.Game == nil:
		m.useMouse(pick(m.r, m.surfaces...))
	case n < 14 && m.Game == nil:
		_, fields := m.Inspect()
		_ = pick(m.r, fields...).Set(pick(m.r, typed...)) // Refusals are part of the test.
	case n < 17:
		m.Control("key", timeline.Control(m.r.IntN(int(timeline.ControlCount))), m.r.IntN(3) > 0)
	default:
		m.Frame(time.Duration(m.r.IntN(200)) * time.Millisecond)
		m.Tab.FillBetweenFrames()
	}
	m.answerDialogs()
}

func (m *monkey) runAction() {
	a := pick(m.r, m.Actions()...)
	slow := slices.Contains([]string{"export-clip", "export-report", "repair-all"}, a.ID) ||
		strings.Contains(a.Menu, "shipped") ||
		a.Menu == "Check" || a.Menu == "File/Publish"
	if slow || m.tame && (strings.HasPrefix(a.Menu, "File") || a.ID == "game") {
		return
	}
	m.Do(a)
	if len(m.Tabs) > 4 || len(m.Tab.Level().Entities) > 100 && !m.tame {
		m.Close(m.Tab)
	}
}

func (m *monkey) useMouse(s surface.Surface) {
	s.Draw(canvas.New(m.picture), 1)
	event := func() surface.Event {
		e := surface.Event{
			At: canvas.Point{m.r.Float64()*340 - 10, m.r.Float64()*180 - 10}, Shift: m.r.IntN(5) == 0,
			Ctrl: m.r.IntN(5) == 0, Alt: m.r.IntN(5) == 0, Panning: m.r.IntN(20) == 0,
		}
		e.Button = pick(m.r, surface.Primary, surface.Primary, surface.Primary, surface.Middle, surface.Secondary)
		return e
	}
	e := event()
	for _, id := range s.Press(e) {
		if id != "" && m.ActionByID(id).Run == nil {
			panic("a menu names no action: " + id)
		}
	}
	for range m.r.IntN(3) {
		e = event()
		s.Move(e)
		if m.r.IntN(8) == 0 { // A key in the middle of a drag.
			m.runAction()
		}
		s.Animate(time.Millisecond)
		s.Cursor()
		s.Hint()
	}
	s.Release(e)
	if m.r.IntN(4) == 0 {
		s.Scroll(e, canvas.Point{0, m.r.Float64()*4 - 2})
	}
}

func (m *monkey) answerDialogs() {
	h := m.Host
	question, text, file := h.Question, h.Text, h.File
	h.Question, h.Text, h.File, h.Heard = nil, nil, nil, nil
	if question != nil && len(question.Choices) > 0 {
		pick(m.r, question.Choices...).Run()
	}
	if text != nil {
		_ = text.Accept(pick(m.r, typed...))
	}
	if form := h.Form; form != nil {
		h.Form = nil
		m.fillIn(form)
	}
	if file != nil && !m.tame {
		file.Chosen(m.Path(pick(m.r, "a.yaml", "b.yaml", "a.replay", "c.csv")))
	}
}

func (m *monkey) fillIn(form *host.Form) {
	for _, row := range form.Rows {
		for _, cell := range row.Cells {
			text := cell.Text
			switch {
			case cell.Choices != nil:
				text = pick(m.r, cell.Choices...)
			case !cell.IsFlag && (m.r.IntN(8) == 0 || row.Name == "name" && text == ""):
				text = pick(m.r, typed...)
			}
			if cell.Set(text) != nil {
				return
			}
		}
	}
	if form.Check == nil || form.Check() == nil {
		form.Accept()
	}
}

// wantStraightRun checks the state at the playhead against a run that knows nothing of what went before.
func wantStraightRun(t *testing.T, s *editortest.Session) {
	t.Helper()
	if s.Game != nil {
		return
	}
	s.Keys("Esc")
	s.Run("mode-inputs")
	s.Until("the takes are stored", func() bool { return !s.Tab.Drafting() })
	line, cast := s.Tab.Timeline(), s.Tab.Recording().Cast()
	tick := min(s.Tab.Playhead(), line.Filled())
	if !slices.Equal(line.Seek(tick).Snapshot(), timeline.New(line.Stage(), cast, 0).Seek(tick).Snapshot()) {
		t.Fatalf("tick %d is stale", tick)
	}
}

func TestMonkey(t *testing.T) {
	const actionsPerSeed = 1000
	for seed := range uint64(*monkeyActions / actionsPerSeed) {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			start := []func(*testing.T) *editortest.Session{won, withAirlock}[seed%2]
			m := newMonkey(start(t), seed, false)
			for step := range actionsPerSeed {
				m.act()
				if _, err := levels.Parse(textfile.Position{}, levels.Format(m.Tab.Level().Standalone())); err != nil {
					t.Fatalf("seed %d, action %d: the level would not open again: %v", seed, step, err)
				}
				if step%50 == 0 {
					wantStraightRun(t, m.Session)
				}
			}
		})
	}
}

func TestAnyEditsAllUndoneGiveTheOriginalBytes(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "40", "rapid.nofailfile": "true"} {
		must(t, flag.Set(name, value))
	}
	source := won(t)
	source.Keys("Ctrl+S")
	level, replay := strings.ReplaceAll(source.Read("a.yaml"), "\n", "\r\n"), "# A note.\n"+source.Read("a.replay")
	rapid.Check(t, func(property *rapid.T) {
		s := editortest.New(t, level)
		defer s.Shutdown()
		s.Write("a.replay", replay)
		s.Restart()
		s.OpenAll(s.Path("a.yaml"))
		m := newMonkey(s, rapid.Uint64().Draw(property, "seed"), true)
		for range rapid.IntRange(40, 150).Draw(property, "actions") {
			m.act()
		}
		s.Keys("Ctrl+S")
		for s.Tab.UndoLabel() != "" {
			s.Keys("Ctrl+Z")
		}
		s.Keys("Ctrl+S")
		if s.Read("a.yaml") != level || s.Read("a.replay") != replay {
			property.Fatal("the files differ from the originals")
		}
	})
}
