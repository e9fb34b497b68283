//go:build !purego

package sim

import "golang.org/x/sys/cpu"

func separate(batches []batch, moved []Vec) {
	for cpu.X86.HasAVX2 && len(batches) > 0 {
		done := separateAVX2(batches, moved)
		next := min(done+1, len(batches))
		separatePortably(batches[done:next], moved)
		batches = batches[next:]
	}
	separatePortably(batches, moved)
}

// separateAVX2 is separatePortably, bit for bit, up to the first batch whose
// contacts may share a ball. It does not check their indices.
//
//go:noescape
func separateAVX2(batches []batch, moved []Vec) (done int)
