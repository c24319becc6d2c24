package raster

import (
	"container/list"
	"sync"
)

// A Cache keeps the values that were used last, up to a limit on their total size. It is safe for concurrent use.
type Cache[K comparable, V any] struct {
	Limit int

	mutex   sync.Mutex
	entries map[K]*list.Element
	recent  list.List // of *entry[K, V], the latest first
	total   int
}

type entry[K comparable, V any] struct {
	key   K
	once  sync.Once
	value V
	err   error
	size  int
}

// Has reports whether Get would find the key.
func (c *Cache[K, V]) Has(key K) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.entries[key] != nil
}

// Get returns the value of a key, and calls build for it and its size if it is not there.
// Callers that want one key at once share one call. A failure is not kept.
func (c *Cache[K, V]) Get(key K, build func() (value V, size int, err error)) (V, error) {
	element := c.touch(key)
	e := element.Value.(*entry[K, V])
	e.once.Do(func() {
		var size int
		e.value, size, e.err = build()
		c.settle(element, size)
	})
	return e.value, e.err
}

func (c *Cache[K, V]) touch(key K) *list.Element {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.entries == nil {
		c.entries = map[K]*list.Element{}
	}
	if c.entries[key] == nil {
		c.entries[key] = c.recent.PushFront(&entry[K, V]{key: key})
	}
	c.recent.MoveToFront(c.entries[key])
	return c.entries[key]
}

// settle counts a value that has been built, and drops the oldest to make room for it.
func (c *Cache[K, V]) settle(element *list.Element, size int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	switch e := element.Value.(*entry[K, V]); {
	case c.entries[e.key] != element: // dropped while it was being built
	case e.err != nil:
		c.drop(element)
	default:
		e.size, c.total = size, c.total+size
	}
	for c.total > c.Limit {
		c.drop(c.recent.Back())
	}
}

func (c *Cache[K, V]) drop(element *list.Element) {
	e := c.recent.Remove(element).(*entry[K, V])
	delete(c.entries, e.key)
	c.total -= e.size
}
