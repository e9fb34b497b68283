package sim

// searches is where queries by place put their results. Each goroutine needs its own.
type searches struct {
	tiles  []tile
	bodies []int32
}

func newSearches(s *Stage) searches {
	const usual = 256
	return searches{tiles: make([]tile, 0, usual), bodies: make([]int32, 0, len(s.Bodies))}
}
