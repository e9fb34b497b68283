package merge

import (
	"slices"
	"strings"
	"testing"

	"retake/levels/merge"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
	rt "retake/timeline/replaytest"
)

func textOf(r *timeline.Recording) string {
	return string((&replay.File{LevelPath: "gate.yaml", Recording: r}).Format())
}

func parse(t *testing.T, text string) *replay.File {
	t.Helper()
	file, err := replay.Parse("gate.replay", []byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return file
}

func mergeTexts(t *testing.T, base, ours, theirs string) merge.Result {
	t.Helper()
	files := merge.Versions[*replay.File]{Ours: parse(t, ours), Theirs: parse(t, theirs)}
	if base != "" {
		files.Base = parse(t, base)
	}
	result, err := Replays(files)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// eitherWay merges both ways round, which must not conflict.
func eitherWay(t *testing.T, base, a, b *timeline.Recording, check func(r *timeline.Recording, notes string)) {
	t.Helper()
	for _, sides := range [][2]*timeline.Recording{{a, b}, {b, a}} {
		result := mergeTexts(t, textOf(base), textOf(sides[0]), textOf(sides[1]))
		if len(result.Marked().Conflicts) > 0 {
			t.Fatalf("a conflict:\n%s", result.Marked().Bytes())
		}
		check(parse(t, string(result.Favouring[merge.Ours])).Recording, strings.Join(result.Notes, "\n"))
	}
}

const (
	slowBlue   = "10\n48 right\n142\n"
	slowOrange = "60\n170 right\n"
)

func TestTakesOfDifferentCharactersAreRecordedTogether(t *testing.T) {
	stage, base := rt.Won(t)
	blue, orange := rt.Take(t, 0, slowBlue), rt.Take(t, 1, slowOrange)
	eitherWay(t, base, base.WithTake(stage, blue).Accepted(stage), base.WithTake(stage, orange).Accepted(stage),
		func(r *timeline.Recording, _ string) {
			if !r.TakeOf(0).Inputs.Equal(blue.Inputs) || !r.TakeOf(1).Inputs.Equal(orange.Inputs) ||
				!inSync(r, stage) || !r.Won() {
				t.Errorf("got\n%s", textOf(r))
			}
		})
}

func TestAGoalThatIsLostOnlyTogetherIsStillExpected(t *testing.T) {
	stage, base := rt.Won(t)
	far := rt.Stage(t, rt.Gate, "[28, 1]", "[29, 1]")
	hasty := base.WithTake(stage, rt.Take(t, 1, "40\n148 right\n")).Accepted(stage)
	if !hasty.Won() || !base.Accepted(far).Won() {
		t.Fatal("each side should win")
	}
	eitherWay(t, base, hasty, base.Accepted(far), func(r *timeline.Recording, notes string) {
		if r.Win == nil || inSync(r, far) || !strings.Contains(notes, "lose the goal") {
			t.Errorf("the lost goal is hidden: %s", notes)
		}
	})
}

func TestASidesDesyncOutlastsTheMerge(t *testing.T) {
	_, base := rt.Won(t)
	nudge, far := []string{"at: [4, 1]", "at: [4.5, 1]"}, []string{"[28, 1]", "[27, 1]"}
	// Blue is recorded again on a level in which orange starts elsewhere, which nobody accepts.
	desynced := base.WithTake(rt.Stage(t, rt.Gate, nudge...), rt.Take(t, 0, slowBlue))
	eitherWay(t, base, desynced, base.Accepted(rt.Stage(t, rt.Gate, far...)), func(r *timeline.Recording, notes string) {
		if inSync(r, rt.Stage(t, rt.Gate, slices.Concat(nudge, far)...)) || !strings.Contains(notes, "had a desync") {
			t.Errorf("the desync is hidden: %s", notes)
		}
	})
}

func TestAMutedTakeKeepsItsTrack(t *testing.T) {
	stage, base := rt.Won(t)
	muted := *base
	muted.Takes = slices.Clone(base.Takes)
	muted.TakeOf(1).Muted = true
	nudged := rt.Stage(t, rt.Gate, "at: [2, 1]", "at: [2.25, 1]")
	eitherWay(t, base, muted.Accepted(stage), base.Accepted(nudged),
		func(r *timeline.Recording, _ string) {
			if at, _ := r.CharacterTracks[1].At(150); !r.TakeOf(1).Muted || at.X < 15*sim.Unit {
				t.Errorf("orange is at %v in\n%s", at, textOf(r))
			}
		})
}

func TestBookmarksAndAlternatives(t *testing.T) {
	_, won := rt.Won(t)
	with := func(spares []string, bookmarks ...timeline.Bookmark) *timeline.Recording {
		r := *won
		r.Bookmarks = bookmarks
		for _, text := range spares {
			r.Alternatives = append(r.Alternatives, rt.Take(t, 0, text))
		}
		return &r
	}
	at := func(tick int, name string) timeline.Bookmark { return timeline.Bookmark{Tick: tick, Name: name} }
	base := with([]string{"1", "2"}, at(10, "a"), at(20, "b"))
	ours := with([]string{"2", "3"}, at(11, "a"), at(30, "new"))
	theirs := with([]string{"1", "2", "4"}, at(10, "renamed"), at(20, "b"), at(40, "new"))
	eitherWay(t, base, ours, theirs, func(r *timeline.Recording, _ string) {
		var spares []int
		for _, take := range r.Alternatives {
			spares = append(spares, take.Inputs.Len())
		}
		slices.Sort(spares)
		want := []timeline.Bookmark{at(11, "renamed"), at(30, "new"), at(40, "new")}
		if !slices.Equal(r.Bookmarks, want) || !slices.Equal(spares, []int{2, 3, 4}) {
			t.Errorf("got %v and %v", r.Bookmarks, spares)
		}
	})
	if mergeTexts(t, textOf(base), textOf(ours), textOf(with(nil, at(12, "a")))).Marked().Conflicts == nil {
		t.Error("a bookmark that was moved to two ticks is no conflict")
	}
}

func TestAConflictOverATakeIsReadableAndLosesNeither(t *testing.T) {
	stage, base := rt.Won(t)
	takes := [2]timeline.Take{rt.Take(t, 0, slowBlue), rt.Take(t, 0, "5\n48 right\n147\n")}
	for _, baseText := range []string{textOf(base), ""} {
		marked := mergeTexts(t, baseText, textOf(base.WithTake(stage, takes[0]).Accepted(stage)),
			textOf(base.WithTake(stage, takes[1]).Accepted(stage))).Marked().AsOne()
		for side, lines := range marked.Conflicts[0].Lines {
			r := parse(t, string(marked.Resolved(func(int) string { return lines }))).Recording
			if strings.Contains(lines, "recorded") || !r.TakeOf(0).Inputs.Equal(takes[side].Inputs) ||
				len(r.Alternatives) != 1 || !r.Alternatives[0].Inputs.Equal(takes[1-side].Inputs) {
				t.Errorf("for %v, got\n%s", merge.Side(side), marked.Bytes())
			}
			if inSync(r, stage) != (side == 0) {
				t.Errorf("the recorded data should suit ours alone")
			}
		}
	}
}

func TestTheCommentsOfBothSidesSurvive(t *testing.T) {
	stage, base := rt.Won(t)
	ours := strings.NewReplacer("takes:", "# Ours above.\ntakes:", "160 right", "160 right # Ours in their script.").
		Replace(textOf(base.WithTake(stage, rt.Take(t, 0, slowBlue)).Accepted(stage)))
	theirs := strings.NewReplacer("takes:", "# Theirs above.\ntakes:", "48 right", "48 right # Theirs in our script.",
		"recorded: |", "# Theirs below.\nrecorded: |", "\n", "\r\n").
		Replace(textOf(base.WithTake(stage, rt.Take(t, 1, slowOrange)).Accepted(stage)))
	text := string(mergeTexts(t, textOf(base), ours, "\uFEFF"+theirs).Marked().Bytes())
	for _, want := range []string{
		"Ours above.\r\n", "Theirs above", "Ours in their", "48 right # Theirs in our", "Theirs below",
	} {
		if strings.Count(text, want) != 1 {
			t.Errorf("want %q once in\n%s", want, text)
		}
	}
	if !strings.HasPrefix(text, "\uFEFF") || !inSync(parse(t, text).Recording, stage) {
		t.Errorf("got\n%s", text)
	}
}
