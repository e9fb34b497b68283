package render

import (
	"bytes"
	"image"
	"math"
	"testing"

	"retake/assets/art"
	"retake/assets/art/arttest"
	"retake/assets/canvas"
	"retake/sim"
	"retake/sim/simtest"
	"retake/timeline"
	"retake/timeline/replaytest"
)

func shoot(scene *Scene) *image.RGBA {
	img := arttest.NewImage(360, 240)
	new(Renderer).Draw(img, arttest.Fitted(scene.World.Stage.Level, img.Rect.Max), scene)
	return img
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
			cam := arttest.Fitted(stage.Level, size)
			cam.ZoomAt(canvas.Point{random.Float64() * 200, random.Float64() * 150}, math.Exp(12*random.Float64()-5))
			scene := Scene{Scene: art.Scene{World: scrubbed.Seek(tick), Lag: random.Float64()}}
			scene.Guides, scene.Live = seed%2 == 0, random.IntN(3)
			for body, info := range stage.Bodies {
				scene.Paths = append(scene.Paths, Path{scrubbed.Track(body), info, 0, ticks, body%2 == 0})
				at := info.At.Add(arttest.Units(random.NormFloat64(), random.NormFloat64()))
				scene.Ghosts = append(scene.Ghosts, Ghost{Body: info, At: at, Joined: true, JoinedTo: info.At, Label: info.ID})
				scene.Markers = append(scene.Markers, Marker{Body: info, At: at})
			}
			got, want := arttest.NewImage(size.X, size.Y), arttest.NewImage(size.X, size.Y)
			canvas.New(got).Clear(art.Light.Panel)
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

func TestAddReplayShowsADesync(t *testing.T) {
	blue, run := arttest.Entity("blue", sim.Spawn, 1, 1), timeline.Inputs{}.Append(sim.Input{X: sim.FullTilt}, 50)
	recording := (&timeline.Recording{}).WithTake(arttest.Room(blue), timeline.Take{Inputs: run})
	wall, spikes := arttest.Platform(5, 1, 1, 3), arttest.Entity("spikes", sim.Spikes, 5, 1)
	for name, obstacle := range map[string]*sim.Entity{"wall": wall, "spikes": spikes} {
		replay := timeline.New(arttest.Room(blue, obstacle), recording.Cast(), timeline.DefaultBudget)
		replay.Fill(50)
		desyncs := recording.Desyncs(replay, 0)
		early := Scene{Scene: art.Scene{World: replay.Seek(desyncs[0].FirstTick - 1)}}
		early.AddReplay(replay, recording, desyncs)
		if len(early.Paths) != 2 || early.Paths[0].Recorded || !early.Paths[1].Recorded || len(early.Markers) != 1 ||
			len(early.Ghosts) != 0 {
			t.Fatalf("%s, before the desync: %+v", name, early)
		}
		if x := early.Markers[0].At.X.Float(); math.Abs(x-4.25) > 0.2 {
			t.Errorf("%s: the marker is at %v", name, x)
		}

		full := Scene{Scene: art.Scene{World: replay.Seek(45)}}
		full.AddReplay(replay, recording, desyncs)
		recorded, _ := recording.CharacterTracks[0].At(45)
		if len(full.Ghosts) != 1 || full.Ghosts[0].At != recorded || full.Ghosts[0].Joined != (name == "wall") {
			t.Fatalf("%s, in the desync: %+v", name, full.Ghosts)
		}
		seen := arttest.Pictures{}
		for part, scene := range map[string]Scene{
			"nothing": {}, "the path": {Paths: full.Paths[:1]}, "the recorded path": {Paths: full.Paths[1:]},
			"the guides": {Scene: art.Scene{Guides: true}}, "the ghost": {Ghosts: full.Ghosts}, "the marker": {Markers: full.Markers},
		} {
			scene.World = full.World
			seen.WantNew(t, part, shoot(&scene))
		}
	}
}

func TestAPathPassesThroughEveryTick(t *testing.T) {
	const ticks = 400
	stage := arttest.Room(arttest.Entity("blue", sim.Spawn, 5, 1))
	replay := timeline.New(stage, replaytest.CastOf(simtest.Controls(simtest.Rand(1), ticks)), timeline.DefaultBudget)
	replay.Fill(ticks)
	cam := arttest.Fitted(stage.Level, image.Pt(360, 240))
	scene := Scene{Scene: art.Scene{World: stage.NewWorld(), Scale: 3}}
	var r Renderer
	bare, drawn := arttest.NewImage(360, 240), arttest.NewImage(360, 240)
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
	seen := arttest.Pictures{}
	orb := arttest.Entity("orb", sim.Goal, 5, 3)
	for name, stage := range map[string]*sim.Stage{"a room": arttest.Room(), "an orb": arttest.Room(orb)} {
		seen.WantNew(t, name, Thumbnail(stage.Level, nil, image.Pt(48, 32), art.Dark))
	}
}

func TestAPathHasAGapAtATeleport(t *testing.T) {
	door := arttest.Entity("door", sim.Teleporter, 2, 1).With(sim.Teleporter.Prop("to"), sim.Value{Text: "exit"})
	stage := arttest.Room(arttest.Entity("blue", sim.Spawn, 0, 1), door, arttest.Entity("exit", sim.Marker, 9, 1))
	track := replaytest.Record(t, stage, "40 right").CharacterTracks[0]
	scene := Scene{Scene: art.Scene{World: stage.NewWorld()}}
	bare := shoot(&scene)
	scene.Paths = []Path{{Track: track, Body: stage.Bodies[0], To: 40}}
	drawn, cam := shoot(&scene), arttest.Fitted(stage.Level, bare.Rect.Max)
	crosses := func(across float64) (found bool) {
		x := int(cam.ToScreen(arttest.Units(across, 0)).X())
		for y := range bare.Rect.Dy() {
			found = found || bare.RGBAAt(x, y) != drawn.RGBAAt(x, y)
		}
		return found
	}
	if !crosses(1.2) || crosses(6) || !crosses(10.5) {
		t.Errorf("the path shows before: %t, between: %t, after: %t", crosses(1.2), crosses(6), crosses(10.5))
	}
}

func TestAScreenShowsWhatAPlainImageWouldForAnyLevel(t *testing.T) {
	const ticks = 200
	for seed := range uint64(20) {
		random := simtest.Rand(seed)
		stage := sim.Compile(simtest.Level(random))
		if seed == 0 {
			stage = arttest.Walkers(2 * art.Crowd).Stage
		}
		line := timeline.New(stage, replaytest.CastOf(simtest.Controls(random, ticks)), timeline.DefaultBudget)
		line.Fill(ticks)
		size, tick := image.Pt(random.IntN(400), random.IntN(250)), random.IntN(ticks/2)
		cam, used, shown := arttest.Fitted(stage.Level, size), new(Renderer), new(canvas.Screen)
		for frame := range 12 {
			tick += random.IntN(4)
			if frame%4 == 3 {
				cam.ZoomAt(canvas.Point{random.Float64() * 400, random.Float64() * 250}, math.Exp(5*random.Float64()-2))
			}
			scene := &Scene{Scene: art.Scene{World: line.Seek(tick), Lag: random.Float64(), Guides: true, Live: 1}}
			for body, info := range stage.Bodies[:min(len(stage.Bodies), 8)] {
				scene.Paths = append(scene.Paths, Path{line.Track(body), info, 0, ticks, body%2 == 0})
			}
			shown.Draw(size, func(c *canvas.Canvas) { used.DrawOn(c, cam, scene) })
			want := arttest.NewImage(size.X, size.Y)
			new(Renderer).Draw(want, cam, scene)
			if !bytes.Equal(shown.Image.Pix, want.Pix) {
				t.Fatalf("seed %d, frame %d: the pictures differ", seed, frame)
			}
		}
	}
}

func TestOnlyMarkersThatAreDrawnCanBeClicked(t *testing.T) {
	stage := arttest.Stage(40, 40)
	scene := Scene{Scene: art.Scene{World: stage.NewWorld()}}
	body := sim.BodyInfo{Entity: arttest.Entity("box", sim.Crate, 0, 0)}
	for i := range art.Crowd + 1 {
		scene.Markers = append(scene.Markers, Marker{Body: body, At: arttest.Units(float64(i%30), float64(i/30))})
	}
	var r Renderer
	img := arttest.NewImage(800, 800)
	r.Draw(img, arttest.Fitted(stage.Level, img.Rect.Max), &scene)
	for _, sign := range r.marked {
		at := canvas.PixelAt(sign.Centre.Sub(canvas.Point{5, 0}))
		if img.RGBAAt(at.X, at.Y).R != art.Dark.Desync.R {
			t.Errorf("no sign is drawn at %v", sign.Centre)
		}
	}
	if len(r.marked) != art.Crowd {
		t.Errorf("%d signs", len(r.marked))
	}
}
