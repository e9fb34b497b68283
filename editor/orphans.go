package editor

import (
	"cmp"
	"strings"

	"retake/editor/document"
	"retake/editor/host"
	"retake/levels"
	"retake/levels/textfile"
	"retake/timeline/verify"
)

// OfferRecovery asks about the unsaved work of editors that did not close. Play mode asks only about its runs.
func (w *Workspace) OfferRecovery() {
	orphans, err := w.vault.Orphans()
	if err != nil {
		w.Alarm("Cannot look for unsaved work", err)
	}
	var readable, unreadable []*document.Orphan
	for _, o := range orphans {
		switch {
		case o.Err != nil:
			unreadable = append(unreadable, o)
		case w.Game == nil || o.Played:
			readable = append(readable, o)
		default:
			o.Leave()
		}
	}
	if len(unreadable) > 0 {
		w.tellUnreadable(unreadable)
	}
	if len(readable) > 0 {
		w.offerOrphans(readable)
	}
}

func (w *Workspace) tellUnreadable(orphans []*document.Orphan) {
	var lines []string
	for _, o := range orphans {
		lines = append(lines, o.Err.Error())
	}
	setAside := func() {
		w.Say("The data stays in " + w.vault.Folder + ".")
		for _, o := range orphans {
			if err := w.vault.SetAside(o); err != nil {
				w.Warn("The data was not set aside: " + err.Error())
			}
		}
	}
	w.Ask(host.Question{
		Title: "Some unsaved work cannot be recovered", Alarming: true,
		Text: strings.Join(lines, "\n") + "\n\nSetting it aside keeps it, with " + document.UnreadableExtension +
			" added to its name, and ends this question.",
		Choices: []host.Choice{host.Button("Set it aside", setAside)}, Dismiss: "Ask next time", DismissIsDefault: true,
	})
}

func (w *Workspace) offerOrphans(orphans []*document.Orphan) {
	var lines []string
	for _, o := range orphans {
		if !o.Played {
			lines = append(lines, cmp.Or(o.LevelPath, o.Name)+", "+o.Written.Format("2 Jan 15:04"))
		}
	}
	runs := len(orphans) - len(lines)
	if runs > 0 {
		lines = append(lines, verify.Count(runs, "run")+" of play mode")
	}
	discardAll := func() {
		for _, o := range orphans {
			w.vault.Drop(o.Recovery)
		}
	}
	recoverAll := func() {
		for _, o := range orphans {
			w.recover(o)
		}
		w.flushRecovery()
		discardAll()
		if runs > 0 {
			w.saveRuns(nil)
		}
	}
	w.Ask(host.Question{
		Title: "Recover unsaved work?", Dismiss: "Ask next time",
		Text:    "Retake did not close properly. It kept your work on:\n\n" + strings.Join(lines, "\n"),
		Choices: []host.Choice{host.Button("Recover", recoverAll), host.Button("Discard", discardAll)},
	})
}

// recover opens the files as they are on disk, with the recovered work as an undo step on top.
func (w *Workspace) recover(o *document.Orphan) {
	if o.Played {
		if recording := o.Recording(); recording.Origin != nil {
			w.runs.add(&playedRun{
				levelName: o.Name, levelPath: o.LevelPath, attempt: w.runs.newAttempt(), recording: recording, recovered: true,
			})
		}
		return
	}
	if levels.IsProjectPath(o.LevelPath) {
		doc := w.projectAt(o.LevelPath)
		w.showDocument(doc)
		w.tellIfOutdated(w.Tab, doc, doc.Recover(nil, o))
		return
	}
	doc, err := document.OpenPair(w.jobs, o.LevelPath, o.ReplayPath)
	if err != nil {
		doc = document.New(w.jobs, textfile.Stem(o.Name), o.Level())
		doc.MarkUnsaved()
	}
	t := w.show(doc)
	t.LetGo()
	w.tellIfOutdated(t, t.Doc, t.Doc.Recover(t.Replay, o))
}

func (w *Workspace) tellIfOutdated(t *Tab, doc *document.Document, outdated bool) {
	if outdated {
		text := doc.Name() + " changed on disk after this work was kept, and saving replaces that version. " +
			"Undo brings it back."
		t.Banner = &host.Banner{Alarming: true, Text: text}
	}
}
