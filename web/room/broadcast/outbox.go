package broadcast

import "sync"

// mostQueued is how far a viewer may fall behind before it is skipped to a snapshot.
const mostQueued = 16

// Message gives a message's bytes. It is called by the viewer that sends it, so
// whoever queued it does not wait for the printing and encoding.
type Message func() []byte

// Outbox is the messages that wait for one viewer. Adding to it never blocks.
type Outbox struct {
	wake chan struct{}

	mu    sync.Mutex
	queue []Message
	stale bool
	over  string
}

// NewOutbox is the outbox of a newcomer, who needs a snapshot first.
func NewOutbox() *Outbox {
	o := &Outbox{wake: make(chan struct{}, 1)}
	o.Refresh()
	return o
}

// Wake signals that Drain has something.
func (o *Outbox) Wake() <-chan struct{} { return o.wake }

// Send queues a message. A viewer that does not read loses its queue, and gets a snapshot when it does.
func (o *Outbox) Send(message Message) {
	o.change(func() {
		if o.stale || len(o.queue) == mostQueued {
			o.queue = nil
			o.stale = true
		} else {
			o.queue = append(o.queue, message)
		}
	})
}

// Refresh replaces the queue with a snapshot.
func (o *Outbox) Refresh() {
	o.change(func() {
		o.queue = nil
		o.stale = true
	})
}

// Dismiss tells the viewer that it has lost its place, and why.
func (o *Outbox) Dismiss(why string) { o.change(func() { o.over = why }) }

// Drain empties the outbox. If it is stale, the viewer needs a snapshot in place of the queue.
func (o *Outbox) Drain() (queue []Message, stale bool, over string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	queue, stale = o.queue, o.stale
	o.queue = nil
	o.stale = false
	return queue, stale, o.over
}

func (o *Outbox) change(do func()) {
	o.mu.Lock()
	do()
	o.mu.Unlock()
	select {
	case o.wake <- struct{}{}:
	default:
	}
}
