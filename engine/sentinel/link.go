package sentinel

import "quorumlab/engine"

const (
	pingPeriod     = engine.Second
	infoPeriod     = 10 * engine.Second
	fastInfoPeriod = engine.Second
	helloPeriod    = 2 * engine.Second
	youngLink      = 15 * engine.Second // a connection is never dropped before this age
	mostPending    = 100
)

// instance is a sentinel's record of another node, with its link to it.
type instance struct {
	id    engine.NodeID
	found engine.NodeID // at its address: another, for a peer that announces the wrong one
	role  engine.RoleID // what the sentinel takes it for

	commands, subscription           *engine.Conn // a peer has no subscription
	commandsSince, subscriptionSince engine.Time
	pending                          int // unanswered commands
	lastDial, lastPing, lastPong     engine.Time
	lastReply                        engine.Time // to a PING, even an error
	lastHello, lastPublished         engine.Time

	waitingSince engine.Time // of the oldest unanswered PING, or Never
	answered     bool        // ever
	sdown        bool
	sdownSince   engine.Time
	sdownUntold  bool // it went down before time zero, when no event is kept

	// Of a data node.
	info         *info // the latest; nil before the first
	infoAt       engine.Time
	infoDeniedAt engine.Time
	claims       engine.RoleID // what it last called itself
	claimsSince  engine.Time
	followSince  engine.Time // when it was first seen with its present master
	repoint      repointState
	repointedAt  engine.Time

	// Of a peer.
	opinion    answer
	answeredAt engine.Time
	askedAt    engine.Time // when it last asked about the master
	standing   bool        // and asked for a vote with it
}

func newInstance(id engine.NodeID, role engine.RoleID, now engine.Time) *instance {
	const never = engine.Never
	return &instance{
		id: id, found: id, role: role, claims: role, opinion: answer{votedFor: engine.Nobody},
		lastPong: now, lastReply: now, lastHello: now, lastPublished: now, waitingSince: now, claimsSince: now, answeredAt: now,
		lastDial: never, lastPing: never, sdownSince: never, infoAt: never, infoDeniedAt: never, followSince: never, askedAt: never,
	}
}

// connected is true from the moment of dialling until the connection fails.
func (i *instance) connected() bool {
	return i.commands != nil && (i.subscription != nil || i.role == roleSentinel)
}

func (i *instance) send(m engine.Message) {
	i.pending++
	i.commands.Send(m)
}

func (i *instance) disconnect() {
	hangUp(&i.commands)
	hangUp(&i.subscription)
}

func hangUp(c **engine.Conn) {
	if *c != nil {
		(*c).Close()
		*c = nil
	}
}

func (s *sentinel) reconnect(i *instance) {
	if i.connected() || s.now-i.lastDial < pingPeriod {
		return
	}
	i.lastDial = s.now
	if i.commands == nil {
		i.commands, i.commandsSince, i.pending = s.env.Dial(i.found), s.now, 0
		i.commands.Tag = i
		s.ping(i)
	}
	if i.subscription == nil && i.role != roleSentinel {
		i.subscription, i.subscriptionSince = s.env.Dial(i.id), s.now
		i.subscription.Tag = i
		i.subscription.Send(subscribe)
	}
}

// poll sends what is due. Periods run from the reply, so an unanswered INFO or
// hello is repeated on every tick.
func (s *sentinel) poll(i *instance) {
	if !i.connected() || i.pending >= mostPending {
		return
	}
	if age := s.now - max(i.infoAt, i.infoDeniedAt); i.role != roleSentinel && age > fastInfoPeriod && (age > infoPeriod || s.pollsFast(i)) {
		i.send(askInfo)
	}
	if period := min(s.conf.downAfter, pingPeriod); s.now-i.lastReply > period && s.now-i.lastPing > period/2 {
		s.ping(i)
	}
	if s.now-i.lastHello > helloPeriod {
		i.send(s.hello())
	}
}

func (s *sentinel) pollsFast(i *instance) bool {
	return i.role == roleReplica && (s.odown || s.attempt != nil || i.info != nil && i.info.linkDown != 0)
}

func (s *sentinel) ping(i *instance) {
	i.send(ping)
	if i.lastPing = s.now; i.waitingSince == engine.Never {
		i.waitingSince = s.now
	}
}

// dropStaleLinks gives up on connections that a silent cut may have stalled.
func (s *sentinel) dropStaleLinks(i *instance) {
	half := s.conf.downAfter / 2
	if i.waitingSince != engine.Never && s.now-i.waitingSince > half && s.now-i.lastReply > half && s.now-i.commandsSince > youngLink {
		hangUp(&i.commands)
	}
	if i.subscription != nil && s.now-i.lastPublished > 3*helloPeriod && s.now-i.subscriptionSince > youngLink {
		hangUp(&i.subscription)
	}
}
