package replay_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replay"
	rt "retake/timeline/replaytest"
)

const (
	blueTake = `  # blue holds the button
  - character: 1   # first
    name: 'Hold #1'
    inputs: |  # by hand
      48 RIGHT   # to the plate
      # and then
      152#rest
`
	orangeTake = `
  - character: 2
    inputs: |
      40
      160 right # run
`
	spareTakes = `
# spare
alternatives:
- {character: 2, inputs: 7 left} # tiny
`
	commentedHead = "\n# why\nLevel: 'a.yaml'  # beside\n\ntakes: # in order\n" + blueTake + orangeTake + spareTakes + `
bookmarks:
  - {tick: 90.0, name: "Late #2"} # second
  # out of order
  - tick: 60
    name: Gate opens
  # - {tick: 1}
`
)

// commented returns the gate replay with that text in place of its level and takes, and comments around the rest.
func commented(t testing.TB, head string) string {
	t.Helper()
	recording := rt.Record(t, rt.Stage(t, rt.Gate), rt.BlueScript, rt.OrangeScript)
	text := string(replay.New("a.replay", "a.yaml", recording).Format())
	_, written, _ := strings.Cut(text, "levels:\n")
	written = strings.Replace(written, "recorded: |", "\n# packed\nrecorded: | # block", 1)
	top := fmt.Sprintf("# top\nversion: %d\nrules: %d\ngoal_tick: %d # won\n",
		replay.FormatVersion, sim.RulesVersion, recording.RecordedGoalTick())
	return top + head + "\n# mine\nlevels:  # copies\n  # only one\n" + written + "\n# last\n"
}

// savedAfter returns a replay's text after a change, once that has read back right.
func savedAfter(t *testing.T, text string, change func(*timeline.Recording)) string {
	t.Helper()
	file, err := replay.Parse("a.replay", []byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	change(file.Recording)
	data, err := file.Encode()
	if err != nil {
		t.Fatal(err)
	}
	if again, err := replay.Parse("a.replay", data); err != nil || !slices.Equal(again.Format(), file.Format()) {
		t.Fatalf("%v, or another replay, in\n%s", err, data)
	}
	return string(data)
}

func TestASaveChangesOnlyWhatWasEdited(t *testing.T) {
	text := commented(t, commentedHead)
	for name, c := range map[string]struct {
		change func(*timeline.Recording)
		oldNew []string
	}{
		"nothing": {func(*timeline.Recording) {}, nil},
		"inputs": {
			func(r *timeline.Recording) { r.Takes[0] = named(rt.Take(t, 0, "50 right\n3 jump\n152"), "Hold #1") },
			[]string{"48 RIGHT   # to the plate\n", "50 RIGHT   # to the plate\n      3 jump\n"},
		},
		"name and muted": {
			func(r *timeline.Recording) { r.Takes[0].Name, r.Takes[1].Name, r.Takes[1].Muted = "", "Run", true },
			[]string{"    name: 'Hold #1'\n", "", "  - character: 2\n", "  - character: 2\n    name: Run\n    muted: true\n"},
		},
		"order": {func(r *timeline.Recording) { slices.Reverse(r.Takes) }, []string{blueTake + orangeTake, orangeTake + blueTake}},
		"cleared": {
			func(r *timeline.Recording) { r.Takes = r.Takes[1:] },
			[]string{blueTake, "  # blue holds the button\n  # first\n  # by hand\n  # to the plate\n  # and then\n  #rest\n"},
		},
		"swapped with the alternative": {
			func(r *timeline.Recording) { r.Takes[1], r.Alternatives[0] = r.Alternatives[0], r.Takes[1] },
			[]string{
				orangeTake, "  - {character: 2, inputs: 7 left} # tiny\n",
				"- {character: 2, inputs: 7 left} # tiny\n", "\n- character: 2\n  inputs: |\n    40\n    160 right # run\n",
			},
		},
		"a take in braces": {
			func(r *timeline.Recording) { r.Alternatives[0] = rt.Take(t, 1, "8 left") },
			[]string{"- {character: 2, inputs: 7 left} # tiny\n", "# tiny\n- character: 2\n  inputs: |\n    8 left\n"},
		},
		"bookmarks": {
			func(r *timeline.Recording) {
				r.Bookmarks = []timeline.Bookmark{{Tick: 95, Name: "Late #2"}, {Tick: 99, Name: "New"}}
			},
			[]string{"90.0", "95", "  # out of order\n  - tick: 60\n    name: Gate opens\n", "  - {tick: 99, name: New}\n  # out of order\n"},
		},
	} {
		for _, dress := range []func(string) string{
			func(text string) string { return text },
			func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") },
		} {
			want := dress(strings.NewReplacer(c.oldNew...).Replace(text))
			if got := savedAfter(t, dress(text), c.change); got != want {
				t.Errorf("%s gives\n%s\nwant\n%s", name, got, want)
			}
		}
	}
}

func named(take timeline.Take, name string) timeline.Take {
	take.Name = name
	return take
}

func editAtRandom(r *rand.Rand, recording *timeline.Recording) {
	lists := []*[]timeline.Take{&recording.Takes, &recording.Alternatives}
	for range 1 + r.IntN(4) {
		list := lists[r.IntN(2)]
		i := r.IntN(len(*list) + 1)
		edit := r.IntN(7)
		switch {
		case edit == 0:
			kept := recording.Bookmarks[r.IntN(len(recording.Bookmarks)+1):]
			recording.Bookmarks = slices.Concat(kept, []timeline.Bookmark{{Tick: r.IntN(99)}})
			slices.SortStableFunc(recording.Bookmarks, func(a, b timeline.Bookmark) int { return cmp.Compare(a.Tick, b.Tick) })
		case edit == 1:
			recording.Bookmarks = nil
		case i == len(*list):
			character := r.IntN(sim.MaxCharacters)
			if recording.TakeOf(character) == nil {
				*list = append(*list, timeline.Take{Character: character})
			}
		case edit == 2:
			take := (*list)[i]
			*list = slices.Delete(*list, i, i+1)
			recording.Alternatives = append(recording.Alternatives, take)
		case edit == 3:
			*list = (*list)[:i]
		case edit == 4:
			(*list)[i].Name, (*list)[i].Muted = []string{"", "a: b"}[r.IntN(2)], r.IntN(2) == 0
		default:
			from := r.IntN(100)
			to := from + r.IntN(200)
			(*list)[i].Inputs = (*list)[i].Inputs.Spliced(from, to, timeline.Inputs{}.Append(simtest.Input(r), r.IntN(9)))
		}
	}
}

func TestNoEditLosesOrRepeatsAComment(t *testing.T) {
	comment := regexp.MustCompile(`#( [a-z-][^\n]*|rest)`)
	comments := func(text string) []string { return slices.Sorted(slices.Values(comment.FindAllString(text, -1))) }
	plain := commented(t, commentedHead)
	var flow yaml.Node
	if err := yaml.Unmarshal(formatted(1), &flow); err != nil {
		t.Fatal(err)
	}
	flow.Content[0].Style = yaml.FlowStyle
	inBraces, err := yaml.Marshal(&flow)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"plain":    plain,
		"marked":   "---\n" + strings.Replace(plain, "kind: goal, at: [28, 1]}", "kind: goal, at: [28, 1]} # in the copy", 1) + "...",
		"appended": commented(t, "takes: [] # none\nalternatives: # empty\n") + "bookmarks: [ # list\n {tick: 1}, # one\n {tick: 2}]",
		"aliases": commented(t, "takes:\n  - &a # anchor\n    character: 1\n    inputs: &b |\n      9 # nine\n  - {character: 2, inputs: *b}\n"+
			"alternatives:\n  - *a # again\n  - {<<: *a, muted: true}\n"),
		"in braces": "# kept\n" + regexp.MustCompile(`(?m)^# The level.*|slow: # route`).ReplaceAllString(string(inBraces), ""),
	} {
		for seed := range uint64(15) {
			r, saved := simtest.Rand(seed), text
			for range 3 {
				saved = savedAfter(t, saved, func(recording *timeline.Recording) { editAtRandom(r, recording) })
			}
			if !slices.Equal(comments(saved), comments(text)) ||
				name == "plain" && !strings.Contains(saved, "Level: 'a.yaml'  # beside") {
				t.Fatalf("%s, seed %d gives\n%s\nwant %q", name, seed, saved, comments(text))
			}
		}
	}
}

func TestAReplayThatOnlyRetakeWroteIsSavedAsIfAfresh(t *testing.T) {
	for seed := range uint64(15) {
		r, text := simtest.Rand(seed), string(formatted(seed%3))
		for range 4 {
			var edited *timeline.Recording
			text = savedAfter(t, text, func(recording *timeline.Recording) {
				editAtRandom(r, recording)
				edited = recording
			})
			if want := string(replay.New("a.replay", "a.yaml", edited).Format()); text != want {
				t.Fatalf("seed %d gives\n%.900s\nwant\n%.900s", seed, text, want)
			}
		}
	}
}
