package engine

import "slices"

// control marks the packets that open and close a connection.
type control uint8

const (
	data control = iota
	opening
	closing
)

// Linux's retransmission schedule, which decides how soon after a heal a
// stalled connection moves again.
const (
	firstRetry        = 200 * Millisecond
	longestRetry      = 120 * Second
	dataRetries       = 15
	openingRetry      = Second
	openingEvenTries  = 4 // before the wait starts to double
	openingRetryLimit = 10
)

// Conn is one end of a connection, which behaves as TCP does. What crosses a
// cut is not lost but retried, ever more slowly, and neither end is told. A
// dead process refuses and resets connections; a dead host is silent.
//
// Like a file descriptor, a Conn is used again once it is over. So a node must
// forget one that it has closed, or for which Closed has been called.
type Conn struct {
	// Tag is the owner's, to find its own record of the connection.
	Tag any

	env       *Env
	other     *Conn
	both      *connection
	out       channel
	index     int32 // in env.conns
	open      bool  // its machine accepts packets for it
	released  bool  // its process has let go of it
	closed    bool  // it has sent its closing packet
	discarded bool  // its packets were thrown away, so the queue may still name its channel
	retries   int8  // of the stalled head of out
	unsent    unsent
}

// unsent is what was sent on a stalled connection, with nil for its closing. It
// gets its times only when the connection moves again, which it often never does.
// The list is only ever added to, so checkpoints share it.
type unsent []Message

// connection is the memory of both ends, with room for the opening, a request and its answer.
// A client whose master is down dials many times a second, so a dial takes a single allocation.
type connection struct {
	near, far Conn
	room      [3]packet
}

// isOver reports whether an end is closed, has nothing left to deliver, and cannot be in its node's backlog.
func (c *Conn) isOver() bool {
	return !c.open && !c.discarded && len(c.out.packets) == 0 && len(c.env.backlog) == 0
}

// Dial starts a connection. It can be sent on at once; if it fails, Closed follows.
func (e *Env) Dial(to NodeID) *Conn {
	s := e.sim
	both, nearRoom, farRoom := s.network.spares.newConnection()
	near, far := &both.near, &both.far
	near.both, far.both = both, both
	near.join(e, far, to, nearRoom)
	far.join(&s.envs[to], near, e.id, farRoom)
	near.attach()
	near.post(nil, opening)
	near.out.last += 2 * (near.out.last - s.now) // data waits for the handshake
	return near
}

// join sets up one end of a new connection.
func (c *Conn) join(owner *Env, other *Conn, peer NodeID, room packets) {
	c.env, c.other = owner, other
	c.out.from, c.out.to = owner.id, peer
	c.out.packets = room
	c.out.last = Never
	c.out.conn = c
}

// Peer is the node at the other end.
func (c *Conn) Peer() NodeID { return c.out.to }

// Send sends a message, unless the connection is over.
func (c *Conn) Send(m Message) {
	if c.open {
		c.env.sim.Sent[m.Kind()]++
		c.post(m, data)
	}
}

// Close lets go of the connection. What was sent is still delivered, unless
// the handshake never finished. Closed is not called on this end.
func (c *Conn) Close() {
	c.released = true
	if !c.open {
		return
	}
	c.detach()
	if head := c.out.head(); head != nil && head.control == opening {
		c.env.sim.network.discard(&c.out)
		return
	}
	c.finish()
}

func (c *Conn) finish() {
	if !c.closed {
		c.closed = true
		c.post(nil, closing)
	}
}

func (c *Conn) attach() {
	c.open = true
	c.index = int32(len(c.env.conns))
	c.env.conns = append(c.env.conns, c)
}

func (c *Conn) detach() {
	conns := c.env.conns
	last := conns[len(conns)-1]
	conns[c.index], last.index = last, c.index
	c.env.conns = conns[:len(conns)-1]
	c.open = false
}

func (c *Conn) post(m Message, kind control) {
	n := &c.env.sim.network
	delay, lost := n.latency(n.link(c.out.from, c.out.to))
	if c.retries > 0 {
		c.holdBack(m, delay)
		return
	}
	p := n.post(&c.out, m, delay)
	p.control, p.stopped = kind, lost
	if lost {
		n.trace(&c.out, p, Stopped)
	} else {
		n.trace(&c.out, p, Delivered)
	}
}

// holdBack keeps a message until a stalled connection moves again.
func (c *Conn) holdBack(m Message, delay Time) {
	s := c.env.sim
	c.out.last = max(c.out.last, s.now+delay)
	s.network.spares.growUnsent(&c.unsent)
	c.unsent = append(c.unsent, m)
	s.network.inFlight++
	s.network.trace(&c.out, &packet{message: m, seq: s.queue.nextSeq(), sent: s.now, at: c.out.last}, Stopped)
}

// discard empties a connection's channel for good.
func (n *network) discard(c *channel) {
	n.inFlight -= len(c.packets) + len(c.conn.unsent)
	c.packets, c.conn.unsent = nil, nil
	c.conn.closed = true
	c.conn.discarded = true
}

// passable reports whether a channel's head could cross now. A handshake needs both directions.
func (n *network) passable(c *channel) bool {
	return n.open(c.from, c.to) && !n.off.Has(c.to) && !n.off.Has(c.from) &&
		(c.head().control != opening || n.open(c.to, c.from))
}

// transmit moves the first packet of a connection: it arrives, stalls or is retried.
func (n *network) transmit(c *channel) {
	switch {
	case c.head() == nil:
	case c.conn.retries > 0:
		n.retransmit(c)
	case c.head().stopped || !n.passable(c):
		n.trace(c, c.head(), Stopped)
		n.backOff(c)
	case len(n.traps) > 0 && n.applyTrap(c):
	default:
		n.accept(c)
	}
}

func (n *network) backOff(c *channel) {
	near := c.conn
	wait, limit := firstRetry<<near.retries, int8(dataRetries)
	if c.head().control == opening {
		wait, limit = openingRetry<<max(0, near.retries-openingEvenTries), openingRetryLimit
	}
	near.retries++
	if near.retries > limit {
		n.discard(c)
		n.hangUp(near)
		return
	}
	n.sim.queue.deliveries.push(n.sim.now+min(wait, longestRetry), n.sim.queue.nextSeq(), c)
}

func (n *network) retransmit(c *channel) {
	delay, lost := n.latency(n.link(c.from, c.to))
	if lost || !n.passable(c) {
		n.backOff(c)
		return
	}
	c.conn.retries = 0
	c.last = n.sim.now + delay
	c.edit()
	n.spares.growPackets(&c.packets, len(c.conn.unsent))
	c.packets = slices.Grow(c.packets, len(c.conn.unsent))
	for _, m := range c.conn.unsent {
		c.packets = append(c.packets, packet{message: m})
		if m == nil {
			c.packets[len(c.packets)-1].control = closing
		}
	}
	c.conn.unsent = nil
	for i := range c.packets {
		p := &c.packets[i]
		p.seq = n.sim.queue.nextSeq()
		p.sent, p.at = n.sim.now, c.last
		p.stopped = false
		n.trace(c, p, Delivered)
	}
	n.scheduleHead(c)
}

// accept hands a connection's first packet to the far machine.
func (n *network) accept(c *channel) {
	far, m, kind := c.conn.other, c.head().message, c.head().control
	seq := c.head().seq
	if !far.open {
		n.trace(c, c.head(), Unheard)
	}
	n.take(c)
	switch {
	case kind == closing:
		n.hangUp(far)
	case kind == opening && far.env.listener != nil:
		far.attach()
	case !far.open:
		far.reset()
	default:
		far.env.hand(&input{from: c.from, conn: far, message: m, seq: seq})
	}
	if far.isOver() && c.conn.isOver() {
		n.spares.connections = append(n.spares.connections, far.both)
	}
}

// reset answers a packet that no process is there to take.
func (c *Conn) reset() {
	if c.out.head() == nil && c.other.open {
		c.closed, c.retries = false, 0
		c.finish()
	}
}

// hangUp tells an end's process that its connection is over.
func (n *network) hangUp(c *Conn) {
	if c.open {
		c.detach()
		c.env.hand(&input{conn: c})
	}
}
