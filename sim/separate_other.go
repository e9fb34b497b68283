//go:build !amd64 || purego

package sim

func separate(batches []batch, moved []Vec) { separatePortably(batches, moved) }
