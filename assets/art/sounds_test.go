package art

import (
	"slices"
	"testing"

	"retake/assets/art/arttest"
	"retake/assets/sound"
	"retake/sim"
)

// hear plays for a second, with blue standing at x = 1.
func hear(input sim.Input, entities ...*sim.Entity) (effects []*sound.Effect, pans []float64) {
	w := arttest.Room(append(entities, arttest.Entity("blue", sim.Spawn, 1, 1))...).NewWorld()
	var listener Listener
	for range sim.TickRate {
		listener.Hear(w, func(effect *sound.Effect, pan float64) {
			effects, pans = append(effects, effect), append(pans, pan)
		})
		w.Step(sim.Controls{input})
	}
	return effects, pans
}

func TestTheSimulationDrivesTheEffects(t *testing.T) {
	at := func(kind *sim.Kind, x, y float64) *sim.Entity { return arttest.Entity(kind.Name, kind, x, y) }
	want := func(name string, input sim.Input, entities ...*sim.Entity) func(...*sound.Effect) {
		return func(effects ...*sound.Effect) {
			if heard, _ := hear(input, entities...); !slices.Equal(heard, effects) {
				t.Errorf("%s: heard %v, want %v", name, heard, effects)
			}
		}
	}
	stand, run, use := sim.Input{}, sim.Input{X: sim.FullTilt}, sim.Input{Use: true}
	gate := at(sim.Pillar, 10, 1).WithLinks([]string{"button"})
	startsOn := at(sim.Lever, 1, 1).With(sim.Lever.Prop("on"), sim.Value{Flag: true})
	pit := at(sim.Balls, 6, 1).With(sim.Balls.Prop("fuse"), sim.Value{Vec: arttest.Units(0.7, 0.7)})
	want("standing", stand, startsOn)()
	want("a jump", sim.Input{Jump: true})(sound.Jumps[0], sound.Landing)
	want("a crate", stand, at(sim.Crate, 5, 4))(sound.Thud)
	want("a button", run, at(sim.Button, 3, 1))(sound.Press, sound.Release)
	want("a gate", stand, at(sim.Button, 1, 1), gate)(sound.SlideStart, sound.SlideStop)
	want("a lever", use, at(sim.Lever, 1, 1))(sound.LeverOn)
	want("a lever, back", use, startsOn)(sound.LeverOff)
	want("a pickup", run, at(sim.Pickup, 3, 1))(styles.of(sim.Pickup).sounds.on)
	want("a zone", run, at(sim.Zone, 3, 1))(sound.Enter, sound.Leave)
	want("logic and a goal", use, at(sim.Lever, 1, 1), at(sim.Logic, 5, 5).WithLinks([]string{"lever"}),
		at(sim.Goal, 9, 1).WithLinks([]string{"logic"}))(sound.LeverOn, sound.Relay, sound.Unlock)
	door := at(sim.Teleporter, 3, 1).With(sim.Teleporter.Prop("to"), sim.Value{Text: "marker"})
	want("a teleporter", run, door, at(sim.Marker, 6, 1))(sound.Teleport)
	want("spikes", run, at(sim.Spikes, 3, 1))(sound.Death)
	want("a spring", run, at(sim.Spring, 3, 1))(sound.Launch)
	want("the orb", run, at(sim.Goal, 3, 1))(sound.Win)
	want("a blast", stand, pit)(sound.Blast)
	want("an emitter", stand, at(sim.Emitter, 9, 1))(sound.Appearance)
}

func TestASoundComesFromItsSide(t *testing.T) {
	_, pans := hear(sim.Input{Jump: true}, arttest.Entity("box", sim.Crate, 10, 2))
	if len(pans) != 3 || pans[0] > -0.25 || pans[1] < 0.25 {
		t.Errorf("a jump on the left and a crate on the right are heard at %v", pans)
	}
}
