package editor_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"retake/editor"
	"retake/editor/editortest"
	"retake/sim/simtest"
	"retake/timeline/verify"
)

const savingFolder = "RETAKE_TEST_SAVING_FOLDER"

// saveForever moves a spawn to and fro and accepts that, so a level and a replay of different saves do not agree.
func saveForever(folder string) {
	w := editor.NewWorkspace(&editortest.Host{}, filepath.Join(folder, "home"))
	w.Runner.Briefly = time.Minute
	w.Welcome()
	w.OpenAll(filepath.Join(folder, "a.yaml"))
	w.Tab.Select(selecting("blue"))
	for {
		start, key := time.Now(), "Ctrl+Left"
		if w.Tab.Level().Find("blue").At.X.Float() < 2 {
			key = "Ctrl+Right"
		}
		w.Key(key, false)
		w.Tab.Accept()
		w.Save(w.Tab, nil)
		fmt.Println(int(time.Since(start)))
	}
}

func TestKilledDuringSavesBothFilesAreWholeAndAgree(t *testing.T) {
	if folder := os.Getenv(savingFolder); folder != "" {
		saveForever(folder)
	}
	s, r := won(t), simtest.Rand(1)
	s.Keys("Ctrl+S")
	s.Shutdown()
	versions := map[string]bool{}
	for kill := range 200 {
		saver := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
		saver.Env = append(os.Environ(), savingFolder+"="+s.Folder)
		pipe, err := saver.StdoutPipe()
		if err == nil {
			err = saver.Start()
		}
		must(t, err)
		var oneSave int // The kill falls within the next few, however slow the disk is.
		_, err = fmt.Fscanln(pipe, &oneSave)
		time.Sleep(time.Duration(r.IntN(3*oneSave + 1)))
		_, _ = saver.Process.Kill(), saver.Wait()
		must(t, err)

		opened, err := verify.Open(s.Path("a.replay"), verify.LevelChoice{})
		if err != nil || !opened.Stage.Level.Equal(opened.Recording.Origin.Level) {
			t.Fatalf("after kill %d the files disagree: %v", kill, err)
		}
		versions[s.Read("a.yaml")] = true
	}
	if len(versions) < 2 {
		t.Fatal("nothing was ever saved")
	}
}
