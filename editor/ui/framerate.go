package ui

import (
	"fmt"
	"os"
	"time"

	"retake/editor"
)

// frameMeter averages over a second how often the window runs a frame, and what the level costs to draw.
type frameMeter struct {
	// logs also prints each second's figures.
	logs           bool
	frames         int
	elapsed, worst time.Duration
	cost           drawingCost
}

// drawingCost is the sum of some drawings.
type drawingCost struct {
	count         int
	time          time.Duration
	uploadedBytes int
}

func (c *drawingCost) add(more drawingCost) {
	c.count, c.time, c.uploadedBytes = c.count+more.count, c.time+more.time, c.uploadedBytes+more.uploadedBytes
}

func (m *frameMeter) count(elapsed time.Duration, level *drawingCost, stats *editor.FrameStats) {
	m.frames, m.elapsed, m.worst = m.frames+1, m.elapsed+elapsed, max(m.worst, elapsed)
	m.cost.add(*level)
	*level = drawingCost{}
	if m.elapsed < time.Second {
		return
	}
	stats.Rate = float64(m.frames) / m.elapsed.Seconds()
	if m.cost.count > 0 {
		stats.Drawing, stats.Uploaded = m.cost.time/time.Duration(m.cost.count), m.cost.uploadedBytes/m.cost.count
	}
	if m.logs {
		const format = "%.1f fps, %d drawn, %.1f ms and %.2f MB uploaded a drawing, longest frame %.0f ms\n"
		drawing, uploaded := stats.Drawing.Seconds()*1e3, float64(stats.Uploaded)/1e6
		fmt.Fprintf(os.Stderr, format, stats.Rate, m.cost.count, drawing, uploaded, m.worst.Seconds()*1e3)
	}
	*m = frameMeter{logs: m.logs}
}
