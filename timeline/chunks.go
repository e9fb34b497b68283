package timeline

import "context"

// InChunks cuts a long simulation into pieces, so that it can be cancelled.
// It calls advance with ever later ticks after from, the last of which is to.
func InChunks(ctx context.Context, from, to int, advance func(tick int)) error {
	const chunkTicks = 128
	for tick := from; tick < to && ctx.Err() == nil; {
		tick = min(tick+chunkTicks, to)
		advance(tick)
	}
	return ctx.Err()
}
