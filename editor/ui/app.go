// Package ui is the editor's window. It holds every Fyne widget, and no rule of editing.
package ui

import (
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"retake/assets"
	"retake/assets/typeset"
	"retake/editor/ui/hush"
	"retake/editor/ui/pinch"
	"retake/editor/ui/speaker"
)

// Options come from the command line.
type Options struct {
	Files []string
	// Tick is where the last file's playhead starts.
	Tick int
	// Play starts in play mode, on the levels in Files, which may be folders, or else on the shipped ones.
	Play bool
	// LogFrames prints the frame rate once a second.
	LogFrames bool
}

// Run opens the window, and returns when it is closed.
func Run(options Options) error {
	if err := checkDisplay(); err != nil {
		return err
	}
	if err := checkOpenGL(); err != nil {
		return err
	}
	configFolder, err := os.UserConfigDir()
	if err != nil {
		return err
	}
	// `go install` embeds no metadata. With an ID, Fyne would keep a file of preferences that nothing here uses,
	// and complain when it reads that file while a window that is closing writes it.
	app.SetMetadata(fyne.AppMetadata{
		Name: assets.AppName, Version: assets.Version,
		Icon:       fyne.NewStaticResource("icon.png", assets.Icon),
		Migrations: map[string]bool{"fyneDo": true},
	})
	typeset.ScanAhead() // Fyne would, before its first text.
	w := newWindow(app.NewWithID(""), filepath.Join(configFolder, "retake"))
	defer w.workspace.Shutdown()
	defer w.workspace.FlushRecoveryOnPanic()

	defer speaker.Open(&w.mixer)()

	w.meter.logs = options.LogFrames
	hush.Restore()
	w.workspace.Welcome()
	w.build()
	if options.Play {
		if err := w.workspace.PlayFiles(options.Files); err != nil {
			return err
		}
	}
	w.app.Lifecycle().SetOnStarted(func() {
		w.keyboard.attach()
		pinch.Watch(w.pinched)
		switch {
		case options.Play:
		case len(options.Files) == 0:
			w.workspace.RestoreTabs(func() { w.workspace.OpenAt(options.Tick) })
		default:
			w.workspace.OpenAt(options.Tick, options.Files...)
		}
		w.workspace.OfferRecovery()
		w.workspace.ReportSettings()
		w.startFrames()
	})
	w.app.Lifecycle().SetOnEnteredForeground(func() { w.inForeground = true })
	w.app.Lifecycle().SetOnExitedForeground(func() { w.inForeground = false })
	w.native.ShowAndRun()
	return nil
}
