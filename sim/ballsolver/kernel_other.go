//go:build !amd64 || purego

package ballsolver

func measure(list []contact, closing []Fixed, discs []disc) { measurePortably(list, closing, discs) }

func separate(list []contact, moved []Vec) { separatePortably(list, moved) }
