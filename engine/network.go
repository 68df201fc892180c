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

// packets is what is on a channel. A fault can hold up thousands, which would make checkpoints slow.
// So a list with more than the usual room is never changed in place, and checkpoints do not copy it.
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

// edit is the channel's packets, copied first if a checkpoint may share them.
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

// network owns the links, the connections over them and the packets under way. It hands each message that arrives to its node.
type network struct {
	sim        *Sim
	size       int
	links      []link
	delay      Range
	delays     []Range // like links; nil unless some link has a delay of its own
	loss       float64
	cuts       []NodeSet // by sender
	walls      []NodeSet // by sender: the other sides of the partition
	neighbours []NodeSet // follows from those two
	off        NodeSet   // nodes whose whole host is dead
	traps      []trap
	inFlight   int
	spares     spares
}

// Never is the time of something that has not happened.
const Never Time = -1 << 62

func (n *network) build(s *Sim, size int) {
	sets := make([]NodeSet, 3*size)
	*n = network{sim: s, size: size, links: make([]link, size*size), cuts: sets[:size], walls: sets[size : 2*size], neighbours: sets[2*size:]}
	n.spares.mayBorrow = true
	n.findNeighbours()
	for i := range n.links {
		l, from, to := &n.links[i], i/size, i%size
		l.from, l.to = NodeID(from), NodeID(to)
		l.last, l.heard = Never, Never
		l.random = NewRandom(s.Config.Seed, uint64((from+2)*MaxNodes+to))
	}
}

func (n *network) configure(s setting.Values) {
	n.delay, n.loss = s.Range(setting.Delay), s.Fraction(setting.Loss)
	n.delays = n.sim.Config.linkDelays(n.delay, s[setting.Links].Links())
}

func (n *network) delayOf(from, to NodeID) Range {
	if n.delays == nil {
		return n.delay
	}
	return n.delays[int(from)*n.size+int(to)]
}

func (n *network) link(from, to NodeID) *link { return &n.links[int(from)*n.size+int(to)] }

func (n *network) open(from, to NodeID) bool { return !(n.cuts[from] | n.walls[from]).Has(to) }

// latency draws one crossing of a link, and whether the packet is lost on it.
func (n *network) latency(l *link) (Time, bool) {
	delay := max(l.random.In(n.delayOf(l.from, l.to)), Microsecond)
	return delay, n.loss > 0 && l.random.Chance(n.loss) || !n.open(l.from, l.to)
}

func (n *network) send(from, to NodeID, m Message) {
	n.sim.Sent[m.Kind()]++
	l := n.link(from, to)
	delay, lost := n.latency(l)
	if lost {
		n.trace(&l.channel, &packet{message: m, seq: n.sim.queue.nextSeq(), sent: n.sim.now, at: n.sim.now + delay}, Stopped)
		return
	}
	n.trace(&l.channel, n.post(&l.channel, m, delay), Delivered)
}

// post puts a packet at the end of a channel.
func (n *network) post(c *channel, m Message, delay Time) *packet {
	c.last = max(c.last, n.sim.now+delay)
	if len(c.packets) == cap(c.packets) {
		n.spares.growPackets(&c.packets, 1)
	}
	c.packets = append(c.packets, packet{})
	p := &c.packets[len(c.packets)-1]
	p.message = m
	p.seq = n.sim.queue.nextSeq()
	p.sent, p.at = n.sim.now, c.last
	n.inFlight++
	if len(c.packets) == 1 {
		n.scheduleHead(c)
	}
	return p
}

func (n *network) scheduleHead(c *channel) {
	head := &c.packets[0]
	n.sim.queue.deliveries.push(head.at, head.seq, c)
}

// take removes a channel's head and queues the next.
func (n *network) take(c *channel) {
	n.inFlight--
	switch rest := c.packets[1:]; {
	case len(rest) == 0 && !c.packets.shared():
		c.packets = c.packets[:0]
	case !c.packets.shared():
		c.packets = append(c.packets[:0], rest...)
	case len(rest) <= usualRoom/2 || !rest.shared():
		c.packets = append(make(packets, 0, len(rest)), rest...)
	default:
		c.packets = rest
	}
	if len(c.packets) > 0 {
		n.scheduleHead(c)
	}
}

// trace is kept small enough to be inlined, because most runs have no Trace.
func (n *network) trace(c *channel, p *packet, landing Landing) {
	if n.sim.Trace != nil && p.at >= n.sim.untracedUntil {
		n.traceFlight(c, p, landing)
	}
}

func (n *network) traceFlight(c *channel, p *packet, landing Landing) {
	if p.message != nil {
		n.sim.Trace(Flight{ID: p.seq, From: c.from, To: c.to, Message: p.message, Sent: p.sent, Arrives: p.at, Landing: landing})
	}
}

// deliver moves the first packet of a link or a connection.
func (n *network) deliver(c *channel) {
	if c.conn != nil {
		n.transmit(c)
	} else {
		n.arrive(c)
	}
}

// arrive ends the journey of a link's first message.
func (n *network) arrive(c *channel) {
	if len(n.traps) > 0 && n.applyTrap(c) {
		return
	}
	m, seq, e := c.head().message, c.head().seq, &n.sim.envs[c.to]
	switch {
	case !n.open(c.from, c.to):
		n.trace(c, c.head(), Stopped)
		n.take(c)
	case e.receiver == nil:
		n.trace(c, c.head(), Unheard)
		n.take(c)
	default:
		n.take(c)
		e.hand(&input{from: c.from, message: m, seq: seq})
	}
}

// applyTrap applies the first trap that waits for a channel's head, if any does.
func (n *network) applyTrap(c *channel) bool {
	if c.head().message == nil {
		return false
	}
	kind := n.sim.Config.Protocol.Messages[c.head().message.Kind()].Name
	i := slices.IndexFunc(n.traps, func(t trap) bool {
		return t.from == c.from && t.to == c.to && (t.kind == "" || t.kind == kind)
	})
	if i < 0 {
		return false
	}
	delay := n.traps[i].delay
	n.traps = slices.Delete(n.traps, i, i+1)
	if delay == 0 {
		n.sim.Note(c.to, "dropped", "from", c.from, "kind", kind)
		n.trace(c, c.head(), Stopped)
		n.take(c)
		return true
	}
	n.sim.Note(c.to, "delayed", "from", c.from, "kind", kind, "by", delay)
	// Links keep order, so what is behind it waits too.
	for i, waiting := 0, c.edit(); i < len(waiting) && waiting[i].at < n.sim.now+delay; i++ {
		waiting[i].at = n.sim.now + delay
		n.trace(c, &waiting[i], Delivered)
	}
	c.last = max(c.last, n.sim.now+delay)
	n.scheduleHead(c)
	return true
}
