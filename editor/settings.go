package editor

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline"
)

// Settings is what the editor remembers between runs.
type Settings struct {
	Recent     []string  `json:"recent"`
	LightTheme bool      `json:"light_theme"`
	Snap       sim.Fixed `json:"snap"`

	ShowPaths        bool `json:"show_paths"`
	ShowJumpArc      bool `json:"show_jump_arc"`
	ShowOnionSkins   bool `json:"show_onion_skins"`
	ShowAlternatives bool `json:"show_alternatives"`

	Volume float64 `json:"volume"`
	Muted  bool    `json:"muted"`
	// Keys binds each Control, by name, to keys, which are named by their place on a US keyboard.
	Keys     map[string][]string `json:"keys"`
	DeadZone float64             `json:"dead_zone"`

	Layout Layout `json:"layout"`
}

// Layout is the window's size, and each divider's share of the room that it splits.
type Layout struct {
	Width    float32 `json:"width"`
	Height   float32 `json:"height"`
	Left     float64 `json:"left"`
	Right    float64 `json:"right"`
	Timeline float64 `json:"timeline"`
}

// DefaultSettings is how the editor first opens.
func DefaultSettings() Settings {
	return Settings{
		Snap: SnapSteps[0], ShowPaths: true, ShowAlternatives: true, Volume: 0.7, DeadZone: 0.2,
		Keys: map[string][]string{
			timeline.Left.String(): {"Left", "A"}, timeline.Right.String(): {"Right", "D"}, timeline.Up.String(): {"Up", "W"}, timeline.Down.String(): {"Down", "S"},
			timeline.Jump.String(): {"Space"}, timeline.Use.String(): {"E"},
		},
		Layout: Layout{Width: 1280, Height: 720, Left: 0.15, Right: 0.75, Timeline: 0.72},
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

// Bindable is false for the keys that start and stop a recording.
func Bindable(key string) bool { return !slices.Contains([]string{"", "Esc", "1", "2", "3", "4"}, key) }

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

func settingsPath(home string) string { return filepath.Join(home, "settings.json") }

// loadSettings gives the default for whatever is missing or makes no sense.
func loadSettings(home string) Settings {
	s, defaults := DefaultSettings(), DefaultSettings()
	if data, err := os.ReadFile(settingsPath(home)); err != nil || json.Unmarshal(data, &s) != nil || s.Keys == nil {
		return defaults
	}
	if !slices.Contains(SnapSteps, s.Snap) {
		s.Snap = defaults.Snap
	}
	s.Volume, s.DeadZone = min(max(s.Volume, 0), 1), min(max(s.DeadZone, 0), MaxDeadZone)
	return s
}

// MaxDeadZone leaves a stick some travel.
const MaxDeadZone = 0.8

// SaveSettings writes the settings for the next run.
func (w *Workspace) SaveSettings() {
	data, err := json.MarshalIndent(w.Settings, "", "  ")
	if err == nil {
		err = textfile.Write(textfile.Content{Path: settingsPath(w.home), Data: data})
	}
	if err != nil {
		w.Warn("The settings were not saved: " + err.Error())
	}
}

const mostRecent = 10

func (w *Workspace) remember(path string) {
	if recent := w.Settings.Recent; len(recent) == 0 || recent[0] != path {
		others := slices.DeleteFunc(slices.Clone(recent), func(other string) bool { return other == path })
		w.Settings.Recent = append([]string{path}, others[:min(len(others), mostRecent-1)]...)
		w.SaveSettings()
	}
}
