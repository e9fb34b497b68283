package parallel

// Each does the jobs from 0 up to count on every core, and returns once all are done.
func Each(count int, do func(job int)) {
	NewPool(func() func(int) { return do }).Run(count)
}
