package tools

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"retake/editor/document"
	"retake/editor/host"
	"retake/levels"
	"retake/sim"
)

// isInstance reports whether an entity stands for the members of a prefab.
func isInstance(e *sim.Entity) bool { return e.Kind.IsPrefab() }

// holderOf returns the instance that an entity is a member of, or else the level's entity of that id.
func holderOf(level *sim.Level, e *sim.Entity) *sim.Entity {
	holder, _ := level.Locate(e.ID)
	return holder
}

// Opened is the instance whose prefab is being edited in place, or nil.
func (b *Board) Opened() *sim.Entity {
	if b.opened == "" {
		return nil
	}
	if e := b.run.Level().Find(b.opened); e != nil && isInstance(e) {
		return e
	}
	return nil
}

// SelectedInstance is the one instance that is selected, or that the selection is within, or nil.
func (b *Board) SelectedInstance() *sim.Entity {
	if selected := b.Selected(); len(selected) == 1 {
		if holder := holderOf(b.run.Level(), selected[0]); holder != nil && isInstance(holder) {
			return holder
		}
	}
	return nil
}

// OpenPrefab lets edits of the selected instance's members change its prefab, and so every instance.
func (b *Board) OpenPrefab() {
	instance := b.SelectedInstance()
	b.opened = instance.ID
	if b.selection[instance.ID] {
		b.Select(nil)
	}
}

// ClosePrefab ends that, and reports whether a prefab was open.
func (b *Board) ClosePrefab() bool {
	instance := b.Opened()
	b.opened = ""
	if instance != nil {
		b.Select(document.SelectionOf(instance))
	}
	return instance != nil
}

func isWithin(instance, id string) bool { return strings.HasPrefix(id, instance+sim.MemberSeparator) }

// redefine turns what an edit did to the members of the opened instance, and all that it added, into a new
// version of its prefab. Moving or flipping the instance is no such edit.
func (b *Board) redefine(c *Edit, before *sim.Level) error {
	if b.opened == "" {
		return nil
	}
	was, is := before.Find(b.opened), c.Level.Find(b.opened)
	if was == nil || is == nil || !isInstance(was) || was.Kind != is.Kind || c.sparesPrefab || c.Selection[was.ID] {
		return nil
	}
	level, known, taken := c.Level, before.Index(), sim.IndexOf(was.Members())
	for _, e := range c.Level.Entities {
		if known[e.ID] == nil {
			id := freeMemberID(was, e, taken)
			level, taken[id] = level.Renamed(e.ID, id), e
			c.Selection = renamedIn(c.Selection, e.ID, id)
		}
	}
	members := slices.DeleteFunc(level.Find(was.ID).Members(), func(m *sim.Entity) bool { return c.gone[m.ID] })
	level = level.Map(func(e *sim.Entity) *sim.Entity {
		if known[e.ID] == nil {
			members = append(members, e)
			return nil
		}
		return e
	})
	if slices.EqualFunc(members, was.Members(), (*sim.Entity).Equal) {
		return nil
	}
	kind, instance, err := was.Redefined(members)
	if err != nil {
		return err
	}
	c.Level = replacing(level, []*sim.Entity{was}, func(*sim.Entity) *sim.Entity { return instance })
	return c.editKind(levels.SetKind(kind))
}

func freeMemberID(instance, e *sim.Entity, taken sim.Index) string {
	id := instance.Outward(e.ID)
	for n := 1; taken[id] != nil; n++ {
		id = instance.Outward(numberSuffix.ReplaceAllString(e.ID, "") + "-" + strconv.Itoa(n))
	}
	return id
}

func renamedIn(s document.Selection, from, to string) document.Selection {
	if !s[from] {
		return s
	}
	return s.Toggled(from).With(document.Selection{to: true})
}

// renameMember works only where the prefab is open, since every instance follows.
func (b *Board) renameMember(c *Edit, instance *sim.Entity, member, to string) error {
	if instance.ID != b.opened || strings.Contains(member, sim.MemberSeparator) {
		return errMember(instance, "renamed")
	}
	to = strings.TrimPrefix(to, instance.Outward(""))
	c.Selection = renamedIn(c.Selection, instance.Outward(member), instance.Outward(to))
	return c.editKind(levels.RenameMember(instance.Kind.Name, member, to))
}

func errMember(instance *sim.Entity, done string) error {
	return fmt.Errorf("a member is %s in its own prefab: edit that in place, or unpack %s", done, instance.ID)
}

// AskPrefab asks for a name, and makes a prefab of the selection.
func (b *Board) AskPrefab() {
	b.user.AskText(host.TextRequest{
		Title: "Make a prefab of " + describe(b.Selected()), Accept: b.makePrefab,
		Help: "Its name, such as airlock. It joins the palette, and editing it changes every copy.",
	})
}

// makePrefab puts an instance in the selection's place. The prefab goes into the project, where there is one.
func (b *Board) makePrefab(name string) error {
	name = strings.TrimSpace(name)
	b.opened = ""
	return b.edit("Make the prefab "+name, func(c *Edit) error {
		for _, e := range b.Selected() {
			if holder := holderOf(c.Level, e); holder.ID != e.ID {
				return errMember(holder, "regrouped")
			}
		}
		id := newNamer(c.Level, b.run.Recording()).numbered(name)
		_, made, ids, err := c.Level.MakePrefab(name, id, b.Selected())
		if err == nil && c.keepsKinds() {
			c.Project, made, err = c.Project.Adopt(made, name)
		}
		c.Regroup(made, ids)
		c.Selection = document.Selection{id: true}
		return err
	})
}

// Unpack replaces the selected instances by loose copies of their members.
func (b *Board) Unpack() {
	b.editSelected("Unpack", func(c *Edit, entities []*sim.Entity) {
		before := c.Level.Index()
		c.sparesPrefab = true
		for _, e := range entities {
			c.Regroup(c.Level.Unpack(holderOf(b.run.Level(), e).ID, b.run.Recording().Knows))
		}
		isOld := func(e *sim.Entity) bool { return before[e.ID] != nil }
		c.Selection = document.SelectionOf(slices.DeleteFunc(slices.Clone(c.Level.Entities), isOld)...)
	})
}

// CanUnpack reports whether an instance, or a member of one, is selected.
func (b *Board) CanUnpack() bool {
	return b.SelectedInstance() != nil || slices.ContainsFunc(b.Selected(), isInstance)
}

func isMember(e *sim.Entity) bool { return strings.Contains(e.ID, sim.MemberSeparator) }
