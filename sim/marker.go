package sim

var markerText = &Prop{Name: "text", Type: TextProp, DataOnly: true, Help: "What it says in the editor."}

// Marker has no part in the rules, except as a place that a teleporter leads to.
var Marker = &Kind{
	Name:   "marker",
	Help:   "Does nothing: a note, a teleporter's exit, or an object of the game's own.",
	Props:  []*Prop{At, sizeProp(Unit, Unit), markerText},
	Format: secondFormat,
	build:  func(*builder, []*Entity) stepFunc { return nil },
}
