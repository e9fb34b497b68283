package sim

// NewTestKind returns a kind with a size and a `when`, which cannot be compiled.
func NewTestKind(traits Traits) *Kind {
	return &Kind{Name: "test", Props: []*Prop{At, sizeProp(Unit, Unit), whenProp, unlessProp}, traits: traits}
}
