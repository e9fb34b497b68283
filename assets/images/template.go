package images

import (
	"image"
	"image/color"
)

// The colours of a template. Its ground is chequered, so that the tiles can be told apart.
var (
	templateGround = [2]color.NRGBA{{0x6b, 0x74, 0x9e, 0xff}, {0x62, 0x6a, 0x92, 0xff}}
	templateEdge   = color.NRGBA{0x34, 0x3a, 0x55, 0xff}
	templateTop    = color.NRGBA{0x63, 0xc2, 0xae, 0xff}
)

// Template is a sheet to paint over, with tiles of that many pixels a side. It has a rim wherever a cell meets the air.
func Template(layout Layout, side int) *image.NRGBA {
	sheet, rim := image.NewNRGBA(image.Rectangle{Max: layout.Grid().Mul(side)}), max(1, 3*side/16)
	toward := func(pixel int) int {
		switch {
		case pixel%side < rim:
			return -1
		case pixel%side >= side-rim:
			return 1
		}
		return 0
	}
	for y := range sheet.Rect.Dy() {
		for x := range sheet.Rect.Dx() {
			switch n, right, down := neighboursOfTile(x/side, y/side), toward(x), toward(y); {
			case n == 0:
			case down < 0 && !n.has(0, down):
				sheet.SetNRGBA(x, y, templateTop)
			case !n.has(right, 0) || !n.has(0, down) || layout == Blob && !n.has(right, down):
				sheet.SetNRGBA(x, y, templateEdge)
			default:
				sheet.SetNRGBA(x, y, templateGround[(x/side+y/side)%2])
			}
		}
	}
	return sheet
}
