package script_test

import (
	"testing"

	"retake/timeline/script"
)

func TestRewriteKeepsLinesAndComments(t *testing.T) {
	const text = "# start\n40   # wait\n\n20 RIGHT # a\n20 right # b\n15, jump  # hop\n# end\n"
	for inputs, want := range map[string]string{
		"40\n40 right\n15 jump":         text,
		"41\n45 right\n15 jump":         "# start\n41   # wait\n\n20 RIGHT # a\n25 right # b\n15, jump  # hop\n# end\n",
		"40\n12 right\n15 jump":         "# start\n40   # wait\n\n12 RIGHT # a\n# b\n15, jump  # hop\n# end\n",
		"40\n40 right\n15 use":          "# start\n40   # wait\n\n20 RIGHT # a\n20 right # b\n15 use  # hop\n# end\n",
		"40\n3 left\n40 right\n15 jump": "# start\n40   # wait\n3 left\n\n20 RIGHT # a\n20 right # b\n15, jump  # hop\n# end\n",
		"40 right\n7 up":                "# start\n# wait\n\n20 RIGHT # a\n20 right # b\n# hop\n7 up\n# end\n",
		"":                              "# start\n# wait\n\n# a\n# b\n# hop\n# end\n",
	} {
		parsed, err := script.Parse(start, inputs)
		if got := script.Rewrite(text, parsed); err != nil || got != want {
			t.Errorf("%q gives %q, %v\nwant %q", inputs, got, err, want)
		}
	}
}
