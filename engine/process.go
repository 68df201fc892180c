package engine

// input is something for a node to handle.
type input struct {
	from    NodeID
	write   bool // the request is a write, and not a read
	message Message
	conn    *Conn // with no message: it closed
	timer   *timer
	seq     uint64 // of the timer, or of the message
	request *Request
}

// hand gives a node an input, or keeps it while the node is paused or has
// older inputs to catch up on.
func (e *Env) hand(in *input) {
	if e.sim.paused.Has(e.id) || len(e.backlog) > 0 && in.request == nil {
		e.postpone(in)
		return
	}
	e.handle(in)
}

func (e *Env) postpone(in *input) {
	network := &e.sim.network
	network.spares.growBacklog(&e.backlog)
	e.backlog = append(e.backlog, *in)
	network.inFlight++
}

func (e *Env) handle(in *input) {
	s := e.sim
	switch {
	case in.timer != nil:
		if !in.timer.armed || in.timer.seq != in.seq {
			return
		}
		in.timer.armed = false
		e.node.Timeout(in.timer.name)
	case in.request != nil && in.write:
		e.node.(Writer).Write(*in.request)
	case in.request != nil:
		e.node.(Reader).Read(*in.request)
	case in.conn != nil && in.conn.released:
		return
	case in.message == nil:
		in.conn.released = true
		e.listener.Closed(in.conn)
	case in.conn != nil:
		s.network.link(in.from, e.id).heard = s.now
		e.listener.ReceiveOn(in.conn, in.message)
	default:
		s.network.link(in.from, e.id).heard = s.now
		e.receiver.Receive(in.from, in.message)
	}
	e.stepped()
	if s.observer != nil {
		e.reportInput(in)
	}
}

// wake works through what arrived during a pause, in the order it arrived.
func (e *Env) wake() {
	if e.sim.paused.Has(e.id) {
		return
	}
	for _, in := range e.takeBacklog() {
		e.handle(&in)
		if e.sim.observer != nil {
			e.sim.reportRest()
		}
	}
}

func (e *Env) takeBacklog() []input {
	backlog := e.backlog
	e.backlog = nil
	e.sim.network.inFlight -= len(backlog)
	return backlog
}

// boot builds all the nodes before it starts any, so that each finds the others listening.
func (s *Sim) boot(nodes NodeSet) {
	for id := range nodes.All() {
		e := &s.envs[id]
		e.lives++
		e.node = s.model.NewNode(e)
		e.receiver, _ = e.node.(Receiver)
		e.listener, _ = e.node.(Listener)
		e.status = e.node.Status()
		s.up = s.up.With(id)
		s.network.off &^= s.Config.OnHost(e.Spec().Host)
		e.enterRole()
	}
	for id := range nodes.All() {
		s.envs[id].node.Start()
		s.envs[id].stepped()
	}
}

// kill ends a process. Its machine closes its connections, unless that died too.
func (e *Env) kill() {
	s := e.sim
	for _, in := range e.takeBacklog() {
		if in.write {
			s.clients.settle(in.request.Write, Unanswered, e.id)
		}
	}
	for len(e.conns) > 0 {
		c := e.conns[len(e.conns)-1]
		c.Close()
		if s.network.off.Has(e.id) {
			s.network.discard(&c.out)
		}
	}
	for i := range e.timers {
		e.timers[i].armed = false
	}
	e.node, e.receiver, e.listener = nil, nil, nil
	s.up, s.paused = s.up.Without(e.id), s.paused.Without(e.id)
	s.clients.stopWaiting(e.id)
	e.faulted()
}

func (e *Env) pause() {
	s := e.sim
	s.paused = s.paused.With(e.id)
	s.clients.stopWaiting(e.id)
	e.faulted()
}

// resume lets a process go on. It catches up an instant later, so that a
// command at this very instant finds it as it was when it stopped.
func (e *Env) resume() {
	s := e.sim
	s.paused = s.paused.Without(e.id)
	s.arm(e.wakeUp(), s.now)
	e.faulted()
}

func (e *Env) faulted() {
	e.steps++
	e.recordChange()
	e.sim.model.Check(e.id)
}

// stepped does the bookkeeping after a node's handler has run.
func (e *Env) stepped() {
	s := e.sim
	s.steps++
	e.steps++
	status := e.node.Status()
	if status == e.status {
		s.model.Check(e.id)
		return
	}
	roleChanged := status.Role != e.status.Role
	e.status = status
	if roleChanged {
		e.enterRole()
	}
	s.model.Check(e.id)
	s.watchStall(false)
}
