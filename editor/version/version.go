// Package version says which release this is, and which files and rules it knows.
package version

import (
	"fmt"

	"retake/assets"
	"retake/levels"
	"retake/sim"
	"retake/timeline/replay"
)

// Text is what --version and the About box show.
func Text() string {
	return fmt.Sprintf("%s (level format %d, replay format %d, rules %d)",
		assets.Version, levels.FormatVersion, replay.FormatVersion, sim.RulesVersion)
}
