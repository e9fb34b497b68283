// Package settings is what the editor remembers between runs.
package settings

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
)

// Settings mirrors settings.json.
type Settings struct {
	Recent   []string `json:"recent"`
	Projects []string `json:"recent_projects"`
	// Folders are those in which the file dialog has chosen something.
	Folders []string `json:"recent_folders"`
	// Tabs lists the files that were open, and FrontTab is one of them.
	Tabs       []string  `json:"tabs"`
	FrontTab   string    `json:"front_tab"`
	LightTheme bool      `json:"light_theme"`
	Snap       sim.Fixed `json:"snap"`
	WheelZooms bool      `json:"wheel_zooms"`

	ShowPaths        bool `json:"show_paths"`
	ShowJumpArc      bool `json:"show_jump_arc"`
	ShowOnionSkins   bool `json:"show_onion_skins"`
	ShowAlternatives bool `json:"show_alternatives"`
	ShowShapes       bool `json:"show_shapes"`

	Volume float64 `json:"volume"`
	Muted  bool    `json:"muted"`
	// Keys binds each Control, by name, to keys, which are named by their place on a US keyboard.
	Keys     map[string][]string `json:"keys"`
	DeadZone float64             `json:"dead_zone"`

	Shortcuts Shortcuts `json:"shortcuts"`

	Layout Layout `json:"layout"`
}

// SnapSteps are the grids that gestures can snap to.
var SnapSteps = []sim.Fixed{sim.Unit, sim.Unit / 2, sim.Unit / 4}

// Layout is the window's size, and each divider's share of the room that it splits.
type Layout struct {
	Width    float32 `json:"width"`
	Height   float32 `json:"height"`
	Left     float64 `json:"left"`
	Right    float64 `json:"right"`
	Timeline float64 `json:"timeline"`
}

// Default is how the editor first opens.
func Default() Settings {
	return Settings{
		Snap: SnapSteps[0], ShowPaths: true, ShowAlternatives: true, Volume: 0.7, DeadZone: 0.2,
		Keys: map[string][]string{
			"left": {"Left", "A"}, "right": {"Right", "D"}, "up": {"Up", "W"}, "down": {"Down", "S"},
			"jump": {"Space"}, "use": {"E"},
		},
		Shortcuts: Shortcuts{},
		Layout:    Layout{Width: 1280, Height: 720, Left: 0.15, Right: 0.75, Timeline: 0.72},
	}
}

// ControlFor returns what a key does while recording.
func (s *Settings) ControlFor(key string) (timeline.Control, bool) {
	for c := range timeline.ControlCount {
		if slices.Contains(s.Keys[c.String()], key) {
			return c, true
		}
	}
	return 0, false
}

// Bind puts a key in one of a control's places, and takes it from wherever else it was.
func (s *Settings) Bind(c timeline.Control, place int, key string) {
	for name, keys := range s.Keys {
		if i := slices.Index(keys, key); i >= 0 {
			s.Keys[name][i] = ""
		}
	}
	keys := s.Keys[c.String()]
	for len(keys) <= place {
		keys = append(keys, "")
	}
	keys[place] = key
	s.Keys[c.String()] = keys
}

// check refuses what no dialog could have set.
func (s *Settings) check() error {
	const largestWindow = 1 << 15
	within := func(most, value float64) bool { return value >= 0 && value <= most+1e-9 } // Sliders round.
	switch l := s.Layout; {
	case !slices.Contains(SnapSteps, s.Snap):
		return fmt.Errorf("must be one of %d", SnapSteps)
	case !within(1, s.Volume):
		return errors.New("must be from 0 to 1")
	case !within(MaxDeadZone, s.DeadZone):
		return fmt.Errorf("must be from 0 to %v", MaxDeadZone)
	case !within(largestWindow, float64(l.Width)) || !within(largestWindow, float64(l.Height)):
		return fmt.Errorf("the width and height must be from 0 to %d", largestWindow)
	case s.Keys == nil:
		return errors.New("unexpected null")
	}
	controls := slices.Sorted(maps.Keys(Default().Keys))
	for _, name := range slices.Sorted(maps.Keys(s.Keys)) {
		if !slices.Contains(controls, name) {
			return fmt.Errorf("unknown control %q%s", name, textfile.Suggest(name, controls))
		}
	}
	return nil
}

// MaxDeadZone leaves a stick some travel.
const MaxDeadZone = 0.8

const mostRecent = 10

// Remember puts a file first among the recent ones, and reports whether it was not there already.
func (s *Settings) Remember(path string) (changed bool) { return putFirst(&s.Recent, path) }

// RememberProject is Remember for a project's file.
func (s *Settings) RememberProject(path string) (changed bool) { return putFirst(&s.Projects, path) }

// RememberFolder is Remember for a folder.
func (s *Settings) RememberFolder(path string) (changed bool) { return putFirst(&s.Folders, path) }

func putFirst(list *[]string, path string) (changed bool) {
	if len(*list) > 0 && (*list)[0] == path {
		return false
	}
	others := slices.DeleteFunc(slices.Clone(*list), func(other string) bool { return textfile.SamePath(other, path) })
	*list = append([]string{path}, others[:min(len(others), mostRecent-1)]...)
	return true
}
