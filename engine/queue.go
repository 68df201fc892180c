package engine

import "math/bits"

// due is something that will happen: a channel's next delivery or a timer.
type due struct {
	channel *channel
	timer   *timer
}

// slotBits leaves room for 16 million things due at once, and a sequence of 10^12.
const slotBits = 24

// ticket is the sort key of a due. It holds no pointer, so moving it costs the garbage collector nothing.
type ticket struct {
	at   uint64 // the time, moved so that it sorts without a sign
	tail uint64 // the sequence, then the slot
}

// before is 1 if this ticket comes before the other, and otherwise 0. The heap adds that
// number to an index, which is faster than a branch that the processor cannot predict.
func (t ticket) before(other ticket) uint64 {
	_, borrow := bits.Sub64(t.tail, other.tail, 0)
	_, borrow = bits.Sub64(t.at, other.at, borrow)
	return borrow
}

func (t ticket) slot() uint64 { return t.tail & (1<<slotBits - 1) }

// queue is a binary heap ordered by (time, sequence). It is written out
// because container/heap boxes every entry, in the simulator's hottest loop.
//
// The heap moves only tickets. Each names a slot, which holds the channel or the timer and never
// moves. A ticket that is popped stays past the heap's end, so that the next push can reuse its slot.
type queue struct {
	size    int
	seq     uint64
	tickets []ticket // the heap, and then the free slots
	slots   []due
}

func newQueue(room int) queue {
	return queue{tickets: make([]ticket, 0, room), slots: make([]due, 0, room)}
}

// nextSeq numbers things in the order in which they are scheduled, which breaks ties of time.
func (q *queue) nextSeq() uint64 {
	q.seq++
	return q.seq
}

// nextAt is when the first thing is due. If there is none, it is later than any run lasts.
func (q *queue) nextAt() Time {
	if q.size == 0 {
		return -Never
	}
	return Time(q.tickets[0].at) + Never
}

func (q *queue) push(at Time, seq uint64, what due) {
	if q.size == len(q.tickets) {
		q.tickets = append(q.tickets, ticket{tail: uint64(q.size)})
		q.slots = append(q.slots, due{})
	}
	heap, i := q.tickets, q.size
	t := ticket{uint64(at - Never), seq<<slotBits | heap[i].slot()}
	q.slots[t.slot()] = what
	q.size++
	for ; i > 0 && t.before(heap[(i-1)/2]) == 1; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = t
}

// firstDeliveryTo finds the earliest delivery to a node among those due at the very
// next instant, searching the heap from place i down. It is -1 if there is none.
func (q *queue) firstDeliveryTo(node NodeID, i int) int {
	if i >= q.size || q.tickets[i].at != q.tickets[0].at {
		return -1
	}
	if c := q.slots[q.tickets[i].slot()].channel; c != nil && c.to == node {
		return i
	}
	left, right := q.firstDeliveryTo(node, 2*i+1), q.firstDeliveryTo(node, 2*i+2)
	if left < 0 || right >= 0 && q.tickets[right].before(q.tickets[left]) == 1 {
		return right
	}
	return left
}

// remove takes out the ticket at a place in the heap, by lifting it to the root.
func (q *queue) remove(i int) due {
	t := q.tickets[i]
	for ; i > 0; i = (i - 1) / 2 {
		q.tickets[i] = q.tickets[(i-1)/2]
	}
	q.tickets[0] = t
	what, _ := q.pop()
	return what
}

// pop takes out the first thing, and returns it with its sequence.
func (q *queue) pop() (due, uint64) {
	q.size--
	heap, size := q.tickets, q.size
	first, last := heap[0], heap[size]
	// The last ticket sinks from the root. It also still lies just past the heap's end, so reading a missing right child is safe.
	i := 0
	for child := 1; child < size; child = 2*i + 1 {
		child += int(heap[child+1].before(heap[child]))
		if heap[child].before(last) == 0 {
			break
		}
		heap[i] = heap[child]
		i = child
	}
	heap[i], heap[size] = last, first
	slot := &q.slots[first.slot()]
	what := *slot
	*slot = due{}
	return what, first.tail >> slotBits
}
