package editor

import (
	"context"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/search"
	"retake/timeline/search/reach"
)

// reachOverlay is where a character can get. The last answer stays up while the next is sought.
type reachOverlay struct {
	key    reachKey
	boxes  []sim.Box
	cancel context.CancelFunc
	// pending is set until the answer for key has come.
	pending bool
}

type reachKey struct {
	tab       *Tab
	stage     *sim.Stage
	recording *timeline.Recording
	character int
}

func (r *reachOverlay) stop() {
	if r.cancel != nil {
		r.cancel()
	}
}

// Reach returns the area to shade for the current character, and whether it is up to date.
func (w *Workspace) Reach() (boxes []sim.Box, current bool) { return w.reach.boxes, !w.reach.pending }

// refreshReach waits for the end of a gesture or a take, so that those have both cores.
func (w *Workspace) refreshReach() {
	t, r, key := w.Tab, &w.reach, reachKey{}
	if w.ShowReach && w.Game == nil {
		key = reachKey{t, t.Stage(), t.Recording(), t.Character}
	}
	if key == r.key {
		return
	}
	r.stop()
	if r.pending = key.stage != nil; key.tab != r.key.tab || key.character != r.key.character {
		r.boxes = nil
	}
	if r.key = key; key.stage == nil {
		return
	}
	if t.Gesturing() || t.Drafting() {
		r.key.stage = nil
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	r.cancel = cancel
	go func() {
		if area, err := reach.Of(ctx, key.stage, key.recording, key.character, search.Options{Workers: 1}); err == nil {
			boxes := area.Boxes()
			w.post(func() {
				if r.key == key {
					r.boxes, r.pending = boxes, false
				}
			})
		}
	}()
}
