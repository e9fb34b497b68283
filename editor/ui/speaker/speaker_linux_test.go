package speaker

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"retake/assets/sound"
)

// inChild runs the calling test again, in a process whose ALSA has that configuration, and returns what it printed.
// ALSA prints from C, and a process opens its device only once.
func inChild(t *testing.T, configuration string, body func()) string {
	t.Helper()
	const marker = "RETAKE_SPEAKER_TEST"
	if os.Getenv(marker) != "" {
		body()
		t.SkipNow()
	}
	path := filepath.Join(t.TempDir(), "alsa.conf")
	if err := os.WriteFile(path, []byte(configuration), 0o600); err != nil {
		t.Fatal(err)
	}
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=30s")
	child.Env = append(os.Environ(), marker+"=1", "ALSA_CONFIG_PATH="+path)
	var printed strings.Builder
	child.Stderr = &printed
	if output, err := child.Output(); err != nil {
		t.Fatalf("%v\n%s%s", err, output, &printed)
	}
	return printed.String()
}

func TestNoDeviceIsSilent(t *testing.T) {
	printed := inChild(t, "", func() {
		closeSpeaker := Open(new(sound.Mixer))
		if device() != nil {
			t.Error("a device was found")
		}
		closeSpeaker()
		closeSpeaker()
	})
	if printed != "" {
		t.Errorf("printed:\n%s", printed)
	}
}
