package profile

import (
	"unsafe"

	"retake/sim"
	"retake/timeline"
)

// Memory is what a timeline holds, in bytes.
type Memory struct {
	Inputs      int `json:"input_bytes"`
	Tracks      int `json:"track_bytes"`
	Checkpoints int `json:"checkpoint_bytes"`
	// Snapshot is the size of one state.
	Snapshot int `json:"snapshot_bytes"`
}

// MemoryOf counts the timeline as far as it is filled.
func MemoryOf(line *timeline.Timeline) Memory {
	stage := line.Stage()
	m := Memory{Checkpoints: line.Checkpoints().Bytes, Snapshot: len(stage.Start()) * sim.SnapshotWordBytes}
	for _, inputs := range line.Cast() {
		m.Inputs += len(inputs) * int(unsafe.Sizeof(timeline.Run{}))
	}
	for body := range stage.Bodies {
		track := line.Track(body)
		m.Tracks += track.Bytes()
	}
	return m
}
