package lanes

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"retake/assets/canvas"
	"retake/editor/panels/surface"
	"retake/sim"
	"retake/timeline"
)

const (
	second    = sim.TickRate
	minute    = 60 * second
	smallText = 10.5
)

var labelSteps = []int{
	1, 2, 5, 10, 25, second, 2 * second, 5 * second, 10 * second, 30 * second,
	minute, 2 * minute, 5 * minute, 10 * minute, 30 * minute, 60 * minute, 180 * minute, 360 * minute,
}

func (l *Lanes) verticalLine(x, top, bottom, width float64, ink color.NRGBA) {
	l.canvas.FillRect(canvas.RectAt(math.Round(x-width/2), top, math.Round(width), bottom-top), ink)
}

func (l *Lanes) band(from, to int, top, bottom float64, ink color.NRGBA) {
	r := l.axis()
	l.canvas.FillRect(canvas.Rect{Min: canvas.Point{r.x(from), top}, Max: canvas.Point{r.x(to), bottom}}, ink)
}

func (l *Lanes) drawRuler() {
	const labelRoom = 64
	t, r, visible := l.tab(), l.axis(), l.visible()
	bottom, floor := rulerHeight*l.scale, float64(l.size.Y)
	step := labelSteps[0]
	for _, step = range labelSteps {
		if float64(step)*r.perTick >= labelRoom*l.scale {
			break
		}
	}
	l.band(t.Length(), visible.To, bottom, floor, canvas.Fade(l.theme.Backdrop, 0.6))
	if t.Loop.Len() > 0 {
		l.band(t.Loop.From, t.Loop.To, 0, bottom, canvas.Fade(l.theme.Accent, 0.3))
		l.band(t.Loop.From, t.Loop.To, bottom, floor, canvas.Fade(l.theme.Accent, 0.07))
	}
	for tick := visible.From / step * step; tick < visible.To; tick += step {
		l.verticalLine(r.x(tick), 14*l.scale, floor, l.scale, canvas.Fade(l.theme.Border, 0.7))
		label := strconv.Itoa(tick)
		if step >= second {
			label = strings.TrimSuffix(timeline.Clock(tick), ".00")
		}
		l.write(r.x(tick)+3*l.scale, 12*l.scale, l.theme.TextMuted, label)
	}
	if r.perTick >= 6*l.scale {
		for tick := visible.From; tick < visible.To; tick++ {
			l.verticalLine(r.x(tick), bottom, floor, l.scale, canvas.Fade(l.theme.Border, 0.3))
		}
	}
	recorded := t.Recording().RecordedGoalTick()
	if recorded != sim.NoTick && recorded != t.GoalTick() && t.Complete() && !t.Drafting() {
		l.canvas.StrokeCircle(canvas.Point{r.x(recorded), 7 * l.scale}, 4*l.scale, 1.5*l.scale, l.theme.Goal)
	}
	if goal := t.GoalTick(); goal != sim.NoTick {
		l.canvas.FillCircle(canvas.Point{r.x(goal), 7 * l.scale}, 4.5*l.scale, l.theme.Goal)
		l.verticalLine(r.x(goal), 7*l.scale, floor, l.scale, canvas.Fade(l.theme.Goal, 0.6))
	}
	l.drawBookmarks()
}

// drawCheckpoints underlines the ruler as far as the replay is simulated, with a notch for each checkpoint if they fit.
func (l *Lanes) drawCheckpoints() {
	line, r, visible := l.tab().Timeline(), l.axis(), l.visible()
	stats, bottom := line.Checkpoints(), rulerHeight*l.scale
	l.band(0, line.Filled(), bottom-2*l.scale, bottom, canvas.Fade(l.theme.Accent, 0.35))
	if float64(stats.Spacing)*r.perTick >= 4*l.scale {
		for i := visible.From / stats.Spacing; i < min(stats.Count, visible.To/stats.Spacing+1); i++ {
			l.verticalLine(r.x(i*stats.Spacing), bottom-4*l.scale, bottom, 2*l.scale, canvas.Fade(l.theme.Accent, 0.7))
		}
	}
	for _, tick := range stats.CloseUps {
		l.verticalLine(r.x(tick), bottom-4*l.scale, bottom, l.scale, l.theme.Accent)
	}
	l.verticalLine(r.x(stats.SeekStart), bottom-7*l.scale, bottom, 2*l.scale, l.theme.Accent)
}

func (l *Lanes) drawBookmarks() {
	r, bookmarks := l.axis(), l.tab().Recording().Bookmarks
	for i, b := range bookmarks {
		x, room := r.x(b.Tick), 160*l.scale
		if i+1 < len(bookmarks) {
			room = min(room, r.x(bookmarks[i+1].Tick)-x-14*l.scale)
		}
		l.verticalLine(x, 0, float64(l.size.Y), l.scale, canvas.Fade(l.theme.Warning, 0.6))
		l.canvas.FillPolygon([]canvas.Point{{x, 0}, {x + 8*l.scale, 5 * l.scale}, {x, 10 * l.scale}}, l.theme.Warning)
		if room > 20*l.scale {
			l.write(x+10*l.scale, 0, l.theme.Legible(l.theme.Warning), surface.Shortened(b.Name, smallText*l.scale, room))
		}
	}
}

func (l *Lanes) drawPlayhead() {
	t := l.tab()
	x, ink := math.Round(l.axis().x(t.Playhead())), l.theme.Text
	if t.Live() {
		ink = l.theme.Characters[t.Character]
	}
	l.verticalLine(x, 0, float64(l.size.Y), 2*l.scale, ink)
	l.canvas.FillPolygon([]canvas.Point{{x - 6*l.scale, 0}, {x + 6*l.scale, 0}, {x, 9 * l.scale}}, ink)
}

// drawFrame draws the corner, the rules between the parts, and a scroll bar.
func (l *Lanes) drawFrame() {
	t, ruler, height := l.tab(), rulerHeight*l.scale, float64(l.size.Y)
	length := "length " + timeline.Clock(t.Length())
	l.canvas.Text(canvas.Point{8, 7}.Mul(l.scale), surface.TextSize*l.scale, l.theme.TextMuted, length)
	l.canvas.FillRect(canvas.RectAt(0, math.Round(ruler), float64(l.size.X), math.Round(l.scale)), l.theme.Border)
	l.verticalLine(headerWidth*l.scale, 0, height, l.scale, l.theme.Border)
	if room := height - ruler; l.fullHeight > room {
		share := room / l.fullHeight
		top := ruler + t.Lanes.Scroll*l.scale*share
		thumb := canvas.RectAt((headerWidth-5)*l.scale, top, 3*l.scale, max(room*share, 8*l.scale))
		l.canvas.FillRoundRect(thumb, 1.5*l.scale, l.theme.TextMuted)
	}
}
