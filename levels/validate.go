package levels

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"retake/levels/textfile"
	"retake/sim"
)

const longestID = 100

var (
	errTooManyEntities = errors.New("more than the limit of 100,000 entities, emitted ones included")
	errTooManyBalls    = errors.New("more than the limit of 250,000 balls")
)

// Fault is what makes a level impossible to play or to save.
type Fault struct {
	Entity *sim.Entity
	// Key is the entity's key that is at fault.
	Key string
	Err error
}

func (f *Fault) Error() string { return f.Err.Error() }

// ValidateEntity returns a *Fault for what is wrong with an entity by itself.
func ValidateEntity(e *sim.Entity) error {
	switch {
	case strings.TrimSpace(e.ID) == "":
		return &Fault{e, "id", errors.New("an id cannot be empty")}
	case utf8.RuneCountInString(e.ID) > longestID:
		return &Fault{e, "id", fmt.Errorf("an id is at most %d characters", longestID)}
	case strings.ContainsFunc(e.ID, unicode.IsControl):
		return &Fault{e, "id", errors.New("an id is one line of text")}
	}
	for _, p := range e.Kind.Props {
		if err := checkValue(p, e.Get(p)); err != nil {
			return &Fault{e, p.Name, err}
		}
	}
	for _, s := range e.Overrides() {
		if err := checkValue(s.Prop, s.Value); err != nil {
			return &Fault{e, overridesKey, err}
		}
	}
	if !utf8.ValidString(e.Note) {
		return &Fault{e, "note", errors.New("a note must be valid Unicode text")}
	}
	if culprit, err := e.Check(); err != nil {
		return &Fault{e, culprit.Name, err}
	}
	return nil
}

// Validate returns a *Fault for the first entity that is wrong, by itself or among the others.
// For a member of a prefab, that names the instance. Placeholders pass: see Unresolved. It checks the terrain too.
func Validate(level *sim.Level) error {
	index, err := validateAuthored(level)
	if err := cmp.Or(err, validateTerrain(level)); err != nil {
		return err
	}
	err = validatePlain(level.Expanded(), index)
	if fault, ok := errors.AsType[*Fault](err); ok {
		authored, member := index.Locate(fault.Entity.ID)
		fault.Entity = authored
		if member != "" {
			fault.Key, fault.Err = overridesKey, fmt.Errorf("in %q: %w", authored.Outward(member), fault.Err)
		}
	}
	return err
}

// Unresolved says why an entity of the level is only a placeholder, or is nil where none is.
func Unresolved(level *sim.Level) error {
	e := level.FirstPlaceholder()
	if e == nil {
		return nil
	}
	authored, _ := level.Locate(e.ID)
	return &Fault{authored, "kind", fmt.Errorf("%q cannot be played: %s", e.ID, e.Kind.Missing.Reason)}
}

// validateAuthored checks what must hold before a level is expanded.
func validateAuthored(level *sim.Level) (sim.Index, error) {
	index, weight := make(sim.Index, len(level.Entities)), 0
	var known *sim.Kind
	for _, e := range level.Entities {
		if err := ValidateEntity(e); err != nil {
			return nil, err
		}
		if e.Kind != known && e.Kind.Missing == nil && !e.Kind.Equal(level.Kinds.Named(e.Kind.Name)) {
			return nil, &Fault{e, "kind", fmt.Errorf("%q is a %s, which is not among the level's kinds", e.ID, e.Kind.Name)}
		}
		if index[e.ID] != nil {
			return nil, &Fault{e, "id", fmt.Errorf("another entity has the id %q", e.ID)}
		}
		index[e.ID], known, weight = e, e.Kind, weight+e.Weight()
		if weight > sim.MaxEntities {
			return nil, &Fault{e, "id", errTooManyEntities}
		}
	}
	for _, e := range level.Entities {
		if holder := index.Holder(e.ID); holder != nil && holder.Kind.IsPrefab() {
			return nil, &Fault{e, "id", fmt.Errorf("the id %q is for a member of %q", e.ID, holder.ID)}
		}
	}
	return index, nil
}

// validatePlain takes an expanded level, and the index of the one that it came from.
func validatePlain(level *sim.Level, authored sim.Index) error {
	byID := authored
	if len(level.Kinds.Defined()) > 0 {
		byID = level.Index()
	}
	var spawns [sim.MaxCharacters]*sim.Entity
	count, balls := 0, 0
	for _, e := range level.Entities {
		if authored[e.ID] != e {
			if err := ValidateEntity(e); err != nil {
				return err
			}
		}
		_, emitted := e.Emits()
		count += 1 + emitted
		balls += e.BallCount()
		if count > sim.MaxEntities {
			return &Fault{e, "id", errTooManyEntities}
		}
		if balls > sim.MaxBalls {
			return &Fault{e, "count", errTooManyBalls}
		}
		if e.Kind.Has(sim.Playable) {
			character := sim.CharacterOf(e)
			if other := spawns[character]; other != nil {
				return &Fault{e, sim.Character.Name, fmt.Errorf("character %d already starts at %q", character+1, other.ID)}
			}
			spawns[character] = e
		}
	}
	for _, e := range level.Entities {
		if err := validateReferences(e, authored, level.Entities, "the level"); err != nil {
			return err
		}
		_, emitted := e.Emits()
		for n := range emitted {
			if other := byID[sim.EmittedID(e.ID, n)]; other != nil {
				return &Fault{other, "id", fmt.Errorf("the id %q belongs to a body that %q emits", other.ID, e.ID)}
			}
		}
	}
	return nil
}

// validateReferences takes plain entities to suggest ids from, and a name for what holds them.
func validateReferences(e *sim.Entity, index sim.Index, plain []*sim.Entity, where string) error {
	linked := map[string]bool{}
	for p, id := range e.References() {
		verb := "refers to"
		if p.Type == sim.LinksProp {
			verb = "is linked to"
		}
		fault := func(what string) error { return &Fault{e, p.Name, fmt.Errorf("%q %s %q%s", e.ID, verb, id, what)} }
		switch target := index.Target(id); {
		case target == nil:
			return fault(", which is not in " + where + textfile.Suggest(id, idsFor(p, plain)))
		case target.Kind.IsPrefab():
			return fault(fmt.Sprintf(", which is a prefab; name a member, as in %q",
				id+sim.MemberSeparator+target.Kind.Members()[0].ID))
		case !p.CanName(target):
			return fault(", which is a " + target.Kind.Name + ", not a button, lever or other switch")
		case p.Type != sim.LinksProp || e.Kind.IsPrefab():
		case linked[p.Name+" "+id]:
			return fault(" twice")
		default:
			linked[p.Name+" "+id] = true
		}
	}
	return nil
}

// idsFor lists what a link or reference could lead to.
func idsFor(p *sim.Prop, entities []*sim.Entity) (ids []string) {
	for _, e := range entities {
		if p.CanName(e) {
			ids = append(ids, e.ID)
		}
	}
	slices.Sort(ids)
	return ids
}
