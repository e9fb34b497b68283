package runs

import (
	"encoding/binary"
	"errors"

	"retake/sim"
	"retake/timeline"
)

// An input is packed as the ticks that it is held for, a varint, and then these bytes: x, y and the buttons.
const inputBytes = 3

const (
	jumpBit = 1 << iota
	useBit
)

func pack(inputs timeline.Inputs) []byte {
	data, start := []byte{}, 0
	for _, held := range inputs {
		var buttons byte
		if held.Input.Jump {
			buttons |= jumpBit
		}
		if held.Input.Use {
			buttons |= useBit
		}
		data = binary.AppendUvarint(data, uint64(held.End-start))
		data, start = append(data, byte(held.Input.X), byte(held.Input.Y), buttons), held.End
	}
	return data
}

func unpack(data []byte) (timeline.Inputs, error) {
	inputs := make(timeline.Inputs, 0, len(data)/(1+inputBytes))
	for len(data) > 0 {
		ticks, size := binary.Uvarint(data)
		if size <= 0 || len(data) < size+inputBytes {
			return nil, errors.New("the inputs are cut short")
		}
		if ticks > uint64(timeline.MaxTicks-inputs.Len()) {
			return nil, errors.New("a take is longer than the limit of 24 hours")
		}
		x, y, buttons := int8(data[size]), int8(data[size+1]), data[size+2]
		if min(x, y) < -sim.FullTilt || max(x, y) > sim.FullTilt || buttons > jumpBit|useBit {
			return nil, errors.New("an input is one that no control gives")
		}
		input := sim.Input{X: x, Y: y, Jump: buttons&jumpBit != 0, Use: buttons&useBit != 0}
		inputs, data = inputs.Append(input, int(ticks)), data[size+inputBytes:]
	}
	return inputs, nil
}
