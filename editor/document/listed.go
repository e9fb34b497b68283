package document

// OpenListed reads a replay that was found in a folder, and gives the path of its level. It may run on any goroutine.
func OpenListed(path string) (r *Replay, levelPath string, err error) {
	takes := openFile(path, replayFormat)
	if takes.err != nil {
		return nil, "", takes.err
	}
	levelPath, err = takes.theirs.source.FindLevel()
	r = newReplay(takes)
	r.Unopened = true
	return r, levelPath, err
}

// ReplayEdited is Edited for one replay.
func (d *Document) ReplayEdited(r *Replay) bool { return d.State().Recording(r) != r.saved.recording }

// Missing reports whether the replay's file was not there when it was last read.
func (r *Replay) Missing() bool { return r.missing() }
