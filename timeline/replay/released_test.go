package replay_test

import (
	"encoding/binary"
	"hash/crc32"
	"strings"
	"testing"

	"retake/levels"
	"retake/sim"
	"retake/timeline/replay"
)

const shippedFolder = "../../levels/shipped/"

// releasedRuns holds what checksumOfRun gave in release 0.1.0. No change of the rules may change one.
var releasedRuns = map[string]uint32{
	shippedFolder + "01-first-echo.replay":            0x15554f9a,
	shippedFolder + "02-leg-up.replay":                0xadfc3e02,
	shippedFolder + "03-borrowed-time.replay":         0xdd3b2058,
	shippedFolder + "04-counterweight.replay":         0xab163620,
	shippedFolder + "05-dead-weight.replay":           0x650d1272,
	shippedFolder + "06-two-keys.replay":              0x745cc14e,
	shippedFolder + "07-contrary.replay":              0xefb0439f,
	shippedFolder + "08-ferryman.replay":              0xa2287eca,
	shippedFolder + "09-do-not-disturb.replay":        0x440470f8,
	shippedFolder + "10-night-shift.replay":           0x384d2151,
	shippedFolder + "11-second-take.replay":           0xb4af6119,
	shippedFolder + "12-curtain-call.replay":          0xeeff162b,
	shippedFolder + "examples/spot-the-change.replay": 0x31d25852,
	shippedFolder + "stress/powder-keg.replay":        0x485bb5e5,
	shippedFolder + "stress/the-siege.replay":         0xa1451e32,
	"testdata/format-1.replay":                        0xec3d7b04,
}

// checksumOfRun covers every body, switch and ball at every tick, but not the layout of the state.
func checksumOfRun(t *testing.T, path string) uint32 {
	t.Helper()
	file, err := replay.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	level, err := new(levels.Options).Load(strings.TrimSuffix(path, ".replay") + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	var sum uint32
	var seen []byte
	add := func(n uint64) { seen = binary.LittleEndian.AppendUint64(seen, n) }
	w, cast := sim.Compile(level.Level).NewWorld(), file.Recording.Cast()
	for tick := range file.Recording.Len() {
		controls, _ := cast.At(tick)
		w.Step(controls)
		seen = seen[:0]
		add(uint64(w.GoalTick()))
		for i := range w.Bodies {
			if b := &w.Bodies[i]; b.Is(sim.Alive) {
				add(uint64(i))
				add(uint64(b.Box.Min.X))
				add(uint64(b.Box.Min.Y))
			}
		}
		for _, s := range w.Switches {
			add(uint64(s.Level))
		}
		for i := range w.Balls {
			add(uint64(w.Balls[i].At.X))
			add(uint64(w.Balls[i].At.Y))
		}
		sum = crc32.Update(sum, crc32.IEEETable, seen)
	}
	return sum
}

func TestReleasedReplaysPlayAsTheyDid(t *testing.T) {
	for path, want := range releasedRuns {
		if got := checksumOfRun(t, path); got != want {
			t.Errorf("%s plays differently, with the checksum %#x: find a more exact rule", path, got)
		}
	}
}
