package editor

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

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
	controls := slices.Sorted(maps.Keys(DefaultSettings().Keys))
	for _, name := range slices.Sorted(maps.Keys(s.Keys)) {
		if !slices.Contains(controls, name) {
			return fmt.Errorf("unknown control %q%s", name, textfile.Suggest(name, controls))
		}
	}
	return nil
}

// MaxDeadZone leaves a stick some travel.
const MaxDeadZone = 0.8

// ReportSettings tells what is wrong with the settings file, if anything is.
func (w *Workspace) ReportSettings() {
	_, err := readSettings(w.settingsFile.path)
	if err == nil {
		return
	}
	aside := freePath(filepath.Join(w.home, "settings-unreadable.json"))
	w.host.Ask(Question{
		Title: "Some settings cannot be read", Alarming: true, Dismiss: "Leave it", DismissIsDefault: true,
		Text: err.Error() + "\n\nWhat could be read is in use. No settings are saved until you mend the file, " +
			"or set it aside as " + filepath.Base(aside) + ".",
		Choices: []Choice{{"Set it aside", func() {
			if err := os.Rename(w.settingsFile.path, aside); err != nil {
				w.Warn("The file was not set aside: " + err.Error())
				return
			}
			w.Say("The old settings are in " + aside + ".")
			w.settingsFile.known = nil // So that all of them are written.
			w.SaveSettings()
		}}},
	})
}

// SaveSettings writes the settings for the next run.
func (w *Workspace) SaveSettings() {
	if err := w.settingsFile.save(w.Settings); err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		w.Warn("The settings were not saved: " + first)
	}
}

const mostRecent = 10

func (w *Workspace) remember(path string) {
	if recent := w.Settings.Recent; len(recent) == 0 || recent[0] != path {
		others := slices.DeleteFunc(slices.Clone(recent), func(other string) bool { return samePath(other, path) })
		w.Settings.Recent = append([]string{path}, others[:min(len(others), mostRecent-1)]...)
		w.SaveSettings()
	}
}
