package editor

import (
	"retake/editor/document"
	"retake/sim"
	"retake/timeline"
)

// replayChange is a new recording for one replay, which is made in the background.
type replayChange struct {
	name   string
	doc    *document.Document
	replay *document.Replay
	level  *sim.Level
	// Unless there is an err, after is to take the place of before.
	before, after *timeline.Recording
	err           error
}

func newReplayChange(name string, doc *document.Document, r *document.Replay) *replayChange {
	return &replayChange{name: name, doc: doc, replay: r, level: doc.Level(), before: doc.State().Recording(r)}
}

// commitReplayChanges makes one undo step, which owner can undo too. It skips the replays that have been
// edited since the work began, and counts the others.
func commitReplayChanges(label string, owner *document.Document, changes []*replayChange) (used int) {
	states := map[*document.Document]document.State{owner: owner.State()}
	for _, c := range changes {
		if c.doc.State().Recording(c.replay) != c.before || !c.doc.Level().Equal(c.level) {
			continue
		}
		state, begun := states[c.doc]
		if !begun {
			state = c.doc.State()
		}
		states[c.doc] = state.WithRecording(c.replay, c.after)
		used++
	}
	document.CommitTogether(document.Step{Label: label}, states)
	return used
}
