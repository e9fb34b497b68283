package folder

// Redraw has the pictures made again, as when an image that they may show has changed.
func (l *List) Redraw() {
	for i := range l.levels {
		clear(l.levels[i].madeFrom[:])
	}
	l.Outdated = true
}
