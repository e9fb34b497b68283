package editor

import "retake/timeline"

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
	t.Playing, t.Reverse, t.Loop = t == t.workspace.Tab, false, TickRange{}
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
