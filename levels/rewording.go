package levels

import (
	"strings"

	"retake/sim"
)

// Rewording is what an edit of one kind means for the entities that are of it, or that hold it.
type Rewording struct {
	// Kind is the name from before the edit. NewName is empty where that stays.
	Kind, NewName string
	// Fields and Members map old names and ids to new ones, and to "" for what is gone.
	Fields, Members map[string]string
}

func (w Rewording) isOf(kind *sim.Kind) bool {
	return w.Kind != "" && strings.EqualFold(kind.Name, w.Kind)
}

// statements returns an entity's, in the new words. A property that is renamed is a copy.
func (w Rewording) statements(e *sim.Entity) (reworded []sim.Statement) {
	for _, s := range e.Statements() {
		owner := e.Kind
		if s.Member != "" {
			owner, s.Member = e.Kind.Member(s.Member).Kind, w.newPath(e.Kind, s.Member)
			if s.Member == "" {
				continue
			}
			s.Value = s.Prop.Retargeted(s.Value, func(id string) string { return w.newPath(e.Kind, id) })
		}
		if name, changed := w.Fields[s.Prop.Name]; changed && w.isOf(owner) {
			renamed := *s.Prop
			renamed.Name, s.Prop = name, &renamed
		}
		if s.Prop.Name != "" {
			reworded = append(reworded, s)
		}
	}
	return reworded
}

// unreadSettings returns what a placeholder keeps, in the new words.
func (w Rewording) unreadSettings(kind *sim.Kind) (settings []Setting) {
	if kind.Missing == nil {
		return nil
	}
	for _, spelt := range kind.Missing.Keys {
		if name, changed := w.Fields[spelt.Key]; changed && w.isOf(kind) {
			spelt.Key = name
		}
		if spelt.Key != "" {
			settings = append(settings, Setting{Key: spelt.Key, Text: spelt.Text})
		}
	}
	return settings
}

// newPath takes a member's id within a prefab. It returns "" for one that is gone, and any other text as it is.
func (w Rewording) newPath(prefab *sim.Kind, path string) string {
	id, rest, nested := strings.Cut(path, sim.MemberSeparator)
	member := prefab.Member(id)
	if member == nil {
		return path
	}
	if to, changed := w.Members[id]; changed && w.isOf(prefab) {
		id = to
	}
	if !nested || id == "" {
		return id
	}
	return joinedUnlessGone(id, w.newPath(member.Kind, rest))
}

func (w Rewording) newID(index sim.Index, id string) string {
	e, member := index.Locate(id)
	if member == "" {
		return id
	}
	return joinedUnlessGone(e.ID, w.newPath(e.Kind, member))
}

func joinedUnlessGone(id, member string) string {
	if member == "" {
		return ""
	}
	return id + sim.MemberSeparator + member
}

// Renames lists the ids that change in a level from before the edit, for its recorded tracks to follow.
func (w Rewording) Renames(level *sim.Level) sim.Renames {
	ids, index := sim.Renames{}, level.Index()
	for _, e := range level.Expanded().Entities {
		if id := w.newID(index, e.ID); id != e.ID && id != "" {
			ids[e.ID] = id
		}
	}
	return ids
}
