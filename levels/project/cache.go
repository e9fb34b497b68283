package project

import "sync"

// Cache reads each project once, for a batch of levels during which no project changes.
// Its zero value is ready, and any goroutine may use it.
type Cache struct{ loads sync.Map }

// Open is Load, for a Loader. A nil Cache remembers nothing.
func (c *Cache) Open(path string) (*Project, error) {
	if c == nil {
		return Load(path)
	}
	load, _ := c.loads.LoadOrStore(path, sync.OnceValues(func() (*Project, error) { return Load(path) }))
	return load.(func() (*Project, error))()
}
