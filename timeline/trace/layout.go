package trace

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// layout is what a row's headings say of its cells. In JSON Lines, each line has headings of its own.
type layout struct {
	headings []heading
	when     int
	// secondsPerUnit is 0 for a counter. mayCount marks a `t`, which is a counter if all of it is whole.
	secondsPerUnit float64
	mayCount       bool
	bodies         []bodyLayout
	// needed is how many cells a row takes to tell its moment, bodies and positions.
	needed int
}

// bodyLayout has the indices of one body's cells, or -1.
type bodyLayout struct {
	// owner is what its headings start with. It names the body where no cell does.
	owner                string
	name, x, y, position int
	// otherName is a second cell that could name the body.
	otherName int
	fields    []field
}

// field is a cell that is none of those.
type field struct {
	cell    int
	heading heading
	// columns has the log's column for the whole cell, and then for each part of a vector. 0 is none yet.
	columns [1 + mostParts]int
}

// The names of bodies that a log gives none.
const (
	onlyBody = "body"
	// world has the cells that belong to none of the bodies in their row, such as a seed.
	world = "world"
)

func (b *bodyLayout) placed() bool { return b.position >= 0 || b.x >= 0 && b.y >= 0 }

// bestMatches lists the headings that match, the likeliest first.
func bestMatches(headings []heading, list []pattern) (found []int) {
	for i, h := range headings {
		if rank(list, h.key()) >= 0 {
			found = append(found, i)
		}
	}
	order := func(i int) int {
		if headings[i].chosen {
			return -1
		}
		return rank(list, headings[i].key())
	}
	slices.SortStableFunc(found, func(i, j int) int { return cmp.Compare(order(i), order(j)) })
	return found
}

// layoutOf also counts the needed columns that it found, to tell a faulty header from a title.
func layoutOf(texts []string, renames []rename) (l *layout, found int, err error) {
	l = &layout{when: -1}
	for _, text := range texts {
		l.headings = append(l.headings, newHeading(text, renames))
	}
	var missing []string
	if whens := bestMatches(l.headings, slices.Concat(counterKeys, timeKeys)); len(whens) > 0 {
		l.when, found = whens[0], 1
	} else {
		missing = append(missing, "tick (or time)")
	}
	lacking, err := l.findBodies()
	found += 2 - len(lacking) + min(1, len(bestMatches(l.headings, bodyKeys)))
	missing = append(missing, lacking...)
	if len(missing) > 0 {
		return l, found, fmt.Errorf("the header lacks %s", strings.Join(missing, " and "))
	}
	l.shareOutCells()
	return l, found, cmp.Or(err, l.readTimeUnit())
}

func (l *layout) readTimeUnit() error {
	h := l.headings[l.when]
	if rank(counterKeys, h.key()) >= 0 && (!h.chosen || !timeUnitWord().MatchString(h.unit)) {
		return nil
	}
	l.secondsPerUnit, l.mayCount = h.secondsPerUnit(), h.key() == "t" && h.unit == ""
	if l.secondsPerUnit == 0 {
		return fmt.Errorf("time must be in seconds or milliseconds, not %q", h.unit)
	}
	return nil
}

// findBodies takes a plain x and y if there are any, and else makes a body of each owner of a position.
func (l *layout) findBodies() (lacking []string, err error) {
	owners, err := l.findOwners()
	placed := slices.DeleteFunc(slices.Clone(owners), func(b bodyLayout) bool { return !b.placed() })
	for _, b := range placed {
		isPart := func(outer bodyLayout) bool {
			_, within := newHeading(b.owner, nil).within(outer.owner)
			return within
		}
		if !slices.ContainsFunc(placed, isPart) {
			l.bodies = append(l.bodies, b)
		}
	}
	switch {
	case len(l.bodies) > 0:
	case len(owners) > 0 && owners[0].x >= 0:
		return []string{"y"}, nil
	case len(owners) > 0 && owners[0].y >= 0:
		return []string{"x"}, nil
	case slices.ContainsFunc(l.headings, func(h heading) bool { return exactKey().MatchString(h.key()) }):
		l.bodies = []bodyLayout{newBodyLayout("")}
	default:
		return []string{"x", "y"}, nil
	}
	return nil, err
}

func newBodyLayout(owner string) bodyLayout {
	return bodyLayout{owner: owner, name: -1, otherName: -1, x: -1, y: -1, position: -1}
}

func (l *layout) findOwners() (owners []bodyLayout, err error) {
	for cell, h := range l.headings {
		owner, axis, found := h.place()
		if !found || axis == "z" {
			continue
		}
		i := slices.IndexFunc(owners, func(b bodyLayout) bool { return b.owner == owner })
		if i < 0 {
			i, owners = len(owners), append(owners, newBodyLayout(owner))
		}
		slot := map[string]*int{"x": &owners[i].x, "y": &owners[i].y, "": &owners[i].position}[axis]
		if *slot < 0 {
			*slot = cell
			continue
		}
		switch rival := l.headings[*slot]; {
		case h.chosen == rival.chosen && strings.EqualFold(h.name, rival.name):
			err = fmt.Errorf("two columns are named %q", rival.name)
		case h.chosen || !rival.chosen && len(h.words) < len(rival.words):
			*slot = cell
		}
	}
	for i := range owners {
		if b := &owners[i]; b.position >= 0 && (l.headings[b.position].chosen || b.x < 0 || b.y < 0) {
			b.x, b.y = -1, -1
		} else {
			b.position = -1
		}
	}
	return owners, err
}

// shareOutCells gives each other cell to its owner. A lone body takes all, and clocks go to every body.
func (l *layout) shareOutCells() {
	taken := map[int]bool{l.when: true}
	for _, b := range l.bodies {
		taken[b.x], taken[b.y], taken[b.position] = true, true, true
	}
	lone := len(l.bodies) == 1 && (l.bodies[0].owner == "" || len(bestMatches(l.headings, bodyKeys)) > 0)
	rest := newBodyLayout(world)
	var clocks []field
	for cell, h := range l.headings {
		if taken[cell] || h.text == "" {
			continue
		}
		b, name := l.ownerOf(h)
		if b != nil && b.owner != "" {
			h = newHeading(name, nil)
		}
		switch f := (field{cell: cell, heading: h}); {
		case b != nil:
			b.fields = append(b.fields, f)
		case lone:
			l.bodies[0].fields = append(l.bodies[0].fields, f)
		case isClock(h.key()):
			clocks = append(clocks, f)
		default:
			rest.fields = append(rest.fields, f)
		}
	}
	l.needed = l.when + 1
	for i := range l.bodies {
		b := &l.bodies[i]
		b.findName()
		b.fields = append(b.fields, clocks...)
		l.needed = max(l.needed, b.name+1, b.x+1, b.y+1, b.position+1)
	}
	if len(rest.fields) > 0 {
		l.bodies = append(l.bodies, rest)
	}
}

func (l *layout) ownerOf(h heading) (owner *bodyLayout, rest string) {
	for i := range l.bodies {
		if rest, found := h.within(l.bodies[i].owner); found {
			return &l.bodies[i], rest
		}
	}
	return nil, ""
}

// findName takes the cell that names the body out of its fields.
func (b *bodyLayout) findName() {
	var headings []heading
	for _, f := range b.fields {
		headings = append(headings, f.heading)
	}
	if names := bestMatches(headings, bodyKeys); len(names) > 0 {
		if len(names) > 1 && !headings[names[0]].chosen {
			b.otherName = b.fields[names[1]].cell
		}
		b.name = b.fields[names[0]].cell
		b.fields = slices.Delete(b.fields, names[0], names[0]+1)
	}
}

// ownName is for a body that no cell names: the end of its path, and an index with the list that it is in.
func (b *bodyLayout) ownName() string {
	path := strings.Split(b.owner, ".")
	last := len(path) - 1
	switch {
	case b.owner == "" && !b.placed():
		return world
	case b.owner == "":
		return onlyBody
	case last > 0 && strings.Trim(path[last], "0123456789") == "":
		return path[last-1] + "#" + path[last]
	}
	return path[last]
}

func isClock(key string) bool {
	return rank(counterKeys, key) >= 0 && key != "f" && key != "steps" || rank(timeKeys, key) >= 0 && key != "s" ||
		deltaKey().MatchString(key) || otherClockKey().MatchString(key) && key != "wall"
}
