package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"

	"retake/levels"
	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
)

// Problems lists what is wrong with the name of the project's file, and with the files that it names.
func (p *Project) Problems() (problems []*textfile.Error) {
	if !levels.HoldsProject(p.Folder()) {
		err := errors.New("no level finds this project: its file must be named " + FileName + ", in lower case")
		problems = append(problems, &textfile.Error{Position: p.positionOf(""), Err: err})
	}
	files := os.DirFS(p.Folder())
	for _, stated := range p.Levels {
		why := whyNotALevel(files, stated)
		if why == "" && !levels.MayBeLevelIn(files, stated) {
			why = "is not a level: it has neither `size` nor `entities`"
		}
		if why != "" {
			err := fmt.Errorf("the listed level %q %s", stated, why)
			problems = append(problems, &textfile.Error{Position: p.positionOf(stated), Err: err})
		}
	}
	return problems
}

// ImageProblems is levels.ImageProblems for the kinds and materials, whether or not a level uses them.
func (p *Project) ImageProblems(ctx context.Context) (problems []*textfile.Error) {
	var samples []*sim.Entity
	for _, kind := range p.Kinds() {
		samples = append(append(samples, sim.NewEntity(kind.Name, kind, sim.Vec{})), kind.Members()...)
	}
	// An instance could be huge, and its members are among the samples already.
	level := p.definitions.WithEntities(slices.DeleteFunc(samples, func(e *sim.Entity) bool { return e.Kind.IsPrefab() }))
	places := sync.OnceValue(p.firstPlaces)
	for _, problem := range levels.ImageProblems(level, levels.LoadImages(ctx, p.Path, level)) {
		at := cmp.Or(places()[problem.Image], p.positionOf(""))
		problems = append(problems, &textfile.Error{Position: at, Err: errors.New(problem.Message)})
	}
	return problems
}

// firstPlaces is empty for nil.
func (p *Project) firstPlaces() map[string]textfile.Position {
	if p == nil || p.source == nil {
		return nil
	}
	return yamldoc.FirstPlaces(p.Path, p.source.data)
}

func (p *Project) positionOf(level string) textfile.Position {
	if p.source != nil {
		if i := slices.Index(p.source.read.Levels, level); i >= 0 {
			return p.source.places[i]
		}
	}
	return textfile.Position{File: p.Path, Line: 1, Column: 1}
}

// PositionsOf parallels the level's problems. An image that only the project names is placed in the project's file.
func (l *Level) PositionsOf(problems []levels.Problem) []textfile.Position {
	own := sync.OnceValue(func() map[string]textfile.Position { return yamldoc.FirstPlaces(l.Path, l.Data) })
	shared := sync.OnceValue(l.Project.firstPlaces)
	positions := make([]textfile.Position, len(problems))
	for i, problem := range problems {
		positions[i] = l.PositionOf(problem.Entity)
		if problem.Image == "" {
			continue
		}
		if at, inLevel := own()[problem.Image]; !inLevel {
			positions[i] = cmp.Or(shared()[problem.Image], positions[i])
		} else if problem.Entity == nil {
			positions[i] = at
		}
	}
	return positions
}
