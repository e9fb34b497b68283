//go:build !windows

package profile

import "time"

var epoch = time.Now()

// clock is the time since some moment, finely enough to measure a part of a tick.
func clock() time.Duration { return time.Since(epoch) }
