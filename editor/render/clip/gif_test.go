package clip

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"testing"

	rt "retake/timeline/replaytest"
)

func wallRenderer(t *testing.T) *Renderer {
	_, recording := rt.Won(t)
	renderer, err := NewRenderer(t.Context(), rt.Stage(t, rt.Gate+rt.Wall), recording, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return renderer
}

func TestGIFPlaysInRealTimeAndEndsOnTheLastPicture(t *testing.T) {
	renderer := wallRenderer(t)
	camera := renderer.WholeLevel(image.Pt(400, 160))
	data, err := renderer.GIF(t.Context(), camera, 90, 141, nil)
	if err != nil {
		t.Fatal(err)
	}
	clip, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	shown, hundredths := image.NewRGBA(clip.Image[0].Rect), -lastFrameHundredths
	for i, frame := range clip.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		hundredths += clip.Delay[i]
	}
	if len(clip.Image) != 27 || hundredths != 102 {
		t.Errorf("%d frames in %d hundredths", len(clip.Image), hundredths)
	}
	want := image.NewRGBA(shown.Rect)
	if err := renderer.draw(t.Context(), want, camera, 141); err != nil {
		t.Fatal(err)
	}
	total, worst := 0, 0
	for i := range want.Pix {
		off := int(max(want.Pix[i], shown.Pix[i]) - min(want.Pix[i], shown.Pix[i]))
		total, worst = total+off, max(worst, off)
	}
	if total > 2*len(want.Pix) || worst > 64 {
		t.Errorf("colours are off by %.2f on average, and %d at worst", float64(total)/float64(len(want.Pix)), worst)
	}
}

func TestLongClipsHaveFewerFramesASecond(t *testing.T) {
	if ticks := frameTicks(0, 180_000, 1500); len(ticks) > 1501 || ticks[len(ticks)-1] != 180_000 {
		t.Errorf("%d frames, up to tick %d", len(ticks), ticks[len(ticks)-1])
	}
}

func TestCancelling(t *testing.T) {
	renderer := wallRenderer(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := renderer.GIF(ctx, renderer.WholeLevel(image.Pt(64, 32)), 0, 200, func(int, int) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
