package probe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"retake/assets/canvas"
	"retake/editor"
	"retake/editor/document"
	"retake/editor/panels/surface"
	"retake/editor/tools"
	"retake/sim"
)

// Debugger is a surface.Surface that lists the living bodies at the playhead,
// under a switch for each system.
type Debugger struct {
	surface.Passive
	workspace *editor.Workspace

	// firstRow is how far the list is scrolled.
	firstRow float64
	// targets is what can be clicked, as last drawn.
	targets []target
}

type target struct {
	area  canvas.Rect
	click func()
}

// NewDebugger returns a panel that has yet to be drawn.
func NewDebugger(workspace *editor.Workspace) *Debugger { return &Debugger{workspace: workspace} }

// Press implements surface.Surface.
func (d *Debugger) Press(e surface.Event) []string {
	if i := slices.IndexFunc(d.targets, func(t target) bool { return t.area.Contains(e.At) }); i >= 0 {
		d.targets[i].click()
	}
	return nil
}

// Scroll implements surface.Surface.
func (d *Debugger) Scroll(_ surface.Event, notches canvas.Point) { d.firstRow -= 3 * notches.Y() }

// Hint implements surface.Surface.
func (d *Debugger) Hint() string {
	return "Click a system to switch it off, for an experiment that is never recorded or saved. Click a body to select it."
}

// Draw implements surface.Surface.
func (d *Debugger) Draw(c *canvas.Canvas, scale float64) {
	d.targets = d.targets[:0]
	c.Clear(d.workspace.Theme().Panel)
	top := d.drawSystems(c, scale)
	d.drawBodies(c, top, scale)
}

// drawSystems returns how far down it got.
func (d *Debugger) drawSystems(c *canvas.Canvas, scale float64) float64 {
	t, theme, gap := d.workspace.Tab, d.workspace.Theme(), 4*scale
	at, bottom := canvas.Point{padding * scale, gap}, 0.0
	for _, kind := range t.Stage().Intact().Systems() {
		label, ink, plate := kind.Name, theme.Text, canvas.Fade(theme.Accent, 0.25)
		if slices.Contains(t.SystemsOff(), kind) {
			label, ink, plate = kind.Name+" off", theme.Panel, theme.Warning
		}
		if at.X()+canvas.TextWidth(textSize*scale, label)+4*gap > float64(c.Size().X) {
			at = canvas.Point{padding * scale, bottom}
		}
		area := surface.Pill(c, at, 0, textSize*scale, label, ink, plate)
		d.targets = append(d.targets, target{area, func() { t.ToggleSystem(kind) }})
		at[0], bottom = area.Max.X()+gap, area.Max.Y()+gap
	}
	return bottom
}

var flagNames = []struct {
	flag sim.Flags
	name string
}{{sim.Grounded, "grounded"}, {sim.FacingLeft, "facing left"}, {sim.Powered, "powered"}, {sim.Stalled, "stalled"}}

func bodyCells(w *sim.World, index int) []string {
	b, info := &w.Bodies[index], w.Stage.Bodies[index]
	var state []string
	if info.Kind.Has(sim.Animated) {
		state = append(state, b.Pose.String())
	}
	for _, f := range flagNames {
		if b.Is(f.flag) {
			state = append(state, f.name)
		}
	}
	if b.Ground >= 0 {
		state = append(state, "on "+w.Stage.Bodies[b.Ground].ID)
	}
	return []string{
		info.ID, fmt.Sprintf("%.3f, %.3f", b.Box.Min.X.Float(), b.Box.Min.Y.Float()),
		fmt.Sprintf("%.2f, %.2f", b.Moved.X.Float()*sim.TickRate, b.Moved.Y.Float()*sim.TickRate), strings.Join(state, ", "),
	}
}

func (d *Debugger) drawBodies(c *canvas.Canvas, top, scale float64) {
	t, theme, world := d.workspace.Tab, d.workspace.Theme(), d.workspace.Tab.World()
	var living []int
	for _, characters := range []bool{true, false} {
		for i := range world.Bodies {
			if world.Bodies[i].Is(sim.Alive) && world.Stage.Bodies[i].Kind.Has(sim.Playable) == characters {
				living = append(living, i)
			}
		}
	}
	table := surface.Table{
		Canvas: c, Columns: []float64{0.015, 0.27, 0.48, 0.66}, Width: float64(c.Size().X), Y: top,
		TextPixels: textSize * scale, RowHeight: lineHeight * scale,
	}
	table.Row(theme.TextMuted, fmt.Sprintf("%d alive", len(living)), "at", "units/s", "state")
	room := max(0, int((float64(c.Size().Y)-table.Y)/table.RowHeight))
	d.firstRow = max(0, min(d.firstRow, float64(len(living)-room)))
	first := int(d.firstRow)
	for _, body := range living[first:min(first+room, len(living))] {
		info, area := world.Stage.Bodies[body], canvas.RectAt(0, table.Y-scale, table.Width, table.RowHeight)
		entity := cmp.Or(info.Emitter, info.Entity)
		if t.Selection()[entity.ID] {
			c.FillRect(area, canvas.Fade(theme.Accent, 0.25))
		}
		box := world.Bodies[body].Box
		d.targets = append(d.targets, target{area, func() {
			t.Select(document.SelectionOf(entity))
			t.CameraGoal = &tools.CameraGoal{Box: box}
		}})
		table.Row(theme.Text, bodyCells(world, body)...)
	}
}
