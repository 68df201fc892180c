package api

import (
	"sync"
	"time"

	"quorumlab/engine/live"
)

// shelfLife is how long an unused session's run stays in memory.
const shelfLife = 30 * time.Second

// cache is what a session keeps between requests, so as not to replay its run.
type cache struct {
	link       string
	revised    bool
	player     *live.Player
	experiment experiment
}

func (c *cache) footprint() int {
	const perExperiment = 2 << 20
	size := len(c.link)
	if c.player != nil {
		size += c.player.Footprint()
	}
	if c.experiment.work != nil {
		size += perExperiment
	}
	return size
}

// Shelf holds the caches of a server's sessions between their requests, within a
// budget. A session whose cache is gone replays its run.
type Shelf struct {
	budget int

	mu    sync.Mutex
	items map[*Session]shelved
	size  int
}

type shelved struct {
	cache
	size int
	at   time.Time
}

// NewShelf builds a shelf for so many bytes.
func NewShelf(budget int) *Shelf { return &Shelf{budget: budget, items: map[*Session]shelved{}} }

// Size estimates what the shelf holds, in bytes.
func (s *Shelf) Size() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.size
}

// Sweep drops the caches that have lain unused.
func (s *Shelf) Sweep() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for owner, item := range s.items {
		if time.Since(item.at) > shelfLife {
			s.remove(owner)
		}
	}
}

func (s *Shelf) remove(owner *Session) cache {
	item := s.items[owner]
	delete(s.items, owner)
	s.size -= item.size
	return item.cache
}

func (s *Shelf) take(owner *Session) cache {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.remove(owner)
}

// put makes room by dropping the largest, so that a few huge runs cannot push out a class's.
func (s *Shelf) put(owner *Session, c cache) {
	item := shelved{c, c.footprint(), time.Now()}
	if item.size == 0 {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.items[owner], s.size = item, s.size+item.size
	for s.size > s.budget {
		largest, most := owner, 0
		for other, item := range s.items {
			if item.size > most {
				largest, most = other, item.size
			}
		}
		// The link alone spares its page a round trip.
		if dropped := s.remove(largest); most > len(dropped.link) {
			s.items[largest], s.size = shelved{cache{link: dropped.link}, len(dropped.link), item.at}, s.size+len(dropped.link)
		}
	}
}
