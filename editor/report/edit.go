package report

import (
	"strings"

	"retake/levels"
	"retake/sim"
	"retake/timeline/cause"
)

// edit is a blamed change as the level file spells it. Before or After is empty where there is no entity.
type edit struct{ Before, After string }

const mostEdits = 20

func edits(changes []cause.Change) []edit {
	var list []edit
	for _, c := range changes[:min(len(changes), mostEdits)] {
		if p := c.Setting; p != nil {
			was, is := levels.FormatValue(p, c.Was), levels.FormatValue(p, c.Is)
			list = append(list, edit{p.Name + ": " + was, p.Name + ": " + is})
		} else if c.Cells != nil {
			list = append(list, spellCells(c.Cells))
		} else {
			list = append(list, edit{spell(c.Before), spell(c.After)})
		}
	}
	return list
}

// spellCells shows the rows of the cells that changed, with a slash between them and a dot for any other cell.
func spellCells(cells *cause.Repainting) edit {
	var was, is sim.Terrain
	for _, run := range cells.Runs {
		area := run.Area().Sub(cells.Area.Min)
		was, is = was.Filled(area, run.Cell), is.Filled(area, run.Now)
	}
	rows := func(t sim.Terrain) string {
		if t.Empty() {
			return ""
		}
		text := strings.Join(strings.Fields(levels.FormatCells(t, cells.Area.Dx())), " / ")
		return "terrain at " + sim.CellBox(cells.Area).Min.String() + ": " + text
	}
	return edit{rows(was), rows(is)}
}

func spell(e *sim.Entity) string {
	if e == nil {
		return ""
	}
	return strings.Trim(levels.FormatEntities([]*sim.Entity{e}), " -\n")
}
