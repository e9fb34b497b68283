package viewport

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"strconv"
	"strings"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/editor"
	"retake/editor/panels/surface"
	"retake/sim"
	"retake/timeline"
)

// barHeight is that of the HUD's two bars, in screen units.
const barHeight = 54

// Game is the surface.Surface of play mode: the level, between the bars of a HUD. It takes no mouse.
type Game struct {
	surface.Passive
	workspace *editor.Workspace
	renderer  art.Renderer
	canvas    *canvas.Canvas
	size      image.Point
	scale     float64
}

// NewGame shows the workspace's game, whenever it has one.
func NewGame(workspace *editor.Workspace) *Game { return &Game{workspace: workspace} }

// Animate implements surface.Surface.
func (g *Game) Animate(elapsed time.Duration) bool {
	t := g.workspace.Tab
	return art.Follow(&t.Camera, t.World(), t.Character, elapsed)
}

// Draw implements surface.Surface.
func (g *Game) Draw(c *canvas.Canvas, scale float64) {
	t, theme := g.workspace.Tab, g.workspace.Theme()
	g.size = c.Size()
	g.scale = max(scale, min(float64(g.size.X)/1280, float64(g.size.Y)/720))
	if between := image.Pt(g.size.X, max(1, g.size.Y-2*int(barHeight*g.scale))); t.Camera.Size != between {
		t.Camera = art.PlayCamera(between, t.World(), t.Character)
	}
	camera := t.Camera
	camera.Size = g.size
	g.renderer.DrawOn(c, camera, &art.Scene{
		World: t.World(), Lag: t.Lag(), Theme: theme, Scale: scale, Live: t.Character + 1,
		Images: t.Images(), Shapes: g.workspace.Settings.ShowShapes,
	})
	g.canvas = c
	if g.workspace.Game != nil {
		g.drawHUD(t, g.workspace.Game, theme)
	}
}

// write draws a line of text: across is 0 for the left, and 0.5 for the middle. It shrinks the text, and then cuts it,
// to fit room, which is a share of the width.
func (g *Game) write(across, top, size, room float64, text string, ink color.NRGBA) {
	margin, width := 12*g.scale, float64(g.size.X)
	size *= g.scale
	size *= mgl64.Clamp(room*(width-2*margin)/canvas.TextWidth(size, text), 0.7, 1)
	text = surface.Shortened(text, size, room*(width-2*margin)+1)
	g.canvas.Text(canvas.Point{margin + across*(width-2*margin-canvas.TextWidth(size, text)), top}, size, ink, text)
}

func (g *Game) drawHUD(t *editor.Tab, game *editor.Game, theme *art.Theme) {
	s, width, bar := g.scale, float64(g.size.X), barHeight*g.scale
	world, level, lower := t.World(), t.Level(), float64(g.size.Y)-bar
	g.canvas.FillRect(canvas.RectAt(0, 0, width, bar), theme.Panel)
	g.canvas.FillRect(canvas.RectAt(0, lower, width, bar), theme.Panel)

	title := fmt.Sprintf("%d / %d   %s", game.Number, game.Count(), cmp.Or(level.Name, t.Doc.Name()))
	g.write(0, 17*s, 15, 0.33, title, theme.Text)
	clock, state, ink := world.Tick(), "", theme.Text
	switch body := world.Stage.Characters[t.Character]; {
	case game.Won():
		clock, state, ink = world.GoalTick(), "You reached the goal", theme.Legible(theme.Goal)
	case !world.Bodies[body].Is(sim.Alive):
		state = "Press " + g.workspace.KeyOf("retake") + " for another take"
	case t.Interrupted() && clock == 0:
		state = "Move to start"
	case t.Interrupted():
		state = "Move to go on"
	}
	g.write(0.5, 3*s, 22, 0.3, timeline.Clock(clock), theme.Legible(theme.Characters[t.Character]))
	g.write(0.5, 32*s, 14, 0.3, state, ink)
	g.drawCharacters(t, theme, canvas.Point{width - 12*s, 6 * s})

	g.write(0.5, lower+7*s, 15, 1, cmp.Or(g.workspace.Notice.Text, level.Hint), theme.Text)
	g.write(0.5, lower+32*s, 12, 1, g.keyHelp(), theme.TextMuted)
}

// controlKeys names the first key of each of some controls.
func (g *Game) controlKeys(controls ...timeline.Control) string {
	var names []string
	for _, c := range controls {
		if place := cmp.Or(g.workspace.Settings.Keys[c.String()]...); place != "" {
			names = append(names, g.workspace.Layout().PlaceLabel(place))
		}
	}
	return strings.Join(names, " ")
}

// keyHelp leaves out what has no key.
func (g *Game) keyHelp() string {
	var parts []string
	leave := "escape"
	if g.workspace.Game.Standalone() {
		leave = "quit"
	}
	keyOf := g.workspace.KeyOf
	for _, part := range [][2]string{
		{g.controlKeys(timeline.Left, timeline.Right), "run"}, {g.controlKeys(timeline.Up, timeline.Down), "climb"},
		{g.controlKeys(timeline.Jump), "jump"}, {g.controlKeys(timeline.Use), "use"},
		{g.workspace.RecordKeys(), "switch character"},
		{keyOf("retake"), "retake"}, {keyOf("restart"), "start over"}, {keyOf("save"), "save the run"},
		{keyOf("pause"), "pause"}, {keyOf(leave), "leave"},
	} {
		if part[0] != "" {
			parts = append(parts, part[0]+": "+part[1])
		}
	}
	return strings.Join(parts, "     ")
}

// drawCharacters shows who is played, who replays a take, and who has none yet.
func (g *Game) drawCharacters(t *editor.Tab, theme *art.Theme, topRight canvas.Point) {
	c, s := g.canvas, g.scale
	for character := sim.MaxCharacters - 1; character >= 0; character-- {
		if t.Stage().Characters[character] < 0 {
			continue
		}
		card, ink, role := canvas.RectAt(topRight.X()-72*s, topRight.Y(), 72*s, 42*s), theme.Characters[character], "idle"
		if character == t.Character {
			role = "playing"
			c.FillRoundRect(card.Grown(2*s), 9*s, ink)
		} else if t.Inputs(character).Len() > 0 {
			role = "echo"
		}
		c.FillRoundRect(card, 7*s, theme.Backdrop)
		c.Badge(character, card.Min.Add(canvas.Point{24 * s, 15 * s}), 8*s, ink)
		c.Text(card.Min.Add(canvas.Point{40 * s, 5 * s}), 16*s, theme.Text, strconv.Itoa(character+1))
		left := card.Centre().X() - canvas.TextWidth(11*s, role)/2
		c.Text(canvas.Point{left, card.Min.Y() + 26*s}, 11*s, theme.TextMuted, role)
		topRight[0] -= 80 * s
	}
}
