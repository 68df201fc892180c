package engine

// queue is all that will happen, in order of time and then of sequence. Most steps deliver one of the few
// messages that are under way, so those are kept apart from the many timers, in a heap that stays shallow.
type queue struct {
	seq        uint64
	deliveries heap[channel] // each for the channel's first packet
	timers     heap[timer]
}

func newQueue(nodes int) queue {
	return queue{deliveries: newHeap[channel](2 * nodes), timers: newHeap[timer](2 * nodes)}
}

// nextSeq numbers things in the order in which they are scheduled, which breaks ties of time.
func (q *queue) nextSeq() uint64 {
	q.seq++
	return q.seq
}

// nextAt is when the first thing is due. If there is none, it is later than any run lasts.
func (q *queue) nextAt() Time { return min(q.deliveries.first().time(), q.timers.first().time()) }

// deliveryIsNext reports whether the first thing is a delivery, and not a timer.
func (q *queue) deliveryIsNext() bool { return q.deliveries.first().before(q.timers.first()) == 1 }

// firstDeliveryTo finds the earliest delivery to a node among those due at the same
// instant as the first, searching the heap from place i down. It is -1 if there is none.
func (q *queue) firstDeliveryTo(node NodeID, i int) int {
	h := &q.deliveries
	if i >= h.size || h.tickets[i].at != h.tickets[0].at {
		return -1
	}
	if h.slots[h.tickets[i].slot()].to == node {
		return i
	}
	left, right := q.firstDeliveryTo(node, 2*i+1), q.firstDeliveryTo(node, 2*i+2)
	if left < 0 || right >= 0 && h.tickets[right].before(h.tickets[left]) == 1 {
		return right
	}
	return left
}
