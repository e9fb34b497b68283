package viewport

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"strconv"
	"time"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/editor"
	"retake/editor/panels/surface"
	"retake/sim"
	"retake/timeline"
)

// Game is the surface.Surface of play mode: the level and a HUD. It takes no mouse.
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
	if t.Camera.Size != g.size {
		t.Camera = art.PlayCamera(g.size, t.World(), t.Character)
	}
	g.scale = max(scale, float64(g.size.Y)/720)
	g.renderer.DrawOn(c, t.Camera, &art.Scene{
		World: t.World(), Lag: t.Lag(), Theme: theme, Scale: scale, Live: t.Character + 1,
		Images: t.Images(), Shapes: g.workspace.Settings.ShowShapes,
	})
	g.canvas = c
	if g.workspace.Game != nil {
		g.drawHUD(t, g.workspace.Game, theme)
	}
}

func (g *Game) pill(x, y, align, textSize float64, text string, ink color.NRGBA) canvas.Rect {
	plate := canvas.Fade(g.workspace.Theme().Panel, 0.85)
	text = surface.Shortened(text, textSize*g.scale, float64(g.size.X)-40*g.scale)
	return surface.Pill(g.canvas, g.size, canvas.Point{x, y}, align, textSize*g.scale, text, ink, plate)
}

func (g *Game) drawHUD(t *editor.Tab, game *editor.Game, theme *art.Theme) {
	width, height, margin := float64(g.size.X), float64(g.size.Y), 12*g.scale
	world, level := t.World(), t.Level()
	g.pill(
		margin, margin, 0, 15, fmt.Sprintf("%d / %d   %s", game.Number, game.Count(), cmp.Or(level.Name, t.Doc.Name())),
		theme.Text,
	)
	clock := world.Tick()
	if game.Won() {
		clock = world.GoalTick()
	}
	g.pill(width/2, margin, 0.5, 22, timeline.Clock(clock), theme.Characters[t.Character])
	g.drawCharacters(t, theme, canvas.Point{width - margin, margin})

	keyOf := g.workspace.KeyOf
	keys := fmt.Sprintf(
		"%s switch character    %s retake    %s start over    %s save the run    %s pause    %s leave",
		g.workspace.RecordKeys(), keyOf("retake"), keyOf("restart"), keyOf("save"), keyOf("pause"), keyOf("escape"),
	)
	bottom := g.pill(width/2, height-30*g.scale, 0.5, 11, keys, theme.TextMuted).Min.Y()
	if text := cmp.Or(g.workspace.Notice.Text, level.Hint); text != "" {
		g.pill(width/2, bottom-36*g.scale, 0.5, 15, text, theme.Text)
	}
	switch body := world.Stage.Characters[t.Character]; {
	case game.Won():
		g.pill(width/2, height/4, 0.5, 30, "You reached the orb", theme.Goal)
	case !world.Bodies[body].Is(sim.Alive):
		g.pill(width/2, height/4, 0.5, 22, "Press "+keyOf("retake")+" for another take", theme.Text)
	case t.Interrupted():
		g.pill(width/2, height/4, 0.5, 18, "Move to start", theme.Text)
	}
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
		c.FillRoundRect(card, 7*s, theme.Panel)
		c.Badge(character, card.Min.Add(canvas.Point{24 * s, 15 * s}), 8*s, ink)
		c.Text(card.Min.Add(canvas.Point{40 * s, 5 * s}), 16*s, theme.Text, strconv.Itoa(character+1))
		c.Text(
			canvas.Point{card.Centre().X() - canvas.TextWidth(11*s, role)/2, card.Min.Y() + 26*s},
			11*s, theme.TextMuted, role,
		)
		topRight[0] -= 80 * s
	}
}
