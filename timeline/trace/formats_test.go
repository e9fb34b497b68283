package trace

import (
	"errors"
	"math"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestLogsAsProgrammersWriteThem(t *testing.T) {
	const clean = "tick,body,x,y,vel_x,vel_y,hp\n0,a,1.5,2,3,4,9\n0,b,5,6,0,0,9\n1,a,2.5,2,3,4,8\n1,b,5,6,0,0,9\n"
	rows := strings.TrimPrefix(clean, "tick,body,x,y,vel_x,vel_y,hp")
	for name, c := range map[string]struct{ text, columns string }{
		"Godot":      {text: "frame,name,pos_x,pos_y,velocity_x,velocity_y,HP" + rows},
		"Unity":      {text: "frameCount,objectName,transform.position.x,transform.position.y,velocity.x,velocity.y,hp" + rows},
		"terse":      {text: "t,id,px,py,vx,vy,hp" + rows},
		"axis first": {text: "step,entity,xPos,yPos,x_vel,y_vel,hp" + rows},
		"run on":     {text: "physics_frame,node,posx,posy,velx,vely,hp" + rows},
		"time_ms":    {text: "time_ms,body,x,y,vx,vy,hp" + strings.ReplaceAll(rows, "\n1,", "\n20,")},
		"spaces":     {text: "Logging each position now\n" + strings.ReplaceAll(clean, ",", "  ")},
		"bars":       {text: strings.ReplaceAll(clean, ",", " | ")},
		"chosen":     {"n,what,east,north,vx,vy,health" + rows, "tick=n,body=what,x=east,y=north,hp=health"},
		"no header":  {"Starting up\n" + rows[1:], "tick=1,body=2,x=3,y=4,vx=5,vy=6,hp=7"},
		"vectors": {text: "frame,node,position,velocity,hp\n0,a,(1.5, 2),(3, 4),9\n0,b,Vector2(5, 6),[0,0],9\n" +
			"1,a,{X:2.5 Y:2},<3, 4>,8\n1,b,X=5 Y=6,X=0 Y=0,9\n"},
		"quoted vectors": {text: "frame,node,pos,vel,hp\n0,a,\"(1.5, 2)\",\"(3, 4)\",9\n0,b,\"5,6\",\"(0, 0)\",9\n" +
			"1,a,\"(2.5, 2)\",\"(3, 4)\",8\n1,b,\"(5, 6)\",\"(0, 0)\",9\n"},
		"a vector under two headings": {text: strings.Replace(clean, "1.5,2", "(1.5, 2)", 1)},
		"a row a frame": {text: "frame,a_x,a_y,a_vx,a_vy,a_hp,b.pos,b.vel,b.hp\n0,1.5,2,3,4,9,(5, 6),(0, 0),9\n" +
			"1,2.5,2,3,4,8,(5, 6),(0, 0),9\n"},
		"JSON Lines": {text: `{"version": 3}
{"frame": 0, "name": "a", "pos": {"x": 1.5, "y": 2}, "vel": [3, 4], "hp": 9}
{"hp": 9, "name": "b", "frame": 0, "pos": [5, 6], "vel": {"x": 0, "y": 0}}
a stray line
{"frame": 1, "name": "a", "position": "(2.5, 2)", "velocity": "(3, 4)", "hp": 8}
{"frame": 1, "name": "b", "x": 5, "y": 6, "vx": 0, "vy": 0, "hp": 9}`},
		"JSON with a list": {text: `{"frame":0,"bodies":[{"id":"a","pos":[1.5,2],"vel":[3,4],"hp":9},{"id":"b","pos":[5,6],"vel":[0,0],"hp":9}]}
{"frame":1,"bodies":[{"id":"b","pos":[5,6],"vel":[0,0],"hp":9},{"id":"a","pos":[2.5,2],"vel":[3,4],"hp":8}]}`},
		"JSON by name": {text: `{"tick":0,"all":{"a":{"x":1.5,"y":2,"vel":{"x":3,"y":4},"hp":9},"b":{"x":5,"y":6,"vel":{"x":0,"y":0},"hp":9}}}
{"tick":1,"all":{"a":{"x":2.5,"y":2,"vel":{"x":3,"y":4},"hp":8},"b":{"x":5,"y":6,"vel":{"x":0,"y":0},"hp":9}}}`},
		"JSON with chosen keys": {`{"n":0,"l":[{"k":"a","e":1.5,"u":2,"v":[3,4],"hp":9},{"k":"b","e":5,"u":6,"v":[0,0],"hp":9}]}
{"n":1,"l":[{"k":"a","e":2.5,"u":2,"v":[3,4],"hp":8},{"k":"b","e":5,"u":6,"v":[0,0],"hp":9}]}`, "tick=n,body=k,x=e,y=u"},
	} {
		t.Run(name, func(t *testing.T) {
			got, want := parse(t, c.text, Options{Columns: c.columns}), parse(t, clean, Options{})
			result := compare(t, want, got)
			if !reflect.DeepEqual(contents(got), contents(want)) || result.Failed() || len(result.pairing.columns) != 3 {
				t.Errorf("got %v with %v: %v %v", contents(got), got.Columns(), result.Details(), result.Notes)
			}
		})
	}
}

func TestJSONThatIsNotInLinesIsCalledThat(t *testing.T) {
	const row, indented = `{"frame":0,"x":1,"y":2}`, "{\n  \"frame\": 0,\n  \"x\": 1,\n  \"y\": 2\n}"
	for text, isDocument := range map[string]bool{
		"[" + row + "," + row + "]": true, "[\n" + indented + ",\n" + indented + "\n]": true, indented: true,
		"[\n{\"n\":0,\"e\":1},\n{\"n\":1,\"e\":1}\n]": false,
	} {
		_, err := read(t.Context(), "t.json", strings.NewReader(text), Options{}, maxRows)
		if err == nil || strings.Contains(err.Error(), "not JSON Lines") != isDocument {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestARefusalListsTheHeadings(t *testing.T) {
	for text, want := range map[string]string{
		"Logs each frame and position\nn,what,east,north\n0,a,1,2\n": `t.csv:2:1: the header lacks tick (or time) and x and y; its headings are "n", "what", "east", "north"`,
		`{"n":0,"at":{"e":1,"u":2}}`:                                 `its headings are "n", "at.e", "at.u"`,
		"frame,what,x,y\n0,a,1,2\n0,b,3,4\n":                         `t.csv:3:1: line 2 has the same frame, and the header lacks body; its headings are "frame", "what"`,
	} {
		_, err := read(t.Context(), "t.csv", strings.NewReader(text), Options{}, maxRows)
		if !errors.Is(err, ErrHeadings) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestBodiesOfOneNameGoByTheirIDs(t *testing.T) {
	got := parse(t, "frame,name,id,x,y\n0,bat,7,0,0\n0,bat,8,1,1\n", Options{})
	if !reflect.DeepEqual(got.Bodies(), []string{"7", "8"}) {
		t.Errorf("got %v", got.Bodies())
	}
}

func TestNaNAsEnginesSpellIt(t *testing.T) {
	good := parse(t, "frame,x,y\n0,1,1\n1,1,1\n", Options{})
	logs := []string{`{"frame":0,"x":1,"y":1}` + "\n" + `{"frame":1,"x":NaN,"y":1}`, `{"frame":0,"pos":[1,1]}` + "\n" + `{"frame":1,"pos":[null,1]}`,
		`{"frame":0,"x":1,"y":1}` + "\n" + `{"frame":1,"x":null,"y":1}`, "frame,position\n0,(1, 1)\n1,(-nan, inf)\n"}
	for _, word := range []string{"nan", "-nan", "NaN", "-nan(ind)", "-1.#IND00", "1.#QNAN", "inf", "-Infinity", "1.#INF", "∞"} {
		logs = append(logs, "frame,x,y\n0,1,1\n1,"+word+",1\n")
	}
	for _, text := range logs {
		if found := compare(t, good, parse(t, text, Options{})).Findings; len(found) != 1 || found[0].Logged.Shape != nan {
			t.Errorf("%s: got %+v", text, found)
		}
	}
}

func TestALogCutAnywhereIsComparedAsFarAsItGoes(t *testing.T) {
	for _, text := range []string{
		"frame,name,pos,hp\n0,a,(1, 1),100\n0,b,(2, 2),100\n1,a,(1.25, 1),100\n1,b,(2, 2),100\n#\n" +
			"10,a,(-12.5, 1),100\n10,b,(2, 2),100\n11,a,(13, 1),100\n11,b,(2, 2),100\n",
		"frame,name,x,y\n0,\"a\",1,1\n1,\"a\",1,1\n#\n10,\"a\",-1.5,-2.25e1\n11,\"a\",1,1\n",
		`{"frame":0,"x":1,"y":1}` + "\n" + `{"frame":1,"x":1,"y":1}` + "\n#\n" + `{"frame":10,"x":1,"y":125}` + "\n" + `{"frame":11,"x":1,"y":1}` + "\n",
	} {
		whole := parse(t, text, Options{})
		for end := strings.Index(text, "#"); end < strings.Index(text, "11"); end++ {
			cut := parse(t, text[:end], Options{})
			found := compare(t, whole, cut).Findings
			for _, f := range found {
				if !f.OneSided || found[f.Root].Logged.Shape != logEnds {
					t.Errorf("%q: %s", text[:end], f.Sentence())
				}
			}
			if reversed := compare(t, cut, whole); len(found) == 0 || reversed.Failed() {
				t.Errorf("%q: %d desyncs, and reversed %v", text[:end], len(found), reversed.Details())
			}
		}
	}
}

func TestShortNumbersReadAsStrconvDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`-?[0-9]{0,9}\.?[0-9]{0,9}`).Draw(t, "text")
		want, err := strconv.ParseFloat(text, 64)
		if got, _, ok := readShort(text); ok && (err != nil || got != want || math.IsNaN(got)) {
			t.Fatalf("got %v, want %v (%v)", got, want, err)
		}
	})
}
