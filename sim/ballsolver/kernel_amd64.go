//go:build !purego

package ballsolver

import "golang.org/x/sys/cpu"

// batchSize is how many contacts a kernel takes at once. It divides parts.
const batchSize = 4

func measure(list []contact, closing []Fixed, discs []disc) {
	if cpu.X86.HasAVX2 {
		measureAVX2(list, closing, discs)
	} else {
		measurePortably(list, closing, discs)
	}
}

func separate(list []contact, moved []Vec) {
	for cpu.X86.HasAVX2 && len(list) > 0 {
		list = list[len(list)-separateAVX2(list, moved):]
		entangled := min(batchSize, len(list))
		separatePortably(list[:entangled], moved)
		list = list[entangled:]
	}
	separatePortably(list, moved)
}

// The kernels give the bits of their portable twins. They take whole batches, and check no index.

//go:noescape
func measureAVX2(list []contact, closing []Fixed, discs []disc)

// separateAVX2 stops at a batch whose contacts may share a ball, and returns how many are left.
//
//go:noescape
func separateAVX2(list []contact, moved []Vec) (left int)
