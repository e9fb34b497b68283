package export

import (
	"retake/sim"
	"retake/timeline"
	"retake/timeline/verify"
)

// Replay is a level and the inputs that play on it, for encoding/json.
type Replay struct {
	TickRate         int    `json:"tick_rate"`
	Rules            int    `json:"rules"`
	Ticks            int    `json:"ticks"`
	RecordedGoalTick *int   `json:"recorded_goal_tick"`
	Level            Level  `json:"level"`
	Takes            []Take `json:"takes"`
}

// Take is one character's inputs.
type Take struct {
	// Character counts from 1.
	Character int    `json:"character"`
	Body      string `json:"body"`
	Inputs    []Run  `json:"inputs"`
}

// Run is one input, held for some ticks. The axes are from -1 to 1.
type Run struct {
	Ticks int     `json:"ticks"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Jump  bool    `json:"jump"`
	Use   bool    `json:"use"`
}

// ReplayOf lists the takes that play, in recording order: not muted ones, nor those without a spawn.
func ReplayOf(level *sim.Level, recording *timeline.Recording) Replay {
	out := Replay{
		TickRate: sim.TickRate, Rules: sim.RulesVersion, Ticks: recording.Len(),
		RecordedGoalTick: verify.TickOrNull(recording.RecordedGoalTick()), Level: LevelOf(level), Takes: []Take{},
	}
	for _, take := range recording.Takes {
		spawn := level.SpawnOf(take.Character)
		if take.Muted || spawn == nil {
			continue
		}
		runs, start := make([]Run, len(take.Inputs)), 0
		for i, run := range take.Inputs {
			in := run.Input
			runs[i] = Run{run.End - start, float64(in.X) / sim.FullTilt, float64(in.Y) / sim.FullTilt, in.Jump, in.Use}
			start = run.End
		}
		out.Takes = append(out.Takes, Take{take.Character + 1, spawn.ID, runs})
	}
	return out
}
