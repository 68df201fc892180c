package limit

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"

	"quorumlab/web/api"
)

// retryAfter is how soon a request that found no room may be sent again.
const retryAfter = time.Second

// Queue lets a few pieces of work run at once, and a bounded number wait for them, in order.
type Queue struct {
	places, waiting *semaphore.Weighted
	patience        time.Duration
}

// NewQueue builds a queue in which so many may wait, each for so long.
func NewQueue(places, waiting int, patience time.Duration) Queue {
	return Queue{semaphore.NewWeighted(int64(places)), semaphore.NewWeighted(int64(waiting)), patience}
}

// Enter takes a place, which Leave gives back. If there is none in time, the error is an *api.Wait.
func (q Queue) Enter(ctx context.Context) error {
	if q.tryEnter() {
		return nil
	}
	if !q.waiting.TryAcquire(1) {
		return busy()
	}
	defer q.waiting.Release(1)
	patience, cancel := context.WithTimeout(ctx, q.patience)
	defer cancel()
	if q.places.Acquire(patience, 1) == nil {
		return nil
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return busy()
}

// tryEnter takes a place only if one is free and nobody is waiting.
func (q Queue) tryEnter() bool { return q.places.TryAcquire(1) }

// Leave gives a place back.
func (q Queue) Leave() { q.places.Release(1) }

func busy() error { return &api.Wait{Cause: words.Error("busy"), For: retryAfter} }
