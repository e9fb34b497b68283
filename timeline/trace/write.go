package trace

import (
	"context"
	"encoding/csv"
	"io"
	"strconv"

	"retake/levels/textfile"
	"retake/sim"
	"retake/timeline/playback"
)

// eachLiving visits every living body at every tick up to last.
func eachLiving(
	ctx context.Context, name string, player *playback.Player, last int, visit func(tick, body int, at sim.Vec) error,
) error {
	count := 0
	for tick := 0; tick <= last && ctx.Err() == nil; tick++ {
		bodies := player.Seek(tick).Bodies
		for body := range bodies {
			if !bodies[body].Is(sim.Alive) {
				continue
			}
			count++
			if count > maxRows {
				return textfile.Position{File: name}.Errorf("%w", errTooManyRows)
			}
			if err := visit(tick, body, bodies[body].Box.Min); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// Write logs a row for every living body at every tick up to last. The name is for errors.
func Write(ctx context.Context, w io.Writer, name string, player *playback.Player, last int) error {
	out, bodies := csv.NewWriter(w), player.Stage().Bodies
	if err := out.Write([]string{"tick", "body", "x", "y"}); err != nil {
		return err
	}
	err := eachLiving(ctx, name, player, last, func(tick, body int, at sim.Vec) error {
		return out.Write([]string{strconv.Itoa(tick), escapeID(bodies[body].ID), at.X.String(), at.Y.String()})
	})
	out.Flush()
	if err != nil {
		return err
	}
	return out.Error()
}

// Capture returns what Write would log, with no file between.
func Capture(ctx context.Context, name string, player *playback.Player, last int) (*Trace, error) {
	infos := player.Stage().Bodies
	bodies, l := make([]series, len(infos)), newLog(name)
	err := eachLiving(ctx, name, player, last, func(tick, body int, at sim.Vec) error {
		bodies[body].add(int64(tick), []value{number(at.X.Float()), number(at.Y.Float())})
		return nil
	})
	if err != nil {
		return nil, err
	}
	l.stage = player.Stage()
	for tick := range int64(last + 1) {
		l.moments = append(l.moments, tick)
	}
	for body, info := range infos {
		if s := &bodies[body]; s.len() > 0 {
			s.stride, s.steady, l.bodies[info.ID] = 1, true, s
		}
	}
	return l.with(Options{}), nil
}
