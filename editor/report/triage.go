package report

import (
	"cmp"
	"context"
	_ "embed"
	"slices"

	"retake/assets/images"
	"retake/levels"
	"retake/levels/project"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/verify"
)

//go:embed triage.html
var triageSource string

// mostPicturedEdits keeps the page small enough to attach.
const mostPicturedEdits = 12

type triagePage struct {
	*verify.Triage
	Ranked []rankedEdit
	// Rows has the results that need looking at first.
	Rows []*verify.Result
	privateFolder
}

// rankedEdit shows an edit by its worst replay.
type rankedEdit struct {
	verify.Edit
	entry
	Edits []edit
}

// Triage returns one page on many replays, which leads with the edits. Open gives the stage and the recording of a
// result, for its pictures.
func Triage(ctx context.Context, t *verify.Triage, open func(*verify.Result) (Subject, error)) ([]byte, error) {
	p := &triagePage{Triage: t, privateFolder: commonFolder(t.Results, t.Required)}
	for i, e := range t.Edits {
		worst := e.Harmed[0]
		ranked := rankedEdit{e, entry{Finding: worst.First}, edits(e.Changes(worst))}
		if i < mostPicturedEdits {
			subject, err := open(worst.Result)
			if err == nil {
				ranked.Pictures, err = picturesOf(ctx, subject, worst)
			}
			if err != nil {
				return nil, err
			}
		}
		p.Ranked = append(p.Ranked, ranked)
	}
	p.Rows = slices.Clone(t.Results)
	slices.SortStableFunc(p.Rows, func(a, b *verify.Result) int { return b.Severity() - a.Severity() })
	return fill(triageSource, p)
}

// Files is Triage for replays as they are on disk.
func Files(ctx context.Context, t *verify.Triage, choice verify.LevelChoice) ([]byte, error) {
	var own *images.Set
	choice.Projects = new(project.Cache)
	return Triage(ctx, t, func(r *verify.Result) (Subject, error) {
		opened, err := verify.Open(r.File, choice)
		if err != nil {
			return Subject{}, err
		}
		own = images.Load(ctx, levels.ArtFolder(cmp.Or(r.Level, r.File)), images.PathsIn(opened.Stage.Level), own)
		return Subject{Stage: opened.Stage, Recording: opened.Recording, Images: own}, nil
	})
}

func picturesOf(ctx context.Context, s Subject, harm verify.Harm) ([]picture, error) {
	played, err := verify.Play(ctx, s.Stage, s.Recording, timeline.DefaultBudget)
	if err != nil {
		return nil, err
	}
	d := &illustrator{played: played, recording: s.Recording, images: s.Images}
	if harm.First.In == timeline.Position {
		return d.closeUps(harm.First)
	}
	overview, err := d.overview([]cause.Finding{*harm.First})
	return []picture{overview}, err
}
