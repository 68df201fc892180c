package engine

import (
	"slices"

	"quorumlab/engine/setting"
)

// Landing is how a message's journey ends.
type Landing uint8

// The landings.
const (
	Delivered Landing = iota
	Stopped           // on the way: by a cut, by loss or by a drop command
	Unheard           // at a dead receiver
)

// Flight is one message's journey.
type Flight struct {
	ID            uint64
	From, To      NodeID
	Message       Message
	Sent, Arrives Time
	Landing       Landing
}

// packet is a message on a channel.
type packet struct {
	message  Message
	seq      uint64
	sent, at Time
	control  control
	stopped  bool
}

// channel carries packets one way, in order. Only its head is in the queue.
type channel struct {
	from, to NodeID
	packets  packets // the head first
	last     Time    // when its newest packet arrives
	conn     *Conn   // the sending end, on a connection
}

// packets is what is on a channel. A fault can hold up thousands, so a list with
// more than the usual room is only ever added to, and checkpoints share it.
type packets []packet

const usualRoom = 8

func (p packets) shared() bool { return cap(p) > usualRoom }

// head is the next packet to arrive, or nil. It is good until the channel changes.
func (c *channel) head() *packet {
	if len(c.packets) == 0 {
		return nil
	}
	return &c.packets[0]
}

// edit is the channel's packets, ready to be changed.
func (c *channel) edit() packets {
	if c.packets.shared() {
		c.packets = slices.Clone(c.packets)
	}
	return c.packets
}

// link is one direction between two nodes.
type link struct {
	channel
	random Random
	heard  Time
}

// trap waits for the next message of a drop or delay command.
type trap struct {
	from, to NodeID
	kind     string
	delay    Time // 0 drops it
}

type network struct {
	size     int
	links    []link
	delay    Range
	loss     float64
	cuts     []NodeSet // by sender
	walls    []NodeSet // by sender: the other sides of the partition
	off      NodeSet   // nodes whose whole host is dead
	traps    []trap
	inFlight int
}

// Never is the time of something that has not happened.
const Never Time = -1 << 62

func (n *network) build(seed int64, size int) {
	sets := make([]NodeSet, 2*size)
	*n = network{size: size, links: make([]link, size*size), cuts: sets[:size], walls: sets[size:]}
	for i := range n.links {
		l, from, to := &n.links[i], i/size, i%size
		l.from, l.to, l.last, l.heard = NodeID(from), NodeID(to), Never, Never
		l.random = NewRandom(seed, uint64((from+2)*MaxNodes+to))
	}
}

func (n *network) configure(s setting.Values) {
	n.delay, n.loss = s.Range(setting.Delay), s.Fraction(setting.Loss)
}

func (n *network) link(from, to NodeID) *link { return &n.links[int(from)*n.size+int(to)] }

func (n *network) open(from, to NodeID) bool { return !(n.cuts[from] | n.walls[from]).Has(to) }

// latency draws one crossing of a link, and whether the packet is lost on it.
func (n *network) latency(l *link) (Time, bool) {
	delay := max(l.random.In(n.delay), Microsecond)
	return delay, n.loss > 0 && l.random.Chance(n.loss) || !n.open(l.from, l.to)
}

func (s *Sim) send(from, to NodeID, m Message) {
	s.Sent[m.Kind()]++
	l := s.network.link(from, to)
	delay, lost := s.network.latency(l)
	if lost {
		s.trace(&l.channel, &packet{message: m, seq: s.nextSeq(), sent: s.now, at: s.now + delay}, Stopped)
		return
	}
	s.trace(&l.channel, s.post(&l.channel, m, delay), Delivered)
}

// post puts a packet at the end of a channel.
func (s *Sim) post(c *channel, m Message, delay Time) *packet {
	c.last = max(c.last, s.now+delay)
	c.packets = append(c.packets, packet{message: m, seq: s.nextSeq(), sent: s.now, at: c.last})
	s.network.inFlight++
	if len(c.packets) == 1 {
		s.scheduleHead(c)
	}
	return &c.packets[len(c.packets)-1]
}

func (s *Sim) scheduleHead(c *channel) {
	head := &c.packets[0]
	s.queue.push(due{at: head.at, seq: head.seq, channel: c})
}

// take removes a channel's head and queues the next.
func (s *Sim) take(c *channel) {
	s.network.inFlight--
	switch rest := c.packets[1:]; {
	case !c.packets.shared():
		c.packets = append(c.packets[:0], rest...)
	case len(rest) <= usualRoom/2 || !rest.shared():
		c.packets = append(make(packets, 0, usualRoom), rest...)
	default:
		c.packets = rest
	}
	if len(c.packets) > 0 {
		s.scheduleHead(c)
	}
}

func (s *Sim) trace(c *channel, p *packet, landing Landing) {
	if s.Trace != nil && p.message != nil {
		s.Trace(Flight{ID: p.seq, From: c.from, To: c.to, Message: p.message, Sent: p.sent, Arrives: p.at, Landing: landing})
	}
}

// arrive ends the journey of a link's first message.
func (s *Sim) arrive(c *channel) {
	if len(s.network.traps) > 0 && s.spring(c) {
		return
	}
	m, e := c.head().message, &s.envs[c.to]
	switch {
	case !s.network.open(c.from, c.to):
		s.trace(c, c.head(), Stopped)
		s.take(c)
	case e.receiver == nil:
		s.trace(c, c.head(), Unheard)
		s.take(c)
	default:
		s.take(c)
		s.hand(e, input{from: c.from, message: m})
	}
}

// spring applies the first trap that waits for a channel's head, if any does.
func (s *Sim) spring(c *channel) bool {
	if c.head().message == nil {
		return false
	}
	kind := s.Config.Protocol.Messages[c.head().message.Kind()].Name
	i := slices.IndexFunc(s.network.traps, func(t trap) bool {
		return t.from == c.from && t.to == c.to && (t.kind == "" || t.kind == kind)
	})
	if i < 0 {
		return false
	}
	delay := s.network.traps[i].delay
	s.network.traps = slices.Delete(s.network.traps, i, i+1)
	if delay == 0 {
		s.note(c.to, "dropped", "from", c.from, "kind", kind)
		s.trace(c, c.head(), Stopped)
		s.take(c)
		return true
	}
	s.note(c.to, "delayed", "from", c.from, "kind", kind, "by", delay)
	// Links keep order, so what is behind it waits too.
	for i, waiting := 0, c.edit(); i < len(waiting) && waiting[i].at < s.now+delay; i++ {
		waiting[i].at = s.now + delay
		s.trace(c, &waiting[i], Delivered)
	}
	c.last = max(c.last, s.now+delay)
	s.scheduleHead(c)
	return true
}

// Reaches reports whether the link from one node to another is whole.
func (s *Sim) Reaches(from, to NodeID) bool { return s.network.open(from, to) }

// Severed reports whether a link is cut by itself, whatever the partition.
func (s *Sim) Severed(from, to NodeID) bool { return s.network.cuts[from].Has(to) }

// Heard is when a node last handled a message from another, or Never.
func (s *Sim) Heard(by, from NodeID) Time { return s.network.link(from, by).heard }

// Neighbours is the nodes with a whole link to and from this one, itself included.
func (s *Sim) Neighbours(id NodeID) NodeSet {
	n := &s.network
	set := s.Config.All() &^ (n.cuts[id] | n.walls[id])
	for other := range set.All() {
		if !n.open(other, id) {
			set = set.Without(other)
		}
	}
	return set
}

// Clique finds at least size nodes of a set that all reach each other, or
// returns 0. It is greedy, so a tangle of single cuts can hide one from it.
func (s *Sim) Clique(among NodeSet, size int) NodeSet {
	for start := range among.All() {
		clique := among & s.Neighbours(start)
		for id := range clique.Without(start).All() {
			if clique.Has(id) {
				clique &= s.Neighbours(id)
			}
		}
		if clique.Len() >= size {
			return clique
		}
	}
	return 0
}

// Sides splits the cluster into groups between which nothing passes.
func (s *Sim) Sides() []NodeSet {
	var sides []NodeSet
	for rest := s.Config.All(); rest != 0; {
		side, frontier := NodeSet(0), SetOf(rest.First())
		for frontier != 0 {
			id := frontier.First()
			side, frontier = side.With(id), frontier.Without(id)
			for other := range (rest &^ side &^ frontier).All() {
				if s.Reaches(id, other) || s.Reaches(other, id) {
					frontier = frontier.With(other)
				}
			}
		}
		sides, rest = append(sides, side), rest&^side
	}
	return sides
}
