package levels

import (
	"bytes"

	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

// Versions reads several texts of one level. Where Format wrote them, it parses
// only the lines in which they differ from the first, and they share the other entities.
type Versions struct {
	first  *sim.Level
	byLine map[string]*sim.Entity
}

// Parse returns the same level, or error, as the function Parse.
func (v *Versions) Parse(origin textfile.Position, data []byte) (*sim.Level, error) {
	if v.first != nil {
		// Writing it again shows that the guess was right.
		if level := v.guess(data); level != nil && Validate(level) == nil && bytes.Equal(Format(level), data) {
			return level, nil
		}
	}
	file, err := Parse(origin, data)
	if err != nil {
		return nil, err
	}
	if v.first == nil {
		v.first = file.Level
	}
	return file.Level, nil
}

func (v *Versions) guess(data []byte) *sim.Level {
	if v.byLine == nil {
		v.byLine = make(map[string]*sim.Entity, len(v.first.Entities))
		for i, e := range v.first.Entities {
			v.byLine[FormatEntities(v.first.Entities[i:i+1])] = e
		}
	}
	var unknownLines []byte
	var entities []*sim.Entity
	var gaps []int
	for line := range bytes.Lines(data) {
		e := v.byLine[string(line)]
		if e == nil {
			unknownLines = append(unknownLines, line...)
			if !bytes.HasPrefix(line, []byte(entityDash+"{id: ")) {
				continue
			}
			gaps = append(gaps, len(entities))
		}
		entities = append(entities, e)
		if len(entities) > sim.MaxEntities {
			return nil
		}
	}
	d, err := yamldoc.Parse(textfile.Position{}, unknownLines)
	if err != nil {
		return nil
	}
	level, _, err := newReader(d, Options{}).level()
	if err != nil || len(level.Entities) != len(gaps) {
		return nil
	}
	for i, gap := range gaps {
		entities[gap] = level.Entities[i]
	}
	if !level.Kinds.Equal(v.first.Kinds) {
		return nil
	}
	return level.WithEntities(entities)
}
