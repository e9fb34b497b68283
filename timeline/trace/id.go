package trace

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"retake/sim"

	"golang.org/x/text/unicode/norm"
)

// formulaStarts make a spreadsheet run a cell. The apostrophe is what guards against that.
const formulaStarts = "=+-@'"

func needsEscape(id string) bool {
	id = strings.TrimSpace(id)
	return id != "" && strings.IndexByte(formulaStarts, id[0]) >= 0
}

func escapeID(id string) string {
	if needsEscape(id) {
		return "'" + id
	}
	return id
}

func unescapeID(field string) string {
	if id, marked := strings.CutPrefix(field, "'"); marked && needsEscape(id) {
		return id
	}
	return field
}

// fold is the same for ids that differ in letter case, or in how their letters are encoded.
func fold(id string) string { return strings.ToLower(norm.NFKC.String(strings.TrimSpace(id))) }

// matchIDs pairs ids with others: the same id, or else the only one left that differs just in letter case.
func matchIDs(ids, others []string) map[string]string {
	free := map[string]bool{}
	for _, other := range others {
		free[other] = true
	}
	partners, unmatched := map[string]string{}, map[string][]string{}
	for _, id := range ids {
		if free[id] {
			partners[id] = id
			delete(free, id)
		} else {
			unmatched[fold(id)] = append(unmatched[fold(id)], id)
		}
	}
	alike := map[string][]string{}
	for other := range free {
		alike[fold(other)] = append(alike[fold(other)], other)
	}
	for folded, ids := range unmatched {
		if len(ids) == 1 && len(alike[folded]) == 1 {
			partners[ids[0]] = alike[folded][0]
		}
	}
	return partners
}

// mergeSpellings makes one body of "Hero" and "hero", under the commoner spelling,
// unless both are ever logged at one moment.
func (l *log) mergeSpellings() {
	ids := l.Bodies()
	slices.SortStableFunc(ids, func(a, b string) int { return cmp.Compare(l.bodies[b].len(), l.bodies[a].len()) })
	commonest, grown := map[string]*series{}, map[*series][]*series{}
	for _, id := range ids {
		body, main := l.bodies[id], commonest[fold(id)]
		if main == nil {
			commonest[fold(id)] = body
		} else if !body.meets(main) && !slices.ContainsFunc(grown[main], body.meets) {
			grown[main] = append(grown[main], body)
			delete(l.bodies, id)
		}
	}
	scratch := make([]value, len(l.columns))
	for main, others := range grown {
		for _, other := range others {
			for i := range other.len() {
				main.copyRow(other, i, scratch)
			}
		}
		main.settle(l)
	}
}

// IDsOn maps the trace's ids to those of a stage's bodies. One with no name is the character that starts nearest.
func (t *Trace) IDsOn(stage *sim.Stage) map[string]string {
	if stage == nil {
		return nil
	}
	var ids []string
	starts := map[string]point{}
	for _, body := range stage.Bodies {
		ids = append(ids, body.ID)
		if body.Kind.Has(sim.Playable) {
			starts[body.ID] = pointOf(body.At)
		}
	}
	if t.unnamed && len(starts) > 0 && !slices.Contains(ids, onlyBody) {
		return map[string]string{onlyBody: t.nearest(starts)}
	}
	return matchIDs(t.Bodies(), ids)
}

// nearest picks the place at which a log's only body starts. It is empty for none.
func (t *Trace) nearest(starts map[string]point) (nearest string) {
	c := t.follow(onlyBody, sim.Vec{})
	for _, id := range slices.Sorted(maps.Keys(starts)) {
		if nearest == "" || starts[id].minus(c.at(0)).length() < starts[nearest].minus(c.at(0)).length() {
			nearest = id
		}
	}
	return nearest
}

func isCharacter(stage *sim.Stage, id string) bool {
	body, found := stage.BodyIndex(id)
	return found && stage.Bodies[body].Kind.Has(sim.Playable)
}

// SizesOn has the sizes that a stage gives the trace's bodies, by the trace's ids.
func (t *Trace) SizesOn(stage *sim.Stage) map[string]sim.Vec {
	sizes := map[string]sim.Vec{}
	for id, onStage := range t.IDsOn(stage) {
		body, _ := stage.BodyIndex(onStage)
		sizes[id] = stage.Bodies[body].Size
	}
	return sizes
}
