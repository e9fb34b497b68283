package replay

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"math"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"retake/levels"
	"retake/levels/textfile"
	"retake/levels/yamldoc"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/script"
)

var (
	replayKeys = []string{
		"version", "rules", "level", "goal_tick", "takes", "alternatives", "bookmarks", "levels", "recorded",
	}
	takeKeys     = []string{"character", "name", "muted", "inputs"}
	bookmarkKeys = []string{"tick", "name"}
)

// reader keeps the first error, and reads zeros after it.
type reader struct {
	doc *yamldoc.Document
	err error
}

// Parse reads a replay from its bytes.
func Parse(path string, data []byte) (*File, error) {
	file, err := parse(path, data)
	wayOut := ""
	switch {
	case errors.Is(err, textfile.ErrConflict):
		wayOut = "choose a side in Retake; if `recorded` is in conflict, " +
			"run `retake-cli git-setup` and then `git checkout --merge` on this file"
	case errors.Is(err, errDamaged), errors.Is(err, errLevelMissed):
		wayOut = "if it was merged by hand, take `levels` and `recorded` whole from one side, and then accept it"
	}
	if placed, ok := errors.AsType[*textfile.Error](err); ok && wayOut != "" {
		return nil, placed.Errorf("%w; %s", placed.Err, wayOut)
	}
	return file, err
}

func parse(path string, data []byte) (*File, error) {
	d, err := yamldoc.Parse(textfile.Position{File: path}, data)
	if err != nil {
		return nil, err
	}
	top, err := d.Mapping(d.Root, "a replay")
	if err != nil {
		return nil, err
	}
	r := &reader{doc: d}
	packed := r.wholeFile(top)
	h, recording := r.header(top), &timeline.Recording{}
	file := &File{Path: path, LevelPath: r.text(top, "level"), Recording: recording}
	recording.Takes = r.takes(top, "takes", true)
	recording.Alternatives = r.takes(top, "alternatives", false)
	recording.Bookmarks = r.bookmarks(top)
	h.copies = r.levelCopies(top)
	if r.err != nil {
		return nil, r.err
	}
	if err := unpack(recording, packed, h); err != nil {
		return nil, d.At(top.Get("recorded")).Errorf("%w", err)
	}
	file.source = sourceOf(d, data)
	return file, nil
}

// header reads all but the level copies.
func (r *reader) header(top yamldoc.Mapping) header {
	h := header{format: 1, rules: r.integer(top, "rules", 0, math.MaxInt32), goalTick: sim.NoTick}
	if top.Get("version") != nil {
		h.format = r.integer(top, "version", 1, FormatVersion)
	}
	if top.Get("goal_tick") != nil {
		h.goalTick = r.integer(top, "goal_tick", 0, timeline.MaxTicks)
	}
	return h
}

func (r *reader) keep(err error) bool {
	r.err = cmp.Or(r.err, err)
	return r.err == nil
}

// wholeFile returns the unpacked `recorded` block, which a file cut anywhere lacks or breaks.
func (r *reader) wholeFile(top yamldoc.Mapping) []byte {
	if n := top.Get("version"); n != nil && !r.keep(r.doc.Version(n, FormatVersion)) {
		return nil
	}
	n := top.Get("recorded")
	switch {
	case top.Get("entities") != nil:
		r.keep(r.doc.At(top.Node).Errorf("this is a level, not a replay"))
	case n == nil:
		end := r.doc.At(top.Node)
		end.Line, end.Column = bytes.Count(bytes.TrimSpace(r.doc.Text), []byte("\n"))+1, 1
		r.keep(end.Errorf("the file is cut short: it ends before its recorded positions"))
	default:
		r.keep(top.Only(replayKeys, "a replay"))
	}
	if r.err != nil {
		return nil
	}
	block, err := base64.StdEncoding.DecodeString(strings.ReplaceAll(n.Value, " ", ""))
	var packed []byte
	if err != nil {
		err = errDamaged
	} else {
		packed, err = inflate(block)
	}
	if err != nil {
		r.keep(r.doc.At(n).Errorf("%w", err))
	}
	return packed
}

func (r *reader) integer(m yamldoc.Mapping, key string, least, most int) (value int) {
	if n, err := m.Require(key, "this"); r.keep(err) {
		value, err = r.doc.Integer(n, key, least, most)
		r.keep(err)
	}
	return value
}

func (r *reader) text(m yamldoc.Mapping, key string) (value string) {
	if n := m.Get(key); n != nil {
		var err error
		value, err = r.doc.String(n, key)
		r.keep(err)
	}
	return value
}

func (r *reader) list(m yamldoc.Mapping, key string) (items []*yaml.Node) {
	if n := m.Get(key); n != nil && r.err == nil {
		var err error
		items, err = r.doc.List(n, key)
		r.keep(err)
	}
	return items
}

func (r *reader) mapping(n *yaml.Node, what string, keys []string) (yamldoc.Mapping, bool) {
	m, err := r.doc.Mapping(n, what)
	return m, r.keep(err) && r.keep(m.Only(keys, what))
}

func (r *reader) takes(top yamldoc.Mapping, key string, oneEach bool) []timeline.Take {
	var takes []timeline.Take
	for _, item := range r.list(top, key) {
		m, ok := r.mapping(item, "a take", takeKeys)
		if !ok {
			return nil
		}
		take := timeline.Take{Character: r.integer(m, "character", 1, sim.MaxCharacters) - 1, Name: r.text(m, "name")}
		var err error
		if n := m.Get("muted"); n != nil {
			take.Muted, err = r.doc.Flag(n, "muted")
		}
		switch n := m.Get("inputs"); {
		case n == nil || !r.keep(err):
		case n.Style&yaml.FoldedStyle != 0: // A comment would swallow the lines after it.
			err = r.doc.At(n).Errorf("`>` joins the script's lines; write `inputs: |`")
		default:
			take.Inputs, err = script.Parse(r.doc.TextOrigin(n), r.text(m, "inputs"))
		}
		r.keep(err)
		if oneEach && slices.ContainsFunc(takes, func(t timeline.Take) bool { return t.Character == take.Character }) {
			const twice = "a second take for character %d; keep spare ones under `alternatives`"
			r.keep(r.doc.At(item).Errorf(twice, take.Character+1))
		}
		takes = append(takes, take)
	}
	return takes
}

func (r *reader) bookmarks(top yamldoc.Mapping) []timeline.Bookmark {
	bookmarks := r.bookmarksAsWritten(top)
	slices.SortStableFunc(bookmarks, func(a, b timeline.Bookmark) int { return cmp.Compare(a.Tick, b.Tick) })
	return bookmarks
}

func (r *reader) bookmarksAsWritten(top yamldoc.Mapping) (bookmarks []timeline.Bookmark) {
	for _, item := range r.list(top, "bookmarks") {
		if m, ok := r.mapping(item, "a bookmark", bookmarkKeys); ok {
			tick := r.integer(m, "tick", 0, timeline.MaxTicks)
			bookmarks = append(bookmarks, timeline.Bookmark{Tick: tick, Name: r.text(m, "name")})
		}
	}
	return bookmarks
}

// levelCopies reads `levels`, which takes most of the time for a large level.
func (r *reader) levelCopies(top yamldoc.Mapping) []*sim.Level {
	items := r.list(top, "levels")
	if len(items) > mostOrigins {
		r.keep(r.doc.At(items[mostOrigins]).Errorf("a replay holds at most %d levels", mostOrigins))
		return nil
	}
	var versions levels.Versions
	copies := make([]*sim.Level, len(items))
	for i, item := range items {
		var err error
		copies[i], err = versions.Parse(r.doc.TextOrigin(item), []byte(item.Value))
		if !r.keep(err) {
			return nil
		}
	}
	return copies
}
