// Package tab joins a document, its run and its board, and keeps track of what the user is doing with them.
package tab

import (
	"iter"
	"path/filepath"
	"slices"
	"time"

	"retake/editor/document"
	"retake/editor/host"
	"retake/editor/jobs"
	"retake/editor/run"
	"retake/editor/settings"
	"retake/editor/tools"
	"retake/levels/project"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
)

// Shared is what all tabs have in common.
type Shared struct {
	host.Prompter
	tools.Hand
	Settings settings.Settings
	Pad      timeline.Pad
	// LevelsBeside lists the other levels of a tab's project.
	LevelsBeside func(*Tab) []*document.Document
	Runner       jobs.Runner
	// ImagesSaved is set when an image has changed on disk.
	ImagesSaved bool
}

// Tab shows a level with one of its replays.
type Tab struct {
	*run.Run
	*tools.Board
	Doc    *document.Document
	Replay *document.Replay
	// Jobs end with the tab.
	Jobs     *jobs.Owner
	Recovery document.Recovery
	Banner   *host.Banner
	// KeepsIdleWins is for a player, who may win by standing still.
	KeepsIdleWins bool
	// TakeStopped, if set, is told of each take from the pad, kept or not. Takes has the echoes, and then the draft.
	TakeStopped func(world *sim.World, draft *timeline.Draft, takes []timeline.Take)
	// PlayedFrom is the file of a level that is played, whose document has none.
	PlayedFrom string

	shared   *Shared
	activity activity
	images   ownImages
	// waiting and offered are to come once the tab is idle.
	waiting []request
	offered *watching
	// trouble is what Banner last told of the disk.
	trouble trouble
	// troubleOf is the level that was last searched for placeholders.
	troubleOf *sim.Level
}

// New shows one of a document's replays.
func New(shared *Shared, doc *document.Document, takes *document.Replay) *Tab {
	t := &Tab{
		Doc: doc, Replay: takes, Jobs: shared.Runner.NewOwner(),
		shared: shared, activity: idle{},
	}
	takes.Unopened = false
	t.Run = run.New(t.subject, t.Jobs)
	history := tools.History{
		EditLevel: t.editLevel, EditTakes: t.editTakes, Project: t.project, OtherLevels: t.otherLevels,
		Retract: t.retract,
	}
	t.Board = tools.NewBoard(t.Run, history, &shared.Hand, &shared.Prompter, &shared.Settings)
	t.showTrouble()
	return t
}

// stored is the recording that the history holds.
func (t *Tab) stored() *timeline.Recording { return t.Doc.State().Recording(t.Replay) }

func (t *Tab) subject() run.Subject {
	return t.activity.show(run.Subject{Level: t.Doc.Level(), Recording: t.stored()})
}

func (t *Tab) project() *project.Project { return t.Doc.Project.Defines() }

func (t *Tab) otherLevels() iter.Seq2[string, *sim.Level] {
	return func(yield func(string, *sim.Level) bool) {
		for _, doc := range t.shared.LevelsBeside(t) {
			if !yield(doc.Name(), doc.Level()) {
				return
			}
		}
	}
}

// OwnLevel is the level that the history holds, or that a drag would give it.
func (t *Tab) OwnLevel() *sim.Level {
	return t.activity.show(run.Subject{Level: t.Doc.State().Level()}).Level
}

// Path is the file that opens this tab: its level, or its replay where that is not the level's own.
func (t *Tab) Path() string {
	if t.Doc.Path() != "" && t.Replay.Path() != replay.PathBeside(t.Doc.Path()) {
		return t.Replay.Path()
	}
	return t.Doc.Path()
}

// Title is the document's name, with the replay's where that is not the level's own.
func (t *Tab) Title() string {
	if t.Path() != t.Doc.Path() {
		return t.Doc.Name() + " (" + filepath.Base(t.Replay.Path()) + ")"
	}
	return t.Doc.Name()
}

// Unsaved covers the level, the replay, and a take that is on its way into it.
func (t *Tab) Unsaved() bool {
	return t.Doc.LevelUnsaved() || t.Doc.ReplayUnsaved(t.Replay) || t.Draft().Inputs != nil
}

// Frame moves the tab on by the time since the last one, and reports whether anything shown has changed.
func (t *Tab) Frame(elapsed time.Duration, deadline time.Time) (changed bool) {
	changed = t.proceed(elapsed, deadline) || t.Playing
	if t.Playing {
		t.Advance(elapsed, deadline, t.tick)
	}
	changed = t.Simulate(deadline) || changed
	t.followImages()
	return t.shared.Settings.ShowAlternatives && t.SimulateAlternatives(deadline) || changed
}

func (t *Tab) tick() {
	if take, live := t.activity.(*recording); live {
		t.recordTick(take)
	} else if t.PlayTick() {
		t.shared.Hear(t.World())
	}
}

// SeekTo moves the playhead, which ends a recording.
func (t *Tab) SeekTo(tick int) {
	t.StopRecording()
	t.Run.SeekTo(tick)
}

// PauseAt is SeekTo that also stops playback.
func (t *Tab) PauseAt(tick int) {
	t.SeekTo(tick)
	t.Playing = false
}

// GoTo pauses at a desync's first tick, with its body in view.
func (t *Tab) GoTo(d timeline.Desync) {
	t.StopRecording()
	t.shared.Show(host.DesyncPanel)
	if place, found := t.Focus(d); found {
		t.CameraGoal = &tools.CameraGoal{Box: place}
	}
	body, found := t.Stage().BodyIndex(d.Body)
	if character := slices.Index(t.Stage().Characters[:], body); found && character >= 0 && character != t.Character {
		t.Character, t.TickRange = character, run.TickRange{}
	}
}

// ToggleSystem switches a system off or on. That changes only what is shown, and
// ends before any take is changed or saved.
func (t *Tab) ToggleSystem(kind *sim.Kind) {
	t.WhenIdle(func() {
		off := slices.DeleteFunc(slices.Clone(t.SystemsOff()), func(k *sim.Kind) bool { return k == kind })
		if len(off) == len(t.SystemsOff()) {
			off = append(off, kind)
		}
		t.SetSystemsOff(off)
	})
}
