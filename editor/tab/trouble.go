package tab

import (
	"path/filepath"

	"retake/editor/conflict"
	"retake/editor/document"
	"retake/editor/host"
	"retake/levels/project"
	"retake/sim"
)

// FollowDisk takes in what the document and its project have found on disk, and reports whether anything
// shown has changed.
func (t *Tab) FollowDisk() (changed bool) {
	for _, doc := range []*document.Document{t.Doc.Project, t.Doc} {
		if doc != nil && t.Idle() && doc.Reload(t.Selection()) {
			t.shared.Say("Reloaded " + doc.Name() + ", which changed on disk.")
			changed = true
		}
	}
	return t.showTrouble() || changed
}

// EndConflict keeps the version here or takes the one on disk, and then calls done, which may be nil.
func (t *Tab) EndConflict(keepMine bool, done func()) {
	doc := t.findTrouble().doc
	t.WhenSettled(func() {
		if keepMine {
			doc.KeepMine(t.Selection())
		} else {
			doc.TakeTheirs(t.Selection())
		}
		t.showTrouble()
		if done != nil {
			done()
		}
	})
}

// trouble is that of a tab's document or, where that has none, of its project.
type trouble struct {
	document.Trouble
	doc *document.Document
	// unread says why an entity is only a placeholder.
	unread string
}

func (t *Tab) findTrouble() trouble {
	found := trouble{Trouble: t.Doc.Trouble(t.Replay), doc: t.Doc}
	if shared := t.Doc.Project; shared != nil && found.Trouble == (document.Trouble{}) {
		found = trouble{Trouble: shared.Trouble(nil), doc: shared}
	}
	if level := t.Doc.Level(); level != t.troubleOf {
		found.unread = unreadIn(level, t.Doc.Project != nil)
	} else {
		found.unread = t.trouble.unread
	}
	return found
}

func unreadIn(level *sim.Level, hasProject bool) string {
	e := level.FirstPlaceholder()
	if e == nil {
		return ""
	}
	text := e.ID + " cannot be read (" + e.Kind.Missing.Reason + "). "
	if !hasProject {
		text += "No " + project.FileName + " is in or above the level's folder. "
	}
	return text + "It is saved as it is, but does nothing, so no verdict on this level counts."
}

// Troubled reports whether the banner is about files on disk.
func (t *Tab) Troubled() bool {
	return t.trouble.Trouble != document.Trouble{} || t.trouble.unread != ""
}

func (t *Tab) showTrouble() (changed bool) {
	trouble := t.findTrouble()
	t.troubleOf = t.Doc.Level()
	if trouble.Trouble == t.trouble.Trouble && trouble.unread == t.trouble.unread {
		return false
	}
	name := trouble.doc.Name()
	t.trouble, t.Banner = trouble, &host.Banner{Alarming: true}
	switch b := t.Banner; {
	case trouble.Merged != "":
		b.Text = filepath.Base(trouble.Merged) + " has a merge conflict, and cannot be read until you choose a version."
		b.Choices = []host.Choice{host.Button("Choose…", func() {
			conflict.Resolve(&t.shared.Prompter, t.Jobs, trouble.Merged, func() { trouble.doc.Reread(nil) })
		})}
	case trouble.Level != "":
		b.Text = trouble.Level + ". This is the last version that could be read."
	case trouble.Conflict:
		b.Text = name + " changed on disk, and you have unsaved edits. Whichever you choose, the other is one undo away."
		b.Choices = []host.Choice{
			host.Button("Load theirs", func() { t.EndConflict(false, nil) }),
			host.Button("Keep mine", func() { t.EndConflict(true, nil) }),
		}
	case trouble.Replay != "":
		b.Text = trouble.Replay + ". That file stays as it is; takes are saved under a new name."
	case trouble.unread != "":
		b.Text = trouble.unread
	case trouble.LevelMissing:
		b.Text, b.Alarming = name+" is no longer on disk. Saving writes it again.", false
	default:
		t.Banner = nil
	}
	return true
}
