package verify

import (
	"encoding/json"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
)

// Document is the JSON of a run.
type Document struct {
	Edits   []editJSON   `json:"edits,omitzero"`
	Replays []replayJSON `json:"replays"`
	// Unwon is there whenever wins are required.
	Unwon []string `json:"unwon,omitzero"`
	// Errors has the files that could not be played.
	Errors []FileError `json:"errors,omitempty"`
}

type editJSON struct {
	Blame     string `json:"blame"`
	Desynced  int    `json:"desynced"`
	GoalsLost int    `json:"goals_lost"`
}

// FileError is a bad file in JSON.
type FileError struct {
	File  string `json:"file"`
	Error string `json:"error"`
}

type replayJSON struct {
	File             string          `json:"file"`
	Ticks            int             `json:"ticks"`
	GoalTick         *int            `json:"goal_tick"`
	RecordedGoalTick *int            `json:"recorded_goal_tick"`
	Desyncs          []desyncJSON    `json:"desyncs"`
	LostGoal         *causeJSON      `json:"lost_goal,omitempty"`
	SyncTest         *divergenceJSON `json:"synctest,omitempty"`
	Notes            []string        `json:"notes,omitempty"`
}

type desyncJSON struct {
	Body      string  `json:"body"`
	FirstTick int     `json:"first_tick"`
	LastTick  int     `json:"last_tick"`
	Peak      float64 `json:"peak"`
	causeJSON
	*cause.Logged
}

type causeJSON struct {
	Cause cause.Cause `json:"cause"`
	Blame []string    `json:"blame"`
}

type divergenceJSON struct {
	Tick     int         `json:"tick"`
	Owner    string      `json:"owner"`
	Field    string      `json:"field"`
	Straight json.Number `json:"straight"`
	Rewound  json.Number `json:"rewound"`
}

// Document arranges the verdict for encoding/json.
func (t *Triage) Document() Document {
	doc := Document{Replays: []replayJSON{}}
	for _, r := range t.Results {
		if r.Err != nil {
			doc.Errors = append(doc.Errors, FileError{r.File, r.Err.Error()})
			continue
		}
		entry := replayJSON{
			File: r.File, Ticks: r.Ticks, GoalTick: TickOrNull(r.GoalTick), RecordedGoalTick: TickOrNull(r.RecordedGoalTick),
			Desyncs: []desyncJSON{}, Notes: r.Notes,
		}
		for _, f := range r.Findings {
			why := causeJSON{f.Cause, append([]string{}, f.Blame...)}
			if f.In == timeline.Goal {
				entry.LostGoal = &why
			} else {
				entry.Desyncs = append(entry.Desyncs,
					desyncJSON{f.Body, f.FirstTick, f.LastTick, f.Peak.Float(), why, f.Logged})
			}
		}
		if d := r.Divergence; d != nil {
			entry.SyncTest = &divergenceJSON{
				d.Tick, d.Straight.Owner, d.Straight.Name, json.Number(fieldValue(d.Straight)), json.Number(fieldValue(d.Rewound)),
			}
		}
		doc.Replays = append(doc.Replays, entry)
	}
	if t.Edits != nil {
		doc.Edits = make([]editJSON, len(t.Edits))
	}
	for i, e := range t.Edits {
		doc.Edits[i] = editJSON{e.Blame, len(e.Harmed), e.GoalsLost}
	}
	if t.Required != nil {
		doc.Unwon = append([]string{}, t.Unwon...)
	}
	return doc
}

// TickOrNull is nil for sim.NoTick.
func TickOrNull(tick int) *int {
	if tick == sim.NoTick {
		return nil
	}
	return &tick
}
