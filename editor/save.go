package editor

import (
	"path/filepath"
	"slices"

	"retake/editor/document"
	"retake/editor/host"
	"retake/levels"
	"retake/levels/textfile"
	"retake/timeline/replay"
)

// Save writes a tab's level, its replays and its project, and then calls saved, which may be nil.
// It asks first where it would lose what is on disk.
func (w *Workspace) Save(t *Tab, saved func()) {
	t.WhenSettled(func() { t.Doc.Reread(func() { w.saveUnlessTroubled(t, saved) }) })
}

func (w *Workspace) saveUnlessTroubled(t *Tab, saved func()) {
	t.FollowDisk()
	saveAs := host.Button("Save as…", func() { w.SaveAs(t, saved) })
	switch trouble, name := t.Doc.Trouble(t.Replay), t.Doc.Name(); {
	case t.Doc.Path() == "":
		saveAs.Run()
	case trouble.Level != "":
		w.Ask(host.Question{
			Title: name + " cannot be read", Choices: []host.Choice{saveAs},
			Text: trouble.Level + "\n\nSaving over it would lose what is in it now. " +
				"Mend it, or save your version under another name.",
		})
	case trouble.Conflict:
		w.Ask(host.Question{
			Title: name + " has changed on disk", Text: "Whichever version you keep, the other stays one undo away.",
			Choices: []host.Choice{
				saveAs,
				host.Button("Save over it", func() { t.EndConflict(true, func() { w.Save(t, saved) }) }),
				host.Button("Load theirs", func() { t.EndConflict(false, nil) }),
			},
		})
	case !t.Idle(): // The user went on while the disk was read.
		w.Save(t, saved)
	default:
		t.Doc.Save(w.afterSave(t, saved))
	}
}

// SaveAs asks for a name, and before it replaces any file.
func (w *Workspace) SaveAs(t *Tab, saved func()) {
	t.LetGo()
	w.ChooseFile(host.FileRequest{
		Title: "Save level", Folder: w.dialogFolder(), Name: textfile.Stem(t.Doc.Name()) + levels.Extensions[0],
		Extensions: levels.Extensions, Saving: true, Chosen: func(path string) { w.saveTo(t, path, saved) },
	})
}

func (w *Workspace) saveTo(t *Tab, path string, saved func()) {
	if !levels.IsLevelPath(path) {
		path += levels.Extensions[0]
	}
	if textfile.SamePath(path, t.Doc.Path()) && t.Doc.Trouble(t.Replay).Level == "" {
		w.Save(t, saved)
		return
	}
	for _, other := range []*Tab{w.tabFor(path), w.tabFor(replay.PathBeside(path))} {
		if other != nil && (other != t || w.sharesLevel(t)) {
			w.Ask(host.Question{
				Title: other.Title() + " is open in another tab", Text: "Choose another name, or close that tab first.",
				Choices: []host.Choice{host.Button("Save as…", func() { w.SaveAs(t, saved) })},
			})
			return
		}
	}
	to := document.DestinationAt(path)
	var leftBehind []*document.Replay // They may follow edits that the old level will not get.
	if !w.sharesLevel(t) {
		leftBehind = w.unshownEdits(t.Doc)
	}
	write := func() {
		if shared := t.Doc; len(shared.Replays()) > 1 {
			t.Doc = shared.Split(t.Replay)
			shared.Discard(w.tabOf(shared) == nil, leftBehind...)
		}
		if w.projectOver(path) != t.Doc.Project {
			t.Doc.StandAlone()
		}
		after := w.afterSave(t, saved)
		t.Doc.SaveAs(to, func(err error) {
			if err == nil {
				t.Doc.Project = w.projectOver(path)
			}
			after(err)
		})
	}
	w.confirmDiscarding(leftBehind, func() { w.ConfirmReplacing(to.Paths(), func() { t.WhenSettled(write) }) })
}

// confirmDiscarding asks only if there are any replays.
func (w *Workspace) confirmDiscarding(replays []*document.Replay, discard func()) {
	if len(replays) == 0 {
		discard()
		return
	}
	var names []string
	for _, r := range replays {
		names = append(names, filepath.Base(r.Path()))
	}
	w.Ask(host.Question{
		Title: "Other replays have unsaved changes",
		Text: "These stay with the old level, as they were last saved: " + host.Some(names) +
			". To keep their changes, save first.",
		Choices: []host.Choice{host.Button("Save without them", discard)},
	})
}

func (w *Workspace) afterSave(t *Tab, saved func()) func(error) {
	replayBefore := t.Replay.Path()
	return func(err error) {
		if err != nil {
			w.Ask(host.Question{
				Title: t.Doc.Name() + " was not saved", Text: err.Error() + "\n\nYour edits are still here, unsaved.",
				Alarming: true, Choices: []host.Choice{host.Button("Save as…", func() { w.SaveAs(t, saved) })},
			})
			return
		}
		t.FollowDisk()
		if !t.Troubled() {
			t.Banner = nil
		}
		if path := t.Replay.Path(); path != replayBefore && path != replay.PathBeside(t.Doc.Path()) {
			t.Banner = &host.Banner{Text: "The takes are saved in " + filepath.Base(path) + "."}
		}
		w.Say("Saved " + t.Doc.Name() + ".")
		w.remember(t.Doc.Path())
		w.saveEach(w.savedWith(t), func() {
			w.keepRecovery()
			if saved != nil {
				saved()
			}
		})
	}
}

// savedWith lists the other documents that saving a tab writes.
func (w *Workspace) savedWith(t *Tab) (docs []*document.Document) {
	f := w.folderOf(t)
	for _, other := range w.tabsIn(f) {
		if doc := other.Doc; doc != t.Doc && doc.Path() != "" && doc.Entangled() && !slices.Contains(docs, doc) {
			docs = append(docs, doc)
		}
	}
	return append(docs, w.unsavedIn(f)...)
}
