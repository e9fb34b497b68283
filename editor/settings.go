package editor

import (
	"path/filepath"
	"strings"

	"retake/editor/host"
	"retake/levels/textfile"
)

// ReportSettings tells what is wrong with the settings file, if anything is.
func (w *Workspace) ReportSettings() {
	err := w.settingsFile.Check()
	if err == nil {
		return
	}
	aside := textfile.FreePath(filepath.Join(filepath.Dir(w.settingsFile.Path), "settings-unreadable.json"))
	setAside := func() {
		if err := w.settingsFile.SetAside(aside); err != nil {
			w.Warn("The file was not set aside: " + err.Error())
			return
		}
		w.Say("The old settings are in " + aside + ".")
		w.SaveSettings()
	}
	w.Ask(host.Question{
		Title: "Some settings cannot be read", Alarming: true, Dismiss: "Leave it", DismissIsDefault: true,
		Text: err.Error() + "\n\nWhat could be read is in use. No settings are saved until you mend the file, " +
			"or set it aside as " + filepath.Base(aside) + ".",
		Choices: []host.Choice{host.Button("Set it aside", setAside)},
	})
}

// SaveSettings writes the settings for the next run.
func (w *Workspace) SaveSettings() {
	if err := w.settingsFile.Save(w.Settings); err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		w.Warn("The settings were not saved: " + first)
	}
}

// remember puts a file among the recent ones, and saves the settings.
func (w *Workspace) remember(path string) {
	w.Settings.Remember(path)
	w.rememberTabs()
}
