package sim

import (
	"iter"
	"slices"
)

// play is all that the rules read of a material. It is zero for NoCell.
type play struct {
	base   *Kind
	oneWay bool
}

func (m Material) play() play {
	if m.Like == nil {
		return play{}
	}
	return play{m.Like.Base(), m.OneWay}
}

// PlaysLike reports whether the rules cannot tell two materials apart.
func (m Material) PlaysLike(o Material) bool { return m.play() == o.play() }

func (ms Materials) plays() (byCell [256]play) {
	for _, m := range ms.All() {
		byCell[m.Cell] = m.play()
	}
	return byCell
}

// Repaint is a run of cells that play otherwise than they did. The run has the cell that was there.
type Repaint struct {
	Run
	Now Cell
}

// RepaintedInPlay walks the cells that play otherwise in a later version of the level, in the order of Terrain.Runs.
func (l *Level) RepaintedInPlay(later *Level) iter.Seq[Repaint] {
	return func(yield func(Repaint) bool) {
		height := max(len(l.Terrain.rows), len(later.Terrain.rows))
		if height == 0 {
			return
		}
		was, is := l.Materials.plays(), later.Materials.plays()
		sameMaterials := was == is
		for y := range height {
			rowThen, rowNow := l.Terrain.Row(y), later.Terrain.Row(y)
			if sameMaterials && rowThen == rowNow {
				continue
			}
			for x, end := 0, max(len(rowThen), len(rowNow)); x < end; {
				start, then, now := x, cellIn(rowThen, x), cellIn(rowNow, x)
				for x < end && cellIn(rowThen, x) == then && cellIn(rowNow, x) == now {
					x++
				}
				if was[then] != is[now] && !yield(Repaint{Run{start, y, x - start, then}, now}) {
					return
				}
			}
		}
	}
}

func (l *Level) terrainPlaysLike(o *Level) bool {
	for range l.RepaintedInPlay(o) {
		return false
	}
	return true
}

// Repainted returns a copy with runs that come from a level with other materials, and that play as they did there.
func (l *Level) Repainted(runs []Run, theirs Materials) *Level {
	changed, runs := l.WithTerrain(l.Terrain), slices.Clone(runs)
	ours := map[Cell]Cell{NoCell: NoCell}
	for i, run := range runs {
		if _, known := ours[run.Cell]; !known {
			m, _ := theirs.Of(run.Cell)
			ours[run.Cell], changed.Materials = changed.Materials.playingLike(m)
		}
		runs[i].Cell = ours[run.Cell]
	}
	changed.Terrain = l.Terrain.With(runs...)
	return changed
}

// playingLike prefers the material's own character. It adds a material only where none plays alike.
func (ms Materials) playingLike(m Material) (Cell, Materials) {
	plays := ms.plays()
	if plays[m.Cell] == m.play() {
		return m.Cell, ms
	}
	if i := slices.Index(plays[:], m.play()); i >= 0 {
		return Cell(i), ms
	}
	for cell := Cell('~'); cell > ' '; cell-- {
		if cell.CanBeMaterial() && plays[cell] == (play{}) {
			return cell, append(slices.Clip(ms), Material{Cell: cell, Like: m.Like.Base(), OneWay: m.OneWay})
		}
	}
	return NoCell, ms
}
