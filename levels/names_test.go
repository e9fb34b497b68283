package levels_test

import (
	"fmt"
	"testing"

	"retake/levels"
	"retake/levels/textfile"
)

func TestAKindMayHaveANameWithCombiningMarks(t *testing.T) {
	for _, name := range []string{"सिक्का", "เหรียญ", "硬貨"} {
		text := fmt.Sprintf("size: [9, 9]\nkinds: {%s: {like: pickup}}\nentities: [{id: a, kind: %[1]s, at: [1, 1]}]\n", name)
		file, err := levels.Parse(textfile.Position{}, []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		again, err := levels.Parse(textfile.Position{}, levels.Format(file.Level))
		if err != nil || again.Level.Find("a").Kind.Name != name {
			t.Errorf("%s is not read back: %v", name, err)
		}
	}
}
