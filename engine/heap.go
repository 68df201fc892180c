package engine

import "math/bits"

// slotBits leaves room for 16 million things due at once, and a sequence of 10^12.
const slotBits = 24

// ticket is the sort key of something that is due. It holds no pointer, so moving it costs the garbage collector nothing.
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

func (t ticket) time() Time { return Time(t.at) + Never }

// heap is a binary heap ordered by (time, sequence). It is written out
// because container/heap boxes every entry, in the simulator's hottest loop.
//
// The heap moves only tickets. Each names a slot, which holds the channel or the timer and never
// moves. A ticket that is popped stays past the heap's end, so that the next push can reuse its slot.
type heap[T channel | timer] struct {
	size    int
	tickets []ticket // the heap, and then the free slots
	slots   []*T
}

func newHeap[T channel | timer](room int) heap[T] {
	return heap[T]{tickets: make([]ticket, 0, room), slots: make([]*T, 0, room)}
}

// first is the earliest ticket. If there is none, its time is later than any run lasts.
func (h *heap[T]) first() ticket {
	if h.size == 0 {
		return ticket{at: 2 * uint64(-Never)}
	}
	return h.tickets[0]
}

func (h *heap[T]) push(at Time, seq uint64, what *T) {
	if h.size == len(h.tickets) {
		h.tickets = append(h.tickets, ticket{tail: uint64(h.size)})
		h.slots = append(h.slots, nil)
	}
	tickets, i := h.tickets, h.size
	t := ticket{uint64(at - Never), seq<<slotBits | tickets[i].slot()}
	h.slots[t.slot()] = what
	h.size++
	for ; i > 0 && t.before(tickets[(i-1)/2]) == 1; i = (i - 1) / 2 {
		tickets[i] = tickets[(i-1)/2]
	}
	tickets[i] = t
}

// remove takes out the ticket at a place in the heap, by lifting it to the root.
func (h *heap[T]) remove(i int) *T {
	t := h.tickets[i]
	for ; i > 0; i = (i - 1) / 2 {
		h.tickets[i] = h.tickets[(i-1)/2]
	}
	h.tickets[0] = t
	what, _ := h.pop()
	return what
}

// pop takes out the first thing, and returns it with its sequence.
func (h *heap[T]) pop() (*T, uint64) {
	h.size--
	tickets, size := h.tickets, h.size
	first, last := tickets[0], tickets[size]
	// The last ticket sinks from the root. It also still lies just past the heap's end, so reading a missing right child is safe.
	i := 0
	for child := 1; child < size; child = 2*i + 1 {
		child += int(tickets[child+1].before(tickets[child]))
		if tickets[child].before(last) == 0 {
			break
		}
		tickets[i] = tickets[child]
		i = child
	}
	tickets[i], tickets[size] = last, first
	what := h.slots[first.slot()]
	h.slots[first.slot()] = nil
	return what, first.tail >> slotBits
}
