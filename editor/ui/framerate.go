package ui

import (
	"fmt"
	"os"
	"time"

	"retake/editor"
)

// frameMeter averages over a second how often the window runs a frame, and how long the level takes to draw.
type frameMeter struct {
	// logs also prints each second's figures.
	logs                    bool
	frames, drawn           int
	elapsed, drawing, worst time.Duration
}

func (m *frameMeter) count(elapsed time.Duration, level *picture, stats *editor.FrameStats) {
	m.frames, m.elapsed, m.worst = m.frames+1, m.elapsed+elapsed, max(m.worst, elapsed)
	if level.drawingTime > 0 {
		m.drawn, m.drawing, level.drawingTime = m.drawn+1, m.drawing+level.drawingTime, 0
	}
	if m.elapsed < time.Second {
		return
	}
	stats.Rate = float64(m.frames) / m.elapsed.Seconds()
	if m.drawn > 0 {
		stats.Drawing = m.drawing / time.Duration(m.drawn)
	}
	if m.logs {
		fmt.Fprintf(
			os.Stderr, "%.1f fps, %d drawn, %.1f ms a drawing, longest frame %.0f ms\n", stats.Rate, m.drawn,
			stats.Drawing.Seconds()*1e3, m.worst.Seconds()*1e3,
		)
	}
	*m = frameMeter{logs: m.logs}
}
