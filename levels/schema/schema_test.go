package schema

import (
	"encoding/json"
	"slices"
	"testing"

	"retake/sim/simtest"
)

func TestTheSchemaHasEveryKindAndProperty(t *testing.T) {
	kinds := simtest.Kinds()
	data, err := JSON(kinds)
	if err != nil {
		t.Fatal(err)
	}
	var level node
	if err := json.Unmarshal(data, &level); err != nil {
		t.Fatal(err)
	}
	for i, kind := range kinds.All() {
		rule := level.Properties["entities"].Items.AllOf[i]
		if rule.If.Properties["kind"].Const != kind.Name || *rule.Then.AdditionalProperties ||
			len(rule.Then.Properties) != len(kind.Props)+len([]string{"id", "kind", "locked", "hidden", "note"}) {
			t.Errorf("%s has the rule %+v", kind.Name, rule.Then)
		}
		for _, p := range kind.Props {
			described := rule.Then.Properties[p.Name]
			if described.Description == "" || slices.Contains(rule.Then.Required, p.Name) != p.Required ||
				(described.Default == nil) != p.Required {
				t.Errorf("%s of %s is %+v", p.Name, kind.Name, described)
			}
		}
	}
}
