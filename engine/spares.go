package engine

import "slices"

// spares is memory that a run uses again. Most of a long run's garbage would be connections, which a client
// dials many times a second while its master is down, and the lists of what a cut or a pause holds up.
type spares struct {
	// connections are over. Going back to a checkpoint brings some to life again, and so empties the list.
	connections []*connection
	// lists is nil from the first checkpoint on, because a checkpoint may share any list.
	// Foresee brings its own, since nothing that it plays is kept.
	lists *spareLists
}

type spareLists struct {
	packets recycler[packets, packet]
	unsent  recycler[unsent, Message]
	backlog recycler[[]input, input]
}

// recall ends every loan.
func (l *spareLists) recall() {
	l.packets.recall()
	l.unsent.recall()
	l.backlog.recall()
}

func (s *spares) newConnection() *connection {
	last := len(s.connections) - 1
	if last < 0 {
		return new(connection)
	}
	both := s.connections[last]
	s.connections = s.connections[:last]
	*both = connection{}
	return both
}

func (s *spares) growPackets(list *packets, more int) {
	if s.lists != nil {
		s.lists.packets.makeRoom(list, more, stalledRoom)
	}
}

func (s *spares) growUnsent(list *unsent) {
	if s.lists != nil {
		s.lists.unsent.makeRoom(list, 1, stalledRoom)
	}
}

func (s *spares) growBacklog(list *[]input) {
	if s.lists != nil {
		s.lists.backlog.makeRoom(list, 1, backlogRoom)
	}
}

const (
	// A cut holds up about a hundred messages on each connection, and they all move at the heal.
	stalledRoom = 128
	// A paused node gets that many on each of several connections.
	backlogRoom = 512
	mostLoans   = 64
)

// recycler lends out long lists.
type recycler[List ~[]Item, Item any] struct{ loans []loan[List] }

// loan is a list, and the variable that it was lent to. It is over once that variable holds a short list again.
type loan[List any] struct {
	list   List
	holder *List
}

// makeRoom moves a short list to one with some room, if so many more items would not leave it short.
func (r *recycler[List, Item]) makeRoom(holder *List, more, room int) {
	length := len(*holder) + more
	if cap(*holder) > usualRoom || length <= usualRoom || length > room {
		return
	}
	i := slices.IndexFunc(r.loans, func(l loan[List]) bool { return l.holder == nil || cap(*l.holder) <= usualRoom })
	if i < 0 {
		if len(r.loans) == mostLoans {
			return
		}
		i = len(r.loans)
		r.loans = append(r.loans, loan[List]{list: make(List, 0, room)})
	}
	r.loans[i].holder = holder
	*holder = append(r.loans[i].list, *holder...)
}

func (r *recycler[List, Item]) recall() {
	for i := range r.loans {
		r.loans[i].holder = nil
	}
}
