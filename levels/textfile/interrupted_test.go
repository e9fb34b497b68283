package textfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

// pair is a folder with the files "level" and "replay".
type pair struct {
	*testing.T
	folder string
}

func newPair(t *testing.T) pair {
	p := pair{t, t.TempDir()}
	p.put("level", "old")
	p.put("replay", "old")
	return p
}

func (p pair) path(name string) string { return filepath.Join(p.folder, name) }

func (p pair) put(name, text string) {
	p.Helper()
	if err := os.WriteFile(p.path(name), []byte(text), 0o644); err != nil {
		p.Fatal(err)
	}
}

// save calls before ahead of each rename, with its number from 1. An error from it is the rename's.
func (p pair) save(before func(n int) error) error {
	s, n := newSave(), 0
	s.sleep = func(time.Duration) {}
	s.rename = func(from, to string) error {
		n++
		if err := before(n); err != nil {
			return err
		}
		return os.Rename(from, to)
	}
	return s.write(Content{p.path("level"), []byte("new")}, Content{p.path("replay"), []byte("new")})
}

// copied is the folder as it would be if the program died now.
func (p pair) copied() pair {
	p.Helper()
	other := pair{p.T, p.TempDir()}
	names := p.names()
	slices.Reverse(names) // The journal is no older than its file.
	for _, name := range names {
		data, _ := os.ReadFile(p.path(name))
		other.put(name, string(data))
	}
	return other
}

func (p pair) names() (names []string) {
	entries, _ := os.ReadDir(p.folder)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func (p pair) want(text string) {
	p.Helper()
	for _, name := range []string{"level", "replay"} {
		if got, err := Read(p.path(name), "a file", Megabyte); string(got) != text {
			p.Fatalf("%s holds %q, %v; want %q", name, got, err, text)
		}
	}
}

func (p pair) wantOnly(names ...string) {
	p.Helper()
	if got := p.names(); !slices.Equal(got, names) {
		p.Fatalf("the folder holds %v", got)
	}
}

// saveAnother is a save by another program, which clears the folder.
func (p pair) saveAnother() {
	p.Helper()
	lastCleared.Clear()
	if err := Write(Content{Path: p.path("other")}); err != nil {
		p.Fatal(err)
	}
}

func failing(from, to int) func(int) error {
	return func(n int) error {
		if from <= n && n <= to {
			return fs.ErrPermission
		}
		return nil
	}
}

const tries = 9

func denied(name string) string {
	if runtime.GOOS == "windows" {
		name += ": it cannot be replaced; if another program has it open, close it there"
	}
	return name + ": permission denied"
}

func TestAFailedRenameLeavesBothOldOrBothNew(t *testing.T) {
	for name, c := range map[string]struct {
		from, to        int
		content, blamed string
	}{
		"the first, for a while":  {1, tries - 1, "new", ""},
		"the second, for a while": {2, tries, "new", ""},
		"the first":               {1, 99, "old", denied("level")},
		"the second":              {2, tries + 1, "old", denied("replay")},
		"and putting back too":    {2, 99, "new", "when Retake next reads the files"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPair(t)
			err := p.save(failing(c.from, c.to))
			if (err == nil) != (c.blamed == "") || err != nil && !strings.HasSuffix(err.Error(), c.blamed) {
				t.Fatalf("got %v", err)
			}
			p.want(c.content)
			p.wantOnly("level", "replay")
		})
	}
}

func TestAFailedSaveRemovesAFileThatWasNotThere(t *testing.T) {
	p := pair{t, t.TempDir()}
	if err := p.save(failing(2, 99)); err == nil {
		t.Fatal("the save did not fail")
	}
	p.wantOnly()
}

func TestTheNextSaveClearsUpAfterADeadOneButNotALiveOne(t *testing.T) {
	p := newPair(t)
	err := p.save(func(n int) error {
		dead := p.copied()
		dead.saveAnother()
		dead.wantOnly("level", "other", "replay")
		dead.want([]string{1: "old", 2: "new"}[n])

		p.saveAnother()
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	p.want("new")
	p.wantOnly("level", "other", "replay")
}

func TestClearingOneFolderCommitsNoJournalInAnother(t *testing.T) {
	level, replay := newPair(t), newPair(t)
	s := newSave()
	s.rename = func(string, string) error { // The program dies.
		for _, lock := range s.locks {
			_ = lock.Close()
		}
		level.saveAnother()
		replay.want("old")
		return fs.ErrNotExist
	}
	if err := s.write(Content{Path: level.path("level")}, Content{Path: replay.path("replay")}); err == nil {
		t.Fatal("the save did not fail")
	}
}

func TestWhatTheFirstReleaseLeftIsHonoured(t *testing.T) {
	p := newPair(t)
	p.put("level", "new")
	p.put(".retake-B.tmp", "new")
	p.put(".retake-replay.pledge", p.path(".retake-A.tmp")+"\n.retake-B.tmp")
	p.want("new")

	p.put(".retake-OLD.tmp", "")
	p.put(".retake-RECENT.tmp", "")
	yesterday := time.Now().Add(-24 * time.Hour)
	if err := os.Chtimes(p.path(".retake-OLD.tmp"), yesterday, yesterday); err != nil {
		t.Fatal(err)
	}
	p.saveAnother()
	p.wantOnly(".retake-RECENT.tmp", "level", "other", "replay")
}
