package viewport_test

import (
	"math"
	"strings"
	"testing"

	"retake/editor/editortest"
	"retake/levels"
	"retake/sim"
	rt "retake/timeline/replaytest"
)

// largeCave opens Gate, won, under winding caves of 1,000 x 250 cells.
func largeCave(b *testing.B) *editortest.Session {
	b.Helper()
	rows := make([]string, 250)
	for i := range 236 {
		row := []byte(strings.Repeat(".", 1000))
		for x := range row {
			across, down := float64(x), float64(i)
			switch rock := math.Sin(across/7+2*math.Sin(down/9)) + math.Sin(down/5+2*math.Sin(across/13)); {
			case rock > 0:
				row[x] = '#'
			case x%41 == 0:
				row[x] = 'H'
			case i%17 == 0:
				row[x] = "=^"[x/20%2]
			}
		}
		rows[i] = string(row)
	}
	text := strings.NewReplacer("[32, 12]", "[1000, 250]", "version: 1", "version: 2").Replace(rt.Gate)
	s := editortest.New(b, text+levels.FormatTerrain(sim.TerrainOf(rows...)))
	s.Win()
	return s
}

func BenchmarkPaintingALargeCave(b *testing.B) {
	s := largeCave(b)
	w := newWindow(s)
	// Each frame changes cells, and waits until all paths and markers have followed.
	paint := func(b *testing.B) {
		s.Keys("Shift+N", "5")
		w.viewport.Press(w.over(15.5, 1.5))
		step := 0
		for b.Loop() {
			step++
			w.viewport.Move(w.over(15.5+float64(step%8), 9.5))
			simulateToTheEnd(w.Session)
			w.frame()
		}
		if len(w.Tab.Desyncs()) == 0 {
			b.Fatal("the stroke disturbed nothing")
		}
		s.Keys("Esc")
		w.viewport.Release(w.over(0, 0))
	}
	b.Run("whole level in view", paint)
	s.Tab.Fitted = false
	s.Tab.Camera.Fit(sim.Box{Max: editortest.At(60, 32).At}, 0)
	b.Run("close up", paint)
	b.Run("save", func(b *testing.B) {
		s.Keys("Shift+G")
		step := 0
		for b.Loop() {
			step++
			s.Keys([]string{"5", "6"}[step%2])
			s.Drag(editortest.At(1, 249.5))
			s.Keys("Ctrl+S")
			if s.Tab.Doc.LevelUnsaved() {
				b.Fatal("it was not saved")
			}
		}
	})
	b.Run("open", w.reopen)
}
