package engine

import "slices"

// A cut holds up about a hundred messages on each connection, and they all move at the heal. In a long run with many
// faults, the lists for them are most of the garbage. So a run reuses those lists, until its first checkpoint: from
// then on a checkpoint may share any of them.

const (
	recycledRoom = 128
	mostLoans    = 64
)

// recycler lends out long lists. A nil recycler lends nothing.
type recycler[List ~[]Item, Item any] struct{ loans []loan[List] }

// loan is a list, and the variable that it was lent to. It is over once that variable holds a short list again.
type loan[List any] struct {
	list   List
	holder *List
}

// makeRoom moves a short list to a long one, if so many more items would not leave it short.
func (r *recycler[List, Item]) makeRoom(holder *List, more int) {
	length := len(*holder) + more
	if r == nil || cap(*holder) > usualRoom || length <= usualRoom || length > recycledRoom {
		return
	}
	i := slices.IndexFunc(r.loans, func(l loan[List]) bool { return cap(*l.holder) <= usualRoom })
	if i < 0 {
		if len(r.loans) == mostLoans {
			return
		}
		i = len(r.loans)
		r.loans = append(r.loans, loan[List]{list: make(List, 0, recycledRoom)})
	}
	r.loans[i].holder = holder
	*holder = append(r.loans[i].list, *holder...)
}
