package sim_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"retake/sim"
	"retake/sim/simtest"
)

// pinnedHashes changes with the state's layout, with the table of kinds, which
// the random levels draw on, and with the rules. Only the last needs a new sim.RulesVersion.
var pinnedHashes = [...]uint64{0x6f22a11284ec75c, 0xb308b4440a01f642, 0x6cbcefa10e38b47a, 0xa880e454bc8df865}

func TestPinnedHashes(t *testing.T) {
	const levelsPerHash = 50
	var got [len(pinnedHashes)]uint64
	for seed := range uint64(len(got) * levelsPerHash) {
		r := simtest.Rand(seed)
		got[seed/levelsPerHash] ^= finalHash(simtest.Level(r), simtest.Controls(r, 10*sim.TickRate))
	}
	if got != pinnedHashes {
		t.Fatalf("on %s the hashes are %#x", runtime.GOARCH, got)
	}
}

func TestPinnedHashesOnAnotherProcessor(t *testing.T) {
	arch, machine := "arm64", "aarch64"
	if runtime.GOARCH == arch {
		arch, machine = "amd64", "x86_64"
	}
	emulator := simtest.Tool(t, "qemu-"+machine+"-static", "qemu-"+machine)
	binary := filepath.Join(t.TempDir(), "sim.test")
	build := exec.Command("go", "test", "-c", "-o", binary, ".")
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH="+arch, "CGO_ENABLED=0")
	for _, cmd := range []*exec.Cmd{build, exec.Command(emulator, binary, "-test.run", "^TestPinnedHashes$")} {
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", cmd, err, output)
		}
	}
}
