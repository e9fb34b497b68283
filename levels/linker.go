package levels

import (
	"fmt"
	"slices"
	"strings"

	"retake/levels/textfile"
	"retake/sim"
)

// linker makes a level's kinds, each before the prefabs that hold it. A kind of the level's own takes
// the place of the project's of that name, in the project's prefabs too.
type linker struct {
	shared    sim.Catalog
	inProject bool
	// own lists names, and sources is by name in lower case.
	own     []string
	sources map[string]*source
	// open lists the kinds that are being made.
	open []string
}

type source struct {
	build func() (*sim.Kind, error)
	kind  *sim.Kind
	err   error
}

func newLinker(shared *sim.Shared) *linker {
	return &linker{shared: shared.OrBuiltIn().Kinds, inProject: shared != nil, sources: map[string]*source{}}
}

func (l *linker) define(name string, build func() (*sim.Kind, error)) {
	l.own, l.sources[strings.ToLower(name)] = append(l.own, name), &source{build: build}
}

// link returns the kinds that were defined, and the whole catalog.
func (l *linker) link() (own []*sim.Kind, all sim.Catalog, err error) {
	if len(l.own) == 0 {
		return nil, l.shared, nil
	}
	for _, name := range l.own {
		kind, err := l.kind(name)
		if err != nil {
			return nil, all, err
		}
		own = append(own, kind)
	}
	var relinked []*sim.Kind
	for _, shared := range l.shared.Defined() {
		if kind, err := l.kind(shared.Name); err == nil && kind != shared {
			relinked = append(relinked, kind)
		}
	}
	return own, l.shared.With(append(relinked, own...)...), nil
}

func (l *linker) kind(name string) (*sim.Kind, error) {
	s := l.sources[strings.ToLower(name)]
	if s == nil {
		shared := l.shared.Named(name)
		switch {
		case shared == nil:
			return nil, l.unknown(name)
		case len(l.own) == 0 || !shared.IsPrefab():
			return shared, nil
		}
		s = &source{build: func() (*sim.Kind, error) { return l.relinked(shared, Rewording{}) }}
		l.sources[strings.ToLower(name)] = s
	}
	if s.kind != nil || s.err != nil {
		return s.kind, s.err
	}
	if i := slices.IndexFunc(l.open, func(other string) bool { return strings.EqualFold(other, name) }); i >= 0 {
		return nil, fmt.Errorf("a prefab cannot hold itself: %s holds %s", strings.Join(l.open[i:], " holds "), name)
	}
	l.open = append(l.open, name)
	s.kind, s.err = s.build()
	l.open = l.open[:len(l.open)-1]
	return s.kind, s.err
}

func (l *linker) unknown(name string) error {
	suggestion := textfile.Suggest(name, slices.Concat(l.shared.Names(), l.own))
	if !strings.HasSuffix(suggestion, "?") && l.inProject {
		suggestion = "; " + ProjectFileName + " does not define it" + suggestion
	}
	return &UnknownKindError{name, suggestion}
}

// UnknownKindError is the cause where no kind has an entity's name.
type UnknownKindError struct {
	Name string
	// Advice ends the message.
	Advice string
}

func (e *UnknownKindError) Error() string { return fmt.Sprintf("unknown kind %q%s", e.Name, e.Advice) }

// relinked returns a kind whose members are of the linker's kinds.
func (l *linker) relinked(kind *sim.Kind, edit Rewording) (*sim.Kind, error) {
	members := l.rebound(kind.Members(), edit)
	if slices.Equal(members, kind.Members()) {
		return kind, nil
	}
	d := kind.Definition()
	d.Members = members
	return d.Kind()
}
