package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
)

// windowsIcon halves the icon again and again, from 256 pixels to 16, and wraps those PNGs as an .ico.
func windowsIcon(source []byte) ([]byte, error) {
	picture, err := png.Decode(bytes.NewReader(source))
	if err != nil {
		return nil, err
	}
	const count, headerBytes, entryBytes, bitsPerPixel = 5, 6, 16, 32
	directory := []byte{0, 0, 1, 0, count, 0}
	var pictures bytes.Buffer
	for range count {
		picture = halved(picture)
		start, side := pictures.Len(), byte(picture.Bounds().Dx()) // 256 is written as 0.
		if err := png.Encode(&pictures, picture); err != nil {
			return nil, err
		}
		directory = append(directory, side, side, 0, 0, 1, 0, bitsPerPixel, 0)
		directory = binary.LittleEndian.AppendUint32(directory, uint32(pictures.Len()-start))
		directory = binary.LittleEndian.AppendUint32(directory, uint32(headerBytes+count*entryBytes+start))
	}
	return append(directory, pictures.Bytes()...), nil
}

func halved(picture image.Image) image.Image {
	half := image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size().Div(2)})
	for y := range half.Rect.Dy() {
		for x := range half.Rect.Dx() {
			var r, g, b, a uint32
			for corner := range 4 {
				dr, dg, db, da := picture.At(2*x+corner%2, 2*y+corner/2).RGBA()
				r, g, b, a = r+dr, g+dg, b+db, a+da
			}
			half.Set(x, y, color.RGBA64{uint16(r / 4), uint16(g / 4), uint16(b / 4), uint16(a / 4)})
		}
	}
	return half
}
