package editor

import (
	"retake/editor/host"
	"retake/editor/tab"
	"retake/sim"
)

// showsOwnTakes is false while traces stand in for the recording, which pictures know nothing of.
func showsOwnTakes(t *Tab) bool { return !hasTraces(t) }

func showsOwnRecording(t *Tab) bool { return showsOwnTakes(t) && t.Recorded() }

func (w *Workspace) desyncActions() []Action {
	desynced := func(t *Tab) bool { return len(t.Findings()) > 0 }
	return inMenu("Desyncs",
		Action{
			ID: "previous-desync", Label: "Previous desync", Keys: keys("["), Enabled: desynced,
			Run: func(*Tab) { w.goToNextDesync(-1) },
		},
		Action{
			ID: "next-desync", Label: "Next desync", Keys: keys("]"), Enabled: desynced,
			Run: func(*Tab) { w.goToNextDesync(1) },
		},
		Action{
			ID: "go-there", Label: "Go to the desync's start", Enabled: desynced,
			Run: func(t *Tab) { t.GoTo(t.CurrentFinding().Desync) },
		},
		Action{
			ID: "revert", Label: "Revert the edit to blame", Help: "Undoes just that edit, whatever came after it.",
			StartsGroup: true, Enabled: func(t *Tab) bool { return desynced(t) && len(t.CurrentFinding().Changes) > 0 },
			Run: func(t *Tab) { t.Revert(t.CurrentFinding()) },
		},
		Action{
			ID: "rerecord", Label: "Re-record from the desync",
			Help:    "Starts half a second before it, when you press a control.",
			Enabled: func(t *Tab) bool { return desynced(t) && showsOwnTakes(t) }, Run: rerecord,
		},
		Action{
			ID: "accept", Label: "Accept what plays", Help: "What plays now becomes the recording.",
			Enabled: showsOwnRecording, Run: func(t *Tab) {
				if !w.refuseUnplayable(t) {
					t.Accept()
				}
			},
		},
		Action{
			ID: "accept-edit", Label: "Accept the edit to blame", Help: "Records just that one. Other desyncs stay.",
			Enabled: func(t *Tab) bool { return desynced(t) && showsOwnRecording(t) && t.CurrentFinding().Cause != "" },
			Run:     w.acceptCurrent,
		},
		Action{
			ID: "tolerance", Label: "Tolerance…", Help: "How far a body may drift before that is a desync.",
			StartsGroup: true, Run: (*Tab).AskTolerance,
		},
		Action{
			ID: "sync-test", Label: "Sync test", Help: "Rewinds and re-runs every tick, to check the simulation itself.",
			Enabled: (*Tab).Recorded, Run: w.syncTest,
		},
		Action{
			ID: "triage", Label: "All replays, by edit", Help: "Those of the project or folder, with unsaved edits.",
			Run: func(*Tab) { w.Show(host.TriagePanel) },
		},
		Action{ID: "export-triage", Label: "Save a report on all replays…", Run: w.exportTriage},
		Action{ID: "verify-folder", Label: "Verify a folder…", Help: "Every replay in it, as saved.", Run: w.verifyFolder},
		Action{
			ID: "compare-trace", Label: "Compare with a trace…",
			Help: "Another engine's log, against what the takes play.", StartsGroup: true,
			Run: func(t *Tab) { w.chooseTraces(1, t) },
		},
		Action{ID: "compare-traces", Label: "Compare two traces…", Run: func(*Tab) { w.chooseTraces(2, nil) }},
		Action{
			ID: "compare-traces-here", Label: "Compare two traces on this level…",
			Run: func(t *Tab) { w.chooseTraces(2, t) },
		},
		Action{
			ID: "trace-settings", Label: "Trace settings…", Enabled: hasTraces,
			Run: func(t *Tab) { w.askTraceSettings(t, "") },
		},
		Action{ID: "plot-columns", Label: "Plot columns…", Enabled: hasTraces, Run: w.askPlots},
		Action{ID: "close-traces", Label: "Close the traces", Enabled: hasTraces, Run: w.closeTraces},
	)
}

// goToNextDesync goes to the one after the playhead or, with a negative way, before it.
func (w *Workspace) goToNextDesync(way int) {
	var starts []int
	for _, d := range w.Tab.Desyncs() {
		starts = append(starts, d.FirstTick)
	}
	if i, found := w.Tab.Beside(starts, way); found {
		w.Tab.GoTo(w.Tab.Desyncs()[i])
	} else {
		w.Say("No further desync that way.")
	}
}

// rerecord records the body of the current desync, or else the current character, from shortly before it.
func rerecord(t *Tab) {
	const leadIn = sim.TickRate / 2 // For the player to get their bearings.
	d := t.CurrentFinding().Desync
	t.GoTo(d)
	t.RecordFrom(max(0, d.FirstTick-leadIn), tab.OnFirstPress)
}
