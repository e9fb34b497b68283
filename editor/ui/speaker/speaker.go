// Package speaker plays a sound.Mixer on the default sound device.
package speaker

import (
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"retake/assets/sound"
)

// The two buffers between the mixer and the ear. Shorter ones risk gaps on a busy machine.
const (
	deviceBuffer = 40 * time.Millisecond
	playerFrames = sound.SampleRate / 40
)

// device is nil when there is none. A process can open it only once.
var device = sync.OnceValue(func() *oto.Context {
	hushDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.SampleRate, ChannelCount: sound.Channels, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer,
	})
	if err != nil {
		return nil
	}
	<-ready
	if context.Err() != nil {
		return nil
	}
	return context
})

// Open plays the mixer until closeSpeaker is called. Neither waits for the
// device. Without one there is silence, and nothing is printed.
func Open(m *sound.Mixer) (closeSpeaker func()) {
	closed := make(chan struct{})
	go func() {
		context := device()
		if context == nil {
			return
		}
		player := context.NewPlayer(m)
		player.SetBufferSize(playerFrames * sound.FrameBytes)
		m.Silence() // What was heard while the device opened is stale.
		player.Play()
		<-closed
		player.Pause()
	}()
	return sync.OnceFunc(func() { close(closed) })
}
