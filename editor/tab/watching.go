package tab

import (
	"retake/editor/document"
	"retake/editor/host"
	"retake/editor/run"
	"retake/sim"
	"retake/timeline"
)

// Proposal is takes that a search has found.
type Proposal struct {
	// Label is that of the undo step that uses them, and Text goes on the banner.
	Label, Text string
	Takes       *timeline.Recording
	// From is the tick at which to start playing.
	From int
	// Level is what they were found on.
	Level *sim.Level
}

// watching plays a proposal in place of the replay. The level can be edited meanwhile, to see it break.
type watching struct {
	Proposal
	// over is the recording whose bookmarks and alternatives it carries. It ends when that changes.
	over   *timeline.Recording
	banner *host.Banner
}

func (w *watching) show(s run.Subject) run.Subject {
	if s.Recording == w.over {
		s.Recording = w.Takes
	}
	return s
}

// Propose plays other takes as soon as that cuts no take or drag short.
func (t *Tab) Propose(p Proposal) { t.offered = &watching{Proposal: p} }

func (t *Tab) updateWatching() (changed bool) {
	if w, ok := (*t.beneath()).(*watching); ok && w.over != t.stored() {
		return t.StopWatching()
	}
	w := t.offered
	if w == nil || !t.Idle() {
		return false
	}
	if w.Level != t.Level() {
		w.Text += " The level has changed since the search began."
	}
	w.over, w.Takes = t.stored(), withTakesOf(t.stored(), w.Takes)
	w.banner = &host.Banner{
		Text: w.Text, Dismiss: func() { t.StopWatching() },
		Choices: []host.Choice{host.Button("Use these takes", func() { t.UseTakes(w.Label, w.Takes) })},
	}
	t.activity, t.offered, t.Loop = w, nil, run.TickRange{}
	t.SetSystemsOff(nil)
	t.SeekTo(w.From)
	t.SetPlaying(true)
	return true
}

// StopWatching goes back to the replay, and reports whether a proposal was on show.
func (t *Tab) StopWatching() bool {
	_, ok := (*t.beneath()).(*watching)
	if ok {
		*t.beneath() = idle{}
	}
	return ok
}

// UseTakes replaces the replay's takes and tracks with those of another recording.
func (t *Tab) UseTakes(label string, other *timeline.Recording) {
	t.ChangeRecording(label, func(r *timeline.Recording) { *r = *withTakesOf(r, other) })
}

// withTakesOf keeps a recording's bookmarks and alternatives, and takes all else from another.
func withTakesOf(own, other *timeline.Recording) *timeline.Recording {
	merged := *other
	merged.Alternatives, merged.Bookmarks = own.Alternatives, own.Bookmarks
	return &merged
}

// ShowProblem selects the culprit, and plays a shortcut.
func (t *Tab) ShowProblem(p run.Problem) {
	if p.Entity != nil {
		t.Reveal(document.SelectionOf(p.Entity))
	}
	if p.Shown != nil {
		t.LetGo()
		text := "Watching a shortcut: " + p.Message + ". Edit the level until it fails."
		t.Propose(Proposal{Label: "Use the shortcut's takes", Text: text, Takes: p.Shown, Level: t.Level()})
	}
}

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
