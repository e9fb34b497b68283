package editor

import (
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
)

// FindingAtPlayhead is the desync that began last among those that the playhead is in, or nil.
func (t *Tab) FindingAtPlayhead() *cause.Finding {
	var latest *cause.Finding
	for i := range t.findings.list {
		f := &t.findings.list[i]
		if f.FirstTick > t.playhead {
			break
		}
		if t.playhead <= f.LastTick && (latest == nil || f.FirstTick > latest.FirstTick || f.Body == t.focusedBody) {
			latest = f
		}
	}
	return latest
}

// CurrentFinding is the desync that the actions work on: the one at the playhead, or else the first.
func (t *Tab) CurrentFinding() *cause.Finding {
	if f := t.FindingAtPlayhead(); f != nil || len(t.findings.list) == 0 {
		return f
	}
	return &t.findings.list[0]
}

// GoTo pauses at a desync's first tick, with its body in view.
func (t *Tab) GoTo(d timeline.Desync) {
	t.SeekTo(d.FirstTick)
	t.Playing, t.focusedBody = false, d.Body
	t.workspace.host.Show(DesyncPanel)
	stage := t.Stage()
	body, found := stage.BodyIndex(d.Body)
	if e := d.EntityIn(stage); e != nil {
		t.CameraGoal = &CameraGoal{Box: e.Box()}
	}
	if !found {
		return
	}
	if character := slices.Index(stage.Characters[:], body); character >= 0 && character != t.Character {
		t.Character, t.TickRange = character, TickRange{}
	}
	recorded, replayed := t.Tracks(body)
	for _, track := range []timeline.Track{recorded, replayed} {
		if at, there := track.At(d.FirstTick); there {
			t.CameraGoal = &CameraGoal{Box: sim.BoxAt(at, stage.Bodies[body].Size)}
		}
	}
}

// GoToNextDesync goes to the one after the playhead or, with a negative way, before it.
func (t *Tab) GoToNextDesync(way int) {
	starts := make([]int, len(t.findings.desyncs))
	for i, d := range t.findings.desyncs {
		starts[i] = d.FirstTick
	}
	if !t.SeekBeside(starts, way) {
		t.workspace.Say("No further desync that way.")
		return
	}
	t.GoTo(t.findings.desyncs[slices.Index(starts, t.playhead)])
}

// RevertCause undoes just the edits that a desync is blamed on.
func (t *Tab) RevertCause(f cause.Finding) { t.editLevel("Revert what broke "+f.Body, f.Revert) }

// rerecordLeadIn gives the player a moment to get their bearings.
const rerecordLeadIn = sim.TickRate / 2

// Rerecord records the body of a desync, or else the current character, from shortly before it.
func (t *Tab) Rerecord(d timeline.Desync) {
	t.GoTo(d)
	t.RecordFrom(t.Character, max(0, d.FirstTick-rerecordLeadIn))
	t.Interrupt()
}

// Comparison is a row of the table of recorded against replayed positions.
type Comparison struct {
	Body string
	// Recorded and Replayed are timeline.Absent where the body is not alive.
	Recorded, Replayed sim.Vec
	// Off is set past the tolerance.
	Off bool
}

// OneSided reports whether the body is alive on one side only.
func (c Comparison) OneSided() bool {
	return (c.Recorded == timeline.Absent) != (c.Replayed == timeline.Absent)
}

// Comparisons lists the recorded bodies at the playhead: those that are off their tracks, then the rest.
func (t *Tab) Comparisons() []Comparison {
	var off, on []Comparison
	line := t.Timeline()
	tick := min(t.playhead, line.Filled())
	for body, info := range line.Stage().Bodies {
		recorded, replayed := t.Tracks(body)
		if tick >= min(recorded.Samples, replayed.Samples) {
			continue
		}
		row := Comparison{Body: info.ID}
		row.Recorded, _ = recorded.At(tick)
		row.Replayed, _ = replayed.At(tick)
		row.Off = !timeline.Within(row.Recorded, row.Replayed, t.Tolerance)
		if row.Off {
			off = append(off, row)
		} else if row.Recorded != timeline.Absent {
			on = append(on, row)
		}
	}
	return append(off, on...)
}
