package playback

import (
	"context"
	"slices"

	"retake/sim"
	"retake/timeline"
	"retake/timeline/stride"
)

// Player gives the world at any tick. It belongs to one goroutine at a time, so
// it can be filled in the background and then handed over. After an edit, make a new one.
type Player struct {
	step func(*frame)
	// head is the furthest frame, and view the one that Seek returns.
	head, view *frame
	// saved holds the frames at 0, spacing, 2*spacing and so on.
	saved             []savedFrame
	spacing, capacity int
	corrections       []Correction
}

// frame is a world, and what a mode remembers beside it.
type frame struct {
	*sim.World
	memory []int32
}

type savedFrame struct {
	state  sim.Snapshot
	memory []int32
}

// New plays a recording on a stage. The tolerance is how far Corrected lets a body drift.
func New(mode Mode, stage *sim.Stage, recording *timeline.Recording, tolerance sim.Fixed) *Player {
	cast := recording.Cast()
	tracks := make([]timeline.Track, len(stage.Bodies))
	for body, info := range stage.Bodies {
		tracks[body] = recording.TrackOf(info)
	}
	if mode == Recorded {
		return newPuppetry(stage, tracks, cast, recording.RecordedGoalTick()).player()
	}
	for _, take := range recording.Takes {
		if body := stage.Characters[take.Character]; take.Muted && body >= 0 {
			tracks[body] = timeline.Track{}
		}
	}
	p := &Player{}
	correct := func(f *frame) {
		if mode == Corrected && f.Tick()%sim.TickRate == 0 {
			if made := PutBack(f.World, f.Tick(), tracks, tolerance); f == p.head {
				p.corrections = append(p.corrections, made...)
			}
		}
	}
	p.start(stage, 0, correct, func(f *frame) {
		controls, _ := cast.At(f.Tick())
		f.Step(controls)
		correct(f)
	})
	return p
}

// OfTracks animates tracks from elsewhere, by body id, as Recorded does. A body without one stays where it is authored.
func OfTracks(stage *sim.Stage, byID map[string]timeline.Track) *Player {
	tracks := make([]timeline.Track, len(stage.Bodies))
	for body, info := range stage.Bodies {
		tracks[body] = byID[info.ID]
	}
	return newPuppetry(stage, tracks, timeline.Cast{}, sim.NoTick).player()
}

const finestSpacing = 16

func (p *Player) start(stage *sim.Stage, memoryWords int, setUp, step func(*frame)) {
	p.head = &frame{stage.NewWorld(), make([]int32, memoryWords)}
	p.view = &frame{stage.NewWorld(), make([]int32, memoryWords)}
	p.step, p.spacing = step, finestSpacing
	p.capacity = max(2, timeline.DefaultBudget/((len(stage.Start())+memoryWords)*sim.SnapshotWordBytes))
	setUp(p.head)
	p.save()
	p.view.restore(p.saved[0])
}

func (f *frame) restore(s savedFrame) {
	f.Restore(s.state)
	copy(f.memory, s.memory)
}

// save drops every other frame at the budget.
func (p *Player) save() {
	p.saved = append(p.saved, savedFrame{slices.Clone(p.head.Snapshot()), slices.Clone(p.head.memory)})
	if len(p.saved) <= p.capacity {
		return
	}
	var kept []savedFrame
	for pair := range slices.Chunk(p.saved, 2) {
		kept = append(kept, pair[0])
	}
	p.saved, p.spacing = kept, 2*p.spacing
}

// Stage is what the player plays on.
func (p *Player) Stage() *sim.Stage { return p.head.Stage }

// Filled is the last tick that has been reached. Seeks up to it are quick.
func (p *Player) Filled() int { return p.head.Tick() }

// Fill plays up to a tick. Only a cancelled context is an error, and the player stays usable.
func (p *Player) Fill(ctx context.Context, tick int) error {
	return stride.Until(ctx, p.Filled(), tick, p.fill)
}

func (p *Player) fill(tick int) {
	for p.head.Tick() < tick {
		if p.step(p.head); p.head.Tick()%p.spacing == 0 {
			p.save()
		}
	}
}

// Seek returns the world at a tick. It is to be read only, and is valid until the next Seek or Fill.
func (p *Player) Seek(tick int) *sim.World {
	if p.fill(tick); tick == p.Filled() {
		return p.head.World
	}
	if nearest := tick / p.spacing; p.view.Tick() > tick || p.view.Tick() < nearest*p.spacing {
		p.view.restore(p.saved[nearest])
	}
	for p.view.Tick() < tick {
		p.step(p.view)
	}
	return p.view.World
}

// Corrections lists what Corrected did, by tick, as far as the player is filled.
func (p *Player) Corrections() []Correction { return p.corrections }
