package cause_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"retake/levels"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/cause"
	"retake/timeline/replay"
	rt "retake/timeline/replaytest"
	"retake/timeline/verify"
)

const (
	sharedText = `tuning: {run_speed: 9}
kinds:
  slab: {like: button, size: [2, 0.25], fields: {sound: {type: text}}}
  unused: {like: crate}
  lock:
    entities:
      - {id: plate, kind: slab, at: [0, 0]}
      - {id: door, kind: pillar, at: [13, 0], size: [1, 6], move: [0, -6], when: [plate]}
materials:
  "~": {like: platform}
`
	levelText = `size: [32, 12]
terrain: |
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
entities:
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: orange, kind: spawn, at: [4, 1], character: 2}
  - {id: west, kind: lock, at: [9, 1]}
  - {id: chute, kind: emitter, at: [1, 9], emits: crate, count: 1}
  - {id: orb, kind: goal, at: [28, 1]}
`
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// inProject replaces texts in both files.
func inProject(oldNew ...string) (*project.Project, *levels.File) {
	replacer := strings.NewReplacer(oldNew...)
	p := must(project.Parse(project.FileName, []byte(replacer.Replace(sharedText))))
	return p, must(levels.Options{Shared: p.Shared()}.Parse(textfile.Position{}, []byte(replacer.Replace(levelText))))
}

func throughFile(r *timeline.Recording) *timeline.Recording {
	return must(replay.Parse("", must((&replay.File{Recording: r}).Encode()))).Recording
}

func findingsOn(t *testing.T, level *sim.Level, r *timeline.Recording) []cause.Finding {
	t.Helper()
	return must(verify.Recording(t.Context(), sim.Compile(level), r, verify.Options{})).Findings
}

func TestAnEditIsBlamedAndRevertedWhereItWasMade(t *testing.T) {
	_, original := inProject()
	recording := throughFile(rt.Record(t, sim.Compile(original.Level), rt.BlueScript, rt.OrangeScript))
	if copied := string(levels.Format(recording.Origin.Level)); !recording.Won() || strings.Contains(copied, "unused") {
		t.Fatalf("the replay does not win, or holds too much:\n%s", copied)
	}
	const there = " in retake-project.yaml"
	for _, c := range []struct{ old, edited, reason string }{
		{"run_speed: 9", "run_speed: 7", "`run_speed` went from 9 to 7" + there},
		{"run_speed: 9", "run_speed: 9, gravity: 9", "`gravity` went from 60 to 9" + there},
		{"12]\n", "12]\ntuning: {run_speed: 7}\n", "`run_speed` went from 9 to 7"},
		{"[2, 0.25]", "[0.5, 0.25]", "`west/plate` was resized" + there},
		{"button, size: [2, 0.25]", "lever", "`west/plate` went from button to lever" + there},
		{"[13, 0]", "[12, 0]", "`west/door` was moved" + there},
		{"[plate]}\n", "[plate]}\n      - {id: wall, kind: platform, at: [5, 0], size: [1, 5]}\n", "`west/wall` was added" + there},
		{"  unused", "  pillar: {speed: 1}\n  unused", "`west/door` was given another `speed`" + there},
		{"  unused", "  crate: {size: [9, 1]}\n  unused", "the crate that `chute` emits was given other defaults" + there},
		{"[9, 1]}", "[9, 1], set: {door: {speed: 1}}}", "`west/door` was given another `speed`"},
		{"[9, 1]}", "[9, 1], flip: true}", "`west/door` was moved"},
		{"[9, 1]}", "[10, 1]}", "`west/door` was moved"},
		{"  - {id: west, kind: lock, at: [9, 1]}\n", "  - {id: west, kind: lock, at: [9, 1]}\n  - {id: east, kind: lock, at: [5, 1]}\n", "`east/door` was added"},
	} {
		p, file := inProject(c.old, c.edited)
		findings := findingsOn(t, file.Level, recording)
		if len(findings) == 0 || findings[0].Reason != c.reason {
			t.Errorf("%q gives %+v", c.edited, findings)
			continue
		}
		reverted := cause.RevertIn(p, file.Level, findings[0].Changes)
		if got := must(reverted.Project.Encode()); string(got) != sharedText {
			t.Errorf("%q leaves the project as\n%s", c.edited, got)
		}
		if got := must(levels.Encode(reverted.Level, file)); !strings.HasSuffix(string(got), levelText) {
			t.Errorf("%q leaves the level as\n%s", c.edited, got)
		}
		alone := cause.Revert(file.Level, findings[0].Changes)
		if left := findingsOn(t, alone, recording); levels.Validate(alone) != nil || len(left) > 0 != strings.Contains(c.reason, "emits") {
			t.Errorf("%q, reverted in the level alone, leaves %+v", c.edited, left)
		}
	}
}

func TestALevelsOwnKindIsNotBlamedOnThePrefabThatHoldsIt(t *testing.T) {
	_, original := inProject()
	_, file := inProject("entities:\n  - {id: blue", "kinds: {slab: {like: button, size: [20, 0.25]}}\nentities:\n  - {id: blue")
	if got := fmt.Sprint(cause.Changes(original.Level.Standalone(), file.Level)); got != "[`west/plate` was resized]" {
		t.Errorf("got %s", got)
	}
}

func TestAMaterialOfTheProjectIsRevertedThere(t *testing.T) {
	_, original := inProject()
	recording := throughFile(rt.Record(t, sim.Compile(original.Level), rt.BlueScript))
	for _, terrain := range []string{"terrain:", "materials: {\"~\": {tiles: a.png}}\nterrain:"} {
		_, original = inProject("terrain:", terrain)
		p, file := inProject("like: platform", "like: spikes", "terrain:", terrain)
		finding := findingsOn(t, file.Level, recording)[0]
		if !strings.HasSuffix(finding.Reason, " in "+project.FileName) {
			t.Errorf("with %q the reason is %q", terrain, finding.Reason)
		}
		reverted := cause.RevertIn(p, file.Level, finding.Changes)
		if got := must(reverted.Project.Encode()); string(got) != sharedText || !reverted.Level.Equal(original.Level) {
			t.Errorf("with %q got\n%s", terrain, got)
		}
	}
}

func TestTheKindOfALevelsMaterialIsBlamedAndRevertedInTheProject(t *testing.T) {
	own := []string{"terrain:", "materials: {\"~\": {like: unused}}\nterrain:", "like: crate"}
	want, original := inProject(append(own, "like: platform")...)
	recording := throughFile(rt.Record(t, sim.Compile(original.Level), rt.BlueScript))
	p, file := inProject(append(own, "like: spikes")...)
	finding := findingsOn(t, file.Level, recording)[0]
	reverted := cause.RevertIn(p, file.Level, finding.Changes)
	if !strings.HasSuffix(finding.Reason, " in "+project.FileName) || !reverted.Project.Equal(want) ||
		!reverted.Level.Equal(original.Level) {
		t.Errorf("%s, reverted to\n%s", finding.Reason, must(reverted.Project.Encode()))
	}
}

func TestFieldsArtAndNamesAreNeverBlamed(t *testing.T) {
	_, original := inProject()
	recording := throughFile(rt.Record(t, sim.Compile(original.Level), rt.BlueScript, rt.OrangeScript))
	renamed := []string{"slab", "pad", "lock", "gate", "sound: {type: text}}", "tune: whole}, sprite: a.png"}
	_, file := inProject(renamed...)
	changes := cause.Changes(recording.Origin.Level, file.Level)
	if changes != nil || len(findingsOn(t, file.Level, recording)) > 0 {
		t.Errorf("got %v", changes)
	}
	_, file = inProject(append(renamed, "[2, 0.25]", "[1, 0.25]")...)
	if got := fmt.Sprint(cause.Changes(recording.Origin.Level, file.Level)); got != "[`west/plate` was resized in retake-project.yaml]" {
		t.Errorf("got %v", got)
	}
}

func TestAcceptingOneEditKeepsTheProjectsBlame(t *testing.T) {
	_, original := inProject()
	recording := rt.Record(t, sim.Compile(original.Level), rt.BlueScript, rt.OrangeScript)
	_, file := inProject("run_speed: 9", "run_speed: 7", "[13, 0]", "[12, 0]", "[4, 1]", "[4.5, 1]")
	stage := sim.Compile(file.Level)
	result := must(verify.Recording(t.Context(), stage, recording, verify.Options{}))
	accepted := throughFile(must(verify.AcceptedOnly(stage, recording, result, []string{"orange"})))
	const want = "[`run_speed` went from 9 to 7 in retake-project.yaml `west/door` was moved in retake-project.yaml]"
	if got := fmt.Sprint(cause.Changes(accepted.Origin.Level, file.Level)); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAcceptingAMemberTakesJustThatFromTheEdit(t *testing.T) {
	const there = " in retake-project.yaml"
	second := []string{"  - {id: orb", "  - {id: east, kind: lock, at: [16, 1]}\n  - {id: orb"}
	_, original := inProject(second...)
	recording := throughFile(rt.Record(t, sim.Compile(original.Level), rt.BlueScript, rt.OrangeScript))
	for _, c := range []struct{ old, edited, only, left string }{
		{"[9, 1]}", "[10, 1]}", "west/door", "[`west/plate` was moved]"},
		{"[9, 1]}", "[10, 1]}", "west", "[]"},
		{"[13, 0]", "[12, 0]", "west/door", "[`east/door` was moved" + there + "]"},
		{"  unused", "  pillar: {speed: 1}\n  unused", "west/door", "[`east/door` was given another `speed`" + there + "]"},
		{"button, size: [2, 0.25]", "lever", "west/plate", "[`east/plate` went from button to lever" + there + "]"},
	} {
		_, file := inProject(append(second, c.old, c.edited)...)
		stage := sim.Compile(file.Level)
		result := must(verify.Recording(t.Context(), stage, recording, verify.Options{}))
		accepted := throughFile(must(verify.AcceptedOnly(stage, recording, result, []string{c.only})))
		if got := fmt.Sprint(cause.Changes(accepted.Origin.Level, file.Level)); got != c.left {
			t.Errorf("%q, with %s accepted, leaves %s", c.edited, c.only, got)
		}
	}
}

func TestAcceptingAnotherEditKeepsTheBlameOfAMaterial(t *testing.T) {
	_, original := inProject()
	recording := rt.Record(t, sim.Compile(original.Level), rt.BlueScript)
	_, file := inProject("like: platform", "like: spikes", "run_speed: 9", "run_speed: 7")
	stage := sim.Compile(file.Level)
	origin := cause.Advanced(recording.Origin, stage, recording.Cast(), []string{"tuning"})
	const want = "`terrain` was given another material from [0, 0] to [7, 0] in retake-project.yaml"
	if got := cause.Changes(origin.Level, file.Level); len(got) == 0 || got[0].String() != want {
		t.Errorf("got %s", got)
	}
}

func TestPackingRenamingAndUnpackingLeaveNoDesync(t *testing.T) {
	for seed := range uint64(60) {
		r := simtest.Rand(seed)
		level := simtest.Level(r)
		if twin := level.Entities[len(level.Entities)-1]; seed%2 == 0 { // Only their ids put these in an order.
			level = level.WithEntities(append(level.Entities, twin.WithID("a"), simtest.Edited(r, level, twin).WithID("z")))
		}
		recording := rt.Together(sim.Compile(level), simtest.Controls(r, 100))
		step := func(what string, next *sim.Level, followed *timeline.Recording) {
			level, recording = next, throughFile(followed)
			result := must(verify.Recording(t.Context(), sim.Compile(level), recording, verify.Options{}))
			if result.Failed() || len(result.Notes) > 0 || !recording.Origin.Level.PlaysLike(level) {
				t.Fatalf("seed %d, %s: %q %q", seed, what, result.Details(), result.Notes)
			}
		}
		for _, name := range []string{"inner", "outer"} {
			packed, ids := simtest.Packed(r, level, name)
			step("packing", packed, recording.Following(packed, ids))
			if recording.Origin.Level.Find(name) == nil {
				t.Fatalf("seed %d: the recorded level has no instance", seed)
			}
		}
		step("renaming", level.Renamed("outer", "b"), recording.Renamed("outer", "b"))
		unpacked, ids := level.Unpack("b", recording.Knows)
		step("unpacking", unpacked, recording.Following(unpacked, ids))
	}
}

func TestAnyEditOfPrefabsCanBeReverted(t *testing.T) {
	for seed := range uint64(150) {
		r := simtest.Rand(seed)
		p, before := project.New(".", ""), simtest.Level(r)
		before = p.Apply(before)
		for _, name := range []string{"inner", "outer"} {
			var err error
			before, _ = simtest.Packed(r, before, name)
			p, before, err = p.Adopt(before, name)
			if err != nil {
				t.Fatal(err)
			}
		}
		original, after := p, before
		for range 3 {
			target := after.Entities[r.IntN(len(after.Entities))]
			if instance := after.Find("outer"); r.IntN(2) == 0 {
				members := instance.Members()
				members[0] = simtest.Edited(r, after, members[0])
				if len(members) > 1 && r.IntN(3) == 0 {
					members = members[:len(members)-1]
				}
				kind, _, _ := instance.Redefined(members)
				next, w, err := p.Edit(levels.SetKind(kind))
				p, after = must(next, err), next.Follow(after, w)
				continue
			}
			entities := slices.Clone(after.Entities)
			entities[slices.Index(entities, target)] = simtest.Edited(r, after, target)
			after = after.WithEntities(entities)
		}
		changes := cause.Changes(before.Standalone(), after)
		if original == p && slices.ContainsFunc(changes, func(c cause.Change) bool { return c.InProject }) {
			t.Fatalf("seed %d: the project is as it was, and yet %v", seed, changes)
		}
		for _, c := range changes {
			recorded := &timeline.Origin{Level: before.Standalone()}
			origin := cause.Advanced(recorded, sim.Compile(after), timeline.Cast{}, []string{c.ID})
			if slices.ContainsFunc(cause.Changes(origin.Level, after), func(left cause.Change) bool { return left.ID == c.ID }) {
				t.Fatalf("seed %d: %v is not accepted, of %v", seed, c, changes)
			}
		}
		for _, in := range []*project.Project{p, nil} {
			reverted := cause.RevertIn(in, after, changes)
			if err := levels.Validate(reverted.Level); err != nil || !reverted.Level.PlaysLike(before) {
				t.Fatalf("seed %d: %v; of %v there is still %v", seed, err, changes, cause.Changes(before, reverted.Level))
			}
			if in != nil && !reverted.Project.Apply(reverted.Level).Equal(reverted.Level) {
				t.Fatalf("seed %d: the level is not of the reverted project", seed)
			}
		}
	}
}

func TestRoomIsADesyncOnlyWhereAnEdgePlayedAPart(t *testing.T) {
	const u = sim.Unit
	_, file := inProject()
	won := rt.Record(t, sim.Compile(file.Level), rt.BlueScript, "40\n140 right\n")
	leaning := rt.Record(t, sim.Compile(file.Level), "60 left\n")
	for _, c := range []struct {
		recording *timeline.Recording
		margins   sim.Margins
		want      string
	}{
		{won, sim.Margins{Left: 5 * u, Right: 2 * u, Bottom: 3 * u, Top: u}, ""},
		{won, sim.Margins{Left: -u, Right: u}, ""},
		{leaning, sim.Margins{Right: u, Bottom: 2 * u}, ""},
		{leaning, sim.Margins{Left: 2 * u}, "the level's `size` went from [32, 12] to [34, 12], with 2 more on the left"},
		{leaning, sim.Margins{Left: -u, Right: u}, "the level's `size` went from [32, 12] to [32, 12], with 1 less on the left and 1 more on the right"},
		{won, sim.Margins{Bottom: -u}, "the level's `size` went from [32, 12] to [32, 11], with 1 less at the bottom"},
	} {
		level, recording := file.Level.WithMargins(c.margins), throughFile(c.recording.WithMargins(c.margins))
		findings := findingsOn(t, level, recording)
		if len(findings) == 0 != (c.want == "") || c.want != "" && findings[0].Reason != c.want {
			t.Errorf("%v gives %+v", c.margins, findings)
		} else if c.want != "" {
			reverted := cause.RevertIn(nil, level, findings[0].Changes)
			left := findingsOn(t, reverted.Level, recording.WithMargins(reverted.Margins))
			if !reverted.Level.Equal(file.Level) || len(left) > 0 {
				t.Errorf("%v is not reverted", c.margins)
			}
		}
	}
}

func TestRoomAroundAWalledLevelChangesNothingButTheOrderOfBalls(t *testing.T) {
	const u = sim.Unit
	walls := rt.Stage(t, `{size: [16, 12], entities: [{id: l, kind: platform, at: [-90, -90], size: [90, 200]},
{id: r, kind: platform, at: [16, -90], size: [90, 200]}, {id: t, kind: platform, at: [0, 12], size: [16, 90]},
{id: b, kind: platform, at: [0, -90], size: [16, 90]}]}`).Level.Entities
	for seed := range uint64(80) {
		r := simtest.Rand(seed)
		level := simtest.Level(r)
		level = level.WithEntities(slices.Concat(level.Entities, walls))
		recording := rt.Together(sim.Compile(level), simtest.Controls(r, 120))
		for range 2 {
			m := sim.Margins{Left: sim.Fixed(r.IntN(9)) * u / 4, Right: u, Bottom: sim.Fixed(r.IntN(4)) * u}
			level, recording = level.WithMargins(m), throughFile(recording.WithMargins(m))
		}
		findings := findingsOn(t, level, recording)
		for _, f := range findings {
			if !slices.Equal(f.Blame, []string{"size"}) || len(recording.BallHashes) == 0 {
				t.Fatalf("seed %d: %s", seed, f.Sentence())
			}
		}
	}
	ball := rt.Stage(t, rt.Gate+"  - {id: pit, kind: balls, at: [14, 4], size: [1, 1], count: 1, fuse: [9, 9]}\n")
	m := sim.Margins{Left: 3 * u, Bottom: u}
	if left := findingsOn(t, ball.Level.WithMargins(m), rt.Record(t, ball, "70\n").WithMargins(m)); len(left) > 0 {
		t.Errorf("a ball that does the same gives %+v", left)
	}
}
