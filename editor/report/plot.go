package report

import (
	"fmt"
	"slices"
	"strings"

	"retake/assets/art"
	"retake/sim"
	"retake/timeline"
	"retake/timeline/cause"
)

// The size of a plot's SVG view box, as page.html states it.
const plotColumns, plotHeight = 1000, 100

// plot is one body's drift over the whole replay.
type plot struct {
	Body, Colour string
	Peak         sim.Fixed
	// Curve and OneSided are SVG path data.
	Curve, OneSided string
}

// plots has one for each body with a desync, the earliest first.
func plots(
	played *timeline.Timeline, recording *timeline.Recording, findings []cause.Finding,
) (list []plot, unplotted int) {
	seen := map[string]bool{}
	for _, f := range findings {
		if f.In != timeline.Position || seen[f.Body] {
			continue
		}
		seen[f.Body] = true
		if len(list) == mostPlots {
			unplotted++
			continue
		}
		body, _ := played.Stage().BodyIndex(f.Body)
		info := played.Stage().Bodies[body]
		list = append(list, newPlot(info, recording.TrackOf(info), played.Track(body), recording.Len()+1))
	}
	return list, unplotted
}

// newPlot keeps each column's worst, so that a short spike in a long replay still shows.
func newPlot(body sim.BodyInfo, recorded, replayed timeline.Track, samples int) plot {
	var worst [plotColumns]sim.Fixed
	var oneSided [plotColumns]bool
	columnOf := func(tick int) int { return int(int64(tick) * plotColumns / int64(samples)) }
	timeline.EachDrift(recorded, replayed, 0, samples, func(d timeline.Drift) {
		first := columnOf(d.From)
		for column := first; column < max(columnOf(d.To), first+1); column++ {
			worst[column], oneSided[column] = max(worst[column], d.Distance()), oneSided[column] || d.OneSided
		}
	})
	c := art.Dark.BodyColour(body)
	p := plot{Body: body.ID, Colour: fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B), Peak: slices.Max(worst[:])}
	p.Curve = areaUnder(func(column int) float64 { return worst[column].Float() / max(p.Peak, 1).Float() })
	p.OneSided = areaUnder(func(column int) float64 {
		if oneSided[column] {
			return 1
		}
		return 0
	})
	return p
}

// areaUnder outlines a step curve whose heights are from 0 to 1.
func areaUnder(height func(column int) float64) string {
	var path strings.Builder
	fmt.Fprintf(&path, "M0 %d", plotHeight)
	last := 0.0
	for column := range plotColumns {
		if h := height(column); h != last {
			fmt.Fprintf(&path, "H%dV%.1f", column, (1-h)*plotHeight)
			last = h
		}
	}
	fmt.Fprintf(&path, "H%dV%dZ", plotColumns, plotHeight)
	return path.String()
}
