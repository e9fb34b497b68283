package viewport

import (
	"slices"

	"retake/assets/art"
	"retake/editor/render"
	"retake/sim"
)

func (v *Viewport) composeScene() {
	t, settings, s := v.tab(), &v.workspace.Settings, &v.scene
	*s = render.Scene{
		Scene: art.Scene{
			World: t.World(), Lag: t.Lag(), Theme: v.workspace.Theme(), Scale: v.scale,
			Guides: !t.Live(), Hidden: isHidden, Images: t.Images(), Shapes: settings.ShowShapes,
		},
		Paths: s.Paths[:0], Ghosts: s.Ghosts[:0], Markers: s.Markers[:0],
	}
	s.AddTracks(t.Stage(), t.FillTarget(), t.Desyncs(), t.Tracks)
	if t.Live() {
		s.Live = t.Character + 1
	} else {
		s.Selected = t.Selection()
	}
	if !settings.ShowPaths {
		s.Paths = slices.DeleteFunc(s.Paths, func(p render.Path) bool { return !p.Recorded })
	}
	if settings.ShowOnionSkins {
		v.addOnionSkins()
	}
	if settings.ShowAlternatives {
		v.addAlternatives()
	}
}

func (v *Viewport) addOnionSkins() {
	const skins, ticksApart = 4, 5
	line, tick := v.tab().Timeline(), v.scene.World.Tick()
	for _, body := range line.Stage().Characters {
		for skin := -skins; body >= 0 && skin <= skins; skin++ {
			_, track := v.tab().Tracks(body)
			if at, there := track.At(tick + skin*ticksApart); there && skin != 0 {
				opacity := 0.6 - 0.12*float64(max(skin, -skin))
				v.scene.Ghosts = append(v.scene.Ghosts, render.Ghost{Body: line.Stage().Bodies[body], At: at, Opacity: opacity})
			}
		}
	}
}

func (v *Viewport) addAlternatives() {
	t := v.tab()
	for i, line := range t.Alternatives() {
		take := t.Recording().Alternatives[i]
		body := line.Stage().Characters[take.Character]
		if body < 0 {
			continue
		}
		if at, there := line.Track(body).At(t.Playhead()); there {
			ghost := render.Ghost{Body: line.Stage().Bodies[body], At: at, Opacity: 0.6, Label: take.Name}
			v.scene.Ghosts = append(v.scene.Ghosts, ghost)
		}
	}
}

// seenBox is where an entity is drawn: a living body's place at the playhead, or else where it is authored.
func (v *Viewport) seenBox(e *sim.Entity) sim.Box {
	world := v.scene.World
	if body, found := world.Stage.BodyIndex(e.ID); found && world.Bodies[body].Is(sim.Alive) {
		return world.Bodies[body].Box
	}
	return e.Box()
}

func isHidden(e *sim.Entity) bool { return e.Hidden }
