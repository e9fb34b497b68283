package render

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replaytest"
)

// pictures remembers what each picture was of.
type pictures map[string]string

func (p pictures) wantNew(t *testing.T, name string, img *image.RGBA) {
	t.Helper()
	if other, seen := p[string(img.Pix)]; seen {
		t.Errorf("%s looks the same as %s", name, other)
	}
	p[string(img.Pix)] = name
}

func entity(id string, kind *sim.Kind, x, y float64) *sim.Entity {
	return sim.NewEntity(id, kind, units(x, y))
}

func platform(x, y, width, height float64) *sim.Entity {
	e := entity(fmt.Sprint("platform ", x, y), sim.Platform, x, y)
	return e.With(sim.Platform.PropOfType(sim.SizeProp), sim.Value{Vec: units(width, height)})
}

func stageOf(width, height float64, entities ...*sim.Entity) *sim.Stage {
	return sim.Compile(&sim.Level{Size: units(width, height), Tuning: sim.DefaultTuning(), Entities: entities})
}

// room is a small level with a floor whose top is at 1.
func room(entities ...*sim.Entity) *sim.Stage {
	return stageOf(12, 8, append(entities, platform(0, 0, 12, 1))...)
}

func fitted(level *sim.Level, size image.Point) canvas.Camera {
	cam := canvas.Camera{Size: size}
	cam.Fit(level.Bounds(), 0)
	return cam
}

func shoot(scene *Scene) *image.RGBA {
	img := newImage(360, 240)
	new(Renderer).Draw(img, fitted(scene.World.Stage.Level, img.Rect.Max), scene)
	return img
}

func TestEveryKindHasItsOwnArt(t *testing.T) {
	for _, theme := range []*art.Theme{art.Dark, art.Light} {
		seen := pictures{}
		seen.wantNew(t, "an empty room", shoot(&Scene{World: room().NewWorld(), Theme: theme}))
		seen.wantNew(t, "an empty icon", newImage(32, 32))
		for _, kind := range sim.BuiltIn.All() {
			e := entity("it", kind, 4, 2)
			seen.wantNew(t, kind.Name, shoot(&Scene{World: room(e).NewWorld(), Theme: theme}))
			seen.wantNew(t, kind.Name+"'s icon", KindIcon(kind, 32, theme))
			hidden := shoot(&Scene{World: room(e).NewWorld(), Theme: theme, Hidden: map[string]bool{"it": true}})
			if seen[string(hidden.Pix)] != "an empty room" {
				t.Errorf("a hidden %s shows", kind.Name)
			}
		}
		oneWay := entity("it", sim.Platform, 4, 2).With(sim.OneWay, sim.Value{Flag: true})
		seen.wantNew(t, "a one-way platform", shoot(&Scene{World: room(oneWay).NewWorld(), Theme: theme}))
	}
}

func TestAKindWithoutArtIsLabelled(t *testing.T) {
	seen := pictures{}
	for _, name := range []string{"fan", "magnet"} {
		stage := room()
		kind := &sim.Kind{Name: name, Props: []*sim.Prop{sim.At}, Size: units(2, 1)}
		stage.Level.Entities = append(stage.Level.Entities, entity("it", kind, 4, 2))
		seen.wantNew(t, name, shoot(&Scene{World: stage.NewWorld()}))
	}
}

func TestEveryPoseAndStateLooksDifferent(t *testing.T) {
	w := room(
		entity("blue", sim.Spawn, 1, 1), entity("plate", sim.Button, 3, 1), entity("lever", sim.Lever, 5, 1),
		entity("gate", sim.Pillar, 7, 1), entity("lift", sim.Mover, 8, 6),
	).NewWorld()
	seen, blue := pictures{}, &w.Bodies[w.Stage.Characters[0]]
	snap := func(name string) { seen.wantNew(t, name, shoot(&Scene{World: w})) }
	for pose := range sim.PoseDead + 1 {
		blue.Pose = pose
		snap(pose.String())
	}
	blue.Pose, blue.Flags = sim.PoseIdle, blue.Flags|sim.FacingLeft
	snap("facing left")
	seen.wantNew(t, "an echo", shoot(&Scene{World: w, Live: 2}))
	seen.wantNew(t, "guides", shoot(&Scene{World: w, Guides: true}))
	for i, e := range w.Stage.Switches {
		w.Switches[i].Level = 1
		snap(e.ID + " on")
	}
	for _, id := range []string{"gate", "lift"} {
		solid, _ := w.Stage.BodyIndex(id)
		for _, flag := range []sim.Flags{sim.Powered, sim.Stalled} {
			w.Bodies[solid].Flags ^= flag
			snap(fmt.Sprint(id, " with flag ", flag))
		}
	}
}

func TestASpringBouncesOnlyUnderWhatItThrew(t *testing.T) {
	near, far := entity("near", sim.Spring, 2, 1), entity("far", sim.Spring, 8, 1)
	w := room(near, far, entity("box", sim.Crate, 2, 2)).NewWorld()
	for w.Bodies[0].Events&sim.Launched == 0 && w.Tick() < 50 {
		w.Step(sim.Controls{})
	}
	var r Renderer
	for want := range 8 {
		r.Draw(newImage(1, 1), canvas.Camera{}, &Scene{World: w})
		if age, thrown := r.sinceThrow(near); !thrown || math.Abs(age-float64(want)) > 1 {
			t.Errorf("%d ticks after the throw: age %v, thrown %v", want, age, thrown)
		}
		if _, thrown := r.sinceThrow(far); thrown {
			t.Error("the other spring bounces too")
		}
		w.Step(sim.Controls{})
	}
}

func TestLagDrawsBodiesWhereTheyWere(t *testing.T) {
	w := room(entity("box", sim.Crate, 4, 6)).NewWorld()
	for range 10 {
		w.Step(sim.Controls{})
	}
	before := shoot(&Scene{World: w, Theme: art.Light})
	w.Step(sim.Controls{})
	if difference(before, shoot(&Scene{World: w, Theme: art.Light, Lag: 1})) > 1 {
		t.Error("a whole tick of lag is not the tick before")
	}
	if difference(before, shoot(&Scene{World: w, Theme: art.Light})) < 50 {
		t.Error("the crate did not move")
	}
}

// difference is the largest in any channel.
func difference(a, b *image.RGBA) (largest uint8) {
	for i, value := range a.Pix {
		largest = max(largest, max(value, b.Pix[i])-min(value, b.Pix[i]))
	}
	return largest
}

func TestAbuttingPlatformsAreOneMass(t *testing.T) {
	whole := stageOf(12, 8, platform(1, 1, 8, 4))
	parts := stageOf(12, 8, platform(1, 1, 3, 4), platform(4, 1, 5, 1.3), platform(4, 2.3, 5, 2.7))
	for _, zoom := range []float64{3.3, 11.7, 27.13} {
		a, b, cam := newImage(360, 240), newImage(360, 240), canvas.Camera{Centre: mgl64.Vec2{5.03, 3.71}, Zoom: zoom, Size: image.Pt(360, 240)}
		new(Renderer).Draw(a, cam, &Scene{World: whole.NewWorld()})
		new(Renderer).Draw(b, cam, &Scene{World: parts.NewWorld()})
		if d := difference(a, b); d > 3 {
			t.Errorf("at zoom %v a seam differs by %d", zoom, d)
		}
	}
}

// One renderer is used throughout, on any camera, so that anything it wrongly keeps shows.
func TestATickLooksTheSameHoweverItWasReached(t *testing.T) {
	const ticks = 200
	var used Renderer
	for seed := range uint64(25) {
		random := simtest.Rand(seed)
		stage, cast := sim.Compile(simtest.Level(random)), replaytest.CastOf(simtest.Controls(random, ticks))
		scrubbed := timeline.New(stage, cast, timeline.DefaultBudget)
		scrubbed.Fill(ticks)
		for range 6 {
			tick, size := random.IntN(ticks), image.Pt(random.IntN(200), random.IntN(150))
			cam := fitted(stage.Level, size)
			cam.ZoomAt(canvas.Point{random.Float64() * 200, random.Float64() * 150}, math.Exp(12*random.Float64()-5))
			scene := Scene{World: scrubbed.Seek(tick), Lag: random.Float64(), Guides: seed%2 == 0, Live: random.IntN(3)}
			for body, info := range stage.Bodies {
				scene.Paths = append(scene.Paths, Path{scrubbed.Track(body), info, 0, ticks, body%2 == 0})
				at := info.At.Add(units(random.NormFloat64(), random.NormFloat64()))
				scene.Ghosts = append(scene.Ghosts, Ghost{Body: info, At: at, Joined: true, JoinedTo: info.At, Label: info.ID})
				scene.Markers = append(scene.Markers, Marker{info, at})
			}
			got, want := newImage(size.X, size.Y), newImage(size.X, size.Y)
			canvas.New(got).Clear(white)
			used.Draw(got, cam, &scene)

			scene.World = stage.NewWorld()
			cast.Play(scene.World, tick, nil)
			new(Renderer).Draw(want, cam, &scene)
			if !bytes.Equal(got.Pix, want.Pix) {
				t.Fatalf("seed %d, tick %d: the pictures differ", seed, tick)
			}
			if !got.Opaque() {
				t.Fatalf("seed %d, tick %d: the picture has holes", seed, tick)
			}
		}
	}
}

func TestACrowdIsDrawnWithItsArtAtEachZoom(t *testing.T) {
	w, used := siege(2*crowd), Renderer{}
	for _, zoom := range []float64{10, 14} {
		got, want, cam := newImage(1280, 720), newImage(1280, 720), canvas.Camera{Centre: mgl64.Vec2{50, 28}, Zoom: zoom, Size: screen}
		used.Draw(got, cam, &Scene{World: w})
		new(Renderer).Draw(want, cam, &Scene{World: w})
		if len(used.figures[loose]) <= crowd || !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("at zoom %v, %d walkers depend on the picture before", zoom, len(used.figures[loose]))
		}
		for _, f := range used.figures[loose] {
			back := canvas.Point{f.rect.Centre()[0], f.rect.Min[1] + 0.15*zoom}
			if at := got.RGBAAt(canvas.Floor(back[0]), canvas.Floor(back[1])); at.A != 0 && at.R < 0x50 {
				t.Fatalf("at zoom %v, the back of walker %s is %v", zoom, f.ID, at)
			}
		}
	}
}

func TestAddReplayShowsADesync(t *testing.T) {
	blue, run := entity("blue", sim.Spawn, 1, 1), timeline.Inputs{}.Append(sim.Input{X: sim.FullTilt}, 50)
	recording := (&timeline.Recording{}).WithTake(room(blue), timeline.Take{Inputs: run})
	for name, obstacle := range map[string]*sim.Entity{"wall": platform(5, 1, 1, 3), "spikes": entity("spikes", sim.Spikes, 5, 1)} {
		replay := timeline.New(room(blue, obstacle), recording.Cast(), timeline.DefaultBudget)
		replay.Fill(50)
		desyncs := recording.Desyncs(replay, 0)
		early := Scene{World: replay.Seek(desyncs[0].FirstTick - 1)}
		early.AddReplay(replay, recording, desyncs)
		if len(early.Paths) != 2 || early.Paths[0].Recorded || !early.Paths[1].Recorded || len(early.Markers) != 1 || len(early.Ghosts) != 0 {
			t.Fatalf("%s, before the desync: %+v", name, early)
		}
		if x := early.Markers[0].At.X.Float(); math.Abs(x-4.25) > 0.2 {
			t.Errorf("%s: the marker is at %v", name, x)
		}

		full := Scene{World: replay.Seek(45)}
		full.AddReplay(replay, recording, desyncs)
		recorded, _ := recording.CharacterTracks[0].At(45)
		if len(full.Ghosts) != 1 || full.Ghosts[0].At != recorded || full.Ghosts[0].Joined != (name == "wall") {
			t.Fatalf("%s, in the desync: %+v", name, full.Ghosts)
		}
		seen := pictures{}
		for part, scene := range map[string]Scene{
			"nothing": {}, "the path": {Paths: full.Paths[:1]}, "the recorded path": {Paths: full.Paths[1:]},
			"the ghost": {Ghosts: full.Ghosts}, "the marker": {Markers: full.Markers},
		} {
			scene.World = full.World
			seen.wantNew(t, part, shoot(&scene))
		}
	}
}

func TestAPathPassesThroughEveryTick(t *testing.T) {
	const ticks = 400
	stage := room(entity("blue", sim.Spawn, 5, 1))
	replay := timeline.New(stage, replaytest.CastOf(simtest.Controls(simtest.Rand(1), ticks)), timeline.DefaultBudget)
	replay.Fill(ticks)
	cam, scene := fitted(stage.Level, image.Pt(360, 240)), Scene{World: stage.NewWorld(), Scale: 3}
	var r Renderer
	bare, drawn := newImage(360, 240), newImage(360, 240)
	r.Draw(bare, cam, &scene)
	scene.Paths = []Path{{Track: replay.Track(0), Body: stage.Bodies[0], To: ticks}}
	r.Draw(drawn, cam, &scene)
	view, standing := r.pathView(stage.Bodies[0]), cam.BoxToScreen(stage.Bodies[0].Box()).Grown(10)
	for tick := range ticks {
		at, _ := replay.Track(0).At(tick)
		p := view.Point(at)
		around := canvas.PixelsOf(canvas.SquareAround(p, 1))
		touched := false
		for i := range around.Dx() * around.Dy() {
			x, y := around.Min.X+i%around.Dx(), around.Min.Y+i/around.Dx()
			touched = touched || bare.RGBAAt(x, y) != drawn.RGBAAt(x, y)
		}
		if !touched && !standing.Contains(p) {
			t.Fatalf("no path at tick %d, %v", tick, p)
		}
	}
}

func TestThumbnailShowsTheLevel(t *testing.T) {
	seen := pictures{}
	for name, stage := range map[string]*sim.Stage{"a room": room(), "an orb": room(entity("orb", sim.Goal, 5, 3))} {
		seen.wantNew(t, name, Thumbnail(stage.Level, image.Pt(48, 32), art.Dark))
	}
}

func TestBallsShowTheirFuseAndBlastFromStateAlone(t *testing.T) {
	fuse := sim.Value{Vec: units(2, 2)}
	pit := entity("pit", sim.Balls, 3, 1).With(sim.Balls.Prop("count"), sim.Value{Int: 1}).With(sim.Balls.Prop("fuse"), fuse)
	line, seen := timeline.New(room(pit), timeline.Cast{}, timeline.DefaultBudget), pictures{}
	for name, tick := range map[string]int{"cool": 10, "warm": 80, "hot": 99, "the flash": 100, "the ring": 108} {
		seen.wantNew(t, name, shoot(&Scene{World: line.Seek(tick)}))
	}
	seen.wantNew(t, "hidden", shoot(&Scene{World: line.Seek(100), Hidden: map[string]bool{"pit": true}}))
	bare := room().NewWorld()
	bare.SetClock(100, sim.NoTick)
	if seen[string(shoot(&Scene{World: bare}).Pix)] != "hidden" {
		t.Error("a hidden pit leaves something in the picture")
	}
}

var screen = image.Pt(1280, 720)

func newImage(width, height int) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, width, height)) }

func units(x, y float64) sim.Vec {
	return sim.Vec{X: sim.Fixed(math.Round(x * float64(sim.Unit))), Y: sim.Fixed(math.Round(y * float64(sim.Unit)))}
}
