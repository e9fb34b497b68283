package art

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"retake/assets/art/arttest"
	"retake/assets/canvas"
	"retake/sim"
)

func shoot(scene *Scene) *image.RGBA {
	img := arttest.NewImage(360, 240)
	new(Renderer).Draw(img, arttest.Fitted(scene.World.Stage.Level, img.Rect.Max), scene)
	return img
}

func TestEveryKindHasItsOwnArt(t *testing.T) {
	for _, theme := range []*Theme{Dark, Light} {
		seen := arttest.Pictures{}
		seen.WantNew(t, "an empty room", shoot(&Scene{World: arttest.Room().NewWorld(), Theme: theme}))
		seen.WantNew(t, "an empty icon", arttest.NewImage(32, 32))
		for _, kind := range sim.BuiltIn.All() {
			e := arttest.Entity("it", kind, 4, 2)
			seen.WantNew(t, kind.Name, shoot(&Scene{World: arttest.Room(e).NewWorld(), Theme: theme, Guides: true}))
			seen.WantNew(t, kind.Name+"'s icon", KindIcon(kind, nil, 32, theme))
			hidden := shoot(&Scene{World: arttest.Room(e).NewWorld(), Theme: theme, Hidden: hasID("it")})
			if seen[string(hidden.Pix)] != "an empty room" {
				t.Errorf("a hidden %s shows", kind.Name)
			}
		}
		oneWay := arttest.Entity("it", sim.Platform, 4, 2).With(sim.OneWay, sim.Value{Flag: true})
		seen.WantNew(t, "a one-way platform", shoot(&Scene{World: arttest.Room(oneWay).NewWorld(), Theme: theme}))
	}
}

func TestAKindWithoutArtIsLabelled(t *testing.T) {
	seen := arttest.Pictures{}
	for _, name := range []string{"fan", "magnet"} {
		stage := arttest.Room()
		kind := &sim.Kind{Name: name, Props: []*sim.Prop{sim.At}, Size: arttest.Units(2, 1)}
		stage.Level.Entities = append(stage.Level.Entities, arttest.Entity("it", kind, 4, 2))
		seen.WantNew(t, name, shoot(&Scene{World: stage.NewWorld()}))
	}
}

func TestEveryPoseAndStateLooksDifferent(t *testing.T) {
	w := arttest.Room(
		arttest.Entity("blue", sim.Spawn, 1, 1),
		arttest.Entity("plate", sim.Button, 3, 1), arttest.Entity("lever", sim.Lever, 5, 1),
		arttest.Entity("gate", sim.Pillar, 7, 1), arttest.Entity("lift", sim.Mover, 8, 6),
	).NewWorld()
	seen, blue := arttest.Pictures{}, &w.Bodies[w.Stage.Characters[0]]
	snap := func(name string) { seen.WantNew(t, name, shoot(&Scene{World: w})) }
	for pose := range sim.PoseDead + 1 {
		blue.Pose = pose
		snap(pose.String())
	}
	blue.Pose, blue.Flags = sim.PoseIdle, blue.Flags|sim.FacingLeft
	snap("facing left")
	seen.WantNew(t, "an echo", shoot(&Scene{World: w, Live: 2}))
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
	near, far := arttest.Entity("near", sim.Spring, 2, 1), arttest.Entity("far", sim.Spring, 8, 1)
	w := arttest.Room(near, far, arttest.Entity("box", sim.Crate, 2, 2)).NewWorld()
	for w.Bodies[0].Events&sim.Launched == 0 && w.Tick() < 50 {
		w.Step(sim.Controls{})
	}
	var r Renderer
	for want := range 8 {
		r.Draw(arttest.NewImage(1, 1), canvas.Camera{}, &Scene{World: w})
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
	w := arttest.Room(arttest.Entity("box", sim.Crate, 4, 6)).NewWorld()
	for range 10 {
		w.Step(sim.Controls{})
	}
	before := shoot(&Scene{World: w, Theme: Light})
	w.Step(sim.Controls{})
	if difference(before, shoot(&Scene{World: w, Theme: Light, Lag: 1})) > 1 {
		t.Error("a whole tick of lag is not the tick before")
	}
	if difference(before, shoot(&Scene{World: w, Theme: Light})) < 50 {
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
	whole := arttest.Stage(12, 8, arttest.Platform(1, 1, 8, 4))
	parts := arttest.Stage(12, 8, arttest.Platform(1, 1, 3, 4), arttest.Platform(4, 1, 5, 1.3),
		arttest.Platform(4, 2.3, 5, 2.7))
	for _, zoom := range []float64{3.3, 11.7, 27.13} {
		a, b := arttest.NewImage(360, 240), arttest.NewImage(360, 240)
		cam := canvas.Camera{Centre: mgl64.Vec2{5.03, 3.71}, Zoom: zoom, Size: image.Pt(360, 240)}
		new(Renderer).Draw(a, cam, &Scene{World: whole.NewWorld()})
		new(Renderer).Draw(b, cam, &Scene{World: parts.NewWorld()})
		if d := difference(a, b); d > 3 {
			t.Errorf("at zoom %v a seam differs by %d", zoom, d)
		}
	}
}

func TestACrowdIsDrawnWithItsArtAtEachZoom(t *testing.T) {
	w, used := arttest.Walkers(2*Crowd), Renderer{}
	for _, zoom := range []float64{10, 14} {
		got, want := arttest.NewImage(1280, 720), arttest.NewImage(1280, 720)
		cam := canvas.Camera{Centre: mgl64.Vec2{50, 28}, Zoom: zoom, Size: image.Pt(1280, 720)}
		used.Draw(got, cam, &Scene{World: w})
		new(Renderer).Draw(want, cam, &Scene{World: w})
		if len(used.figures[loose]) <= Crowd || !bytes.Equal(got.Pix, want.Pix) {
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

func TestBallsShowTheirFuseAndBlastFromStateAlone(t *testing.T) {
	fuse := sim.Value{Vec: arttest.Units(2, 2)}
	pit := arttest.Entity("pit", sim.Balls, 3, 1).
		With(sim.Balls.Prop("count"), sim.Value{Int: 1}).
		With(sim.Balls.Prop("fuse"), fuse)
	seen := arttest.Pictures{}
	after := func(ticks int) *sim.World {
		w := arttest.Room(pit).NewWorld()
		for range ticks {
			w.Step(sim.Controls{})
		}
		return w
	}
	for name, tick := range map[string]int{"cool": 10, "warm": 80, "hot": 99, "the flash": 100, "the ring": 108} {
		seen.WantNew(t, name, shoot(&Scene{World: after(tick)}))
	}
	seen.WantNew(t, "hidden", shoot(&Scene{World: after(100), Hidden: hasID("pit")}))
	bare := arttest.Room().NewWorld()
	bare.SetClock(100, sim.NoTick)
	if seen[string(shoot(&Scene{World: bare}).Pix)] != "hidden" {
		t.Error("a hidden pit leaves something in the picture")
	}
}

func TestADerivedKindLooksLikeItsBase(t *testing.T) {
	for base := range styles {
		derived, err := base.Derive("own", nil)
		if err != nil {
			t.Fatal(err)
		}
		if difference(KindIcon(base, nil, 32, Dark), KindIcon(derived, nil, 32, Dark)) != 0 {
			t.Errorf("a kind like %s has another icon", base.Name)
		}
	}
}

func TestATakenPickupIsGoneButForItsGuide(t *testing.T) {
	w := arttest.Room(arttest.Entity("blue", sim.Spawn, 4, 1), arttest.Entity("gem", sim.Pickup, 4, 1.5)).NewWorld()
	shows := func(guides bool) bool {
		without := shoot(&Scene{World: w, Hidden: hasID("gem")})
		return difference(shoot(&Scene{World: w, Guides: guides}), without) > 0
	}
	before := shows(false)
	for range sim.TickRate {
		w.Step(sim.Controls{})
	}
	if !before || shows(false) || !shows(true) {
		t.Errorf("it shows before: %v, after: %v, and with guides: %v", before, shows(false), shows(true))
	}
}

func hasID(id string) func(*sim.Entity) bool { return func(e *sim.Entity) bool { return e.ID == id } }
