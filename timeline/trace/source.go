package trace

import (
	"context"
	"errors"
	"slices"

	"retake/levels/textfile"
	"retake/sim"
	"retake/sim/parallel"
	"retake/timeline/playback"
	"retake/timeline/replay"
	"retake/timeline/verify"
)

// Source is a trace file, or a replay file, to which the options do not apply.
type Source struct {
	Path string
	Options
}

// LoadPair reads two files side by side. A replay gives its stored positions
// as the recorded side, and what it plays now as the replayed side.
func LoadPair(ctx context.Context, recorded, replayed Source) (first, second *Trace, err error) {
	var firstErr error
	var loading parallel.Group
	loading.Go(func() { first, firstErr = recorded.load(ctx, playback.Recorded) })
	second, err = replayed.load(ctx, playback.Inputs)
	loading.Wait()
	if err := errors.Join(firstErr, err); err != nil {
		return nil, nil, err
	}
	return first, second, CheckColumns(first, second)
}

// CheckColumns refuses a heading in Options.Columns that none of the traces which were given it has.
func CheckColumns(traces ...*Trace) error {
	for _, t := range traces {
		renames, _ := parseRenames(t.options.Columns) // Reading has checked them.
		for _, r := range renames {
			if !slices.ContainsFunc(traces, func(other *Trace) bool {
				return other.options.Columns == t.options.Columns && other.hasHeading(r)
			}) {
				return textfile.Position{File: t.Name}.Errorf("no heading is %q; its headings are %s; %w",
					r.heading, listHeadings(t.headings), ErrHeadings)
			}
		}
	}
	return nil
}

func (l *log) hasHeading(r rename) bool {
	return slices.ContainsFunc(l.headings, func(text string) bool {
		_, found := r.match(text)
		return found
	})
}

func (s Source) load(ctx context.Context, mode playback.Mode) (*Trace, error) {
	if !replay.IsReplayPath(s.Path) {
		return Load(ctx, s.Path, s.Options)
	}
	if mode == playback.Recorded {
		file, err := replay.Load(s.Path)
		if err != nil {
			return nil, err
		}
		r := file.Recording
		return Capture(ctx, s.Path, playback.New(mode, sim.Compile(r.Origin.Level), r, 0), r.Len())
	}
	opened, err := verify.Open(s.Path, verify.LevelChoice{OwnCopy: true})
	if err != nil {
		return nil, err
	}
	t, err := Capture(ctx, s.Path, playback.New(mode, opened.Stage, opened.Recording, 0), opened.Recording.Len())
	if err == nil {
		t.notes = opened.Notes
	}
	return t, err
}
