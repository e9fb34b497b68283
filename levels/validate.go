package levels

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"retake/levels/textfile"
	"retake/sim"
)

// MaxEntities is the limit of a level. Each body that an emitter spawns counts as one.
const MaxEntities = 100_000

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
	if culprit, err := e.Check(); err != nil {
		return &Fault{e, culprit.Name, err}
	}
	return nil
}

// Validate returns a *Fault for the first entity that is wrong, by itself or among the others.
func Validate(level *sim.Level) error {
	byID := make(map[string]*sim.Entity, len(level.Entities))
	var spawns [sim.MaxCharacters]*sim.Entity
	count, balls := 0, 0
	for _, e := range level.Entities {
		if err := ValidateEntity(e); err != nil {
			return err
		}
		if !slices.Contains(level.Kinds.All(), e.Kind) {
			return &Fault{e, "kind", fmt.Errorf("%q is a %s, which is not among the level's kinds", e.ID, e.Kind.Name)}
		}
		if byID[e.ID] != nil {
			return &Fault{e, "id", fmt.Errorf("another entity has the id %q", e.ID)}
		}
		byID[e.ID] = e
		_, emitted := e.Emits()
		count += 1 + emitted
		balls += e.BallCount()
		if count > MaxEntities {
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
		if err := validateReferences(level, e, byID); err != nil {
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

func validateReferences(level *sim.Level, e *sim.Entity, byID map[string]*sim.Entity) error {
	linked := map[string]bool{}
	for p, id := range e.References() {
		verb := "refers to"
		if p.Type == sim.LinksProp {
			verb = "is linked to"
		}
		fault := func(what string) error { return &Fault{e, p.Name, fmt.Errorf("%q %s %q%s", e.ID, verb, id, what)} }
		switch target := byID[id]; {
		case target == nil:
			return fault(", which is not in the level" + textfile.Suggest(id, idsFor(p, level)))
		case !p.CanName(target):
			return fault(", which is a " + target.Kind.Name + ", not a button, lever or other switch")
		case p.Type != sim.LinksProp:
		case linked[p.Name+" "+id]:
			return fault(" twice")
		default:
			linked[p.Name+" "+id] = true
		}
	}
	return nil
}

// idsFor lists what a link or reference could lead to.
func idsFor(p *sim.Prop, level *sim.Level) (ids []string) {
	for _, e := range level.Entities {
		if p.CanName(e) {
			ids = append(ids, e.ID)
		}
	}
	slices.Sort(ids)
	return ids
}
