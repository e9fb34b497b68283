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
		if byID[e.ID] != nil {
			return &Fault{e, "id", fmt.Errorf("another entity has the id %q", e.ID)}
		}
		byID[e.ID] = e
		_, emitted := e.Emits()
		if count += 1 + emitted; count > MaxEntities {
			return &Fault{e, "id", errTooManyEntities}
		}
		if balls += e.BallCount(); balls > sim.MaxBalls {
			return &Fault{e, "count", errTooManyBalls}
		}
		if e.Kind == sim.Spawn {
			character := sim.CharacterOf(e)
			if other := spawns[character]; other != nil {
				return &Fault{e, sim.Character.Name, fmt.Errorf("character %d already starts at %q", character+1, other.ID)}
			}
			spawns[character] = e
		}
	}
	for _, e := range level.Entities {
		if err := validateLinks(level, e, byID); err != nil {
			return &Fault{e, e.Kind.PropOfType(sim.LinksProp).Name, err}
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

func validateLinks(level *sim.Level, e *sim.Entity, byID map[string]*sim.Entity) error {
	if len(e.Links()) == 0 {
		return nil
	}
	seen := map[string]bool{}
	for _, id := range e.Links() {
		switch target := byID[id]; {
		case target == nil:
			var switches []string
			for _, other := range level.Entities {
				if other.Kind.Has(sim.SignalOut) {
					switches = append(switches, other.ID)
				}
			}
			slices.Sort(switches)
			return fmt.Errorf("%q is linked to %q, which is not in the level%s", e.ID, id, textfile.Suggest(id, switches))
		case !target.Kind.Has(sim.SignalOut):
			return fmt.Errorf("%q is linked to %q, which is a %s, not a button or lever", e.ID, id, target.Kind.Name)
		case seen[id]:
			return fmt.Errorf("%q is linked to %q twice", e.ID, id)
		}
		seen[id] = true
	}
	return nil
}
