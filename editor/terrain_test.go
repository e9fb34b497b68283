package editor_test

import (
	"errors"
	"strings"
	"testing"

	"retake/editor/editortest"
	"retake/editor/tools"
	"retake/levels"
	rt "retake/timeline/replaytest"
)

const smallCave = `version: 2
size: [8, 4]
terrain: |
  #..H
  ####^^##
`

// cellsAt returns pointers in the middle of cells, given as x and y.
func cellsAt(places ...float64) (pointers []tools.Pointer) {
	for i := 0; i < len(places); i += 2 {
		pointers = append(pointers, editortest.At(places[i]+0.5, places[i+1]+0.5))
	}
	return pointers
}

func wantCells(t *testing.T, s *editortest.Session, want string) {
	t.Helper()
	if got := strings.Join(strings.Fields(levels.FormatCells(s.Tab.Level().Terrain, 8)), " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestEachCellToolIsOneUndoStep(t *testing.T) {
	for name, c := range map[string]struct {
		keys        string
		way         []float64
		shift, ctrl bool
		want        string
	}{
		"a click":            {keys: "Shift+B", way: []float64{5, 1}, want: "#..H.#.. ####^^##"},
		"a quick stroke":     {keys: "6", way: []float64{1, 2, 5, 2, 5, 1}, want: ".=====.. #..H.=.. ####^^##"},
		"over the edge":      {keys: "5", way: []float64{6, 1, 60, 1}, want: "#..H..## ####^^##"},
		"a wide brush":       {keys: "8 0 0", way: []float64{6, 2}, want: ".....HHH .....HHH #..H.HHH ####^^##"},
		"a locked axis":      {keys: "5", way: []float64{4, 1, 7, 2}, shift: true, want: "#..H#### ####^^##"},
		"the eraser":         {keys: "Shift+E", way: []float64{3, 1, 3, 0}, want: "#....... ###.^^##"},
		"erasing with Ctrl":  {keys: "Shift+U", way: []float64{0, 0, 3, 1}, ctrl: true, want: "....^^##"},
		"a line":             {keys: "Shift+N", way: []float64{5, 1, 0, 3, 7, 3}, want: ".......# ......#. #..H.#.. ####^^##"},
		"a rectangle":        {keys: "Shift+U 7", way: []float64{7, 2, 6, 1}, want: "......^^ #..H..^^ ####^^##"},
		"a hollow rectangle": {keys: "Shift+U 6", way: []float64{2, 0, 4, 2}, shift: true, want: "..===... #.=H=... ##===^##"},
		"filling ground":     {keys: "Shift+G 6", way: []float64{1, 0}, want: "=..H.... ====^^##"},
		"filling air":        {keys: "Shift+G 6", way: []float64{1, 1}, want: "======== ======== #==H==== ####^^##"},
	} {
		t.Run(name, func(t *testing.T) {
			s, pointers := editortest.New(t, smallCave), cellsAt(c.way...)
			for i := range pointers {
				pointers[i].Shift, pointers[i].Ctrl = c.shift, c.ctrl
			}
			s.Keys(strings.Fields(c.keys)...)
			s.Drag(pointers...)
			wantCells(t, s, c.want)
			s.Keys("Ctrl+Z")
			wantCells(t, s, "#..H.... ####^^##")
			if label := s.Tab.UndoLabel(); label != "" {
				t.Errorf("%q is left to undo", label)
			}
		})
	}
}

func TestPaintingThatChangesNothingIsNoStep(t *testing.T) {
	s := editortest.New(t, smallCave)
	s.Keys("Shift+N")
	s.Drag(cellsAt(0, 0, 7, 3, 1, 0)...)
	s.Keys("Shift+G")
	s.Drag(cellsAt(-3, 9)...)
	s.Tab.Press(cellsAt(5, 3)[0])
	s.Keys("Esc")
	if label := s.Tab.UndoLabel(); label != "" {
		t.Errorf("%q is there to undo", label)
	}
}

func TestPaintingPastTheLimitIsRefused(t *testing.T) {
	rows := strings.Repeat("  "+strings.Repeat("#=", 500)+"\n", 250)
	s := editortest.New(t, "size: [1000, 260]\nterrain: |\n"+rows)
	s.Keys("5")
	s.Drag(cellsAt(0, 255)...)
	if s.Tab.UndoLabel() != "" || !strings.Contains(s.Notice.Text, "limit of 250,000") {
		t.Errorf("got %q", s.Notice.Text)
	}
}

func TestPickGoesBackToTheLastTool(t *testing.T) {
	s := editortest.New(t, smallCave)
	s.Keys("Shift+U", "Shift+I")
	s.Drag(cellsAt(3, 1)...)
	s.Drag(cellsAt(6, 1, 7, 2)...)
	wantCells(t, s, "......HH #..H..HH ####^^##")
}

func TestSelectedCellsFloat(t *testing.T) {
	s := editortest.New(t, smallCave)
	s.Keys("Shift+V")
	s.Drag(cellsAt(3, 1, 4, 0)...)
	s.Keys("Right", "Right", "Right", "Right", "Left")
	wantCells(t, s, "#....H.. ###..#^#")
	s.Drag(cellsAt(5, 0, 5, 9)...)
	wantCells(t, s, ".....H.. .....#^. #....... ###..^##")
	s.Keys("X", "Y")
	wantCells(t, s, ".....^#. ......H. #....... ###..^##")
	copying := cellsAt(5, 2, 1, 2)
	copying[0].Ctrl = true
	s.Drag(copying...)
	s.Keys("Ctrl+D")
	wantCells(t, s, ".^#^#^#. ..H.H.H. #....... ###..^##")
	s.Keys("Ctrl+X")
	wantCells(t, s, ".^#..^#. ..H...H. #....... ###..^##")
	if want := "terrain: |\n  ^#\n  .H\n\n"; s.Host.Board != want {
		t.Errorf("the clipboard has %q", s.Host.Board)
	}
	s.Tab.Move(cellsAt(4, 1)[0])
	s.Keys("V", "Ctrl+V")
	wantCells(t, s, ".^#..^#. ..H...H. #..^#... ###.H^##")
	s.Host.Board = "terrain: |\n  ~~\n"
	s.Keys("Ctrl+V", "Ctrl+Z")
	wantCells(t, s, ".^#..^#. ..H...H. #....... ###..^##")
}

func TestAnAddedMaterialIsSavedBesideTheOthers(t *testing.T) {
	const materials = "materials:\n  h: {like: ladder}  # a rope\n"
	s := editortest.New(t, materials+smallCave)
	s.Run("add-material")
	name, model := s.Host.Form.Rows[0].Cells[0], s.Host.Form.Rows[1].Cells[0]
	for _, err := range []error{name.Set("h"), name.Set(""), name.Set("ab"), model.Set("x")} {
		if err == nil {
			t.Error("a bad answer was taken")
		}
	}
	must(t, errors.Join(name.Set("~"), model.Set("^")))
	s.Host.Form.Accept()
	s.Drag(cellsAt(4, 0)...)
	s.Keys("Ctrl+S")
	if got := s.Read("a.yaml"); got != materials+"  \"~\": {like: spikes}\n"+strings.Replace(smallCave, "^^", "~^", 1) {
		t.Errorf("saved\n%s", got)
	}
}

func TestMarkersFollowAStrokeOnConvertedGround(t *testing.T) {
	s := editortest.New(t, rt.Gate)
	s.Win()
	s.Run("convert-to-terrain")
	s.Settle()
	if s.Tab.Level().Find("floor") != nil || len(s.Tab.Findings()) > 0 {
		t.Fatalf("converting gave %v", s.Tab.Findings())
	}
	s.Keys("Shift+E")
	s.Tab.Press(cellsAt(14, 0)[0])
	s.Tab.Move(cellsAt(17, 0)[0])
	s.Settle()
	if len(s.Tab.Desyncs()) == 0 {
		t.Fatal("no marker came during the stroke")
	}
	s.Tab.Release(cellsAt(17, 0)[0])
	s.Settle()
	if got := s.Tab.Findings()[0].Reason; got != "`terrain` was erased from [14, 0] to [17, 0]" {
		t.Errorf("got %s", got)
	}
	s.Keys("Ctrl+S")
	s.Settle()
	if want := "terrain: |\n  ##############....##############\n"; !strings.Contains(s.Read("a.yaml"), want) {
		t.Errorf("saved\n%s", s.Read("a.yaml"))
	}
}
