package merge

// Side is one of the two versions that are merged.
type Side int

// The sides, as Git names them.
const (
	Ours Side = iota
	Theirs
)

func (s Side) String() string { return [...]string{"ours", "theirs"}[s] }

// Other is the side that s is not.
func (s Side) Other() Side { return 1 - s }

// Versions is something as it is on both sides, and as it was before they parted.
type Versions[T any] struct{ Base, Ours, Theirs T }

// Of returns a side's version.
func (v Versions[T]) Of(side Side) T {
	if side == Ours {
		return v.Ours
	}
	return v.Theirs
}

// Map applies a function to each version.
func Map[T, U any](v Versions[T], f func(T) U) Versions[U] {
	return Versions[U]{f(v.Base), f(v.Ours), f(v.Theirs)}
}

// Winner returns the side that has changed. Where both have, in different ways, that is a conflict.
func Winner[T comparable](v Versions[T], favoured Side) (side Side, conflict bool) {
	switch {
	case v.Theirs == v.Base || v.Theirs == v.Ours:
		return Ours, false
	case v.Ours == v.Base:
		return Theirs, false
	}
	return favoured, true
}

// Pick returns the winner's version.
func Pick[T comparable](v Versions[T], favoured Side) T {
	side, _ := Winner(v, favoured)
	return v.Of(side)
}
