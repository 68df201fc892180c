package engine

import (
	"slices"
	"sync"
)

// spares is memory that a run uses again. Most of a long run's garbage would be connections, which a client
// dials many times a second while its master is down, and the lists of what a cut or a pause holds up.
type spares struct {
	// connections are over. Going back to a checkpoint brings some to life again, and so empties the list.
	connections []*connection
	// mayBorrow is false from the first checkpoint on, because a checkpoint may share any list.
	// Foresee sets it for a while, since nothing that it plays is kept.
	mayBorrow bool
	// lists is nil until the run first needs a long list.
	lists *spareLists
}

type spareLists struct {
	packets recycler[packets, packet]
	unsent  recycler[unsent, Message]
	backlog recycler[[]input, input]
}

// idleLists passes lists on from a run that has no more use for them to the next.
var idleLists = sync.Pool{New: func() any { return new(spareLists) }}

func (s *spares) lender() *spareLists {
	if s.lists == nil {
		s.lists = idleLists.Get().(*spareLists)
	}
	return s.lists
}

// giveUp ends the use of spares. The run keeps the lists that it has on loan, and the others are passed on.
func (s *spares) giveUp() {
	if l := s.lists; l != nil {
		l.packets.writeOff()
		l.unsent.writeOff()
		l.backlog.writeOff()
		l.passOn()
	}
	*s = spares{}
}

// passOn ends every loan, and leaves the lists to another run.
func (l *spareLists) passOn() {
	l.packets.recall()
	l.unsent.recall()
	l.backlog.recall()
	idleLists.Put(l)
}

// newConnection is the memory of a connection, with an empty list of packets at each end.
func (s *spares) newConnection() (both *connection, near, far packets) {
	last := len(s.connections) - 1
	if last < 0 {
		both = new(connection)
		return both, both.room[:0:2], both.room[2:2]
	}
	both = s.connections[last]
	s.connections = s.connections[:last]
	near, far = both.near.out.packets, both.far.out.packets
	*both = connection{}
	return both, near, far
}

func (s *spares) growPackets(list *packets, more int) {
	if s.mayBorrow && needsLoan(*list, more) {
		s.lender().packets.makeRoom(list, more, stalledRoom)
	}
}

func (s *spares) growUnsent(list *unsent) {
	if s.mayBorrow && needsLoan(*list, 1) {
		s.lender().unsent.makeRoom(list, 1, stalledRoom)
	}
}

func (s *spares) growBacklog(list *[]input) {
	if s.mayBorrow && needsLoan(*list, 1) {
		s.lender().backlog.makeRoom(list, 1, backlogRoom)
	}
}

const (
	// A cut holds up about a hundred messages on each connection, and they all move at the heal.
	stalledRoom = 128
	// A paused node gets that many on each of several connections.
	backlogRoom = 512
	// These bound the memory that a storm leaves behind.
	mostLoans, longestLoan = 64, 4096
)

// recycler lends out long lists.
type recycler[List ~[]Item, Item any] struct{ loans []loan[List, Item] }

// loan is a list, and the variable that it was lent to. It is over once that variable holds a short list again.
type loan[List ~[]Item, Item any] struct {
	list   List
	holder *List
}

func (l loan[List, Item]) isOver() bool { return l.holder == nil || cap(*l.holder) <= usualRoom }

// needsLoan reports whether so many more items would overflow a list and make it long.
func needsLoan[Item any](list []Item, more int) bool {
	length := len(list) + more
	return length > max(cap(list), usualRoom) && length <= longestLoan
}

// makeRoom moves a list to a loan that has room for so many more items.
func (r *recycler[List, Item]) makeRoom(holder *List, more, leastRoom int) {
	length := len(*holder) + more
	l := r.loanFor(holder)
	if l == nil {
		return
	}
	// A channel's list creeps forward as its head is taken. The spare half keeps it from being moved back at every step.
	if cap(l.list) < 2*length {
		l.list = make(List, 0, max(leastRoom, 2*length))
	}
	l.holder = holder
	*holder = append(l.list, *holder...)
}

// loanFor is a variable's own loan, or else one that is over or new. It is nil if there are too many.
func (r *recycler[List, Item]) loanFor(holder *List) *loan[List, Item] {
	i := slices.IndexFunc(r.loans, func(l loan[List, Item]) bool { return l.holder == holder })
	if i < 0 {
		i = slices.IndexFunc(r.loans, loan[List, Item].isOver)
	}
	if i >= 0 {
		return &r.loans[i]
	}
	if len(r.loans) == mostLoans {
		return nil
	}
	r.loans = append(r.loans, loan[List, Item]{})
	return &r.loans[len(r.loans)-1]
}

// writeOff forgets the lists that are still on loan, so that they stay with their holders.
func (r *recycler[List, Item]) writeOff() {
	r.loans = slices.DeleteFunc(r.loans, func(l loan[List, Item]) bool { return !l.isOver() })
}

func (r *recycler[List, Item]) recall() {
	for i := range r.loans {
		r.loans[i].holder = nil
	}
}
