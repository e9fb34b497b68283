package player

import (
	"image"
	"slices"
	"time"

	"retake/assets/art"
	"retake/assets/canvas"
	"retake/assets/images"
	"retake/assets/sound"
	"retake/editor/render"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/game"
	"retake/timeline/runs"
)

const (
	tickTime = time.Second / sim.TickRate
	// longestStall is the most that is caught up on. After that the clock slips.
	longestStall = time.Second / 4
	deadZone     = 0.2
)

// Play is a visit to a level, from opening it to leaving it.
type Play struct {
	game   *game.Game
	path   string
	images *images.Set
	mixer  *sound.Mixer
	// keep gets each run as it ends, and kept is set once it has had the present one.
	keep func(runs.Run)
	kept bool

	pad timeline.Pad
	// waiting holds the clock until a control is pressed, so that there is time to look.
	waiting bool
	// sinceTick is the time that has passed since the last tick.
	sinceTick time.Duration
	echoes    [sim.MaxCharacters]bool

	listener art.Listener
	renderer art.Renderer
	camera   canvas.Camera
}

// Play starts one of the levels.
func (c *Content) Play(index int, mixer *sound.Mixer, keep func(runs.Run)) (*Play, error) {
	level, own, err := c.open(index)
	if err != nil {
		return nil, err
	}
	p := &Play{path: c.Levels[index].Path, images: own, mixer: mixer, keep: keep, waiting: true}
	p.game, err = game.New(p.path, level)
	return p, err
}

// Thumbnail is a picture of one of the levels.
func (c *Content) Thumbnail(index int, size image.Point) (*image.RGBA, error) {
	level, own, err := c.open(index)
	if err != nil {
		return nil, err
	}
	return render.Thumbnail(level, own, size, nil), nil
}

// Hold notes that a key or button, named by holder, is down or up.
func (p *Play) Hold(holder string, c timeline.Control, down bool) {
	p.pad.Hold(holder, c, down)
	p.waiting = p.waiting && !down
}

// Tilt sets the stick, with axes from -1 to 1 and y up.
func (p *Play) Tilt(x, y float64) {
	p.pad.Tilt(x, y, deadZone)
	p.waiting = p.waiting && !p.pad.Tilted()
}

// Interrupt lets go of all controls, and holds the clock until the next press.
func (p *Play) Interrupt() {
	p.pad.Release()
	p.waiting = true
}

// SwitchTo starts a take for a character, if the level has it.
func (p *Play) SwitchTo(character int) {
	switch {
	case !slices.Contains(p.game.Characters(), character):
		return
	case character == p.game.Character():
		p.End(runs.Retaken)
	default:
		p.End(runs.Switched)
	}
	_ = p.game.SwitchTo(character) // The level has it.
	p.begin(false)
}

// Restart forgets all takes.
func (p *Play) Restart() {
	p.End(runs.Restarted)
	p.game.Restart()
	p.begin(true)
}

func (p *Play) begin(waiting bool) {
	p.kept, p.waiting, p.sinceTick, p.echoes = false, waiting, 0, [sim.MaxCharacters]bool{}
	for _, take := range p.game.Takes() {
		p.echoes[take.Character] = true
	}
	p.pad.CatchUp()
	p.mixer.Silence()
}

// UnderWay is the present run as if it ended now, unless it has been kept already or has not begun.
func (p *Play) UnderWay(ending runs.Ending) (run runs.Run, worthKeeping bool) {
	if p.kept || p.game.World().Tick() == 0 && !p.game.Won() {
		return runs.Run{}, false
	}
	return p.game.Run(p.path, ending), true
}

// End keeps the present run.
func (p *Play) End(ending runs.Ending) {
	if run, worthKeeping := p.UnderWay(ending); worthKeeping {
		p.keep(run)
		p.kept = true
	}
}

// Advance plays the ticks that fit in the time since the last frame.
func (p *Play) Advance(elapsed time.Duration) {
	art.Follow(&p.camera, p.game.World(), p.game.Character(), elapsed)
	if p.waiting {
		return
	}
	for p.sinceTick += min(elapsed, longestStall); p.sinceTick >= tickTime; p.sinceTick -= tickTime {
		if p.game.Step(p.pad.Sample()) != nil { // The take is as long as one can be.
			p.SwitchTo(p.game.Character())
			return
		}
		p.listener.Hear(p.game.World(), p.mixer.Play)
		if p.game.Won() {
			p.End(runs.Won)
		}
	}
}

// Draw shows the level on the whole canvas. The scale is in pixels a UI unit.
func (p *Play) Draw(c *canvas.Canvas, scale float64) {
	world := p.game.World()
	if p.camera.Size != c.Size() {
		p.camera = art.PlayCamera(c.Size(), world, p.game.Character())
	}
	p.renderer.DrawOn(c, p.camera, &art.Scene{
		World: world, Lag: 1 - float64(p.sinceTick)/float64(tickTime), Scale: scale, Live: p.game.Character() + 1,
		Images: p.images,
	})
}

// Status is what the page shows over the level.
type Status struct {
	// Clock stops at the win.
	Clock     string `json:"clock"`
	Tick      int    `json:"tick"`
	GoalTick  int    `json:"goalTick"`
	Won       bool   `json:"won"`
	Dead      bool   `json:"dead"`
	Waiting   bool   `json:"waiting"`
	Character int    `json:"character"`
	// Roles has "playing", "echo" or "idle" for each character that the level has.
	Roles [sim.MaxCharacters]string `json:"roles"`
}

// Status describes the present tick.
func (p *Play) Status() Status {
	world, live := p.game.World(), p.game.Character()
	s := Status{
		Clock: timeline.Clock(world.Tick()), Tick: world.Tick(), GoalTick: world.GoalTick(), Won: p.game.Won(),
		Dead: !world.Bodies[world.Stage.Characters[live]].Is(sim.Alive), Waiting: p.waiting, Character: live,
	}
	if s.Won {
		s.Clock = timeline.Clock(s.GoalTick)
	}
	for _, character := range p.game.Characters() {
		s.Roles[character] = "idle"
		if p.echoes[character] {
			s.Roles[character] = "echo"
		}
	}
	s.Roles[live] = "playing"
	return s
}
