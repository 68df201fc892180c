package web

import "time"

// prefetchStay is the longest that one keeps others waiting. A heavy one is then the gate's business.
const prefetchStay = 10 * time.Millisecond

// prefetches keeps one core clear of requests for a playing run's next frame. They are most
// of a server's work but can wait, and Go would otherwise serve a click in turn with them.
type prefetches chan struct{}

func newPrefetches(cores int) prefetches { return make(prefetches, max(1, cores-1)) }

// enter waits for a place, but no longer than its slack, and not once the page has asked for more.
func (p prefetches) enter(slack time.Duration, followed <-chan struct{}) (leave func()) {
	select {
	case p <- struct{}{}:
		overstay := time.AfterFunc(prefetchStay, func() { <-p })
		return func() {
			if overstay.Stop() {
				<-p
			}
		}
	case <-followed:
	case <-time.After(slack):
	}
	return func() {}
}
