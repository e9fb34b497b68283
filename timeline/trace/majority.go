package trace

import (
	"context"
	"fmt"
	"slices"

	"retake/timeline/cause"
	"retake/timeline/playback"
	"retake/timeline/replay"
	"retake/timeline/verify"
)

// Runs is how several runs of one input fall apart.
type Runs struct {
	// Reference is the run that the others are compared with: a replay given first, or else
	// the first of the largest group.
	Reference string `json:"reference"`
	// Groups has the runs that agree with each other, the reference's first.
	Groups [][]string `json:"groups"`
	// Odd has the runs outside that group.
	Odd []string `json:"odd"`
	// Tied is set where another group is as large.
	Tied bool `json:"tied"`
	// Results has one for each file, in the order given.
	Results []*verify.Result `json:"-"`
}

// Summary names the odd ones out.
func (r *Runs) Summary() string {
	agreeing := len(r.Groups[0])
	all := agreeing + len(r.Odd)
	switch {
	case all == 1:
		return "only one run could be read"
	case len(r.Odd) == 0:
		return fmt.Sprintf("all %d runs agree", all)
	case r.Tied:
		return fmt.Sprintf("no majority: %d runs go %d different ways, and are compared with %s", all, len(r.Groups),
			r.Reference)
	case len(r.Odd) == 1:
		return fmt.Sprintf("%d of %d runs agree; the odd one out is %s", agreeing, all, r.Odd[0])
	}
	return fmt.Sprintf("%d of %d runs agree; the odd ones out are %s", agreeing, all, cause.Enumerate(r.Odd))
}

// CompareRuns groups the runs that agree, and compares each with the reference. It holds one trace for each
// group, so visit is its caller's only sight of a Comparison. A file that cannot be compared has a Result with Err.
func CompareRuns(
	ctx context.Context, sources []Source, settings func(a, b *Trace) Settings, visit func(*Comparison),
) (*Runs, error) {
	byReplay := replay.IsReplayPath(sources[0].Path)
	strict := func(a, b *Trace) Settings {
		s := settings(a, b)
		s.whole = !a.isReplay()
		return s
	}
	runs := &Runs{Results: make([]*verify.Result, len(sources)), Odd: []string{}}
	groups, err := groupRuns(ctx, sources, strict, runs.Results)
	if err != nil {
		return nil, err
	}
	if !byReplay {
		slices.SortStableFunc(groups, func(a, b runGroup) int { return len(b.members) - len(a.members) })
		runs.Tied = len(groups) > 1 && len(groups[1].members) == len(groups[0].members)
	}
	reference := groups[0].first
	runs.Reference = reference.Name
	for n, g := range groups {
		var names []string
		for _, i := range g.members {
			names = append(names, sources[i].Path)
			if n == 0 && i != g.members[0] {
				continue
			}
			c, err := compareRun(ctx, reference, g, sources, i, strict)
			if err != nil {
				runs.Results[i] = &verify.Result{File: sources[i].Path, Err: err}
				continue
			}
			runs.Results[i] = c.Result
			visit(c)
		}
		runs.Groups = append(runs.Groups, names)
		if n > 0 {
			runs.Odd = append(runs.Odd, names...)
		}
	}
	return runs, ctx.Err()
}

type runGroup struct {
	first *Trace
	// members are indices of sources.
	members []int
}

// groupRuns leaves in results how each run compares with the first of its group. It fails if it can read none.
func groupRuns(
	ctx context.Context, sources []Source, settings func(a, b *Trace) Settings, results []*verify.Result,
) (groups []runGroup, err error) {
	for i, source := range sources {
		mode := playback.Inputs
		if i == 0 {
			mode = playback.Recorded
		}
		t, err := source.load(ctx, mode)
		if err == nil && !t.isReplay() {
			err = CheckColumns(t)
		}
		if err != nil && (ctx.Err() != nil || i == 0 && replay.IsReplayPath(source.Path)) {
			return nil, err
		} else if err != nil {
			results[i] = &verify.Result{File: source.Path, Err: err}
			continue
		}
		n := slices.IndexFunc(groups, func(g runGroup) bool {
			results[i] = inSync(ctx, g.first, t, settings(g.first, t))
			return results[i] != nil
		})
		if n < 0 {
			n, groups = len(groups), append(groups, runGroup{first: t})
		}
		groups[n].members = append(groups[n].members, i)
	}
	if len(groups) == 0 {
		return nil, results[0].Err
	}
	return groups, nil
}

// compareRun also compares the reference with itself, which finds a NaN.
func compareRun(
	ctx context.Context, reference *Trace, g runGroup, sources []Source, i int, settings func(a, b *Trace) Settings,
) (c *Comparison, err error) {
	t := g.first
	if i != g.members[0] {
		t, err = sources[i].load(ctx, playback.Inputs)
	}
	if err != nil {
		return nil, err
	}
	return Compare(ctx, reference, t, settings(reference, t))
}
