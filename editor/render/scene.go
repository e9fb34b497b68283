package render

import (
	"retake/assets/art"
	"retake/sim"
	"retake/timeline"
)

// Scene is everything that one picture shows. Its Guides also add the grid,
// the travel of solids, and where moving entities are authored.
type Scene struct {
	art.Scene
	Paths   []Path
	Ghosts  []Ghost
	Markers []Marker
}

// Path is the line that a body's centre takes over the ticks From to To, both included.
// It is brightest around the scene's tick, and ends five minutes to either side of it.
type Path struct {
	Track    timeline.Track
	Body     sim.BodyInfo
	From, To int
	// Recorded paths are dashed and fainter.
	Recorded bool
}

// Ghost is the outline of a body where it is not.
type Ghost struct {
	Body sim.BodyInfo
	At   sim.Vec
	// Joined draws a line to the replayed body, whose corner is JoinedTo.
	Joined   bool
	JoinedTo sim.Vec
	// Opacity is from 0 to 1, and 0 means 1.
	Opacity float64
	Label   string
	// Moved, if known, is how far the last tick took it. It gives the ghost its pose.
	Moved sim.Vec
}

// Marker is where a desync starts. At is the body's corner.
type Marker struct {
	Body   sim.BodyInfo
	At     sim.Vec
	Desync timeline.Desync
}

// AddReplay adds the characters' paths and, for each desync, its marker, the
// recorded path and, while it lasts, a ghost. It does not move the timeline.
func (s *Scene) AddReplay(t *timeline.Timeline, r *timeline.Recording, desyncs []timeline.Desync) {
	stage := t.Stage()
	s.AddTracks(stage, r.Len(), desyncs, func(body int) (recorded, replayed timeline.Track) {
		return r.TrackOf(stage.Bodies[body]), t.Track(body)
	})
}

// Tracks returns the two tracks of the body at an index of the stage.
type Tracks func(body int) (recorded, replayed timeline.Track)

// AddTracks is AddReplay for tracks from anywhere, up to the tick last.
func (s *Scene) AddTracks(stage *sim.Stage, last int, desyncs []timeline.Desync, tracks Tracks) {
	for _, body := range stage.Characters {
		if body < 0 {
			continue
		}
		if _, replayed := tracks(body); replayed.Samples > 0 {
			to := min(replayed.Samples-1, last)
			s.Paths = append(s.Paths, Path{Track: replayed, Body: stage.Bodies[body], To: to})
		}
	}
	for _, desync := range desyncs {
		if e := desync.EntityIn(stage); e != nil {
			s.Markers = append(s.Markers, Marker{sim.BodyInfo{Entity: e}, e.At, desync})
		} else if body, found := stage.BodyIndex(desync.Body); found && desync.In != timeline.State {
			recorded, replayed := tracks(body)
			s.addDesync(desync, stage.Bodies[body], recorded, replayed)
		}
	}
}

func (s *Scene) addDesync(desync timeline.Desync, body sim.BodyInfo, recorded, replayed timeline.Track) {
	start, there := replayed.At(desync.FirstTick)
	if !there {
		start, _ = recorded.At(desync.FirstTick)
	}
	if start != timeline.Absent {
		s.Markers = append(s.Markers, Marker{body, start, desync})
	}
	if desync.In == timeline.Goal {
		return
	}
	s.Paths = append(s.Paths, Path{
		Track: recorded, Body: body, From: max(0, desync.FirstTick-1), To: desync.LastTick, Recorded: true,
	})

	tick := s.World.Tick()
	if tick < desync.FirstTick || tick > desync.LastTick {
		return
	}
	was, wasAlive := recorded.At(tick)
	is, isAlive := replayed.At(tick)
	ghost := Ghost{Body: body, At: was, Opacity: 1, Label: "recorded"}
	if before, there := recorded.At(tick - 1); there && wasAlive && !recorded.TeleportsAt(tick) {
		ghost.Moved = was.Sub(before)
	}
	switch {
	case !wasAlive:
		ghost.At, ghost.Label = is, "not in the recording"
	case !isAlive:
		ghost.Label = "recorded alive"
	default:
		ghost.Joined, ghost.JoinedTo = true, is
		if was.Sub(start).Length() < 2*sim.Unit {
			ghost.Label = "" // The marker stands there.
		}
	}
	s.Ghosts = append(s.Ghosts, ghost)
}
