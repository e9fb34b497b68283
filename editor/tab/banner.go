package tab

import "retake/editor/host"

// ShownBanner is the banner of a proposal, or else the tab's own.
func (t *Tab) ShownBanner() *host.Banner {
	if w, ok := (*t.beneath()).(*watching); ok && w.over == t.stored() {
		return w.banner
	}
	if t.Banner != nil && t.Banner.Holds != nil && !t.Banner.Holds() {
		return nil
	}
	return t.Banner
}

// DismissBanner closes the banner that is shown.
func (t *Tab) DismissBanner() {
	if b := t.ShownBanner(); b != nil && b.Dismiss != nil {
		b.Dismiss()
	} else {
		t.Banner = nil
	}
}

// FollowDisk takes in what the document has found on disk, and reports whether anything shown has changed.
func (t *Tab) FollowDisk() (changed bool) {
	changed = t.Idle() && t.Doc.Reload(t.Selection())
	if changed {
		t.shared.Say("Reloaded " + t.Doc.Name() + ", which changed on disk.")
	}
	return t.showTrouble() || changed
}

// EndConflict keeps the version here or takes the one on disk, and then calls done, which may be nil.
func (t *Tab) EndConflict(keepMine bool, done func()) {
	t.WhenSettled(func() {
		if keepMine {
			t.Doc.KeepMine(t.Selection())
		} else {
			t.Doc.TakeTheirs(t.Selection())
		}
		t.showTrouble()
		if done != nil {
			done()
		}
	})
}

func (t *Tab) showTrouble() (changed bool) {
	trouble, name := t.Doc.Trouble(t.Replay), t.Doc.Name()
	if trouble == t.trouble {
		return false
	}
	t.trouble, t.Banner = trouble, &host.Banner{Alarming: true}
	switch b := t.Banner; {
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
	case trouble.LevelMissing:
		b.Text, b.Alarming = name+" is no longer on disk. Saving writes it again.", false
	default:
		t.Banner = nil
	}
	return true
}
