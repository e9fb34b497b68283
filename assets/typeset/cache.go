package typeset

import "sync"

// cache forgets everything when it is full. It is not locked while a value is made, so nobody waits for a slow one.
type cache[Key comparable, Value any] struct {
	budgetBytes int

	lock   sync.Mutex
	values map[Key]Value
	bytes  int
}

func (c *cache[Key, Value]) get(key Key) (Value, bool) {
	c.lock.Lock()
	defer c.lock.Unlock()
	value, found := c.values[key]
	return value, found
}

func (c *cache[Key, Value]) put(key Key, value Value, bytes int) {
	const bytesPerEntry = 256
	bytes += bytesPerEntry
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.values == nil || c.bytes+bytes > c.budgetBytes {
		c.values, c.bytes = map[Key]Value{}, 0
	}
	c.values[key] = value
	c.bytes += bytes
}
