package api

import (
	"context"
	"time"
)

// Queue lets a few pieces of work run at once, and a bounded number wait for them.
type Queue struct {
	places, admitted chan struct{}
	patience         time.Duration
}

// NewQueue builds a queue in which so many may wait, each for so long.
func NewQueue(places, waiting int, patience time.Duration) Queue {
	return Queue{make(chan struct{}, places), make(chan struct{}, places+waiting), patience}
}

// Enter takes a place, which Leave gives back. If there is none in time, the error is a *Wait.
func (q Queue) Enter(ctx context.Context) error {
	select {
	case q.admitted <- struct{}{}:
	default:
		return busy()
	}
	patience := time.NewTimer(q.patience)
	defer patience.Stop()
	select {
	case q.places <- struct{}{}:
		return nil
	case <-patience.C:
		<-q.admitted
		return busy()
	case <-ctx.Done():
		<-q.admitted
		return ctx.Err()
	}
}

// Leave gives a place back.
func (q Queue) Leave() { <-q.places; <-q.admitted }
