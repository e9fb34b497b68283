package search

import (
	"context"
	"errors"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/verify"
)

// Record returns a recording of a winning cast, which has passed verify. It keeps the bookmarks,
// alternatives, muted takes, names and order of takes of base, and lasts until the win at least.
func Record(
	ctx context.Context, stage *sim.Stage, base *timeline.Recording, cast timeline.Cast, goalTick int,
) (*timeline.Recording, error) {
	next := *base
	next.Takes, next.Alternatives = nil, slices.Clone(base.Alternatives)
	lengthen(stage, &cast, goalTick)
	for _, take := range base.Takes {
		switch inputs := cast[take.Character]; {
		case take.Muted && inputs != nil:
			take.Muted = false
			next.Alternatives = append(next.Alternatives, take)
		case take.Muted:
			next.Takes = append(next.Takes, take)
		case inputs != nil:
			take.Inputs, cast[take.Character] = inputs, nil
			next.Takes = append(next.Takes, take)
		}
	}
	kept := len(next.Takes)
	for character, inputs := range cast {
		if inputs != nil {
			next.Takes = append(next.Takes, timeline.Take{Character: character, Inputs: inputs})
		}
	}
	slices.SortStableFunc(next.Takes[kept:], func(a, b timeline.Take) int {
		return firstMove(a.Inputs) - firstMove(b.Inputs)
	})

	recording := next.Accepted(stage)
	verdict, err := verify.Recording(ctx, stage, recording, verify.Options{})
	switch {
	case err != nil:
		return nil, err
	case verdict.Failed() || verdict.GoalTick == sim.NoTick:
		return nil, errors.New("a straight run does not confirm what the search found; this is a bug in Retake")
	}
	return recording, nil
}

// lengthen pads the longest take, or gives one to the first character where nobody has to move.
func lengthen(stage *sim.Stage, cast *timeline.Cast, ticks int) {
	longest := slices.IndexFunc(stage.Characters[:], func(body int) bool { return body >= 0 })
	for character, inputs := range cast {
		if inputs.Len() > cast[longest].Len() {
			longest = character
		}
	}
	cast[longest] = cast[longest].Slice(0, max(1, ticks, cast[longest].Len()))
}

func firstMove(inputs timeline.Inputs) int {
	if len(inputs) > 0 && inputs[0].Input == (sim.Input{}) {
		return inputs[0].End
	}
	return 0
}
