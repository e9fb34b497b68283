package textfile

import "testing"

func TestTypos(t *testing.T) {
	for pair, want := range map[[2]string]int{
		{"", "gate"}: 4, {"gate", "gate"}: 0, {"gtae", "gate"}: 1, {"gat", "gate"}: 1, {"gäte", "gate"}: 1,
		{"aget", "gate"}: 2, {"kitten", "sitting"}: 3,
	} {
		if got, back := typos(pair[0], pair[1]), typos(pair[1], pair[0]); got != want || back != want {
			t.Errorf("%q are %d and %d apart, want %d", pair, got, back, want)
		}
	}
}
