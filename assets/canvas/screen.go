package canvas

import (
	"image"

	"retake/sim/parallel"
)

// A tile is the least that is repainted. A row of them fits a processor's cache, even at 4K.
const tileWidth, tileHeight = 32, 32

// pieceSize is in whole tiles. Smaller pieces would mean fewer bytes to upload, but more textures to draw.
var pieceSize = image.Pt(8*tileWidth, 4*tileHeight)

// Screen is a picture that is drawn again and again. It records each drawing, and repaints only
// the tiles whose shapes differ from the last time, on all processors. Its zero value is ready.
type Screen struct {
	Image *image.RGBA
	// Pieces cover the image, row by row. They are the units in which it is worth uploading.
	Pieces []Piece

	// Hashes include addresses. Keeping the last recording stops those from being reused.
	now, last *Recording
	rows      []tileRow
	painting  *parallel.Pool
}

// Piece is a rectangle of a Screen.
type Piece struct {
	image.Rectangle
	// Changed is set if the last drawing painted in it.
	Changed bool
}

type tileRow struct {
	// steps are those that reach into the row.
	steps []int32
	// hashes sums up the steps of each tile in this drawing, and painted in the one that the image shows.
	hashes, painted []uint64
}

// Draw makes Image what draw would paint on a blank one of that size.
func (s *Screen) Draw(size image.Point, draw func(*Canvas)) {
	if s.Image == nil || s.Image.Rect.Size() != size {
		s.resize(size)
	}
	draw(s.now.Begin(s.Image.Rect))
	for i := range s.rows {
		s.rows[i].steps = s.rows[i].steps[:0]
	}
	for i := range s.now.steps {
		area := &s.now.steps[i].area
		for y := area.Min.Y / tileHeight; y*tileHeight < area.Max.Y; y++ {
			s.rows[y].steps = append(s.rows[y].steps, int32(i))
		}
	}
	s.painting.Run(len(s.rows))
	s.markPieces()
	s.now, s.last = s.last, s.now
}

// ChangedBytes is the size of the pieces that the last drawing changed.
func (s *Screen) ChangedBytes() (bytes int) {
	for _, piece := range s.Pieces {
		if piece.Changed {
			bytes += 4 * piece.Dx() * piece.Dy()
		}
	}
	return bytes
}

func (s *Screen) resize(size image.Point) {
	*s = Screen{Image: image.NewRGBA(image.Rectangle{Max: size}), now: new(Recording), last: new(Recording)}
	s.rows = make([]tileRow, (size.Y+tileHeight-1)/tileHeight)
	columns := (size.X + tileWidth - 1) / tileWidth
	for y := range s.rows {
		s.rows[y] = tileRow{hashes: make([]uint64, columns), painted: make([]uint64, columns)}
	}
	for y := 0; y < size.Y; y += pieceSize.Y {
		for x := 0; x < size.X; x += pieceSize.X {
			area := image.Rectangle{Max: pieceSize}.Add(image.Pt(x, y))
			s.Pieces = append(s.Pieces, Piece{Rectangle: area.Intersect(s.Image.Rect)})
		}
	}
	s.painting = parallel.NewPool(func() func(int) {
		c := new(Canvas)
		return func(y int) { s.paintRow(c, y) }
	})
}

func (s *Screen) paintRow(c *Canvas, y int) {
	row := &s.rows[y]
	for x := range row.hashes {
		row.hashes[x] = 1 // Not 0, which stands for a tile that was never painted.
	}
	for _, i := range row.steps {
		step := &s.now.steps[i]
		hash := mixed(step.hash, mixed(packed(step.area.Min), packed(step.area.Max)))
		for x := step.area.Min.X / tileWidth; x*tileWidth < step.area.Max.X; x++ {
			row.hashes[x] = mixed(row.hashes[x], hash)
		}
	}
	c.Reset(s.Image)
	for left := 0; left < len(row.hashes); {
		right := left
		for right < len(row.hashes) && row.hashes[right] != row.painted[right] {
			right++
		}
		if right > left {
			c.SetClip(image.Rect(left*tileWidth, y*tileHeight, right*tileWidth, (y+1)*tileHeight))
			for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
				clear(c.Row(y, c.clip.Min.X, c.clip.Max.X))
			}
			s.now.paint(c, row.steps)
		}
		left = right + 1
	}
}

func packed(p image.Point) uint64 { return uint64(p.X)<<32 | uint64(p.Y) }

func (s *Screen) markPieces() {
	for i := range s.Pieces {
		s.Pieces[i].Changed = false
	}
	across := (s.Image.Rect.Dx() + pieceSize.X - 1) / pieceSize.X
	for y, row := range s.rows {
		pieces := s.Pieces[y*tileHeight/pieceSize.Y*across:]
		for x, hash := range row.hashes {
			if hash != row.painted[x] {
				row.painted[x], pieces[x*tileWidth/pieceSize.X].Changed = hash, true
			}
		}
	}
}
