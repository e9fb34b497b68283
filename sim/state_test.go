package sim

import "testing"

func hashOf[T any](fill func(*T)) uint64 {
	stage := &Stage{}
	records := reserve[T](stage, 2, nil)
	w := &World{Stage: stage, words: make(Snapshot, stage.snapshotWords)}
	fill(&records.in(w)[1])
	return w.Hash()
}

func TestTheHashGoesByNamesAndNotByLayout(t *testing.T) {
	type record struct{ A, B int32 }
	want := hashOf(func(r *record) { r.A, r.B = 1, 2 })
	if hashOf(func(r *record) { r.A, r.B = 2, 1 }) == want {
		t.Error("two fields can swap their values unseen")
	}
	{
		type record struct{ Unused, B, A int32 }
		if got := hashOf(func(r *record) { r.A, r.B = 1, 2 }); got != want {
			t.Errorf("another layout has the hash %#x, want %#x", got, want)
		}
	}
}
