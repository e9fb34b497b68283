package editor

import (
	"retake/sim"
	"retake/timeline"
)

// propose plays other takes in place of the document's, until they are applied
// or dropped. The level can be edited meanwhile, to see them break.
func (t *Tab) propose(label, text string, proposed *timeline.Recording, from int) {
	t.settle()
	t.proposal = withTakesOf(t.Recording(), proposed)
	t.proposalBanner = &Banner{Text: text, Dismiss: t.dropProposal, Choices: []Choice{{"Use these takes", func() {
		if recording := t.proposal; recording != nil {
			t.editRecording(label, func(r *timeline.Recording) { *r = *recording })
		}
	}}}}
	t.SeekTo(from)
	t.Playing, t.Reverse, t.Loop = true, false, TickRange{}
}

// offer is propose for a result that comes when it will. It does not cut a take or a drag short.
func (t *Tab) offer(searched *sim.Level, label, text string, proposed *timeline.Recording, from int) {
	t.offered = func() {
		if t.Level() != searched {
			text += " The level has changed since the search began."
		}
		t.propose(label, text, proposed, from)
	}
	t.takeOffer()
}

func (t *Tab) takeOffer() (taken bool) {
	offered := t.offered
	if offered == nil || t != t.workspace.Tab || t.gesture != nil || t.draft != nil {
		return false
	}
	t.offered = nil
	offered()
	return true
}

// withTakesOf keeps a recording's bookmarks and alternatives, and takes all else from another.
func withTakesOf(own, other *timeline.Recording) *timeline.Recording {
	merged := *other
	merged.Alternatives, merged.Bookmarks = own.Alternatives, own.Bookmarks
	return &merged
}

func (t *Tab) dropProposal() { t.proposal, t.proposalBanner = nil, nil }

// ShownBanner is the banner of what is being previewed, or else the tab's own.
func (t *Tab) ShownBanner() *Banner {
	if t.proposalBanner != nil {
		return t.proposalBanner
	}
	if t.Banner == t.fragilityBanner && t.Fragility() == nil {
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
