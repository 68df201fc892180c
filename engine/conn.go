package engine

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
type Conn struct {
	// Tag is the owner's, to find its own record of the connection.
	Tag any

	env      *Env
	other    *Conn
	out      channel
	index    int32 // in env.conns
	open     bool  // its machine accepts packets for it
	released bool  // its process has let go of it
	closed   bool  // it has sent its closing packet
	retries  int8  // of the stalled head of out
	unsent   unsent
}

// unsent is what was sent on a stalled connection, with nil for its closing. It
// gets its times only when the connection moves again, which it often never does.
// The list is only ever added to, so checkpoints share it.
type unsent []Message

// Dial starts a connection. It can be sent on at once; if it fails, Closed follows.
func (e *Env) Dial(to NodeID) *Conn {
	s := e.sim
	ends := new([2]Conn)
	near, far := &ends[0], &ends[1]
	*near = Conn{env: e, other: far, out: channel{from: e.id, to: to, last: Never, conn: near}}
	*far = Conn{env: &s.envs[to], other: near, out: channel{from: to, to: e.id, last: Never, conn: far}}
	near.attach()
	near.post(nil, opening)
	near.out.last += 2 * (near.out.last - s.now) // data waits for the handshake
	return near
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
		c.env.sim.discard(&c.out)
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
	c.open, c.index = true, int32(len(c.env.conns))
	c.env.conns = append(c.env.conns, c)
}

func (c *Conn) detach() {
	conns := c.env.conns
	last := conns[len(conns)-1]
	conns[c.index], last.index = last, c.index
	c.open, c.env.conns = false, conns[:len(conns)-1]
}

func (c *Conn) post(m Message, kind control) {
	s := c.env.sim
	delay, lost := s.network.latency(s.network.link(c.out.from, c.out.to))
	if c.retries > 0 {
		c.out.last, c.unsent = max(c.out.last, s.now+delay), append(c.unsent, m)
		s.network.inFlight++
		s.trace(&c.out, &packet{message: m, seq: s.nextSeq(), sent: s.now, at: c.out.last}, Stopped)
		return
	}
	p := s.post(&c.out, m, delay)
	if p.control, p.stopped = kind, lost; lost {
		s.trace(&c.out, p, Stopped)
	} else {
		s.trace(&c.out, p, Delivered)
	}
}

// discard empties a connection's channel for good.
func (s *Sim) discard(c *channel) {
	s.network.inFlight -= len(c.packets) + len(c.conn.unsent)
	c.packets, c.conn.unsent, c.conn.closed = nil, nil, true
}

// passable reports whether a channel's head could cross now. A handshake needs both directions.
func (s *Sim) passable(c *channel) bool {
	n := &s.network
	return n.open(c.from, c.to) && !n.off.Has(c.to) && !n.off.Has(c.from) &&
		(c.head().control != opening || n.open(c.to, c.from))
}

// transmit moves the first packet of a connection: it arrives, stalls or is retried.
func (s *Sim) transmit(c *channel) {
	switch {
	case c.head() == nil:
	case c.conn.retries > 0:
		s.retransmit(c)
	case c.head().stopped || !s.passable(c):
		s.trace(c, c.head(), Stopped)
		s.backOff(c)
	case len(s.network.traps) > 0 && s.spring(c):
	default:
		s.accept(c)
	}
}

func (s *Sim) backOff(c *channel) {
	near := c.conn
	wait, limit := firstRetry<<near.retries, int8(dataRetries)
	if c.head().control == opening {
		wait, limit = openingRetry<<max(0, near.retries-openingEvenTries), openingRetryLimit
	}
	if near.retries++; near.retries > limit {
		s.discard(c)
		s.hangUp(near)
		return
	}
	s.queue.push(due{at: s.now + min(wait, longestRetry), seq: s.nextSeq(), channel: c})
}

func (s *Sim) retransmit(c *channel) {
	delay, lost := s.network.latency(s.network.link(c.from, c.to))
	if lost || !s.passable(c) {
		s.backOff(c)
		return
	}
	c.conn.retries, c.last = 0, s.now+delay
	c.packets = append(make(packets, 0, len(c.packets)+len(c.conn.unsent)), c.packets...)
	for _, m := range c.conn.unsent {
		c.packets = append(c.packets, packet{message: m})
		if m == nil {
			c.packets[len(c.packets)-1].control = closing
		}
	}
	c.conn.unsent = nil
	for i := range c.packets {
		p := &c.packets[i]
		p.seq, p.sent, p.at, p.stopped = s.nextSeq(), s.now, c.last, false
		s.trace(c, p, Delivered)
	}
	s.scheduleHead(c)
}

// accept hands a connection's first packet to the far machine.
func (s *Sim) accept(c *channel) {
	far, m, kind := c.conn.other, c.head().message, c.head().control
	if !far.open {
		s.trace(c, c.head(), Unheard)
	}
	s.take(c)
	switch {
	case kind == closing:
		s.hangUp(far)
	case kind == opening && far.env.listener != nil:
		far.attach()
	case !far.open:
		far.reset()
	default:
		s.hand(far.env, input{from: c.from, conn: far, message: m})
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
func (s *Sim) hangUp(c *Conn) {
	if c.open {
		c.detach()
		s.hand(c.env, input{conn: c})
	}
}
