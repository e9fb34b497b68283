package sim

// OneWay is the property that lets bodies pass a platform from below and from the sides.
var OneWay = &Prop{Name: "one_way", Type: FlagProp, Help: "Solid only for what lands on it from above."}

// Platform is a static solid.
var Platform = &Kind{
	Name:   "platform",
	Help:   "Solid ground, wall or ceiling.",
	Props:  []*Prop{At, required(sizeProp(4*Unit, Unit)), OneWay},
	traits: StaticSolid,
	build: func(b *builder, entities []*Entity) stepFunc {
		var oneWays []*Entity
		for _, e := range entities {
			if e.Get(OneWay).Flag {
				oneWays = append(oneWays, e)
			} else {
				b.addTerrain(e.Box(), solidTile)
			}
		}
		for _, ledge := range ledgesOf(oneWays) {
			b.addTerrain(ledge, oneWayTile)
		}
		return nil
	},
}
