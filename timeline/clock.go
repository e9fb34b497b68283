package timeline

import (
	"fmt"

	"retake/sim"
)

// Clock spells a tick as 00:03.42, with hours in front from the first hour on.
func Clock(tick int) string {
	seconds, hundredths := tick/sim.TickRate, tick%sim.TickRate*100/sim.TickRate
	clock := fmt.Sprintf("%02d:%02d.%02d", seconds/60%60, seconds%60, hundredths)
	if hours := seconds / 3600; hours > 0 {
		return fmt.Sprintf("%d:%s", hours, clock)
	}
	return clock
}
