package editor

import (
	"cmp"
	"path/filepath"

	"retake/assets/canvas"
	"retake/levels"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/replay"
)

// Tab is one open level: its document, its simulation, and how it is being looked at.
type Tab struct {
	workspace *Workspace
	history   history
	files     files
	// untitled names the tab until it has a file.
	untitled string
	// disposable marks a tab that the user did not ask for.
	disposable bool

	// preview stands in for the level during a gesture.
	preview *sim.Level
	gesture *gesture
	// draft is a take on its way into the history.
	draft *draft
	// proposal stands in for the recording while a search's result is watched.
	proposal                        *timeline.Recording
	proposalBanner, fragilityBanner *Banner
	checks                          checks
	// offered proposes a search's result, once the tab is in front and at rest.
	offered    func()
	systemsOff []*sim.Kind

	Run
	Transport
	selection Selection
	selected  selectedCache
	// Locked entities cannot be picked or changed; Hidden ones are not drawn either. Neither is saved.
	Locked, Hidden map[string]bool
	// Character is the one whose take the take actions work on, counted from 0.
	Character int
	// TickRange is the part of that take that is selected in the piano roll.
	TickRange TickRange

	Camera canvas.Camera
	// CameraGoal, when set, is a box that the viewport brings into view and then clears.
	CameraGoal *CameraGoal
	// Following keeps Character in view.
	Following bool
	// Fitted keeps the whole level in view, until the user moves the camera.
	Fitted   bool
	Lanes    LanesView
	Banner   *Banner
	recovery recoveryState
}

// CameraGoal is a request to the viewport.
type CameraGoal struct {
	Box sim.Box
	// Fit also zooms in as far as the box allows.
	Fit bool
}

func (w *Workspace) newTab(state State) *Tab {
	t := &Tab{
		workspace: w, history: history{steps: []step{{state: state}}},
		Transport: Transport{Speed: 1}, Locked: map[string]bool{}, Hidden: map[string]bool{},
	}
	t.files.saved = state
	t.FitLevel()
	return t
}

// Level is the level as it is shown, a gesture's changes included.
func (t *Tab) Level() *sim.Level {
	if t.preview != nil {
		return t.preview
	}
	return t.history.current().Level
}

// Recording is the takes, bookmarks and recorded tracks.
func (t *Tab) Recording() *timeline.Recording {
	return cmp.Or(t.proposal, t.history.current().Recording)
}

// Name is the file's name, or what stands for it.
func (t *Tab) Name() string {
	if t.files.levelPath == "" {
		return t.untitled
	}
	return filepath.Base(t.files.levelPath)
}

// Title is Name, with the replay's where that is not the level's own.
func (t *Tab) Title() string {
	if f := &t.files; f.levelPath != "" && f.replayPath != replay.PathBeside(f.levelPath) {
		return t.Name() + " (" + filepath.Base(f.replayPath) + ")"
	}
	return t.Name()
}

// FitLevel brings the whole level into view.
func (t *Tab) FitLevel() { t.Fitted, t.CameraGoal = true, nil }

// settle ends whatever is under way or on trial, so that the history is the whole truth.
func (t *Tab) settle() {
	t.finishPending()
	t.dropProposal()
	t.setSystemsOff(nil)
}

// finishPending is settle for edits of the level, which a proposal and an experiment outlast.
func (t *Tab) finishPending() {
	t.endInput()
	t.awaitDraft()
}

// endInput does not wait for a take to be stored, which is slow in a heavy level.
func (t *Tab) endInput() {
	t.CancelGesture()
	t.StopRecording()
}

// change is an edit: a label for the history, and the state and selection after it.
type change struct {
	label     string
	state     State
	selection Selection
	mergeKey  string
}

// edit makes one undo step of what a function changes. An edit that would
// leave a level that cannot be opened again is refused.
func (t *Tab) edit(label string, apply func(c *change)) error {
	if !t.readyForEdits() {
		return errStillStoring
	}
	t.finishPending()
	before := t.history.current()
	c := change{label: label, state: before, selection: t.selection}
	apply(&c)
	if c.state.Level.Equal(before.Level) {
		c.state.Level = before.Level
	} else if err := levels.Validate(c.state.Level); err != nil {
		t.workspace.Warn(sentence(err.Error()))
		return err
	}
	t.commit(c)
	return nil
}

func (t *Tab) commit(c change) {
	if t.history.current().Recording.Win != nil && c.state.Recording.Win == nil {
		t.workspace.Warn("The recording no longer reaches the goal. Undo brings the win back.")
	}
	if c.state != t.history.current() {
		t.history.push(step{c.label, c.state, t.selection, c.selection}, c.mergeKey)
	}
	t.setSelection(c.selection)
}

// editLevel is edit for callers with nobody to pass a refusal on to; edit has shown it already.
func (t *Tab) editLevel(label string, level func(*sim.Level) *sim.Level) {
	_ = t.edit(label, func(c *change) { c.state.Level = level(c.state.Level) })
}

func (t *Tab) editRecording(label string, apply func(r *timeline.Recording)) {
	t.settle()
	state := t.history.current()
	changed := *state.Recording
	apply(&changed)
	t.commit(change{label: label, state: state.withRecording(&changed), selection: t.selection})
}
