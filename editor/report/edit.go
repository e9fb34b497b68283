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
		} else {
			list = append(list, edit{spell(c.Before), spell(c.After)})
		}
	}
	return list
}

func spell(e *sim.Entity) string {
	if e == nil {
		return ""
	}
	return strings.Trim(levels.FormatEntities([]*sim.Entity{e}), " -\n")
}
