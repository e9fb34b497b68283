package sim

// OneWay is the property that lets bodies pass a platform from below and from the sides.
var OneWay = &Prop{Name: "one_way", Type: FlagProp, Help: "Solid only for what lands on it from above."}

// Platform is a static solid.
var Platform = &Kind{
	Name:  "platform",
	Help:  "Solid ground, wall or ceiling.",
	Props: []*Prop{At, required(sizeProp(4*Unit, Unit)), OneWay},
	build: func(b *builder, entities []*Entity) stepFunc {
		for _, e := range entities {
			tag := int32(solidTile)
			if e.Get(OneWay).Flag {
				tag = oneWayTile
			}
			b.addTerrain(e.Box(), tag)
		}
		return nil
	},
}
