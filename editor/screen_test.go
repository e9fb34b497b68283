package editor_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"strings"
	"testing"
	"time"

	"retake/assets/canvas"
	"retake/assets/images"
	"retake/assets/images/imagestest"
	"retake/editor/editortest"
	"retake/editor/panels/lanes"
	"retake/editor/panels/surface"
	"retake/editor/panels/viewport"
	"retake/sim"
)

// shownPanel is a panel as the window shows it: through a screen, of which only the changed pieces are uploaded.
type shownPanel struct {
	surface.Surface
	fresh    func() surface.Surface
	screen   canvas.Screen
	uploaded *image.RGBA
}

func showPanel(fresh func() surface.Surface) *shownPanel {
	return &shownPanel{Surface: fresh(), fresh: fresh}
}

func (p *shownPanel) show(size image.Point, scale float64) {
	p.screen.Draw(size, func(c *canvas.Canvas) { p.Draw(c, scale) })
	if p.uploaded == nil || p.uploaded.Rect.Size() != size {
		p.uploaded = image.NewRGBA(image.Rectangle{Max: size})
	}
	for _, piece := range p.screen.Pieces {
		if piece.Changed {
			draw.Draw(p.uploaded, piece.Rectangle, p.screen.Image, piece.Min, draw.Src)
		}
	}
}

// viewer is a monkey that looks at the panels after each thing that it does.
type viewer struct {
	*monkey
	level, strip, game *shownPanel
	size               image.Point
	scale              float64
}

func newViewer(s *editortest.Session, seed uint64) *viewer {
	v := &viewer{
		monkey: newMonkey(s, seed, true), size: image.Pt(420, 230), scale: 1,
		level: showPanel(func() surface.Surface { return viewport.New(s.Workspace) }),
		strip: showPanel(func() surface.Surface { return lanes.New(s.Workspace) }),
		game:  showPanel(func() surface.Surface { return viewport.NewGame(s.Workspace) }),
	}
	v.surfaces = []surface.Surface{v.level, v.strip}
	return v
}

func (v *viewer) step() {
	at := canvas.Point{v.r.Float64() * float64(v.size.X), v.r.Float64() * float64(v.size.Y)}
	e, panel := surface.Event{At: at, Button: surface.Primary}, pick(v.r, v.level, v.level, v.strip)
	switch n := v.r.IntN(24); {
	case n < 6:
		v.Tab.Playing = true
		v.Frame(time.Duration(v.r.IntN(50)) * time.Millisecond)
	case n < 8:
		v.Tab.SeekTo(v.r.IntN(v.Tab.Length() + 1))
	case n < 12: // It hovers, or drags if a button is down.
		panel.Move(e)
	case n < 13:
		panel.Press(e)
	case n < 15:
		panel.Release(e)
		panel.Leave()
	case n < 16:
		panel.Scroll(e, canvas.Point{v.r.NormFloat64(), 0})
	case n < 18:
		e.Ctrl = true
		panel.Scroll(e, canvas.Point{0, 3 * v.r.NormFloat64()})
	case n < 19:
		v.size, v.scale = image.Pt(200+v.r.IntN(350), 100+v.r.IntN(200)), pick(v.r, 1.0, 1, 2)
	case n < 20:
		v.Do(v.ActionByID(pick(v.r, "light-theme", "fit")))
	default:
		v.act()
	}
}

// compare reports where a panel differs from one that is new, and is painted whole with nothing recorded.
func (v *viewer) compare(p *shownPanel) error {
	p.show(v.size, v.scale)
	want, fresh := image.NewRGBA(p.uploaded.Rect), p.fresh()
	if p == v.level && (v.Hover != nil || v.Tab.Gesture() != nil) {
		fresh = p // It knows where the pointer is.
	}
	// A panel's first drawing may move the view.
	camera, view := v.Tab.Camera, v.Tab.Lanes
	fresh.Draw(new(canvas.Recording).Begin(want.Rect), v.scale)
	v.Tab.Camera, v.Tab.Lanes = camera, view
	fresh.Draw(canvas.New(want), v.scale)
	if bytes.Equal(p.uploaded.Pix, want.Pix) {
		return nil
	}
	i := 0
	for p.uploaded.Pix[i] == want.Pix[i] {
		i++
	}
	x, y := i/4%v.size.X, i/4/v.size.X
	return fmt.Errorf("%T has %v at %d, %d, want %v", p.Surface, p.uploaded.RGBAAt(x, y), x, y, want.RGBAAt(x, y))
}

func (v *viewer) watch(steps int) error {
	for step := range steps {
		v.step()
		v.Frame(0)
		for _, p := range []*shownPanel{v.game, v.level, v.strip} {
			if err := v.compare(p); err != nil {
				return fmt.Errorf("step %d: %w", step, err)
			}
		}
	}
	return nil
}

// dressedGate has a replay, terrain and more.
func dressedGate(t *testing.T, more string) *editortest.Session {
	const terrain = "terrain: |\n  ..###....====\n  .####..#\n  ##.#..###..^^\n  .\n  .\n  .\n  .\n  .\n"
	s := editortest.New(t, editortest.Gate+terrain+more)
	s.Write("rock.png", imagestest.PNG(images.Template(images.Blob, 16)))
	s.Restart()
	s.OpenAll(s.Path("a.yaml"))
	s.Win()
	return s
}

func curtainCall(t *testing.T) *editortest.Session {
	s := editortest.New(t, editortest.Gate)
	for _, name := range []string{"12-curtain-call.yaml", "12-curtain-call.replay"} {
		text, err := os.ReadFile("../levels/shipped/" + name)
		must(t, err)
		s.Write(name, string(text))
	}
	s.OpenAll(s.Path("12-curtain-call.yaml"))
	return s
}

func TestACachedPictureEqualsAFreshOne(t *testing.T) {
	dressings := []string{
		`materials: {"#": {tiles: rock.png}}
pictures:
  - {image: rock.png, size: [9, 0], parallax: [0.3, 1], repeat_x: true, opacity: 0.5}
  - {image: rock.png, at: [9, 3], size: [5, 0], rotate: 30, frames: 2, front: true}
`,
		"  .\n" + `kinds: {platform: {sprite: {image: rock.png, tile: true}}, spawn: {sprite: rock.png}}`,
	}
	for _, look := range sim.Looks {
		dressings = append(dressings, "look: "+look)
	}
	for seed := range len(dressings) + 1 {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			var s *editortest.Session
			if seed < len(dressings) {
				s = dressedGate(t, dressings[seed])
			} else {
				s = curtainCall(t)
			}
			s.Settle()
			if err := newViewer(s, uint64(seed)).watch(*monkeyActions / 20); err != nil {
				t.Fatalf("seed %d, %v", seed, err)
			}
		})
	}
}

// cheat breaks the rule of a canvas.Shape: it paints what it points to, which changes.
type cheat struct {
	surface.Passive
	session *editortest.Session
}

func (c cheat) Draw(on *canvas.Canvas, _ float64) {
	canvas.Draw(on, canvas.RectAt(0, 0, 1, 1), c)
}

func (c cheat) Paint(on *canvas.Canvas) {
	on.Clear(color.NRGBA{R: uint8(c.session.Tab.Playhead()), A: 0xff})
}

func TestAStalePixelIsNoticed(t *testing.T) {
	s := won(t)
	v := newViewer(s, 1)
	v.game = showPanel(func() surface.Surface { return cheat{session: s} })
	if err := v.watch(50); err == nil || !strings.Contains(err.Error(), "at 0, 0,") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyWhatChangesIsUploaded(t *testing.T) {
	s, size := curtainCall(t), image.Pt(2560, 1440)
	s.Settle()
	v := newViewer(s, 1)
	for _, p := range []*shownPanel{v.level, v.strip, v.game} {
		s.Tab.SeekTo(100)
		p.show(size, 2)
		p.show(size, 2)
		still := p.screen.ChangedBytes()
		s.Tab.SeekTo(101)
		p.show(size, 2)
		if moved := p.screen.ChangedBytes(); still != 0 || moved == 0 || moved > len(p.uploaded.Pix)/2 {
			t.Errorf("%T uploads %d bytes when nothing changes, and %d for a tick", p.Surface, still, moved)
		}
	}
}
