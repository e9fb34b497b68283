package trace

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"retake/sim"
	"retake/timeline/playback"
	rt "retake/timeline/replaytest"
)

func parse(tb testing.TB, text string, options Options) *Trace {
	tb.Helper()
	t, err := read(tb.Context(), "t.csv", strings.NewReader(text), options, maxRows)
	if err != nil {
		tb.Fatal(err)
	}
	return t
}

func contents(t *Trace) map[string][]string {
	all := map[string][]string{}
	for id, body := range t.bodies {
		c := t.follow(id, sim.Vec{})
		c.rounds = true
		for i := range body.len() {
			all[id] = append(all[id], fmt.Sprint(c.secondsOf(i), c.at(i)))
		}
	}
	return all
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "tick,body,x,y\n0,hero,1.5,-2\n1,hero,1234.25,2\n1,box,0,0\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	want := contents(parse(t, clean, Options{}))
	for name, text := range map[string]string{
		"BOM and CRLF":   "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":             strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":         utf16,
		"tabs":           strings.ReplaceAll(clean, ",", "\t"),
		"spaces":         strings.ReplaceAll(clean, ",", " , "),
		"decimal commas": "sep=;\n" + strings.NewReplacer(",", ";", ".", ",").Replace(clean),
		"quoted commas":  "\"tick\",\"body\",\"x\",\"y\"\n0,hero,\"1,5\",-2\n1,hero,\"1.234,25\",2\n1,box,0,0",
		"thousands":      "tick,body,x,y\n0.0,hero,1.5,\u22122\n1.0,hero,\"1,234.25\",2\n1e0,box,0,0",
		"titles":         "Run 7, \"final\" build\n,,,\n\n" + clean + ",,,\n\n# the end, at last\n",
		"columns":        "Y,note,X [px],Body,TICK,\n-2,\"a,b\",1.5,hero,0,\n2,,1234.25,hero,1\n0,,0,box,1,,\n",
		"seconds":        "Time (s),body,x,y\n0,hero,1.5,-2\n0.0199,hero,1234.25,2\n0.02,box,0,0\n",
		"milliseconds":   "time (ms),body,x,y\n0,hero,1.5,-2\n20,hero,1234.25,2\n20,box,0,0\n",
		"unsorted":       "tick,body,x,y\n1,box,0,0\n1,hero,1234.25,2\n0,box,,\n0,hero,1.5,-2\n",
		"appended twice": clean + clean,
	} {
		t.Run(name, func(t *testing.T) {
			if got := contents(parse(t, text, Options{})); !reflect.DeepEqual(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
	pixels := "tick,body,x,y\n0,hero,150,1200\n1,hero,123425,800\n1,box,0,1000\n"
	if got := contents(
		parse(t, pixels, Options{Scale: 100, YDown: true, Origin: sim.Vec{Y: 10 * sim.Unit}}),
	); !reflect.DeepEqual(
		got, want,
	) {
		t.Errorf("pixels: got %v, want %v", got, want)
	}
}

func TestBadFilesAreRefusedWithTheirLine(t *testing.T) {
	const header = "title\ntick,body,x,y\n"
	for text, want := range map[string]string{
		"":                                      "t.csv:1:1: no header row",
		"title\ntick,body,x\n":                  "t.csv:2:1: the header lacks y",
		"tick,body,x,X,y\n":                     `t.csv:1:1: two columns are named "x"`,
		"time (min),body,x,y\n":                 "t.csv:1:1: time must be in seconds",
		header:                                  "t.csv:2:1: the trace has no rows",
		header + "0,a,wide,1\n":                 `t.csv:3:5: x "wide" is not a number`,
		header + "one,a,1,1\n":                  `t.csv:3:1: tick "one" is not a number`,
		header + "0,a,1,\n":                     `t.csv:3:7: y "" is not a number`,
		header + "0,a,1,5,2,5\n":                "t.csv:3:9: this row has 6 columns",
		header + "0,,1,1\n":                     "t.csv:3:3: the body is empty",
		header + "0.5,a,1,1\n":                  `t.csv:3:1: tick "0.5" is not a whole number`,
		header + "999,a,1,1\n1.000,a,1,1\n":     `t.csv:4:1: tick "1.000" may have a thousands separator`,
		header + "0,a,1.5,\"1,234\"\n":          `t.csv:3:9: y "1,234" mixes decimal points`,
		header + "0,\"a,1,1\n1,a,1,1\n":         "t.csv:3:",
		header + "1,a,1,1\n0,a,1,1\n1,a,2,1\n":  `t.csv:5:1: "a" has another position at tick 1, on line 3`,
		header + strings.Repeat("0,a,1,1\n", 4): "t.csv:6:1: more than the limit",
	} {
		if _, err := read(
			t.Context(), "t.csv", strings.NewReader(text),
			Options{},
			3,
		); err == nil ||
			!strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestSpellingsOfOneBodyMerge(t *testing.T) {
	got := parse(t, "tick,body,x,y\n0,Hero,0,0\n1,hero,1,0\n1,hero,1,0\n2,hero,2,0\n0,A,0,0\n0,a,1,0\n", Options{})
	if want := []string{
		"A", "a", "hero",
	}; !reflect.DeepEqual(got.Bodies(), want) || len(contents(got)["hero"]) != 3 ||
		got.bodies["hero"].steps.get(0) != 0 {
		t.Errorf("got %v", contents(got))
	}
}

func TestCountingRows(t *testing.T) {
	if exceedsRows(strings.NewReader("tick\n"+strings.Repeat("1,2\r\n\n", 1000)), 1000) ||
		!exceedsRows(strings.NewReader(strings.Repeat("1,2\r", 1001)), 1000) {
		t.Error("the count of rows is wrong")
	}
}

func TestExportedIDsAreNoFormulasAndReadBack(t *testing.T) {
	for _, id := range []string{"=1+1", "+a", "-a", "@a", "'=a", "'a", "# a", `a,"b"`, "tick"} {
		stage := rt.Stage(t, rt.Gate, "id: blue", fmt.Sprintf("id: %q", id))
		player := playback.New(playback.Inputs, stage, rt.Record(t, stage, "9 right"), 0)
		var text bytes.Buffer
		if err := Write(t.Context(), &text, "t.csv", player, 9); err != nil {
			t.Fatal(err)
		}
		if strings.ContainsAny(id[:1], "=+-@") && strings.Contains(text.String(), ","+id) {
			t.Errorf("%s starts a cell", id)
		}
		captured, err := Capture(t.Context(), "t.csv", player, 9)
		if got := contents(
			parse(t, text.String(), Options{}),
		); err != nil || len(got[id]) != 10 ||
			!reflect.DeepEqual(got, contents(captured)) {
			t.Errorf("%s reads back as %v (%v)", id, got, err)
		}
	}
}

func TestARowWithoutEndIsRefused(t *testing.T) {
	for _, start := range []string{`0,"a`, "0,a,0,0"} {
		_, err := read(
			t.Context(), "t.csv", strings.NewReader("tick,body,x,y\n"+start+strings.Repeat("0", 2*longestRow)),
			Options{},
			maxRows,
		)
		if err == nil || !strings.Contains(err.Error(), "limit of 4 MB") {
			t.Errorf("after %s: %v", start, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	const seed = "tick,body,x,y,v\n0,hero,1.5,-2,(1, 2)\n1,hero,1234.25,2,a\n1,box,0,0\n2,hero,1,1\n3,hero,2,1\n4,hero,3,1\n"
	f.Add(seed)
	f.Add(`{"t":0.5,"seed":1,"all":[{"id":"hero","pos":[1,2]}]}`)
	f.Add("Run 3\r\nTime (ms);Body;X;Y\r\n0;\"a\";1,5;2\r\n16,7;a;1 000,5;2\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		got, err := read(t.Context(), "t.csv", strings.NewReader(text), Options{}, maxRows)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "t.csv:") {
				t.Fatalf("the error has no place: %v", err)
			}
			return
		}
		other := parse(t, seed, Options{})
		for _, pair := range [][2]*Trace{{got, got}, {got, other}, {other, got}} {
			Propose(nil, pair[:]...)
			if c, err := Compare(t.Context(), pair[0], pair[1], Settings{}); err == nil {
				for i, f := range c.Findings {
					if f.Root > i || f.Sentence() == "" || len(c.Excerpt(i)) == 0 {
						t.Fatalf("got %+v", f)
					}
				}
			}
		}
	})
}

func TestAMergeConflictIsNamed(t *testing.T) {
	_, err := read(t.Context(), "t.csv", strings.NewReader("tick,body,x,y\n0,a,0,0\n<<<<<<< HEAD\n"), Options{}, maxRows)
	if err == nil || err.Error() != "t.csv:3:1: unresolved merge conflict" {
		t.Errorf("got %v", err)
	}
}
