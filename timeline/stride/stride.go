// Package stride cuts a long simulation into pieces, so that it can be cancelled.
package stride

import "context"

const ticks = 128

// Until calls advance with ever later ticks after from, the last of which is to.
func Until(ctx context.Context, from, to int, advance func(tick int)) error {
	for tick := from; tick < to && ctx.Err() == nil; {
		tick = min(tick+ticks, to)
		advance(tick)
	}
	return ctx.Err()
}
