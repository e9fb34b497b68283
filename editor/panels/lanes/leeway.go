package lanes

import (
	"retake/assets/canvas"
	"retake/timeline/search/fragility"
)

// drawLeeway shows the window in which each of a character's presses may come: red
// for a tick-perfect one, green for a wide one.
func (l *Lanes) drawLeeway(r row) {
	report := l.tab().Fragility()
	if report == nil {
		return
	}
	// The tight ones go last, so that no wide one hides them.
	for _, tight := range []bool{false, true} {
		for _, p := range report.Presses {
			share := min(1, float64(p.Leeway()-1)/float64(report.Window))
			if p.Character != r.character || share < 0.5 != tight {
				continue
			}
			ink := canvas.Mix(l.theme.Warning, l.theme.Goal, 2*share-1)
			if tight {
				ink = canvas.Mix(l.theme.Desync, l.theme.Warning, 2*share)
			}
			// Height says it too, for eyes that do not tell the colours apart.
			b := l.bars(r.top+l.scale, r.bottom-l.scale, ink)
			b.add(p.Tick-p.Early, p.Tick+p.Late+1, 1-0.7*share)
			b.flush()
		}
	}
}

// pressAt returns the tightest press whose window holds a tick, or nil.
func (l *Lanes) pressAt(character, tick int) (tightest *fragility.Press) {
	report := l.tab().Fragility()
	for i := 0; report != nil && i < len(report.Presses); i++ {
		p := &report.Presses[i]
		if p.Character == character && p.Tick-p.Early-1 <= tick && tick <= p.Tick+p.Late+1 &&
			(tightest == nil || p.Leeway() < tightest.Leeway()) {
			tightest = p
		}
	}
	return tightest
}
