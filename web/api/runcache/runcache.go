// Package runcache keeps sessions' runs in memory between their requests, within
// a budget. A session whose run has been dropped plays it again from its link.
// It imports only the standard library.
package runcache

import (
	"sync"
	"time"
)

// MaxIdle is how long an unused entry stays in memory.
const MaxIdle = 30 * time.Second

// Run is whatever a session has worked out from its link.
type Run interface {
	// Footprint estimates its memory, in bytes.
	Footprint() int
}

// Entry is what one session keeps.
type Entry struct {
	Link string
	// Run is nil once it has been dropped.
	Run Run
}

// Cache holds one Entry for each owner, which may be any comparable value.
type Cache struct {
	budget int

	mu      sync.Mutex
	entries map[any]stored
	size    int
}

type stored struct {
	Entry
	size int
	used time.Time
}

// New builds a cache for so many bytes.
func New(budget int) *Cache { return &Cache{budget: budget, entries: map[any]stored{}} }

// Size estimates what the cache holds, in bytes.
func (c *Cache) Size() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.size
}

// Take removes an owner's entry and returns it. It is empty if there is none.
func (c *Cache) Take(owner any) Entry {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.remove(owner).Entry
}

// Put stores the entry of an owner that has none. It makes room by dropping the
// largest runs, so that a few huge ones cannot push out a whole class's.
func (c *Cache) Put(owner any, entry Entry) {
	size := len(entry.Link) + entry.Run.Footprint()
	if size == 0 {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.add(owner, stored{Entry: entry, size: size, used: time.Now()})
	for c.size > c.budget {
		c.dropLargest()
	}
}

// Sweep drops the entries that have been unused for MaxIdle.
func (c *Cache) Sweep() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for owner, entry := range c.entries {
		if time.Since(entry.used) > MaxIdle {
			c.remove(owner)
		}
	}
}

// dropLargest drops the largest entry's run but keeps its link, which its page
// would otherwise have to send again. An entry that is only a link goes altogether.
func (c *Cache) dropLargest() {
	var largest any
	most := 0
	for owner, entry := range c.entries {
		if entry.size > most {
			largest, most = owner, entry.size
		}
	}
	dropped := c.remove(largest)
	if dropped.size > len(dropped.Link) {
		c.add(largest, stored{Entry: Entry{Link: dropped.Link}, size: len(dropped.Link), used: dropped.used})
	}
}

func (c *Cache) add(owner any, entry stored) {
	c.entries[owner] = entry
	c.size += entry.size
}

func (c *Cache) remove(owner any) stored {
	entry := c.entries[owner]
	delete(c.entries, owner)
	c.size -= entry.size
	return entry
}
