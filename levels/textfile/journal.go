package textfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// No system renames two files at once. So before the first file of a save is replaced, each of
// the others gets a journal beside it, which names the first's temporary file and its own.
// If the program dies, whoever finds a journal whose first is gone finishes the save.

// journalSuffixes begins with the one that is written. Retake 0.1.0 left the other.
var journalSuffixes = [...]string{".journal", ".pledge"}

func journalPath(target, suffix string) string {
	return filepath.Join(filepath.Dir(target), temporaryPrefix+filepath.Base(target)+suffix)
}

func writeJournal(later, first stagedFile) error {
	firstPath := filepath.Base(first.temporary) // The folder may be moved before the journal is read.
	if filepath.Dir(first.temporary) != filepath.Dir(later.temporary) {
		var err error
		firstPath, err = filepath.Abs(first.temporary)
		if err != nil {
			return err
		}
	}
	path := journalPath(later.target, journalSuffixes[0])
	_ = os.Remove(path) // This save takes the place of any that left one.
	return createSynced(path, nil, func(w io.Writer) error {
		_, err := io.WriteString(w, firstPath+"\n"+filepath.Base(later.temporary))
		return err
	})
}

// finishInterruptedSave returns the path that holds a file's content: its own, or
// that of its temporary file while that cannot be renamed.
func finishInterruptedSave(path string) string {
	target := followLinks(path)
	for _, suffix := range journalSuffixes {
		waiting := followJournal(journalPath(target, suffix), target)
		if waiting != "" {
			return waiting
		}
	}
	return path
}

// followJournal finishes or drops the save that left a journal. It returns a temporary file that it could not rename.
func followJournal(journal, target string) (waiting string) {
	written, err := os.Stat(journal)
	if err != nil || !written.Mode().IsRegular() {
		return ""
	}
	text, _ := os.ReadFile(journal)
	first, own, _ := strings.Cut(string(text), "\n")
	if !strings.HasPrefix(own, temporaryPrefix) || filepath.Base(own) != own {
		if isStale(journal) { // It was cut short.
			_ = os.Remove(journal)
		}
		return ""
	}
	own = Referenced(target, own)
	if !filepath.IsAbs(first) {
		first = Referenced(target, first)
	}
	_, err = os.Lstat(first)
	committed := errors.Is(err, fs.ErrNotExist)
	if saverOf(own) == running || !committed && !isAbandoned(own) {
		return ""
	}
	// A file that something else has written since is newer than the journal.
	if old, err := os.Stat(target); committed && (err != nil || !old.ModTime().After(written.ModTime())) {
		if err := os.Rename(own, target); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return own
		}
		syncFolder(filepath.Dir(target))
	}
	_ = os.Remove(own)
	_ = os.Remove(journal)
	return ""
}
