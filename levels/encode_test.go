package levels_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"retake/levels"
	"retake/sim"
)

func encoded(t *testing.T, level *sim.Level, source *levels.File) string {
	t.Helper()
	data, err := levels.Encode(level, source)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestALevelThatCouldNotBeReadIsNotSaved(t *testing.T) {
	file := mustParse(t, clean)
	changed := func(change func(*sim.Level)) *sim.Level {
		level := file.Level.WithEntities(slices.Clone(file.Level.Entities))
		change(level)
		return level
	}
	for want, level := range map[string]*sim.Level{
		"limit of 16 MB":            changed(func(l *sim.Level) { l.Hint = strings.Repeat("\x00", levels.MaxFileBytes/4) }),
		"limit of 3 million values": changed(func(l *sim.Level) { l.Hint = strings.Repeat(",", 3<<20) }),
		"size must be within":       changed(func(l *sim.Level) { l.Size.X = 5000 * sim.Unit }),
		"gravity must be within":    changed(func(l *sim.Level) { l.Tuning[0] = 0 }),
		"another entity has the id": changed(func(l *sim.Level) { l.Entities[0] = l.Entities[1] }),
		"limit of 100,000 entities": changed(func(l *sim.Level) {
			for i := range sim.MaxEntities {
				l.Entities = append(l.Entities, sim.NewEntity(fmt.Sprint(i), sim.Goal, sim.Vec{}))
			}
		}),
	} {
		for _, source := range []*levels.File{nil, file} {
			if data, err := levels.Encode(level, source); data != nil || err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %d bytes and %v, want %s", len(data), err, want)
			}
		}
	}
}
