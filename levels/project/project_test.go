package project_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"retake/levels"
	"retake/levels/project"
	"retake/levels/textfile"
	"retake/sim"
)

const clockwork = `# The game.
version: 1
name: Clockwork
tuning: {jump_height: 4}   # high
levels:
  - intro.yaml # first
  # Underground.
  - caves/deep.yaml

kinds:
  coin: {like: pickup, size: [0.5, 0.5], sprite: art/coin.png, fields: {value: {type: whole, default: 1}}}
  saw: {like: spikes, size: [1, 1], sprite: {image: art/saw.png, frames: 4, fps: 12}}
  dialogue:
    like: zone # talks
    size: [2, 2]
    fields:
      line: {type: text}
      speaker: {type: choice, of: [owl, fox]}
  airlock:                            # a prefab
    entities:
      - {id: plate, kind: button, at: [0, 0]}
      - {id: door, kind: pillar, at: [6, 0], size: [1, 4], move: [0, -4], when: [plate]}  # slow
      - {id: prize, kind: coin, at: [3, 2], value: 3}

materials:
  "~": {like: saw}
`

const intro = `version: 2
size: [32, 12] # wide
tuning: {gravity: 60}

terrain: |
  ~~

entities:
  - {id: c1, kind: coin, at: [5, 1], value: 5}  # five
  - {id: c2, kind: coin, at: [6, 1], size: [0.5, 0.5]}
  - {id: c3, kind: coin, at: [7, 1], locked: true}
  - {id: lever, kind: lever, at: [8, 1]}
  - {id: west, kind: airlock, at: [10, 1], flip: true, set: {door: {speed: 4, when: [plate, lever]}, prize: {value: 9}}}
  - {id: orb, kind: goal, at: [28, 1], when: [c1, west/prize]}
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func edit(text string, oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(text) }

func parse(text string) (*project.Project, error) {
	return project.Parse(project.FileName, []byte(text))
}

func parseLevel(p *project.Project, text string) (*levels.File, error) {
	return levels.Options{Shared: p.Shared()}.Parse(textfile.Position{File: "a.yaml"}, []byte(text))
}

func wantText(t *testing.T, what string, got []byte, want string) {
	t.Helper()
	if string(got) != want {
		t.Errorf("%s gives\n%s\nwant\n%s", what, got, want)
	}
}

func writeFiles(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		must(0, os.MkdirAll(filepath.Dir(name), 0o755))
		must(0, os.WriteFile(name, []byte(text), 0o644))
	}
}

func TestALevelPlaysWithItsProject(t *testing.T) {
	level := must(parseLevel(must(parse(clockwork)), intro)).Level
	const want = `  - {id: west/plate, kind: button, at: [16, 1]}
  - {id: west/door, kind: pillar, at: [10, 1], size: [1, 4], move: [0, -4], speed: 4, when: [west/plate, lever]}
  - {id: west/prize, kind: coin, at: [13.5, 3], mirror: true, value: 9}
`
	stage := sim.Compile(level)
	wantText(t, "the instance", []byte(levels.FormatEntities(stage.Level.Entities[4:7])), want)
	if box := level.Find("west").Box(); box.Min.String()+box.Max.String() != "[10, 1][17, 5]" {
		t.Errorf("the instance covers %v", box)
	}
	if stage.Authored != level || level.Tuning[sim.JumpHeight] != 4*sim.Unit ||
		&level.Expanded().Entities[0] != &stage.Level.Entities[0] {
		t.Error("the level lacks the project's tuning, or is expanded anew")
	}
	if e, member := level.Locate("west/door"); e != level.Find("west") || member != "door" {
		t.Errorf("west/door is %v of %v", member, e)
	}
}

func TestAChangedDefaultReachesWhatDoesNotStateIt(t *testing.T) {
	file := must(parseLevel(must(parse(clockwork)), intro))
	text := edit(clockwork, "[0.5, 0.5]", "[2, 2]", "default: 1", "default: 7", "jump_height: 4", "gravity: 9, run_speed: 3")
	next := must(parse(text))
	level := next.Apply(file.Level)
	var got []string
	for _, e := range level.Entities[:3] {
		got = append(got, fmt.Sprint(e.Size, e.Get(e.Kind.Fields()[0]).Int))
	}
	if want := []string{"[2, 2] 5", "[0.5, 0.5] 7", "[2, 2] 7"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if fmt.Sprint(level.Tuning[:3]) != "[60 3 3.25]" || !level.Equal(must(parseLevel(next, intro)).Level) {
		t.Errorf("the tuning is %v, or the level is not as it is read", level.Tuning)
	}
	wantText(t, "saving", must(levels.Encode(level, file)), intro)
	reset := level.WithoutTuning(sim.Gravity, next.Shared())
	wantText(t, "a reset", must(levels.Encode(reset, file)), edit(intro, "tuning: {gravity: 60}\n", ""))
}

func TestApplyKeepsWhatItCan(t *testing.T) {
	p := must(parse(clockwork))
	level := must(parseLevel(p, intro)).Level
	for _, same := range []*project.Project{p, p.Named("x"), p.WithTuning(sim.Gravity, sim.Unit), must(parse(clockwork))} {
		if same.Apply(level) != level {
			t.Errorf("%+v changes the level", same)
		}
	}
	retuned := p.WithTuning(sim.JumpHeight, sim.Unit).Apply(level)
	if retuned.Tuning[sim.JumpHeight] != sim.Unit || &retuned.Expanded().Entities[0] != &level.Expanded().Entities[0] {
		t.Error("tuning does not follow, or makes the entities anew")
	}
}

func TestWhatNoLongerFitsIsKeptAndComesBack(t *testing.T) {
	p := must(parse(clockwork))
	file := must(parseLevel(p, intro))
	for name, other := range map[string]*project.Project{
		"no project":  nil,
		"no kinds":    must(parse("")),
		"no field":    must(parse(edit(clockwork, "value: {", "worth: {", ", value: 3", ""))),
		"other type":  must(parse(edit(clockwork, "whole, default: 1", "bool", ", value: 3", ""))),
		"no member":   must(parse(edit(clockwork, "id: door", "id: gate"))),
		"no default":  must(parse(edit(clockwork, "like: pickup, size: [0.5, 0.5]", "like: spikes", "[3, 2],", "[3, 2], size: [1, 1],"))),
		"no material": must(parse(edit(clockwork, `"~"`, `"!"`))),
	} {
		level := other.Apply(file.Level)
		if levels.Unresolved(level) == nil || len(levels.Problems(sim.Compile(level))) == 0 {
			t.Errorf("%s: nothing is said", name)
		}
		wantText(t, name, must(levels.Encode(p.Apply(level), file)), intro)
		if !p.Apply(level).Equal(file.Level) {
			t.Errorf("%s: it comes back as\n%s", name, levels.Format(p.Apply(level)))
		}
	}
}

func TestALevelWithoutItsProjectIsRefusedOrLosesNothing(t *testing.T) {
	own := edit(intro, "terrain:", "materials:\n  \"!\": {like: saw, facing: left}\n\nterrain:")
	for want, files := range map[string]map[string]string{
		`a.yaml:7:20: unknown kind "coin", and no retake-project.yaml is in or above the level's folder`: {
			"a.yaml": edit(intro, "terrain: |\n  ~~\n", ""),
		},
		`a.yaml:6:3: "~" is no material; use one of . # = ^ H, or add it under "materials"; no retake-project.yaml`: {"a.yaml": intro},
		`a.yaml:6:15: unknown kind "saw"`: {"a.yaml": own},
		`a.yaml:9:20: unknown kind "coin"; retake-project.yaml does not define it`: {
			"a.yaml": intro, project.FileName: edit(clockwork, "coin:", "treasure:", "kind: coin", "kind: treasure"),
		},
		`retake-project.yaml:3:1: unknown key "nmae"`: {"a.yaml": own, project.FileName: edit(clockwork, "name:", "nmae:")},
	} {
		writeFiles(t, files)
		_, err := project.Loader{}.Load("a.yaml")
		loaded := must(project.Loader{Lenient: true}.Load("a.yaml"))
		if !strings.HasPrefix(fmt.Sprint(err), want) || fmt.Sprint(loaded.Warning) != err.Error() {
			t.Fatalf("got %v and %v, want %s", err, loaded.Warning, want)
		}
		wantText(t, "saving", must(levels.Encode(loaded.Level, loaded.File)), files["a.yaml"])
		moved := loaded.Level.Map(func(e *sim.Entity) *sim.Entity {
			if e.ID == "west" {
				return e.Moved(sim.Vec{X: sim.Unit})
			}
			return e
		}).WithoutLooseEnds()
		text := edit(files["a.yaml"], "[10, 1]", "[11, 1]")
		wantText(t, "a move", must(levels.Encode(moved, loaded.File)), text)
		p := must(parse(clockwork))
		if !p.Apply(moved).Equal(must(parseLevel(p, text)).Level) {
			t.Errorf("with its project it is\n%s", levels.Format(p.Apply(moved)))
		}
		must(levels.Parse(textfile.Position{}, levels.Format(moved.Standalone())))
	}
}

func TestAnEditOfAKindChangesOnlyItsWords(t *testing.T) {
	p := must(parse(clockwork))
	file := must(parseLevel(p, intro))
	changed := func(name string, change func(*sim.Definition)) levels.KindEdit {
		d := sim.KindNamed(p.Kinds(), name).Definition()
		change(&d)
		return levels.SetKind(must(d.Kind()))
	}
	for name, c := range map[string]struct {
		edit             levels.KindEdit
		project, inLevel []string
	}{
		"kind":     {levels.RenameKind("coin", "gem"), []string{"coin:", "gem:", "kind: coin", "kind: gem"}, []string{"coin", "gem"}},
		"prefab":   {levels.RenameKind("airlock", "lock"), []string{"airlock", "lock"}, []string{"airlock", "lock"}},
		"material": {levels.RenameKind("saw", "blade"), []string{"saw:", "blade:", "like: saw", "like: blade"}, nil},
		"field":    {levels.RenameField("coin", "value", "worth"), []string{"value", "worth"}, []string{"value", "worth"}},
		"member":   {levels.RenameMember("airlock", "prize", "gift"), []string{"prize", "gift"}, []string{"prize", "gift"}},
		"no field": {
			levels.RenameField("coin", "value", ""),
			[]string{", fields: {value: {type: whole, default: 1}}", "", ", value: 3", ""},
			[]string{", value: 5", "", ", prize: {value: 9}", ""},
		},
		"block field": {levels.RenameField("dialogue", "line", ""), []string{"      line: {type: text}\n", ""}, nil},
		"no kind":     {levels.RemoveKind("dialogue"), []string{clockwork[strings.Index(clockwork, "  dialogue"):strings.Index(clockwork, "  airlock")], ""}, nil},
		"no member": {
			changed("airlock", func(d *sim.Definition) { d.Members = d.Members[:2] }),
			[]string{"      - {id: prize, kind: coin, at: [3, 2], value: 3}\n", ""},
			[]string{", prize: {value: 9}", "", "c1, west/prize", "c1"},
		},
		"moved member": {
			changed("airlock", func(d *sim.Definition) { d.Members[1] = d.Members[1].Moved(sim.Vec{Y: sim.Unit}) }),
			[]string{"[6, 0]", "[6, 1]"}, nil,
		},
		"new prefab": {
			changed("airlock", func(d *sim.Definition) { d.Name, d.Members = "pad", d.Members[:1] }),
			[]string{"\nmaterials", "  pad:\n    entities:\n      - {id: plate, kind: button, at: [0, 0]}\n\nmaterials"}, nil,
		},
	} {
		next, w, err := p.Edit(c.edit)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		wantText(t, name, must(next.Encode()), edit(clockwork, c.project...))
		wantText(t, name, must(levels.Encode(next.Follow(file.Level, w), file)), edit(intro, c.inLevel...))
		if ids := w.Renames(file.Level); (name == "member") != (ids["west/prize"] == "west/gift") {
			t.Errorf("%s renames %v", name, ids)
		}
	}
}

func TestAnEditThatWouldBreakTheProjectIsRefused(t *testing.T) {
	p := must(parse(clockwork))
	airlock := sim.KindNamed(p.Kinds(), "airlock")
	loop := airlock.Definition()
	loop.Members = append(loop.Members, sim.NewEntity("again", airlock, sim.Vec{}))
	for want, e := range map[string]levels.KindEdit{
		`the prefab "airlock" could not hold "prize"`: levels.RemoveKind("coin"),
		`unknown kind "saw"`:                          levels.RemoveKind("saw"),
		"cannot hold itself":                          levels.SetKind(must(loop.Kind())),
		`named "Crate" already`:                       levels.RenameKind("coin", "Crate"),
		`already has "size"`:                          levels.RenameField("coin", "value", "size"),
		`another member has the id "door"`:            levels.RenameMember("airlock", "plate", "door"),
		"is not defined":                              levels.RenameKind("crate", "box"),
	} {
		if _, _, err := p.Edit(e); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	level := must(parseLevel(p, intro)).Level
	if got := len(project.Users(level, "coin")); got != 4 || !slices.Equal(p.PrefabsUsing("Coin"), []*sim.Kind{airlock}) {
		t.Errorf("%d entities and %v use the coin", got, p.PrefabsUsing("coin"))
	}
}

func TestSettingsArePatched(t *testing.T) {
	p := must(parse(clockwork))
	const order = "  - intro.yaml # first\n  # Underground.\n  - caves/deep.yaml\n"
	for want, next := range map[string]*project.Project{
		edit(clockwork, "height: 4}", "height: 4, coyote_time: 1}"):               p.WithTuning(sim.CoyoteTime, sim.Unit),
		edit(clockwork, "tuning: {jump_height: 4}   # high\n", ""):                p.WithoutTuning(sim.JumpHeight),
		edit(clockwork, "Clockwork", `"Tick: tock"`):                              p.Named("Tick: tock"),
		edit(clockwork, "intro.yaml", "start.yaml"):                               must(p.WithLevels([]string{"start.yaml", "caves/deep.yaml"})),
		edit(clockwork, order, order[23:]+"  - b.yaml\n  - intro.yaml # first\n"): must(p.WithLevels([]string{"caves/deep.yaml", "b.yaml", "intro.yaml"})),
		"# Mine.\nversion: 1\nname: New\n":                                        must(parse("# Mine.\n")).Named("New"),
		"version: 1\nname: New\n":                                                 project.New(".", "New"),
		`{"name": "A", "tuning": {"gravity": 1}}`:                                 must(parse(`{"name": "A"}`)).WithTuning(sim.Gravity, sim.Unit),
	} {
		wantText(t, "an edit", must(next.Encode()), want)
	}
	crlf := must(parse(edit(clockwork, "\n", "\r\n")))
	got := must(must(crlf.WithLevels([]string{"caves/deep.yaml", "intro.yaml"})).Encode())
	wantText(t, "CRLF", got, edit(edit(clockwork, order, order[23:]+order[:23]), "\n", "\r\n"))
	if _, err := p.WithLevels([]string{"../a.yaml"}); err == nil {
		t.Error("a level outside the project is listed")
	}
}

// doubling has prefabs that each hold that many of the one before.
func doubling(depth, width int) string {
	text := "kinds:\n  p0: {entities: [{id: a, kind: crate, at: [0, 0]}]}\n"
	for i := range depth {
		text += fmt.Sprintf("  p%d:\n    entities:\n", i+1)
		for j := range width {
			text += fmt.Sprintf("      - {id: m%d, kind: p%d, at: [0, 0]}\n", j, i)
		}
	}
	return text
}

func TestErrorsNameTheLine(t *testing.T) {
	for want, text := range map[string]string{
		"2:10: format version 2 is newer":                           edit(clockwork, "version: 1", "version: 2\nfuture: 1"),
		`11:16: ` + "`like` takes a built-in kind, not \"pikup\"":   edit(clockwork, "like: pickup", "like: pikup"),
		`11:3: the kind "coin" needs`:                               edit(clockwork, "like: pickup, ", ""),
		`11:10: unknown key "lkie"`:                                 edit(clockwork, "like: pickup", "lkie: pickup"),
		`13:3: "crate" is a built-in kind`:                          edit(clockwork, "dialogue:", "crate:"),
		`13:3: "coin" is given twice`:                               edit(clockwork, "dialogue:", "Coin:"),
		`17:20: unknown type "string"`:                              edit(clockwork, "type: text", "type: string"),
		`17:7: a zone already has "size"`:                           edit(clockwork, "line:", "size:"),
		"18:16: a choice, and only a choice":                        edit(clockwork, ", of: [owl, fox]", ""),
		`18:56: speaker cannot be "cat"`:                            edit(clockwork, "fox]", "fox], default: cat"),
		"18:9: line must be a colour in quotes":                     edit(clockwork, " {type: text}", "\n        type: color\n        default: #ff0000"),
		`22:81: "door" is linked to "lever", which is not in the p`: edit(clockwork, "when: [plate]", "when: [lever]"),
		"23:27: a prefab cannot hold itself: airlock holds airlock": edit(clockwork, "kind: coin", "kind: airlock"),
		"23:14: a member's id cannot hold a slash":                  edit(clockwork, "id: prize", "id: a/b"),
		`8:5: a level must be a relative path inside`:               edit(clockwork, "caves/", `..\`),
		`8:5: "intro.yaml" is listed twice, first on line 6`:        edit(clockwork, "caves/deep", "./intro"),
		"2:3: a prefab needs at least one entity":                   "kinds:\n  a: {entities: []}",
		"a holds b holds a":                                         "kinds:\n  a: {entities: [{id: x, kind: b, at: [0, 0]}]}\n  b: {entities: [{id: x, kind: a, at: [0, 0]}]}",
		"limit of 100,000 entities":                                 doubling(15, 10),
		"limit of 16 prefabs deep":                                  doubling(1500, 1),
	} {
		if _, err := parse(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	p := must(parse(clockwork))
	for want, text := range map[string]string{
		`13:62: the prefab "airlock" has no member "dor"; did you mean "door"?`: edit(intro, "door:", "dor:"),
		`13:69: unknown key "sped"`:                                   edit(intro, "speed", "sped"),
		`13:61: in "west/door": "west/door" is linked to "levre"`:     edit(intro, "plate, lever", "plate, levre"),
		`which is a prefab; name a member, as in "west/plate"`:        edit(intro, "west/prize", "west"),
		`14:46: "orb" is linked to "west/price", which is not in the`: edit(intro, "west/prize", "west/price"),
		`the id "west/c3" is for a member of "west"`:                  edit(intro, "id: c3", "id: west/c3"),
		"a prefab cannot hold itself":                                 "size: [9, 9]\nkinds: {coin: {entities: [{id: a, kind: airlock, at: [0, 0]}]}}\nentities: [{id: a, kind: coin, at: [0, 0]}]",
	} {
		if _, err := parseLevel(p, text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAPrefabThatOutgrowsALevelIsNotExpanded(t *testing.T) {
	text := "size: [9, 9]\nentities:\n"
	for i := range 2000 {
		text += fmt.Sprintf("  - {id: e%d, kind: p4, at: [0, 0]}\n", i)
	}
	large := must(parse(doubling(4, 15)))
	if _, err := parseLevel(large, text); !strings.HasPrefix(fmt.Sprint(err), "a.yaml:4:5: more than the limit") {
		t.Errorf("got %v", err)
	}
	level := large.Apply(must(parseLevel(must(parse(doubling(4, 1))), text)).Level)
	if count := len(level.Expanded().Entities); count > sim.MaxEntities || levels.Unresolved(level) == nil {
		t.Errorf("it expands to %d", count)
	}
}

func TestIDsInOverrides(t *testing.T) {
	p := must(parse(edit(clockwork, "\nmaterials", `  hall:
    entities:
      - {id: plate, kind: lever, at: [0, 0]}
      - {id: in, kind: airlock, at: [2, 0], set: {door: {unless: [../plate]}}}
materials`)))
	for set, want := range map[string]string{
		"{}": "[h/in/plate h/plate]",
		"{in/door: {when: [in/prize, key, ../plate]}}":                     "[h/in/prize key plate h/plate]",
		"{in/door: {when: plate, unless: h/in/plate}}":                     "[h/plate h/in/plate]",
		"{in: {set: {door: {when: [plate, ../plate, ../../plate, key]}}}}": "[h/in/plate h/plate plate key h/plate]",
	} {
		file := must(parseLevel(p, `{size: [9, 9], entities: [{id: key, kind: lever, at: [0, 0]},
{id: plate, kind: lever, at: [0, 0]}, {id: h, kind: hall, at: [0, 0], set: `+set+`}]}`))
		renamed := file.Level.Renamed("key", "prize").Renamed("h", "g")
		again := must(parseLevel(p, string(must(levels.Encode(renamed, file))))).Level
		got, later := fmt.Sprint(file.Level.Placed("h/in/door").Links()), fmt.Sprint(again.Placed("g/in/door").Links())
		if got != want || later != edit(want, "key", "prize", "h/", "g/") {
			t.Errorf("%s gives %s, and once renamed %s", set, got, later)
		}
	}
}

func TestALevelsOwnKindGoesFirstInTheProjectsPrefabsToo(t *testing.T) {
	p := must(parse(clockwork))
	level := must(parseLevel(p, intro+"kinds: {coin: {like: zone, size: [3, 3], fields: {value: number}}}")).Level
	renamed, w, _ := p.Edit(levels.RenameField("coin", "value", "worth"))
	if prize := level.Placed("west/prize"); prize.Kind != level.OwnKinds[0] || prize.Size.X != 3*sim.Unit {
		t.Errorf("the prize is %+v", prize)
	}
	if !renamed.Follow(level, w).Find("c1").Equal(level.Find("c1")) || project.Users(level, "coin") != nil {
		t.Error("an edit of the project's coin reaches the level's own")
	}
}

func TestMarksAreSaved(t *testing.T) {
	p := must(parse("kinds: {door: {like: marker, fields: {locked: bool}}}"))
	const text = "size: [9, 9]\nentities:\n  - {id: a, kind: crate, at: [1, 1]}\n  - {id: b, kind: door, at: [1, 1], locked: false}\n"
	file := must(parseLevel(p, text))
	marked := file.Level.Map(func(e *sim.Entity) *sim.Entity {
		return e.WithMarks(sim.Marks{Locked: true, Hidden: true, Note: "a: b"})
	})
	marked.Note = "Too hard"
	want := edit(text, "size:", "version: 2\nnote: Too hard\nsize:", "1]}", `1], locked: true, hidden: true, note: "a: b"}`,
		"false}", `false, editor_locked: true, hidden: true, note: "a: b"}`)
	wantText(t, "marking", must(levels.Encode(marked, file)), want)
	again := must(parseLevel(p, want))
	wantText(t, "unmarking", must(levels.Encode(file.Level, again)), "version: 2\n"+text)
	if !again.Level.Equal(marked) || !marked.PlaysLike(file.Level) {
		t.Error("the marks are lost, or play a part")
	}
}

func TestLevelPathsAndProblems(t *testing.T) {
	const level = "size: [9, 9]"
	writeFiles(t, map[string]string{
		"g/" + project.FileName: "levels: [z.yaml, gone.yaml, caves/deep.yaml, other/a.yaml, ci.yaml]",
		"g/z.yaml":              level, "g/b.yml": level, "g/a/c.yaml": level, "g/caves/deep.yaml": level,
		"g/other/a.yaml": level, "g/other/" + project.FileName: "", "g/.git/a.yaml": level, "g/.a.yaml": level,
		"g/ci.yaml": "jobs: []", "g/retake-import.yaml": "size: [1, 1]", "g/z.replay": level,
	})
	path, _ := levels.FindProject("g/caves/deep.yaml")
	p := must(project.Load(path))
	if got := filepath.ToSlash(fmt.Sprint(p.LevelPaths("g"))); got != "[g/z.yaml g/caves/deep.yaml g/ci.yaml g/a/c.yaml g/b.yml]" {
		t.Errorf("got %s", got)
	}
	want := `[g/retake-project.yaml:1:18: the listed level "gone.yaml" is missing ` +
		`g/retake-project.yaml:1:46: the listed level "other/a.yaml" belongs to the project in other ` +
		"g/retake-project.yaml:1:60: the listed level \"ci.yaml\" is not a level: it has neither `size` nor `entities`]"
	if got := filepath.ToSlash(fmt.Sprint(p.Problems())); got != want {
		t.Errorf("got %s", got)
	}
	t.Chdir("g/caves")
	if path, _ := levels.FindProject("deep.yaml"); path != filepath.Join("..", project.FileName) {
		t.Errorf("found %q", path)
	}
}

func FuzzParseAndEdit(f *testing.F) {
	f.Add(clockwork, intro)
	f.Add(doubling(3, 2), "{size: [9, 9], entities: [{id: a, kind: p3, at: [1, 1], set: {m0/m1: {flip: true}}}]}")
	f.Fuzz(func(t *testing.T, text, levelText string) {
		p, err := parse(text)
		if err != nil || len(p.Kinds()) == 0 {
			return
		}
		next, w, err := p.Edit(levels.RenameKind(p.Kinds()[0].Name, "renamed"))
		if err != nil {
			return
		}
		if !must(parse(string(must(next.Encode())))).Equal(next) {
			t.Fatal("the rewrite holds another project")
		}
		file, err := levels.Options{Shared: p.Shared(), Placeholders: true}.Parse(textfile.Position{}, []byte(levelText))
		if err != nil || file.Unresolved != nil || len(file.Level.OwnKinds) > 0 {
			return
		}
		saved := must(levels.Encode(next.Follow(file.Level, w), file))
		alone := must(levels.Parse(textfile.Position{}, levels.Format(file.Level.Standalone()))).Level
		if !must(parseLevel(next, string(saved))).Level.PlaysLike(file.Level) || !alone.PlaysLike(file.Level) {
			t.Fatal("the level plays otherwise")
		}
	})
}

func BenchmarkApplyTo100Levels(b *testing.B) {
	p := must(parse(clockwork))
	text := intro
	for i := range 200 {
		text += fmt.Sprintf("  - {id: e%d, kind: %s, at: [1, 1]}\n", i, []string{"crate", "coin", "crate", "airlock"}[i%4])
	}
	level, d := must(parseLevel(p, text)).Level, sim.KindNamed(p.Kinds(), "airlock").Definition()
	d.Members[0] = d.Members[0].Moved(sim.Vec{Y: sim.Unit})
	moved, _, _ := p.Edit(levels.SetKind(must(d.Kind())))
	for name, next := range map[string]*project.Project{"tuning": p.WithTuning(sim.JumpHeight, 0), "prefab": moved} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for range 100 {
					next.Apply(level).Expanded()
				}
			}
		})
	}
}
